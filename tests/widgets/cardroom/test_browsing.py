import subprocess
import sys

import pytest
from PySide6.QtCore import QBuffer, QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel
from shiboken6 import isValid

from tabletop.decks.custom_deck import CustomDeck, new_card
from tabletop.decks.standard import standard_deck


def columns(visitor):
    return visitor.view.rootObject().property("columns")


def in_sight(visitor):
    grid = visitor.item("grid")
    tile = grid.property("currentItem")
    return 0 <= tile.y() - grid.property("contentY") <= grid.height() - tile.height()


def choose_deck(visitor, deck):
    id = visitor.context.shelf.add(deck)
    visitor.context.decks_changed.emit()
    decks = visitor.room.findChild(QComboBox)
    visitor.until(lambda: decks.findData(id) > 0)
    decks.setFocus()
    visitor.press("End")
    visitor.until(lambda: visitor.browser.deck.id == id)
    visitor.view.setFocus()
    return id


def test_the_keys_walk_the_grid_and_keep_the_card_in_sight(visitor):
    assert visitor.numbers == list(range(1, 78))
    visitor.press("Right", "Up", "Down")
    assert visitor.browser.selected.number == 2 + columns(visitor)
    visitor.press("End", "Right")
    assert visitor.browser.selected.number == 77
    assert in_sight(visitor)


def test_the_large_view_leafs_round_the_deck_and_the_grid_follows(visitor):
    visitor.press("Return", "Left")
    assert visitor.large["number"] == 77
    visitor.click(visitor.item("previous"))
    assert visitor.large["title"] == standard_deck().cards[75].read("en").title
    visitor.press("Return")
    assert visitor.items("magnified") and not visitor.items("card")
    assert visitor.item("caption").property("text") == standard_deck().cards[75].read("en").text
    visitor.press("Esc")
    assert visitor.item("grid").property("currentIndex") == 75
    assert in_sight(visitor)
    visitor.press("Return")
    assert visitor.items("card")


def test_a_click_opens_a_card(visitor):
    visitor.click(visitor.items("title")[2])
    assert visitor.large["number"] == 3


def test_a_double_click_opens_a_card_and_leaves_its_words_in_sight(visitor):
    window = visitor.room.windowHandle()
    place = visitor.view.mapTo(visitor.room, QPoint(500, 200))  # where the large card will be

    def click(at):
        for kind, held in (
            (QEvent.Type.MouseButtonPress, Qt.LeftButton),
            (QEvent.Type.MouseButtonRelease, Qt.NoButton),
        ):
            event = QMouseEvent(kind, place, window.mapToGlobal(place), Qt.LeftButton, held, Qt.NoModifier)
            event.setTimestamp(at)
            QApplication.sendEvent(window, event)
        visitor.room.grab()

    click(500_000)
    click(500_200)
    assert visitor.items("card") and not visitor.items("magnified")
    click(502_000)
    assert visitor.items("magnified")


def test_as_a_page_it_leaves_by_its_button_or_a_last_escape_once_the_notes_are_saved(visit):
    left = []
    visitor = visit(on_leave=lambda: left.append(visitor.notes.saved), on_decks=left.append)
    visitor.widget("my decks").click()
    visitor.type("dragon")
    visitor.press("Return", "Esc", "Esc")
    assert left == ["standard"]
    visitor.press("Space", "Esc")
    visitor.until(lambda: len(left) == 2)
    visitor.widget("back").click()
    assert left == ["standard", True, True] and visitor.room.isVisible()


def test_zoom_by_keys_buttons_and_wheel_within_bounds(visitor):
    before = columns(visitor)
    visitor.press("End", "Ctrl+=")
    assert columns(visitor) == before - 1
    visitor.click(visitor.item("smaller"))
    assert columns(visitor) == before
    at = QPointF(300, 300)
    wheel = QWheelEvent(at, at, QPoint(), QPoint(0, -120), Qt.NoButton, Qt.ControlModifier, Qt.NoScrollPhase, False)
    QApplication.sendEvent(visitor.view, wheel)
    assert columns(visitor) == before + 1
    visitor.press(*["Ctrl+-"] * 8)
    assert visitor.item("title").parentItem().width() >= 110
    visitor.press(*["Ctrl++"] * 12)
    assert columns(visitor) < before
    visitor.until(lambda: in_sight(visitor))


def test_typing_searches_and_escape_returns_to_the_card_found(visitor):
    visitor.type("ПЛАТНЫЙ мост")
    assert visitor.numbers == [63]
    visitor.press("Return")
    assert visitor.large["title"] == "Toll Bridge"
    visitor.press("Esc", "Esc")
    assert len(visitor.numbers) == 77
    assert visitor.browser.selected.number == 63


def test_a_search_that_finds_nothing_says_so_and_opens_nothing(visitor):
    visitor.type("zzzz")
    visitor.press("Return", "Down", "Return", "Space", "Right")
    assert "no such card" in visitor.item("empty").property("text")
    assert visitor.on_disk() == []


def test_sample_excuses_wait_to_be_asked_for_on_every_card(visitor):
    first, second = (card.read("en").excuses for card in standard_deck().cards[:2])
    visitor.press("Return")
    assert first[0] not in visitor.words
    visitor.press("Tab", "Space")
    assert all(excuse in visitor.words for excuse in first)
    visitor.press("PgDown")
    assert visitor.large["number"] == 2
    assert first[0] not in visitor.words and second[0] not in visitor.words


def test_tab_goes_all_round_every_page(visitor):
    for key, expected in (("Esc", {"search", "favourites"}), ("Return", {"all cards", "note"}), ("Ctrl+R", {"excuse"})):
        visitor.press(key)
        met = []
        for _ in range(12):
            visitor.press("Tab")
            if QApplication.focusWidget() is visitor.view:
                break
            met.append(QApplication.focusWidget().objectName())
        assert QApplication.focusWidget() is visitor.view
        assert set(met) >= expected | {"roll", "my decks"}
    visitor.press("Esc", "Right")
    assert visitor.browser.selected.number == 2


def test_shortcuts_work_under_a_russian_layout(visitor):
    def control(letter):
        window = visitor.room.windowHandle()
        QTest.sendKeyEvent(QTest.KeyAction.Click, window, Qt.Key(ord(letter)), "", Qt.ControlModifier)

    control("В")
    assert visitor.notes.favourites == {standard_deck().cards[0].id}
    control("К")
    assert visitor.items("mission")
    control("А")
    assert visitor.widget("search").hasFocus()


def test_every_page_follows_the_language(visitor):
    visitor.press("Ctrl+R", "Esc", "Right", "Return")
    visitor.context.change(language="ru", text_size=130)
    assert visitor.large["title"] == standard_deck().cards[1].read("ru").title
    assert visitor.item("hint").property("text").startswith("2 из 77")
    assert "Моя заметка" in visitor.words
    assert visitor.widget("roll").text().strip() == "Сдать три карты"
    visitor.press("Ctrl+R")
    assert visitor.item("mission").property("text") in [mission["ru"] for mission in standard_deck().missions]


def test_the_bar_fits_the_smallest_page_in_russian(visit):
    visitor = visit(on_leave=print)
    visitor.context.change(language="ru")
    visitor.room.resize(944, 476)
    visitor.until(lambda: visitor.room.layout().minimumSize().width() <= 944)


@pytest.mark.qt_log_ignore("propagateSizeHints", extend=True)  # the offscreen platform's own remark
def test_the_deck_in_view_is_offered_for_printing(visitor):
    choose_deck(visitor, CustomDeck("Ours", (new_card("Goose"),)))
    visitor.press("Ctrl+P")
    assert any("“Ours” (cards: 1)" in label.text() for label in visitor.room.findChildren(QLabel))


def test_an_own_deck_of_bare_words_and_bare_pictures(visitor):
    image, png = QImage(30, 60, QImage.Format.Format_RGB32), QBuffer()
    image.fill(Qt.GlobalColor.red)
    image.save(png, "PNG")
    picture = visitor.context.shelf.pictures.add(png.data().data())
    id = choose_deck(visitor, CustomDeck("Ours", (new_card("<b>Cat</b> & co"), new_card(picture=picture))))
    assert visitor.numbers == [1, 2]
    visitor.press("Return")
    assert "<b>Cat</b> & co" in visitor.words
    visitor.press("Right")
    assert "Card 2" in visitor.words
    visitor.until(lambda: visitor.view.grab().toImage().pixelColor(visitor.view.rect().center()).name() == "#ff0000")

    visitor.context.shelf.delete(id)
    visitor.context.decks_changed.emit()
    visitor.until(lambda: len(visitor.numbers) == 77)


def test_an_empty_deck_says_what_to_do(visitor):
    choose_deck(visitor, CustomDeck("Empty"))
    visitor.press("Return", "Ctrl+R")
    assert "no cards yet" in visitor.item("empty").property("text")


def test_of_a_thousand_cards_only_those_near_the_screen_are_made(visitor):
    choose_deck(visitor, CustomDeck("Big", tuple(new_card(f"Thing{number}") for number in range(1, 1001))))
    visitor.press("End")
    assert visitor.browser.selected.number == 1000
    assert in_sight(visitor)
    assert len(visitor.items("title")) < 60
    visitor.type("thing777")
    assert visitor.numbers == [777]


@pytest.mark.qt_log_ignore("This plugin does not support")  # the offscreen platform, of windows
def test_my_decks_opens_one_editor(visitor):
    from tabletop.widgets.editor.window import DeckEditor

    for _ in range(2):
        visitor.widget("my decks").click()
    (editor,) = (one for one in QApplication.topLevelWidgets() if isinstance(one, DeckEditor) and one.isVisible())
    editor.close()
    visitor.until(lambda: not isValid(editor))


def test_the_first_page_comes_before_sqlalchemy_and_needs_no_network():
    script = """
import sys
from PySide6.QtWidgets import QApplication
from tabletop.store.folders import folders
from tabletop.widgets.cardroom.window import CardRoom
from tabletop.widgets.context import Context
application = QApplication([])
context = Context(folders(), application)
room = CardRoom(context)
room.first_page_drawn.connect(lambda: print({"sqlalchemy", "tabletop.net"} & set(sys.modules)))
room.first_page_drawn.connect(application.quit)
room.show()
application.exec()
context.finish()
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120, check=True)
    assert (ran.stdout, ran.stderr) == ("set()\n", "")


def test_a_room_that_is_deleted_leaves_its_favourites_to_the_next(visit, context):
    first = visit()
    first.room.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    first.press("Ctrl+R", "Esc", "Return", "Space")
    first.room.close()
    first.until(lambda: not isValid(first.room))
    second = visit()
    context.change(language="ru")
    second.press("Ctrl+Shift+D")
    assert second.numbers == [1]
