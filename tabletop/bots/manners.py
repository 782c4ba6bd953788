"""How long the bots keep quiet so that people can read, write and talk."""

from tabletop.bots.memory import Memory
from tabletop.protocol.view import HERE
from tabletop.rules.moves import Do, Mode
from tabletop.rules.round import Debt
from tabletop.text import plain

PACE_FOR_PEOPLE = 1.0  # from this one up, a bot shows its typing and leaves time to read
WORDS_SECONDS = 180.0  # for an interruption's words; after these, its writer has wandered off
ANSWER_SECONDS = 20.0  # for a person to begin a written answer
STORY_SECONDS = 25.0  # for a story, an interruption or an answer that is spoken
ASIDE_SECONDS = 8.0  # for whatever is said with any other move
_DRAW_SECONDS = 6.0  # while a pardon's card turns over
_LETTERS_READ_IN_A_PACE = 70
_LONGEST_READING = 4  # paces


def reading_seconds(memory: Memory, pace: float) -> float:
    """For the latest move."""
    if pace < PACE_FOR_PEOPLE or not memory.moves:
        return 0.0
    move = memory.moves[-1]
    drawn = move.action and move.kind in (Do.PARDON, Do.EXECUTE)
    return pace * min(len(plain(move.text)) / _LETTERS_READ_IN_A_PACE, _LONGEST_READING) + _DRAW_SECONDS * bool(drawn)


def floor_seconds(memory: Memory, pace: float) -> float:
    """For a person who has the floor, counted from the latest move or keystroke."""
    view = memory.view
    if not view.in_play or not memory.moves:
        return 0.0
    people = [seat for seat in view.seats if not memory.is_bot(seat.player.id)]
    debts = {seat.owes for seat in people if seat.presence == HERE and not view.pleading}
    if Debt.WORDS in debts:
        return WORDS_SECONDS
    ids, move, haste = {seat.player.id for seat in people}, memory.moves[-1], min(pace / PACE_FOR_PEOPLE, 1)
    challenged = move.kind in (Do.INTERRUPT, Do.DEMAND) and move.goblin in ids
    if view.mode == Mode.WRITTEN:
        return ANSWER_SECONDS * haste if challenged and any(debts) else 0.0
    aloud = move.by in ids and not move.text
    if challenged or (aloud and move.kind in (Do.TELL, Do.INTERRUPT)):
        return STORY_SECONDS * haste
    return ASIDE_SECONDS * haste if aloud else 0.0
