"""A deck's cards laid out on the table, for `editor/CardGrid.qml`."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QSizePolicy

from tabletop.decks.pictures import Pictures
from tabletop.protocol.cards import Card
from tabletop.widgets.context import Context
from tabletop.widgets.qml_types import qml_model
from tabletop.widgets.quick import Face, QuickView, card_face
from tabletop.widgets.row_model import ROOT, Index, RowModel


@qml_model
class CardGridModel(RowModel):
    """Places past the last card have an empty face."""

    chosen = Signal(int)
    opened = Signal()
    moved = Signal(int, int)
    removed = Signal()

    def __init__(self, pictures: Pictures, parent: QObject) -> None:
        super().__init__(parent)
        self._pictures = pictures
        self._places: list[Card | None] = []

    def lay_out(self, cards: Sequence[Card], places: int = 0) -> None:
        """Only what differs is redrawn, so that typing neither blinks nor scrolls."""
        old, new = self._places, [*cards, *[None] * (places - len(cards))]
        if len(new) > len(old):
            self.beginInsertRows(ROOT, len(old), len(new) - 1)
            self._places = new
            self.endInsertRows()
        elif len(new) < len(old):
            self.beginRemoveRows(ROOT, len(new), len(old) - 1)
            self._places = new
            self.endRemoveRows()
        self._places = new
        if rows := [row for row, (was, now) in enumerate(zip(old, new, strict=False)) if was is not now]:
            self.dataChanged.emit(self.index(rows[0]), self.index(rows[-1]))

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self._places)

    def record(self, row: int) -> Face:
        card = self._places[row]
        return card_face(row + 1, card, self._pictures.of(card)) if card else Face()


def quick_view(context: Context, file: str, name: str, **properties: Any) -> QuickView:
    view = context.quick.view(f"editor/{file}", **properties)
    view.setAcceptDrops(False)  # dropped files are the window's business
    view.setAccessibleName(name)
    view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
    return view
