"""Messages from the host to a guest."""

from typing import Annotated

from msgspec import Meta, Struct, field

from tabletop.protocol import limits
from tabletop.protocol.cards import Card
from tabletop.protocol.journal import Entry
from tabletop.protocol.view import Finale, View, Writing
from tabletop.rules.events import Count, Id
from tabletop.text import one_line

TableId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]


class _Message(Struct, tag_field="type", omit_defaults=True, kw_only=True):
    pass


class Greeting(_Message, tag="greeting"):
    """All that a stranger learns. `table` is random: it tells a returning guest which secret to offer."""

    protocol: Count
    table: TableId
    name: str
    heads: Count
    challenge: Id = ""  # for this connection alone

    def __post_init__(self) -> None:
        self.name = one_line(self.name)[: limits.NAME]


class Welcome(_Message, tag="welcome"):
    you: Id
    since: Count  # the story goes on from here; 0 means from the start
    pass_: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{0,64}\Z")] = field(default="", name="pass")
    largest: Count = 64 * 1024  # message that the host takes, in bytes
    proof: Id = ""  # in answer to the guest's


class Cards(_Message, tag="cards"):
    """A piece of a round's deck, sent before the first entry that names it."""

    deck: Id
    start: Count
    total: Annotated[int, Meta(ge=1, le=limits.MOST_CARDS)]
    cards: tuple[Card, ...]


class Update(_Message, tag="update"):
    """New entries. The view comes with the last of them, and `done` answers a request."""

    entries: tuple[Entry, ...] = ()
    view: View | None = None
    done: tuple[Id, ...] = ()
    finales: tuple[Finale, ...] = ()  # those whose `edition` is among `entries`


class Writes(_Message, tag="writes"):
    writing: Writing


class Refused(_Message, tag="refused"):
    id: Id
    why: Id


class Farewell(_Message, tag="farewell"):
    """The host is ending this connection, and says why."""

    why: Id


class Pong(_Message, tag="pong"):
    pass


ToGuest = Greeting | Welcome | Cards | Update | Writes | Refused | Farewell | Pong
