"""Which of Qt's plugins, QML modules and translations the bundle takes.

PyInstaller's own hooks take them all, and with them the libraries for 3D, PDF, video and a virtual keyboard.
"""

import re
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies, pyside6_library_info

Files = list[tuple[str, str]]  # each a source, and its folder in the bundle

_QML = Path(__file__).resolve().parents[2] / "resources" / "qml"
# By folder, a pattern for the plugin's name. Folders that are not here are left out.
_PLUGINS = {
    "iconengines": "svg",
    "imageformats": "jpeg|svg|webp",
    "multimedia": "darwin|windows",  # short sounds need no FFmpeg
    "platforminputcontexts": "compose|ibus|fcitx",
    "platforms": "cocoa|offscreen|wayland|windows|xcb",
    "platformthemes": "",
    "styles": "",
    "texttospeech": "darwin|sapi|speechd|winrt",
    "tls": "certonly",  # see `do_without_tls`
    "wayland-decoration-client": "",
    "wayland-graphics-integration-client": "",
    "wayland-shell-integration": "",
    "xcbglintegrations": "",
}


def needed_by(hook_file: str) -> tuple[list[str], Files, Files]:
    hidden, binaries, datas = add_qt6_dependencies(hook_file)
    binaries = [file for file in binaries if _is_wanted_plugin(*file)]
    datas = [(source, folder) for source, folder in datas if Path(source).name == "qtbase_ru.qm"]
    if hook_file.endswith("QtQml.py"):
        modules = _qml_modules()
        for taken, found in zip((binaries, datas), pyside6_library_info.collect_qtqml_files(), strict=True):
            taken += [(source, folder) for source, folder in found if _module_in(folder) in modules]
    return hidden, binaries, datas


def _is_wanted_plugin(source: str, folder: str) -> bool:
    pattern = _PLUGINS.get(Path(folder).name)
    return pattern is not None and re.search(pattern, Path(source).name) is not None


def _qml_modules() -> set[str]:
    texts = (path.read_text("utf-8") for path in _QML.rglob("*.qml"))
    imported = {name for text in texts for name in re.findall(r"^import (Qt[\w.]+)", text, re.MULTILINE)}
    return imported | {"QtQml", "QtQml.Models", "QtQml.WorkerScript"}  # which QtQuick imports itself


def _module_in(folder: str) -> str:
    parts = Path(folder).parts
    return ".".join(parts[parts.index("qml") + 1 :])
