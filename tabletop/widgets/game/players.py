"""Who is at the table, and what the host can do about each of them."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton, QSizePolicy, QWidget

from tabletop.lifetime import discard, discard_when_closed
from tabletop.protocol import requests
from tabletop.protocol.requests import Request
from tabletop.protocol.view import BENCHED_ROLE, GOBLIN_ROLE, LOBBY, LORD_ROLE, WATCHER_ROLE, Seat, View
from tabletop.rules.round import Phase
from tabletop.widgets.game.scene import presence
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.identity import Identity
from tabletop.widgets.parts import art, confirm, dialog, literal, named, portrait_art, tooltip
from tabletop.wording.language import tr

_FACE = 36
_ROOMY = 10  # players that fit in two columns

Deed = tuple[str, Callable[[], object]]


def is_playing(view: View, seat: Seat) -> bool:
    return view.phase not in (LOBBY, Phase.OVER) and seat.role in (GOBLIN_ROLE, LORD_ROLE)


def deeds(state: TableState, seat: Seat, parent: QWidget) -> Iterator[Deed]:
    """The likely things to do with this player. The host's program has the last word on each."""
    view, player = state.view, seat.player

    def asking(caption: str, request: Request) -> Deed:
        return caption, lambda: state.ask(request)

    if player.id == view.you and view.phase == LOBBY:
        yield tr("Change my name or face…"), lambda: _rename(state, seat, parent)
    if view.presides and view.phase in (LOBBY, Phase.OVER) and not player.watching and not seat.away:
        if seat.role != LORD_ROLE:
            yield asking(tr("Make Dark Lord"), requests.Crown(view.round, player.id))
        if player.bot and view.phase == LOBBY:
            yield asking(tr("Send this bot away"), requests.RemoveBot(player.id))
    if not view.host:
        if seat.away and not player.bot and not player.watching and (view.phase == LOBBY or view.role == WATCHER_ROLE):
            yield asking(tr("This is my seat"), requests.Claim(player.id))
        return
    free = [s for s in view.seats if not s.away and not is_playing(view, s) and not s.player.watching and s is not seat]
    if seat.away and not seat.stand_in and is_playing(view, seat):
        yield asking(tr("Let a bot play until they return"), requests.StandIn(player.id))
    if seat.role == LORD_ROLE and is_playing(view, seat) and (seat.away or player.bot):
        for other in free:
            yield asking(
                tr("Hand the role to {name}").format(name=other.player.name), requests.ReplaceLord(other.player.id)
            )
        yield asking(tr("End this round"), requests.EndRound(view.round))
    if (seat.away or player.id == view.you) and not player.watching:
        caption = (
            tr("Move my seat to the device of {name}") if player.id == view.you else tr("Give this seat to {name}")
        )
        roles = (GOBLIN_ROLE, WATCHER_ROLE) if view.phase == LOBBY else (WATCHER_ROLE,)
        for taker in (s.player for s in free if s.role in roles and s.player.id != view.you and not s.player.bot):
            yield asking(caption.format(name=taker.name), requests.GiveSeat(player.id, taker.id))
    if player.id != view.you:
        question = tr("{name} will be disconnected. To keep them out, also change the join code.").format(
            name=player.name
        )
        kick = asking(tr("Remove from the table"), requests.Kick(player.id))
        yield f"{kick[0]}…", lambda: confirm(parent, kick[0], question, tr("Remove"), kick[1])


def _rename(state: TableState, seat: Seat, parent: QWidget) -> None:
    identity = Identity(state.context, seat.player.name, seat.player.portrait)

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
        seat, tile = self._state.view.seat(player), self._tiles[player]
        if seat is None or not (found := list(deeds(self._state, seat, self.window()))):
            return
        menu = QMenu(self)
        discard_when_closed(menu)
        for caption, deed in found:
            menu.addAction(literal(caption)).triggered.connect(lambda _=False, deed=deed: deed())
        menu.popup(tile.mapToGlobal(tile.rect().bottomLeft()))
