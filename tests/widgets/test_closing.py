"""Pages and windows go while news, answers and other windows still concern them."""

import pytest
from msgspec import structs
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton
from shiboken6 import isValid

from tabletop.client.notices import News
from tabletop.widgets.cardroom.window import CardRoom
from tabletop.widgets.editor.window import DeckEditor
from tabletop.widgets.game.story_pane import DISCUSSION
from tests.support.windows import OFFSCREEN_CHATTER, until

pytestmark = pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)


def resize_text(player):
    """The new page is up, and the old one is not yet deleted."""
    page = player.game
    player.context.change(text_size=130)
    QApplication.sendPostedEvents(player.window, QEvent.Type.MetaCall)
    assert player.game is not page
    return page


def shown(kind):
    return until(lambda: [w for w in QApplication.topLevelWidgets() if isinstance(w, kind) and w.isVisible()])[0]


def test_the_phase_changes_as_the_text_size_does(table):
    _, ann, _ = table
    old = resize_text(ann)
    ann.state.hear(News(entries=(), view=structs.replace(ann.view, phase="lobby"), decks={}, live=True))
    assert ann.game.story.tabs.currentIndex() == DISCUSSION
    until(lambda: not isValid(old))


def test_words_on_their_way_leave_the_new_page_s_box(party):
    lord = party.host()
    lord.game.story.chat.sheet.insertPlainText("Once")
    QTest.keyClick(lord.game.story.chat.sheet, Qt.Key.Key_Return)
    resize_text(lord)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert lord.game.story.chat.sheet.toPlainText() == "Once"
    until(lambda: not lord.game.story.chat.sheet.toPlainText(), 10)


def test_a_new_code_arrives_after_the_page_that_asked_for_it(party):
    lord = party.host()
    code = lord.view.code
    lord.game.show_players()
    lord.dialog().findChild(QPushButton, "new-code").click()
    resize_text(lord)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    until(lambda: lord.view.code != code)
    assert lord.view.code in until(lambda: lord.window.menuBar().cornerWidget().text())


def test_a_deck_changes_as_the_text_size_does(party):
    ann = party.host()
    ann.window.rooms.decks()
    editor = shown(DeckEditor)
    old = until(lambda: editor.pane)
    ann.context.change(text_size=130)
    editor.document.changed.emit()
    until(lambda: not isValid(old))


def test_an_editor_opened_from_the_card_room_closes_with_the_rest(party):
    ann = party.host()
    ann.window.rooms.cards()
    room = shown(CardRoom)
    room._bar.my_decks.click()
    editor = shown(DeckEditor)
    ann.window.close()
    until(lambda: not isValid(room) and not isValid(editor), 10)
