"""Which events come of a live move. Each method that does not begin with `_` is for a rule set to override."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from tabletop.rules import events as e
from tabletop.rules.apply import apply
from tabletop.rules.dealer import Dealer
from tabletop.rules.moves import LORD, Do, Move, Why
from tabletop.rules.refusals import Refusals
from tabletop.rules.round import Round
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
    Do.PLEAD: e.Pleaded,
    Do.CONCEDE: e.Conceded,
    Do.SWAP: e.Swapped,
}


@dataclass(frozen=True, slots=True)
class Outcome:
    round: Round  # with the events applied
    events: tuple[e.RoundEvent, ...] = ()
    why: Why | None = None

    def then(self, event: e.RoundEvent) -> "Outcome":
        return replace(self, round=apply(self.round, event), events=(*self.events, event))


class Play(Refusals):
    def deal(self, round: Round, dealer: Dealer, pile: Sequence[int] | None = None) -> Outcome:
        """Start a round: a full hand each (3). Hints come from `pile` if there is one: an empty one is the deck."""
        outcome = Outcome(round)
        if pile is not None:
            outcome = outcome.then(e.Stacked(len(pile) or round.deck_size * round.packs_needed, tuple(pile)))
        for name in round.goblins:
            outcome = self.deal_to(outcome, name, dealer)
        return outcome

    def decide(self, round: Round, move: Move, dealer: Dealer) -> Outcome:
        """The move's events, or why not. A refused move deals nothing."""
        if why := self.refusal(round, move):
            return Outcome(round, why=why)
        event = self.event_of(round, move, dealer)
        event.text = words(move.text) if move.has_words and move.do is not Do.SWAP else ()
        outcome = Outcome(round).then(event)
        match move.do:
            case Do.SEAT if move.goblin in round.goblins:
                outcome = self.refill(outcome, move.goblin, dealer)
            case Do.GLARE | Do.SEAT:
                outcome = self.deal_to(outcome, move.goblin, dealer)
            case Do.SWAP:
                outcome = _roll(outcome, move.by, len(round.goblins[move.by].hand), dealer)
            case Do.CONCEDE:
                outcome = self._glare_by_the_rules(outcome, move.by, dealer, conceded=True)
            case Do.BLAME:
                outcome = self.after_blame(outcome, round, move, dealer)
                # H3: before the automatic glares for this blame.
                if outcome.round.blames == round.house.patience:
                    outcome = outcome.then(e.PatienceRanOut())
        return self.settle(outcome, dealer)

    def event_of(self, round: Round, move: Move, dealer: Dealer) -> e.MoveEvent:
        by, retold = move.by, tuple(card for card in move.cards if card in round.told)
        match move.do:
            case Do.TELL:
                return e.Told(by, move.cards, retold)
            case Do.INTERRUPT:
                return e.Interrupted(by, move.goblin, move.cards, retold, self.is_free(round, move))
            case Do.GLARE:
                return self.glare(round, move.goblin)
            case Do.PARDON:
                return e.Pardoned(by, round.pleading or "")
            case Do.EXECUTE:
                return e.Executed(by, round.pleading or "")
            case Do.TAKE_BACK if round.slip is not None:
                return e.TookBack(by, round.slip.event.goblin, round.slip.event.kind)
        return _AIMED[move.do](by, move.goblin) if move.do in _AIMED else _BARE[move.do](by)

    def glare(self, round: Round, name: str) -> e.Glared:
        return e.Glared(LORD, name, round.goblins[name].glares + 1)

    def settle(self, outcome: Outcome, dealer: Dealer) -> Outcome:
        """What follows from any move by itself."""
        round = outcome.round
        # 10: once complete, the circle stays complete.
        if not round.circle_complete and all(round.goblins[name].has_told for name in round.seated):
            outcome = outcome.then(e.CircleCompleted())
        for name in round.seated:
            if self.earns_a_glare(round, name):
                outcome = self._glare_by_the_rules(outcome, name, dealer)
        return outcome

    def _glare_by_the_rules(self, outcome: Outcome, name: str, dealer: Dealer, conceded: bool = False) -> Outcome:
        glare = structs.replace(self.glare(outcome.round, name), automatic=True, conceded=conceded)
        return self.deal_to(outcome.then(glare), name, dealer)

    def deal_to(self, outcome: Outcome, name: str, dealer: Dealer) -> Outcome:
        """All that a goblin who holds nothing is given."""
        return self.refill(outcome, name, dealer)

    def after_blame(self, outcome: Outcome, before: Round, blame: Move, dealer: Dealer) -> Outcome:
        return self.refill(outcome, blame.by, dealer) if self.draws_after_blaming(before) else outcome

    def refill(self, outcome: Outcome, name: str, dealer: Dealer) -> Outcome:
        round = outcome.round
        return _roll(outcome, name, round.house.hand - len(round.goblins[name].hand), dealer)

    def draws_after_blaming(self, round: Round) -> bool:
        return True

    def is_free(self, round: Round, interruption: Move) -> bool:
        return False

    def earns_a_glare(self, round: Round, name: str) -> bool:
        return False


def _roll(outcome: Outcome, name: str, count: int, dealer: Dealer) -> Outcome:
    return outcome.then(e.Rolled(name, count, dealer.hints(outcome.round, count))) if count > 0 else outcome
