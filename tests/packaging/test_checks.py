import pytest

import check
from environment import SCRIPTS

pytestmark = pytest.mark.skipif(not any(SCRIPTS.glob("deno*")), reason="check.py has not installed its linters")


@pytest.mark.parametrize(
    ("script", "passes"),
    [
        ("export function show(text) { try { document.title = text; } catch (_error) { window.close(); } }", True),
        ("export function show(text) { documnet.title = text; }", False),
        ("export function show(text) { return 1; }", False),
        ("export function show( {", False),
    ],
)
def test_the_javascript_step_knows_a_page_and_finds_faults(tmp_path, script, passes):
    (tmp_path / "page.mjs").write_text(script)
    assert check.javascript(tmp_path) == passes


@pytest.mark.parametrize(("binding", "passes"), [("height", True), ("hieght", False)])
def test_a_qml_warning_fails(tmp_path, binding, passes):
    (tmp_path / "Square.qml").write_text(f"import QtQuick\nItem {{ width: {binding} }}\n")
    assert check.qml(tmp_path) == passes
