"""Makes a deck from whatever the player brought. The shelf is not touched until the result is kept."""

import hashlib
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from msgspec import structs

from tabletop.decks import photos
from tabletop.decks.custom_deck import LONGEST_NAME, CustomDeck, DeckError, at, check_count, merged, new_card, playable
from tabletop.decks.cut import Cut
from tabletop.decks.importers import file_tree
from tabletop.decks.importers.file_tree import Source
from tabletop.decks.importers.plan import Choices, Plan, Planned
from tabletop.decks.pictures import Pictures
from tabletop.protocol import limits
from tabletop.protocol.cards import Card
from tabletop.text import one_line
from tabletop.wording.language import tr


class Cancelled(Exception):
    pass


class Import:
    """Call `read` or `read_lines` on any thread, and again with other `choices`. `close` drops what was not kept."""

    def __init__(self, report: Callable[[int, int], None] | None = None, choices: Choices | None = None) -> None:
        """`report` hears how many pictures are done, and of how many."""
        self.choices = choices or Choices()
        self.plan = Plan(self.choices, ExitStack(), self._tick)
        self.deck = CustomDeck("")
        self.photos: list[str] = []  # the uncut pictures, if there was nothing else
        self._report = report or (lambda done, total: None)
        self._cancelled = threading.Event()
        self._busy = threading.Lock()
        self._scratch = tempfile.TemporaryDirectory(prefix="tabletop-import-", ignore_cleanup_errors=True)
        self.pictures = Pictures(Path(self._scratch.name))
        self._known: dict[bytes, str] = {}  # so that a changed choice decodes nothing again

    @property
    def notes(self) -> list[str]:
        return self.plan.notes

    def cancel(self) -> None:
        self._cancelled.set()

    def close(self) -> None:
        with self._busy:
            self._scratch.cleanup()

    def read(self, paths: Sequence[Path]) -> None:
        """Raises `DeckError` or `Cancelled`."""
        self._read(lambda plan: plan.add_paths(paths), f"{file_tree.shown(paths[0])}: " if len(paths) == 1 else "")

    def read_lines(self, text: str) -> None:
        self._read(lambda plan: plan.add_lines(text), "")

    def without_titles(self) -> CustomDeck:
        return structs.replace(self.deck, cards=tuple(structs.replace(card, words={}) for card in self.deck.cards))

    @contextmanager
    def keeping(self, pictures: Pictures) -> Iterator[None]:
        """Copy the pictures over for good, unless that or the saving of the deck in the `with` block fails."""
        added = []
        try:
            with self._busy, at(pictures.folder):
                self._tick()
                files = [
                    file for card in self.deck.cards if card.picture and (file := self.pictures.find(card.picture))
                ]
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

    def _read(self, fill: Callable[[Plan], None], within: str) -> None:
        with self._busy, ExitStack() as archives:
            self._tick()
            self.plan = plan = Plan(self.choices, archives, self._tick)
            self.deck = CustomDeck("")
            fill(plan)
            check_count(len(plan.cards))
            files = {one.picture for one in plan.cards if one.picture}
            file_tree.check_size(sum(file.size for file in files), limits.IMPORT_BYTES)
            only_photos = bool(plan.cards) and all(one.titled for one in plan.cards)
            if self.choices.cuts and not only_photos:
                raise DeckError(within + tr("Only pictures can be cut into cards."))
            cards = self._cut_up(self.choices.cuts) if self.choices.cuts else self._illustrated(len(files))
            if only_photos and not self.choices.cuts:
                self.photos = [card.picture for card in cards if card.picture]
            self._tick()
            self._report(len(files), len(files))
            found = playable(CustomDeck("", tuple(cards), tuple(plan.missions)))
            if not found.cards and not found.missions:
                causes = (note.removeprefix(within) for note in plan.notes[:3])
                raise DeckError(" ".join([within + tr("No cards were found."), *causes]))
            self.deck = merged(CustomDeck(one_line(file_tree.tidy(plan.name[:1000]))[:LONGEST_NAME]), found)

    def _illustrated(self, total: int) -> list[Card]:
        """A card whose picture is bad keeps its words. A photo's title alone is no card."""
        cards: list[Card] = []
        hashes: dict[Source | None, str | None] = {}
        for one in self.plan.cards:
            if one.picture is not None and one.picture not in hashes:
                self._tick()
                self._report(len(hashes), total)
                hashes[one.picture] = self._picture(one, one.picture)
            if hashes.get(one.picture) or not one.titled:
                cards.append(structs.replace(one.card, picture=hashes.get(one.picture)))
        return cards

    def _picture(self, one: Planned, file: Source) -> str | None:
        try:
            with at(one.place):
                data = self._load(one, file)
                if (key := hashlib.sha256(data).digest()) in self._known:
                    return self._known[key]
                data = data if one.ready_made and photos.is_ready(data) else photos.scaled_down(data)
        except DeckError as error:
            self.notes.append(str(error))
            return None
        self._known[key] = self._store(data)
        return self._known[key]

    def _cut_up(self, cuts: Sequence[Cut]) -> list[Card]:
        from tabletop.decks import cutting

        cards: list[Card] = []
        sheets = blank = 0
        for done, one in enumerate(self.plan.cards):
            self._tick()
            self._report(done, len(self.plan.cards))
            assert one.picture is not None
            try:
                with at(one.place):
                    data = self._load(one, one.picture)
                    pieces = list(cutting.pieces(data, cuts[min(sheets, len(cuts) - 1)]))
            except DeckError as error:
                self.notes.append(str(error))
                continue
            sheets, blank = sheets + 1, blank + pieces.count(None)
            cards += (new_card(picture=self._store(piece)) for piece in pieces if piece)
            check_count(len(cards))
        if blank:
            self.notes.append(tr("Blank cells left out: {count}").format(count=blank))
        return cards

    def _load(self, one: Planned, file: Source) -> bytes:
        from tabletop.decks import raster

        data = file.read(limits.PICTURE_BYTES)
        if raster.has_more_pages(data):
            self.notes.append(
                f"{one.place}: {tr('Only the first page is taken. Save each page as a file of its own.')}"
            )
        return data

    def _store(self, data: bytes) -> str:
        with at(self.pictures.folder):
            return self.pictures.add(data)
