# The bundle that needs no Python, for Linux, Windows and macOS. packaging/release.py builds and tries it.
# ruff: noqa: F821, E402
import glob
import os
import re
import shutil
import sys
from pathlib import Path

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
WORK = Path(workpath)
sys.path[:0] = [str(HERE), str(ROOT)]

import icons
import notices

from tabletop import __version__, typefaces

TITLE = "Yes, Dark Lord!"
# A Linux desktop's own graphics, font, sound and C++ libraries must be used, because they go with its drivers and
# settings. These are the rest: Python's, and the small ones that a desktop without Qt programs may lack.
CARRIED = ["bz2", "crypto", "ffi", "lzma", "mpdec", "sqlite3", "ssl", "va", "va-drm"]
CARRIED += [f"xcb-{name}" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "shape", "util")]
# Windows 10 has the C runtime, and Qt Quick draws there with Direct3D, which needs no software OpenGL.
NOT_FOR_WINDOWS = re.compile(r"api-ms-win-.*|ucrtbase\.dll|opengl32sw\.dll", re.IGNORECASE)

if sys.platform == "win32":
    # Or PyInstaller takes libraries from whatever else is installed.
    os.environ["PATH"] = os.pathsep.join([rf"{sys.base_prefix}\Library\bin", rf"{os.environ['SYSTEMROOT']}\System32"])

migrations = ROOT / "tabletop" / "store" / "migrations"
sources = [path for path in (ROOT / "tabletop").rglob("*.py") if migrations not in path.parents]
analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    hookspath=[str(HERE / "hooks")],
    # Commands are imported by name, and Alembic reads its migrations as files.
    hiddenimports=[".".join(path.relative_to(ROOT).with_suffix("").parts) for path in sources if path.stem[:2] != "__"],
    datas=[
        (str(ROOT / "resources"), "tabletop/_resources"),
        *((glob.escape(str(font.path)), "/".join(font.path.parts[-3:-1])) for font in typefaces.FONTS),
        *((str(path), str(path.parent.relative_to(ROOT))) for path in migrations.rglob("*.py")),
    ],
    excludes=[*notices.strangers(), "curses", "readline", "tkinter"],
)

carried = []
if sys.platform == "linux":
    analysis.exclude_system_libraries([f"lib{name}.so*" for name in CARRIED])
    system = ("/lib/", "/usr/lib/")
    carried = [Path(at) for _, at, kind in analysis.binaries if kind == "BINARY" and at.startswith(system)]
elif sys.platform == "win32":
    analysis.binaries = [file for file in analysis.binaries if not NOT_FOR_WINDOWS.fullmatch(Path(file[0]).name)]
    carried = [Path(at) for _, at, _ in analysis.binaries if "site-packages" not in at]
notices.write(WORK / "licences", carried)
icons.draw(WORK)

archive = PYZ(analysis.pure)
icon = {"win32": str(WORK / "icon.ico"), "darwin": str(WORK / "icon.icns")}.get(sys.platform)


def program(name, console):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


programs = [program("tabletop", console=sys.platform != "darwin")]
if sys.platform == "win32":
    # There a program either always has a console or never prints, so players and the command line get one each.
    programs.append(program("Yes Dark Lord", console=False))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="yes-dark-lord", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        Tree(str(WORK / "licences"), prefix="licences"),
        [("ru.lproj/InfoPlist.strings", str(HERE / "InfoPlist.strings"), "DATA")],
        name="Yes Dark Lord.app",
        icon=icon,
        version=__version__,
        bundle_identifier="game.yes-dark-lord",
        info_plist={
            "CFBundleDisplayName": TITLE,
            "CFBundleDevelopmentRegion": "en",
            "CFBundleLocalizations": ["en", "ru"],
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSLocalNetworkUsageDescription": "The game needs the local network to find your friends' tables "
            "and to let them join yours.",
        },
    )
else:
    # Beside the program, where a person looks. PyInstaller itself would put them in _internal.
    top = Path(folder.name)
    shutil.copytree(WORK / "licences", top / "licences")
    if sys.platform == "linux":
        shutil.copy(icons.SOURCE, top / "yes-dark-lord.svg")
        shutil.copy(HERE.parent / "yes-dark-lord.desktop", top)
        shutil.copy(HERE / "add-to-menu.sh", top)
