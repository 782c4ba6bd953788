"""Counts the turns in rounds that bots play, for the table in docs/bots.md.

python -m benchmarks.round_lengths [ROUNDS]
"""

import argparse
import itertools
import statistics

from tabletop.bots.auto_host import AutoHost
from tabletop.decks.standard import standard_deck
from tabletop.protocol.requests import AddBot, Prepare
from tabletop.rules.house import House, Length, in_force
from tabletop.rules.round import Phase
from tests.support.party import Party

_DAY = 24 * 3600  # on the party's own clock


def turns(rules: str, length: Length, goblins: int, seed: int) -> int:
    party = Party(decks={"standard": standard_deck()}, seed=seed, pace=0.5, bot=True)
    party.own.must(Prepare(rules=rules, length=length))
    for _ in range(goblins):
        party.own.must(AddBot())
    party.own.play_by_itself(0.5, runs_the_table=AutoHost(goblins))
    party.clock.run(_DAY, until=lambda: party.own.view.phase == Phase.OVER)
    if not party.own.view.executed:
        raise SystemExit(f"A round did not end: {rules}, {length}, {goblins} goblins, seed {seed}.")
    return party.own.view.turn


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int, nargs="?", default=20, help="for each cell")
    rounds = parser.parse_args().rounds
    print("| Rules | Goblins | Patience, short and usual | Short | Usual | Endless |\n|---|---|---|---|---|---|")
    for rules, goblins in itertools.product(("forum", "actions"), (3, 5, 8)):
        patience = ", ".join(str(in_force(House(), each, goblins).patience) for each in (Length.SHORT, Length.USUAL))
        samples = ([turns(rules, length, goblins, seed) for seed in range(rounds)] for length in Length)
        cells = (f"{statistics.median_low(sample)} ({min(sample)}–{max(sample)})" for sample in samples)
        print(f"| {rules} | {goblins} | {patience} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
