"""The real program in its own process, on its own X server, with a window manager, a real pointer and a keyboard."""

import json
import os
import select
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 60
NO_SOUND_SERVER = "PulseAudioService: pa_context_connect() failed\n"  # true of a machine that runs tests
IDLE_DRIVER = "QUnifiedTimer::stopAnimationDriver: driver is not running\n"  # see pyproject.toml


class Desktop:
    def __init__(self, home, *arguments, layout="", screen="1366x768", scale=1):
        self.home, self.program = home, None
        home.mkdir()
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{screen}x24", "-nolisten", "tcp", "-noreset"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._environment = os.environ | {
            "DISPLAY": f":{int(self._server.stdout.readline())}",
            "QT_QPA_PLATFORM": "xcb",
            "QT_SCALE_FACTOR": str(scale),
            "TABLETOP_HOME": str(home),
            "TABLETOP_LOOPBACK": "1",
        }
        if layout:
            self.run("setxkbmap", layout)
        # It runs `echo` once it is ready.
        manager = ["openbox", "--sm-disable", "--startup", "echo"]
        quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self._manager = subprocess.Popen(manager, env=self._environment | {"XDG_CACHE_HOME": str(home)}, **quiet)
        self._manager.stdout.readline()
        self.start(*arguments)

    def start(self, *arguments):
        with (self.home / "errors").open("ab") as errors:
            self.program = subprocess.Popen(
                [sys.executable, "-m", "tests.support.probe", *arguments],
                cwd=ROOT,
                env=self._environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )

    def kill(self):
        self.program.kill()
        self.program.communicate()

    def errors(self):
        said = "".join(path.read_text() for path in (self.home / "errors", *self.home.glob("logs/*")))
        return said.replace(NO_SOUND_SERVER, "").replace(IDLE_DRIVER, "")

    def sees(self, expression):
        """Waits until this is true in the program, and returns its value."""
        print(expression, file=self.program.stdin, flush=True)
        line = select.select([self.program.stdout], [], [], PATIENCE_SECONDS)[0] and self.program.stdout.readline()
        assert line, f"never saw {expression}\n{self.errors()}"
        return json.loads(line)

    def run(self, *command):
        subprocess.run(list(map(str, command)), env=self._environment, check=True)

    def focus(self):
        self.run(
            "xdotool",
            "windowactivate",
            "--sync",
            self.sees("window.windowHandle().isExposed() and int(window.winId())"),
        )
        self.sees("window.isActiveWindow()")

    def click(self, name):
        self.run("xdotool", "mousemove", *self.sees(f"where({name!r})"), "click", 1)

    def drag(self, piece, target):
        x, y = self.sees(f"where({piece!r})")
        self.run("xdotool", "mousemove", x, y, "mousedown", 1, "mousemove", x, y - 20, "mousemove", x, y - 40)
        self.sees("window.game.gestures.held")
        self.run("xdotool", "mousemove", *self.sees(f"where({target!r})"))
        self.sees("window.game.table.rootObject().property('hovered')")
        self.run("xdotool", "mouseup", 1)
        self.sees("not window.game.gestures.held")

    def keys(self, *keys):
        self.run("xdotool", "key", *keys)

    def enter(self, text):
        self.run("xdotool", "type", "--delay", 1, text)
        self.keys("Return")

    def end(self):
        """Returns the program's exit code."""
        try:
            self.program.terminate()
            return self.program.wait(PATIENCE_SECONDS)
        finally:
            self._manager.terminate()
            self._server.terminate()
            self.program.kill()
            for process in (self.program, self._manager, self._server):
                process.communicate()


@pytest.fixture
def desktop(tmp_path):
    if not all(map(shutil.which, ("Xvfb", "openbox", "xdotool"))):
        pytest.skip("real windows need Xvfb, openbox and xdotool")
    started = []

    def start(*arguments, **options):
        started.append(Desktop(tmp_path / f"computer-{len(started)}", *arguments, **options))
        return started[-1]

    yield start
    codes = [computer.end() for computer in reversed(started)]
    assert [computer.errors() for computer in started] == [""] * len(started)
    assert codes == [0] * len(started)
