"""Qt's calls that only one file may make. Ruff's banned-api sees imports, and not methods."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[2] / "tabletop"
ONLY_IN = dict.fromkeys(("deleteLater", "WA_DeleteOnClose", "singleShot"), "lifetime.py") | {"setFilterRules": "log.py"}


def parsed(path):
    """With no delay, `singleShot` only queues a call and makes no timer."""
    return ast.parse(path.read_bytes().replace(b"QTimer.singleShot(0, ", b"queue("))


def forbidden(folder):
    return [
        f"{path.name}:{node.lineno}: {node.attr} belongs in {ONLY_IN[node.attr]}"
        for path in sorted(folder.rglob("*.py"))
        for node in ast.walk(parsed(path))
        if isinstance(node, ast.Attribute) and node.attr in ONLY_IN and path != folder / ONLY_IN[node.attr]
    ]


def test_the_package_makes_none_elsewhere():
    assert forbidden(PACKAGE) == []


@pytest.mark.parametrize(
    "planted",
    [
        "thread.finished.connect(worker.deleteLater)",
        "menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)",
        "QTimer.singleShot(50, note, note.hide)",
        "QLoggingCategory.setFilterRules('*=false')",
    ],
)
def test_a_planted_one_is_found(tmp_path, planted):
    (tmp_path / "page.py").write_text(planted)
    (found,) = forbidden(tmp_path)
    assert found.startswith("page.py:1: ")
