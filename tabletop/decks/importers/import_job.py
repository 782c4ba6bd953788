"""Makes a deck from whatever the player brought. The shelf is not touched until the result is kept."""

import re
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from msgspec import structs

from tabletop.decks import deck_format, photos
from tabletop.decks.custom_deck import LONGEST_NAME, CustomDeck, DeckError, at, check_count, is_blank, merged, new_card
from tabletop.decks.importers import card_rows, deck_file, delimited, file_tree, lines, text_encoding, workbook
from tabletop.decks.importers.file_tree import Source
from tabletop.decks.importers.zip_archive import opened_archive
from tabletop.decks.pictures import Pictures
from tabletop.protocol import limits
from tabletop.protocol.cards import ANY_LANGUAGE, Card
from tabletop.text import one_line
from tabletop.wording.language import tr

_DELIMITED = (".csv", ".tsv", ".tab")
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_LINES = (".txt",)
_TABLES = (*_DELIMITED, *_WORKBOOKS, *_LINES)
SUFFIXES = (deck_format.SUFFIX, ".zip", *_TABLES, *photos.SUFFIXES)

_NUMBERED = re.compile(r"\d+(?:[ _.)-]+)(?=[^\W\d_])")


class Cancelled(Exception):
    pass


@dataclass(frozen=True)
class _Planned:
    card: Card
    picture: Source | None = None
    place: str = ""
    ready_made: bool = False  # from a deck file, so it keeps its bytes and its hash
    titled: bool = False  # after its file
    loose: bool = False  # from a table that was chosen by itself, not in a folder or an archive


class Import:
    """Call `read` or `read_lines` once, on any thread. `close` throws away whatever was not kept."""

    def __init__(self, report: Callable[[int, int], None] | None = None) -> None:
        """`report` hears how many pictures are done, and of how many."""
        self.deck = CustomDeck("")
        self.id = ""  # the one that a deck file asks for
        self.notes: list[str] = []  # what was left out
        self.titled_by_files = False
        self._report = report or (lambda done, total: None)
        self._cancelled = threading.Event()
        self._busy = threading.Lock()
        self._scratch = tempfile.TemporaryDirectory(prefix="tabletop-import-", ignore_cleanup_errors=True)
        self.pictures = Pictures(Path(self._scratch.name))
        self._planned: list[_Planned] = []
        self._missions: list[dict[str, str]] = []
        self._name = ""
        self._within = ""  # the archive or folder being read

    def cancel(self) -> None:
        self._cancelled.set()

    def close(self) -> None:
        with self._busy:
            self._scratch.cleanup()

    def read(self, paths: Sequence[Path]) -> None:
        """Raises `DeckError` or `Cancelled`."""
        paths = sorted((path.absolute() for path in paths), key=lambda path: file_tree.natural(file_tree.shown(path)))
        with self._busy, ExitStack() as archives:
            loose, folders = [], []
            for path in paths:
                with at(file_tree.shown(path)):
                    source = file_tree.on_disk(path)
                    if source.open is None:
                        folders.append((path, source))
                    elif source.suffix in photos.SUFFIXES:
                        loose.append(source)
                    else:
                        self._plan(path, source, archives)
            # Photos and folders that came along with a table are that table's pictures, not more cards.
            used = {plan.picture.path.parts[0] for plan in self._planned if plan.picture and plan.loose}
            for path, folder in folders:
                with at(file_tree.shown(path)):
                    if file_tree.shown(path).name not in used:
                        self._plan(path, folder, archives)
            self._plan_photos([source for source in loose if source.path.name not in used])
            named = paths[0] if len(paths) == 1 else paths[0].parent
            self._finish(self._name or (named.resolve().name if named.is_dir() else named.stem))

    def read_lines(self, text: str) -> None:
        file_tree.check_size(len(text), text_encoding.TEXT_BYTES)
        self._plan_table(lines.read(text), None, "")
        self._finish("")

    def without_titles(self) -> CustomDeck:
        return structs.replace(self.deck, cards=tuple(structs.replace(card, words={}) for card in self.deck.cards))

    @contextmanager
    def keeping(self, pictures: Pictures) -> Iterator[None]:
        """Copy the pictures over for good, unless that or the saving of the deck in the `with` block fails."""
        added = []
        try:
            with self._busy, at(pictures.folder):
                self._tick()
                files = list(self.pictures.folder.iterdir())
                for done, file in enumerate(files):
                    self._tick()
                    self._report(done, len(files))
                    if pictures.find(file.stem) is None:
                        pictures.add(file.read_bytes())
                        added.append(pictures.folder / file.name)
            self._report(len(files), len(files))
            yield
        except BaseException:
            for file in added:
                file.unlink(missing_ok=True)
            raise

    def _tick(self) -> None:
        if self._cancelled.is_set():
            raise Cancelled

    def _plan(self, path: Path, source: Source, archives: ExitStack) -> None:
        self._within = f"{file_tree.shown(path)}: "
        if source.open is None:
            self._plan_folder(source)
        elif source.suffix in _TABLES:
            self._plan_table(_table(source), file_tree.on_disk(path.parent), "")
        else:
            file = archives.enter_context(source.open())
            if file.read(2) != b"PK" and source.suffix not in (".zip", deck_format.SUFFIX):
                raise DeckError(tr("Import takes JPEG, PNG, WebP, ZIP, CSV, TSV, XLSX, ODS, TXT and deck files."))
            root = archives.enter_context(opened_archive(file))
            if any(child.path.name in ("[Content_Types].xml", "mimetype") for child in root.children()):
                raise DeckError(tr("This is an office document. Save the cards as XLSX, ODS, CSV or TXT."))
            self._plan_folder(root)

    def _plan_folder(self, root: Source) -> None:
        files = file_tree.walk(root, self._tick)
        pictures = [file for file, _ in files if file.suffix in photos.SUFFIXES]
        listings = [(file, folder) for file, folder in files if file.path.name == deck_format.INDEX] or [
            (file, folder) for file, folder in files if file.suffix in _TABLES and (not pictures or _lists_cards(file))
        ]
        if len(listings) > 1:
            names = ", ".join(str(file.path) for file, _ in listings[:5])
            sentence = tr("There are several lists of cards here: {names}. Import one of them.")
            raise DeckError(sentence.format(names=names))
        if not listings:
            self._plan_photos(pictures, self._within)
        for file, folder in listings:
            with at(file.path):
                if file.path.name == deck_format.INDEX:
                    self._plan_deck_file(file, folder)
                else:
                    self._plan_table(_table(file), folder, f"{file.path}: ")
        used = {plan.picture.path for plan in self._planned if plan.picture} | {file.path for file, _ in listings}
        if unused := [str(file.path) for file, _ in files if file.path not in used]:
            names = ", ".join(unused[:5]) + ("…" if len(unused) > 5 else "")
            self.notes.append(tr("Files left out ({count}): {names}").format(count=len(unused), names=names))

    def _plan_photos(self, files: list[Source], within: str = "") -> None:
        stems = [file.path.stem for file in files]
        # If every name is numbered, the numbers are there to keep the order.
        if len(stems) > 1 and all(map(_NUMBERED.match, stems)):
            stems = [_NUMBERED.sub("", stem, count=1) for stem in stems]
        for file, stem in zip(files, stems, strict=True):
            self._planned.append(_Planned(new_card(stem.replace("_", " ")), file, f"{within}{file.path}", titled=True))

    def _plan_table(self, table: card_rows.Table, folder: Source | None, within: str) -> None:
        check_count(len(table.rows))
        for row in table.rows:
            self._tick()
            picture, place = None, f"{row.place}: {one_line(row.picture)[:200]}"
            if row.picture:
                with at(place):
                    if folder is None:
                        raise DeckError(tr("Pasted lines cannot bring pictures. Import the table's file."))
                    picture = file_tree.find(folder, row.picture, photos.SUFFIXES)
            card = new_card(row.title, row.text)
            self._planned.append(_Planned(card, picture, self._within + within + place, loose=not within))
        self._missions += ({ANY_LANGUAGE: mission} for mission in table.missions)
        self.notes += table.notes

    def _plan_deck_file(self, file: Source, folder: Source) -> None:
        index = deck_file.read_index(file.read(deck_format.INDEX_BYTES))
        self._name, self.id = index.name, index.id
        self._missions += index.missions
        for number, filed in enumerate(index.cards, 1):
            card, place = Card(filed.id, filed.card_words()), tr("card {number}").format(number=number)
            with at(place):
                picture = file_tree.find(folder, filed.picture, ()) if filed.picture else None
                if picture is None and is_blank(card):
                    raise DeckError(tr("It has neither words nor a picture."))
            self._planned.append(_Planned(card, picture, self._within + place, ready_made=True))

    def _finish(self, name: str) -> None:
        if not self._planned and not self._missions:
            raise DeckError(" ".join([self._within + tr("No cards were found."), *self.notes]))
        check_count(len(self._planned))
        files = {plan.picture for plan in self._planned if plan.picture}
        file_tree.check_size(sum(file.size for file in files), limits.IMPORT_BYTES)
        hashes: dict[Source | None, str] = {}
        for plan in self._planned:
            if plan.picture is not None and plan.picture not in hashes:
                self._tick()
                self._report(len(hashes), len(files))
                with at(plan.place):
                    data = plan.picture.read(limits.PICTURE_BYTES)
                    keep = plan.ready_made and photos.is_ready(data)
                    hashes[plan.picture] = self.pictures.add(data if keep else photos.scaled_down(data))
        self._tick()
        self._report(len(files), len(files))
        self.titled_by_files = bool(self._planned) and all(plan.titled for plan in self._planned)
        cards = [structs.replace(plan.card, picture=hashes.get(plan.picture)) for plan in self._planned]
        empty = CustomDeck(one_line(file_tree.tidy(name))[:LONGEST_NAME])
        self.deck = merged(empty, CustomDeck("", tuple(cards), tuple(self._missions)))


def _table(file: Source) -> card_rows.Table:
    if file.suffix in _WORKBOOKS:
        return workbook.read(file.read(workbook.WORKBOOK_BYTES))
    text = text_encoding.decode(file.read(text_encoding.TEXT_BYTES))
    return lines.read(text) if file.suffix in _LINES else delimited.read(text)


def _lists_cards(file: Source) -> bool:
    """Among photos, a table without our header is somebody's shopping list. One with a mistake is still meant."""
    try:
        return _table(file).headed
    except card_rows.NoHeader:
        return False
    except (DeckError, OSError):
        return file.suffix not in _LINES
