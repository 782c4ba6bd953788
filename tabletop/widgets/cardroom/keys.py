"""Shortcuts that work under a Russian layout too."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

# With no Latin layout installed, Qt reports only the Cyrillic letter on the key.
_SAME_KEY = dict(zip("DEFNPRSW", "ВУАТЗКЫЦ", strict=True))


def bind(widget: QWidget, action: Callable[[], object], *keys: str) -> QShortcut:
    """They work anywhere in the window while `widget` is visible."""
    twins = [key[:-1] + _SAME_KEY[key[-1]] for key in keys if key[-1] in _SAME_KEY]
    shortcut = QShortcut(widget)
    shortcut.setKeys([QKeySequence(key) for key in (*keys, *twins)])
    shortcut.activated.connect(action)
    shortcut.activatedAmbiguously.connect(action)  # with both layouts, a key matches its twin as well
    return shortcut


def with_key(text: str, key: str) -> str:
    return f"{text} ({QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)})"
