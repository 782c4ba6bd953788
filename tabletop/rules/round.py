"""The state of one round. It never changes: a move makes a new one."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from tabletop.rules.moves import Event, Mode

FEWEST_GOBLINS = 2
MOST_GOBLINS = 12
HAND_SIZE = 3
LAST_GLARE = 3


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


@dataclass(frozen=True, slots=True)
class Story:
    """The last story (12)."""

    teller: str
    cards: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Slip:
    """What the Dark Lord may still take back (29)."""

    event: Event
    before: "Round"
    move: int


@dataclass(frozen=True, slots=True)
class Round:
    mode: Mode
    deck_size: int
    goblins: Mapping[str, Goblin]
    moves: int = 0  # accepted so far; taking back does not lower it
    turn: int = 0  # turns begun so far
    speaker: str | None = None
    hint_played: bool = False  # by the speaker, this turn
    circle_complete: bool = False
    story: Story | None = None
    told: frozenset[int] = frozenset()
    silence: bool = False
    pleading: str | None = None
    plea_began: int = 0  # at which move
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
    def seated(self) -> list[str]:
        return [name for name, goblin in self.goblins.items() if goblin.seated]

    @property
    def first_turn(self) -> bool:
        return self.turn == 1

    def is_seated(self, name: str) -> bool:
        return name in self.goblins and self.goblins[name].seated

    def is_duplicate(self, teller: str, card: int) -> bool:
        """Whether this card interrupts that goblin for free (15)."""
        return self.story is not None and self.story.teller == teller and card in self.story.cards

    def may_hold_nothing(self, name: str) -> bool:
        """Whether an empty hand goes unpunished (21)."""
        return name == self.speaker and self.hint_played

    def waited_longest(self) -> str | None:
        waiting = (name for name in self.seated if name != self.speaker)
        return min(waiting, key=lambda name: self.goblins[name].last_turn, default=None)
