"""CSV and TSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from tabletop.decks.importers.columns import named_header
from tabletop.decks.importers.sheet import MOST_COLUMNS, Sheet
from tabletop.wording.language import tr

_DELIMITERS = "\t;|,"  # rarest in prose first, which settles a table of one column
_SAMPLE_ROWS = 200
_RULE = re.compile(r"sep=.|[\s|:]*---[-\s|:]*")  # Excel's hint, and the line under Markdown's headings


def read(text: str) -> Sheet:
    return split(text, best_delimiter(text)[0])


def best_delimiter(text: str) -> tuple[str, int]:
    """The one that shows the most headings, or else parts most rows alike. With it, how many headings it shows."""

    def merit(delimiter: str) -> tuple[int, float]:
        sample, widths = Sheet(), {}
        for row, cells, _ in islice(_records(text, delimiter), _SAMPLE_ROWS):
            widths[row] = len(cells)
            for column, cell in enumerate(cells[: MOST_COLUMNS - 1]):
                sample.put(row, column, cell)
        header, headings = named_header(sample)
        if header is not None:
            return headings, widths[header] > 1
        alike = max(Counter(width for width in widths.values() if width > 1).values(), default=0)
        parted = sum(width > 1 for width in widths.values())
        return 0, round(alike / len(widths), 1) + (delimiter != ",") / 2 if 2 * parted > len(widths) else 0

    merits = {delimiter: merit(delimiter) for delimiter in _DELIMITERS}
    best = max(merits, key=merits.__getitem__)
    return best, merits[best][0]


def split(text: str, delimiter: str) -> Sheet:
    sheet, widths = Sheet(), {}
    for row, cells, well_quoted in _records(text, delimiter):
        widths[row] = len(cells)
        for column, cell in enumerate(cells):
            if cell:
                sheet.put(row, column, cell)
        if not well_quoted and delimiter != "\t":  # many programs write tab-separated text with no quoting at all
            sentence = tr("A quotation mark is not closed, or is not doubled inside a quoted cell.")
            sheet.notes.append(f"{sheet.row_name(row)}: {sentence}")
    if (header := named_header(sheet)[0]) is not None:
        spilt = [row for row, cells in sheet.rows.items() if row > header and max(cells, default=0) >= widths[header]]
        if len(spilt) < 3 or 2 * len(spilt) < len(sheet.rows):  # or it is the header that is short
            for row in spilt:
                del sheet.rows[row]
                sentence = tr(
                    "Left out: there are more cells than columns. "
                    "Put text that has commas or semicolons in quotation marks."
                )
                sheet.notes.append(f"{sheet.row_name(row)}: {sentence}")
    return sheet


def _without_empty_tail(text: str) -> str:
    """A spreadsheet may save a million rows of bare delimiters."""
    end = text.find("\n", len(text.rstrip(_DELIMITERS + " \r\n")))
    return text if end < 0 else text[:end]


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str], bool]]:
    """Rows with something in them. One whose quotation marks are wrong is a single line, read as it stands."""
    text = _without_empty_tail(text)
    file, row = io.StringIO(text, newline=""), -1
    closing_quote = re.compile(rf'(?<!")" +(?={re.escape(delimiter)}|\r?$)')

    def from_here() -> Iterator[list[str]]:
        lines = (closing_quote.sub('"', line) if '" ' in line else line for line in iter(file.readline, ""))
        return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)

    reader = from_here()
    while (start := file.tell()) < len(text):
        row, well_quoted = row + 1, True
        try:
            cells = next(reader)
        except csv.Error:
            file.seek(start)
            cells, well_quoted = file.readline().rstrip("\r\n").split(delimiter), False
            reader = from_here()
        if any(cells) and not _RULE.fullmatch(delimiter.join(cells)):
            yield row, cells, well_quoted
