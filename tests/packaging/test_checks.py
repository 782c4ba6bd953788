import shutil

import pytest

import check
from environment import ROOT, SCRIPTS

pytestmark = pytest.mark.skipif(not any(SCRIPTS.glob("deno*")), reason="check.py has not installed its linters")


TYPOS = {
    "speakr": "state.view.speakr",
    "glars": "mySeat().glars",
    "portriat": "state.view.seats.map((seat) => seat.player.portriat)",
    "fre": 'offer("tell").fre',
    "gobiln": "state.story.entries[0].events[0].gobiln",
    "glaer": 'state.story.entries[0].events[0].kind === "glaer"',
    "add_bto": 'tableOffers("add_bto")',
    "crwn": 'ask({ type: "crwn" })',
    "plyer": 'ask({ type: "crown", round: 1, plyer: "p2" })',
    "tipz": "words.tipz",
    "NAEM": "words.limits.NAEM",
    "linkd": "state.linkd",
    "shet": "change({ shet: null })",
    "hiden": "state.ticket.hiden",
    "documnet": "documnet.title",
    "findLast": "state.view.hand.findLast(Boolean)",  # no typo, but too new for iOS 15
}
IMPORTS = """
import { ask } from "./table/guest.mjs";
import { change, state } from "./table/state.mjs";
import { mySeat, offer, tableOffers } from "./table/view.mjs";
import { words } from "./words.mjs";
"""


@pytest.fixture
def page(tmp_path):
    return shutil.copytree(ROOT / "resources" / "web", tmp_path / "web")


def test_the_page_passes_until_typos_are_planted_and_each_is_named(page, capfd):
    assert check.javascript(page)
    (page / "typos.mjs").write_text(f"{IMPORTS}export const all = [\n" + ",\n".join(TYPOS.values()) + "];")
    assert not check.javascript(page)
    faults = "".join(line for line in capfd.readouterr().err.splitlines() if "ERROR" in line)
    assert [typo for typo in TYPOS if f"'{typo}'" not in faults and f'"{typo}"' not in faults] == []


@pytest.mark.parametrize(
    "script",
    [
        'export { qsTrr } from "./words.mjs";',
        'export { qsTr } from "./wrods.mjs";',
        "export function show(text) { return 1; }",
        "export function show( {",
    ],
)
def test_a_wrong_import_or_a_lint_fails(page, script):
    (page / "fault.mjs").write_text(script)
    assert not check.javascript(page)


# Each a file, what it says, and the word that is misspelt in its place.
QML_TYPOS = [
    ("Card.qml", "anchors.centerIn", "centreIn"),
    ("PushButton.qml", "Colour.gold", "glod"),
    ("Theme.qml", "Preferences.calm", "clam"),
    ("cardroom/Gallery.qml", "browser.whyEmpty", "whyEmty"),
    ("cardroom/Gallery.qml", "browser.toggleFavourite", "toggleFavorite"),
    ("cardroom/Tile.qml", "tile.item.annotated", "anotated"),
    ("cardroom/CloseUp.qml", "faces.current.picture", "pictrue"),
    ("chronicle/Blames.qml", "ring.drawn.spots", "sopts"),
    ("table/Board.qml", "table.state", "stat"),
    ("table/Piece.qml", "gestures.pick_up", "pick_upp"),
    ("table/Table.qml", "table.gestures?.dismiss", "dismis"),
    ("table/LordTools.qml", "table.command", "comand"),
    ("table/Piece.qml", "board.draggedOver", "dragedOver"),
    ("table/PromptBar.qml", "bar.now.prompt", "promt"),
    ("table/Finale.qml", "table.state.open", "opne"),
    ("table/Figure.qml", "figure.item.glares", "glars"),
    ("table/QuestionBox.qml", "modelData.caption", "captoin"),
    ("Card.qml", "face?.title", "titel"),
    ("story/Post.qml", "posts.applaud", "aplaud"),
    ("editor/CardGrid.qml", "model.removed", "remoevd"),
]


def test_nothing_that_qml_is_given_goes_unchecked():
    files = (ROOT / "resources" / "qml").rglob("*.qml")
    assert [file.name for file in files if "required property var" in file.read_text("utf-8")] == []


def test_the_qml_passes_until_typos_are_planted_and_each_is_named(tmp_path, capfd):
    folder = shutil.copytree(ROOT / "resources" / "qml", tmp_path / "qml")
    assert check.qml(folder)
    for file, right, typo in QML_TYPOS:
        wrong = f"{right.rpartition('.')[0]}.{typo}"
        (folder / file).write_text((folder / file).read_text("utf-8").replace(right, wrong, 1), "utf-8")
    assert not check.qml(folder)
    faults = "".join(line for line in "".join(capfd.readouterr()).splitlines() if line.startswith("Warning"))
    assert [typo for *_, typo in QML_TYPOS if f'"{typo}"' not in faults] == []
