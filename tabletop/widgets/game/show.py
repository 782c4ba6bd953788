"""Turns what happens at a table into cues for `Moments.qml`."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QObject, Signal, Slot

from tabletop.client.transcript import Post
from tabletop.rules.events import PatienceRanOut
from tabletop.rules.moves import Do
from tabletop.rules.round import LAST_GLARE
from tabletop.widgets.game.ending import End, comic_end
from tabletop.widgets.game.in_force import action_look
from tabletop.widgets.game.records import ActionLook
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.parts import portrait_art
from tabletop.widgets.qml_types import Record, qml_model, record_property
from tabletop.wording.language import tr
from tabletop.wording.story import heading

APPLAUSE = "applause"
CUT = "cut"  # whatever is playing is no longer true
_STAGED = (Do.SUMMON, Do.BLAME, Do.INTERRUPT, Do.GLARE, Do.PARDON, Do.DEMAND, Do.EXECUTE, Do.CONCEDE, Do.SWAP)
_NO_CARD = ActionLook("", "", "", False)


class Gamble(Record, frozen=True):
    """A pardon whose card is being turned over. Without stakes there is none."""

    stakes: str = ""
    worried: str = ""
    terrified: str = ""
    relieved: str = ""
    card: ActionLook = _NO_CARD


class Cue(Record, frozen=True):
    kind: str = ""
    by: str = ""
    goblin: str = ""
    level: int = 0  # of a glare, or how many have applauded
    end: End = End()
    action: ActionLook = _NO_CARD  # the card that it spent
    words: str = ""


@qml_model
class ShowModel(QObject):
    cued = Signal()
    gambleChanged = Signal()

    def __init__(self, state: TableState, parent: QObject) -> None:
        super().__init__(parent)
        self._state, self.latest = state, Cue()
        self._read = state.transcript.n
        self._applause = {n: len(who) for n, who in state.transcript.tally.applause.items()}
        state.story_grew.connect(self._stage)
        state.story_reset.connect(self._forget)
        state.applause_changed.connect(self._applaud)
        state.suspense.changed.connect(self.gambleChanged)

    cue = record_property(Cue, lambda self: self.latest, cued)
    gamble = record_property(Gamble, lambda self: self.at_stake(), gambleChanged)

    def at_stake(self) -> Gamble:
        verdict = self._state.suspense.verdict
        if verdict is None or (seat := self._state.view.seat(verdict.goblin)) is None:
            return Gamble()
        stakes = tr("{name} is pardoned… unless it is a skull").format(name=seat.player.name)
        worried, terrified, relieved = (portrait_art(seat.player.portrait, n) for n in (LAST_GLARE - 1, LAST_GLARE, 0))
        return Gamble(stakes, worried, terrified, relieved, action_look(verdict.card))

    def _give(self, cue: Cue) -> None:
        self.latest = cue
        self.cued.emit()

    @Slot(object, bool)
    def _stage(self, posts: Sequence[Post], live: bool) -> None:
        for post in posts if live else ():
            if post.kind == Do.TAKE_BACK:
                self._give(Cue(CUT))
            elif post.kind in _STAGED:
                end = comic_end(self._state, post.goblin, post.round, post.n) if post.kind == Do.EXECUTE else End()
                spent = action_look(post.action) if post.action else _NO_CARD
                self._give(Cue(post.kind, post.by, post.goblin, post.level, end, spent))
            elif post.kind == PatienceRanOut.kind:
                self._give(Cue(post.kind, words=heading(post, self._state.transcript.players)))

    @Slot()
    def _forget(self) -> None:
        self._read, self._applause = 0, {}
        self._give(Cue(CUT))

    @Slot(object)
    def _applaud(self, posts: Iterable[int]) -> None:
        """Applause that comes with its post is history being caught up on."""
        transcript = self._state.transcript
        for n in posts:
            before, self._applause[n] = self._applause.get(n, 0), transcript.tally.applause_for(n)
            if self._applause[n] > before and n <= self._read and (post := transcript.move(n)):
                self._give(Cue(APPLAUSE, goblin=post.by, level=self._applause[n]))
        self._read = transcript.n
