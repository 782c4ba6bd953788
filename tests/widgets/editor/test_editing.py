import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QComboBox
from shiboken6 import isValid

from tabletop.decks.custom_deck import CustomDeck
from tabletop.protocol import limits
from tabletop.protocol.cards import Card, CardWords
from tests.support.decks import DRAWING, album, files_under, folder_of, plain_image, titles, words

pytestmark = pytest.mark.qt_log_ignore("propagateSizeHints", extend=True)  # the offscreen platform's own remark

Key = Qt.Key


def test_a_deck_is_typed_and_saves_itself(edit, context, qtbot):
    author = edit()
    with qtbot.waitSignal(context.decks_changed, timeout=60_000):
        author.type("The  <b>boss</b> ")
        author.key(Key.Key_Tab)
        author.type("Always right.")
        author.press("New card")
        for title in ("Last Friday", "Goose"):
            author.type(title)
            author.key(Key.Key_Return)
    author.until(lambda: author.window.document.is_saved)
    cards = [("The <b>boss</b>", "Always right."), ("Last Friday", ""), ("Goose", "")]
    assert words(context.shelf.deck("my-deck")) == cards
    author.reads("Cards: 3 of the 10")


def test_the_card_is_shown_as_it_is_typed(edit):
    author = edit("Goo")
    author.type("se")
    assert author.form.preview.rootObject().findChild(object, "title").property("text") == "Goose"


def test_an_untouched_deck_leaves_no_file(edit, context):
    author = edit(id="standard")
    author.press("New deck")
    assert author.window.close()
    assert context.shelf.own_decks() == {}


def test_closing_at_once_loses_nothing(edit, context):
    author = edit("Goo")
    author.window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    author.type("se")
    author.press("Done")
    author.until(lambda: not isValid(author.window))
    assert titles(context.shelf.deck("ours")) == ["Goose"]


def test_a_save_that_fails_is_said_and_tried_again(edit, context):
    blocker = folder_of(context.folders.data, {"decks": "a file where the folder should be"}) / "decks"
    author = edit()
    author.type("Goose")
    author.window.close()
    author.reads("“My deck” is not saved yet")
    author.press("Cancel", author.dialog())
    assert author.window.isVisible()
    blocker.unlink()
    author.press("Try again")
    author.until(lambda: author.window.document.is_saved)
    assert titles(author.saved()) == ["Goose"]


def test_every_change_is_undone_and_redone_and_ids_stay(edit):
    author = edit("A", "B", "C")
    a, b, c = (card.id for card in author.deck.cards)
    history = [author.deck]
    for change in (lambda: author.type("xe head"), lambda: author.press("→"), lambda: author.press("Delete card")):
        change()
        history.append(author.deck)
    assert [titles(deck) for deck in history[1:]] == [["Axe head", "B", "C"], ["B", "Axe head", "C"], ["B", "C"]]
    assert [card.id for card in history[2].cards] == [b, a, c]
    author.form.title.setFocus()
    for earlier in reversed(history[:-1]):
        author.key(Key.Key_Z, control=True)
        assert author.deck == earlier
    assert author.form.title.text() == "A"
    author.press("Redo")
    assert author.saved() == history[1]


def test_cards_are_chosen_moved_and_deleted_by_keyboard(edit):
    author = edit("A", "B", "C", "D")
    author.window.pane.name.setFocus()
    author.key(Key.Key_Tab)
    author.key(Key.Key_Right)
    author.key(Key.Key_End, control=True)
    author.key(Key.Key_Home)
    author.key(Key.Key_Delete)
    author.key(Key.Key_Return)
    author.type("at")
    assert titles(author.saved()) == ["Cat", "D", "B"]


def test_a_card_is_dragged_to_another_place(edit, qtbot):
    author = edit("A", "B", "C", "D")
    view = author.window.pane.cards
    first, third = QPoint(80, 100), QPoint(view.width() // 2, 100)
    qtbot.mousePress(view, Qt.MouseButton.LeftButton, pos=first)
    for point in (first + QPoint(30, 0), third):
        qtbot.mouseMove(view, point)
    qtbot.mouseRelease(view, Qt.MouseButton.LeftButton, pos=third)
    assert titles(author.deck) == ["B", "C", "A", "D"]
    assert author.form.title.text() == "A"


def test_a_full_field_turns_away_what_is_new_and_says_so(edit):
    author = edit("A")
    author.form.text.setFocus()
    author.form.text.insertPlainText("🐈" + "x" * (limits.CARD_TEXT - 6) + "end")
    for _ in "end":
        author.key(Key.Key_Left)
    author.type("1234")
    author.reads("Only 500 characters fit here")
    assert words(author.saved())[0][1] == "🐈" + "x" * (limits.CARD_TEXT - 6) + "12end"


def test_a_picture_is_dropped_pasted_chosen_and_taken_off(edit, tmp_path):
    author, folder = edit("Cat"), album(tmp_path / "a", 2)
    seen = {None}

    def changed():
        seen.add(author.until(lambda: {author.deck.cards[0].picture} - seen).pop())

    author.drop(folder / "photo 1.jpg", on=author.form)
    changed()
    QApplication.clipboard().setImage(plain_image(9, (2000, 100)))
    author.key(Key.Key_V, control=True)
    changed()
    author.press("Picture…")
    author.choose_file(folder / "photo 2.jpg")
    changed()
    assert author.shelf.pictures.of(author.saved().cards[0]).is_file()
    author.press("No picture")
    assert [(card.read("en").title, card.picture) for card in author.saved().cards] == [("Cat", None)]
    assert len(files_under(author.shelf.pictures.folder)) == 3


def test_a_picture_reaches_its_card_though_the_author_has_moved_on(edit, tmp_path):
    author = edit()
    author.drop(album(tmp_path / "a", 1) / "photo 1.jpg", on=author.form)
    author.window.document.write(title="Cat")
    author.form.start_card()
    author.until(lambda: author.deck.cards[0].picture)
    assert (titles(author.deck), author.form.title.text()) == (["Cat"], "")


def test_a_drawing_with_a_photos_name_is_refused(edit, tmp_path):
    author = edit("Cat")
    author.drop(folder_of(tmp_path, {"a.png": DRAWING}) / "a.png", on=author.form)
    author.reads("a.png: This is not a JPEG, PNG, WebP")
    assert author.deck.cards[0].picture is None


def test_other_languages_survive_editing_and_a_change_of_language(edit, context):
    card, mission = Card("x", {"en": CardWords("Goose"), "ru": CardWords("Гусь")}), {"en": "Run", "ru": "Беги"}
    author = edit(id=context.shelf.add(CustomDeck("Ours", (card,), (mission,))))
    author.type("!")
    author.press("Missions")
    author.window.pane.missions.lines.appendPlainText("\n Hide ")
    context.change(language="ru")
    assert author.form.title.text() == "Гусь"
    author.reads("Карт: 1")
    deck = author.saved()
    assert deck.cards[0].words == {"en": CardWords("Goose!"), "ru": CardWords("Гусь")}
    assert deck.missions == (mission, {"*": "Hide"})


def test_decks_are_renamed_switched_and_deleted(edit, context):
    author = edit("Goose")
    author.window.pane.name.setFocus()
    author.type(" & theirs")
    author.press("New deck")
    author.type("Cat")
    author.saved()
    assert [label.name for label in context.shelf.labels()[2:]] == ["My deck", "Ours & theirs"]
    author.window.findChild(QComboBox).activated.emit(0)
    author.until(lambda: author.form.title.text() == "Goose")
    author.type("!")
    author.press("Delete deck")
    author.press("Delete deck", author.dialog())
    author.until(lambda: author.form.title.text() == "Cat")
    author.window.close()
    assert list(context.shelf.own_decks()) == ["my-deck"]


def test_two_windows_do_not_write_over_each_other(edit):
    first = edit("A")
    second = edit(id="ours")
    second.type("xe")
    second.saved()
    first.until(lambda: first.form.title.text() == "Axe")
    first.type("s")
    assert titles(first.saved()) == ["Axes"]
