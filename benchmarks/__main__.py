"""Measures the game beside bare floors, and exits with 1 if a target is missed. docs/speed.md has the method."""

import argparse
import os
import sys

from PySide6.QtCore import QCoreApplication

from benchmarks import table_rows
from benchmarks.lab import Broken, open_lab
from benchmarks.rows import ROWS as WINDOW_ROWS
from benchmarks.rows import warm_up

ROWS = WINDOW_ROWS | table_rows.ROWS


def show(what: str, floor: str, program: str, ratio: str, target: str, verdict: str) -> None:
    print(f"{what:<40}{floor:>10}{program:>10}{ratio:>8}  {target:<10}{verdict}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)}; all of them by default")
    rows = parser.parse_args().rows or list(ROWS)
    if unknown := [row for row in rows if row not in ROWS]:
        parser.error(f"there is no row called {unknown[0]}; choose from {', '.join(ROWS)}")
    QCoreApplication([])
    missed = 0
    try:
        with open_lab() as lab:
            warm_up(lab)
            show("", "floor", "game", "ratio", "target", "")
            for result in (result for row in rows for result in ROWS[row](lab)):
                missed += not result.met
                verdict = result.target and ("met" if result.met else "MISSED")
                show(result.what, result.floor, result.program, result.ratio, result.target, verdict)
    except Broken as error:
        print(error, file=sys.stderr)
        return 2
    print("Load average over 1, 5 and 15 minutes:", ", ".join(f"{load:.1f}" for load in os.getloadavg()))
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
