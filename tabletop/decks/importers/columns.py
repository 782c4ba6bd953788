"""Which row of a sheet has the headings, and which column is what."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean

from tabletop.decks import photos
from tabletop.decks.importers.sheet import Row, Sheet


class Role(StrEnum):
    TITLE = "title"
    TEXT = "text"
    PICTURE = "picture"
    MISSION = "mission"


@dataclass(frozen=True)
class Layout:
    header: int | None
    roles: dict[int, Role]  # by column; the others are left out
    guessed: bool = False  # wholly or in part, rather than read from the manual's headings or chosen


def _by_heading(lists: dict[Role, str]) -> dict[str, Role]:
    return {heading.strip(): role for role, headings in lists.items() for heading in headings.split(",")}


_CERTAIN = _by_heading(
    {
        Role.TITLE: "title, name, card title, card name, название, имя, заголовок, название карты",
        Role.TEXT: "text, description, card text, текст, описание, текст карты",
        Role.PICTURE: "picture, image, photo, картинка, изображение, фото, рисунок",
        Role.MISSION: "mission, missions, задание, задания, миссия, миссии",
    }
)
_LIKELY = _by_heading(
    {
        Role.TITLE: "card, cards, front, word, words, term, item, hint, hints, label, titles, names, question, prompt, "
        "карта, карты, карточка, карточки, слово, слова, намёк, намек, намёки, намеки, наименование, вопрос, "
        "titel, titre, nom, nombre, título, titulo, nome, nazwa, назва",
        Role.TEXT: "back, effect, flavor, flavour, desc, rules, ability, body, caption, definition, meaning, answer, "
        "quote, content, details, эффект, подпись, значение, ответ, свойство, "
        "beschreibung, texte, texto, descripción, opis, опис",
        Role.PICTURE: "art, artwork, img, pic, icon, illustration, file, filename, path, url, images, pictures, face, "
        "арт, иллюстрация, файл, фотография, bild, imagen",
    }
)
_BESIDE_THE_POINT = re.compile(
    "id|no|nr|n|num|number|index|count|qty|quantity|copies|amount|type|kind|category|set|deck|suit|rarity|cost|price|"
    "colou?r|author|artist|tags?|notes?|comments?|date|status|"
    "номер|п п|тип|вид|категория|количество|кол во|цена|автор|художник|заметки|примечание|комментарий|дата"
)
_NUMBER = re.compile(r"[\W\d_]+")  # with no letter in it
_TOP_ROWS = 20


def _words(cell: str) -> list[str]:
    """Of what may be a heading: `CardTitle`, `card_title:` and `@Card title 2` are all the same."""
    if len(cell) > 40 or re.search(r"[,;|\t!?]", cell) or _is_a_file(cell):
        return []
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-zа-я])(?=[A-ZА-Я])", " ", cell).casefold())
    return words if len(words) <= 4 else []


def _certain(cell: str) -> Role | None:
    return None if re.search(r"\d", cell) else _CERTAIN.get(" ".join(_words(cell)))


def named_role(cell: str) -> Role | None:
    """`Image name` is a picture, `Card description` a text, and `Artist name` nothing."""
    found = {_CERTAIN.get(word) or _LIKELY.get(word) for word in _words(cell)}
    order = (Role.MISSION, Role.PICTURE, Role.TEXT, Role.TITLE)
    return None if _is_beside_the_point(cell) else next((role for role in order if role in found), None)


def _is_beside_the_point(cell: str) -> bool:
    words = _words(cell)
    return cell in ("#", "№") or any(map(_BESIDE_THE_POINT.fullmatch, [*words, " ".join(words)]))


def _is_a_heading(cell: str) -> bool:
    whole = " ".join(_words(cell))
    known = whole in _CERTAIN or whole in _LIKELY or _BESIDE_THE_POINT.fullmatch(whole)
    return cell in ("#", "№") or (bool(known) and not re.search(r"\d", cell))


def _is_a_file(cell: str) -> bool:
    return cell.casefold().partition("?")[0].endswith(photos.SUFFIXES) or cell.startswith(("http://", "https://"))


def _is_a_number(cell: str) -> bool:
    return cell.isascii() and bool(_NUMBER.fullmatch(cell))


def _mostly(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def named_header(sheet: Sheet) -> tuple[int | None, int]:
    """The row with the most headings that we know, and how many. A title may stand above it, and cards may not."""
    top = sorted(sheet.rows.items())[:_TOP_ROWS]
    best: tuple[int | None, int] = (None, 0)
    for place, (row, cells) in enumerate(top):
        known = sum(map(_is_a_heading, cells.values()))
        if len(cells) > 1 and not known and all(map(_words, cells.values())):
            known = int(sum(bool(named_role(cell)) for cell in cells.values()) > 1)
        set_apart = place == 1 and row > top[0][0] + 1 and any(map(_certain, cells.values()))
        first_of_its_width = all(len(above) < len(cells) for _, above in top[:place])
        heads_a_table = known > 1 or all(_words(cell) or len(cell) < 3 for cell in cells.values())
        certain = len({_certain(cell) for cell in cells.values()} - {None})
        if known > best[1] and (certain > 1 or (heads_a_table and (first_of_its_width or set_apart))):
            best = (row, known)
    return best


def first_full_row(sheet: Sheet) -> int:
    top = sorted(sheet.rows.items())[:_TOP_ROWS]
    widest = max(len(cells) for _, cells in top)
    return next(row for row, cells in top if len(cells) >= min(2, widest))


def _unnamed_header(sheet: Sheet) -> int | None:
    """In any language, a heading is a short word that stands over numbers, files or long sentences."""
    row = first_full_row(sheet)
    head = sheet.rows[row]
    if len(head) < 2 or not all(_words(cell) or cell in ("#", "№") for cell in head.values()):
        return None
    for column, cells in contents(sheet, row).items():
        if column in head and cells and (_mostly(cells, _is_a_file) or all(map(_is_a_number, cells))):
            return row
        if column in head and len(cells) > 2 and " " not in head[column] and all(c.count(" ") > 2 for c in cells):
            return row
    pictured = [below for below, column in sheet.pictures if column in head and not sheet.rows[below].get(column)]
    return row if pictured and min(pictured) > row else None


def contents(sheet: Sheet, header: int | None) -> dict[int, list[str]]:
    """Each column's cells under the header, from left to right."""
    columns: dict[int, list[str]] = {column: [] for _, column in (*sheet.pictures, *sheet.remarks)}
    for row, cells in sorted(sheet.rows.items()):
        for column, cell in cells.items() if header is None or row >= header else ():
            columns.setdefault(column, []).extend([cell] if row != header else [])
    return dict(sorted(columns.items()))


def guess(sheet: Sheet) -> Layout:
    header = named_header(sheet)[0]
    return under(sheet, _unnamed_header(sheet) if header is None else header)


def under(sheet: Sheet, header: int | None) -> Layout:
    """Headings that are certain come first, then pictures, then likely headings, and then the look of the words."""
    head: Row = {} if header is None else sheet.rows.get(header, {})
    columns = contents(sheet, header)
    taken: dict[Role, int] = {}

    def take(role: Role, candidates: Sequence[int]) -> None:
        if role not in taken and (free := [column for column in candidates if column not in taken.values()]):
            taken[role] = free[0]

    placed = sorted({column for row, column in sheet.pictures if header is None or row > header})
    for role in Role:
        named = [column for column in columns if _certain(head.get(column, "")) is role]
        take(role, sorted(named, key=lambda column: not columns[column] and column not in placed))
    certain = len(taken)
    files = [column for column, cells in columns.items() if _mostly(cells, _is_a_file)]
    files.sort(key=lambda column: (named_role(head.get(column, "")) is not Role.PICTURE, -len(set(columns[column]))))
    take(Role.PICTURE, [column for column in placed if not columns[column]] + files)
    worded = [c for c, cells in columns.items() if cells and c not in files and not _mostly(cells, _is_a_number)]
    for role in (Role.TITLE, Role.TEXT, Role.MISSION):
        take(role, [column for column in worded if named_role(head.get(column, "")) is role])
    unknown = [c for c in worded if not named_role(head.get(c, "")) and not _is_beside_the_point(head.get(c, ""))]
    if Role.MISSION not in taken:
        sure_of_title = Role.TITLE in taken
        varied = [column for column in unknown if 2 * len(set(columns[column])) > len(columns[column])]
        take(Role.TITLE, varied if Role.TEXT in taken else varied + unknown)
        if sure_of_title:
            unknown = [c for c in unknown if c in head and _mostly(columns[c], lambda cell: " " in cell)]
        take(Role.TEXT, sorted(unknown, key=lambda column: -fmean(map(len, columns[column]))))
    if not taken:
        take(Role.TITLE, worded + list(columns))
    return Layout(header, {column: role for role, column in taken.items()}, len(taken) > certain)
