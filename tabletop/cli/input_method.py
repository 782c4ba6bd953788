"""PySide has no plugin for Fcitx 5, which answers to Qt's IBus plugin as well."""

import re
from collections.abc import MutableMapping
from pathlib import Path

from PySide6.QtCore import QLibraryInfo


def reach_fcitx(environment: MutableMapping[str, str]) -> None:
    """Before the application is made."""
    named = [name for name in ("QT_IM_MODULES", "QT_IM_MODULE") if environment.get(name)]
    asking = [name for name in named if "fcitx" in environment[name]]
    # On Wayland the compositor passes the words on by itself.
    on_x11 = not environment.get("WAYLAND_DISPLAY") or environment.get("QT_QPA_PLATFORM") == "xcb"
    implied = not named and on_x11 and "@im=fcitx" in environment.get("XMODIFIERS", "")
    if not (asking or implied):
        return
    if any(Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)).glob("platforminputcontexts/*fcitx*")):
        return
    for name in asking or ["QT_IM_MODULE"]:
        environment[name] = re.sub(r"fcitx5?", "ibus", environment.get(name) or "ibus")
    environment["IBUS_USE_PORTAL"] = "1"
