"""A table's cells as text, whichever format they came in. Rows and columns count from 0."""

import re
from dataclasses import dataclass, field

from tabletop.decks.custom_deck import DeckError
from tabletop.decks.importers.file_tree import Source, tidy
from tabletop.protocol import limits
from tabletop.text import sanitize
from tabletop.wording.language import tr

MOST_ROWS = 5000  # that have something in them
MOST_COLUMNS = 256

Cell = tuple[int, int]
Row = dict[int, str]

_FORMULA_ERROR = re.compile(
    r"#(REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!|SPILL!|CALC!|ССЫЛКА!|ИМЯ\?|ЗНАЧ!|ДЕЛ/0!|Н/Д|ЧИСЛО!)|Err:\d{3}"
)


@dataclass
class Sheet:
    """Only filled cells are kept, so a stray one far away costs nothing."""

    name: str = ""
    rows: dict[int, Row] = field(default_factory=dict)
    pictures: dict[Cell, Source] = field(default_factory=dict)  # placed in or over a cell
    remarks: dict[Cell, str] = field(default_factory=dict)  # for the player, if the cell is used
    notes: list[str] = field(default_factory=list)
    of_lines: bool = False

    def put(self, row: int, column: int, value: str) -> None:
        text = cell_text(value)
        if _FORMULA_ERROR.fullmatch(text):
            self.remark(row, column, tr("A formula has left the error {error} in place of words.").format(error=text))
        elif text:
            self._row(row, column)[column] = text

    def remark(self, row: int, column: int, sentence: str) -> None:
        self._row(row, column)
        self.remarks[row, column] = sentence

    def place(self, row: int, column: int, picture: Source) -> None:
        self._row(row, column)
        if self.pictures.setdefault((row, column), picture) is not picture:
            self.remarks[row, column] = tr("There are several pictures here, and the first is taken.")

    def merge(self, first: Cell, last: Cell) -> None:
        """A cell that is merged downwards belongs to each row that has something of its own."""
        top, column = first
        if last[0] > top:
            for row in range(top + 1, min(last[0], top + MOST_ROWS) + 1):
                if row in self.rows and column in self.rows.get(top, ()):
                    self.rows[row][column] = self.rows[top][column]
                if row in self.rows and first in self.pictures:
                    self.pictures.setdefault((row, column), self.pictures[first])

    def row_name(self, row: int) -> str:
        if self.name:
            return tr("sheet “{sheet}”, row {number}").format(sheet=self.name, number=row + 1)
        return (tr("line {number}") if self.of_lines else tr("row {number}")).format(number=row + 1)

    def cell_name(self, row: int, column: int) -> str:
        sentence = tr("sheet “{sheet}”, cell {cell}") if self.name else tr("cell {cell}")
        return sentence.format(sheet=self.name, cell=f"{letters(column)}{row + 1}")

    def _row(self, row: int, column: int) -> Row:
        cells = self.rows.setdefault(row, {})
        if len(self.rows) > MOST_ROWS:
            sentence = tr("There are more than {rows} rows here, and a deck holds at most {most} cards.")
            raise DeckError(sentence.format(rows=MOST_ROWS, most=limits.MOST_CARDS))
        if len(cells) >= MOST_COLUMNS:
            sentence = tr("Row {number} has more than {most} cells. Each card needs a row of its own.")
            raise DeckError(sentence.format(number=row + 1, most=MOST_COLUMNS))
        return cells


def letters(column: int) -> str:
    """A, B … Z, AA."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def cell_text(value: str) -> str:
    text = tidy(sanitize(value)).replace("\xa0", " ").replace("\u200b", "").strip()
    return "" if re.fullmatch(r"```\w*", text) else text  # lists copied from a chat come fenced
