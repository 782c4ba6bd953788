"""What holds in every game, however it is played."""

import copy
import random
from dataclasses import replace

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tabletop.rules.apply import apply
from tabletop.rules.events import Glared
from tabletop.rules.house import FEWEST_GOBLINS, MOST_GOBLINS
from tabletop.rules.moves import AIMED_MOVES, GOBLIN_MOVES, LORD, LORD_MOVES, Do, Mode, Move
from tabletop.rules.offers import TELL_AND_BLAME, aim, find_offer
from tabletop.rules.round import UNSEEN, Goblin, Round
from tabletop.rules.sets import RULE_SETS
from tests.support.rules import FORUM, deal, play

offers, refusal = FORUM.offers, FORUM.refusal

FACES = 6  # few, so that duplicates are common
LATE = "late"
ODDS = {Do.TELL: 20, Do.BLAME: 20, Do.INTERRUPT: 15, Do.SUMMON: 20, Do.RESUME: 20, Do.PARDON: 20, Do.ADJOURN: 0.05}


def no_roll(faces):
    raise AssertionError("A refused move rolled the die.")


def ones(faces):
    return 1


def moves_of(round, by):
    """Every move that a client can put together, with at most one hint."""
    hand = sorted(set(round.goblins[by].hand)) if by in round.goblins else []
    for do in LORD_MOVES if by == LORD else GOBLIN_MOVES:
        if not RULE_SETS[round.rules].has_move(round, do):
            continue
        hints = [(card,) for card in hand]
        for goblin in dict.fromkeys([*round.goblins, LATE]) if do in AIMED_MOVES else [""]:
            for cards in {Do.TELL: [(), *hints], Do.INTERRUPT: hints}.get(do, [()]):
                yield Move(by, do, goblin, cards, "So.")


def struck(outcome, name):
    return any(isinstance(event, Glared) and event.automatic and event.goblin == name for event in outcome.events)


class AnyGame(RuleBasedStateMachine):
    @initialize(mode=st.sampled_from(Mode), size=st.sampled_from([2, 3, 3, 3, 4, 4, 12]), seed=st.integers())
    def deal(self, mode, size, seed):
        self.rng = random.Random(seed)
        names = [f"g{n}" for n in range(size)]
        self.seen = Round(mode, FACES, dict.fromkeys(names, Goblin()))
        self.take(deal(mode, FACES, names, self.die))

    def take(self, outcome):
        self.round = outcome.round
        for event in outcome.events:
            self.seen = apply(self.seen, event.seen_by("g0"))

    def die(self, faces):
        return self.rng.randint(1, faces)

    def seats(self):
        return dict.fromkeys([LORD, *self.round.goblins, LATE])

    @rule(count=st.integers(1, 3))
    def play_on(self, count):
        for _ in range(count):
            legal = [m for by in self.seats() for m in moves_of(self.round, by) if refusal(self.round, m) is None]
            if legal:
                kinds = list(dict.fromkeys(move.do for move in legal))
                do = self.rng.choices(kinds, [ODDS.get(kind, 2) for kind in kinds])[0]
                move = self.rng.choice([move for move in legal if move.do is do])
                if do is Do.INTERRUPT and self.rng.random() < 0.3:
                    move = Move(move.by, do, move.goblin, move.cards)
                self.take(play(self.round, move, self.die))

    @rule(
        move=st.builds(
            Move,
            st.sampled_from([LORD, "g0", "g1", "g2", LATE]),
            st.sampled_from([do for do in Do if do is not Do.ADJOURN]),
            st.sampled_from(["g0", "g1", "g2", LATE, LORD]),
            st.lists(st.integers(0, FACES), max_size=4).map(tuple),
            st.sampled_from(["", "So."]),
        )
    )
    def try_anything(self, move):
        before = copy.deepcopy(self.round)
        outcome = play(self.round, move, no_roll if refusal(self.round, move) else self.die)
        assert self.round == before
        if outcome.why:
            assert (outcome.round, outcome.events) == (before, ())
        self.take(outcome)

    @invariant()
    def a_guest_can_follow_the_round_from_what_it_is_sent(self):
        hidden = {n: replace(g, hand=(UNSEEN,) * len(g.hand)) for n, g in self.round.goblins.items() if n != "g0"}
        expected = replace(self.round, goblins={**self.round.goblins, **hidden}, slip=None)
        assert replace(self.seen, slip=None) == expected

    @invariant()
    def the_table_is_sound(self):
        round = self.round
        assert FEWEST_GOBLINS <= len(round.seated) <= MOST_GOBLINS
        assert {round.speaker, round.pleading, round.story and round.story.teller} <= {None, *round.seated}
        for name, goblin in round.goblins.items():
            assert len(goblin.hand) <= 3
            assert goblin.hand or not goblin.seated or (name == round.speaker and round.hint_played)
            assert round.over or (goblin.glares == 3) == (name == round.pleading)
            assert not goblin.owes or (goblin.seated and round.mode is Mode.WRITTEN)

    @invariant()
    def the_turn_can_be_passed_on(self):
        round = self.round
        if round.over:
            return
        for move in (Move(LORD, Do.PARDON), Move(LORD, Do.RESUME), Move(LORD, Do.SUMMON, round.seated[0])):
            round = play(round, move, ones).round
        speaker = round.speaker
        round = play(round, Move(speaker, Do.TELL, cards=round.goblins[speaker].hand[:1], text="So."), ones).round
        assert any(refusal(round, Move(speaker, Do.BLAME, name)) is None for name in round.seated)

    @invariant()
    def the_offers_are_the_truth(self):
        round = self.round
        for by in self.seats():
            offered = offers(round, by, [] if LATE in round.goblins else [LATE])
            for move in moves_of(round, by):
                offer = find_offer(offered, move.do, move.goblin, *move.cards)
                why = refusal(round, move)
                assert (offer.why is None) == (why is None), (move, offer)
                # An interruption of a benched goblin is offered as merely too late.
                assert offer.why == why or (move.do, offer.why) == (Do.INTERRUPT, "too_late"), (move, offer)
                if why is None:
                    self.check_promises(offer, move)
            if by == round.speaker and round.goblins[by].hand:
                self.check_story_and_blame(offered, by)

    def check_promises(self, offer, move):
        round, by = self.round, move.by
        assert offer.aim == aim(round, move.do, move.goblin, bool(move.cards))
        assert offer.needs_words == (refusal(round, Move(by, move.do, move.goblin, move.cards)) is not None)
        if by == LORD:
            return
        outcome = play(round, move, ones)
        if move.do is Do.INTERRUPT:
            kept = outcome.round.goblins[by].token == round.goblins[by].token
            assert offer.free == outcome.events[0].free
            assert offer.free == kept or struck(outcome, by)
        if move.cards or move.do is Do.BLAME:
            assert (offer.glare_after == len(move.cards)) == self.ends_in_a_glare(outcome, by), (move, offer)

    def ends_in_a_glare(self, outcome, by):
        """At once, or with the blame that ends the turn."""
        if struck(outcome, by) or outcome.round.speaker != by or outcome.round.goblins[by].hand:
            return struck(outcome, by)
        round = play(outcome.round, Move(by, Do.TELL, text="So."), ones).round
        return any(struck(play(round, Move(by, Do.BLAME, name), ones), by) for name in round.seated)

    def check_story_and_blame(self, offered, by):
        hand = self.round.goblins[by].hand
        for count in range(1, len(hand) + 1):
            told = play(self.round, Move(by, Do.TELL, cards=hand[:count], text="So."), no_roll)
            for name in self.round.goblins:
                offer = find_offer(offered, TELL_AND_BLAME, name)
                blamed = play(told.round, Move(by, Do.BLAME, name), ones)
                assert offer.why == (told.why or blamed.why)
                if offer.why is None:
                    assert offer.aim == aim(told.round, Do.BLAME, name)
                    assert (offer.glare_after == count) == struck(blamed, by)


TestAnyGame = AnyGame.TestCase
TestAnyGame.settings = settings(max_examples=40, stateful_step_count=40)
