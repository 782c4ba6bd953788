"""Which cards an import will make, and from which pictures. No picture is opened yet."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

from tabletop.decks import deck_format, photos
from tabletop.decks.custom_deck import DeckError, at, check_count, is_blank, new_card
from tabletop.decks.cut import Cut
from tabletop.decks.importers import card_rows, columns, deck_file, delimited, file_tree, lines, text_encoding, workbook
from tabletop.decks.importers.columns import Layout, Role
from tabletop.decks.importers.file_tree import Source
from tabletop.decks.importers.picture_finder import Outside, PictureFinder
from tabletop.decks.importers.sheet import Sheet
from tabletop.decks.importers.zip_archive import opened_archive
from tabletop.protocol.cards import ANY_LANGUAGE, Card
from tabletop.text import one_line
from tabletop.wording.language import tr

_TABLES = (".csv", ".tsv", ".tab", ".txt", *workbook.SUFFIXES)
SUFFIXES = (deck_format.SUFFIX, ".json", ".zip", *_TABLES, *photos.SUFFIXES)


@dataclass(frozen=True)
class Choices:
    """What a person has said, in place of a guess."""

    encoding: str = ""
    layouts: Mapping[int, Layout] = field(default_factory=dict)  # by a sheet's place in `Plan.sheets`
    roles: Sequence[Role | None] = ()  # of every other sheet's columns, from the left
    header: int | None = None  # of every other sheet, counted from 1; 0 for none
    outside_pictures: bool = False
    cuts: Sequence[Cut] = ()  # one for each picture; the last serves for the rest


@dataclass(frozen=True)
class Planned:
    card: Card
    picture: Source | None = None
    place: str = ""
    ready_made: bool = False  # from a deck file, so it keeps its bytes and its hash
    titled: bool = False  # after its file


class Plan:
    """What it has learnt stays when it fails, so that a person can choose otherwise."""

    def __init__(self, choices: Choices, archives: ExitStack, tick: Callable[[], None]) -> None:
        self.cards: list[Planned] = []
        self.missions: list[dict[str, str]] = []
        self.name = ""
        self.id = ""  # the one that a deck file asks for
        self.notes: list[str] = []  # what was guessed, changed or left out
        self.sheets: list[tuple[Sheet, Layout]] = []
        self.encoding = ""  # of the text files, and not Unicode if any one is not
        self.outside_pictures = 0  # that could be had
        self._choices, self._archives, self._tick = choices, archives, tick
        self._within = ""  # the file or folder being read

    def add_paths(self, paths: Sequence[Path]) -> None:
        paths = sorted((path.absolute() for path in paths), key=lambda path: file_tree.natural(file_tree.shown(path)))
        loose: list[Source] = []
        used: set[str] = set()
        # Photos and folders that came along with a table are that table's pictures, not more cards.
        for path in sorted(paths, key=lambda path: path.suffix.lower() not in (*_TABLES, ".json")):
            name, before = file_tree.shown(path), len(self.cards)
            self._within = f"{name}: "
            try:
                with at(name):
                    if name.name not in used:
                        loose += self._add_path(path)
            except DeckError as error:
                if len(paths) == 1:
                    raise
                del self.cards[before:]
                self.notes.append(str(error))
            if path.suffix.lower() in (*_TABLES, ".json"):
                used |= {plan.picture.path.parts[0] for plan in self.cards[before:] if plan.picture}
        self._add_photos(loose, "")
        named = paths[0] if len(paths) == 1 else paths[0].parent
        self.name = self.name or (named.resolve().name if named.is_dir() else named.stem)

    def add_lines(self, text: str) -> None:
        file_tree.check_size(len(text), text_encoding.TEXT_BYTES)
        self._add_sheets([lines.read(text)], None)

    def _add_path(self, path: Path) -> list[Source]:
        """A photo is handed back, to be titled along with the others."""
        source = file_tree.on_disk(path)
        if source.open is None:
            self._add_folder(source, path)
        elif source.suffix in photos.SUFFIXES:
            return [source]
        elif source.suffix in (*_TABLES, ".json"):
            self._add_listing(source, file_tree.on_disk(path.parent), path.parent)
        else:
            file = self._archives.enter_context(source.open())
            if file.read(2) != b"PK" and source.suffix not in (".zip", deck_format.SUFFIX):
                raise DeckError(tr("Import takes pictures, ZIP, CSV, TSV, XLSX, XLS, ODS, TXT and deck files."))
            root = self._archives.enter_context(opened_archive(file))
            if any(child.path.name in ("[Content_Types].xml", "mimetype") for child in root.children()):
                raise DeckError(tr("This is an office document. Save the cards as XLSX, ODS, CSV or TXT."))
            self._add_folder(root, None)
        return []

    def _add_folder(self, root: Source, on_disk: Path | None) -> None:
        files = file_tree.walk(root, self._tick, self.notes)
        pictures = [file for file, _ in files if file.suffix in photos.SUFFIXES]
        tables = [(file, folder) for file, folder in files if file.suffix in _TABLES]
        listings = [(file, folder) for file, folder in files if file.path.name == deck_format.INDEX]
        if not listings and (pictures or len(tables) > 1):
            listings = [(file, folder) for file, folder in tables if self._lists_cards(file)]
        if not listings and not pictures:
            listings = tables
        if len(listings) > 1:
            names = ", ".join(str(file.path) for file, _ in listings[:5])
            sentence = tr("There are several lists of cards here: {names}. Import one of them.")
            raise DeckError(sentence.format(names=names))
        if not listings:
            self._add_photos(pictures, self._within)
        for file, folder in listings:
            with at(file.path):
                self._add_listing(file, folder, on_disk and on_disk / folder.path)
        used = {plan.picture.path for plan in self.cards if plan.picture} | {file.path for file, _ in listings}
        if unused := [str(file.path) for file, _ in files if file.path not in used]:
            names = ", ".join(unused[:5]) + ("…" if len(unused) > 5 else "")
            self.notes.append(tr("Files left out ({count}): {names}").format(count=len(unused), names=names))

    def _lists_cards(self, file: Source) -> bool:
        """Among photos, a table with neither our headings nor pictures is somebody's shopping list."""
        try:
            sheets = Plan(self._choices, self._archives, self._tick)._read_sheets(file)
        except (DeckError, OSError):
            return False
        return any(
            card_rows.has_headings(sheet) or Role.PICTURE in columns.guess(sheet).roles.values() for sheet in sheets
        )

    def _add_photos(self, files: list[Source], within: str) -> None:
        titles = card_rows.without_numbering([file.path.stem for file in files])
        for file, title in zip(files, titles, strict=True):
            self.cards.append(Planned(new_card(title.replace("_", " ")), file, f"{within}{file.path}", titled=True))

    def _add_listing(self, file: Source, folder: Source, on_disk: Path | None) -> None:
        finder = PictureFinder(folder, on_disk, self._choices.outside_pictures)
        if file.suffix == ".json":
            self._add_deck_file(file, finder)
        else:
            self._add_sheets(self._read_sheets(file), finder)

    def _read_sheets(self, file: Source) -> list[Sheet]:
        if file.suffix in workbook.SUFFIXES:
            return workbook.read(file, self._archives, self._tick)
        data = file.read(text_encoding.TEXT_BYTES)
        encoding = self._choices.encoding or text_encoding.guess(data)
        self.encoding = encoding if not self.encoding or self.encoding.startswith("utf") else self.encoding
        text, names = text_encoding.decode(data, encoding), {"file": file.path, "name": text_encoding.label(encoding)}
        if not self._choices.encoding and not encoding.startswith("utf"):
            self.notes.append(tr("{file} is not in Unicode, and was read as {name}.").format(**names))
        if "\ufffd" in text:
            self.notes.append(tr("Some letters of {file} are not {name}, and show as “�”.").format(**names))
        sheet = lines.read(text) if file.suffix == ".txt" else delimited.read(text)
        return [sheet] if sheet.rows else []

    def _add_sheets(self, sheets: list[Sheet], finder: PictureFinder | None) -> None:
        sheets = [sheet for sheet in sheets if sheet.rows]
        for sheet, guessed in zip(sheets, card_rows.layouts(sheets), strict=True):
            layout = self._choices.layouts.get(len(self.sheets)) or self._as_told(sheet, guessed)
            self.sheets.append((sheet, layout))
            table = card_rows.read(sheet, layout)
            check_count(len(table.rows))
            self.notes += table.notes
            self.missions += ({ANY_LANGUAGE: mission} for mission in table.missions)
            for row in table.rows:
                self._tick()
                picture, place = row.picture, row.place
                if isinstance(picture, str):
                    place = f"{place}: {one_line(picture)[:200]}"
                    found = self._find(finder.find if finder else _nowhere, picture, place)
                else:
                    found = picture
                self.cards.append(Planned(new_card(row.title, row.text), found, place))

    def _as_told(self, sheet: Sheet, layout: Layout) -> Layout:
        header, roles = self._choices.header, self._choices.roles
        if layout.roles and header is not None:
            layout = columns.under(sheet, header - 1 if header else None)
        if layout.roles and roles:
            layout = replace(layout, roles={at: role for at, role in enumerate(roles) if role}, guessed=False)
        return layout

    def _find(self, find: Callable[[str], Source], written: str | None, place: str) -> Source | None:
        try:
            with at(place):
                return find(written) if written else None
        except DeckError as error:
            self.outside_pictures += isinstance(error.__cause__, Outside)
            self.notes.append(str(error))
            return None

    def _add_deck_file(self, file: Source, finder: PictureFinder) -> None:
        index = deck_file.read_index(file.read(deck_format.INDEX_BYTES))
        self.name, self.id = index.name, index.id
        self.missions += index.missions
        for number, filed in enumerate(index.cards, 1):
            place = tr("card {number}").format(number=number)
            if not filed.picture and is_blank(Card(filed.id, filed.card_words())):
                self.notes.append(f"{place}: {tr('It has neither words nor a picture.')}")
            picture = self._find(finder.exactly, filed.picture, place)
            self.cards.append(Planned(Card(filed.id, filed.card_words()), picture, place, ready_made=True))


def _nowhere(written: str) -> Source:
    raise DeckError(tr("Pasted lines cannot bring pictures. Import the table's file."))
