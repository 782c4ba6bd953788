"""The windows that open beside the main one, without leaving a game. Each is loaded when first asked for."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from tabletop.widgets.context import Context


class Rooms:
    def __init__(self, context: Context, main: QWidget) -> None:
        self._context, self._main = context, main
        self.open: dict[str, QWidget] = {}

    def cards(self) -> None:
        from tabletop.widgets.cardroom.window import CardRoom

        self._show("cards", CardRoom)

    def decks(self) -> None:
        from tabletop.widgets.editor.window import DeckEditor

        self._show("decks", DeckEditor)

    def chronicle(self) -> None:
        from tabletop.widgets.chronicle.window import ChronicleWindow

        self._show("chronicle", ChronicleWindow)

    def rules(self) -> None:
        from tabletop.widgets.help import show_rules

        show_rules(self._main)

    def about(self) -> None:
        from tabletop.widgets.help import show_about

        show_about(self._main)

    def doctor(self) -> None:
        from tabletop.widgets.doctor import show_doctor

        show_doctor(self._main, self._context, None)

    def close(self) -> None:
        for room in filter(isValid, self.open.values()):
            room.close()

    def _show(self, name: str, make: Callable[[Context], QWidget]) -> None:
        room = self.open.get(name)
        if room is None or not isValid(room):
            room = self.open[name] = make(self._context)
            room.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        room.show()
        room.raise_()
        room.activateWindow()
