"""One stay at a table, from knocking to leaving: the state that outlives the pages that show it."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Slot
from PySide6.QtWidgets import QApplication, QWidget

from tabletop.lifetime import discard
from tabletop.protocol.journal import Entry
from tabletop.protocol.view import GOBLIN_ROLE, LOBBY, LORD_ROLE
from tabletop.rules.moves import Do
from tabletop.rules.round import Phase
from tabletop.widgets.context import Context
from tabletop.widgets.game.gestures import Gestures
from tabletop.widgets.game.pen import Pen
from tabletop.widgets.game.sitting import Sitting
from tabletop.widgets.game.sounds import Sounds, sounds_of
from tabletop.wiring.line import Line
from tabletop.wording.language import tr

_CALLS_FOR_ATTENTION = (Do.SUMMON, Do.BLAME, Do.INTERRUPT, Do.DEMAND, Do.GLARE)


class Evening(QObject):
    def __init__(self, context: Context, line: Line, sounds: Sounds, window: QWidget) -> None:
        super().__init__(window)
        self.sitting = Sitting(context, line, self)
        self.pen = Pen(self.sitting)
        self.gestures = Gestures(self.sitting, self.pen)
        self._sounds, self._window = sounds, window
        self.sitting.story_grew.connect(self._react)

    @property
    def in_a_round(self) -> bool:
        view = self.sitting.view
        return view.phase not in (LOBBY, Phase.OVER) and view.role in (GOBLIN_ROLE, LORD_ROLE)

    @property
    def is_being_dealt(self) -> bool:
        """Practice passes through the lobby by itself, too fast for it to be worth showing."""
        return self.sitting.practice and not self.sitting.view.round

    def status(self) -> str:
        view = self.sitting.view
        parts = (
            tr("Round {round}").format(round=view.round) if view.phase != LOBBY else "",
            tr("first circle") if view.first_circle and view.phase != Phase.OVER else "",
            tr("join code {code}").format(code=view.code) if view.addresses else "",
        )
        return "  ·  ".join(filter(None, parts))

    def cost_of_leaving(self) -> str:
        """Empty when nobody would mind."""
        sitting, view = self.sitting, self.sitting.view
        if sitting.practice or (sitting.lost is not None and sitting.lost.for_good):
            return ""
        if view.host and any(seat.player.id != view.you and not seat.player.bot for seat in view.seats):
            return tr("The table closes for everyone, and your guests are told. An unfinished round can be resumed.")
        return (
            tr("The round goes on without you. To come back to your seat, join the table again.")
            if self.in_a_round and not view.host
            else ""
        )

    def end(self, for_good: bool) -> None:
        if self.sitting.view.you:
            self.pen.keep()
        self.sitting.line.hang_up(for_good)
        discard(self)

    @Slot(object, bool)
    def _react(self, entries: Sequence[Entry], live: bool) -> None:
        if not live:
            return
        you = self.sitting.view.you
        if any(e.goblin == you and e.kind in _CALLS_FOR_ATTENTION for entry in entries for e in entry.events):
            QApplication.alert(self._window)
        if not self.sitting.context.settings.mute:
            for sound in sounds_of(entries, you):
                self._sounds.play(sound)
