"""CSV and TSV."""

import contextlib
import csv
import io
import re

from tabletop.decks.custom_deck import DeckError, at
from tabletop.decks.importers.card_rows import Grid, NoHeader, Table, cell_text, find_header, from_grids, row_place
from tabletop.wording.language import tr

_DELIMITERS = "\t;,"  # rarest in prose first, which settles a table of one column


def read(text: str) -> Table:
    grid, whole = best_split(text)
    if not whole:
        with at(row_place("", len(grid) + 1)):
            raise DeckError(tr("A quotation mark is not closed, or is not doubled inside a quoted cell."))
    if not find_header(grid)[1]:
        for delimiter in _DELIMITERS:
            filled = [row for row in _split(text, delimiter)[0] if any(row)]
            if 2 * sum(len(row) > 1 for row in filled) > len(filled):
                raise NoHeader(grid)
    return from_grids({"": grid})


def best_split(text: str) -> tuple[Grid, bool]:
    """Whichever delimiter shows the most headings is the one."""

    def merit(reading: tuple[Grid, bool]) -> tuple[int, int]:
        start, headings = find_header(reading[0])
        return headings, -start

    return max((_split(text, delimiter) for delimiter in _DELIMITERS), key=merit)


def _split(text: str, delimiter: str) -> tuple[Grid, bool]:
    """The rows, and whether that is all of them: reading stops at a quotation mark that is out of place."""
    rows: Grid = []
    for attempt in (text, re.sub(rf'" +(?={delimiter}|\r|$)', '"', text, flags=re.MULTILINE)):
        rows = []
        reader = csv.reader(io.StringIO(attempt, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
        with contextlib.suppress(csv.Error):
            for row in reader:
                rows.append([cell_text(cell) for cell in row])
            return rows, True
    if delimiter == "\t":  # many programs write tab-separated text with no quoting at all
        return [[cell_text(cell) for cell in line.split("\t")] for line in re.split(r"\r\n?|\n", text)], True
    return rows, False
