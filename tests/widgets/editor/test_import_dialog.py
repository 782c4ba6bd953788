import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QPlainTextEdit, QPushButton, QSpinBox

from tabletop.decks import photos
from tabletop.protocol import limits
from tabletop.widgets.editor.import_dialog import ImportDialog
from tests.support.decks import SAMPLES, album, files_under, folder_of, photo, titles, words, xlsx

pytestmark = pytest.mark.qt_log_ignore("propagateSizeHints", extend=True)  # the offscreen platform's own remark


def notes(author):
    return author.dialog().findChild(QPlainTextEdit, "notes").toPlainText()


def pick(author, name, caption):
    box = author.until(lambda: [one for one in author.dialog().findChildren(QComboBox, name) if one.isVisible()])[-1]
    box.setCurrentIndex(box.findText(caption, Qt.MatchFlag.MatchStartsWith))
    box.activated.emit(box.currentIndex())


def test_the_preview_changes_the_encoding_and_the_columns(edit):
    author = edit()
    author.drop(SAMPLES / "polish-1250.csv")
    author.until(lambda: "read as Windows-1251" in notes(author))
    pick(author, "encoding", "Windows-1250")
    pick(author, "column_1", "Title")  # while the last choice is still being read
    pick(author, "column_0", "Text")
    author.press("Add to this deck")
    assert words(author.until(lambda: author.deck.cards and author.deck))[0] == ("Żółta łódź", "Gęś")


def test_the_preview_moves_the_headings_takes_another_sheet_and_offers_pictures_outside(edit, tmp_path):
    book = xlsx(("title", "picture"), ("Goose", "../goose.jpg"), Spare=[("Cat",), ("Sock",)])
    folder_of(tmp_path, {"goose.jpg": photo(), "deck/a.xlsx": book})
    author = edit()
    author.drop(tmp_path / "deck/a.xlsx")
    author.reads("Cards: 1")
    author.dialog().findChild(QCheckBox, "outside").click()
    pick(author, "sheet", "Spare")
    pick(author, "column_0", "Title")
    author.reads("Cards: 3")
    author.dialog().findChild(QSpinBox, "header").setValue(1)
    author.press("Add to this deck")
    author.until(lambda: author.deck.cards)
    assert (titles(author.deck), bool(author.deck.cards[0].picture)) == (["Goose", "Sock"], True)


def test_a_refused_text_can_be_given_its_encoding(edit, tmp_path):
    author = edit()
    author.drop(folder_of(tmp_path, {"a.txt": "Goose\nКот".encode("utf-16-le")}) / "a.txt")
    author.reads("choose its encoding")
    pick(author, "encoding", "UTF-16-LE")
    author.press("Add to this deck")
    author.until(lambda: titles(author.deck) == ["Goose", "Кот"])


def test_a_dropped_folder_is_previewed_and_then_kept(edit, tmp_path, home):
    author = edit()
    author.drop(folder_of(album(tmp_path / "Holiday", 10), {"clip.mp4": ""}))
    author.reads("Cards: 10")
    assert notes(author) == "Files left out (1): clip.mp4"
    assert files_under(home) == {}
    author.press("Add to this deck")
    author.reads("Ready to play")
    deck = author.saved()
    assert (author.window.document.id, deck.name, titles(deck)[-1]) == ("holiday", "Holiday", "photo 10")
    assert all(author.shelf.pictures.of(card) for card in deck.cards)
    author.press("Undo")
    assert author.saved().cards == ()


def test_scans_come_in_as_a_new_deck_without_titles(edit, tmp_path):
    author = edit("Goose")
    author.drop(*album(tmp_path / "Scans", 2).iterdir())
    author.reads("Cards: 2")
    author.dialog().findChild(QCheckBox, "titles").click()
    author.press("Make a new deck")
    author.until(lambda: author.deck.name == "Scans")
    assert titles(author.saved()) == ["", ""]
    assert titles(author.shelf.deck("ours")) == ["Goose"]


def test_a_list_pasted_into_the_title_becomes_cards(edit):
    author = edit("Goose")
    QApplication.clipboard().setText("Cat\nМой босс\n")
    author.key(Qt.Key.Key_V, control=True)
    author.press("Add to this deck")
    author.until(lambda: titles(author.deck) == ["Goose", "Cat", "Мой босс"])


def test_a_typed_list_outlives_a_failed_import(edit):
    author = edit()
    ask = author.window.findChild(QPushButton, "import").menu().actions()[-1].trigger
    ask()
    author.dialog().findChild(QPlainTextEdit).setPlainText(typed := "Cat\n" * 1001)
    author.press("Show the cards")
    author.reads("That makes 1001 cards")
    author.press("Close")
    ask()
    assert author.dialog().findChild(QPlainTextEdit).toPlainText() == typed
    assert author.deck.cards == ()


def test_the_window_lives_while_a_photo_is_read_and_cancelling_changes_nothing(edit, tmp_path, home, monkeypatch):
    go_on, read, real = threading.Event(), [], photos.scaled_down
    monkeypatch.setattr(photos, "scaled_down", lambda data: read.append(data) or (go_on.wait(60) and real(data)))
    monkeypatch.setattr("tempfile.tempdir", str(scratch := folder_of(tmp_path / "scratch", {})))
    author = edit("Goose")
    before = files_under(home)
    author.drop(album(tmp_path / "a", 5))
    author.until(lambda: read)
    author.press("Cancel", author.dialog(ImportDialog))
    go_on.set()
    author.until(lambda: not any(scratch.iterdir()))
    assert (len(read), titles(author.deck), files_under(home)) == (1, ["Goose"], before)


def test_cards_that_do_not_fit_can_still_make_a_new_deck(edit):
    author = edit(*map(str, range(limits.MOST_CARDS)))
    author.reads("The deck is full")
    author.window.import_lines("One more")
    author.press("Add to this deck")
    author.reads("That makes 1001 cards")
    author.press("Make a new deck")
    author.until(lambda: titles(author.deck) == ["One more"])


def test_an_exported_deck_comes_back_the_same(edit, tmp_path):
    author = edit("Goose", "Cat")
    author.drop(album(tmp_path / "a", 1) / "photo 1.jpg", on=author.form)
    author.until(lambda: author.deck.cards[0].picture)
    deck = author.deck
    author.press("Export…")
    author.choose_file(tmp_path / "gift")
    author.reads("gift.deck to a friend")
    author.press("Close")
    author.drop(tmp_path / "gift.deck")
    author.press("Make a new deck")
    author.until(lambda: author.window.document.id == "ours-2")
    assert author.saved() == deck
