"""Install what is missing, build the packages into dist/ from pinned versions, and play with each.

python3 packaging/release.py            the first two
python3 packaging/release.py wheel      the sdist, and the wheel made from it
python3 packaging/release.py bundle     the game that needs no Python, for this system
python3 packaging/release.py windows    the installer and the portable zip: on Windows, or on Debian under Wine
"""

import platform
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import smoke
from environment import PYTHON, ROOT, SCRIPTS, prepare
from smoke import try_out
from system import TO_RELEASE, nsis

DIST = ROOT / "dist"
BUILD = ROOT / "build"
VERSION = runpy.run_path(str(ROOT / "tabletop" / "__init__.py"))["__version__"]
NAME = f"yes-dark-lord-{VERSION}"
MOST_MEGABYTES = 100
FREEZE = ("-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN", "packaging/bundle/tabletop.spec")
# Windows' bundle has folders of its own, because Debian builds it beside Linux's.
FREEZE_WINDOWS = (*FREEZE, "--distpath", "build/windows", "--workpath", "build/windows")
TRIAL = "packaging/windows/trial.py"


def run(*command: str | Path) -> None:
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}")


def weigh(package: Path) -> Path:
    megabytes = package.stat().st_size / 1e6
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"{package.name} has {megabytes:.0f} MB, and may have {MOST_MEGABYTES}.")
    print(f"Built {package.name}, {megabytes:.1f} MB, in {DIST}", flush=True)
    return package


def wheel() -> None:
    prepare(TO_RELEASE, "bundle", pinned=True)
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
    {"win32": windows, "darwin": _macos}.get(sys.platform, _linux)()


def _linux() -> None:
    prepare(TO_RELEASE, "bundle", pinned=True)
    run(PYTHON, *FREEZE, "--distpath", DIST)
    name = f"{NAME}-linux-{platform.machine()}"
    archive = weigh(Path(shutil.make_archive(str(DIST / name), "gztar", DIST, "yes-dark-lord")))
    # What is tried is what a player gets: the archive, unpacked somewhere else.
    with tempfile.TemporaryDirectory(prefix="Тёмный Властелин ") as folder:
        shutil.unpack_archive(archive, folder)
        try_out(Path(folder, "yes-dark-lord", "tabletop"))


def _macos() -> None:
    prepare(TO_RELEASE, "bundle", pinned=True)
    run(PYTHON, *FREEZE, "--distpath", DIST)
    app, image = "Yes Dark Lord.app", DIST / f"{NAME}-macos-{platform.machine()}.dmg"
    with tempfile.TemporaryDirectory() as folder:
        run("ditto", DIST / app, Path(folder, app))  # which keeps its links and its signature
        Path(folder, "Applications").symlink_to("/Applications")
        run("hdiutil", "create", "-ov", "-format", "ULMO", "-volname", "Yes Dark Lord", "-srcfolder", folder, image)
    with tempfile.TemporaryDirectory() as folder:
        run("hdiutil", "attach", "-readonly", "-nobrowse", "-mountpoint", folder, weigh(image))
        try:
            try_out(Path(folder, app, "Contents/MacOS/tabletop"))
        finally:
            run("hdiutil", "detach", "-force", folder)


def windows() -> None:
    if sys.platform == "win32":
        prepare(TO_RELEASE, "bundle", pinned=True)
        compiler = nsis()
        run(PYTHON, *FREEZE_WINDOWS)
        run(sys.executable, TRIAL, *_pack_windows(compiler, "x86"))  # NSIS for Windows makes no other kind
    elif sys.platform == "linux":
        _windows_under_wine()
    else:
        sys.exit("The installer is built on Windows, or on Debian under Wine.")


def _windows_under_wine() -> None:
    import wine

    with wine.enter(), tempfile.TemporaryDirectory() as folder:
        if not wine.run(*FREEZE_WINDOWS):
            sys.exit("PyInstaller failed under Wine.")
        packages = _pack_windows("makensis", "amd64")  # this Wine runs no other kind
        guest = smoke.Game(PYTHON, Path(folder), {"PYTHONPATH": str(ROOT)})
        with guest, wine.start(TRIAL, *map(wine.path, packages), "--guest") as trial:
            for line in trial.stdout or ():
                print(line, end="", flush=True)
                if line.startswith(smoke.INVITATION):
                    joining = ("join", line.split()[-1], "--headless", "--code", smoke.CODE, "--pace", "0")
                    guest.run("linux", "-m", "tabletop", *joining)
        if trial.returncode:
            sys.exit("The installer failed its trial under Wine.")


def _pack_windows(compiler: str, processor: str) -> tuple[Path, Path]:
    """The installer and the zip."""
    built, installer = BUILD / "windows", DIST / f"{NAME}-windows-setup.exe"
    archive = shutil.make_archive(str(DIST / f"{NAME}-windows-portable"), "zip", built, "yes-dark-lord")
    names = {"VERSION": VERSION, "PROCESSOR": processor, "OUTPUT": installer, "BUNDLE": built / "yes-dark-lord"}
    names |= {"ICON": built / "tabletop" / "icon.ico", "PICTURE": built / "tabletop" / "installer.bmp"}
    script = ROOT / "packaging" / "windows" / "installer.nsi"
    run(compiler, "-V2", "-WX", *(f"-D{name}={value}" for name, value in names.items()), script)
    return weigh(installer), weigh(Path(archive))


def main() -> None:
    packages = {"wheel": wheel, "bundle": bundle, "windows": windows}
    chosen = sys.argv[1:] or ["wheel", "bundle"]
    if not set(chosen) <= packages.keys():
        sys.exit(__doc__)
    for name in chosen:
        if name == "windows" and len(chosen) > 1:
            run(sys.executable, __file__, name)  # Wine runs the whole script again, with no internet
        else:
            packages[name]()


if __name__ == "__main__":
    main()
