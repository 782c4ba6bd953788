"""Text files and spreadsheets as rows of text. `tables.py` makes cards of them."""

import contextlib
import csv
import datetime
import io
import re

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from tabletop.decks.custom_deck import DeckError
from tabletop.decks.sources import opened_archive, tidy, walk
from tabletop.decks.spelling import WINDOWS, encoding_of
from tabletop.text import sanitize
from tabletop.wording.language import tr

Grid = list[list[str]]

TEXT_BYTES = 5 * 1000 * 1000  # twice what the fullest deck takes in UTF-16
WORKBOOK_BYTES = 50 * 1000 * 1000  # unpacked
_MOST_CELLS = 5_000_000
_CELL_NAME = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>]*(?<!/)>""")


def decode(data: bytes) -> str:
    try:
        text = data.decode(encoding_of(data, WINDOWS))
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise DeckError(tr("This is not a text file. Save it as UTF-8 text or CSV."))
    return text.removeprefix("\ufeff")


def split(text: str, delimiter: str) -> tuple[Grid, bool]:
    """The rows, and whether that is all of them: reading stops at a quotation mark that is out of place."""
    rows: Grid = []
    for attempt in (text, re.sub(rf'" +(?={delimiter}|\r|$)', '"', text, flags=re.MULTILINE)):
        rows = []
        with contextlib.suppress(csv.Error):
            for row in csv.reader(
                io.StringIO(attempt, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
            ):
                rows.append([cell_text(cell) for cell in row])
            return rows, True
    if delimiter == "\t":  # many programs write tab-separated text with no quoting at all
        return [[cell_text(cell) for cell in line.split("\t")] for line in re.split(r"\r\n?|\n", text)], True
    return rows, False


def sheets(data: bytes) -> tuple[dict[str, Grid], bool]:
    """A workbook's visible sheets by name, and whether it has pictures pasted into it."""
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
    return grids, any(file.path.parent.name in ("media", "Pictures") for file in files)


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


def cell_text(value: object) -> str:
    if value == "":
        return ""
    if isinstance(value, float):
        value = f"{value:.15g}"  # as a spreadsheet shows it: 1984, not 1984.0
    elif isinstance(value, datetime.time) and not value.second:
        value = value.isoformat("minutes")
    text = tidy(sanitize(str(value))).replace("\xa0", " ").strip()
    return "" if re.fullmatch(r"```\w*", text) else text  # lists copied from a chat come fenced
