import re
from pathlib import Path

import pytest
from PySide6.QtGui import QColor

from tabletop.palette import BY_NAME

ROOT = Path(__file__).parents[1]
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in (*(ROOT / "tabletop").rglob("*.py"), *(ROOT / "resources").rglob("*"))
    if path.suffix in (".py", ".qml", ".js", ".mjs", ".qss", ".css", ".html") and path.name != "palette.py"
}
NAMED = "|".join(name for name in QColor.colorNames() if name != "transparent")
LITERAL = re.compile(
    r"(?<![&\w])#(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})(?![\w-])"
    r"|\b(?:rgba?|hsla?|hsva|QColor|fromRgbF?)\(\s*[\d.]"
    rf"|(?:[cC]olor|background|fill|stroke)[\w-]*\s*[:=(]\s*[\"']?(?:{NAMED})\b"
    rf"|(?:solid |GlobalColor\.)(?:{NAMED})\b"
)


def test_no_colour_is_written_outside_the_palette():
    assert [f"{file}: {found}" for file, text in SOURCES.items() for found in LITERAL.findall(text)] == []


@pytest.mark.parametrize(
    "planted",
    [
        'color: "#80130b1a"',
        'border.color: "red"',
        "color: Qt.rgba(1, 0, 0, 1)",
        ".tip { background: #FFF; }",
        ".tip { box-shadow: 0 0 8px rgb(0 0 0 / 50%); }",
        "QFrame { border: 2px solid black; }",
        "QColor(10, 20, 30)",
        "sheet.fill(Qt.GlobalColor.white)",
    ],
)
def test_a_planted_colour_is_found(planted):
    assert LITERAL.search(planted)


def test_every_colour_is_used():
    uses = re.findall(r"(?:Colour\.|\$\{?|var\(--)([\w-]+?)(?:-rgb)?(?![\w-])", "".join(SOURCES.values()))
    assert BY_NAME.keys() - {use.lower().replace("-", "_") for use in uses} == set()
