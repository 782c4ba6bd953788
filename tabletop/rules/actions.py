"""The action cards' rules: two hints and a pass to blame, a freeze to interrupt, and a pardon that is a gamble."""

from msgspec import structs

from tabletop.rules import events as e
from tabletop.rules.dealer import Dealer
from tabletop.rules.moves import Do, Move, Why
from tabletop.rules.offers import Offer
from tabletop.rules.piles import EITHER, FREEZE, PASS, has_skull, kind_of
from tabletop.rules.play import Outcome
from tabletop.rules.round import Round
from tabletop.rules.rule_set import RuleSet

__all__ = ["ACTION_CARDS", "Actions", "has_skull", "kind_of"]

ACTION_CARDS = "actions"
_ACTIONS_IN_A_HAND = 3
_PAID_WITH = {Do.BLAME: (PASS, EITHER), Do.INTERRUPT: (FREEZE, EITHER)}


class Actions(RuleSet):
    id = ACTION_CARDS
    has_tokens = False
    has_piles = True

    def has_move(self, round: Round, do: Do) -> bool:
        return do is Do.CONCEDE or super().has_move(round, do)

    def moment_refusal(self, round: Round, by: str, do: Do) -> Why | None:
        if (why := super().moment_refusal(round, by, do)) or do is not Do.BLAME:
            return why
        # A4: two hints, or the last one.
        if round.hints_played < 2 and round.goblins[by].hand:
            return Why.ONE_MORE_HINT
        return Why.NO_ACTION if _costs(round, do) and not _payment(round, Move(by, do)) else None

    def card_refusal(self, round: Round, move: Move) -> Why | None:
        if why := super().card_refusal(round, move):
            return why
        # A3
        if move.do is Do.TELL and len(move.cards) > 1:
            return Why.ONE_AT_A_TIME
        return Why.NO_ACTION if _costs(round, move.do) and not _payment(round, move) else None

    def can_be_interrupted(self, round: Round, goblin: str) -> bool:
        # A6
        return goblin == round.speaker and round.hint_played

    def earns_a_glare(self, round: Round, name: str) -> bool:
        # A7
        return name == round.speaker and not round.hint_played and not round.goblins[name].hand

    def glare(self, round: Round, name: str) -> e.Glared:
        # A8
        return structs.replace(super().glare(round, name), ends_turn=name == round.speaker)

    def event_of(self, round: Round, move: Move, dealer: Dealer) -> e.MoveEvent:
        event = super().event_of(round, move, dealer)
        if isinstance(event, e.Blamed | e.Interrupted) and _costs(round, move.do):
            event.action = _payment(round, move)
        elif isinstance(event, e.Pardoned):
            # A9
            (card,) = dealer.actions(round, 1)
            return (e.Executed if has_skull(card) else e.Pardoned)(move.by, event.goblin, card)
        return event

    def deal_to(self, outcome: Outcome, name: str, dealer: Dealer) -> Outcome:
        # A2, A8, A10
        return _draw(super().deal_to(outcome, name, dealer), name, _ACTIONS_IN_A_HAND, dealer)

    def after_blame(self, outcome: Outcome, before: Round, blame: Move, dealer: Dealer) -> Outcome:
        # A4, A5
        outcome = super().after_blame(outcome, before, blame, dealer)
        return _draw(outcome, blame.goblin, 1, dealer) if _costs(before, Do.BLAME) else outcome

    def priced(self, round: Round, by: str, offer: Offer) -> Offer:
        do = Do(offer.do)
        if do is Do.TELL:
            return structs.replace(offer, most_cards=1)
        if _costs(round, do):
            held = {kind_of(action) for action in round.goblins[by].actions}
            return structs.replace(offer, actions=tuple(kind for kind in _PAID_WITH[do] if kind in held))
        return structs.replace(offer, free=do is Do.BLAME)


def _costs(round: Round, do: Do) -> bool:
    # A5: blame is free while the first circle lasts.
    return do is Do.INTERRUPT or (do is Do.BLAME and round.circle_complete)


def _payment(round: Round, move: Move) -> str:
    """The card that the move spends, or "". The very card named goes first, and a plain kind before an either."""
    kinds = [kind for kind in _PAID_WITH[move.do] if kind_of(move.action) in ("", kind)]
    fitting = [card for kind in kinds for card in round.goblins[move.by].actions if kind_of(card) == kind]
    return move.action if move.action in fitting else next(iter(fitting), "")


def _draw(outcome: Outcome, name: str, count: int, dealer: Dealer) -> Outcome:
    return outcome.then(e.Drew(name, count, dealer.actions(outcome.round, count)))
