"""The local environment, `.venv`, that the game and its checks run in. Standard library only."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

# An older Python must get as far as this sentence.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Yes, Dark Lord! needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

import tomllib

import system

ROOT = Path(__file__).resolve().parent.parent
PINS = ROOT / "packaging" / "pins.txt"
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")


def requirements(extra: str = "") -> list[str]:
    """Of the game, and of one extra of pyproject.toml."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return project["dependencies"] + (project["optional-dependencies"][extra] if extra else [])


def prepare(needs: list[system.Need], extra: str = "", pinned: bool = False) -> None:
    """Install what is missing for the game and for one extra of pyproject.toml. Exits if that cannot be done."""
    packages = requirements(extra) + (["--constraint", str(PINS)] if pinned else [])
    # The receipt spares every later start both pip and the network.
    receipt = VENV / f"installed-{extra or 'game'}.txt"
    wanted = "\n".join([f"python 3.{sys.version_info.minor}", *packages, *(need.package for need in needs)])
    # Pins are put back every time, because another command may have moved them.
    if not pinned and PYTHON.exists() and receipt.exists() and receipt.read_text("utf-8") == wanted:
        return

    complete = system.provide(needs)
    _create()
    system.say(f"Installing Python packages into {VENV}. The first time, this needs the internet and a few minutes.")
    if not _succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *packages):
        sys.exit("The Python packages could not be installed: pip says why above. Mend that, and run this again.")
    if complete:
        receipt.write_text(wanted, "utf-8")


def _create() -> None:
    if PYTHON.exists() and subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode == 0:
        return
    for link in SCRIPTS.glob("python*"):
        if link.is_symlink():  # to a Python that may be gone, and venv keeps the links that it finds
            link.unlink()
    if not _succeeds(sys.executable, "-m", "venv", VENV):
        sys.exit(f"The environment {VENV} could not be made: Python says why above.")


def _succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode == 0
