"""A list of lines, pasted or in a text file."""

import re

from tabletop.decks.importers import delimited
from tabletop.decks.importers.sheet import Sheet


def read(text: str) -> Sheet:
    """Only tabs part a line, unless there are headings: cells copied from a spreadsheet arrive as lines too."""
    delimiter, headings = delimited.best_delimiter(text)
    if headings > 1:
        return delimited.split(text, delimiter)
    sheet = Sheet(of_lines=True)
    for row, line in enumerate(re.split(r"\r\n?|[\n\u2028\u2029]", text)):
        for column, cell in enumerate(line.strip().split("\t") if line else ()):
            sheet.put(row, column, cell)
    return sheet
