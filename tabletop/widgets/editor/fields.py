"""Text fields whose undo, and whose pasting of pictures and lists, belong to the editor."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMimeData, QObject, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from tabletop.widgets.parts import named

_Key = QKeySequence.StandardKey


class EditorKeys(QObject):
    """A field would keep Ctrl+Z to itself, and could not bring back a deleted card."""

    def __init__(self, field: QWidget, paste: Callable[[QMimeData], bool] | None = None) -> None:
        super().__init__(field)
        self._paste = paste
        field.setAcceptDrops(False)
        field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            return event.matches(_Key.Undo) or event.matches(_Key.Redo)
        if event.type() == QEvent.Type.KeyPress and event.matches(_Key.Paste) and self._paste is not None:
            return self._paste(QApplication.clipboard().mimeData())
        return False


def has_image(data: QMimeData) -> bool:
    """Office programs offer a picture of copied words beside the words. A browser offers a picture's address."""
    return data.hasImage() and (data.hasUrls() or not data.text().strip() or data.text().startswith("http"))


def line_field(name: str, hint: str, most: int) -> QLineEdit:
    return named(QLineEdit(placeholderText=hint, maxLength=most), "", name)


def number_field(least: int, most: int) -> QSpinBox:
    return QSpinBox(minimum=least, maximum=most)


class TextField(QPlainTextEdit):
    """What `QLineEdit` has and `QPlainTextEdit` lacks: a length, and a signal for the player's own edits."""

    edited = Signal(str)
    overflowed = Signal()

    def __init__(self, name: str, hint: str, most: int | None = None) -> None:
        super().__init__(placeholderText=hint, tabChangesFocus=True, undoRedoEnabled=False)
        self.setAccessibleName(name)
        self._most = most
        self._quiet = False
        self.textChanged.connect(self._changed)

    def show_text(self, text: str) -> None:
        if text != self.toPlainText():
            self._quiet = True
            self.setPlainText(text)
            self.moveCursor(QTextCursor.MoveOperation.End)
            self._quiet = False

    def _changed(self) -> None:
        if self._quiet:
            return
        text = self.toPlainText()
        if self._most is not None and (excess := len(text) - self._most) > 0:
            # Turn away the end of what was just typed, never the end of what was there.
            cursor = self.textCursor()
            cursor.movePosition(QTextCursor.MoveOperation.Start, QTextCursor.MoveMode.KeepAnchor)
            end = len(cursor.selectedText())
            kept = text[: max(0, end - excess)]
            self.show_text(text := (kept + text[end:])[: self._most])
            cursor.setPosition(len(kept.encode("utf-16-le", "replace")) // 2)  # Qt counts an emoji as two
            self.setTextCursor(cursor)
            self.edited.emit(text)
            self.overflowed.emit()
        else:
            self.edited.emit(text)
