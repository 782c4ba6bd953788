"""The table as one seat sees it now."""

from typing import Annotated

from msgspec import Meta, Struct

from tabletop.protocol import limits
from tabletop.protocol.journal import Count, Id, Mission, Numbers, Player, Seconds, tidy_mission
from tabletop.rules.moves import Why
from tabletop.rules.offers import find_offer
from tabletop.text import Text, ending, one_line

LOBBY = "lobby"  # the phase between rounds; the others are the rules' own

LORD_ROLE = "lord"
GOBLIN_ROLE = "goblin"
BENCHED_ROLE = "benched"
WATCHER_ROLE = "watcher"

Few = Annotated[int, Meta(ge=0, le=9)]


class Seat(Struct, omit_defaults=True):
    player: Player
    role: str
    away: bool = False
    stand_in: bool = False  # a bot is playing for them
    claims: Id = ""  # the seat that this player says is theirs
    hints: Few = 0
    token: bool = False
    glares: Few = 0
    pardons: Count = 0
    owes: str = ""
    has_told: bool = False

    @property
    def missing(self) -> bool:
        """Away with nobody to play for them. A phone that is away is only asleep."""
        return self.away and not self.stand_in and not self.player.phone


class Offer(Struct, omit_defaults=True):
    """See `tabletop.rules.offers.Offer`."""

    do: str
    goblin: Id = ""
    card: Count = 0
    why: str | None = None
    aim: Id = ""
    needs_words: bool = False
    free: bool = False
    glare_after: Count | None = None


class Writing(Struct, omit_defaults=True):
    """A post in the making. A hidden one has only its count of cards."""

    player: Id
    cards: Numbers = ()
    count: Few = 0
    text: Text = ()
    hidden: bool = False

    def __post_init__(self) -> None:
        self.text = ending(self.text, limits.DRAFT)


class View(Struct, omit_defaults=True, kw_only=True):
    you: Id
    host: bool = False  # this connection has the host's powers
    presides: bool = False  # it may prepare a round, start it and name the next Dark Lord
    name: str = ""
    code: Id = ""
    addresses: Annotated[tuple[Id, ...], Meta(max_length=limits.ADDRESSES)] = ()  # with the port, likeliest first
    locked: bool = False
    seats: Annotated[tuple[Seat, ...], Meta(max_length=256)] = ()
    lord: Id = ""
    round: Count = 0
    phase: str = LOBBY
    mode: str = "written"
    mission: Mission = {}
    decks: tuple[str, ...] = ()  # the ids of those chosen
    deck: Id = ""
    deck_size: Count = 0
    speaker: Id = ""
    turn: Count = 0
    clock: Seconds = 0.0  # how long the speaker has taken
    clock_runs: bool = False
    first_circle: bool = False
    silence: bool = False
    teller: Id = ""  # of the last story,
    story: Numbers = ()  # and its latest cards
    pleading: Id = ""
    executed: Id = ""
    waited_longest: Id = ""
    hand: Numbers = ()
    retold: Numbers = ()  # those of `hand` that were told before
    offers: Annotated[tuple[Offer, ...], Meta(max_length=2048)] = ()
    writing: Annotated[tuple[Writing, ...], Meta(max_length=64)] = ()

    def __post_init__(self) -> None:
        self.name = one_line(self.name)[: limits.NAME]
        self.code, self.addresses = one_line(self.code), tuple(map(one_line, self.addresses))
        self.mission = tidy_mission(self.mission)

    def seat(self, player: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.player.id == player), None)

    def name_of(self, player: str) -> str:
        seat = self.seat(player)
        return seat.player.name if seat else ""

    @property
    def role(self) -> str:
        seat = self.seat(self.you)
        return seat.role if seat else WATCHER_ROLE

    @property
    def goblins(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.role == GOBLIN_ROLE]

    def offer(self, do: str, goblin: str = "", card: int = 0) -> Offer:
        found = find_offer(self.offers, do, goblin, card) or Offer(do, why=Why.NOT_YOUR_MOVE)
        if card and found.why is None and card not in self.hand:
            return Offer(do, goblin, card, Why.CARD_NOT_HELD)
        return found

    def open_offers(self, do: str) -> list[Offer]:
        return [offer for offer in self.offers if offer.do == do and offer.why is None]
