"""Between rounds: who is here, how to join, and how the next round is played."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Slot
from PySide6.QtWidgets import QWidget

from tabletop.protocol import requests
from tabletop.protocol.view import LOBBY
from tabletop.widgets.double_clicks import GUARDED
from tabletop.widgets.game.invitation import show_invitation
from tabletop.widgets.game.lobby_model import LobbyModel
from tabletop.widgets.game.players import offer_deeds
from tabletop.widgets.game.studio import show_studio
from tabletop.widgets.game.table_choices import TableChoices
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.game.wifi import ask_for_wifi
from tabletop.widgets.help import show_connection_steps
from tabletop.widgets.parts import column
from tabletop.widgets.sheet import Sheet
from tabletop.wording.language import tr


class Lobby(QWidget):
    def __init__(self, state: TableState, show_players: Callable[[], object]) -> None:
        super().__init__()
        self._state, self._show_players = state, show_players
        self._choices = TableChoices(state, self)
        self.model = LobbyModel(state, self._choices, self)
        self.view = state.context.quick.view("lobby/Lobby.qml", lobby=self.model)
        self.view.setAccessibleName(tr("Lobby"))
        self.view.setProperty(GUARDED, True)
        self.setLayout(column(self.view))
        self.setFocusProxy(self.view)
        self.model.chosen.connect(self._choose)
        self.model.deedsWanted.connect(self._offer_deeds)
        state.changed.connect(self._put_sheets_away)
        state.context.decks_changed.connect(self._reread_decks)

    @Slot(str)
    def _choose(self, name: str) -> None:
        state = self._state
        match name:
            case "bot":
                state.ask(requests.AddBot())
            case "players":
                self._show_players()
            case "make":
                show_studio(self._state, self)
            case "invite":
                show_invitation(self, state)
            case "flip":
                state.table_thread.show_next_address()
            case "nobody":
                show_connection_steps(self, state.context, lambda: ask_for_wifi(self, state))
            case "end":
                for offer in state.view.may("end_evening"):
                    state.accept(offer)
            case _:
                self._choices.show_sheet(name, self)

    @Slot(str, int, int)
    def _offer_deeds(self, player: str, x: int, y: int) -> None:
        offer_deeds(self._state, player, self, self.view.mapToGlobal(QPoint(x, y)))

    @Slot()
    def _put_sheets_away(self) -> None:
        for sheet in self.findChildren(Sheet) if self._state.view.phase != LOBBY else ():
            sheet.hide()

    @Slot()
    def _reread_decks(self) -> None:
        view = self._state.view
        if view.host and view.phase == LOBBY:
            self._state.ask(requests.ChooseDecks(view.decks))
