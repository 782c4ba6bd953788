"""How the next round is played: the lobby's plaques, and the sheet behind each. Anyone may read them."""

from typing import Any

from PySide6.QtWidgets import QWidget

from tabletop.protocol import requests
from tabletop.protocol.cards import STANDARD_DECK
from tabletop.widgets import options
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.parts import Part, button, label
from tabletop.widgets.qml_types import Record
from tabletop.widgets.sheet import Sheet
from tabletop.widgets.side_windows import show_side_window
from tabletop.wording.choices import MODES
from tabletop.wording.language import tr


class LobbyPlaque(Record, frozen=True):
    key: str
    art: str
    title: str
    detail: str
    stands_out: bool = False


class TableChoices(options.Chooser):
    def __init__(self, state: TableState, parent: QWidget) -> None:
        super().__init__(parent)
        self._state = state
        state.changed.connect(self.changed)

    def chosen(self, name: str) -> Any:
        return getattr(self._state.view, name)

    def may_choose(self, name: str) -> bool:
        return bool(self._state.view.may("choose_decks" if name == "decks" else "prepare"))

    def choose(self, name: str, value: Any) -> None:
        if name == "decks":
            self._state.ask(requests.ChooseDecks(value))
        else:
            self._state.ask(requests.Prepare(**{name: value}))
            self._state.context.change(spoken=value == "spoken")

    def plaques(self) -> list[LobbyPlaque]:
        view = self._state.view
        art, title, _ = MODES[view.mode]
        own = view.decks != (STANDARD_DECK,)
        return [
            LobbyPlaque("mode", art, tr(title), tr("or told aloud") if view.mode == "written" else tr("or typed")),
            LobbyPlaque(
                "decks",
                "back",
                tr("Cards: {count}").format(count=view.deck_size),
                tr("with our own") if own else tr("the standard deck"),
            ),
        ]

    def show_sheet(self, name: str, page: QWidget) -> None:
        match name:
            case "mode":
                Sheet(page, tr("How excuses are told"), options.one_of(self, "mode", MODES), width=600)
            case "decks":
                self._show_decks(page)

    def _show_decks(self, page: QWidget) -> None:
        context = self._state.context

        def edit() -> None:
            from tabletop.widgets.editor.window import DeckEditor

            show_side_window(DeckEditor, context, next((id for id in self.chosen("decks") if id != STANDARD_DECK), ""))

        decks: Part = (
            options.Decks(context, self) if self.may_choose("decks") else label(tr("The host chooses the decks."))
        )
        Sheet(page, tr("Cards"), decks, beside=button(tr("My decks"), edit, name="my-decks"), width=640)
