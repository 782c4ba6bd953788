from threading import Event

import pytest
from PySide6.QtWidgets import QAbstractButton

from tabletop.decks.exporters import faces
from tests.support.pdfs import poppler
from tests.support.programs import PATIENCE

pytestmark = pytest.mark.qt_log_ignore("propagateSizeHints", extend=True)  # the offscreen platform's own remark


def choose(author, path, *options):
    author.press("Print…")
    for name in options:
        author.dialog().findChild(QAbstractButton, name).click()
    author.press("Save…")
    author.choose_file(path)


def test_the_open_deck_is_printed_as_chosen(edit, tmp_path):
    author = edit("Goose", "Cat")
    choose(author, tmp_path / "cards", "letter", "backs")
    author.reads("flipped on the long edge")
    data = (tmp_path / "cards.pdf").read_bytes()
    assert b"(letter)" in poppler("pdfinfo", data, "-")
    front, back, _ = poppler("pdftotext", data, "-", "-").split(b"\f")
    assert b"Goose" in front and b"Cat" in front and not back.strip()
    author.press("Close")
    choose(author, tmp_path / "cards", "tts")
    author.reads("Saved Objects")
    assert (tmp_path / "cards.json").is_file()


def test_a_cancelled_printing_writes_nothing(edit, context, tmp_path, monkeypatch):
    cancelled, hints = Event(), faces.hints
    monkeypatch.setattr(faces, "hints", lambda *deck: cancelled.wait(PATIENCE) and hints(*deck))
    author = edit("Goose")
    choose(author, tmp_path / "cards")
    author.reads("Laying out")
    author.press("Cancel")
    cancelled.set()
    context.finish()
    assert not list(tmp_path.glob("cards*"))
