"""Install what is missing, build the packages into dist/, and play with each.

python3 packaging/release.py            both
python3 packaging/release.py wheel      the sdist, and the wheel made from it
python3 packaging/release.py bundle     the game that needs no Python, for this system
"""

import platform
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import PYTHON, ROOT, SCRIPTS, prepare
from smoke import try_out
from system import TO_RELEASE

DIST = ROOT / "dist"
VERSION = runpy.run_path(str(ROOT / "tabletop" / "__init__.py"))["__version__"]
MOST_MEGABYTES = 100


def run(*command: str | Path) -> None:
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}")


def wheel() -> None:
    name = f"yes_dark_lord-{VERSION}"
    run(PYTHON, "-m", "hatchling", "build", "--target", "sdist", "--directory", DIST)
    run(PYTHON, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", DIST, DIST / f"{name}.tar.gz")
    # An environment of its own shows that the wheel asks for everything it needs.
    with tempfile.TemporaryDirectory() as folder:
        scripts = Path(folder, SCRIPTS.name)
        run(PYTHON, "-m", "venv", folder)
        run(scripts / PYTHON.name, "-m", "pip", "install", "--quiet", DIST / f"{name}-py3-none-any.whl")
        try_out(scripts / f"tabletop{PYTHON.suffix}")
    print(f"Built {name}.tar.gz and its wheel in {DIST}")


def bundle() -> None:
    spec = ROOT / "packaging" / "bundle" / "tabletop.spec"
    run(PYTHON, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN", "--distpath", DIST, spec)
    system, kind, top, program = {
        "win32": ("windows", "zip", "yes-dark-lord", "tabletop.exe"),
        "darwin": ("macos", "gztar", "Yes Dark Lord.app", "Contents/MacOS/tabletop"),
    }.get(sys.platform, ("linux", "gztar", "yes-dark-lord", "tabletop"))
    name = f"yes-dark-lord-{VERSION}-{system}-{platform.machine().lower()}"
    archive = Path(shutil.make_archive(str(DIST / name), kind, DIST, top))
    megabytes = archive.stat().st_size / 1e6
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"{archive.name} has {megabytes:.0f} MB, and may have {MOST_MEGABYTES}.")
    # What is tried is what a player gets: the archive, unpacked somewhere else.
    with tempfile.TemporaryDirectory(prefix="Тёмный Властелин ") as folder:
        shutil.unpack_archive(archive, folder)
        try_out(Path(folder, top, program))
    print(f"Built {archive.name}, {megabytes:.1f} MB, in {DIST}")


def main() -> None:
    packages = {"wheel": wheel, "bundle": bundle}
    chosen = sys.argv[1:] or list(packages)
    if not set(chosen) <= packages.keys():
        sys.exit(__doc__)
    prepare(TO_RELEASE, "bundle")
    for name in chosen:
        packages[name]()


if __name__ == "__main__":
    main()
