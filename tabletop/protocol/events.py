"""What can happen at a table beside the round's own events, and the union of both. See `tabletop.rules.events`."""

from typing import Annotated, Any, get_args

from msgspec import Meta, Struct, field

from tabletop.protocol import limits
from tabletop.protocol.cards import Card
from tabletop.rules.events import Act, Count, Event, Id, Public, RoundEvent, Worded
from tabletop.rules.house import House, Length
from tabletop.rules.moves import Mode
from tabletop.rules.round import FORUM, Goblin, Round
from tabletop.text import one_line, sanitize

Mission = dict[str, str]  # by language


def tidy_mission(mission: Mission) -> Mission:
    return {language: sanitize(text)[: limits.MISSION] for language, text in mission.items()}


class Player(Struct, omit_defaults=True):
    id: Id
    name: str
    portrait: Count = 0
    bot: bool = False
    phone: bool = False
    watching: bool = False  # wants only to watch

    def __post_init__(self) -> None:
        self.name = one_line(self.name)[: limits.NAME]
        self.portrait %= limits.PORTRAITS


class Setup(Struct, omit_defaults=True):
    """How a round began."""

    lord: Id  # empty under a Council
    goblins: tuple[Id, ...]
    mode: str
    mission: Mission  # empty once the host has deleted the round
    deck: Id  # the hash of its frozen list of cards
    deck_size: Count
    rules: Id = FORUM
    house: House = House()

    def __post_init__(self) -> None:
        self.mission = tidy_mission(self.mission)

    def round(self) -> Round:
        """Before the deal."""
        mode = Mode.SPOKEN if self.mode == Mode.SPOKEN else Mode.WRITTEN
        return Round(mode, self.deck_size, dict.fromkeys(self.goblins, Goblin()), self.rules, self.house)


class Named(Act):
    player: Public[Player | None] = None
    wanted: Public[Annotated[str, Meta(max_length=limits.NAME)]] = ""  # the name asked for, if it was taken


class About(Act):
    goblin: Public[Id] = ""  # the player concerned, whatever their role


class Opening(Event):
    proves: Public[bool] = False  # this host does not need a returning guest's secret, so none will send it again


class Opened(Opening, tag="opened"): ...


class Reopened(Opening, tag="reopened"): ...


class Closed(Event, tag="closed"): ...


class Joined(Named, tag="joined"): ...


class Renamed(Named, tag="renamed"): ...


class Left(About, tag="left"): ...


class Returned(About, tag="returned"): ...


class Kicked(About, tag="kicked"): ...


class StoodIn(About, tag="stand_in"): ...


class Claimed(About, tag="claimed"): ...


class SeatGiven(About, tag="seat_given"): ...


class Trusted(About, tag="trusted"):
    trusted: Public[bool] = False


class Crowned(About, tag="crowned"): ...


class LordReplaced(About, tag="lord_replaced"): ...


class Locked(Act, tag="locked"): ...


class Unlocked(Act, tag="unlocked"): ...


class CodeChanged(Act, tag="new_code"): ...


class Prepared(Act, tag="prepared"):
    """The lobby's choices. They stay with the host: a guest's copy of the story has no use for half-typed missions."""

    mode: str = Mode.WRITTEN.value
    mission: Mission = field(default_factory=dict)
    decks: tuple[str, ...] = ()
    rules: Id = FORUM
    length: Id = Length.ENDLESS.value  # empty where `house` gives patience as a number
    house: House = House()


class RoundBegan(Act, tag="round"):
    setup: Public[Setup | None] = None


class Said(Worded, tag="say"): ...


class Applauded(About, tag="applause"):
    post: Public[Count] = 0  # the entry applauded


class Explained(Worded, tag="explain"):
    """The reason for a glare that landed without one."""

    goblin: Public[Id] = ""
    post: Public[Count] = 0


class Hidden(Act, tag="hide"):
    post: Public[Count] = 0  # the entry whose words nobody is to see again


class EveningEnded(Act, tag="end_evening"): ...


class PlayedOn(Act, tag="play_on"): ...


class CardMade(Act, tag="make_card"):
    card: Card | None = None  # a surprise, so it stays with the host


class MissionWritten(Act, tag="write_mission"):
    mission: Mission = field(default_factory=dict)


class Discarded(Act, tag="discard"):
    post: Public[Count] = 0  # the entry that made a card or a mission


class MakingAllowed(Act, tag="allow_making"):
    allowed: Public[bool] = False


class Erased(Event, tag="erased"): ...


class Damaged(Event, tag="damaged"):
    """Never saved by a host: it is what an entry that cannot be read is read as."""

    was: str = ""  # its kind


class Unknown(Event, tag="unknown"):
    """What an event of a later version is read as."""

    was: dict[str, Any] = field(default_factory=dict)  # so that a guest saves it whole


AnyEvent = (
    RoundEvent | Opened | Reopened | Closed | Joined | Renamed | Left | Returned | Kicked | StoodIn | Claimed
    | SeatGiven | Crowned | LordReplaced | Locked | Unlocked | CodeChanged | Prepared | RoundBegan | Said | Applauded
    | Trusted | Explained | Hidden | EveningEnded | PlayedOn | CardMade | MissionWritten | Discarded | MakingAllowed
    | Erased | Damaged | Unknown
)  # fmt: skip
KINDS = frozenset(event.kind for event in get_args(AnyEvent))
