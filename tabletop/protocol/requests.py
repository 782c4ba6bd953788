"""Messages from a guest to the host. The seat comes from the connection, never from a message."""

from typing import Annotated

from msgspec import Meta, Struct

from tabletop.protocol import limits
from tabletop.rules.events import Count, Id, Numbers, Versions
from tabletop.rules.round import FORUM
from tabletop.text import Text, sanitize


class _Message(Struct, tag_field="type", omit_defaults=True, kw_only=True):
    pass


class Hello(_Message, tag="hello"):
    protocol: Count
    secret: Annotated[str, Meta(max_length=128)]
    name: str = ""
    portrait: Count | None = None
    code: Id = ""
    watch: bool = False
    bot: bool = False
    phone: bool = False
    you: Id = ""  # whose story the guest holds,
    since: Count = 0  # and up to which entry
    decks: Annotated[tuple[Id, ...], Meta(max_length=limits.DECKS_IN_HELLO)] = ()  # whose cards it has
    draws: Annotated[tuple[Id, ...], Meta(max_length=64)] = (FORUM,)  # the rule sets that it can show
    challenge: Id = ""  # these two stand in for the secret of a guest that returns
    proof: Id = ""
    takes: Annotated[tuple[Id, ...], Meta(max_length=64)] = ()  # the messages that a host sends only if asked

    def __post_init__(self) -> None:
        self.name, self.code = sanitize(self.name), sanitize(self.code)


class Ping(_Message, tag="ping"):
    pass


class Draft(_Message, tag="draft"):
    """What the player is writing now. Passed on, never saved."""

    cards: Numbers = ()
    text: Text = ()
    hidden: bool = False
    versions: Versions = {}  # taken from bots only


class Piece(_Message, tag="piece"):
    """Of the picture for the next `MakeCard`. Never answered."""

    start: Count = 0
    data: bytes = b""


class Request(_Message, kw_only=True, omit_defaults=False):
    """Answered by `done` or `refused`. Sent again with the same id, it counts once.

    A host takes one with any default left out. They are written all the same, because the first release does not.
    """

    id: Id = ""


class Step(Struct, omit_defaults=True):
    do: Id = ""
    goblin: Id = ""
    cards: Numbers = ()
    text: Text = ()
    aim: Id = ""  # copied from the offer
    action: Id = ""  # the action card to spend, or its kind
    versions: Versions = {}  # taken from bots only


class Play(Request, tag="play"):
    """One move, or a tell and a blame that stand or fall together."""

    round: Count = 0
    moves: Annotated[tuple[Step, ...], Meta(max_length=2)] = ()


class Say(Request, tag="say"):
    text: Text = ()
    versions: Versions = {}  # taken from bots only


class Applaud(Request, tag="applaud"):
    post: Count = 0


class Rename(Request, tag="rename"):
    name: str = ""
    portrait: Count = 0

    def __post_init__(self) -> None:
        self.name = sanitize(self.name)


class Claim(Request, tag="claim"):
    """Ask for an absent player's seat, or with none, say that no seat is one's own."""

    seat: Id = ""


class Leave(Request, tag="leave"):
    pass


class Watch(Request, tag="watch"):
    watch: bool = False  # or play


class MakeCard(Request, tag="make_card"):
    title: str = ""
    size: Count = 0  # of the picture that its pieces make up


class WriteMission(Request, tag="write_mission"):
    mission: str = ""


class Discard(Request, tag="discard"):
    """One's own card or mission. The host may discard anyone's."""

    post: Count = 0


# A voter's, under a Council.


class Frown(Request, tag="frown"):
    question: Id = ""  # copied from the view
    frown: bool = False  # or take it back


class Vote(Request, tag="vote"):
    question: Id = ""
    execute: bool = False  # or pardon


# The Dark Lord's or the host's.


class Explain(Request, tag="explain"):
    post: Count = 0  # one's own glare
    text: Text = ()


class Hide(Request, tag="hide"):
    post: Count = 0


class EndEvening(Request, tag="end_evening"):
    ended: bool = True  # or play on


class Relieve(Request, tag="relieve"):
    """An absent player goes to the bench, or a bot plays for them."""

    player: Id = ""
    bot: bool = False


class SettleClaim(Request, tag="settle_claim"):
    player: Id = ""  # who asks
    seat: Id = ""  # is given this; with none, the claim is turned down


# The Dark Lord's, between rounds.


class Prepare(Request, tag="prepare"):
    mode: Id | None = None
    mission: str | None = None
    roll: bool = False
    rules: Id | None = None
    length: Id | None = None
    house: Annotated[dict[Id, bool | int], Meta(max_length=64)] = {}  # only those to change; 0 or false is off

    def __post_init__(self) -> None:
        self.mission = self.mission and sanitize(self.mission)


class AddBot(Request, tag="add_bot"):
    pass


class RemoveBot(Request, tag="remove_bot"):
    player: Id = ""


class Start(Request, tag="start"):
    round: Count = 0  # the one to begin


class Crown(Request, tag="crown"):
    round: Count = 0  # the one that has ended
    player: Id = ""  # none after a Council's round


# The host's own, whatever role they play.


class HostRequest(Request, kw_only=True):
    pass


class ChooseDecks(HostRequest, tag="choose_decks"):
    decks: Annotated[tuple[str, ...], Meta(max_length=64)] = ()


class AllowMaking(HostRequest, tag="allow_making"):
    allowed: bool = False


class Kick(HostRequest, tag="kick"):
    player: Id = ""


class Lock(HostRequest, tag="lock"):
    locked: bool = False


class NewCode(HostRequest, tag="new_code"):
    pass


class StandIn(HostRequest, tag="stand_in"):
    """A bot plays an absent player's seat until they return."""

    player: Id = ""


class GiveSeat(HostRequest, tag="give_seat"):
    seat: Id = ""
    to: Id = ""
    trusted: bool = False  # as by `Trust`


class Trust(HostRequest, tag="trust"):
    """Lend that player's device the host's powers over absent and unwanted players."""

    player: Id = ""
    trusted: bool = False


class ReplaceLord(HostRequest, tag="replace_lord"):
    player: Id = ""


class EndRound(HostRequest, tag="end_round"):
    round: Count = 0


AnyRequest = (
    Play | Say | Applaud | Rename | Claim | Leave | Watch | Relieve | SettleClaim | Prepare | AddBot | RemoveBot | Start
    | Crown | ChooseDecks | Kick | Lock | NewCode | StandIn | GiveSeat | Trust | ReplaceLord | EndRound
    | Frown | Vote | Explain | Hide | EndEvening | MakeCard | WriteMission | Discard | AllowMaking
)  # fmt: skip
ToHost = Hello | Ping | Draft | Piece | AnyRequest
