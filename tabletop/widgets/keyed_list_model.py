"""A list for QML whose rows keep their delegates when it changes, so that no drag or focus is lost."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QByteArray, QModelIndex, QObject, QPersistentModelIndex, Qt

Row = dict[str, Any]
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class RowModel(QAbstractListModel):
    """Each row is one map, which a delegate takes as `required property var item`."""

    def roleNames(self) -> dict[int, QByteArray]:
        return {Qt.ItemDataRole.UserRole: QByteArray(b"item")}


class KeyedListModel(RowModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.UserRole) -> Row | None:
        return self.rows[index.row()] if 0 <= index.row() < len(self.rows) else None

    def show(self, rows: Sequence[Row]) -> None:
        """Rows are the same row when they have the same `key`."""
        wanted = {row["key"] for row in rows}
        for at in reversed(range(len(self.rows))):
            if self.rows[at]["key"] not in wanted:
                self.beginRemoveRows(ROOT, at, at)
                del self.rows[at]
                self.endRemoveRows()
        for at, row in enumerate(rows):
            found = next((i for i in range(at, len(self.rows)) if self.rows[i]["key"] == row["key"]), None)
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
