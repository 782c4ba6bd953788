"""A display, and programs run on it as on a computer where nothing has been set."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_ROOT = Path(__file__).resolve().parents[1]
_PATIENCE_SECONDS = 600


class Broken(Exception):
    """A measurement could not be made."""


class Run:
    def __init__(self, command: list[str], environment: dict[str, str], errors: Path) -> None:
        self._errors = errors
        with errors.open("w") as stream:
            self.began = time.monotonic()
            self._process = subprocess.Popen(
                command, env=environment, cwd=_ROOT, stdout=subprocess.PIPE, stderr=stream, text=True
            )
        self._watchdog = threading.Timer(_PATIENCE_SECONDS, self._process.kill)
        self._watchdog.start()

    def __enter__(self) -> "Run":
        return self

    def __exit__(self, *error: object) -> None:
        self._watchdog.cancel()
        self._process.kill()
        self._process.communicate()

    def output(self) -> str:
        """All that it prints, once it has ended."""
        return self._process.stdout.read()

    def report(self) -> dict[str, float]:
        """The next figures that it prints."""
        if line := self._process.stdout.readline():
            return json.loads(line)
        raise Broken(f"{' '.join(self._process.args[2:])} stopped:\n{self._errors.read_text()}")


class Lab:
    def __init__(self, folder: Path, display: str) -> None:
        self._folder = folder
        self._environment = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "DISPLAY": display,
            "TABLETOP_LOOPBACK": "1",
            # An installed program has its bytecode, whatever this checkout has.
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
        }

    def home(self, like: Path | None = None) -> Path:
        """A user's folder, with no settings and no caches."""
        home = Path(tempfile.mkdtemp(dir=self._folder))
        return shutil.copytree(like, home, dirs_exist_ok=True) if like else home

    def run(self, *module_and_arguments: str, home: Path | None = None, **variables: object) -> Run:
        home = home or self.home()
        own = {name: str(value) for name, value in {"HOME": home, "TABLETOP_HOME": home, **variables}.items()}
        return Run([sys.executable, "-m", *module_and_arguments], self._environment | own, home / "errors.txt")

    def probe(self, script: str, program: str, home: Path | None = None, **variables: object) -> Run:
        return self.run("benchmarks.probe", script, *program.split(), home=home, **variables)


@contextmanager
def open_lab() -> Iterator[Lab]:
    if not shutil.which("Xvfb"):
        raise Broken("The benchmarks need Linux and Xvfb.")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    with (
        tempfile.TemporaryDirectory(prefix="tabletop-benchmarks-") as folder,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb,
    ):
        try:
            if not (display := xvfb.stdout.readline().strip()):
                raise Broken("Xvfb did not start.")
            yield Lab(Path(folder), f":{display}")
        finally:
            xvfb.terminate()
