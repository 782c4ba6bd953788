"""Keep the Russian catalogues in step with the sources, through Qt's lupdate and lrelease.

python packaging/dev/translate.py game                  collect the strings, compile, and list what lacks its Russian
python packaging/dev/translate.py game --add new.json   the same, taking translations from {"English": "Russian"}

The .ts files can also be edited in Qt Linguist.
"""

import argparse
import json
import subprocess
import sys
import sysconfig
import tempfile
import xml.etree.ElementTree as ET
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "resources" / "i18n"
CONTEXT = "tabletop"

# A source belongs to the first catalogue that has a prefix of its path.
CATALOGUES = {
    "web": ("resources/web/",),
    "cardroom": ("tabletop/widgets/cardroom/", "resources/qml/cardroom/"),
    "decks": ("tabletop/decks/", "tabletop/widgets/editor/", "tabletop/cli/decks"),
    "chronicle": ("tabletop/chronicle/", "tabletop/widgets/chronicle/", "tabletop/cli/chronicle"),
    "doctor": ("tabletop/wording/diagnosis", "tabletop/cli/doctor"),
    "game": ("",),
}


def qt_tool(name: str, *arguments: object) -> None:
    tool = Path(sysconfig.get_path("scripts")) / f"pyside6-{name}"
    subprocess.run([tool, "-silent", *map(str, arguments)], check=True)


def sources(catalogue: str) -> list[Path]:
    def owner(path: Path) -> str:
        return next(
            name for name, prefixes in CATALOGUES.items() if path.relative_to(ROOT).as_posix().startswith(prefixes)
        )

    patterns = ("tabletop/**/*.py", "resources/qml/**/*.qml", "resources/web/**/*.mjs")
    return sorted(path for pattern in patterns for path in ROOT.glob(pattern) if owner(path) == catalogue)


def read(path: Path) -> dict[str, str]:
    return {m.findtext("source", ""): m.findtext("translation", "") for m in ET.parse(path).iter("message")}


def strings(catalogue: str) -> list[str]:
    """Every string that lupdate finds in the catalogue's sources."""
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder) / "found.ts"
        qt_tool("lupdate", *sources(catalogue), "-ts", found)
        return sorted(read(found))


def write(path: Path, messages: dict[str, str]) -> None:
    """All in one context: lupdate files strings under their class, and the game looks them up without one."""
    root = ET.Element("TS", version="2.1", language="ru_RU", sourcelanguage="en")
    context = ET.SubElement(root, "context")
    ET.SubElement(context, "name").text = CONTEXT
    for source, translation in messages.items():
        message = ET.SubElement(context, "message")
        ET.SubElement(message, "source").text = source
        ET.SubElement(message, "translation", {} if translation else {"type": "unfinished"}).text = translation
    ET.indent(root)
    path.write_bytes(b'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n' + ET.tostring(root, "utf-8") + b"\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("catalogue", choices=CATALOGUES)
    parser.add_argument("--add", type=Path)
    options = parser.parse_args()

    own = FOLDER / f"{options.catalogue}_ru.ts"
    known: dict[str, str] = {}
    for path in sorted(FOLDER.glob("*_ru.ts"), key=lambda path: path == own):
        known |= {source: translation for source, translation in read(path).items() if translation}
    known |= json.loads(options.add.read_bytes()) if options.add else {}
    messages = {source: known.get(source, "") for source in strings(options.catalogue)}
    write(own, messages)
    qt_tool("lrelease", own, "-qm", own.with_suffix(".qm"))
    if missing := {source: "" for source, translation in messages.items() if not translation}:
        print(json.dumps(missing, ensure_ascii=False, indent=0))
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
