"""What is measured, against which floor, and the target for each."""

import statistics
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks import saves
from benchmarks.guests import Crowd, Goblins
from benchmarks.lab import Lab
from benchmarks.probe import rest
from tabletop.protocol import limits

Figures = dict[str, float]

_BARE_WINDOW, _BARE_TABLE = "benchmarks.floors.window", "benchmarks.floors.table"
_RESUMED = "tabletop host --resume --port 0"
_LAUNCHES, _RUNS = 7, 3
_ROUNDS, _WARM_ROUNDS = 50, 10
_LONGEST_PAUSE = 0.1  # seconds, for a window that counts as live


@dataclass(frozen=True)
class Result:
    what: str
    floor: str
    program: str
    ratio: str
    target: str
    met: bool


def _ms(seconds: float) -> str:
    return f"{seconds * 1000:.{0 if seconds >= 0.1 else 1 if seconds >= 0.01 else 2}f} ms"


def _mib(size: float) -> str:
    return f"{size / 2**20:.0f} MiB"


def _ratio(what: str, floor: float, program: float, most: float, unit: Callable[[float], str] = _ms) -> Result:
    return Result(what, unit(floor), unit(program), f"{program / floor:.2f}×", f"≤ {most}×", program <= most * floor)


def _in_turn(runs: int, *measures: Callable[[], Figures]) -> list[Figures]:
    """Each one's medians. They take turns, so that whatever else the computer does falls on all alike."""
    turns = [[measure() for measure in measures] for _ in range(runs)]
    return [{name: statistics.median(run[name] for run in own) for name in own[0]} for own in zip(*turns, strict=True)]


def _once(lab: Lab, script: str, program: str, like: Path | None = None, **variables: object) -> Figures:
    with lab.probe(script, program, lab.home(like), **variables) as run:
        return run.report()


def _launch(lab: Lab, script: str, program: str, home: Path | None = None) -> Figures:
    with lab.probe(script, program, home) as run:
        return {"took": run.report()["drawn"] - run.began}


def _launches(lab: Lab, what: str, floor: str, script: str, program: str, most: float, again: bool = False) -> Result:
    homes = (lab.home(), lab.home()) if again else (None, None)
    both = (
        partial(_launch, lab, "launch:first_frame", floor, homes[0]),
        partial(_launch, lab, script, program, homes[1]),
    )
    _in_turn(1, *both)  # has the system read the libraries, and with `again` fills the caches
    bare, real = _in_turn(_LAUNCHES, *both)
    return _ratio(what, bare["took"], real["took"], most)


def warm_up(lab: Lab) -> None:
    """Compile the bytecode of the game and of the libraries that it loads."""
    with lab.run("compileall", "-q", "tabletop", "benchmarks") as run:
        run.wait()
    _launch(lab, "scenes:dealt_table", "tabletop practice")


def home(lab: Lab) -> Iterator[Result]:
    yield _launches(lab, "Launch to the home window", _BARE_WINDOW, "launch:first_frame", "tabletop", 1.6)


def practice(lab: Lab) -> Iterator[Result]:
    for what, again in (("Launch of practice, the first ever", False), ("Launch of practice, later ones", True)):
        yield _launches(lab, what, _BARE_TABLE, "scenes:dealt_table", "tabletop practice", 2.5, again)


def _pause(floor: str, pause: float) -> Result:
    return Result(
        "  the window's longest pause", floor, _ms(pause), "", f"≤ {_ms(_LONGEST_PAUSE)}", pause <= _LONGEST_PAUSE
    )


def press(lab: Lab) -> Iterator[Result]:
    floor = partial(_launch, lab, "launch:first_frame", _BARE_TABLE)
    presses = (partial(_once, lab, f"opening:{button}", "tabletop") for button in ("host", "practise"))
    bare, *pressed = _in_turn(_LAUNCHES, floor, *presses)
    for what, real in zip(("Pressing Host, to the lobby", "Pressing Practise, to the table"), pressed, strict=True):
        yield _ratio(what, bare["took"], real["took"], 1)
        yield _pause("", real["pause"])


def cards(lab: Lab) -> Iterator[Result]:
    yield _launches(lab, "Launch of cards, empty cache", _BARE_TABLE, "scenes:full_page", "tabletop cards", 2.5)


def drag(lab: Lab) -> Iterator[Result]:
    programs = (_BARE_TABLE, "tabletop practice --bots 12")
    bare, real = _in_turn(_RUNS, *(partial(_once, lab, "play:drag", program) for program in programs))
    yield _ratio("Frame in a drag, 1920×1080", bare["work"], real["work"], 1.5)
    shares = f"{bare['in_time']:.1%}", f"{real['in_time']:.1%}"
    yield Result("  frames within 1/60 s", *shares, "", "≥ 95%", real["in_time"] >= 0.95)


def _bare_moves(lab: Lab) -> Figures:
    with lab.run("benchmarks.floors.host") as run:
        return {"move": Crowd(run.report()["port"]).time_moves()}


def _moves(lab: Lab) -> Figures:
    with lab.probe("play:host", _RESUMED, lab.home(saves.hosted(lab, 10))) as run:
        return {"move": Goblins(run.report()["port"]).time_moves()}


def move(lab: Lab) -> Iterator[Result]:
    bare, real = _in_turn(_RUNS, partial(_bare_moves, lab), partial(_moves, lab))
    yield _ratio("A move, saved and with 12 guests", bare["move"], real["move"], 2.5)


def memory(lab: Lab) -> Iterator[Result]:
    bare = _once(lab, "play:bare_memory", _BARE_TABLE)["memory"]
    with lab.probe("play:memory_by_round", "tabletop host --bots 12 --port 0 --pace 0.005") as run:
        sizes = [run.report()["memory"] for _ in range(_ROUNDS)]
    early, late = (statistics.median(sizes[end - 5 : end]) for end in (_WARM_ROUNDS, _ROUNDS))
    yield _ratio(f"Memory, 12 goblins, most in {_ROUNDS} rounds", bare, max(sizes), 1.9, _mib)
    yield _ratio(f"  round {_ROUNDS} against round {_WARM_ROUNDS}", early, late, 1.05, _mib)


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

    short, tenfold = _in_turn(_RUNS, partial(measure, 500), partial(measure, 5000))
    for name, what in (("move", "A move"), ("post", "A new post"), ("resize", "A resize")):
        yield _ratio(f"{what}, 5,000 posts against 500", short[name], tenfold[name], 1.5)


def _growth(what: str, measure: Callable[[int], Figures], size: int) -> Iterator[Result]:
    tenth, full = _in_turn(_RUNS, partial(measure, size // 10), partial(measure, size))
    yield _ratio(f"{what} against {size // 10}", tenth["took"], full["took"], 10)
    yield _pause(_ms(tenth["pause"]), full["pause"])


def resume(lab: Lab) -> Iterator[Result]:
    def measure(moves: int) -> Figures:
        return _once(lab, "opening:resume", "tabletop", saves.hosted(lab, moves), SIZE=moves)

    yield from _growth("Resuming, 5,000 moves", measure, 5000)


def rejoin(lab: Lab) -> Iterator[Result]:
    def measure(moves: int) -> Figures:
        with lab.probe("play:host", _RESUMED, lab.home(saves.hosted(lab, moves))) as host:
            guest = saves.guest_who_missed_it_all(lab)
            return _once(lab, "opening:rejoin", "tabletop", guest, SIZE=moves, PORT=host.report()["port"])

    yield from _growth("Rejoining, 5,000 moves", measure, 5000)


def deck(lab: Lab) -> Iterator[Result]:
    def measure(size: int) -> Figures:
        with lab.probe("opening:deck", "tabletop cards", saves.with_deck(lab, size), SIZE=size) as run:
            return run.report()

    yield from _growth("Opening a deck, 1,000 cards", measure, 1000)


ROWS = {
    row.__name__: row for row in (home, practice, press, cards, drag, move, memory, waiting, long, resume, rejoin, deck)
}
