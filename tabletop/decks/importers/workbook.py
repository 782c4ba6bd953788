"""XLSX and ODS."""

import io
import re

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from tabletop.decks.custom_deck import DeckError
from tabletop.decks.importers.card_rows import Grid, Table, cell_text, from_grids
from tabletop.decks.importers.file_tree import walk
from tabletop.decks.importers.zip_archive import opened_archive
from tabletop.wording.language import tr

WORKBOOK_BYTES = 50 * 1000 * 1000  # unpacked
_MOST_CELLS = 5_000_000
_CELL_NAME = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>]*(?<!/)>""")


def read(data: bytes) -> Table:
    """The visible sheets."""
    if not data.startswith(b"PK"):
        raise _not_a_workbook()
    with opened_archive(io.BytesIO(data), WORKBOOK_BYTES) as root:
        files = [file for file, _ in walk(root, lambda: None)]
        for file in files:
            if file.suffix == ".xml":
                _check_extent(file.read(WORKBOOK_BYTES))
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
            grids = {name: _grid(book, name) for name in names}
    except CalamineError as error:
        raise _not_a_workbook() from error
    table = from_grids(grids)
    if any(file.path.parent.name in ("media", "Pictures") for file in files):
        note = tr("Pictures pasted into the sheet are left out. Give their file names in a picture column.")
        table.notes.append(note)
    return table


def _grid(book: CalamineWorkbook, name: str) -> Grid:
    sheet = book.get_sheet_by_name(name)
    last_row, last_column = sheet.end or (0, 0)
    _check_cells(last_row + 1, last_column + 1)
    return [[cell_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]


def _check_extent(xml: bytes) -> None:
    """The library makes room for every cell up to the farthest one, and ends the program if it cannot."""
    rows = columns = 0
    for match in _CELL_NAME.finditer(xml):
        column = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(match[1].upper())))
        rows, columns = max(rows, int(match[2])), max(columns, column)
    _check_cells(rows, columns)


def _check_cells(rows: int, columns: int) -> None:
    if rows * columns > _MOST_CELLS:
        sentence = tr("The sheet stretches to row {row} and column {column}. Copy the cards to a new spreadsheet.")
        raise DeckError(sentence.format(row=rows, column=columns))


def _not_a_workbook() -> DeckError:
    return DeckError(tr("This spreadsheet is damaged or has a password. Save it again as XLSX, ODS or CSV."))
