"""The windows that open beside the main one, without leaving a game. Each is loaded when first asked for."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from tabletop.widgets.context import Context


class Rooms:
    def __init__(self, context: Context, main: QWidget) -> None:
        self._context, self._main = context, main
        self._open: list[QWidget] = []

    def cards(self) -> None:
        from tabletop.widgets.cardroom.window import CardRoom

        self._show(CardRoom)

    def decks(self) -> None:
        from tabletop.widgets.editor.window import DeckEditor

        self._show(DeckEditor)

    def chronicle(self) -> None:
        from tabletop.widgets.chronicle.window import ChronicleWindow

        self._show(ChronicleWindow)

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
        for room in filter(isValid, self._open):
            room.close()

    def _show(self, kind: Callable[[Context], QWidget]) -> None:
        # Whoever opened it: two editors of one deck would save over each other.
        room = next((w for w in QApplication.topLevelWidgets() if type(w) is kind and w.isVisible()), None)
        if room is None:
            room = kind(self._context)
            room.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            self._open = [*filter(isValid, self._open), room]
        room.show()
        room.raise_()
        room.activateWindow()
