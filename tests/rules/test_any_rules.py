"""What holds under every rule set with every house rule, in seeded random games."""

import itertools
import random
from collections import Counter

import pytest

from tabletop.rules.apply import apply
from tabletop.rules.events import Drew, Rolled, Stacked, TookBack
from tabletop.rules.moves import LORD, Do, Mode, Move
from tabletop.rules.offers import TELL_AND_BLAME, find_offer
from tabletop.rules.piles import kind_of
from tabletop.rules.round import Goblin, Round
from tabletop.rules.sets import RULE_SETS
from tests.rules.test_any_game import LATE, moves_of
from tests.support.rules import deal, play

ODDS = {Do.TELL: 25, Do.BLAME: 30, Do.INTERRUPT: 8, Do.SUMMON: 30, Do.RESUME: 30, Do.PARDON: 30, Do.TAKE_BACK: 8}
RARE = {Do.ADJOURN: 0.01, Do.EXECUTE: 0.5}
COMBINATIONS = [
    {"rules": rules, "mode": mode, "hand": hand, "swap": swap, "patience": patience, "fresh": fresh}
    for rules, mode, hand, swap, patience, fresh in itertools.product(
        RULE_SETS, Mode, (2, 3, 5), (False, True), (0, 4), (False, True)
    )
]


def legal_moves(round):
    refusal = RULE_SETS[round.rules].refusal
    return [move for by in (LORD, *round.goblins) for move in moves_of(round, by) if refusal(round, move) is None]


def outcomes(seed, moves, mode, **rules):
    """The deck is so small that the piles are shuffled again and again."""
    rng = random.Random(seed)

    def die(faces):
        return rng.randint(1, faces)

    outcome = deal(mode, 10, [f"g{n}" for n in range(rng.choice([2, 3, 3, 5]))], die, **rules)
    for _ in range(moves):
        yield outcome
        if not (legal := legal_moves(outcome.round)):
            return
        kinds = list(dict.fromkeys(move.do for move in legal))
        (do,) = rng.choices(kinds, [(ODDS | RARE).get(kind, 2) for kind in kinds])
        outcome = play(outcome.round, rng.choice([move for move in legal if move.do is do]), die)


@pytest.fixture(scope="module")
def played():
    return [list(outcomes(seed, 45, **rules)) for seed, rules in enumerate(COMBINATIONS)]


def piles(round):
    both = ((round.hint_pile, round.hints_held), (round.action_pile, round.actions_held))
    return [(pile, held) for pile, held in both if pile]


def test_no_card_is_lost_or_doubled(played):
    shuffles = takings_back = 0
    for game in played:
        for before, after in itertools.pairwise(game):
            for (old, _), (pile, held) in zip(piles(before.round), piles(after.round), strict=True):
                discards = Counter(pile.pack * pile.packs)
                discards.subtract([*pile.left, *held])
                assert min(discards.values()) >= 0
                assert discards.total() == pile.discarded(held)
                shuffles += len(pile.left) > len(old.left)
                if isinstance(after.events[0], TookBack):
                    takings_back += 1
                    assert Counter(pile.left) <= Counter(old.left)
    assert min(shuffles, takings_back) > 20


def test_a_card_leaves_its_pile_only_when_it_is_dealt(played):
    for game in played:
        for before, after in itertools.pairwise(game):
            hints = Counter(card for event in after.events if isinstance(event, Rolled) for card in event.cards)
            old, new = before.round.hint_pile, after.round.hint_pile
            if old and len(old.left) >= hints.total() and not isinstance(after.events[0], TookBack):
                assert Counter(old.left) == Counter(new.left) + hints


def test_a_turn_can_always_be_ended_by_its_speaker(played):
    def first(faces):
        return 1

    for round in (outcome.round for game in played for outcome in game[::3] if not outcome.round.over):
        rules = RULE_SETS[round.rules]
        for _ in range(30):
            if round.over or (round.speaker and not round.pleading and not round.silence):
                break
            lords = (Move(LORD, Do.PARDON), Move(LORD, Do.RESUME), Move(LORD, Do.SUMMON, round.seated[0]))
            round = play(round, next(move for move in lords if not rules.refusal(round, move)), first).round
        if not round.over:
            by = round.speaker
            for _ in range(2):
                round = play(round, Move(by, Do.TELL, cards=round.goblins[by].hand[:1], text="So."), first).round
            ways = [Move(by, Do.CONCEDE), *(Move(by, Do.BLAME, name) for name in round.seated)]
            assert any(rules.refusal(round, move) is None for move in ways)


def test_the_offers_are_the_truth(played):
    for round in (outcome.round for game in played for outcome in game[::10]):
        rules = RULE_SETS[round.rules]
        for by in (LORD, *round.goblins):
            offered = rules.offers(round, by, [] if LATE in round.goblins else [LATE])
            for move in moves_of(round, by):
                offer = find_offer(offered, move.do, move.goblin, *move.cards)
                outcome = play(round, move, lambda faces: 1)
                assert (offer.why is None) == (outcome.why is None), (move, offer)
                if outcome.why is None and move.do in (Do.BLAME, Do.INTERRUPT):
                    assert kind_of(outcome.events[0].action) == next(iter(offer.actions), "")
            if by == round.speaker and round.goblins[by].hand:
                told = play(round, Move(by, Do.TELL, cards=round.goblins[by].hand[:1], text="So."), lambda faces: 1)
                for name in round.seated:
                    why = told.why or rules.refusal(told.round, Move(by, Do.BLAME, name))
                    assert find_offer(offered, TELL_AND_BLAME, name).why == why


def test_a_guest_learns_every_count_and_no_other_hand(played):
    def counts(round):
        hands = {name: (len(g.hand), len(g.actions), g.glares) for name, g in round.goblins.items()}
        return hands, [(len(pile.left), pile.packs) for pile, _ in piles(round)], round.goblins["g0"]

    for game in played:
        dealt = game[0].round
        seen = Round(dealt.mode, dealt.deck_size, dict.fromkeys(dealt.goblins, Goblin()), dealt.rules, dealt.house)
        taken_back = False
        for outcome in game:
            for event in (event.seen_by("g0") for event in outcome.events):
                assert not (isinstance(event, Drew) and event.actions and event.goblin != "g0")
                assert not (isinstance(event, Stacked) and event.cards)
                seen = apply(seen, event)
                taken_back |= isinstance(event, TookBack)
            # A hand that comes back may have been shuffled into the pile, and a guest cannot know how much of it.
            assert counts(seen)[:: 1 + taken_back] == counts(outcome.round)[:: 1 + taken_back]
