"""What can happen in a round: one type for each event, which says who may see each of its fields.

A field is secret unless it is marked `Public`, or `Owned` by the event's `goblin`. Every field has a default, which
is what those who may not see it get.
"""

from functools import cache
from typing import Annotated, Any, ClassVar, Self, TypeVar, get_args, get_type_hints

from msgspec import Meta, Struct, structs

from tabletop.text import Text, clipped

T = TypeVar("T")

LONGEST_POST = 4000

Count = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Id = Annotated[str, Meta(max_length=64)]
Numbers = Annotated[tuple[Count, ...], Meta(max_length=64)]
ActionCards = Annotated[tuple[Id, ...], Meta(max_length=64)]
Credit = Annotated[str, Meta(max_length=256)]  # the names of the guests who made the cards played
Versions = Annotated[dict[Id, Text], Meta(max_length=8)]  # the same words, by language

Public = Annotated[T, "public"]
Owned = Annotated[T, "owned"]


class _Kind:
    def __get__(self, event: object, type: type[Struct]) -> str:
        return str(type.__struct_config__.tag)


class Event(Struct, tag_field="kind", omit_defaults=True):
    kind: ClassVar[_Kind] = _Kind()

    def seen_by(self, player: str) -> Self:
        hidden = _hidden_fields(type(self), getattr(self, "goblin", None) == player)
        return structs.replace(self, **hidden) if hidden else self


@cache
def _hidden_fields(event: type[Event], is_owner: bool) -> dict[str, Any]:
    hints, allowed = get_type_hints(event, include_extras=True), ("public", "owned") if is_owner else ("public",)
    shown = {name for name, hint in hints.items() if any(mark in allowed for mark in get_args(hint))}
    return {name: blank for name, blank in structs.asdict(event()).items() if name not in shown}


class Act(Event):
    by: Public[Id] = ""


class Worded(Act, kw_only=True):
    text: Public[Text] = ()
    versions: Public[Versions] = {}  # a bot's, or a glare's stock reason

    def __post_init__(self) -> None:
        self.text = clipped(self.text, LONGEST_POST)
        self.versions = {language: clipped(text, LONGEST_POST) for language, text in self.versions.items()}


class Moved(Worded):
    """A move. Its kind is the move's `do`."""


class Aimed(Moved):
    goblin: Public[Id] = ""


class Summoned(Aimed, tag="summon"): ...


class Demanded(Aimed, tag="demand"): ...


class Glared(Aimed, tag="glare"):
    level: Public[Count] = 0
    automatic: Public[bool] = False  # for an empty hand or a concession, and so no move of anyone's
    conceded: Public[bool] = False
    ends_turn: Public[bool] = False


class Benched(Aimed, tag="bench"):
    absent: Public[bool] = False  # for not being there, so they wait for their seat when they are back


class Seated(Aimed, tag="seat"): ...


class Remarked(Moved, tag="remark"): ...


class Silenced(Moved, tag="silence"): ...


class Resumed(Moved, tag="resume"): ...


class Judged(Aimed):
    card: Public[Id] = ""  # the action that a pardon turned up (A9)


class Pardoned(Judged, tag="pardon"): ...


class Executed(Judged, tag="execute"): ...


class Adjourned(Moved, tag="adjourn"): ...


class TookBack(Aimed, tag="take_back"):
    undone: Public[str] = ""  # the kind of that move


class Told(Moved, tag="tell"):
    cards: Public[Numbers] = ()
    retold: Public[Numbers] = ()  # those of `cards` that were told before
    credit: Public[Credit] = ""


class Blamed(Aimed, tag="blame"):
    action: Public[Id] = ""  # the card that it spent


class Interrupted(Aimed, tag="interrupt"):
    cards: Public[Numbers] = ()
    retold: Public[Numbers] = ()
    free: Public[bool] = False
    action: Public[Id] = ""
    credit: Public[Credit] = ""


class Pleaded(Moved, tag="plead"): ...


class Conceded(Moved, tag="concede"): ...


class Swapped(Moved, tag="swap"): ...


class Rolled(Event, tag="roll"):
    goblin: Public[Id] = ""
    count: Public[Count] = 0
    cards: Owned[Numbers] = ()


class Drew(Event, tag="draw"):
    goblin: Public[Id] = ""
    count: Public[Count] = 0
    actions: Owned[ActionCards] = ()


class Stacked(Event, tag="stack"):
    """This round's hints come from a pile."""

    count: Public[Count] = 0
    cards: tuple[Count, ...] = ()  # with none, it is the whole deck


class PatienceRanOut(Event, tag="patience"): ...


class CircleCompleted(Event, tag="circle_complete"): ...


MoveEvent = (
    Summoned | Demanded | Glared | Benched | Seated | Remarked | Silenced | Resumed | Pardoned | Executed | Adjourned
    | TookBack | Told | Blamed | Interrupted | Pleaded | Conceded | Swapped
)  # fmt: skip
RoundEvent = MoveEvent | Rolled | Drew | Stacked | PatienceRanOut | CircleCompleted
