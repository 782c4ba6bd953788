"""What the host needs from the world outside."""

from collections.abc import Callable, Sequence
from typing import Protocol

from tabletop.protocol.cards import Card, Deck
from tabletop.protocol.journal import Entry, Record


class Journal(Protocol):
    def append(self, records: Sequence[Record]) -> None:
        """Commit all or none. Raises `NotSaved`."""

    def records(self, after: int = 0) -> Sequence[Record]: ...

    def checkpoint(self) -> bytes:
        """The latest that was kept, or nothing."""

    def keep_checkpoint(self, checkpoint: bytes) -> None:
        """If it can."""

    def entries(self, after: int, most: int) -> Sequence[Entry]: ...

    def freeze(self, deck: str, cards: Sequence[Card]) -> None:
        """Keep a round's cards under their hash. Raises `NotSaved`."""

    def cards(self, deck: str) -> Sequence[Card]:
        """None, if they are lost."""


Shelf = Callable[[Sequence[str]], Deck | None]
"""Mixes the decks with these ids. None if one of them is missing."""


class BotPool(Protocol):
    def names(self) -> Sequence[str]: ...

    def summon(self, player: str) -> None:
        """Have a bot connect to the host and play this seat."""


class Refusal(Exception):
    """A request or a guest is turned down. `why` is a code from `Why` or `Reason`."""

    def __init__(self, why: str) -> None:
        super().__init__(why)
        self.why = why


Darkroom = Callable[[bytes, Callable[[str | Refusal], None]], None]
"""Decodes a guest's picture, keeps its pixels, and later tells the second argument their hash, on the same thread."""


def require(condition: object, why: str) -> None:
    if not condition:
        raise Refusal(why)
