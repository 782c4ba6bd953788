"""The end of the evening: a title for every player and the best lines, in the window and on the big screen."""

import math
from itertools import pairwise

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtWidgets import QWidget

from tabletop.client.transcript import Post, post_of
from tabletop.protocol.view import Award, Ceremony
from tabletop.widgets.double_clicks import GUARDED
from tabletop.widgets.game.ending import Quote, quote
from tabletop.widgets.game.story_menu import offer_picture
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.parts import column, portrait_art
from tabletop.widgets.qml_types import Record, qml_model, record_property
from tabletop.wording import awards
from tabletop.wording.language import tr

_ON_THE_PODIUM = 4
_FRIGHTENED = ("scapegoat", "martyr", "lightning_rod")


class Winner(Record, frozen=True):
    name: str
    portrait: str
    trophy: str
    title: str
    citation: str


class Podium(Record, frozen=True):
    winners: tuple[Winner, ...] = ()


class Gala(Record, frozen=True):
    podiums: tuple[Podium, ...] = ()
    lines: tuple[Quote, ...] = ()
    may_play_on: bool = False
    begun: bool = False


@qml_model
class AwardsModel(QObject):
    galaChanged = Signal()
    saveLine = Signal(int)
    saveEvening = Signal()

    def __init__(self, state: TableState, parent: QObject) -> None:
        super().__init__(parent)
        self._state, self.shown = state, Gala()
        self.lines: list[Post] = []
        for changed in (state.changed, state.pictured, state.context.restyled):
            changed.connect(self._refresh)
        self._refresh()

    gala = record_property(Gala, lambda self: self.shown, galaChanged)

    @Slot()
    def playOn(self) -> None:
        for offer in self._state.view.may("play_on"):
            self._state.accept(offer)

    @Slot()
    def _refresh(self) -> None:
        ceremony = self._state.view.ceremony
        if (gala := self._gala(ceremony) if ceremony else Gala()) != self.shown:
            self.shown = gala
            self.galaChanged.emit()

    def _gala(self, ceremony: Ceremony) -> Gala:
        state = self._state
        winners = [self._winner(award) for award in ceremony.awards if award.player in state.transcript.players]
        count = math.ceil(len(winners) / _ON_THE_PODIUM)
        cuts = [len(winners) * part // count for part in range(count + 1)] if count else []
        posts = {post.n: post for post in state.posts if post.is_move}
        self.lines = [posts.get(line.post) or post_of(line) for line in ceremony.lines]
        return Gala(
            podiums=tuple(Podium(tuple(winners[start:end])) for start, end in pairwise(cuts)),
            lines=tuple(self._line(self.lines[at], at + 1, line.applause) for at, line in enumerate(ceremony.lines)),
            may_play_on=bool(state.view.may("play_on")),
            begun=True,
        )

    def _name_of(self, player: str) -> str:
        known = self._state.transcript.players.get(player)
        return known.name if known else ""

    def _winner(self, award: Award) -> Winner:
        player = self._state.transcript.players[award.player]
        return Winner(
            name=player.name,
            portrait=portrait_art(player.portrait, 2 if award.title in _FRIGHTENED else 0),
            trophy=f"awards/{award.title}" if award.title in awards.TITLES else "crown",
            title=awards.title(award),
            citation=awards.citation(award, self._name_of),
        )

    def _line(self, post: Post, place: int, applause: int) -> Quote:
        heading = tr("Line of the night: {name}") if place == 1 else tr("Line no. {place}: {name}")
        return quote(self._state, post, heading.format(place=place, name=self._name_of(post.by)), applause)


class AwardsPage(QWidget):
    def __init__(self, state: TableState) -> None:
        super().__init__()
        self._state = state
        self.model = AwardsModel(state, self)
        self.view = state.context.quick.view("stage/Awards.qml", model=self.model, controls=True)
        self.view.setAccessibleName(tr("The evening's disgraces"))
        self.view.setProperty(GUARDED, True)
        self.setLayout(column(self.view))
        self.setFocusProxy(self.view)
        self.model.saveLine.connect(lambda place: offer_picture(state, self.model.lines[place], self))
        self.model.saveEvening.connect(self._save)

    @Slot()
    def _save(self) -> None:
        from tabletop.widgets.chronicle.sharing import offer_evening

        offer_evening(self._state.context, self, self._state.place)
