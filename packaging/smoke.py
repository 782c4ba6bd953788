"""Play with an installed game, from outside the checkout and on loopback, to show that nothing was left out of it.

python3 packaging/smoke.py dist/yes-dark-lord/tabletop
"""

import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

PATIENCE = 120.0
CODE = "4821"
INVITATION = "A guest from another system may join at "
_RUSSIAN = re.compile("[а-яё]")
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Fault(Exception):
    pass


def expect(condition: object, what: str) -> None:
    if not condition:
        raise Fault(f"Expected {what}.")


class Run:
    """One process of the game. Anything on its standard error is a fault."""

    def __init__(self, process: "subprocess.Popen[bytes]", output: Path, errors: Path) -> None:
        self.process, self._output, self._errors = process, output, errors

    @property
    def said(self) -> str:
        return self._output.read_text("utf-8", errors="replace")

    def until(self, found: Callable[[], T | None], what: str) -> T:
        deadline = time.monotonic() + PATIENCE
        while True:
            over = self.process.poll() is not None or time.monotonic() > deadline
            if result := found():
                return result
            if over or self._complaints():
                raise self._fault(f"Expected {what}")
            time.sleep(0.1)

    def says(self, pattern: str) -> str:
        return self.until(lambda: re.search(pattern, self.said), f"to read {pattern}")[0]

    def finish(self) -> str:
        self.until(lambda: self.process.poll() is not None, "it to end")
        if self.process.returncode or self._complaints():
            raise self._fault(f"It ended with {self.process.returncode}")
        return self.said

    def close(self) -> None:
        self.process.terminate()
        if os.name != "nt":  # where that is no request, but a kill
            self.finish()

    def _complaints(self) -> str:
        # Qt remarks on the FFmpeg that a bundle leaves out, and on a computer with no sound server.
        lines = self._errors.read_text("utf-8", errors="replace").splitlines()
        return "\n".join(line for line in lines if not re.search("QtMultimedia|qt.multimedia|PulseAudio", line))

    def _fault(self, text: str) -> Fault:
        logs = [path.read_text("utf-8") for path in self._output.parent.rglob("tabletop.log")]
        return Fault("\n".join([f"{text}: {self.process.args!r}", self.said[-500:], self._complaints(), *logs]))


class Game(contextlib.ExitStack):
    """Starts the installed program. Leaving the `with` block ends whatever still runs."""

    def __init__(self, program: Path, folder: Path, variables: Mapping[str, str] = {}) -> None:
        super().__init__()
        self.program, self.folder, self._started = program.absolute(), folder, 0
        self.variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        self.variables |= {"TABLETOP_LOOPBACK": "1", **variables}

    def start(self, player: str, *arguments: str) -> Run:
        self._started += 1
        home = self.folder / player
        home.mkdir(exist_ok=True)
        output, errors = home / f"{self._started}.out", home / f"{self._started}.err"
        variables = {**self.variables, "TABLETOP_HOME": str(home)}
        with output.open("wb") as out, errors.open("wb") as err:
            command = [str(self.program), *arguments]
            process = subprocess.Popen(command, cwd=self.folder, env=variables, stdout=out, stderr=err)
        self.enter_context(process)
        self.callback(process.kill)
        return Run(process, output, errors)

    def run(self, player: str, *arguments: str) -> str:
        return self.start(player, *arguments).finish()

    def has_finished_a_round(self, player: str) -> bool:
        return any(row["finished"] for row in json.loads(self.run(player, "games", "--json")))

    def open_table(self, pace: str) -> tuple[Run, str]:
        """Its round starts when one more goblin joins."""
        table = ("--port", "0", "--code", CODE, "--bots", "2", "--goblins", "3", "--pace", pace, "--lang", "ru")
        host = self.start("host", "host", "--headless", *table)
        return host, host.says(r"127\.0\.0\.1:\d+")

    def play(self, address: str, pace: str) -> None:
        self.run("guest", "join", address, "--headless", "--code", CODE, "--pace", pace)


def headless_round(game: Game) -> None:
    host, address = game.open_table(pace="0")
    page = _fetch(address, "/")
    linked = re.findall(r'(?:src|href)="/?([\w/-]+\.\w+)"', page)
    expect(any(path.endswith(".mjs") for path in linked), "the phone page to have a script")
    for path in linked:
        expect(_fetch(address, f"/{path}"), f"the host to serve {path}")
    expect(_RUSSIAN.search(str(json.loads(_fetch(address, "/words/ru.json"))["reasons"])), "Russian for phones")
    game.play(address, pace="0")
    host.finish()
    expect(game.has_finished_a_round("host") and game.has_finished_a_round("guest"), "both to save a finished round")
    expect(_RUSSIAN.search(game.run("host", "--lang", "ru", "--help")), "help in Russian")


def exports_and_decks(game: Game) -> None:
    """After `headless_round`. These commands load libraries and plugins that a round does not."""
    number = str(json.loads(game.run("host", "games", "--json"))[0]["id"])
    for kind, mark in (("html", b"<html"), ("pdf", b"%PDF"), ("script", b'"moves"')):
        game.run("host", "export", number, "--format", kind, "-o", f"round.{kind}")
        expect(mark in (game.folder / f"round.{kind}").read_bytes(), f"the round as {kind}")
    game.run("host", "referee", "round.script")

    cards = json.loads(game.run("host", "deck", "show", "standard", "--json"))["cards"]
    expect(cards and all(Path(card["image"]).is_file() for card in cards), "a picture for each standard card")
    castle = json.loads(game.run("host", "deck", "show", "dark.castle", "--json"))["cards"]
    copies = [Path(card["image"]).with_suffix(".webp") for card in castle]
    expect(copies and all(copy.is_file() for copy in copies), "a picture to send for each castle card")
    game.run("host", "deck", "export", "standard", "-o", "copy.deck")
    game.run("host", "deck", "import", "copy.deck", "--id", "copy")
    copied = json.loads(game.run("host", "deck", "show", "copy", "--json"))["cards"]
    expect(len(copied) == len(cards) and all(card["image"] for card in copied), "the deck to come back with pictures")

    titles = [f"Сонный петух и старая ведьма {number}" for number in range(12)]
    (game.folder / "old.txt").write_text("\n".join(titles), "cp1251")
    game.run("host", "deck", "import", "old.txt", "--id", "old")
    expect(titles[0] in game.run("host", "deck", "show", "old"), "an old encoding to be recognised")


def windows(game: Game) -> None:
    """A window follows a whole round. On Linux the others are opened too, on a screen of their own."""
    with _screen(game):
        host, address = game.open_table(pace="0.05")
        watcher = game.start("watcher", "join", address, "--watch", "--code", CODE, "--lang", "en")
        watcher.until(lambda: "Big screen" in host.said, "the window to join")
        game.play(address, pace="0.05")
        host.finish()
        watcher.until(lambda: game.has_finished_a_round("watcher"), "the window to save the round")
        watcher.close()
        if sys.platform == "linux":
            for arguments in ((), ("cards",), ("practice",), ("practice", "--role", "lord")):
                _open_and_close(game, *arguments)


def _open_and_close(game: Game, *arguments: str) -> None:
    window = game.start("solo", *arguments)
    search = ["xdotool", "search", "--onlyvisible", "--pid", str(window.process.pid)]
    window.until(lambda: subprocess.run(search, env=game.variables, capture_output=True).stdout, "a window")
    if "practice" in arguments:
        with contextlib.suppress(subprocess.TimeoutExpired):
            window.process.wait(5)  # nothing outside the program tells when its table is dealt
    window.close()


@contextlib.contextmanager
def _screen(game: Game) -> Iterator[None]:
    if sys.platform != "linux":
        yield
        return
    expect(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb and xdotool to be installed")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1440x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout is not None
            game.variables |= {"DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
            yield
        finally:
            server.terminate()


def _fetch(address: str, path: str) -> str:
    with _direct.open(f"http://{address}{path}", timeout=PATIENCE) as response:
        return str(response.read(), "utf-8")


def try_out(program: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, Game(program, Path(folder)) as game:
        for trial in (headless_round, exports_and_decks, windows):
            try:
                trial(game)
            except Fault as fault:
                sys.exit(f"{trial.__name__} failed. {fault}")
            print(f"{trial.__name__} passed", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_file():
        sys.exit(__doc__)
    try_out(Path(sys.argv[1]))
