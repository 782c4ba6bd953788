"""A deck in one file: a ZIP of `deck.json` and `pictures/`. docs/decks.md describes it."""

import io
import zipfile
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tabletop.decks import photos
from tabletop.decks.custom_deck import CustomDeck, DeckError, at, check_count
from tabletop.decks.grids import decode
from tabletop.decks.shelf import Shelf
from tabletop.files import write_whole
from tabletop.protocol import limits
from tabletop.protocol.cards import STANDARD_DECK, CardWords
from tabletop.wording.language import language, tr

SUFFIX = ".deck"
INDEX = "deck.json"
INDEX_BYTES = 20 * 1000 * 1000
_FORMAT = "yes-dark-lord-deck"
_VERSION = 1

_Language = Annotated[str, Meta(max_length=16)]
_Text = Annotated[str, Meta(max_length=limits.CARD_TEXT)]
_Extras = Annotated[tuple[_Text, ...], Meta(max_length=limits.CARD_EXTRAS)]
_Mission = Annotated[dict[_Language, str], Meta(min_length=1, max_length=limits.CARD_LANGUAGES)]


class _Stamp(Struct):
    format: str = ""
    version: int = 0


class _Words(Struct, omit_defaults=True):
    """`CardWords` cuts what is too long. In a file that is an error to report."""

    title: Annotated[str, Meta(max_length=limits.CARD_TITLE)] = ""
    text: _Text = ""
    details: _Extras = ()
    excuses: _Extras = ()


class FiledCard(Struct, omit_defaults=True):
    id: Annotated[str, Meta(min_length=1, max_length=64)]
    words: Annotated[dict[_Language, _Words], Meta(max_length=limits.CARD_LANGUAGES)] = {}
    picture: str | None = None  # a path in the archive

    def card_words(self) -> dict[str, CardWords]:
        return msgspec.convert(self.words, dict[str, CardWords], from_attributes=True)


class Index(Struct):
    format: str
    version: int
    name: str
    cards: list[FiledCard]
    missions: tuple[_Mission, ...] = ()
    id: str = ""


def read_index(data: bytes) -> Index:
    text = decode(data)
    try:
        stamp = msgspec.json.decode(text, type=_Stamp)
        if stamp.format != _FORMAT or stamp.version < 1:
            raise DeckError(tr("This is not a deck of this game."))
        if stamp.version > _VERSION:
            raise DeckError(tr("This deck was saved by a newer version of the game. Update the game to open it."))
        index = msgspec.json.decode(text, type=Index)
    except (ValueError, RecursionError) as error:
        raise DeckError(tr("The deck file is damaged ({error}).").format(error=error)) from error
    check_count(len(index.cards))
    seen = set()
    for number, card in enumerate(index.cards, 1):
        if card.id in seen or card.id.startswith(f"{STANDARD_DECK}/"):
            raise DeckError(tr("Card {number} has an id that belongs to another card.").format(number=number))
        seen.add(card.id)
    return index


def export(shelf: Shelf, id: str, deck: CustomDeck, path: Path) -> None:
    """The same deck always gives the same bytes. Standard cards leave as copies, with raster pictures."""
    cards, pictures = [], {}
    for number, card in enumerate(deck.cards, 1):
        name, card_id, file = None, card.id, shelf.pictures.of(card)
        if card.id.startswith(f"{STANDARD_DECK}/") and file is not None:
            card_id, name = f"copy/{card.id.partition('/')[2]}", f"pictures/{card.picture}.jpg"
            with at(file):
                pictures[name] = photos.from_built_in_art(file.read_bytes())
        elif file is not None:
            name = f"pictures/{file.name}"
            with at(file):
                pictures[name] = file.read_bytes()
        elif card.picture:
            sentence = tr("The picture of card {number}, “{title}”, is gone from this computer. Give it another.")
            raise DeckError(sentence.format(number=number, title=card.read(language()).title))
        cards.append(FiledCard(card_id, msgspec.convert(card.words, dict[str, _Words], from_attributes=True), name))
    index = msgspec.json.format(msgspec.json.encode(Index(_FORMAT, _VERSION, deck.name, cards, deck.missions, id)))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(zipfile.ZipInfo(INDEX), index, zipfile.ZIP_DEFLATED)
        for name, data in pictures.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    with at(path):
        write_whole(path.absolute(), packed.getvalue())
