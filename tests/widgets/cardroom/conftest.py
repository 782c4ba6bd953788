import random

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtQuickWidgets import QQuickWidget
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QWidget
from shiboken6 import isValid

from tabletop.store.card_note_queries import read_card_notes
from tabletop.store.database import Database
from tabletop.widgets.cardroom.browser import Browser
from tabletop.widgets.cardroom.note_store import NoteStore
from tabletop.widgets.cardroom.window import CardRoom
from tabletop.widgets.quick import Face
from tests.support.windows import read

PATIENCE = 30_000


class Visitor:
    """Uses a card room through its keys and its mouse, and says what is on the screen."""

    def __init__(self, qtbot, context, **options):
        self.qtbot, self.context = qtbot, context
        self.room = CardRoom(context, random.Random(7), **options)
        self.notes = NoteStore.of(context)
        self.browser = self.room.findChild(Browser)
        with qtbot.waitSignal(self.room.first_page_drawn, timeout=PATIENCE):
            self.room.resize(1280, 720)
            self.room.show()
        self.activate()

    def activate(self):
        self.room.activateWindow()
        self.until(self.room.isActiveWindow)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(self.room.windowHandle(), QKeySequence(key))
            QApplication.processEvents()

    def type(self, text):
        for letter in text:
            key = Qt.Key(ord(letter.upper()))
            QTest.sendKeyEvent(QTest.KeyAction.Click, QApplication.focusWidget(), key, letter, Qt.NoModifier)

    def widget(self, name):
        return next(widget for widget in self.room.findChildren(QWidget, name) if widget.isVisible())

    @property
    def view(self):
        return next(view for view in self.room.findChildren(QQuickWidget) if view.isVisible())

    def items(self, name):
        def walk(item):
            if item.isVisible():
                if item.objectName() == name:
                    yield item
                for child in item.childItems():
                    yield from walk(child)

        return list(walk(self.view.rootObject()))

    def item(self, name):
        return self.items(name)[0]

    def click(self, item):
        self.view.grab()  # lays it out
        middle = item.mapToScene(QPointF(item.width() / 2, item.height() / 2))
        QTest.mouseClick(self.view, Qt.LeftButton, pos=middle.toPoint())

    @property
    def numbers(self):
        return [entry.number for entry in self.browser.shown]

    @property
    def large(self):
        return {field: read(self.item("card"), f"face.{field}") for field in Face.__struct_fields__}

    @property
    def words(self):
        return "\n".join(label.text() for label in self.room.findChildren(QLabel) if label.isVisible())

    def on_disk(self):
        self.until(lambda: self.notes.is_open and self.notes.saved)
        with Database(self.context.folders.data) as database:
            return read_card_notes(database)


@pytest.fixture
def visit(qtbot, context):
    visitors = []

    def visit(**options):
        context.change(reduced_motion=True)
        visitors.append(visitor := Visitor(qtbot, context, **options))
        visitor.until(lambda: visitor.notes.is_open or visitor.notes.trouble)
        return visitor

    yield visit
    for visitor in visitors:
        if isValid(visitor.room):
            visitor.room.deleteLater()


@pytest.fixture
def visitor(visit):
    return visit()
