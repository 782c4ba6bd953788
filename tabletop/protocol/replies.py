"""Messages from the host to a guest."""

from typing import Annotated

from msgspec import Meta, Struct, field, structs

from tabletop.protocol import limits
from tabletop.protocol.cards import Card
from tabletop.protocol.events import Applauded
from tabletop.protocol.journal import Entry
from tabletop.protocol.view import Finale, View, Writing
from tabletop.rules.events import Count, Id
from tabletop.text import one_line

TableId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]

APPLAUSE = "applause"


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


class Applause(_Message, tag=APPLAUSE):
    """In place of an `Update`, for a guest that `takes` it: a whole room claps at once, and little else changes."""

    entry: Entry
    done: tuple[Id, ...] = ()
    best_loved: Count = 0  # these two are the summary's, if the round has one
    applause: Count = 0

    def amend(self, view: View) -> View:
        """The view that an `Update` would have brought, but for what changes by itself: the clock and the drafts."""
        offers, lead = view.table_offers, self.entry.lead
        if isinstance(lead, Applauded) and lead.by == view.you:
            rest = (structs.replace(o, posts=tuple(n for n in o.posts if n != lead.post)) for o in offers)
            offers = tuple(offer for offer in rest if offer.posts or offer.do != "applaud")
        summary = view.summary and structs.replace(view.summary, best_loved=self.best_loved, applause=self.applause)
        return structs.replace(view, table_offers=offers, summary=summary)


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


ToGuest = Greeting | Welcome | Cards | Update | Applause | Writes | Refused | Farewell | Pong
