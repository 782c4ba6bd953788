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
    "crwn": 'ask({ type: "crwn" })',
    "plyer": 'ask({ type: "crown", round: 1, plyer: "p2" })',
    "tipz": "words.tipz",
    "NAEM": "words.limits.NAEM",
    "linkd": "state.linkd",
    "shet": "change({ shet: null })",
    "hiden": "state.ticket.hiden",
    "documnet": "documnet.title",
}
IMPORTS = """
import { ask } from "./table/guest.mjs";
import { change, state } from "./table/state.mjs";
import { mySeat, offer } from "./table/view.mjs";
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


@pytest.mark.parametrize(("binding", "passes"), [("height", True), ("hieght", False)])
def test_a_qml_warning_fails(tmp_path, binding, passes):
    (tmp_path / "Square.qml").write_text(f"import QtQuick\nItem {{ width: {binding} }}\n")
    assert check.qml(tmp_path) == passes
