import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton, QSlider, QSpinBox

from tabletop.widgets.editor.cut_dialog import CropDialog, SheetsDialog
from tests.support.decks import BLUE, COLOURS, GREEN, colour_of, folder_of, scan

pytestmark = pytest.mark.qt_log_ignore("propagateSizeHints", extend=True)  # the offscreen platform's own remark


def opened(author, kind):
    dialog = author.dialog(kind)
    author.until(lambda: not dialog.canvas.image.isNull())
    return dialog


def drag(canvas, start, end):
    """From one pixel of the picture to another."""
    rect = canvas.picture_rect()
    start, end = (
        (rect.topLeft() + QPointF(*at) * rect.width() / canvas.image.width()).toPoint() for at in (start, end)
    )
    QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(canvas, end)
    QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=end)


def colours(author):
    return [colour_of(author.shelf.pictures.of(card)) for card in author.deck.cards]


def test_scans_are_cut_along_dragged_margins_and_gaps(edit, tmp_path):
    files = {"1.png": scan(COLOURS, 2, 2, margin=30, gap=20), "2.png": scan([BLUE], 2, 2, margin=30, gap=20)}
    author = edit()
    author.window.import_scans(list(folder_of(tmp_path / "Box", files).iterdir()))
    dialog = opened(author, SheetsDialog)
    for name in ("columns", "rows"):
        dialog.findChild(QSpinBox, name).setValue(2)
    drag(dialog.canvas, (0, 0), (30, 30))
    drag(dialog.canvas, (280, 360), (250, 330))
    drag(dialog.canvas, (140, 180), (150, 170))
    dialog.findChild(QPushButton, "later").click()
    author.reads("Cards: 1, blank cells: 3")
    author.press("Cut")
    author.reads("Cards: 5")
    author.press("Add to this deck")
    author.until(lambda: author.deck.cards)
    assert colours(author) == [*COLOURS, BLUE]


def test_a_picture_is_turned_zoomed_and_cropped_and_undo_brings_it_back(edit, tmp_path):
    author = edit("Goose")
    author.drop(folder_of(tmp_path, {"a.png": scan(COLOURS, 2, 2)}) / "a.png", on=author.form)
    whole = author.until(lambda: author.deck.cards[0].picture)
    author.press("Crop…")
    dialog = opened(author, CropDialog)
    author.press("Turn right")
    dialog.findChild(QSlider, "zoom").setValue(250)
    for key in [Qt.Key.Key_Left, Qt.Key.Key_Up] * 80:
        QTest.keyClick(dialog.canvas, key)
    author.press("Crop")
    author.until(lambda: author.deck.cards[0].picture != whole)
    assert colours(author) == [BLUE]
    author.press("Undo")
    author.press("Crop…")
    drag(opened(author, CropDialog).canvas, (0, 280), (102, 138))
    author.press("Crop")
    author.until(lambda: author.deck.cards[0].picture != whole)
    assert colours(author) == [GREEN]
