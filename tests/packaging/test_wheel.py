import json
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

import smoke
from environment import ROOT


def python(*arguments, cwd=ROOT):
    done = subprocess.run([sys.executable, *map(str, arguments)], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the sdist, so that a file missing from either is missing here."""
    folder = tmp_path_factory.mktemp("packages")
    python("-m", "hatchling", "build", "--target", "sdist", "--directory", folder)
    with tarfile.open(next(folder.glob("*.tar.gz"))) as sdist:
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)
        sdist.extractall(folder / "source")
    python("-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=next(folder.glob("source/*")))
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_the_code_and_every_resource_and_nothing_else(wheel):
    def files(folder, pattern):
        return (path.relative_to(folder).as_posix() for path in folder.rglob(pattern) if path.is_file())

    expected = {f"tabletop/{name}" for name in files(ROOT / "tabletop", "*.py")}
    expected |= {f"tabletop/_resources/{name}" for name in files(ROOT / "resources", "[!.]*")}
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())

    about = {name for name in names if name.startswith("yes_dark_lord-")}
    assert names - about == expected
    assert {"LICENSE", "yes-dark-lord.desktop", "yes-dark-lord.svg"} <= {name.rpartition("/")[2] for name in about}


def test_installed_outside_the_checkout_it_plays_a_round(wheel, tmp_path):
    site = tmp_path / "site"
    python("-m", "pip", "install", "--no-index", "--no-deps", "--no-compile", "--target", site, wheel)
    (program,) = (path for path in site.glob("*/tabletop*") if path.parent.name in ("bin", "Scripts"))

    with smoke.Game(program, tmp_path, {"PYTHONPATH": str(site)}) as game:
        smoke.headless_round(game)
        cards = json.loads(game.run("host", "deck", "show", "standard", "--json"))["cards"]

    assert Path(cards[0]["image"]).is_relative_to(site.resolve())
