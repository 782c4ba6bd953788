"""What the game and its tests need from a Linux system, and installing it on Debian and Ubuntu.

Needs are looked for by what they are, not by package, so that any distribution can be told what it lacks.
"""

from __future__ import annotations

import ctypes
import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

DEBIAN_MARK = Path("/etc/debian_version")  # Ubuntu and its kin have it too


class Need(NamedTuple):
    name: str
    package: str  # Debian's
    is_met: Callable[[], bool]
    optional: bool = False


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)  # standard output belongs to the game


def library(name: str, package: str, optional: bool = False) -> Need:
    def loads() -> bool:
        try:
            ctypes.CDLL(name)
        except OSError:
            return False
        return True

    return Need(name, package, loads, optional)


def program(package: str, *names: str) -> Need:
    search = os.pathsep.join([os.environ.get("PATH", os.defpath), "/usr/sbin", "/sbin"])
    return Need(names[0], package, lambda: any(shutil.which(name, path=search) for name in names))


def font(name: str, package: str, pattern: str) -> Need:
    # Optional, because fontconfig may know of folders that are not looked in here.
    return Need(name, package, lambda: any(Path("/usr/share/fonts").rglob(pattern)), optional=True)


def _has_libpython() -> bool:
    return any(Path(sysconfig.get_config_var("LIBDIR")).rglob(sysconfig.get_config_var("INSTSONAME")))


def _has_espeak_module() -> bool:
    return any(Path("/usr").glob("lib*/speech-dispatcher-modules/sd_espeak-ng"))


_XCB = {"cursor": 0, "glx": 0, "icccm": 4, "image": 0, "keysyms": 1, "randr": 0, "render": 0, "render-util": 0}
_XCB |= {"shape": 0, "shm": 0, "sync": 1, "util": 1, "xfixes": 0, "xkb": 1}

TO_PLAY = [
    Need(
        "Python's venv module",
        f"python3.{sys.version_info.minor}-venv",
        lambda: importlib.util.find_spec("ensurepip") is not None,
    ),
    library("libbrotlidec.so.1", "libbrotli1"),
    library("libdbus-1.so.3", "libdbus-1-3"),
    library("libEGL.so.1", "libegl1"),
    library("libfontconfig.so.1", "libfontconfig1"),
    library("libfreetype.so.6", "libfreetype6"),
    library("libGL.so.1", "libgl1"),
    library("libglib-2.0.so.0", "libglib2.0-0"),
    library("libgssapi_krb5.so.2", "libgssapi-krb5-2"),
    library("libX11.so.6", "libx11-6"),
    library("libX11-xcb.so.1", "libx11-xcb1"),
    library("libxkbcommon.so.0", "libxkbcommon0"),
    library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    *(library(f"libxcb-{name}.so.{version}", f"libxcb-{name}{version}") for name, version in _XCB.items()),
    # Without these three the game is silent.
    library("libpulse.so.0", "libpulse0", optional=True),
    library("libva.so.2", "libva2", optional=True),
    library("libva-drm.so.2", "libva-drm2", optional=True),
    font("DejaVu fonts", "fonts-dejavu-core", "DejaVuSerif.ttf"),
    font("DejaVu italics", "fonts-dejavu-extra", "DejaVuSerif-Italic.ttf"),
]
_SCREEN = [
    program("xvfb", "Xvfb"),
    program("openbox", "openbox"),
    program("xdotool", "xdotool"),
    program("x11-xkb-utils", "setxkbmap"),
]
TO_CHECK = [
    *TO_PLAY,
    *_SCREEN,
    program("chromium", "chromium", "chromium-browser", "google-chrome"),
    program("chromium-headless-shell", "chromium-headless-shell")._replace(optional=True),  # a third less work
    program("firefox-esr", "firefox-esr", "firefox"),
    program("webkit2gtk-driver", "WebKitWebDriver"),
    program("dbus-daemon", "dbus-daemon"),
    program("speech-dispatcher", "speech-dispatcher"),
    Need("eSpeak NG for speech-dispatcher", "speech-dispatcher-espeak-ng", _has_espeak_module),
    library("libatomic.so.1", "libatomic1"),  # for Playwright's own Node.js
    program("iproute2", "ip"),
    program("nftables", "nft"),
    program("poppler-utils", "pdftotext"),
    program("desktop-file-utils", "desktop-file-validate"),
]
TO_RELEASE = [
    *TO_PLAY,
    *_SCREEN,
    # PyInstaller reads libraries with binutils, and needs Python as a library.
    program("binutils", "objdump"),
    Need("Python's shared library", f"libpython3.{sys.version_info.minor}", _has_libpython),
]
TO_RUN_WINE = [
    *TO_PLAY,  # for the Linux guest
    program("xvfb", "Xvfb"),
    program("iproute2", "ip"),
    program("debootstrap", "debootstrap"),
    program("binutils-mingw-w64-x86-64", "x86_64-w64-mingw32-ld"),
    program("nsis", "makensis"),
]


def provide(needs: Iterable[Need]) -> bool:
    """Install what is missing, or else name it. False if something that is not optional stays missing."""
    if sys.platform != "linux":
        return True  # Qt's wheels for Windows and macOS need nothing more
    missing = [need for need in needs if not need.is_met()]
    if not missing:
        return True
    debian = bool(shutil.which("apt-get")) and DEBIAN_MARK.exists()
    if debian:
        _install([need.package for need in missing])
        importlib.invalidate_caches()
        missing = [need for need in missing if not need.is_met()]
    if missing and debian:
        say("Still missing. As root, run: apt-get install " + " ".join(need.package for need in missing))
    elif missing:
        say("Install these with your system's package manager: " + ", ".join(need.name for need in missing))
    return all(need.optional for need in missing)


def nsis() -> str:
    """The installer's compiler on Windows, installed if it is missing."""

    def find() -> str | None:
        return shutil.which("makensis") or shutil.which("makensis", path=rf"{os.environ['PROGRAMFILES(X86)']}\NSIS")

    agreements = ("--accept-package-agreements", "--accept-source-agreements")
    for command in (("choco", "install", "--yes", "nsis"), ("winget", "install", "--exact", "NSIS.NSIS", *agreements)):
        if not find() and shutil.which(command[0]):
            subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    return find() or sys.exit(
        "The installer is made by NSIS 3. Install it from nsis.sourceforge.io, and run this again."
    )


def _install(packages: list[str]) -> None:
    say("These system packages are missing: " + " ".join(packages))
    root = os.geteuid() == 0
    if not (root or (shutil.which("sudo") and _agreed("Install them with sudo apt-get? [Y/n] "))):
        return
    apt = [*([] if root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]

    def succeeds(*action: str) -> bool:
        return subprocess.run([*apt, *action], stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode == 0

    succeeds("update")  # one broken source fails it, and the others may still have the packages
    install = ("install", "-y", "--no-install-recommends")
    if not succeeds(*install, *packages):
        for package in packages:  # one unknown name fails them all, and Ubuntu has no firefox-esr
            succeeds(*install, package)


def _agreed(question: str) -> bool:
    if not sys.stdin.isatty():
        return False
    print(question, end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes", "д", "да")
