"""Cards and missions as they are saved and sent."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")

# The key for words that someone typed, whose language nobody knows.
ANY_LANGUAGE = "*"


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


class Card(Struct, frozen=True, omit_defaults=True):
    """A hint. `id` is permanent; its number is its place in a round's deck, from 1."""

    id: str
    words: dict[str, CardWords]
    picture: str | None = None  # SHA-256 of the picture's file

    def read(self, language: str) -> CardWords:
        return in_language(self.words, language) or CardWords()
