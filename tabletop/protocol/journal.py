"""A table's journal: numbered entries, each holding the events of one move or one change of company."""

from typing import Annotated

from msgspec import Meta, Struct

from tabletop.protocol import limits
from tabletop.protocol.reasons import Failure, Reason
from tabletop.rules.moves import ROLL, Do
from tabletop.text import Text, clipped, one_line, sanitize

Count = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Seconds = Annotated[float, Meta(ge=0, le=2**35)]
Id = Annotated[str, Meta(max_length=64)]
Numbers = Annotated[tuple[Count, ...], Meta(max_length=64)]
Mission = dict[str, str]  # by language

# Kinds of event, beside the rules' own: each move's name, `roll` and `circle_complete`.
OPENED = "opened"
REOPENED = "reopened"
CLOSED = "closed"
JOINED = "joined"
RENAMED = "renamed"
LEFT = "left"
RETURNED = "returned"
KICKED = "kicked"
LOCKED = "locked"
UNLOCKED = "unlocked"
NEW_CODE = "new_code"
SEAT_GIVEN = "seat_given"
STAND_IN = "stand_in"
CROWNED = "crowned"
LORD_REPLACED = "lord_replaced"
ROUND = "round"
SAY = "say"
APPLAUSE = "applause"

_MOVES = frozenset(do.value for do in Do)


def tidy_mission(mission: Mission) -> Mission:
    return {language: sanitize(text)[: limits.MISSION] for language, text in mission.items()}


class Player(Struct, omit_defaults=True):
    id: Id
    name: str
    portrait: Count = 0
    bot: bool = False
    phone: bool = False
    watching: bool = False  # came only to watch

    def __post_init__(self) -> None:
        self.name = one_line(self.name)[: limits.NAME]
        self.portrait %= limits.PORTRAITS


class Setup(Struct):
    """How a round began."""

    lord: Id
    goblins: tuple[Id, ...]
    mode: str
    mission: Mission
    deck: Id  # the hash of its frozen list of cards
    deck_size: Count

    def __post_init__(self) -> None:
        self.mission = tidy_mission(self.mission)


class Event(Struct, omit_defaults=True):
    """Who did what to whom, with which cards. A reader words it in their own language."""

    kind: str
    by: Id = ""
    goblin: Id = ""
    cards: Numbers = ()
    count: Count = 0  # of hints rolled
    text: Text = ()
    level: Count = 0
    automatic: bool = False
    free: bool = False
    retold: Numbers = ()
    undone: str = ""
    post: Count = 0  # the entry applauded
    player: Player | None = None
    setup: Setup | None = None

    def __post_init__(self) -> None:
        if self.text:
            self.text = clipped(self.text, limits.POST)


class Entry(Struct):
    n: Count
    at: Seconds  # since 1970, by the host's clock
    round: Count
    events: Annotated[tuple[Event, ...], Meta(min_length=1, max_length=64)]

    @property
    def is_move(self) -> bool:
        return self.events[0].kind in _MOVES

    @property
    def rolls(self) -> list[int]:
        return [card for event in self.events if event.kind == ROLL for card in event.cards]

    def seen_by(self, player: str) -> "Entry":
        """Rolls are the only events with a secret: the owner hears which hints, the others how many."""
        if all(event.kind != ROLL or event.goblin == player for event in self.events):
            return self
        events = tuple(
            event
            if event.kind != ROLL or event.goblin == player
            else Event(ROLL, goblin=event.goblin, count=event.count)
            for event in self.events
        )
        return Entry(self.n, self.at, self.round, events)


class Private(Struct, omit_defaults=True):
    """What the host saves beside an entry and never sends."""

    sender: str = ""
    request: str = ""
    secret: str = ""  # SHA-256 of a seat's secret
    code: str = ""
    decks: tuple[str, ...] = ()


class NotSaved(Failure):
    """The journal could not be written. Nothing of the attempt was kept."""

    def __init__(self, detail: str, why: str = Reason.NOT_SAVED) -> None:
        super().__init__(why, detail)


class Record(Struct):
    entry: Entry
    private: Private
