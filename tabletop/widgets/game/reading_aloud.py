"""The menu's switch for reading posts aloud, which says why when it cannot be had."""

from PySide6.QtCore import Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from tabletop.widgets.context import Context
from tabletop.widgets.game.voice import Voice
from tabletop.widgets.parts import inform
from tabletop.wording.language import LANGUAGES, tr


class ReadAloud(QAction):
    def __init__(self, context: Context, menu: QWidget, window: QWidget) -> None:
        super().__init__(menu)
        self._context, self._window, self._voice = context, window, Voice.of(context)
        self._asked = False
        self.setObjectName("read_aloud")
        self.setCheckable(True)
        self.triggered.connect(self._switch)
        self._voice.found.connect(self._refresh)
        self._refresh()

    @Slot(bool)
    def _switch(self, on: bool) -> None:
        self._asked = on
        self._context.change(read_aloud=on)
        self._voice.look()
        self._refresh()

    @Slot()
    def _refresh(self) -> None:
        languages, caption = self._voice.languages, tr("Read posts aloud on the big screen")
        voiceless = languages == ()
        self.setText(tr("Reading aloud: this computer has no voice") if voiceless else caption)
        self.setEnabled(not voiceless)
        self.setChecked(self._context.settings.read_aloud and not voiceless)
        if self._asked and languages is not None:
            self._asked = False
            if missing := [name for language, name in LANGUAGES.items() if language not in languages]:
                why = tr(
                    "This computer has no voice for: {languages}. Add one in the system's speech settings "
                    "(on Linux, install speech-dispatcher and espeak-ng), and start the game again."
                )
                inform(self._window, caption, why.format(languages=", ".join(missing)))
