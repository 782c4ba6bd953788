"""What can be asked of a round, and why it may be refused."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

LORD = "lord"  # the Dark Lord's name in a move, whoever plays him

Die = Callable[[int], int]
"""Given the number of faces, returns one roll from 1 to that number."""


class Mode(StrEnum):
    WRITTEN = "written"
    SPOKEN = "spoken"


class Do(StrEnum):
    SUMMON = "summon"
    DEMAND = "demand"
    GLARE = "glare"
    BENCH = "bench"
    SEAT = "seat"
    REMARK = "remark"
    SILENCE = "silence"
    RESUME = "resume"
    PARDON = "pardon"
    EXECUTE = "execute"
    ADJOURN = "adjourn"
    TAKE_BACK = "take_back"
    TELL = "tell"
    BLAME = "blame"
    INTERRUPT = "interrupt"
    PLEAD = "plead"
    CONCEDE = "concede"
    SWAP = "swap"


GOBLIN_MOVES = (Do.TELL, Do.BLAME, Do.INTERRUPT, Do.PLEAD, Do.CONCEDE, Do.SWAP)
LORD_MOVES = tuple(do for do in Do if do not in GOBLIN_MOVES)
AIMED_MOVES = frozenset({Do.SUMMON, Do.DEMAND, Do.GLARE, Do.BENCH, Do.SEAT, Do.BLAME, Do.INTERRUPT})


class Why(StrEnum):
    ROUND_OVER = "round_over"
    NOT_YOUR_MOVE = "not_your_move"
    NOT_SEATED = "not_seated"
    SILENCE = "silence"
    PLEA_PENDING = "plea_pending"
    NO_PLEA = "no_plea"
    ALREADY_SUMMONED = "already_summoned"
    NOT_YOUR_TURN = "not_your_turn"
    CARD_NOT_HELD = "card_not_held"
    TEXT_NEEDED = "text_needed"
    PLAY_A_HINT_FIRST = "play_a_hint_first"
    ANSWER_FIRST = "answer_first"
    OWN_STORY = "own_story"
    FIRST_CIRCLE = "first_circle"
    NO_MORE_THAN_TWO = "no_more_than_two"
    TOO_LATE = "too_late"
    NO_TOKEN = "no_token"
    TOO_FEW_GOBLINS = "too_few_goblins"
    TABLE_FULL = "table_full"
    NOTHING_TO_DO = "nothing_to_do"
    ONE_AT_A_TIME = "one_at_a_time"
    ONE_MORE_HINT = "one_more_hint"
    NO_ACTION = "no_action"


@dataclass(frozen=True, slots=True)
class Move:
    by: str
    do: Do
    goblin: str = ""
    cards: tuple[int, ...] = ()  # an interruption has exactly one
    text: str = ""
    action: str = ""  # the card, or its kind, to spend on a blame or an interruption

    @property
    def has_words(self) -> bool:
        return bool(self.text.strip())
