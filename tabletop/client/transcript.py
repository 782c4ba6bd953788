"""Turns a table's entries into posts: the one reading that the window, the bots and the chronicle share."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from msgspec import convert, structs

from tabletop.client.tally import Tally
from tabletop.protocol import events as t
from tabletop.protocol.journal import Entry
from tabletop.protocol.view import Line
from tabletop.rules import events as e
from tabletop.text import Text

ROUNDS_KEPT = 20  # in a window's story. The chronicle has them all


class Section(Enum):
    STORY = auto()
    DISCUSSION = auto()  # with the coming and going
    DICE = auto()


@dataclass(frozen=True, slots=True)
class Post:
    """An event that a reader sees, with the parts that any post may have."""

    n: int  # of its entry
    round: int
    event: t.AnyEvent
    section: Section
    is_move: bool = False
    by: str = ""
    goblin: str = ""
    text: Text = ()
    cards: tuple[int, ...] = ()
    level: int = 0  # of a glare
    action: str = ""  # the action card that it spent, or that a pardon turned up
    versions: Mapping[str, Text] = field(default_factory=dict, hash=False)

    @property
    def kind(self) -> str:
        return self.event.kind

    def text_in(self, language: str) -> Text:
        """A bot's words come in each reader's language."""
        return self.versions.get(language, self.text)

    def without_words(self) -> "Post":
        event = structs.replace(self.event, text=(), versions={}) if isinstance(self.event, e.Worded) else self.event
        return replace(self, event=event, text=(), versions={})


class Transcript:
    def __init__(self) -> None:
        self.n = 0  # the last entry read
        self.players: dict[str, t.Player] = {}
        self.decks: dict[int, str] = {}  # by round
        self.moves: list[Post] = []  # of the latest round
        self.tally = Tally()

    @property
    def hidden(self) -> set[int]:
        """The entries whose words are not to be shown. A screen must also take down those that it already shows."""
        return self.tally.hidden

    def add(self, entries: Iterable[Entry]) -> list[Post]:
        posts: list[Post] = []
        for entry in entries:
            self.n = entry.n
            self.tally.add(entry)
            if isinstance(entry.lead, t.Named) and entry.lead.player is not None:
                self.players[entry.lead.player.id] = entry.lead.player
            elif entry.setup is not None:
                self.decks[entry.round], self.moves = entry.setup.deck, []
            elif isinstance(entry.lead, t.Hidden):
                for known in (posts, self.moves):
                    known[:] = (post.without_words() if post.n == entry.lead.post else post for post in known)
            for event in entry.events:
                if section := _section(event):
                    is_move = event is entry.lead and isinstance(event, e.Moved)
                    parts = {name: getattr(event, name) for name in event.__struct_fields__ if name in _PARTS}
                    if isinstance(event, e.Judged):
                        parts["action"] = event.card
                    posts.append(Post(entry.n, entry.round, event, section, is_move, **parts))
                    if is_move:
                        self.moves.append(posts[-1])
        return posts

    def move(self, n: int) -> Post | None:
        return next((post for post in reversed(self.moves) if post.n == n), None)


def post_of(line: Line) -> Post:
    """For one of the evening's best, from a round that is no longer kept."""
    kind = line.kind if line.kind in t.KINDS else e.Remarked.kind
    event = convert({"kind": kind, "by": line.by, "goblin": line.goblin}, t.AnyEvent)
    said = line.by, line.goblin, line.text, line.cards
    return Post(line.post, line.round, event, Section.STORY, True, *said, versions=line.versions)


DISCUSSED = (t.Said, t.Joined, t.Renamed, t.Left, t.Returned, t.Kicked, t.SeatGiven, t.CardMade, t.MissionWritten)
_PARTS = ("by", "goblin", "text", "cards", "level", "action", "versions")


def _section(event: t.AnyEvent) -> Section | None:
    match event:
        case t.Crowned(goblin=""):  # which only clears a Council's table
            return None
        case e.Moved() | e.CircleCompleted() | e.PatienceRanOut() | t.Explained():
            return Section.STORY
        case t.Crowned() | t.LordReplaced() | t.StoodIn() | t.Damaged():
            return Section.STORY
        case t.RoundBegan(setup=setup) if setup and setup.mission:  # without, it is all that is left of a deleted round
            return Section.STORY
        case t.Renamed(wanted=""):
            return None
        case _ if isinstance(event, DISCUSSED):
            return Section.DISCUSSION
        case e.Rolled() if event.cards:
            return Section.DICE
    return None
