"""Which of the table's sounds is played when."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Qt, QTimer, Slot

from tabletop.client.transcript import Post
from tabletop.widgets.game.show import APPLAUSE, ShowModel
from tabletop.widgets.game.sounds import sounds_of
from tabletop.widgets.game.table_state import TableState


class Soundtrack(QObject):
    def __init__(self, state: TableState, play: Callable[[str], None]) -> None:
        super().__init__(state)
        self._state, self._play = state, play
        self._frowns, self._ceremony = 0, False
        self._countdown = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._countdown.timeout.connect(lambda: self._sound("ring"))
        self._show = ShowModel(state, self)
        self._show.cued.connect(self._follow_the_show)
        state.suspense.changed.connect(self._roll_the_drum)
        state.story_grew.connect(self._follow_the_story)
        state.changed.connect(self._follow_the_view)

    def _sound(self, name: str) -> None:
        if not self._state.context.settings.mute:
            self._play(name)

    @Slot()
    def _roll_the_drum(self) -> None:
        if self._state.suspense.verdict:
            self._countdown.stop()
            self._sound("draw")

    @Slot()
    def _follow_the_show(self) -> None:
        if self._show.latest.kind == APPLAUSE:
            self._sound("applause")

    @Slot(object, bool)
    def _follow_the_story(self, posts: Sequence[Post], live: bool) -> None:
        for sound in sounds_of(posts, self._state.view.you) if live else ():
            self._sound(sound)

    @Slot()
    def _follow_the_view(self) -> None:
        state, view = self._state, self._state.view
        frowns, ceremony = view.council.frowns if view.council else 0, view.ceremony is not None
        if frowns > self._frowns:
            self._sound("frown")
        if ceremony and not self._ceremony:
            self._sound("awards")
        self._frowns, self._ceremony = frowns, ceremony
        left = view.house.countdown - state.clock()
        if not view.clock_runs or state.lost is not None:
            self._countdown.stop()
        elif left > 0:
            self._countdown.start(round(1000 * left))
