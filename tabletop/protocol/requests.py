"""Messages from a guest to the host. The seat comes from the connection, never from a message."""

from typing import Annotated

from msgspec import Meta, Struct

from tabletop.protocol.journal import Count, Id, Numbers
from tabletop.rules.moves import Do, Mode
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
    decks: Annotated[tuple[Id, ...], Meta(max_length=256)] = ()  # whose cards it has

    def __post_init__(self) -> None:
        self.name, self.code = sanitize(self.name), sanitize(self.code)


class Ping(_Message, tag="ping"):
    pass


class Draft(_Message, tag="draft"):
    """What the player is writing now. Passed on, never saved."""

    cards: Numbers = ()
    text: Text = ()
    hidden: bool = False


class Request(_Message, kw_only=True):
    """Answered by `done` or `refused`. Sent again with the same id, it counts once."""

    id: Id = ""


class Step(Struct, omit_defaults=True):
    do: Do
    goblin: Id = ""
    cards: Numbers = ()
    text: Text = ()
    aim: Id = ""  # copied from the offer


class Play(Request, tag="play"):
    """One move, or a tell and a blame that stand or fall together."""

    round: Count
    moves: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=2)]


class Say(Request, tag="say"):
    text: Text


class Applaud(Request, tag="applaud"):
    post: Count


class Rename(Request, tag="rename"):
    name: str
    portrait: Count

    def __post_init__(self) -> None:
        self.name = sanitize(self.name)


class Claim(Request, tag="claim"):
    """Ask the host for an absent player's seat."""

    seat: Id


class Leave(Request, tag="leave"):
    pass


# The Dark Lord's, between rounds.


class Prepare(Request, tag="prepare"):
    mode: Mode | None = None
    mission: str | None = None
    roll: bool = False

    def __post_init__(self) -> None:
        self.mission = self.mission and sanitize(self.mission)


class AddBot(Request, tag="add_bot"):
    pass


class RemoveBot(Request, tag="remove_bot"):
    player: Id


class Start(Request, tag="start"):
    round: Count  # the one to begin


class Crown(Request, tag="crown"):
    round: Count  # the one that has ended
    player: Id


# The host's own, whatever role they play.


class HostRequest(Request, kw_only=True):
    pass


class ChooseDecks(HostRequest, tag="choose_decks"):
    decks: Annotated[tuple[str, ...], Meta(min_length=1, max_length=64)]


class Kick(HostRequest, tag="kick"):
    player: Id


class Lock(HostRequest, tag="lock"):
    locked: bool


class NewCode(HostRequest, tag="new_code"):
    pass


class StandIn(HostRequest, tag="stand_in"):
    """A bot plays an absent player's seat until they return."""

    player: Id


class GiveSeat(HostRequest, tag="give_seat"):
    seat: Id
    to: Id


class ReplaceLord(HostRequest, tag="replace_lord"):
    player: Id


class EndRound(HostRequest, tag="end_round"):
    round: Count


ToHost = (
    Hello
    | Ping
    | Draft
    | Play
    | Say
    | Applaud
    | Rename
    | Claim
    | Leave
    | Prepare
    | AddBot
    | RemoveBot
    | Start
    | Crown
    | ChooseDecks
    | Kick
    | Lock
    | NewCode
    | StandIn
    | GiveSeat
    | ReplaceLord
    | EndRound
)
