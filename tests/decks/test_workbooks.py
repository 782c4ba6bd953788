"""`placed-in-cell.xlsx` was written by XlsxWriter, and `merged.xls` by xlwt."""

import io
import zipfile
from contextlib import closing

import pytest
from odf import draw, opendocument, table, text

from tabletop.decks.custom_deck import DeckError
from tabletop.decks.importers import workbook
from tabletop.decks.importers.import_job import Import
from tests.support.decks import GREEN, RED, SAMPLES, colour_of, folder_of, read, scan, words, xlsx, zip_of


def cards_of(path):
    with closing(Import()) as job:
        job.read([path])
        return words(job.deck), [colour_of(job.pictures.of(card)) for card in job.deck.cards]


def test_pictures_placed_in_cells_and_a_merged_text():
    cards = [("Lost goose", "Not mine"), ("Wet sock", "Not mine")]
    assert cards_of(SAMPLES / "placed-in-cell.xlsx") == (cards, [RED, GREEN])


def test_an_old_workbook_keeps_its_number_formats_and_merged_cells():
    assert words(read(SAMPLES / "merged.xls").deck) == [("007", "Шипит"), ("Гусь", "Шипит")]


def test_an_open_document_brings_its_pictures_and_merged_cells(tmp_path):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Cards")

    def cell(content, **options):
        (made := table.TableCell(**options)).addElement(text.P(text=content) if isinstance(content, str) else content)
        return made

    def picture(colour):
        frame = draw.Frame()
        frame.addElement(draw.Image(href=book.addPictureFromString(scan([colour], 1, 1), "image/png")))
        return cell(frame)

    for cells in (
        (cell("title"), cell("text"), cell("picture")),
        (cell("Goose"), cell("Not mine", numberrowsspanned=2), picture(RED)),
        (cell("Sock"), table.CoveredTableCell(), picture(GREEN)),
    ):
        sheet.addElement(row := table.TableRow())
        for one in cells:
            row.addElement(one)
    book.spreadsheet.addElement(sheet)
    book.save(str(tmp_path / "a.ods"))
    assert cards_of(tmp_path / "a.ods") == ([("Goose", "Not mine"), ("Sock", "Not mine")], [RED, GREEN])


@pytest.mark.parametrize("kept", [0, 8, 600, 2000])
def test_a_cut_xls_is_refused(tmp_path, kept):
    with pytest.raises(DeckError, match="damaged"):
        read(folder_of(tmp_path, {"a.xls": (SAMPLES / "merged.xls").read_bytes()[:kept]}) / "a.xls")


def test_cells_are_limited_by_their_unpacked_size(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "CELL_BYTES", 10**6)
    with zipfile.ZipFile(io.BytesIO(xlsx(("Goose",)))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    zip_of(tmp_path / "a.xlsx", parts | {"xl/sharedStrings.xml": " " * 10**6})
    folder_of(tmp_path, {"a.xls": (SAMPLES / "merged.xls").read_bytes() + bytes(10**6)})
    for name in ("a.xlsx", "a.xls"):
        with pytest.raises(DeckError, match="larger than 1 MB"):
            read(tmp_path / name)
