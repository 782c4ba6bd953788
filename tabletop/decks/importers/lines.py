"""A list of lines, pasted or in a text file."""

import re

from tabletop.decks.importers import delimited
from tabletop.decks.importers.card_rows import Table, add_line, cell_text, find_header
from tabletop.text import one_line
from tabletop.wording.language import tr


def read(text: str) -> Table:
    """A card for each line, unless they begin with a header: cells copied from a spreadsheet arrive as lines too."""
    if find_header(delimited.best_split(text)[0])[1] > 1:
        return delimited.read(text)
    table = Table()
    for number, line in enumerate(re.split(r"\r\n?|[\n\u2028\u2029]", text), 1):
        title, _, rest = cell_text(line).partition("\t")
        add_line(table, tr("line {number}").format(number=number), one_line(title), one_line(rest))
    return table
