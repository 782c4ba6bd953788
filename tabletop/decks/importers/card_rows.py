"""Rows of text as cards and missions, whichever format they came in."""

import datetime
import re
from dataclasses import dataclass, field

from tabletop.decks.custom_deck import DeckError, at
from tabletop.decks.importers.file_tree import tidy
from tabletop.protocol import limits
from tabletop.text import one_line, sanitize
from tabletop.wording.language import tr

Grid = list[list[str]]

_HEADINGS = {
    "title": ("title", "name", "card title", "card name", "название", "имя", "заголовок", "название карты"),
    "text": ("text", "description", "card text", "текст", "описание", "текст карты"),
    "picture": ("picture", "image", "photo", "картинка", "изображение", "фото", "рисунок"),
    "mission": ("mission", "missions", "задание", "задания", "миссия", "миссии"),
}
_COLUMNS = {heading: column for column, headings in _HEADINGS.items() for heading in headings}
_SPREADSHEET_ERROR = re.compile(r"#(REF!|NAME\?|VALUE!|DIV/0!|N/A|ССЫЛКА!|ИМЯ\?|ЗНАЧ!|ДЕЛ/0!|Н/Д)")


class NoHeader(DeckError):
    def __init__(self, grid: Grid) -> None:
        sentence = tr("Row {row} should name the columns, such as title, text and picture, and names none of them.")
        super().__init__(sentence.format(row=next((n for n, cells in enumerate(grid, 1) if any(cells)), 1)))


@dataclass(frozen=True)
class Row:
    place: str
    title: str = ""
    text: str = ""
    picture: str = ""  # a file's name, as it was typed


@dataclass
class Table:
    rows: list[Row] = field(default_factory=list)
    missions: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what was left out
    headed: bool = False


def _column(cell: str) -> str:
    return _COLUMNS.get(" ".join(cell.casefold().replace("_", " ").split()).strip(":*. "), "")


def find_header(grid: Grid) -> tuple[int, int]:
    """The index of the row that names the most columns, and how many. A title may stand above it."""
    top = [(index, cells) for index, cells in enumerate(grid) if any(cells)][:20]
    counts = [(index, len({_column(cell) for cell in cells} - {""})) for index, cells in top]
    return max(counts, key=lambda pair: pair[1], default=(0, 0))


def row_place(sheet: str, number: int) -> str:
    return (tr("sheet “{sheet}”, row {number}") if sheet else tr("row {number}")).format(sheet=sheet, number=number)


def from_grids(sheets: dict[str, Grid]) -> Table:
    table = Table()
    filled = {name: grid for name, grid in sheets.items() if any(map(any, grid))}
    headed = [name for name, grid in filled.items() if find_header(grid)[1]]
    for name, grid in filled.items():
        if name in headed:
            _read_grid(table, name if len(filled) > 1 else "", grid)
        elif headed:
            table.notes.append(tr("The sheet “{sheet}” has no header and is left out.").format(sheet=name))
        elif len(filled) == 1 and all(sum(map(bool, cells)) < 2 for cells in grid):
            for number, cells in enumerate(grid, 1):
                add_line(table, row_place("", number), "".join(cells), "")
        else:
            raise NoHeader(grid)
    return table


def _read_grid(table: Table, sheet: str, grid: Grid) -> None:
    table.headed, start = True, find_header(grid)[0]
    header, columns = grid[start], [_column(cell) for cell in grid[start]]
    for column in _HEADINGS:
        if len(same := [cell for cell in header if _column(cell) == column]) > 1:
            with at(row_place(sheet, start + 1)):
                raise DeckError(tr("The columns “{0}” and “{1}” mean the same. Rename one of them.").format(*same))
    if above := [" ".join(filter(None, cells)) for cells in grid[:start] if any(cells)]:
        table.notes.append(tr("Left out, above the header: {text}").format(text=one_line(" / ".join(above))[:200]))
    unused: dict[str, bool] = {}
    for number, cells in enumerate(grid[start + 1 :], start + 2):
        if not any(cells) or (cells == header and sum(map(bool, columns)) > 1):
            continue
        place = row_place(sheet, number)
        with at(place):
            if any(cells[len(header) :]):
                raise DeckError(
                    tr("There are more cells than columns. Put text that has commas or semicolons in quotation marks.")
                )
            values = {column: cell for column, cell in zip(columns, cells, strict=False) if column and cell}
            _check(values)
        unused |= {header[n] or str(n + 1): True for n, cell in enumerate(cells) if cell and not columns[n]}
        if mission := values.pop("mission", ""):
            table.missions.append(one_line(mission))
        if values:
            table.rows.append(Row(place, **values))
    if unused:
        table.notes.append(tr("Columns left out: {names}").format(names=one_line(", ".join(unused))[:200]))


def add_line(table: Table, place: str, title: str, text: str) -> None:
    if len(title) > limits.CARD_TITLE and not text:
        title, text = "", title
    if title or text:
        with at(place):
            _check({"title": title, "text": text})
        table.rows.append(Row(place, title, text))


def _check(values: dict[str, str]) -> None:
    for column, most, sentence in (
        ("title", limits.CARD_TITLE, tr("The title has {count} characters, and at most {most} fit.")),
        ("text", limits.CARD_TEXT, tr("The text has {count} characters, and at most {most} fit.")),
        ("mission", limits.MISSION, tr("The mission has {count} characters, and at most {most} fit.")),
    ):
        value = values.get(column, "")
        if len(value) > most:
            raise DeckError(sentence.format(count=len(value), most=most))
        if _SPREADSHEET_ERROR.fullmatch(value):
            raise DeckError(tr("A formula has left the error {error} in place of words.").format(error=value))


def cell_text(value: object) -> str:
    if value == "":
        return ""
    if isinstance(value, float):
        value = f"{value:.15g}"  # as a spreadsheet shows it: 1984, not 1984.0
    elif isinstance(value, datetime.time) and not value.second:
        value = value.isoformat("minutes")
    text = tidy(sanitize(str(value))).replace("\xa0", " ").strip()
    return "" if re.fullmatch(r"```\w*", text) else text  # lists copied from a chat come fenced
