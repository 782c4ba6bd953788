import msgspec
import pytest

from tabletop.cli.referee import judge
from tabletop.protocol.script import Script
from tests.support.rules import CASES, part_of


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_script(case):
    lines = judge(msgspec.convert(case, Script))
    for number, (move, line) in enumerate(zip(case["moves"], lines, strict=True), 1):
        assert part_of(line, move["expect"]) == move["expect"], f"move {number}"
