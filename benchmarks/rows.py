"""The rows about the window: what is measured, against which floor, and the target for each."""

import statistics
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks import saves
from benchmarks.guests import Crowd, Goblins
from benchmarks.lab import Lab
from benchmarks.probe import rest
from benchmarks.results import RUNS, Figures, Result, growth, in_turn, longest_pause, mib, once, ratio
from tabletop.protocol import limits

_BARE_WINDOW, _BARE_TABLE = "benchmarks.floors.window", "benchmarks.floors.table"
_RESUMED = "tabletop host --resume --port 0"
_LAUNCHES = 7
_ROUNDS, _WARM_ROUNDS = 50, 10


def _launch(lab: Lab, script: str, program: str, home: Path | None = None) -> Figures:
    with lab.probe(script, program, home) as run:
        return {"took": run.report()["drawn"] - run.began}


def _launches(lab: Lab, what: str, floor: str, script: str, program: str, most: float, again: bool = False) -> Result:
    homes = (lab.home(), lab.home()) if again else (None, None)
    both = (
        partial(_launch, lab, "launch:first_frame", floor, homes[0]),
        partial(_launch, lab, script, program, homes[1]),
    )
    in_turn(1, *both)  # has the system read the libraries, and with `again` fills the caches
    bare, real = in_turn(_LAUNCHES, *both)
    return ratio(what, bare["took"], real["took"], most)


def warm_up(lab: Lab) -> None:
    """Compile the bytecode of the game and of the libraries that it loads."""
    with lab.run("compileall", "-q", "tabletop", "benchmarks") as run:
        run.output()
    _launch(lab, "scenes:dealt_table", "tabletop practice")


def home(lab: Lab) -> Iterator[Result]:
    yield _launches(lab, "Launch to the home window", _BARE_WINDOW, "launch:first_frame", "tabletop", 1.6)
    yield replace(
        _launches(lab, "  to its buttons", _BARE_WINDOW, "launch:home_page", "tabletop", 0), target="", met=True
    )


def practice(lab: Lab) -> Iterator[Result]:
    for what, again in (("Launch of practice, the first ever", False), ("Launch of practice, later ones", True)):
        yield _launches(lab, what, _BARE_TABLE, "scenes:dealt_table", "tabletop practice", 2.5, again)


def press(lab: Lab) -> Iterator[Result]:
    floor = partial(_launch, lab, "launch:first_frame", _BARE_TABLE)
    presses = (partial(once, lab, f"opening:{button}", "tabletop") for button in ("host", "practise"))
    bare, *pressed = in_turn(_LAUNCHES, floor, *presses)
    for what, real in zip(("Pressing Host, to the lobby", "Pressing Practise, to the table"), pressed, strict=True):
        yield ratio(what, bare["took"], real["took"], 1)
        yield longest_pause("", real["pause"])


def cards(lab: Lab) -> Iterator[Result]:
    yield _launches(lab, "Launch of cards, empty cache", _BARE_TABLE, "scenes:full_page", "tabletop cards", 2.5)


def drag(lab: Lab) -> Iterator[Result]:
    programs = (_BARE_TABLE, "tabletop practice --bots 12")
    bare, real = in_turn(RUNS, *(partial(once, lab, "play:drag", program) for program in programs))
    yield ratio("Frame in a drag, 1920×1080", bare["work"], real["work"], 1.5)
    shares = f"{bare['in_time']:.1%}", f"{real['in_time']:.1%}"
    yield Result("  frames within 1/60 s", *shares, "", "≥ 95%", real["in_time"] >= 0.95)


def _bare_moves(lab: Lab) -> Figures:
    with lab.run("benchmarks.floors.host") as run:
        return {"move": Crowd(run.report()["port"]).time_moves()}


def _moves(lab: Lab) -> Figures:
    with lab.probe("play:host", _RESUMED, lab.home(saves.hosted(lab, 10))) as run:
        return {"move": Goblins(run.report()["port"]).time_moves()}


def move(lab: Lab) -> Iterator[Result]:
    bare, real = in_turn(RUNS, partial(_bare_moves, lab), partial(_moves, lab))
    yield ratio("A move, saved and with 12 guests", bare["move"], real["move"], 2.5)


def memory(lab: Lab) -> Iterator[Result]:
    bare = once(lab, "play:bare_memory", _BARE_TABLE)["memory"]
    with lab.probe("play:memory_by_round", "tabletop host --bots 12 --port 0 --pace 0.005") as run:
        sizes = [run.report()["memory"] for _ in range(_ROUNDS)]
    early, late = (statistics.median(sizes[end - 5 : end]) for end in (_WARM_ROUNDS, _ROUNDS))
    yield ratio(f"Memory, 12 goblins, most in {_ROUNDS} rounds", bare, max(sizes), 1.9, mib)
    yield ratio(f"  round {_ROUNDS} against round {_WARM_ROUNDS}", early, late, 1.05, mib)


def dialogs(lab: Lab) -> Iterator[Result]:
    sizes = once(lab, "play:memory_by_dialog", _RESUMED, saves.hosted(lab, 10))
    yield ratio("Memory, every dialog 50 times against 10", sizes["early"], sizes["late"], 1.05, mib)


def waiting(lab: Lab) -> Iterator[Result]:
    with lab.probe("play:wait", _RESUMED, lab.home(saves.hosted(lab, 10))) as run:
        goblins = Goblins(run.report()["port"])
        for _ in range(2):
            rest(limits.PING_SECONDS)
            goblins.ping()
        rest(0.1)
        share = run.report()["share"]
    yield Result("Processor while waiting", "", f"{share:.2%}", "", "< 2%", share < 0.02)


def long(lab: Lab) -> Iterator[Result]:
    def measure(posts: int) -> Figures:
        with lab.probe("play:post_and_resize", _RESUMED, lab.home(saves.hosted(lab, posts))) as run:
            port, figures = run.report()["port"], run.report()
            return figures | {"move": Goblins(port).time_moves()}

    short, tenfold = in_turn(RUNS, partial(measure, 500), partial(measure, 5000))
    for name, what in (("move", "A move"), ("post", "A new post"), ("resize", "A resize")):
        yield ratio(f"{what}, 5,000 posts against 500", short[name], tenfold[name], 1.5)


def resume(lab: Lab) -> Iterator[Result]:
    def measure(moves: int) -> Figures:
        return once(lab, "opening:resume", "tabletop", saves.hosted(lab, moves), SIZE=moves)

    yield from growth("Resuming, 5,000 moves", measure, 5000)


def rejoin(lab: Lab) -> Iterator[Result]:
    def measure(moves: int) -> Figures:
        with lab.probe("play:host", _RESUMED, lab.home(saves.hosted(lab, moves))) as host:
            guest = saves.guest_who_missed_it_all(lab)
            return once(lab, "opening:rejoin", "tabletop", guest, SIZE=moves, PORT=host.report()["port"])

    yield from growth("Rejoining, 5,000 moves", measure, 5000)


def deck(lab: Lab) -> Iterator[Result]:
    def measure(size: int) -> Figures:
        with lab.probe("opening:deck", "tabletop cards", saves.with_deck(lab, size), SIZE=size) as run:
            return run.report()

    yield from growth("Opening a deck, 1,000 cards", measure, 1000)


_ROWS = (home, practice, press, cards, drag, move, memory, dialogs, waiting, long, resume, rejoin, deck)
ROWS = {row.__name__: row for row in _ROWS}
