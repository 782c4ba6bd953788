import itertools
import time

import pytest
from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QColor, QGuiApplication, QImage, QKeySequence
from PySide6.QtQuickWidgets import QQuickWidget
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLabel, QLineEdit, QMenu, QPushButton, QTabBar

from tabletop.session.place_locks import lock_place
from tabletop.store.database import FILE_NAME, Database
from tabletop.widgets.chronicle.sharing import offer_evening
from tabletop.widgets.chronicle.window import ChronicleWindow
from tabletop.widgets.game.replay_window import ReplayWindow
from tests.support.chronicle import Evening, labels, on_disk

pytestmark = pytest.mark.qt_log_ignore("propagateSizeHints", extend=True)  # the offscreen platform's own remark

STORY, WHISPERS, FINALE, EVENING = range(4)


def visible_items(item):
    if item.isVisible():
        yield item
        for child in item.childItems():
            yield from visible_items(child)


class Visitor:
    """Uses the window by mouse and keyboard, and reads what it shows."""

    def __init__(self, context, qtbot, **options):
        self.qtbot, self.window = qtbot, ChronicleWindow(context, **options)
        qtbot.addWidget(self.window)
        self.window.resize(1280, 720)
        self.window.show()
        views = {view.source().fileName(): view for view in self.window.findChildren(QQuickWidget)}
        self.rounds, self.reader = views["Rounds.qml"], views["Reader.qml"]
        self.search, self.tabs = self.window.findChild(QLineEdit), self.window.findChild(QTabBar)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=30_000)
        return condition()

    def in_sight(self, view):
        """From top to bottom."""
        view.grabFramebuffer()
        tops = [(item.mapToScene(QPointF()).y(), item) for item in visible_items(view.rootObject())]
        return [item for top, item in sorted(tops, key=lambda pair: pair[0]) if -item.height() < top < view.height()]

    def words(self, view):
        texts = (item.property("text") for item in self.in_sight(view)) if view.isVisible() else ()
        return "\n".join(filter(None, texts))

    def reads(self, text):
        self.until(lambda: text in self.words(self.reader))

    def is_told(self, text):
        self.until(lambda: any(text in label.text() for label in self.window.findChildren(QLabel) if label.isVisible()))

    def named(self, view, name):
        return [item for item in self.in_sight(view) if item.objectName() == name]

    def click(self, view, item):
        self.qtbot.mouseClick(view, Qt.MouseButton.LeftButton, pos=item.mapToScene(QPointF(20, 20)).toPoint())

    def key(self, widget, key):
        widget.setFocus()
        self.qtbot.keyClick(widget, key)

    def press(self, caption):
        (button,) = (b for b in self.window.findChildren(QPushButton) if b.isVisible() and b.text() == caption)
        button.click()

    def export(self, caption, path=None, whole=False):
        menu = self.window.findChild(QPushButton, "export").menu().findChildren(QMenu)[whole]
        next(action for action in menu.actions() if caption in action.text()).trigger()
        if path:
            self.save_as(path)

    def save_as(self, path):
        dialog = self.window.findChild(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    def shortcut(self, keys):
        self.window.activateWindow()
        self.until(self.window.isActiveWindow)
        self.qtbot.keySequence(self.window.focusWidget(), QKeySequence(keys))

    @property
    def preview(self):
        return self.until(lambda: [one for one in self.window.findChildren(QLabel, "preview") if one.isVisible()])[0]


@pytest.fixture
def visit(context, qtbot):
    return lambda **options: Visitor(context, qtbot, **options)


@pytest.fixture
def visitor(home, visit):
    with Evening(home) as evening:
        evening.round("Украсть ёлку", "It was <b>cheese</b>.")
        evening.round("Bring tea", "It was cold.", chat="Biscuits, anyone?")
    visitor = visit()
    visitor.reads("It was cold.")
    return visitor


def test_an_empty_chronicle_says_what_will_be_here(visit):
    visitor = visit()
    visitor.is_told("No excuses on record")
    assert not any(button.isEnabled() and button.isVisible() for button in visitor.window.findChildren(QPushButton))


def test_rounds_are_grouped_by_evening_newest_first(home, visit):
    with Evening(home) as first, Evening(home) as second:
        first.round("One")
        second.round("Two")
        first.round("Three")
    visitor = visit()
    visitor.reads("Three")
    shown = [
        line for line in visitor.words(visitor.rounds).splitlines() if line in ("One", "Two", "Three", "Host: Rigor")
    ]
    assert shown == ["Host: Rigor", "Three", "One", "Host: Rigor", "Two"]


def test_a_round_is_chosen_by_mouse_or_keyboard_and_its_words_stay_text(visitor):
    visitor.click(visitor.rounds, visitor.named(visitor.rounds, "round")[1])
    visitor.reads("It was &lt;b&gt;cheese&lt;/b&gt;.")
    visitor.key(visitor.rounds, Qt.Key.Key_Up)
    visitor.reads("It was cold.")


def test_a_played_card_shows_its_picture_and_can_be_looked_at_closely(visitor):
    picture = visitor.named(visitor.reader, "hintPicture")[0]
    middle = picture.mapToScene(QPointF(60, 48)).toPoint()
    visitor.until(lambda: visitor.reader.grabFramebuffer().pixelColor(middle) == QColor("magenta"))
    visitor.click(visitor.reader, picture)
    visitor.reads("· 1 ·")
    visitor.shortcut("Esc")
    assert not visitor.named(visitor.reader, "closeUp")
    visitor.key(visitor.reader, Qt.Key.Key_Return)
    visitor.reads("· 1 ·")


def test_the_other_tabs_hold_the_discussion_the_finale_and_the_evenings_shame(visitor):
    visitor.tabs.setCurrentIndex(WHISPERS)
    visitor.reads("Biscuits, anyone?")
    visitor.tabs.setCurrentIndex(FINALE)
    for text in ("Snik is executed", "It was cold."):
        visitor.reads(text)
    visitor.key(visitor.reader, Qt.Key.Key_PageDown)
    visitor.reads("Who blamed whom")
    visitor.tabs.setCurrentIndex(EVENING)
    visitor.reads("Applause earned: 4")
    visitor.key(visitor.reader, Qt.Key.Key_PageDown)
    worst = visitor.named(visitor.reader, "culprit")[0]
    texts = (item.property("text") for item in visible_items(worst))
    assert list(filter(None, texts)) == ["Snik", *"26–2–4"]


def test_search_narrows_the_list_and_shows_the_match(visitor):
    visitor.search.setText("ЕЛКУ")
    visitor.reads("Украсть ёлку")
    assert "Bring tea" not in visitor.words(visitor.rounds)
    visitor.search.setText("biscuits")
    visitor.reads("Biscuits, anyone?")
    assert visitor.tabs.currentIndex() == WHISPERS
    visitor.search.setText("unicorn")
    visitor.is_told("Nothing found")
    visitor.search.clear()
    visitor.until(lambda: "Украсть ёлку" in visitor.words(visitor.rounds))


@pytest.mark.parametrize(
    ("caption", "file", "start"),
    [
        ("HTML", "a.html", b"<!DOC"),
        ("PDF", "a.pdf", b"%PDF"),
        ("Markdown", "a.md", b"# Bring"),
        ("forum", "a.txt", b"[b]"),
        ("dm.am", "a.txt", b"[b]"),
    ],
)
def test_each_format_is_saved_where_the_player_says(visitor, tmp_path, caption, file, start):
    visitor.export(caption, tmp_path / "a")
    visitor.is_told("The file is saved")
    assert (tmp_path / file).read_bytes().startswith(start)


def test_the_whole_evening_is_saved_from_the_menu_or_from_a_table(visitor, context, home, tmp_path):
    visitor.export("Markdown", tmp_path / "a", whole=True)
    visitor.is_told("The file is saved")
    visitor.press("Close")
    visitor.until(lambda: not visitor.window.findChild(QFileDialog))
    offer_evening(context, visitor.window, labels(home)[0].place)
    visitor.press("Plain text (Markdown)")
    visitor.save_as(tmp_path / "b")
    visitor.is_told("b.md")
    text = (tmp_path / "a.md").read_text(encoding="utf-8")
    assert "## Украсть ёлку" in text and "## Bring tea" in text
    assert text == (tmp_path / "b.md").read_text(encoding="utf-8")


def test_a_line_is_copied_or_saved_as_a_picture_by_mouse_or_keyboard(visitor, tmp_path):
    visitor.click(visitor.reader, visitor.named(visitor.reader, "picture")[1])
    assert visitor.preview.accessibleName() == "Snik: It was cold."
    visitor.press("Copy the picture")
    assert QGuiApplication.clipboard().image().width() == 1800
    QGuiApplication.clipboard().clear()
    visitor.reader.setFocus()
    for keys in ("Right", "Right", "Right", "Ctrl+P"):
        visitor.shortcut(keys)
    assert visitor.preview.accessibleName() == "Snik: Ask her."
    visitor.press("Save…")
    visitor.save_as(tmp_path / "line")
    visitor.is_told("The file is saved")
    assert QImage(str(tmp_path / "line.png")).width() == 1800


def test_as_a_page_it_is_left_by_its_button_or_a_last_escape(visit):
    left = []
    visitor = visit(on_leave=lambda: left.append(True))
    visitor.search.setText("unicorn")
    visitor.search.setFocus()
    visitor.shortcut("Esc")
    assert (left, visitor.search.text()) == ([], "")
    visitor.shortcut("Esc")
    visitor.press("← Home")
    assert left == [True, True]


def test_the_chosen_round_is_replayed(visitor):
    visitor.key(visitor.rounds, Qt.Key.Key_Down)
    visitor.press("Replay")
    (replay,) = visitor.until(lambda: [one for one in QApplication.topLevelWidgets() if isinstance(one, ReplayWindow)])
    assert replay.isVisible() and "Украсть ёлку" in replay.windowTitle()
    replay.close()


def test_a_failed_export_names_the_cause(visitor, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    visitor.export("HTML", tmp_path / "a")
    visitor.is_told("could not be written: No space left on device.")
    assert not (tmp_path / "a.html").exists()


def test_bbcode_can_be_copied(visitor):
    visitor.export("Copy")
    visitor.is_told("The story is copied")
    assert QGuiApplication.clipboard().text().startswith("[b]Bring tea[/b]")
    QGuiApplication.clipboard().clear()


def test_deleting_asks_first_and_then_shows_the_neighbour(visitor, home):
    visitor.key(visitor.rounds, Qt.Key.Key_Delete)
    visitor.is_told("“Bring tea”")
    visitor.qtbot.keyClick(visitor.window.findChild(QDialog), Qt.Key.Key_Return)
    assert len(labels(home)) == 2
    visitor.press("Delete…")
    visitor.press("Delete")
    visitor.reads("Украсть ёлку")
    assert b"Bring tea" not in on_disk(home)
    visitor.press("Delete…")
    visitor.press("Delete")
    visitor.is_told("No excuses on record")


@pytest.mark.parametrize(("seated", "sentence"), [(True, "still on the table"), (False, "can still be resumed")])
def test_the_round_on_the_table_is_not_deleted(home, context, visit, seated, sentence):
    with Evening(home) as evening:
        evening.begin()
    lock = lock_place(context.folders, evening.place)
    if not seated:
        lock.unlock()
    visitor = visit()
    visitor.reads("Steal the Moon")
    visitor.press("Delete…")
    visitor.press("Delete")
    visitor.is_told(sentence)
    assert len(labels(home)) == 1


def test_it_catches_up_with_a_game_in_progress(home, visit):
    with Evening(home) as evening:
        evening.begin()
        visitor = visit()
        visitor.reads("Well?")
        evening.tell(evening.goblins[0], "Just in.")
        visitor.window.hide()
        visitor.window.show()
        visitor.reads("Just in.")


def test_it_follows_a_change_of_language(visitor, context):
    context.change(language="ru")
    visitor.reads("Раунд 2")
    assert visitor.window.windowTitle() == "Летопись"
    assert "Организатор: Rigor" in visitor.words(visitor.rounds)


def test_a_database_that_cannot_be_read_is_explained(home, visit):
    with Database(home / "data") as database:
        database.sql.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    visit().is_told("newer version")


def test_a_damaged_database_is_not_set_aside_in_silence(home, visit):
    (home / "data").mkdir(parents=True)
    (home / "data" / FILE_NAME).write_bytes(b"rubbish" * 1000)
    visit().is_told("set aside")


def test_a_round_of_five_thousand_posts_stays_live(home, visit):
    with Evening(home) as evening:
        evening.long_round(5000)
    visitor = visit()
    # The GUI thread's own time between beats, which a busy machine does not stretch.
    beats, pulse = [], QTimer(visitor.window, interval=5)
    pulse.timeout.connect(lambda: beats.append(time.thread_time()))
    pulse.start()
    visitor.reads("Excuse 0.")
    visitor.key(visitor.reader, Qt.Key.Key_End)
    visitor.reads("Excuse 4999.")
    visitor.search.setText("excuse 250")
    visitor.reads("Excuse 250.")
    visitor.key(visitor.search, Qt.Key.Key_Return)
    visitor.reads("Excuse 2500.")
    assert max(later - earlier for earlier, later in itertools.pairwise(beats)) < 0.5
    assert len(list(visible_items(visitor.reader.rootObject()))) < 500
