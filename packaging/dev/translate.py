"""Keep the Russian catalogue in step with the sources, through Qt's lupdate and lrelease.

python packaging/dev/translate.py                  collect the strings, compile, and list what lacks its Russian
python packaging/dev/translate.py --add new.json   the same, taking translations from {"English": "Russian"}

The .ts file can also be edited in Qt Linguist.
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
CATALOGUE = ROOT / "resources" / "i18n" / "ru.ts"
CONTEXT = "tabletop"
_SOURCES = ("tabletop/**/*.py", "resources/qml/**/*.qml", "resources/web/**/*.mjs")


def qt_tool(name: str, *arguments: object) -> None:
    tool = Path(sysconfig.get_path("scripts")) / f"pyside6-{name}"
    subprocess.run([tool, "-silent", *map(str, arguments)], check=True)


def read(path: Path) -> dict[str, str]:
    return {m.findtext("source", ""): m.findtext("translation", "") for m in ET.parse(path).iter("message")}


def strings() -> list[str]:
    """Every string that lupdate finds in the sources."""
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder) / "found.ts"
        qt_tool("lupdate", *sorted(path for pattern in _SOURCES for path in ROOT.glob(pattern)), "-ts", found)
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
    parser.add_argument("--add", type=Path)
    options = parser.parse_args()

    known = read(CATALOGUE) | (json.loads(options.add.read_bytes()) if options.add else {})
    messages = {source: known.get(source, "") for source in strings()}
    write(CATALOGUE, messages)
    qt_tool("lrelease", CATALOGUE, "-qm", CATALOGUE.with_suffix(".qm"))
    if missing := {source: "" for source, translation in messages.items() if not translation}:
        print(json.dumps(missing, ensure_ascii=False, indent=0))
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
