import contextlib
import sqlite3

import pytest
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication, QDialog, QPushButton

from tabletop.decks.standard import standard_deck
from tabletop.store.card_note_queries import read_card_notes, save_card_notes
from tabletop.store.card_notes import Excuse, Favourite, Note
from tabletop.store.database import FILE_NAME, Database
from tabletop.widgets.cardroom.note_store import NoteStore
from tests.support.windows import read

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")  # the offscreen platform, of windows

CARDS = standard_deck().cards
FIRST, SECOND = CARDS[0].id, CARDS[1].id


def save(context, *notes):
    with Database(context.folders.data) as database:
        save_card_notes(database, notes)


def sql(context, statement):
    with contextlib.closing(sqlite3.connect(context.folders.data / FILE_NAME, isolation_level=None)) as connection:
        connection.execute(statement)


def answer(visitor, caption):
    dialog = next(dialog for dialog in visitor.room.findChildren(QDialog) if dialog.isVisible())
    next(button for button in dialog.findChildren(QPushButton) if button.text() == caption).click()


def hint(visitor, place):
    return CARDS[read(visitor.item(f"hint{place}"), "face.number") - 1]


def excuses(visitor):
    return [(one.card, one.mission, one.text) for one in visitor.on_disk() if isinstance(one, Excuse)]


def test_favourites_are_saved_and_can_be_shown_alone(visitor):
    visitor.press("Space", "Right", "Right")
    visitor.click(visitor.items("heart")[-1])
    visitor.press("Ctrl+Shift+D")
    assert visitor.numbers == [1, 3]
    visitor.press("Return", "Space")
    assert visitor.large["number"] == 3, "it stays while it is being looked at"
    visitor.press("Esc")
    assert visitor.numbers == [1]
    assert [one.card for one in visitor.on_disk() if isinstance(one, Favourite) and one.favourite] == [FIRST]
    visitor.press("Space")
    visitor.until(lambda: visitor.items("empty"))


def test_what_was_saved_is_shown_on_the_next_visit(visit, context):
    save(context, Favourite(FIRST, True), Note(FIRST, "Петух <i>"), Excuse(FIRST, "Fetch the Moon", "It was up.", 1))
    visitor = visit()
    visitor.press("Ctrl+Shift+D", "Return")
    assert visitor.numbers == [1]
    assert visitor.widget("note").toPlainText() == "Петух <i>"
    assert "Mission: Fetch the Moon\nIt was up." in visitor.words


def test_a_note_stays_with_its_card_and_survives_quitting_at_once(visitor, context):
    visitor.press("Return", "Ctrl+N")
    visitor.type("first one")
    visitor.press("PgDown", "Ctrl+Z")
    visitor.type("вторая")
    context.finish()  # as on quitting, with no event delivered meanwhile
    with Database(context.folders.data) as database:
        assert {Note(FIRST, "first one"), Note(SECOND, "вторая")} <= set(read_card_notes(database))
    visitor.until(lambda: visitor.widget("saved").text() == "Saved")


def test_what_is_added_before_the_notes_is_read_joins_what_it_held(qtbot, context):
    old, new = Excuse(FIRST, "m", "old", 1), Excuse(FIRST, "m", "new", 2)
    save(context, Note(FIRST, "kept"), old)
    notes = NoteStore.of(context)
    notes.add(Favourite(FIRST, True))
    notes.add(new)
    qtbot.waitUntil(lambda: notes.is_open and notes.saved, timeout=30_000)
    assert (notes.favourites, notes.texts, notes.excuses) == ({FIRST}, {FIRST: "kept"}, {FIRST: [old, new]})
    with Database(context.folders.data) as database:
        assert read_card_notes(database) == [Favourite(FIRST, True), Note(FIRST, "kept"), old, new]


def test_a_failed_save_is_told_guards_the_window_and_is_made_good(visitor, context):
    sql(context, "CREATE TRIGGER full BEFORE INSERT ON card_notes BEGIN SELECT RAISE(ABORT, 'disk is full'); END")
    visitor.press("Return", "Ctrl+N")
    visitor.type("precious")
    visitor.until(lambda: "disk is full" in visitor.words)
    assert visitor.widget("saved").text() == "Not saved"
    assert not visitor.room.close()
    answer(visitor, "Close anyway")
    assert not visitor.room.isVisible()
    sql(context, "DROP TRIGGER full")
    assert Note(FIRST, "precious") in visitor.on_disk()
    visitor.until(lambda: not visitor.notes.trouble)


def test_closing_waits_for_the_last_save(visitor):
    visitor.press("Ctrl+R")
    visitor.type("Last words")
    visitor.room.close()
    visitor.until(visitor.room.isHidden)
    assert visitor.notes.saved
    assert [text for _, _, text in excuses(visitor)] == ["Last words"]


def test_notes_that_cannot_be_read_cannot_be_written_over(visit, context):
    save(context, Note(FIRST, "from the future"))
    sql(context, "UPDATE alembic_version SET version_num = '9999'")
    visitor = visit()
    visitor.press("Return")
    visitor.until(lambda: "newer version" in visitor.words)
    assert visitor.widget("note").isReadOnly()


def test_a_damaged_file_is_reported(visit, context):
    context.folders.data.mkdir(parents=True, exist_ok=True)
    (context.folders.data / FILE_NAME).write_bytes(b"not a database" * 100)
    visitor = visit()
    visitor.until(lambda: "was damaged" in visitor.words)


def test_an_excuse_is_kept_with_the_chosen_card_and_can_be_deleted(visitor):
    visitor.press("Ctrl+R", "Left")
    card, mission = hint(visitor, 2), visitor.item("mission").property("text")
    visitor.type("Мы <b>шли</b>")
    visitor.press("Shift+Return")
    visitor.type("and fell")
    visitor.press("Return")
    assert excuses(visitor) == [(card.id, mission, "Мы <b>шли</b>\nand fell")]

    visitor.press("Ctrl+F")
    visitor.type(str(CARDS.index(card) + 1))
    visitor.press("Return")
    assert "Мы <b>шли</b>" in visitor.words
    visitor.widget("delete").click()
    answer(visitor, "Cancel")
    assert excuses(visitor)
    visitor.widget("delete").click()
    answer(visitor, "Delete")
    assert not excuses(visitor)
    assert "шли" not in visitor.words


@pytest.mark.parametrize("keys", [["Ctrl+R"], ["Esc", "Esc"], ["Ctrl+W"]])
def test_an_unfinished_excuse_is_kept_on_rolling_again_or_leaving(visitor, keys):
    visitor.press("Ctrl+R")
    card, mission = hint(visitor, 0), visitor.item("mission").property("text")
    visitor.type("We nearly")
    visitor.press(*keys)
    assert excuses(visitor) == [(card.id, mission, "We nearly")]


def test_enter_keeps_neither_blanks_nor_a_word_being_composed(visitor):
    visitor.press("Ctrl+R", "Return", "Space", "Return")
    visitor.type("We")
    QApplication.sendEvent(visitor.widget("excuse"), QInputMethodEvent("かな", []))
    visitor.press("Return")
    assert excuses(visitor) == []


def test_each_roll_brings_another_mission_and_the_dice_become_cards(visitor, context):
    context.change(reduced_motion=False)
    missions = []
    for _ in range(4):
        visitor.press("Ctrl+R")
        missions.append(visitor.item("mission").property("text"))
    assert len(set(missions)) > 2
    visitor.until(lambda: len(visitor.items("title")) == 3)
    assert [title.property("text") for title in visitor.items("title")] == [
        hint(visitor, place).read("en").title for place in range(3)
    ]
