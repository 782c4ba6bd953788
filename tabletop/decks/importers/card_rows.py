"""A sheet's rows as cards and missions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tabletop.decks.importers import columns
from tabletop.decks.importers.columns import Layout, Role
from tabletop.decks.importers.file_tree import Source
from tabletop.decks.importers.sheet import Sheet, letters
from tabletop.protocol import limits
from tabletop.text import one_line
from tabletop.wording.language import tr

_NUMBERED = re.compile(r"(\d{1,6})([ _.)-]+)(?=[^\d\s_.)-])")
_BULLET = re.compile(r"[-*•–—]\s+")


@dataclass(frozen=True)
class CardRow:
    place: str
    title: str = ""
    text: str = ""
    picture: Source | str = ""  # the one in the sheet, or a file's name as it was typed


@dataclass
class Table:
    rows: list[CardRow] = field(default_factory=list)
    missions: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what was guessed, changed or left out


def role_name(role: Role) -> str:
    names = {Role.TITLE: tr("Title"), Role.TEXT: tr("Text"), Role.PICTURE: tr("Picture"), Role.MISSION: tr("Mission")}
    return names[role]


def column_name(sheet: Sheet, layout: Layout, column: int) -> str:
    heading = "" if layout.header is None else sheet.rows.get(layout.header, {}).get(column, "")
    return one_line(heading)[:40] or tr("column {letter}").format(letter=letters(column))


def layouts(sheets: Sequence[Sheet]) -> list[Layout]:
    """Of a workbook, the sheets with headings that we know are read. If there are none, the longest is."""
    wanted = [sheet for sheet in sheets if has_headings(sheet)]
    wanted = wanted or sorted(sheets, key=lambda sheet: -len(sheet.rows))[:1]
    return [columns.guess(sheet) if sheet in wanted else Layout(None, {}) for sheet in sheets]


def has_headings(sheet: Sheet) -> bool:
    header = columns.named_header(sheet)[0]
    return header is not None and any(map(columns.named_role, sheet.rows[header].values()))


def read(sheet: Sheet, layout: Layout) -> Table:
    if not layout.roles:
        return Table(notes=[tr("The sheet “{sheet}” is left out.").format(sheet=sheet.name)] if sheet.name else [])
    table = Table(notes=_about(sheet, layout) + sheet.notes)
    start = -1 if layout.header is None else layout.header
    head = sheet.rows.get(start, {})
    placed: dict[int, Source] = {}
    for (row, column), picture in sorted(sheet.pictures.items(), key=lambda pair: pair[0]):
        # A picture that lies over the words is its row's too.
        if row > start and column in layout.roles and placed.setdefault(row, picture) is not picture:
            table.notes.append(
                f"{sheet.row_name(row)}: {tr('There are several pictures here, and the first is taken.')}"
            )
    for row, cells in sorted(sheet.rows.items()):
        if row <= start or (cells == head and len(head) > 1):
            continue
        values: dict[Role, list[str]] = {role: [] for role in Role}
        for column, role in sorted(layout.roles.items()):
            values[role] += [cells[column]] if column in cells else []
            if remark := sheet.remarks.get((row, column)):
                table.notes.append(f"{sheet.cell_name(row, column)}: {remark}")
        place = sheet.row_name(row)
        title, text = one_line(" ".join(values[Role.TITLE])), "\n".join(values[Role.TEXT])
        if len(title) > limits.CARD_TITLE:
            title, text = "", f"{title}\n{text}".strip()
        table.missions += (fitted(one_line(one), limits.MISSION, place, table.notes) for one in values[Role.MISSION])
        named = placed.get(row) or next(iter(values[Role.PICTURE]), "")
        if title or text or named:
            table.rows.append(CardRow(place, title, fitted(text, limits.CARD_TEXT, place, table.notes), named))
    if layout.header is None:
        titles = without_numbering([one.title for one in table.rows])
        table.rows = [replace(one, title=title) for one, title in zip(table.rows, titles, strict=True)]
    return table


def _about(sheet: Sheet, layout: Layout) -> list[str]:
    notes, contents = [], columns.contents(sheet, layout.header)
    if layout.guessed and len(contents) > 1:
        roles = (f"{column_name(sheet, layout, at)} → {role_name(role)}" for at, role in sorted(layout.roles.items()))
        notes.append(tr("The columns were guessed: {columns}.").format(columns=", ".join(roles)))
    if layout.header is not None:
        if layout.guessed and (len(contents) == 1 or columns.named_header(sheet)[0] is None):
            notes.append(tr("Row {number} was taken for headings.").format(number=layout.header + 1))
        if above := [" ".join(cells.values()) for row, cells in sorted(sheet.rows.items()) if row < layout.header]:
            notes.append(tr("Left out, above the header: {text}").format(text=one_line(" / ".join(above))[:200]))
    pictured = {column for row, column in sheet.pictures if layout.header is None or row > layout.header}
    unused = [at for at, cells in contents.items() if (cells or at in pictured) and at not in layout.roles]
    if names := ", ".join(column_name(sheet, layout, column) for column in unused):
        notes.append(tr("Columns left out: {names}").format(names=names[:200]))
    return [f"{sheet.name}: {note}" for note in notes] if sheet.name else notes


def fitted(text: str, most: int, place: str, notes: list[str]) -> str:
    if len(text) <= most:
        return text
    sentence = tr("There are {count} characters, and only the first {most} fit.")
    notes.append(f"{place}: {sentence.format(count=len(text), most=most)}")
    return text[: most - 1] + "…"


def without_numbering(titles: list[str]) -> list[str]:
    """`01 Goose` and `2. Cat` are numbered to keep their order. `3 pigs` and `40 thieves` are not."""
    written = [title for title in titles if title]
    if len(written) > 1 and all(map(_BULLET.match, written)):
        return [_BULLET.sub("", title, count=1) for title in titles]
    found = [match for title in written if (match := _NUMBERED.match(title))]
    if len(found) < max(2, len(written)):
        return titles
    numbers = {int(match[1]) for match in found}
    counted = min(numbers) <= 1 < max(numbers) <= 1.25 * len(numbers)
    marked = any(match[1].startswith("0") for match in found) or all(re.search(r"[.)]| -", m[2]) for m in found)
    return [_NUMBERED.sub("", title, count=1) for title in titles] if counted or marked else titles
