import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLabel, QPushButton
from shiboken6 import isValid

from tabletop.decks.custom_deck import CustomDeck, new_card
from tabletop.widgets.editor.window import DeckEditor
from tests.support.programs import PATIENCE


class Author:
    """Somebody at an open editor."""

    def __init__(self, context, qtbot, deck_id):
        self._qtbot, self.shelf = qtbot, context.shelf
        self.window = DeckEditor(context, deck_id)
        self.window.resize(1200, 690)
        self.window.show()
        self.until(lambda: self.window.pane and self.window.pane.isVisible())
        self.look_at(self.window)

    @property
    def form(self):
        return self.window.pane.form

    @property
    def deck(self):
        return self.window.document.deck

    def until(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE * 1000)
        return condition()

    def look_at(self, window):
        window.activateWindow()
        self.until(window.isActiveWindow)

    def saved(self):
        self.window.document.save()
        self.until(lambda: self.window.document.is_saved)
        return self.shelf.own(self.window.document.id)

    def type(self, text):
        self._qtbot.keyClicks(self.window.focusWidget(), text)

    def key(self, key, control=False):
        modifier = Qt.KeyboardModifier.ControlModifier if control else Qt.KeyboardModifier.NoModifier
        self._qtbot.keyClick(self.window.focusWidget(), key, modifier)

    def press(self, caption, within=None):
        def ready():
            buttons = (within or self.window).findChildren(QPushButton)
            return [one for one in buttons if one.text() == caption and one.isVisible() and one.isEnabled()]

        self.until(ready)[-1].click()

    def dialog(self, kind=QDialog):
        return self.until(lambda: [one for one in self.window.findChildren(kind) if one.isVisible()])[-1]

    def choose_file(self, path):
        chooser = self.dialog(QFileDialog)
        chooser.setFocus()
        chooser.selectFile(str(path))
        chooser.accept()

    def reads(self, words):
        self.until(lambda: any(words in one.text() and one.isVisible() for one in self.window.findChildren(QLabel)))

    def drop(self, *paths, on=None):
        pane, data = self.window.pane, QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        where = (on or pane.cards).mapTo(pane, QPointF(50, 50))
        actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
        for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
            event = kind(where, actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
            QApplication.sendEvent(pane, event)
        assert event.dropAction() == Qt.DropAction.CopyAction


@pytest.fixture
def edit(context, qtbot):
    """Opens the editor on a deck with these titles, or on a new one."""
    authors = []

    def open_editor(*titles, id=""):
        if titles:
            id = context.shelf.add(CustomDeck("Ours", tuple(map(new_card, titles))))
        authors.append(Author(context, qtbot, id))
        return authors[-1]

    yield open_editor
    QApplication.clipboard().clear()
    for author in authors:
        if isValid(author.window):
            author.window.close()
            author.until(author.window.isHidden)
            author.window.deleteLater()
