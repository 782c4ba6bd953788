"""A deck in one file: a ZIP of `deck.json` and `pictures/`. docs/decks.md describes it."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tabletop.protocol import limits
from tabletop.protocol.cards import CardWords

SUFFIX = ".deck"
INDEX = "deck.json"
INDEX_BYTES = 20 * 1000 * 1000
FORMAT = "yes-dark-lord-deck"
VERSION = 1

_Language = Annotated[str, Meta(max_length=16)]
_Text = Annotated[str, Meta(max_length=limits.CARD_TEXT)]
_Extras = Annotated[tuple[_Text, ...], Meta(max_length=limits.CARD_EXTRAS)]
_Mission = Annotated[dict[_Language, str], Meta(min_length=1, max_length=limits.CARD_LANGUAGES)]


class FiledWords(Struct, omit_defaults=True):
    """`CardWords` cuts what is too long. In a file that is an error to report."""

    title: Annotated[str, Meta(max_length=limits.CARD_TITLE)] = ""
    text: _Text = ""
    details: _Extras = ()
    excuses: _Extras = ()


class FiledCard(Struct, omit_defaults=True):
    id: Annotated[str, Meta(min_length=1, max_length=64)]
    words: Annotated[dict[_Language, FiledWords], Meta(max_length=limits.CARD_LANGUAGES)] = {}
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
