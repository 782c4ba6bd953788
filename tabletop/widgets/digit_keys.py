"""Ctrl with a key of the digit row, on layouts such as the French, where the digits themselves need Shift."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_MAC_ROW = (18, 19, 20, 21, 23, 22, 26, 28, 25)
_WINDOWS_ROW = range(2, 11)
_XKB_ROW = range(10, 19)


def control_digit(event: QKeyEvent) -> int:
    """1 to 9 by the key's place, whatever is printed on it. Otherwise 0."""
    if event.modifiers() != Qt.KeyboardModifier.ControlModifier:
        return 0
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    row = {"darwin": _MAC_ROW, "win32": _WINDOWS_ROW}.get(sys.platform, _XKB_ROW)
    return row.index(code) + 1 if code in row else 0
