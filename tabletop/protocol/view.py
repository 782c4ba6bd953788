"""The table as one seat sees it now."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tabletop.protocol import limits
from tabletop.protocol.cards import Card
from tabletop.protocol.events import Mission, Player, tidy_mission
from tabletop.protocol.journal import Seconds
from tabletop.rules.events import ActionCards, Count, Id, Numbers, Versions
from tabletop.rules.house import House, Length
from tabletop.rules.moves import Why
from tabletop.rules.offers import Offer, find_offer
from tabletop.rules.round import FORUM, Phase
from tabletop.text import Text, ending, one_line

LOBBY = "lobby"  # the phase between rounds; the others are the rules' own

LORD_ROLE = "lord"
GOBLIN_ROLE = "goblin"
BENCHED_ROLE = "benched"
WATCHER_ROLE = "watcher"

HERE = "here"
DOZING = "dozing"  # a phone that is not connected
AWAY = "away"
LEFT = "left"

NO_VOTERS = "no_voters"  # the code of a decision

Few = Annotated[int, Meta(ge=0, le=9)]


class Seat(Struct, omit_defaults=True):
    player: Player
    role: str
    presence: Id = HERE
    away: bool = False  # not here, as the first release says it
    stand_in: bool = False  # a bot is playing for them
    claims: Id = ""  # the seat that this player says is theirs
    waiting: bool = False  # for the Dark Lord to seat them
    trusted: bool = False  # their device has some of the host's powers
    hints: Few = 0
    token: bool = False
    glares: Few = 0
    pardons: Count = 0
    owes: str = ""
    has_told: bool = False
    actions: Count = 0
    swapped: bool = False

    @property
    def missing(self) -> bool:
        """Gone, with nobody to play for them. A dozing phone may wake at any moment."""
        return self.presence in (AWAY, LEFT) and not self.stand_in


class Prompt(Struct, omit_defaults=True):
    code: Id
    player: Id = ""  # whom it names
    with_card: Id = ""  # the code to show instead, while a hint waits on the table for its words


class TableOffer(Struct, omit_defaults=True):
    """Something beside a move that this seat may do."""

    do: Id  # names its caption
    request: dict[str, Any]  # to be sent with an id, and with whatever the player typed or picked
    player: Id = ""  # whose seat it concerns
    other: Id = ""
    posts: Annotated[tuple[Count, ...], Meta(max_length=limits.POSTS_TO_APPLAUD)] = ()


class Decision(Struct, omit_defaults=True):
    """Something that this seat should know of now, and what it may do about it."""

    code: Id
    player: Id
    other: Id = ""
    wanted: Id = ""  # a name
    overdue: bool = False  # a bot need wait no longer
    offers: Annotated[tuple[TableOffer, ...], Meta(max_length=64)] = ()


class Grudge(Struct):
    by: Id
    goblin: Id
    count: Count  # of blames


class Summary(Struct, omit_defaults=True):
    """Of a round that is over. Posts are named by their entries' numbers."""

    verdict: Count = 0
    last_words: Count = 0  # the verdict if it had words, or else the plea that failed
    best_loved: Count = 0
    applause: Count = 0  # for that one
    grudges: tuple[Grudge, ...] = ()  # the worst first


class Finale(Struct, omit_defaults=True):
    """How a round ended. It replaces that round's earlier one."""

    round: Count
    edition: Count  # the entry that last changed the round's story
    summary: Summary | None = None  # none once the verdict is taken back


class Shame(Struct, omit_defaults=True):
    """One goblin's tally. What was taken back does not count."""

    player: Id
    executions: Count = 0
    glares: Count = 0
    pardons: Count = 0
    blame_given: Count = 0
    blame_taken: Count = 0


class Writing(Struct, omit_defaults=True):
    """A post in the making. A hidden one has only its count of cards."""

    player: Id
    cards: Numbers = ()
    count: Few = 0
    text: Text = ()
    hidden: bool = False
    versions: Versions = {}  # a bot's

    def __post_init__(self) -> None:
        self.text = ending(self.text, limits.DRAFT)
        self.versions = {language: ending(text, limits.DRAFT) for language, text in self.versions.items()}

    def text_in(self, language: str) -> Text:
        return self.versions.get(language, self.text)


class Piles(Struct, omit_defaults=True):
    """How many cards each holds."""

    hints: Count = 0
    hint_discards: Count = 0
    actions: Count = 0
    action_discards: Count = 0


class Poll(Struct, omit_defaults=True):
    """The Council's count: of frowns at the speaker, or of votes on a plea."""

    question: Id = ""  # names the moment, so that a late ballot cannot land on another
    voters: Count = 0
    needed: Count = 0
    frowns: Count = 0
    for_pardon: Count = 0
    for_execution: Count = 0
    seconds_left: Count | None = None  # once somebody has voted
    frowning: bool = False  # this seat's own,
    vote: Id = ""  # and so is this: `pardon` or `execute`


class Award(Struct, omit_defaults=True):
    player: Id
    title: Id
    count: Count = 0
    other: Id = ""  # whom it was earned against


class Line(Struct, omit_defaults=True):
    """One of the evening's best."""

    post: Count
    round: Count
    by: Id
    goblin: Id = ""
    kind: Id = ""
    text: Text = ()
    versions: Versions = {}
    cards: Numbers = ()
    deck: Id = ""
    applause: Count = 0

    def text_in(self, language: str) -> Text:
        return self.versions.get(language, self.text)


class Ceremony(Struct, omit_defaults=True):
    n: Count = 0  # the entry that ended the evening
    awards: Annotated[tuple[Award, ...], Meta(max_length=4096)] = ()  # the greatest first
    lines: Annotated[tuple[Line, ...], Meta(max_length=64)] = ()


class Made(Struct, omit_defaults=True):
    """A guest's card or mission."""

    post: Count  # the entry that made it
    by: Id
    card: Card | None = None
    mission: Mission = {}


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
    rules: Id = FORUM
    house: House = House()  # in the lobby, as the next round would have them
    length: Id = Length.ENDLESS.value
    suggests_fresh: bool = False
    mission: Mission = {}
    decks: tuple[str, ...] = ()  # the ids of those chosen
    deck: Id = ""
    deck_size: Count = 0
    speaker: Id = ""
    turn: Count = 0
    blames: Count = 0
    piles: Piles | None = None
    council: Poll | None = None
    clock: Seconds = 0.0  # how long the speaker has taken
    clock_runs: bool = False
    first_circle: bool = False
    silence: bool = False
    teller: Id = ""  # of the last story,
    story: Numbers = ()  # and its latest cards
    pleading: Id = ""
    pleaded: bool = False
    executed: Id = ""
    waited_longest: Id = ""
    hand: Numbers = ()
    actions: ActionCards = ()
    retold: Numbers = ()  # those of `hand` that were told before
    offers: Annotated[tuple[Offer, ...], Meta(max_length=2048)] = ()
    writing: Annotated[tuple[Writing, ...], Meta(max_length=64)] = ()
    prompt: Prompt | None = None
    announcement: Prompt | None = None  # the prompt of a screen that belongs to nobody
    tips: Annotated[tuple[Id, ...], Meta(max_length=64)] = ()  # the most pressing first
    table_offers: Annotated[tuple[TableOffer, ...], Meta(max_length=4096)] = ()
    decisions: Annotated[tuple[Decision, ...], Meta(max_length=256)] = ()
    summary: Summary | None = None
    tallies: Annotated[tuple[Shame, ...], Meta(max_length=256)] = ()  # of the evening, between rounds
    ceremony: Ceremony | None = None
    cards_made: Count = 0  # by guests, for the next round
    made: Annotated[
        tuple[Made, ...], Meta(max_length=1024)
    ] = ()  # this seat's, while it is not playing; the host has all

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
    def in_play(self) -> bool:
        return self.phase not in (LOBBY, Phase.OVER)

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

    def may(self, do: str) -> list[TableOffer]:
        return [offer for offer in self.table_offers if offer.do == do]
