"""Which events come of a live move. Each method that does not begin with `_` is for a rule set to override."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tabletop.rules import events as e
from tabletop.rules.apply import apply
from tabletop.rules.moves import LORD, Die, Do, Move, Why
from tabletop.rules.refusals import Refusals
from tabletop.rules.round import HAND_SIZE, Round
from tabletop.text import words

_AIMED: dict[Do, Callable[[str, str], e.MoveEvent]] = {
    Do.SUMMON: e.Summoned,
    Do.DEMAND: e.Demanded,
    Do.BENCH: e.Benched,
    Do.SEAT: e.Seated,
    Do.BLAME: e.Blamed,
}
_BARE: dict[Do, Callable[[str], e.MoveEvent]] = {
    Do.REMARK: e.Remarked,
    Do.SILENCE: e.Silenced,
    Do.RESUME: e.Resumed,
    Do.ADJOURN: e.Adjourned,
}


@dataclass(frozen=True, slots=True)
class Outcome:
    round: Round  # with the events applied
    events: tuple[e.RoundEvent, ...] = ()
    why: Why | None = None

    def then(self, event: e.RoundEvent) -> "Outcome":
        return replace(self, round=apply(self.round, event), events=(*self.events, event))


class Play(Refusals):
    def deal(self, round: Round, die: Die) -> Outcome:
        """Start a round: a full hand each (3)."""
        outcome = Outcome(round)
        for name in round.goblins:
            outcome = self.refill(outcome, name, die)
        return outcome

    def decide(self, round: Round, move: Move, die: Die) -> Outcome:
        """The move's events, or why not. A refused move rolls nothing."""
        if why := self.refusal(round, move):
            return Outcome(round, why=why)
        event = self.event_of(round, move)
        event.text = words(move.text) if move.has_words else ()
        outcome = Outcome(round).then(event)
        if move.do in (Do.GLARE, Do.SEAT):
            outcome = self.refill(outcome, move.goblin, die)
        elif move.do is Do.BLAME and self.draws_after_blaming(round):
            outcome = self.refill(outcome, move.by, die)
        return self.settle(outcome, die)

    def event_of(self, round: Round, move: Move) -> e.MoveEvent:
        by, retold = move.by, tuple(card for card in move.cards if card in round.told)
        match move.do:
            case Do.TELL:
                return e.Told(by, move.cards, retold)
            case Do.INTERRUPT:
                return e.Interrupted(by, move.goblin, move.cards, retold, self.is_free(round, move))
            case Do.PLEAD:
                return e.Pleaded(by)
            case Do.GLARE:
                return e.Glared(by, move.goblin, round.goblins[move.goblin].glares + 1)
            case Do.PARDON:
                return e.Pardoned(by, round.pleading or "")
            case Do.EXECUTE:
                return e.Executed(by, round.pleading or "")
            case Do.TAKE_BACK if round.slip is not None:
                return e.TookBack(by, round.slip.event.goblin, round.slip.event.kind)
        return _AIMED[move.do](by, move.goblin) if move.do in _AIMED else _BARE[move.do](by)

    def settle(self, outcome: Outcome, die: Die) -> Outcome:
        """What follows from any move by itself."""
        round = outcome.round
        # 10: once complete, the circle stays complete.
        if not round.circle_complete and all(round.goblins[name].has_told for name in round.seated):
            outcome = outcome.then(e.CircleCompleted())
        for name in round.seated:
            if self.earns_a_glare(round, name):
                glare = e.Glared(LORD, name, round.goblins[name].glares + 1, automatic=True)
                outcome = self.refill(outcome.then(glare), name, die)
        return outcome

    def refill(self, outcome: Outcome, name: str, die: Die) -> Outcome:
        round = outcome.round
        rolled = tuple(die(round.deck_size) for _ in range(HAND_SIZE - len(round.goblins[name].hand)))
        return outcome.then(e.Rolled(name, len(rolled), rolled)) if rolled else outcome

    def draws_after_blaming(self, round: Round) -> bool:
        return True

    def is_free(self, round: Round, interruption: Move) -> bool:
        return False

    def earns_a_glare(self, round: Round, name: str) -> bool:
        return False
