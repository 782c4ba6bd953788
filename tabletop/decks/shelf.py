"""All the decks on this computer. Each own deck is one JSON file; its pictures are in `Pictures`."""

import itertools
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from tabletop.decks.built_in import built_in_deck, drawings
from tabletop.decks.custom_deck import CustomDeck, DeckError, at, check_count, playable
from tabletop.decks.pictures import Pictures
from tabletop.decks.standard import standard_missions
from tabletop.files import write_whole
from tabletop.protocol.cards import BUILT_IN_DECKS, Deck
from tabletop.wording.decks import built_in_names
from tabletop.wording.language import tr

LONGEST_ID = 40
_ID = re.compile(rf"\w[\w-]{{0,{LONGEST_ID - 1}}}")  # it is part of a file's name
_PREFIX = "deck-"  # Windows has no file called con.json


@dataclass(frozen=True)
class DeckLabel:
    id: str
    name: str
    cards: int


class _Saved(msgspec.Struct):
    version: Literal[1]
    deck: CustomDeck


class Shelf:
    def __init__(self, data_folder: Path) -> None:
        self.pictures = Pictures(data_folder / "pictures")
        self._folder = data_folder / "decks"

    def labels(self) -> list[DeckLabel]:
        own = [DeckLabel(id, deck.name or id, len(deck.cards)) for id, deck in self.own_decks().items()]
        return [DeckLabel(id, name, len(drawings(id))) for id, name in built_in_names().items()] + own

    def deck(self, id: str) -> Deck | None:
        if id in BUILT_IN_DECKS:
            return built_in_deck(id)
        own = self.own(id)
        return Deck(own.cards, own.missions) if own else None

    def mix(self, ids: Sequence[str]) -> Deck | None:
        """One deck of them all. If none brings missions, the standard ones serve."""
        ids = list(dict.fromkeys(ids))
        decks = [deck for id in ids if (deck := self.deck(id))]
        if len(decks) < len(ids):
            return None
        missions = tuple(mission for deck in decks for mission in deck.missions)
        return Deck(tuple(card for deck in decks for card in deck.cards), missions or standard_missions())

    def own(self, id: str) -> CustomDeck | None:
        try:
            return msgspec.json.decode(self._file(id).read_bytes(), type=_Saved).deck
        except (DeckError, OSError, ValueError, RecursionError):
            return None

    def own_decks(self) -> dict[str, CustomDeck]:
        """By id, in the order of their names."""
        decks = [(id, deck) for id in self._ids() if (deck := self.own(id))]
        return dict(sorted(decks, key=lambda pair: (pair[1].name.casefold(), pair[0])))

    def unreadable(self) -> list[str]:
        """A sentence about each file that is damaged or comes from a later version. They are left as they are."""
        sentence = tr("The deck in {file} is damaged or needs a newer version of the game.")
        return [sentence.format(file=self._folder / f"{_PREFIX}{id}.json") for id in self._ids() if not self.own(id)]

    def free_id(self, name: str) -> str:
        stem = "-".join(re.findall(r"\w+", unicodedata.normalize("NFC", name.lower())))[: LONGEST_ID - 6] or "deck"
        taken = self._taken()
        candidates = itertools.chain([stem], (f"{stem}-{n}" for n in itertools.count(2)))
        return next(id for id in candidates if id.casefold() not in taken)

    def is_free(self, id: str) -> bool:
        return bool(_ID.fullmatch(id)) and id.casefold() not in self._taken()

    def check_free(self, id: str) -> None:
        self._file(id)
        if not self.is_free(id):
            raise DeckError(tr("There is already a deck with the id “{id}”. Choose another.").format(id=id))

    def add(self, deck: CustomDeck, id: str = "") -> str:
        """Put a new deck on the shelf, never over another, and return its id."""
        id = id or self.free_id(deck.name)
        self.check_free(id)
        self.save(id, deck)
        return id

    def save(self, id: str, deck: CustomDeck) -> None:
        deck = playable(deck)
        check_count(len(deck.cards))
        file = self._file(id)
        with at(file):
            write_whole(file, msgspec.json.encode(_Saved(1, deck)))

    def delete(self, id: str) -> None:
        """Its pictures stay, because old rounds name them."""
        file = self._file(id)
        with at(file):
            file.unlink(missing_ok=True)

    def _file(self, id: str) -> Path:
        if not _ID.fullmatch(id):
            raise DeckError(tr("A deck's id is up to {most} letters, digits and hyphens.").format(most=LONGEST_ID))
        return self._folder / f"{_PREFIX}{id}.json"

    def _ids(self) -> list[str]:
        names = (unicodedata.normalize("NFC", file.stem) for file in self._folder.glob(f"{_PREFIX}*.json"))
        return sorted({name.removeprefix(_PREFIX) for name in names} - set(BUILT_IN_DECKS))

    def _taken(self) -> set[str]:
        # Windows and macOS do not tell capitals from small letters in a file's name.
        return {id.casefold() for id in (*BUILT_IN_DECKS, *self._ids())}
