"""The system's voices, on a thread of their own.

Finding them takes seconds, and PySide holds Python's lock during a call. So whatever may be slow is queued to the
engine, which Qt then runs without that lock.
"""

import logging
from typing import TYPE_CHECKING

from PySide6.QtCore import Q_ARG, QLocale, QMetaObject, QObject, Qt, QThread, Signal, Slot
from shiboken6 import isValid

from tabletop.lifetime import discard
from tabletop.log import quieten_qt
from tabletop.widgets.context import Context
from tabletop.wording.language import LANGUAGES

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

ENGINE = ""  # the system's own
_ACCENTS = ("en_GB", "ru_RU")  # asked for American, speech-dispatcher gives Caribbean
_QUEUED = Qt.ConnectionType.QueuedConnection


class Voice(QObject):
    """There is one, so that two screens never talk over each other."""

    found = Signal()  # `languages` is known
    finished = Signal()  # with what it was last given
    _wanted = Signal(int, str, str, float)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.languages: tuple[str, ...] | None = None  # those of ours that it speaks
        self.reader: int | None = None  # whose words it is saying
        self._thread = QThread(self)
        self._engine: _Engine | None = None
        self._turn = 0
        context.finishing.connect(self._finish)

    @staticmethod
    def of(context: Context) -> "Voice":
        return next((child for child in context.children() if isinstance(child, Voice)), None) or Voice(context)

    def look(self) -> None:
        """For the voices. Nothing is loaded before this."""
        if self._engine is None:
            self._engine = engine = _Engine()
            engine.moveToThread(self._thread)
            engine.found.connect(self._note_languages)
            engine.finished.connect(self._note_finished)
            self._wanted.connect(engine.say)
            self._thread.started.connect(engine.start)
            self._thread.finished.connect(engine.discard)
            self._thread.start()

    def say(self, reader: int, words: str, language: str, pitch: float) -> bool:
        """False if it cannot: it has no such voice, or is speaking for another."""
        if language not in (self.languages or ()) or self.reader not in (None, reader):
            return False
        self.reader, self._turn = reader, self._turn + 1
        self._wanted.emit(self._turn, words, language, pitch)
        return True

    def hush(self, reader: int) -> None:
        if self.reader == reader and isValid(self):
            self.reader, self._turn = None, self._turn + 1
            self._wanted.emit(self._turn, "", "", 0)

    @Slot(object)
    def _note_languages(self, languages: tuple[str, ...]) -> None:
        self.languages = languages
        self.found.emit()

    @Slot(int)
    def _note_finished(self, turn: int) -> None:
        if turn == self._turn:
            self.finished.emit()

    @Slot()
    def _finish(self) -> None:
        self._thread.quit()
        self._thread.wait()


class _Engine(QObject):
    found = Signal(object)
    finished = Signal(int)
    _opened = Signal()
    _stop = Signal()
    _locale = Signal(QLocale)
    _pitch = Signal(float)
    _say = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._speech: QTextToSpeech | None = None
        self._locales: dict[str, QLocale] = {}
        self._asked = self._speaking = 0
        self._language = ""

    @Slot()
    def discard(self) -> None:
        discard(self)

    @Slot()
    def start(self) -> None:
        quieten_qt()
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError as error:
            logging.getLogger(__name__).warning("Playing without a voice: %s", error)
            self.found.emit(())
            return
        self._speech = speech = QTextToSpeech("none", self)
        speech.stateChanged.connect(self._follow)
        self._opened.connect(self._list_languages, _QUEUED)
        self._stop.connect(speech.stop, _QUEUED)
        self._locale.connect(speech.setLocale, _QUEUED)
        self._pitch.connect(speech.setPitch, _QUEUED)
        self._say.connect(speech.say, _QUEUED)
        QMetaObject.invokeMethod(speech, "setEngine", _QUEUED, Q_ARG(str, ENGINE))
        self._opened.emit()

    @Slot(int, str, str, float)
    def say(self, turn: int, words: str, language: str, pitch: float) -> None:
        self._asked = turn
        self._stop.emit()
        if words:
            if language != self._language:
                self._language = language
                self._locale.emit(self._locales[language])
            self._pitch.emit(pitch)
            self._say.emit(words)

    @Slot()
    def _list_languages(self) -> None:
        assert self._speech is not None
        locales = self._speech.availableLocales()
        for language in LANGUAGES:
            if spoken := [locale for locale in locales if locale.language() == QLocale(language).language()]:
                self._locales[language] = max(spoken, key=lambda locale: locale.name() in _ACCENTS)
        self.found.emit(tuple(self._locales))

    def _follow(self, state: "QTextToSpeech.State") -> None:
        if state == state.Speaking:
            self._speaking = self._asked
        else:
            self.finished.emit(self._asked if state == state.Error else self._speaking)
