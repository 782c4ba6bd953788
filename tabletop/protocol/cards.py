"""Cards and missions as they are saved and sent."""

import os
from collections.abc import Mapping
from typing import Annotated, TypeVar

from msgspec import Meta, Struct, structs

from tabletop.protocol import limits
from tabletop.text import one_line, sanitize

T = TypeVar("T")

STANDARD_DECK = "standard"
CASTLE_DECK = "dark.castle"  # no own deck's id has a dot, and somebody's may already be "castle"
BUILT_IN_DECKS = (STANDARD_DECK, CASTLE_DECK)

# The key for words that someone typed, whose language nobody knows.
ANY_LANGUAGE = "*"

SIGNED = "— "  # before its maker's name, which is all the text of a guest's card

# SHA-256 of a picture's file. It also names that file, so nothing else may pass for one.
PictureHash = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]


def new_card_id() -> str:
    return f"own/{os.urandom(8).hex()}"


def in_language(versions: Mapping[str, T], language: str) -> T | None:
    """The reader's version, else the English one, else whichever there is."""
    for key in (language, "en", *versions):
        if key in versions:
            return versions[key]
    return None


class CardWords(Struct, frozen=True, omit_defaults=True):
    title: str = ""
    text: str = ""
    details: tuple[str, ...] = ()
    excuses: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        structs.force_setattr(self, "title", one_line(self.title)[: limits.CARD_TITLE])
        structs.force_setattr(self, "text", sanitize(self.text)[: limits.CARD_TEXT])
        for name in ("details", "excuses"):
            lines = getattr(self, name)[: limits.CARD_EXTRAS]
            structs.force_setattr(self, name, tuple(sanitize(line)[: limits.CARD_TEXT] for line in lines))

    @property
    def saying(self) -> str:
        """The text, unless it is only a signature."""
        return "" if self.text.startswith(SIGNED) and len(self.text) <= len(SIGNED) + limits.NAME else self.text


class Card(Struct, frozen=True, omit_defaults=True):
    """A hint. `id` is permanent; its number is its place in a round's deck, from 1."""

    id: str
    words: Annotated[dict[str, CardWords], Meta(max_length=limits.CARD_LANGUAGES)]
    picture: PictureHash | None = None

    def read(self, language: str) -> CardWords:
        return in_language(self.words, language) or CardWords()


class Deck(Struct, frozen=True):
    """What a table plays with: one deck, or several mixed."""

    cards: tuple[Card, ...]
    missions: tuple[dict[str, str], ...] = ()
