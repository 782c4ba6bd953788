"""A saved round, an evening or a line as a file to take home: in the current language, on any thread, with no rolls."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from tabletop.chronicle.evening_document import EveningDocument, tell_evening
from tabletop.chronicle.markup import BBCode, DmCode, Markdown
from tabletop.chronicle.page import as_page
from tabletop.chronicle.story_document import StoryDocument, tell
from tabletop.decks.pictures import Pictures
from tabletop.files import write_whole
from tabletop.wording.complaint import Complaint
from tabletop.wording.language import tr

if TYPE_CHECKING:
    from tabletop.store.archive import SavedRound

SUFFIXES = {"html": ".html", "pdf": ".pdf", "md": ".md", "bbcode": ".txt", "dm": ".txt"}
_MARKUPS = {"md": Markdown(), "bbcode": BBCode(), "dm": DmCode()}


def can_draw() -> bool:
    """A PDF and a picture need fonts, and so a `QGuiApplication`, which a headless table lacks."""
    application = QCoreApplication.instance()
    return application is not None and application.inherits("QGuiApplication")


def export_round(saved: "SavedRound", format: str, pictures: Pictures) -> bytes:
    return _written(tell(saved, pictures), format)


def export_evening(rounds: Sequence["SavedRound"], format: str, pictures: Pictures) -> bytes:
    return _written(tell_evening(rounds, pictures), format)


def export_line(saved: "SavedRound", n: int, pictures: Pictures) -> bytes | None:
    """The post in entry `n` as a PNG, if there is one to show."""
    _insist_on_fonts()
    from tabletop.chronicle.line_picture import as_png, line_picture

    lines = (passage.line for passage in tell(saved, pictures).story if passage.n == n and passage.line)
    return next((as_png(line_picture(line)) for line in lines), None)


def _written(document: StoryDocument | EveningDocument, format: str) -> bytes:
    if format == "pdf":
        _insist_on_fonts()
        from tabletop.chronicle.pdf import as_pdf

        return as_pdf(document)
    return as_page(document) if format == "html" else _MARKUPS[format].write(document)


def _insist_on_fonts() -> None:
    if not can_draw():
        raise RuntimeError("drawing words needs a QGuiApplication")  # without one, Qt would crash


def write_export(path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
    except OSError as error:
        sentence = tr("“{file}” could not be written: {cause}.")
        raise Complaint(sentence.format(file=path, cause=error.strerror)) from error
