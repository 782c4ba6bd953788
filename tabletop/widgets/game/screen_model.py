"""What `stage/Show.qml` binds to, beside the table's own model."""

from PySide6.QtCore import Property, QObject, Signal, Slot

from tabletop.protocol.view import LOBBY, LORD_ROLE, Writing
from tabletop.rules.events import Glared, PatienceRanOut
from tabletop.rules.moves import Do
from tabletop.text import as_html, ending
from tabletop.widgets.game.awards import AwardsModel
from tabletop.widgets.game.in_force import action_look
from tabletop.widgets.game.recital import Recital
from tabletop.widgets.game.records import ActionLook
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.keyed_list_model import KeyedListModel
from tabletop.widgets.parts import portrait_art
from tabletop.widgets.qml_types import Record, qml_model, record_property
from tabletop.widgets.quick import Face
from tabletop.wording.choices import HOUSE_RULES
from tabletop.wording.language import language, tr
from tabletop.wording.story import footnote, heading

_TYPED = 240  # characters; of a post in the making, its end is shown
_STANDINGS = 5
_NEWS = (Glared.kind, PatienceRanOut.kind)  # which may follow from a move


class Speaking(Record, frozen=True):
    heading: str = ""
    html: str = ""
    kind: str = ""
    by: str = ""
    portrait: str = ""
    page: int = 0
    pages: int = 1
    applause: int = 0


class ScreenCard(Record, frozen=True):
    key: str
    player: str
    face: Face  # blank while it lies face down


class Ranked(Record, frozen=True):
    name: str
    portrait: str
    executions: int
    glares: int


class Billing(Record, frozen=True):
    title: str = ""  # the art of the game's name
    news: str = ""  # the last move, if it had no words to stand for it
    spent: tuple[ActionLook, ...] = ()  # the last action card played, which lies face up
    to_come: tuple[str, ...] = ()  # in the lobby, the rules that will have a gauge in the round
    standings: tuple[Ranked, ...] = ()


@qml_model
class ScreenModel(QObject):
    speakingChanged = Signal()
    billingChanged = Signal()

    def __init__(self, state: TableState, parent: QObject) -> None:
        super().__init__(parent)
        self._state, self._cards = state, KeyedListModel(self)
        self.recital = Recital(state, self)
        self._awards = AwardsModel(state, self)
        self.shown: dict[str, Record] = {}
        for changed in (state.changed, state.writing_changed, state.pictured, state.context.restyled):
            changed.connect(self.refresh)
        self.recital.changed.connect(self.refresh)
        self.refresh()

    speaking = record_property(Speaking, lambda self: self.shown["speaking"], speakingChanged)
    billing = record_property(Billing, lambda self: self.shown["billing"], billingChanged)
    awards = Property(AwardsModel, lambda self: self._awards, constant=True)
    cards = Property(QObject, lambda self: self._cards, constant=True)

    @Slot()
    def refresh(self) -> None:
        state = self._state
        writers = state.writing.values() if self.recital.read else ()
        writing = max(writers, key=lambda w: (w.player == state.view.speaker, bool(w.text)), default=None)
        self._set("speaking", self._typed(writing) if writing else self._recited())
        self._set("billing", self._billing())
        self._cards.show(self._laid(writing))

    def _set(self, name: str, value: Record) -> None:
        if value != self.shown.get(name):
            self.shown[name] = value
            getattr(self, f"{name}Changed").emit()

    def _typed(self, writing: Writing) -> Speaking:
        who = tr("{name} is writing…").format(name=self._state.view.name_of(writing.player))
        return Speaking(
            who,
            as_html(ending(writing.text_in(language()), _TYPED)),
            "writing",
            writing.player,
            self._portrait(writing.player),
        )

    def _recited(self) -> Speaking:
        recital, transcript = self.recital, self._state.transcript
        if (post := recital.post) is None:
            return Speaking()
        if self._state.view.pleading and recital.read and post.kind in (Do.TELL, Do.BLAME, Do.INTERRUPT):
            return Speaking()  # beside the pleader, these words would pass for the plea
        return Speaking(
            heading=heading(post, transcript.players),
            html=as_html(recital.pages[recital.page]),
            kind=post.kind,
            by=post.by,
            portrait=self._portrait(post.by),
            page=recital.page,
            pages=len(recital.pages),
            applause=transcript.tally.applause_for(post.n),
        )

    def _portrait(self, player: str) -> str:
        seat = self._state.view.seat(player)
        if seat and seat.role != LORD_ROLE:
            return portrait_art(seat.player.portrait, seat.glares)
        return "lord" if player else "council"

    def _laid(self, writing: Writing | None) -> list[ScreenCard]:
        player, numbers = self.recital.teller, self.recital.cards
        if writing and writing.count:
            earlier = numbers if player == writing.player else ()
            player, numbers = writing.player, (earlier + (writing.cards or (0,) * writing.count))[-3:]
        return [
            ScreenCard(f"{player}/{number}/{numbers[:place].count(number)}", player, self._state.face(number))
            for place, number in enumerate(numbers)
        ]

    def _news(self) -> str:
        state = self._state
        last = next((post for post in reversed(state.posts) if post.is_move or post.kind in _NEWS), None)
        if last is None or last.round != state.view.round or not state.view.in_play or last.text:
            return ""
        if last.kind in (Do.TELL, Do.PLEAD):  # its words were hidden or said aloud, and the prompt tells the rest
            return ""
        return ". ".join(filter(None, (heading(last, state.transcript.players), footnote(last))))

    def _to_come(self) -> tuple[str, ...]:
        house = self._state.view.house
        lines = (
            tr(HOUSE_RULES["council"][1]) if house.council else "",
            tr("Patience: {count}").format(count=house.patience) if house.patience else "",
            tr("{count} s to a turn").format(count=house.countdown) if house.countdown else "",
        )
        return tuple(filter(None, lines))

    def _billing(self) -> Billing:
        view, transcript = self._state.view, self._state.transcript
        spent = next((move.action for move in reversed(transcript.moves) if move.action), "")
        ranked = ((seat.player, shame) for shame in view.tallies if (seat := view.seat(shame.player)))
        standings = (Ranked(p.name, portrait_art(p.portrait), shame.executions, shame.glares) for p, shame in ranked)
        return Billing(
            title=f"title-{language()}",
            news=self._news(),
            spent=(action_look(spent),) if spent and view.in_play else (),
            to_come=self._to_come() if view.phase == LOBBY else (),
            standings=tuple(standings)[:_STANDINGS] if view.phase == LOBBY else (),
        )
