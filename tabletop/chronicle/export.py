"""A saved round as a file to take home."""

from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.chronicle.markup import BBCode, Markdown
from tabletop.chronicle.page import as_page
from tabletop.chronicle.story_document import tell
from tabletop.decks.pictures import Pictures
from tabletop.files import write_whole
from tabletop.wording.complaint import Complaint
from tabletop.wording.language import tr

if TYPE_CHECKING:
    from tabletop.store.archive import SavedRound

SUFFIXES = {"html": ".html", "pdf": ".pdf", "md": ".md", "bbcode": ".txt"}


def export_round(saved: "SavedRound", format: str, pictures: Pictures) -> bytes:
    """In the current language, on any thread, with nobody's rolls. Only "pdf" needs a `QGuiApplication`."""
    document = tell(saved, pictures)
    match format:
        case "html":
            return as_page(document)
        case "md":
            return Markdown().write(document)
        case "bbcode":
            return BBCode().write(document)
        case "pdf":
            from tabletop.chronicle.pdf import as_pdf

            return as_pdf(document)
    raise ValueError(f"unknown format {format!r}")


def write_export(path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
    except OSError as error:
        sentence = tr("“{file}” could not be written: {cause}.")
        raise Complaint(sentence.format(file=path, cause=error.strerror)) from error
