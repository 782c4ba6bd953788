"""The language of the interface. English is the source; `resources/i18n/` has the Russian."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from tabletop.resources import resource

LANGUAGES = {"en": "English", "ru": "Русский"}
CONTEXT = "tabletop"  # one for Python, QML and the phone page, so that a sentence is translated once

_language = "en"
_translators: list[QTranslator] = []
_loaded: dict[str, list[QTranslator]] = {}  # never freed: another thread may be in the middle of `tr`
_borrowed: ContextVar[str] = ContextVar("language", default="")


def system_language() -> str:
    preferred = (name.replace("_", "-").partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((name for name in preferred if name in LANGUAGES), "en")


def language() -> str:
    return _borrowed.get() or _language


@contextmanager
def speaking(chosen: str) -> Iterator[None]:
    """`tr` and `language` follow one of `LANGUAGES` on this thread alone. The window keeps its own."""
    if chosen not in _loaded:
        _loaded.setdefault(chosen, _load(chosen))
    before = _borrowed.set(chosen)
    try:
        yield
    finally:
        _borrowed.reset(before)


def use_language(chosen: str) -> None:
    """Anything but a known language follows the system. Call it again once there is an application."""
    global _language, _translators
    _language = chosen if chosen in LANGUAGES else system_language()
    if _language not in _loaded:
        _loaded.setdefault(_language, _load(_language))
    old, _translators = _translators, _loaded[_language]
    QLocale.setDefault(QLocale(_language))
    if QCoreApplication.instance() is not None:
        for translator in old:
            QCoreApplication.removeTranslator(translator)
        for translator in _translators:
            QCoreApplication.installTranslator(translator)


def _load(language: str) -> list[QTranslator]:
    qt_own = f"{QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)}/qtbase_{language}.qm"
    files = () if language == "en" else (str(resource("i18n", f"{language}.qm")), qt_own)
    return [translator for file in files if (translator := QTranslator()).load(file)]


def tr(text: str) -> str:
    """Give it a literal, which lupdate collects. Fill in `{names}` afterwards with `format`."""
    translators = _loaded.get(_borrowed.get(), _translators)
    return next((found for translator in translators if (found := translator.translate(CONTEXT, text))), text)


def QT_TR_NOOP(text: str) -> str:
    """Marks a literal for lupdate, to be given to `tr` later."""
    return text
