"""The windows that open beside the main one, without leaving a game. Each is loaded when first asked for."""

from PySide6.QtWidgets import QWidget

from tabletop.widgets.context import Context
from tabletop.widgets.side_windows import show_side_window


class Rooms:
    def __init__(self, context: Context, main: QWidget) -> None:
        self._context, self._main = context, main

    def cards(self) -> None:
        from tabletop.widgets.cardroom.window import CardRoom

        show_side_window(CardRoom, self._context)

    def decks(self) -> None:
        from tabletop.widgets.editor.window import DeckEditor

        show_side_window(DeckEditor, self._context)

    def chronicle(self) -> None:
        from tabletop.widgets.chronicle.window import ChronicleWindow

        show_side_window(ChronicleWindow, self._context)

    def rules(self) -> None:
        from tabletop.widgets.help import show_rules

        show_rules(self._main)

    def about(self) -> None:
        from tabletop.widgets.help import show_about

        show_about(self._main)

    def doctor(self) -> None:
        from tabletop.widgets.doctor import show_doctor

        show_doctor(self._main, self._context, None)
