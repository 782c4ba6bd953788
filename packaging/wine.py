"""Run Windows' Python, with the game's pinned libraries, under Wine on Debian. Needs root.

python3 packaging/wine.py -m tabletop practice      the arguments go to python.exe

Wine lives in a Debian 13 root of its own, because Debian 12's is too old for Python 3.12. It runs with nothing but
loopback, and on a screen of its own. TABLETOP_WINE chooses the folder, of 4 GB, which may be deleted at any time.
"""

import contextlib
import fcntl
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from environment import PINS, PYTHON, ROOT, prepare, requirements
from system import TO_RUN_WINE, say

_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
HOME = Path(os.environ.get("TABLETOP_WINE") or _CACHE / "yes-dark-lord-wine").resolve()
_DEBIAN, _PREFIX, _PYTHON = HOME / "trixie", HOME / "prefix", HOME / "python"
_WINDOWS = _PREFIX / "drive_c" / "windows"
_CONDA_PYTHON, _ICU = "python=3.12", "78"
_PACKAGES = "wine,wine64,fonts-dejavu-core,libgl1,libgl1-mesa-dri,libxcomposite1,libxrandr2,libxrender1,libxi6"
_INSIDE = "TABLETOP_IN_WINE"
_LINUX_ONLY = ("deno", "mypy", "ruff", "py-rattler")  # linters find the same on any system
_VARIABLES = {
    _INSIDE: "1",
    "TABLETOP_LOOPBACK": "1",
    "LC_ALL": "C.UTF-8",
    "PIP_CONFIG_FILE": "nul",
    "WINEPREFIX": str(_PREFIX),
    "WINEPATH": f"Z:{_PYTHON}/Library/bin",
    "WINEDEBUG": os.environ.get("WINEDEBUG", "-all"),
    # With no debugger, a crash does not wait for a click.
    "WINEDLLOVERRIDES": "mscms=n;mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d",
    # Wine drops QT_*, and passes WINEQT_* in its place. With its DirectWrite all text is boxes.
    "WINEQT_QPA_PLATFORM": "windows:nodirectwrite",
    "WINEQT_QPA_FONTDIR": "C:/windows/Fonts",
}


def python(*arguments: str | Path) -> list[str | Path]:
    """The command that runs Windows' Python in the project's folder. It works only after `enter`."""
    return _wine(_PYTHON / "python.exe", *arguments)


def run(*arguments: str | Path) -> bool:
    # Wine gives a program no usable handle for a file, so its output goes through a pipe.
    with start(*arguments) as process:
        for line in process.stdout or ():
            print(line, end="", flush=True)
    return process.returncode == 0


def start(*arguments: str | Path) -> "subprocess.Popen[str]":
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen(python("-u", *arguments), encoding="utf-8", errors="replace", **streams)


def path(linux: Path) -> str:
    return "Z:" + str(linux).replace("/", "\\")


@contextlib.contextmanager
def enter() -> Iterator[None]:
    """Set Wine up, and run this script again in namespaces, whose mounts and processes all end with it."""
    if _INSIDE not in os.environ:
        sys.exit(_run_again())
    _must("ip", "link", "set", "lo", "up")
    _must("mount", "-t", "tmpfs", "tmpfs", _DEBIAN / "tmp")
    for folder in (Path("/proc"), Path("/dev"), ROOT, HOME):
        (seen := _DEBIAN / folder.relative_to("/")).mkdir(parents=True, exist_ok=True)
        _must("mount", "--rbind", folder, seen)
    # Its only socket is the abstract one, which belongs to this network namespace.
    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "unix", "-noreset", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
            _furnish()
            yield
        finally:
            subprocess.run(["chroot", _DEBIAN, "wineserver", "--kill"])  # which saves the registry
            server.terminate()


def _run_again() -> int:
    if os.geteuid() != 0:
        sys.exit("Wine is set up and run as root, because it needs a chroot and namespaces.")
    prepare(TO_RUN_WINE, "wine")
    HOME.mkdir(parents=True, exist_ok=True)
    with (HOME / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # two Wines in one prefix spoil its registry
        _download()
        own = {name: value for name, value in os.environ.items() if not name.startswith(("PIP_", "PYTHON", "TMPDIR"))}
        namespaces = ["unshare", "--net", "--mount", "--pid", "--mount-proc", "--fork", "--kill-child"]
        reaper = ["sh", "-c", '"$@"; exit $?', "sh"]  # Wine's processes leave their parents
        return subprocess.call([*namespaces, *reaper, sys.executable, *sys.argv], env=own | _VARIABLES)


def _download() -> None:
    if not _is_done("debian", _PACKAGES):
        say(f"Installing Wine into {HOME}. The first time, this needs the internet and a few minutes.")
        shutil.rmtree(_DEBIAN, ignore_errors=True)
        _must("unshare", "--mount", "debootstrap", "--variant=minbase", f"--include={_PACKAGES}", "trixie", _DEBIAN)
        (_DEBIAN / "etc" / "hosts").write_text("127.0.0.1 localhost\n")
        _note_done("debian", _PACKAGES)
    if not _is_done("python", _CONDA_PYTHON + _ICU):
        (HOME / "done-libraries").unlink(missing_ok=True)
        _conda(_PYTHON, _CONDA_PYTHON)
        _conda(HOME / "icu", f"icu={_ICU}")
        _note_done("python", _CONDA_PYTHON + _ICU)
    if not _is_done("wheels", _pins()):
        # pip would read the markers for Linux, so they are left out.
        pins = [pin for pin in re.findall(r"^\S+==\S+", _pins(), re.M) if not pin.startswith(_LINUX_ONLY)]
        pip, wheels = [PYTHON, "-m", "pip", "--quiet"], HOME / "wheels"
        _must(*pip, "wheel", "--no-deps", "--wheel-dir", wheels, "--constraint", PINS, "odfpy")  # it publishes none
        windows = ["--platform", "win_amd64", "--python-version", _CONDA_PYTHON.partition("=")[2]]
        _must(*pip, "download", "--no-deps", *windows, "--find-links", wheels, "--dest", wheels, *pins)
        _note_done("wheels", _pins())


def _conda(folder: Path, package: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    _must(PYTHON, ROOT / "packaging" / "windows" / "conda.py", folder, HOME / "conda", package)


def _furnish() -> None:
    if not _is_done("libraries", _pins()):
        say("Installing the libraries into Windows' Python.")
        subprocess.run(_wine("wineboot", "--init"), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        needed = [one for one in requirements("bundle") + requirements("check") if not one.startswith(_LINUX_ONLY)]
        install = ["install", "--quiet", "--no-compile", "--no-warn-script-location", "--constraint", path(PINS)]
        offline = ["--no-index", "--find-links", path(HOME / "wheels")]
        if not (run("-m", "ensurepip") and run("-m", "pip", *install, *offline, *needed)):
            sys.exit("The libraries could not be installed: pip says why above.")
        _fill_gaps()
        _note_done("libraries", _pins())


def _fill_gaps() -> None:
    """What Windows has and Wine 10 lacks. None of it enters a package."""
    for font in (_DEBIAN / "usr/share/fonts/truetype/dejavu").glob("*.ttf"):
        shutil.copy(font, _WINDOWS / "Fonts")
    # Qt uses the system's ICU, whose functions have no version in their names.
    for part in ("uc", "dt"):
        shutil.copy(HOME / "icu/Library/bin" / f"icu{part}{_ICU}.dll", _WINDOWS / "system32")
    qt = _PYTHON / "Lib/site-packages/PySide6/Qt6Core.dll"
    imported = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", qt], text=True)
    _library("icuuc", {name: f"icuuc{_ICU}.{name}_{_ICU}" for name in re.findall(r"\b(?i:ucnv)_\w+", imported)})
    # Wine aborts when Qt asks for the screen's colour profile. These answer that there is none.
    profile = ("GetColorProfileFromHandle", "CloseColorProfile", "WcsCreateIccProfile", "OpenColorProfileW")
    _library("mscms", dict.fromkeys(profile, "nothing"))


def _library(name: str, exports: dict[str, str]) -> None:
    (library := _WINDOWS / "system32" / f"{name}.dll").unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        source, code, names = (Path(folder, f"{name}.{kind}") for kind in ("s", "o", "def"))
        source.write_text(".globl nothing\nnothing: xor %eax,%eax\nret\n")
        names.write_text(f"LIBRARY {library.name}\nEXPORTS\n" + "".join(f"{a} = {b}\n" for a, b in exports.items()))
        _must("x86_64-w64-mingw32-as", "-o", code, source)
        _must("x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", library, code, names)


def _wine(*command: str | Path) -> list[str | Path]:
    return ["chroot", _DEBIAN, "env", "--chdir", ROOT, "wine", *command]


def _pins() -> str:
    return PINS.read_text("utf-8")


def _is_done(step: str, wanted: str) -> bool:
    receipt = HOME / f"done-{step}"
    return receipt.exists() and receipt.read_text("utf-8") == wanted


def _note_done(step: str, wanted: str) -> None:
    (HOME / f"done-{step}").write_text(wanted, "utf-8")


def _must(*command: str | Path) -> None:
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with enter():
        sys.exit(not run(*sys.argv[1:]))
