"""The files that are double-clicked, in a small checkout whose start.py only says how it was started."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from environment import ROOT

WINDOWS = sys.platform == "win32"
START = "import json, sys; print(json.dumps(sys.argv[1:])); sys.exit('fail' in sys.argv)"


@pytest.fixture
def launcher(tmp_path):
    checkout = tmp_path / "Тёмный Властелин (1)"
    (checkout / "packaging").mkdir(parents=True)
    (checkout / "packaging" / "start.py").write_text(START)
    shutil.copy(ROOT / "packaging" / "no-python.txt", checkout / "packaging")
    return Path(shutil.copy(ROOT / ("Start on Windows.cmd" if WINDOWS else "Start on macOS.command"), checkout))


def click(launcher, folder, *arguments):
    system = [rf"{os.environ['SYSTEMROOT']}\System32"] if WINDOWS else []
    if not WINDOWS:
        for tool in ("cat", "dirname", "uname"):
            shutil.copy(shutil.which(tool), launcher.parent)
        system.append(str(launcher.parent))
    variables = os.environ | {"PATH": os.pathsep.join([str(folder), *system])}
    done = subprocess.run([launcher, *arguments], env=variables, input=b"\n", capture_output=True)
    return done.returncode, done.stdout.decode("utf-8", "replace")


def test_it_finds_python_and_passes_on_arguments_and_failure(launcher):
    folder = Path(sys.executable).parent
    status, said = click(launcher, folder, "host", "two words")
    assert (status, json.loads(said)) == (0, ["host", "two words"])
    assert click(launcher, folder, "fail")[0] == 1


@pytest.mark.skipif(sys.platform == "darwin" or Path("/usr/local/bin/python3").exists(), reason="it finds that Python")
def test_with_no_python_it_says_what_to_get_in_both_languages(launcher, tmp_path):
    status, said = click(launcher, tmp_path)
    assert status == 1
    assert "python.org/downloads" in said and "Игре нужен Python" in said


@pytest.mark.skipif(not WINDOWS, reason="only Windows opens a file from inside a ZIP")
def test_from_inside_a_zip_it_says_to_unpack(launcher):
    shutil.rmtree(launcher.with_name("packaging"))
    status, said = click(launcher, Path(sys.executable).parent)
    assert status == 1
    assert "Unpack the whole ZIP" in said
