"""The rows about what a table sends and saves."""

import json
import statistics
import time
from collections.abc import Iterator
from functools import partial

from benchmarks import saves
from benchmarks.lab import Lab
from benchmarks.results import RUNS, Figures, Result, growth, in_turn, once, ratio

_ROUNDS = 1000
_APPLAUDERS, _MOST_APPLAUSE = 31, 7_500_000 // 20  # a twentieth of the bytes that the first release sent


def phone(lab: Lab) -> Iterator[Result]:
    from benchmarks.first_load import first_load  # the other rows need no Playwright

    runs = [first_load(lab, plays_on=run == RUNS - 1) for run in range(RUNS)]
    took, size = (statistics.median(run[name] for run in runs) for name in ("took", "bytes"))
    yield Result(f"A phone's first load, {size / 1000:.0f} kB", "", f"{took * 1000:.0f} ms", "", "≤ 2 s", took <= 2)
    pictures, again = runs[-1]["pictures"], runs[-1]["again"]
    yield Result(f"  of {pictures} pictures, fetched again", "", str(again), "", "0", pictures > 0 and not again)


def applause(lab: Lab) -> Iterator[Result]:
    sent, target = saves.applause(lab, _APPLAUDERS), f"≤ {_MOST_APPLAUSE // 1000} kB"
    yield Result(
        f"{_APPLAUDERS} people applaud a post", "", f"{sent / 1000:.0f} kB", "", target, sent <= _MOST_APPLAUSE
    )


def archive(lab: Lab) -> Iterator[Result]:
    def measure(rounds: int) -> Figures:
        home = lab.home(saves.long_evening(lab, rounds))
        with lab.run("tabletop", "games", "--json", home=home) as run:
            assert len(json.loads(run.output())) == rounds
            games = time.monotonic() - run.began
        return once(lab, "opening:chronicle", "tabletop", home, SIZE=rounds, QUERY=f"of round {rounds - 1} at") | {
            "games": games
        }

    tenth, full = in_turn(RUNS, partial(measure, _ROUNDS // 10), partial(measure, _ROUNDS))
    for name, what in (
        ("games", "`games`, 1,000 rounds against 100"),
        ("open", "  the chronicle"),
        ("search", "  its search"),
    ):
        yield ratio(what, tenth[name], full[name], 10)


def evening(lab: Lab) -> Iterator[Result]:
    def measure(rounds: int) -> Figures:
        return once(lab, "opening:resume", "tabletop", saves.long_evening(lab, rounds), SIZE=saves.ROUND_MOVES - 1)

    yield from growth("Resuming, 1,000 rounds", measure, _ROUNDS, 1.5)


ROWS = {row.__name__: row for row in (applause, archive, evening, phone)}
