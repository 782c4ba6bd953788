"""start.py, in a small checkout whose game only says how it was started."""

import json
import os
import shutil
import subprocess
import sys

import pytest

import system
from environment import ROOT

GAME = "import json, os, sys; print(json.dumps([sys.argv[1:], os.getcwd(), sys.prefix])); sys.exit(7)"
linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems need no system packages")


def test_it_installs_once_passes_arguments_on_and_says_when_installing_fails(tmp_path):
    checkout = tmp_path / "Тёмный Властелин"
    shutil.copytree(ROOT / "packaging", checkout / "packaging")
    (checkout / "tabletop").mkdir()
    (checkout / "tabletop" / "__main__.py").write_text(GAME)
    (tmp_path / "json.py").write_text("raise SystemExit('the current folder was imported')")

    def start(*dependencies):
        (checkout / "pyproject.toml").write_text(f"[project]\ndependencies = {list(dependencies)}")
        command = [sys.executable, checkout / "packaging" / "start.py", "host", "--name", "Ёж Ужасный"]
        offline = {**os.environ, "PIP_NO_INDEX": "1", "PATH": ""}
        return subprocess.run(command, cwd=tmp_path, env=offline, capture_output=True, text=True, errors="replace")

    first, second, broken, mended = start("pip"), start("pip"), start("pip<1"), start("pip")

    assert "Installing" in first.stderr
    assert second.stderr == ""
    for started in (first, second, mended):
        assert started.returncode == 7
        assert json.loads(started.stdout) == [["host", "--name", "Ёж Ужасный"], str(tmp_path), str(checkout / ".venv")]
    assert (broken.returncode, broken.stdout) == (1, "")
    assert "could not be installed" in broken.stderr and "Traceback" not in broken.stderr


@pytest.fixture
def debian(tmp_path, monkeypatch):
    """A system whose apt-get only notes what it is asked. Returns the notes' path."""
    for name, script in (("apt-get", f'echo "$@" >> "{tmp_path}/asked"'), ("sudo", 'exec "$@"')):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setattr(system, "DEBIAN_MARK", tmp_path)
    return tmp_path / "asked"


@linux
@pytest.mark.parametrize(
    ("user", "typed", "installs"),
    [(0, None, True), (1000, "\n", True), (1000, "Y\n", True), (1000, "n\n", False), (1000, None, False)],
)
def test_system_packages_are_installed_by_root_or_after_a_yes(debian, monkeypatch, capfd, user, typed, installs):
    monkeypatch.setattr(os, "geteuid", lambda: user)
    keyboard, terminal = os.openpty()
    needs = [system.library("libc.so.6", "libc6"), system.Need("goblins", "libgoblin1", debian.exists)]

    with os.fdopen(keyboard, "w") as keys, os.fdopen(terminal) as stdin:
        if typed is not None:
            print(typed, end="", file=keys, flush=True)
            monkeypatch.setattr(sys, "stdin", stdin)
        assert system.provide(needs) == installs

    said = capfd.readouterr()
    assert said.out == ""
    assert ("[Y/n]" in said.err) == (typed is not None)
    if installs:
        assert debian.read_text().splitlines() == ["-q update", "-q install -y --no-install-recommends libgoblin1"]
    else:
        assert said.err.endswith("apt-get install libgoblin1\n")


@linux
def test_an_unknown_package_does_not_keep_the_others_out(debian, monkeypatch, capfd):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    debian.with_name("apt-get").write_text(
        f'#!/bin/sh\ncase "$*" in *troll*) exit 100;; *goblin) : > "{debian}";; esac'
    )

    needs = [system.Need("trolls", "troll", lambda: False), system.Need("goblins", "goblin", debian.exists)]
    assert not system.provide(needs)

    assert capfd.readouterr().err.endswith("apt-get install troll\n")


@linux
@pytest.mark.parametrize("optional", [False, True])
def test_elsewhere_what_is_missing_is_named(debian, monkeypatch, capfd, optional):
    monkeypatch.setattr(system, "DEBIAN_MARK", debian.with_name("absent"))

    assert system.provide([system.library("libgoblin.so.1", "libgoblin1", optional)]) == optional

    assert capfd.readouterr().err.endswith("package manager: libgoblin.so.1\n")
    assert not debian.exists()
