"""The state of one round. It never changes: an event makes a new one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from tabletop.rules.events import Aimed
from tabletop.rules.house import House
from tabletop.rules.moves import Mode
from tabletop.rules.piles import Pile

LAST_GLARE = 3
UNSEEN = 0  # a hint in a hand that the reader of the events may not see
UNSEEN_ACTION = ""
FORUM = "forum"  # the rules of a round that names none


class Phase(StrEnum):
    SUMMONS = "summons"
    EXCUSES = "excuses"
    PLEA = "plea"
    OVER = "over"


class Debt(StrEnum):
    """Why a goblin owes a post (18)."""

    INTERRUPTED = "interrupted"
    DEMANDED = "demanded"
    WORDS = "words"


@dataclass(frozen=True, slots=True)
class Goblin:
    hand: tuple[int, ...] = ()
    token: bool = True
    glares: int = 0
    pardons: int = 0
    owes: Debt | None = None
    seated: bool = True
    has_told: bool = False  # has played a hint on a turn of their own (10)
    blamed: tuple[str, ...] = ()  # whom, on their last two turns (11)
    last_turn: int = 0
    actions: tuple[str, ...] = ()
    swapped: bool = False


@dataclass(frozen=True, slots=True)
class Story:
    """The last story (12)."""

    teller: str
    cards: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Slip:
    """What the Dark Lord may still take back (29)."""

    event: Aimed
    before: "Round"
    move: int


@dataclass(frozen=True, slots=True)
class Round:
    mode: Mode
    deck_size: int
    goblins: Mapping[str, Goblin]
    rules: str = FORUM
    house: House = field(default_factory=House)
    moves: int = 0  # accepted so far; taking back does not lower it
    turn: int = 0  # turns begun so far
    speaker: str | None = None
    hints_played: int = 0  # by the speaker, this turn
    blames: int = 0
    out_of_patience: bool = False
    hint_pile: Pile[int] | None = None  # with none, hints are rolled
    action_pile: Pile[str] | None = None
    circle_complete: bool = False
    story: Story | None = None
    told: frozenset[int] = frozenset()
    silence: bool = False
    pleading: str | None = None
    plea_began: int = 0  # at which move
    pleaded: bool = False  # the Dark Lord has heard something of this plea
    over: bool = False
    executed: str | None = None
    slip: Slip | None = None

    @property
    def phase(self) -> Phase:
        if self.over:
            return Phase.OVER
        if self.pleading is not None:
            return Phase.PLEA
        return Phase.SUMMONS if self.speaker is None else Phase.EXCUSES

    @property
    def hint_played(self) -> bool:
        return self.hints_played > 0

    @property
    def hints_held(self) -> list[int]:
        return [card for goblin in self.goblins.values() for card in goblin.hand]

    @property
    def actions_held(self) -> list[str]:
        return [card for goblin in self.goblins.values() for card in goblin.actions]

    @property
    def packs_needed(self) -> int:
        # A1: a small deck is repeated until it has twice a hand for every goblin.
        return max(1, -(-2 * self.house.hand * len(self.goblins) // max(1, self.deck_size)))

    @property
    def seated(self) -> list[str]:
        return [name for name, goblin in self.goblins.items() if goblin.seated]

    def is_seated(self, name: str) -> bool:
        return name in self.goblins and self.goblins[name].seated

    def waited_longest(self) -> str | None:
        waiting = (name for name in self.seated if name != self.speaker)
        return min(waiting, key=lambda name: self.goblins[name].last_turn, default=None)
