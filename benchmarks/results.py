"""Taking figures in turns, and holding them to a target."""

import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.lab import Lab

Figures = dict[str, float]

RUNS = 3
_LONGEST_PAUSE = 0.1  # seconds, for a window that counts as live


@dataclass(frozen=True)
class Result:
    what: str
    floor: str
    program: str
    ratio: str
    target: str
    met: bool


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.{0 if seconds >= 0.1 else 1 if seconds >= 0.01 else 2}f} ms"


def mib(size: float) -> str:
    return f"{size / 2**20:.0f} MiB"


def ratio(what: str, floor: float, program: float, most: float, unit: Callable[[float], str] = ms) -> Result:
    return Result(what, unit(floor), unit(program), f"{program / floor:.2f}×", f"≤ {most}×", program <= most * floor)


def in_turn(runs: int, *measures: Callable[[], Figures]) -> list[Figures]:
    """Each one's medians. They take turns, so that whatever else the computer does falls on all alike."""
    turns = [[measure() for measure in measures] for _ in range(runs)]
    return [{name: statistics.median(run[name] for run in own) for name in own[0]} for own in zip(*turns, strict=True)]


def once(lab: Lab, script: str, program: str, like: Path | None = None, **variables: object) -> Figures:
    with lab.probe(script, program, lab.home(like), **variables) as run:
        return run.report()


def longest_pause(floor: str, pause: float) -> Result:
    return Result(
        "  the window's longest pause", floor, ms(pause), "", f"≤ {ms(_LONGEST_PAUSE)}", pause <= _LONGEST_PAUSE
    )


def growth(what: str, measure: Callable[[int], Figures], size: int, most: float = 10) -> Iterator[Result]:
    tenth, full = in_turn(RUNS, partial(measure, size // 10), partial(measure, size))
    yield ratio(f"{what} against {size // 10}", tenth["took"], full["took"], most)
    yield longest_pause(ms(tenth["pause"]), full["pause"])
