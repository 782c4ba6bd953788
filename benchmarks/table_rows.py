"""The rows about what a table sends and saves."""

import statistics
from collections.abc import Iterator

from benchmarks.lab import Lab
from benchmarks.rows import Result

_RUNS = 3


def phone(lab: Lab) -> Iterator[Result]:
    from benchmarks.first_load import first_load  # the other rows need no Playwright

    runs = [first_load(lab, plays_on=run == _RUNS - 1) for run in range(_RUNS)]
    took, size = (statistics.median(run[name] for run in runs) for name in ("took", "bytes"))
    yield Result(f"A phone's first load, {size / 1000:.0f} kB", "", f"{took * 1000:.0f} ms", "", "≤ 2 s", took <= 2)
    pictures, again = runs[-1]["pictures"], runs[-1]["again"]
    yield Result(f"  of {pictures} pictures, fetched again", "", str(again), "", "0", pictures > 0 and not again)


ROWS = {row.__name__: row for row in (phone,)}
