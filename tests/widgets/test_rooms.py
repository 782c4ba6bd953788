import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from tabletop.decks.custom_deck import CustomDeck, new_card
from tabletop.decks.exporters import deck_file
from tabletop.widgets.cardroom.window import CardRoom
from tabletop.widgets.editor.window import DeckEditor
from tabletop.widgets.shell.states import State
from tests.support.windows import OFFSCREEN_CHATTER, until

pytestmark = pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)


def windows():
    return [window for window in QApplication.topLevelWidgets() if window.isVisible()]


def begin_a_deck(player, title):
    editor = player.window.centralWidget()
    until(lambda: editor.pane and editor.pane.form.title.isVisible())
    editor.pane.form.title.setFocus()
    player.type(title)


def own_titles(player):
    decks = player.context.shelf.own_decks().values()
    return [card.read("en").title for deck in decks for card in deck.cards]


def test_the_rooms_are_pages_and_what_was_typed_in_one_is_saved_before_the_next(party):
    ann = party.computer("Ann")
    ann.press("decks")
    begin_a_deck(ann, "Goose")
    ann.window.menuBar().findChild(QAction, "cards").trigger()
    room = until(lambda: isinstance(page := ann.window.centralWidget(), CardRoom) and page)
    assert (own_titles(ann), windows()) == (["Goose"], [ann.window])

    ann.context.change(language="ru")
    until(lambda: ann.window.windowTitle() == "Да, Тёмный Властелин!")
    assert ann.window.centralWidget() is room
    ann.window.menuBar().findChild(QAction, "chronicle").trigger()
    until(lambda: ann.window.centralWidget() is not room)
    ann.press("back")
    until(lambda: ann.window.state is State.HOME)


def test_closing_the_window_on_the_editor_saves_first(party):
    ann = party.computer("Ann")
    ann.press("decks")
    begin_a_deck(ann, "Goose")
    ann.window.close()
    until(lambda: not ann.window.isVisible())
    assert own_titles(ann) == ["Goose"]


def test_beside_a_game_a_room_is_a_window_and_never_opens_twice(party):
    lord = party.host()
    lord.press("decks")
    lord.press("my-decks")
    (editor,) = until(lambda: [window for window in windows() if isinstance(window, DeckEditor)])
    lord.window.leave()
    lord.press("decks")
    assert (lord.window.state, {*windows()}) == (State.HOME, {lord.window, editor})


def test_trying_a_new_deck_starts_practice_with_its_cards(party):
    ann = party.computer("Ann")
    ann.context.change(tips_seen=["goblins_lesson"])
    ann.press("decks")
    begin_a_deck(ann, "Goose")
    assert not ann.widget("try").isEnabled()
    ann.window.centralWidget().document.add(CustomDeck("", tuple(new_card("Goose") for _ in range(9))))
    ann.press("try")
    until(lambda: ann.game and ann.view.hand)
    assert ann.state.practice
    until(lambda: {ann.state.face(number, ann.view.round).title for number in ann.view.hand} == {"Goose"})


def test_a_deck_file_that_was_double_clicked_is_shown_and_then_added(party, tmp_path):
    friend, path = party.computer("Bob"), tmp_path / "От друга.deck"
    deck_file.export(friend.context.shelf, "geese", CustomDeck("Geese", cards=(new_card("Goose"),)), path)
    party.switch_off(friend)

    ann = party.computer("Ann")
    ann.window.rooms.import_deck(path)
    add = ann.widget("add")
    assert own_titles(ann) == []
    add.click()
    until(lambda: own_titles(ann) == ["Goose"])
