"""The messages as the first release reads them. Never change this file.

That release passes over unknown fields, messages and kinds of event. It drops the link when a known field is
missing, has another type or is past its limit.
"""

import json
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct, field

Do = Literal[
    "summon", "demand", "glare", "bench", "seat", "remark", "silence", "resume", "pardon", "execute", "adjourn",
    "take_back", "tell", "blame", "interrupt", "plead",
]  # fmt: skip
MOVES = frozenset(get_args(Do))
KINDS = MOVES | {
    "round", "roll", "circle_complete", "say", "applause", "opened", "reopened", "closed", "joined", "renamed", "left",
    "returned", "kicked", "stand_in", "locked", "unlocked", "new_code", "seat_given", "crowned", "lord_replaced",
    "erased",
}  # fmt: skip
BYTES_TO_HOST, BYTES_TO_GUEST = 64 * 1024, 1024 * 1024

Count = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Few = Annotated[int, Meta(ge=0, le=9)]
Seconds = Annotated[float, Meta(ge=0, le=2**35)]
Id = Annotated[str, Meta(max_length=64)]
Numbers = Annotated[tuple[Count, ...], Meta(max_length=64)]
Mission = dict[str, str]


class Part(Struct, omit_defaults=True):
    pass


class Run(Part):
    text: str
    bold: bool = False
    italic: bool = False
    strike: bool = False


Text = tuple[Run, ...]


class CardWords(Part):
    title: str = ""
    text: str = ""
    details: tuple[str, ...] = ()
    excuses: tuple[str, ...] = ()


class Card(Part):
    id: str
    words: Annotated[dict[str, CardWords], Meta(max_length=8)]
    picture: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")] | None = None


class Player(Part):
    id: Id
    name: str
    portrait: Count = 0
    bot: bool = False
    phone: bool = False
    watching: bool = False


class Setup(Part):
    lord: Id
    goblins: tuple[Id, ...]
    mode: str
    mission: Mission
    deck: Id
    deck_size: Count


class Event(Part):
    kind: str
    by: Id = ""
    goblin: Id = ""
    cards: Numbers = ()
    count: Count = 0
    text: Text = ()
    level: Count = 0
    automatic: bool = False
    free: bool = False
    retold: Numbers = ()
    undone: str = ""
    post: Count = 0
    player: Player | None = None
    setup: Setup | None = None


class Entry(Part):
    n: Count
    at: Seconds
    round: Count
    events: Annotated[tuple[Event, ...], Meta(min_length=1, max_length=64)]


class Seat(Part):
    player: Player
    role: str
    away: bool = False
    stand_in: bool = False
    claims: Id = ""
    hints: Few = 0
    token: bool = False
    glares: Few = 0
    pardons: Count = 0
    owes: str = ""
    has_told: bool = False


class Offer(Part):
    do: str
    goblin: Id = ""
    card: Count = 0
    why: str | None = None
    aim: Id = ""
    needs_words: bool = False
    free: bool = False
    glare_after: Count | None = None


class Writing(Part):
    player: Id
    cards: Numbers = ()
    count: Few = 0
    text: Text = ()
    hidden: bool = False


class View(Part):
    you: Id
    host: bool = False
    presides: bool = False
    name: str = ""
    code: Id = ""
    addresses: Annotated[tuple[Id, ...], Meta(max_length=16)] = ()
    locked: bool = False
    seats: Annotated[tuple[Seat, ...], Meta(max_length=256)] = ()
    lord: Id = ""
    round: Count = 0
    phase: str = "lobby"
    mode: str = "written"
    mission: Mission = {}
    decks: tuple[str, ...] = ()
    deck: Id = ""
    deck_size: Count = 0
    speaker: Id = ""
    turn: Count = 0
    clock: Seconds = 0.0
    clock_runs: bool = False
    first_circle: bool = False
    silence: bool = False
    teller: Id = ""
    story: Numbers = ()
    pleading: Id = ""
    executed: Id = ""
    waited_longest: Id = ""
    hand: Numbers = ()
    retold: Numbers = ()
    offers: Annotated[tuple[Offer, ...], Meta(max_length=2048)] = ()
    writing: Annotated[tuple[Writing, ...], Meta(max_length=64)] = ()


class Step(Part):
    do: Do
    goblin: Id = ""
    cards: Numbers = ()
    text: Text = ()
    aim: Id = ""


def _messages(**types):
    """From each `type` to its fields: a name and a type, and a default unless it is required."""
    return {
        tag: msgspec.defstruct(tag, fields, bases=(Part,), tag_field="type", tag=tag, kw_only=True)
        for tag, fields in types.items()
    }


_ID = ("id", Id, "")

TO_GUEST = _messages(
    greeting=[
        ("protocol", Count),
        ("table", Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]),
        ("name", str),
        ("heads", Count),
    ],
    welcome=[
        ("you", Id),
        ("since", Count),
        ("pass_", Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{0,64}\Z")], field(default="", name="pass")),
    ],
    cards=[("deck", Id), ("start", Count), ("total", Annotated[int, Meta(ge=1, le=1000)]), ("cards", tuple[Card, ...])],
    update=[("entries", tuple[Entry, ...], ()), ("view", View | None, None), ("done", tuple[Id, ...], ())],
    writes=[("writing", Writing)],
    refused=[("id", Id), ("why", Id)],
    farewell=[("why", Id)],
    pong=[],
)

TO_HOST = _messages(
    hello=[
        ("protocol", Count),
        ("secret", Annotated[str, Meta(max_length=128)]),
        ("name", str, ""),
        ("portrait", Count | None, None),
        ("code", Id, ""),
        ("watch", bool, False),
        ("bot", bool, False),
        ("phone", bool, False),
        ("you", Id, ""),
        ("since", Count, 0),
        ("decks", Annotated[tuple[Id, ...], Meta(max_length=256)], ()),
    ],
    ping=[],
    draft=[("cards", Numbers, ()), ("text", Text, ()), ("hidden", bool, False)],
    play=[_ID, ("round", Count), ("moves", Annotated[tuple[Step, ...], Meta(min_length=1, max_length=2)])],
    say=[_ID, ("text", Text)],
    applaud=[_ID, ("post", Count)],
    rename=[_ID, ("name", str), ("portrait", Count)],
    claim=[_ID, ("seat", Id)],
    leave=[_ID],
    prepare=[
        _ID,
        ("mode", Literal["written", "spoken"] | None, None),
        ("mission", str | None, None),
        ("roll", bool, False),
    ],
    add_bot=[_ID],
    remove_bot=[_ID, ("player", Id)],
    start=[_ID, ("round", Count)],
    crown=[_ID, ("round", Count), ("player", Id)],
    choose_decks=[_ID, ("decks", Annotated[tuple[str, ...], Meta(min_length=1, max_length=64)])],
    kick=[_ID, ("player", Id)],
    lock=[_ID, ("locked", bool)],
    new_code=[_ID],
    stand_in=[_ID, ("player", Id)],
    give_seat=[_ID, ("seat", Id), ("to", Id)],
    replace_lord=[_ID, ("player", Id)],
    end_round=[_ID, ("round", Count)],
)


class Unknown(Struct):
    type: str
    id: Id = ""


def read(text, known):
    """The message without what is new in it. Raises where the release would drop the link."""
    assert len(text.encode()) <= (BYTES_TO_HOST if known is TO_HOST else BYTES_TO_GUEST)
    return msgspec.json.decode(text, type=known.get(json.loads(text)["type"], Unknown))
