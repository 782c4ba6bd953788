"""The action cards' rules (A1 to A10) and the house rules (H1 to H3), one by one."""

import itertools
import json
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest

from tabletop.cli.referee import judge
from tabletop.protocol.script import Script
from tabletop.rules.dealer import Dealer
from tabletop.rules.house import House
from tabletop.rules.moves import Do, Mode, Move
from tabletop.rules.piles import ACTIONS, Pile
from tabletop.rules.round import Goblin, Round
from tabletop.rules.sets import RULE_SETS
from tests.support.rules import Game, deal, part_of, play

WORKED = json.loads((Path(__file__).parent / "rule-set-cases.json").read_bytes())


@pytest.mark.parametrize("case", WORKED, ids=range(len(WORKED)))
def test_a_worked_script(case):
    for move, line in zip(case["moves"], judge(msgspec.convert(case, Script)), strict=True):
        assert part_of(line, move["expect"]) == move["expect"], move


class Table(Game, Dealer):
    """Hints count up. Actions come as `draws` has them, and then are all eithers."""

    def __init__(self, draws="", rules="actions", goblins="ann bob cy", **house):
        self._hints = itertools.count(1)
        self._draws = itertools.chain(filter(None, draws.split(",")), itertools.repeat("either"))
        round = Round(Mode.SPOKEN, 999, dict.fromkeys(goblins.split(), Goblin()), rules, House(**house))
        self.round = RULE_SETS[rules].deal(round, self).round
        self.lord("summon", "ann")

    def hints(self, round, count):
        return tuple(itertools.islice(self._hints, count))

    def actions(self, round, count):
        return tuple(itertools.islice(self._draws, count))

    def why(self, by, do, goblin="", cards=(), action=""):
        move = Move(by, Do(do), goblin, tuple(cards), "So.", action)
        outcome = RULE_SETS[self.round.rules].decide(self.round, move, self)
        self.round, self.events = outcome.round, outcome.events
        return outcome.why

    def turns(self, blamed):
        for name in blamed.split():
            self.tell().tell().do(self.round.speaker, "blame", name)
        return self


def test_there_are_37_actions_with_12_skulls():
    counts = {card: ACTIONS.count(card) for card in ACTIONS}
    assert counts == {"pass": 8, "freeze": 8, "either": 9, "pass skull": 4, "freeze skull": 4, "either skull": 4}


def test_a_pile_with_no_discards_gets_another_pack():
    pile = Pile(ACTIONS, 1, ()).without(["pass"], held=ACTIONS)
    assert (pile.packs, len(pile.left)) == (2, 36)


def test_a_small_deck_is_repeated_and_again_for_a_newcomer():
    round = deal(Mode.SPOKEN, 10, ["ann", "bob", "cy"], lambda faces: 1, "actions").round
    assert (round.hint_pile.packs, len(round.hint_pile.left)) == (2, 11)
    assert play(round, Move("lord", Do.SEAT, "dee"), lambda faces: 1).round.hint_pile.packs == 3


def test_blame_takes_two_hints_told_one_at_a_time_or_the_last_one():
    table = Table()
    assert table.why("ann", "tell", cards=[1, 2]) == "one_at_a_time"
    assert table.why("ann", "blame", "bob") == "play_a_hint_first"
    assert table.tell().why("ann", "blame", "bob") == "one_more_hint"
    table.do("bob", "interrupt", "ann", [4]).do("bob", "interrupt", "ann", [5]).tell().do("ann", "blame", "bob")
    assert len(table["ann"].hand) == 3
    table.tell().do("bob", "blame", "cy")


def test_blame_is_free_in_the_first_circle_and_then_moves_an_action():
    table = Table().turns("bob cy")
    assert [len(table[name].actions) for name in ("ann", "bob", "cy")] == [3, 3, 3]
    table.turns("ann")
    assert [len(table[name].actions) for name in ("ann", "bob", "cy")] == [4, 3, 2]


@pytest.mark.parametrize(
    ("named", "spent"), [("", "pass skull"), ("pass", "pass skull"), ("either", "either"), ("freeze", None)]
)
def test_the_plain_kind_goes_first_unless_another_is_named(named, spent):
    table = Table("freeze,freeze,freeze,either,pass skull,freeze", goblins="ann bob").turns("bob").tell().tell()
    assert table.why("bob", "blame", "ann", action=named) == (None if spent else "no_action")
    assert not spent or table.events[0].action == spent


def test_only_a_speaker_who_has_played_a_hint_is_frozen_and_a_duplicate_is_not_free():
    table = Table("either,either,either,pass,pass,pass")
    assert table.why("cy", "interrupt", "ann", [7]) == "too_late"
    table.tell().do("cy", "interrupt", "ann", [7])
    assert table.why("ann", "interrupt", "cy", [2]) == "too_late"
    table.round = replace(table.round, goblins={**table.round.goblins, "bob": replace(table["bob"], hand=(1,))})
    assert table.why("bob", "interrupt", "ann", [1]) == "no_action"


def test_a_goblin_blamed_with_no_hint_is_glared_at_and_the_turn_ends():
    table = Table().tell()
    for card in (4, 5, 6):
        table.do("bob", "interrupt", "ann", [card])
    assert table["bob"].glares == 0
    table.tell().do("ann", "blame", "bob")
    assert (table["bob"].glares, len(table["bob"].hand), len(table["bob"].actions)) == (1, 3, 3)
    assert table.round.speaker is None


def test_conceding_is_the_speakers_and_cannot_be_taken_back():
    table = Table()
    assert table.why("bob", "concede") == "not_your_turn"
    table.do("ann", "concede")
    assert (table["ann"].glares, table.round.speaker, table.why("lord", "take_back")) == (1, None, "nothing_to_do")
    assert Table(rules="forum").why("ann", "concede") == "not_your_move"


@pytest.mark.parametrize(("card", "phase"), [("pass", "excuses"), ("pass skull", "over")])
def test_a_pardon_turns_up_a_card_and_is_final(card, phase):
    table = Table("either," * 18 + card).lord("glare", "bob", times=3).lord("pardon")
    assert (table.events[0].card, table.round.phase) == (card, phase)
    assert table.why("lord", "take_back") == "nothing_to_do"


def test_a_benched_goblin_keeps_their_actions_and_a_newcomer_gets_three():
    table = (
        Table().tell().do("bob", "interrupt", "ann", [4]).lord("bench", "bob").lord("seat", "bob").lord("seat", "dee")
    )
    assert (len(table["bob"].actions), len(table["dee"].actions)) == (2, 3)


def test_a_swap_is_once_a_round_and_before_the_speakers_first_hint():
    assert Table().why("bob", "swap") == "not_your_move"
    table = Table(swap=True).tell().do("bob", "interrupt", "ann", [4]).do("bob", "swap")
    assert (table["bob"].hand, table.events[0].text, table.round.story.teller) == ((10, 11), (), "bob")
    assert (table.why("bob", "swap"), table.why("ann", "swap")) == ("nothing_to_do", "nothing_to_do")
    assert table.lord("silence").why("cy", "swap") == "silence"
    assert table.lord("glare", "bob", times=3).why("cy", "swap") == "plea_pending"


def test_patience_puts_everyone_on_two_before_an_automatic_glare():
    table = Table(rules="forum", patience=1).lord("bench", "cy").tell(hints=3).do("ann", "blame", "bob")
    assert [table[name].glares for name in ("ann", "bob", "cy")] == [3, 2, 2]
    assert (table["bob"].hand, table.lord("seat", "dee")["dee"].glares) == ((4, 5, 6), 2)
