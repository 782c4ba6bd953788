"""A list for QML whose rows keep their delegates when it changes, so that no drag or focus is lost."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject

from tabletop.widgets.row_model import ROOT, Index, RowModel


class KeyedListModel(RowModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Any] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.rows)

    def record(self, row: int) -> Any:
        return self.rows[row]

    def show(self, rows: Sequence[Any]) -> None:
        """Records are the same row when they have the same `key`."""
        wanted = {row.key for row in rows}
        for at in reversed(range(len(self.rows))):
            if self.rows[at].key not in wanted:
                self.beginRemoveRows(ROOT, at, at)
                del self.rows[at]
                self.endRemoveRows()
        for at, row in enumerate(rows):
            found = next((i for i in range(at, len(self.rows)) if self.rows[i].key == row.key), None)
            if found is None:
                self.beginInsertRows(ROOT, at, at)
                self.rows.insert(at, row)
                self.endInsertRows()
                continue
            if found != at:
                self.beginMoveRows(ROOT, found, found, ROOT, at)
                self.rows.insert(at, self.rows.pop(found))
                self.endMoveRows()
            if self.rows[at] != row:
                self.rows[at] = row
                self.dataChanged.emit(self.index(at), self.index(at))
