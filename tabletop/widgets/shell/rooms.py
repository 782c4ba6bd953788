"""The card room, the deck editor and the chronicle: pages when no game is on, and windows beside one that is.

Each is loaded when first asked for.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from PySide6.QtWidgets import QWidget

from tabletop.widgets.context import Context
from tabletop.widgets.side_windows import show_side_window, side_window

if TYPE_CHECKING:
    from tabletop.widgets.cardroom.window import CardRoom
    from tabletop.widgets.chronicle.window import ChronicleWindow
    from tabletop.widgets.editor.window import DeckEditor

Room: TypeAlias = "CardRoom | ChronicleWindow | DeckEditor"


class Rooms:
    def __init__(
        self,
        context: Context,
        main: QWidget,
        turn_to: Callable[[Callable[[], Room]], bool],
        go_home: Callable[[], object],
        try_deck: Callable[[str], object],
    ) -> None:
        """`turn_to` makes a room the main window's page, unless a game is on."""
        self._context, self._main, self._turn_to, self._go_home = context, main, turn_to, go_home
        self._page: Room | None = None
        self._afterwards, self._try_deck = go_home, try_deck

    def leave_for(self, afterwards: Callable[[], object]) -> None:
        """The room that is the page saves its work first, and may ask the player to stay."""
        if self._page is None:
            afterwards()
        else:
            self._afterwards = afterwards
            self._page.leave()

    def cards(self) -> None:
        from tabletop.widgets.cardroom.window import CardRoom

        self._open(CardRoom, on_decks=self.decks)

    def decks(self, deck: str = "") -> None:
        from tabletop.widgets.editor.window import DeckEditor

        self._open(DeckEditor, deck, on_try=lambda id: self.leave_for(partial(self._try_deck, id)))

    def import_deck(self, path: Path) -> None:
        from tabletop.widgets.editor.window import DeckEditor

        self.decks()
        if isinstance(editor := side_window(DeckEditor) or self._page, DeckEditor):
            editor.import_files([path])

    def chronicle(self) -> None:
        from tabletop.widgets.chronicle.window import ChronicleWindow

        self._open(ChronicleWindow)

    def _open(self, kind: Callable[..., Room], *arguments: object, **as_a_page: object) -> None:
        def page() -> Room:
            self._page = kind(self._context, *arguments, on_leave=self._left, **as_a_page)
            return self._page

        def enter() -> None:
            if not self._turn_to(page):
                beside()

        beside = partial(show_side_window, kind, self._context, *arguments)
        if side_window(kind) is not None:
            beside()
        elif type(self._page) is not kind:
            self.leave_for(enter)

    def _left(self) -> None:
        afterwards, self._afterwards, self._page = self._afterwards, self._go_home, None
        afterwards()

    def about(self) -> None:
        from tabletop.widgets.help import show_about

        show_about(self._main)

    def doctor(self) -> None:
        from tabletop.widgets.doctor import show_doctor

        show_doctor(self._main, self._context, None)
