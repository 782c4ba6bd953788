"""Turns a table's entries into posts: the one reading that the window, the bots and the chronicle share."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from tabletop.client.tally import Tally
from tabletop.protocol import events as t
from tabletop.protocol.journal import Entry
from tabletop.rules import events as e
from tabletop.text import Text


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

    @property
    def kind(self) -> str:
        return self.event.kind


class Transcript:
    def __init__(self) -> None:
        self.n = 0  # the last entry read
        self.players: dict[str, t.Player] = {}
        self.decks: dict[int, str] = {}  # by round
        self.moves: list[Post] = []  # of the latest round
        self.tally = Tally()

    def add(self, entries: Iterable[Entry]) -> list[Post]:
        posts = []
        for entry in entries:
            self.n = entry.n
            self.tally.add(entry)
            if isinstance(entry.lead, t.Named) and entry.lead.player is not None:
                self.players[entry.lead.player.id] = entry.lead.player
            elif entry.setup is not None:
                self.decks[entry.round], self.moves = entry.setup.deck, []
            for event in entry.events:
                if section := _section(event):
                    is_move = event is entry.lead and isinstance(event, e.Moved)
                    parts = {name: getattr(event, name) for name in event.__struct_fields__ if name in _PARTS}
                    posts.append(Post(entry.n, entry.round, event, section, is_move, **parts))
                    if is_move:
                        self.moves.append(posts[-1])
        return posts

    def move(self, n: int) -> Post | None:
        return next((post for post in reversed(self.moves) if post.n == n), None)


DISCUSSED = (t.Said, t.Joined, t.Renamed, t.Left, t.Returned, t.Kicked, t.SeatGiven)
_PARTS = frozenset({"by", "goblin", "text", "cards", "level"})


def _section(event: t.AnyEvent) -> Section | None:
    match event:
        case e.Moved() | e.CircleCompleted() | t.Crowned() | t.LordReplaced() | t.StoodIn() | t.Damaged():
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
