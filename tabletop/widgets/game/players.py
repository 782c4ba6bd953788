"""Who is at the table, and what can be done about each of them."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton, QSizePolicy, QWidget

from tabletop.lifetime import discard, discard_when_closed
from tabletop.protocol import requests
from tabletop.protocol.view import BENCHED_ROLE, GOBLIN_ROLE, LORD_ROLE, WATCHER_ROLE, Seat, TableOffer
from tabletop.widgets.double_clicks import guard_against_double_clicks
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.identity import Identity
from tabletop.widgets.parts import art, confirm, dialog, literal, named, portrait_art, tooltip
from tabletop.wording.language import tr
from tabletop.wording.prompts import caption, presence

_FACE = 36
_ROOMY = 10  # players that fit in two columns

Deed = tuple[str, Callable[[], object]]


def deeds(state: TableState, offers: Iterable[TableOffer], parent: QWidget) -> list[Deed]:
    """A caption and an action for each offer that is shown as a button."""

    def accept(offer: TableOffer) -> None:
        if offer.do == "rename":
            _rename(state, parent)
        elif offer.do == "kick":
            question = tr("{name} will be disconnected. To keep them out, also change the join code.")
            question = question.format(name=state.view.name_of(offer.player))
            confirm(parent, caption(state.view, offer), question, tr("Remove"), lambda: state.accept(offer))
        else:
            state.accept(offer)

    captioned = ((offer, caption(state.view, offer)) for offer in offers)
    return [(text + "…" * (offer.do == "kick"), partial(accept, offer)) for offer, text in captioned if text]


def offer_deeds(state: TableState, player: str, parent: QWidget, at: QPoint) -> None:
    """A menu of what can be done about this player, if anything can."""
    if found := deeds(state, (offer for offer in state.view.table_offers if offer.player == player), parent.window()):
        menu = QMenu(parent)
        discard_when_closed(menu)
        for text, deed in found:
            menu.addAction(literal(text)).triggered.connect(lambda _=False, deed=deed: deed())
        guard_against_double_clicks(menu)
        menu.popup(at)


def _rename(state: TableState, parent: QWidget) -> None:
    me = state.transcript.players[state.view.you]
    identity = Identity(state.context, me.name, me.portrait)

    def rename() -> None:
        state.ask(requests.Rename(identity.name(), identity.portrait or 0))

    dialog(
        parent, tr("Who are you?"), identity, choices=[(tr("That's me"), rename, "primary"), (tr("Cancel"), None, "")]
    )


class _Tile(QPushButton):
    def __init__(self) -> None:
        super().__init__()
        self._lines: tuple[str, ...] = ()
        self.setProperty("look", "tile")
        self.setAutoDefault(True)
        self.setIconSize(QSize(_FACE, _FACE))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def describe(self, *lines: str) -> None:
        self._lines = lines
        self.setAccessibleName(", ".join(lines))
        self.setToolTip(tooltip("\n".join(lines)))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        room = self.width() - _FACE - 20
        lines = (self.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, room) for line in self._lines)
        self.setText(literal("\n".join(lines)))


class Roster(QWidget):
    def __init__(self, state: TableState) -> None:
        super().__init__()
        self._state = state
        self._tiles: dict[str, _Tile] = {}
        self._shown: object = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(5)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop)
        state.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        view = self._state.view
        seats = sorted(view.seats, key=lambda seat: (seat.role != LORD_ROLE, seat.role != GOBLIN_ROLE))
        shown = [(seat.player, seat.role, presence(seat), view.you) for seat in seats]
        if shown == self._shown:
            return
        self._shown = shown
        columns = 2 if len(seats) <= _ROOMY else 3
        for place in range(3):
            self._grid.setColumnStretch(place, int(place < columns))
        for gone in self._tiles.keys() - {seat.player.id for seat in seats}:
            self._tiles[gone].hide()
            discard(self._tiles.pop(gone))
        for place, seat in enumerate(seats):
            tile = self._tiles.get(seat.player.id) or self._tile(seat.player.id)
            self._describe(tile, seat)
            self._grid.addWidget(tile, *divmod(place, columns))

    def _tile(self, player: str) -> _Tile:
        tile = self._tiles[player] = named(_Tile(), f"player-{player}")
        tile.clicked.connect(lambda: self._offer_deeds(player))
        return tile

    def _describe(self, tile: _Tile, seat: Seat) -> None:
        roles = {LORD_ROLE: tr("Dark Lord"), BENCHED_ROLE: tr("on the bench"), WATCHER_ROLE: tr("watching")}
        you = tr("you") if seat.player.id == self._state.view.you else ""
        facts = ", ".join(filter(None, (roles.get(seat.role), you, presence(seat)))) or tr("goblin")
        tile.describe(seat.player.name, facts)
        tile.setIcon(art("lord" if seat.role == LORD_ROLE else portrait_art(seat.player.portrait)))

    def _offer_deeds(self, player: str) -> None:
        tile = self._tiles[player]
        offer_deeds(self._state, player, self, tile.mapToGlobal(tile.rect().bottomLeft()))
