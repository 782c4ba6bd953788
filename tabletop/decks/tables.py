"""What a table or a list of lines says the cards should be."""

import re
from dataclasses import dataclass, field

from tabletop.decks import grids
from tabletop.decks.custom_deck import DeckError, at
from tabletop.decks.grids import Grid
from tabletop.protocol import limits
from tabletop.text import one_line
from tabletop.wording.language import tr

_HEADINGS = {
    "title": ("title", "name", "card title", "card name", "название", "имя", "заголовок", "название карты"),
    "text": ("text", "description", "card text", "текст", "описание", "текст карты"),
    "picture": ("picture", "image", "photo", "картинка", "изображение", "фото", "рисунок"),
    "mission": ("mission", "missions", "задание", "задания", "миссия", "миссии"),
}
_COLUMNS = {heading: column for column, headings in _HEADINGS.items() for heading in headings}
_DELIMITERS = "\t;,"  # rarest in prose first, which settles a table of one column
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


def from_lines(text: str) -> Table:
    """A card for each line, unless they begin with a header: cells copied from a spreadsheet arrive as lines too."""
    if _header(_best_split(text)[0])[1] > 1:
        return from_separated(text)
    table = Table()
    for number, line in enumerate(re.split(r"\r\n?|[\n\u2028\u2029]", text), 1):
        title, _, rest = grids.cell_text(line).partition("\t")
        _add_line(table, tr("line {number}").format(number=number), one_line(title), one_line(rest))
    return table


def from_separated(text: str) -> Table:
    grid, whole = _best_split(text)
    if not whole:
        with at(_place("", len(grid) + 1)):
            raise DeckError(tr("A quotation mark is not closed, or is not doubled inside a quoted cell."))
    if not _header(grid)[1]:
        for delimiter in _DELIMITERS:
            filled = [row for row in grids.split(text, delimiter)[0] if any(row)]
            if 2 * sum(len(row) > 1 for row in filled) > len(filled):
                raise NoHeader(grid)
    return _from_grids({"": grid})


def from_workbook(data: bytes) -> Table:
    sheets, has_pictures = grids.sheets(data)
    table = _from_grids(sheets)
    if has_pictures:
        table.notes.append(
            tr("Pictures pasted into the sheet are left out. Give their file names in a picture column.")
        )
    return table


def _best_split(text: str) -> tuple[Grid, bool]:
    """Whichever delimiter shows the most headings is the one."""

    def merit(reading: tuple[Grid, bool]) -> tuple[int, int]:
        start, headings = _header(reading[0])
        return headings, -start

    return max((grids.split(text, delimiter) for delimiter in _DELIMITERS), key=merit)


def _column(cell: str) -> str:
    return _COLUMNS.get(" ".join(cell.casefold().replace("_", " ").split()).strip(":*. "), "")


def _header(grid: Grid) -> tuple[int, int]:
    """The index of the row that names the most columns, and how many. A title may stand above it."""
    top = [(index, cells) for index, cells in enumerate(grid) if any(cells)][:20]
    counts = [(index, len({_column(cell) for cell in cells} - {""})) for index, cells in top]
    return max(counts, key=lambda pair: pair[1], default=(0, 0))


def _place(sheet: str, number: int) -> str:
    return (tr("sheet “{sheet}”, row {number}") if sheet else tr("row {number}")).format(sheet=sheet, number=number)


def _from_grids(sheets: dict[str, Grid]) -> Table:
    table = Table()
    filled = {name: grid for name, grid in sheets.items() if any(map(any, grid))}
    headed = [name for name, grid in filled.items() if _header(grid)[1]]
    for name, grid in filled.items():
        if name in headed:
            _read_grid(table, name if len(filled) > 1 else "", grid)
        elif headed:
            table.notes.append(tr("The sheet “{sheet}” has no header and is left out.").format(sheet=name))
        elif len(filled) == 1 and all(sum(map(bool, cells)) < 2 for cells in grid):
            for number, cells in enumerate(grid, 1):
                _add_line(table, _place("", number), "".join(cells), "")
        else:
            raise NoHeader(grid)
    return table


def _read_grid(table: Table, sheet: str, grid: Grid) -> None:
    table.headed, start = True, _header(grid)[0]
    header, columns = grid[start], [_column(cell) for cell in grid[start]]
    for column in _HEADINGS:
        if len(same := [cell for cell in header if _column(cell) == column]) > 1:
            with at(_place(sheet, start + 1)):
                raise DeckError(tr("The columns “{0}” and “{1}” mean the same. Rename one of them.").format(*same))
    if above := [" ".join(filter(None, cells)) for cells in grid[:start] if any(cells)]:
        table.notes.append(tr("Left out, above the header: {text}").format(text=one_line(" / ".join(above))[:200]))
    unused: dict[str, bool] = {}
    for number, cells in enumerate(grid[start + 1 :], start + 2):
        if not any(cells) or (cells == header and sum(map(bool, columns)) > 1):
            continue
        place = _place(sheet, number)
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


def _add_line(table: Table, place: str, title: str, text: str) -> None:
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
