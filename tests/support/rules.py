"""The worked scripts, and a short way to play a round through the engine."""

import itertools
import json
from pathlib import Path

from tabletop.rules.dealer import Dealer
from tabletop.rules.house import House
from tabletop.rules.moves import LORD, Do, Mode, Move
from tabletop.rules.round import Goblin, Round
from tabletop.rules.sets import RULE_SETS

CASES = json.loads((Path(__file__).parents[1] / "rules" / "rule-cases.json").read_bytes())


FORUM = RULE_SETS["forum"]


def play(round, move, die):
    return RULE_SETS[round.rules].decide(round, move, Dealer(die))


def deal(mode, deck_size, goblins, die, rules="forum", **house):
    round = Round(mode, deck_size, dict.fromkeys(goblins, Goblin()), rules, House(**house))
    return RULE_SETS[rules].deal(round, Dealer(die), () if rules == "actions" or round.house.fresh else None)


def part_of(line, expected):
    """As much of a referee's line as `expected` speaks of."""
    if not isinstance(expected, dict):
        return line
    return {key: part_of(line[key], value) for key, value in expected.items()}


class Game:
    """Unless `rolls` say otherwise, the die counts up: ann holds 1 2 3, bob 4 5 6, cy 7 8 9."""

    def __init__(self, goblins="ann bob cy", mode=Mode.WRITTEN, rolls=()):
        self._rolls = itertools.chain(rolls, itertools.count(len(rolls) + 1))
        outcome = deal(mode, 999, goblins.split(), self._die)
        self.round, self.events = outcome.round, outcome.events

    def _die(self, faces):
        return next(self._rolls)

    def __getitem__(self, name):
        return self.round.goblins[name]

    def why(self, by, do, goblin="", cards=(), text="So."):
        outcome = play(self.round, Move(by, Do(do), goblin, tuple(cards), text), self._die)
        self.round, self.events = outcome.round, outcome.events
        return outcome.why

    def do(self, *move, **details):
        assert self.why(*move, **details) is None
        return self

    def lord(self, do, goblin="", times=1):
        for _ in range(times):
            self.do(LORD, do, goblin)
        return self

    def tell(self, hints=1):
        return self.do(self.round.speaker, "tell", cards=self[self.round.speaker].hand[:hints])

    def turns(self, blamed):
        """Each speaker tells one hint and blames the next of these."""
        for name in blamed.split():
            self.tell().do(self.round.speaker, "blame", name)
        return self
