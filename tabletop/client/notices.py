"""What a guest tells whoever plays its seat: a window or a bot."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec import Struct

from tabletop.protocol.cards import Card
from tabletop.protocol.journal import Entry
from tabletop.protocol.view import View, Writing
from tabletop.text import Text

Decks = Mapping[str, tuple[Card, ...]]


@dataclass(frozen=True)
class Admitted:
    you: str
    afresh: bool  # the story is about to be told from its start
    pass_: str = ""


@dataclass(frozen=True)
class News:
    entries: tuple[Entry, ...] = ()
    view: View | None = None
    decks: Decks = field(default_factory=dict)
    live: bool = False  # it is happening now, and is not history being caught up on
    amended: bool = False  # the view is the last one with an applause added, so its clock and drafts are old


@dataclass(frozen=True)
class Answer:
    id: str
    why: str | None = None


@dataclass(frozen=True)
class Parted:
    why: str
    for_good: bool
    detail: str = ""  # the system's own words, or a file's name
    again: bool = False  # a closed table was looked for, and is still not there


@dataclass(frozen=True)
class Trouble:
    """Something on this computer went wrong, and play goes on."""

    why: str
    detail: str = ""


class Unsent(Struct):
    """What was being written when this seat's window last closed."""

    cards: tuple[int, ...] = ()
    text: Text = ()
    topic: str = ""  # the move and the round that `text` is for
    aside: dict[str, Text] = {}  # by topic


@dataclass(frozen=True)
class Pictured:
    """A card's picture has arrived from the host."""

    picture: str


@dataclass(frozen=True)
class Placed:
    """Where this computer's chronicle keeps the table."""

    place: int


Notice = Admitted | News | Writing | Answer | Parted | Trouble | Unsent | Pictured | Placed
