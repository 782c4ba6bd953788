"""A table's journal: numbered entries, each holding the events of one move or one change of company."""

import json
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from tabletop.protocol.events import KINDS, AnyEvent, RoundBegan, Setup, Unknown
from tabletop.protocol.reasons import Failure, Reason
from tabletop.rules.events import Count

T = TypeVar("T")

Seconds = Annotated[float, Meta(ge=0, le=2**35)]


class Entry(Struct):
    n: Count
    at: Seconds  # since 1970, by the host's clock
    round: Count
    events: Annotated[tuple[AnyEvent, ...], Meta(min_length=1, max_length=64)]

    @property
    def lead(self) -> AnyEvent:
        """The move or the change of company. The other events are what came of it."""
        return self.events[0]

    @property
    def setup(self) -> Setup | None:
        return self.lead.setup if isinstance(self.lead, RoundBegan) else None

    def seen_by(self, player: str) -> "Entry":
        return Entry(self.n, self.at, self.round, tuple(event.seen_by(player) for event in self.events))


def decode(decoder: msgspec.json.Decoder[T], data: str | bytes) -> T:
    """Anything that holds entries. An event of a later version becomes `Unknown`, and costs nothing else."""

    def known(part: dict[str, Any]) -> dict[str, Any]:
        kind = part.get("kind")
        return {"kind": Unknown.kind, "was": part} if isinstance(kind, str) and kind not in KINDS else part

    try:
        return decoder.decode(data)
    except msgspec.ValidationError:
        return decoder.decode(json.dumps(json.loads(data, object_hook=known)))


class Private(Struct, omit_defaults=True):
    """What the host saves beside an entry and never sends."""

    sender: str = ""
    request: str = ""
    digest: str = ""  # of a request that counts again if its id comes with other fields
    secret: str = ""  # SHA-256 of a seat's secret
    code: str = ""
    decks: tuple[str, ...] = ()
    length: str = ""  # that set the round's patience
    made: tuple[int, ...] = ()  # the entries of the guests' cards with which a round's deck ends
    steady: float | None = None  # by a clock that nobody can set; comparable until the table is reopened


class NotSaved(Failure):
    """The journal could not be written. Nothing of the attempt was kept."""

    def __init__(self, detail: str, why: str = Reason.NOT_SAVED) -> None:
        super().__init__(why, detail)


class Record(Struct):
    entry: Entry
    private: Private
