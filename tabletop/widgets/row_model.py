"""Lists of records, for QML."""

from PySide6.QtCore import QAbstractListModel, QByteArray, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtQml import qjsEngine

from tabletop.widgets.qml_types import Record, qml_model, to_qml

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


@qml_model
class RowModel(QAbstractListModel):
    """A delegate takes its row as `required property SomeRecord item`. A subclass gives `rowCount` and `record`."""

    def record(self, row: int) -> Record:
        raise NotImplementedError

    def roleNames(self) -> dict[int, QByteArray]:
        return {Qt.ItemDataRole.UserRole: QByteArray(b"item")}

    def data(self, index: Index, role: int = Qt.ItemDataRole.UserRole) -> object:
        return to_qml(self.record(index.row()), qjsEngine(self)) if 0 <= index.row() < self.rowCount() else None
