"""The decks that come with the game: a folder with `missions.json`, and `NN-name.json` and `.svg` for each card."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec

from tabletop.protocol.cards import CASTLE_DECK, STANDARD_DECK, Card, CardWords, Deck
from tabletop.resources import resource

_FOLDERS = {STANDARD_DECK: "cards", CASTLE_DECK: "castle"}


@cache
def drawings(deck: str) -> dict[str, Path]:
    """By card id. These are the only pictures ever drawn as SVG."""
    files = sorted(resource(_FOLDERS[deck]).glob("[0-9]*.json"))
    return {f"{deck}/{file.stem.partition('-')[2]}": file.with_suffix(".svg") for file in files}


def drawing_of(card: Card) -> Path | None:
    deck = card.id.partition("/")[0]
    return drawings(deck).get(card.id) if deck in _FOLDERS else None


def for_download(picture: Path) -> Path:
    """A guest whose game lacks a drawing takes no SVG, so all but the standard deck's have a WebP beside them."""
    copy = picture.with_suffix(".webp")
    return copy if copy.is_file() else picture


@cache
def built_in_missions(deck: str) -> tuple[dict[str, str], ...]:
    return msgspec.json.decode(resource(_FOLDERS[deck], "missions.json").read_bytes(), type=tuple[dict[str, str], ...])


@cache
def built_in_deck(deck: str) -> Deck:
    decoder = msgspec.json.Decoder(dict[str, CardWords])

    def card(id: str, drawing: Path) -> Card:
        words = decoder.decode(drawing.with_suffix(".json").read_bytes())
        return Card(id, words, hashlib.sha256(for_download(drawing).read_bytes()).hexdigest())

    return Deck(tuple(card(id, drawing) for id, drawing in drawings(deck).items()), built_in_missions(deck))
