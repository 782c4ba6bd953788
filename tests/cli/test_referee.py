import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tabletop.cli.referee import judge, read_script
from tabletop.rules.moves import Do, Why
from tabletop.wording.complaint import Complaint
from tests.support.rules import CASES, part_of

DOCS = Path(__file__).parents[2] / "docs"
RULES_PAGE, REFEREE_PAGE = ((DOCS / name).read_text(encoding="utf-8") for name in ("rules.md", "referee.md"))
SUMMON = {"by": "lord", "do": "summon", "goblin": "Шнырь"}
SCRIPT = {"goblins": ["Шнырь", "bob"], "rolls": [3, 2, 1, 4, 5, 6], "moves": [SUMMON]}


def referee(path):
    command = [sys.executable, "-m", "tabletop", "referee", str(path)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


@pytest.fixture
def saved(tmp_path):
    def save(script):
        path = tmp_path / "script.json"
        path.write_bytes(script if isinstance(script, bytes) else json.dumps(script).encode())
        return path

    return save


def test_the_real_program_prints_a_line_for_each_move_refusals_included(saved):
    case = max(CASES, key=lambda case: len(case["moves"]))
    result = referee(saved(case))
    assert (result.returncode, result.stderr) == (0, "")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    expected = [move["expect"] for move in case["moves"]]
    assert [part_of(*pair) for pair in zip(lines, expected, strict=True)] == expected
    assert not all(line["ok"] for line in lines)


def test_the_real_program_keeps_the_lines_so_far_and_complains_in_one_sentence(saved):
    result = referee(saved(SCRIPT | {"moves": [SUMMON, SUMMON | {"do": "glare"}]}))
    assert (result.returncode, len(result.stdout.splitlines())) == (1, 1)
    assert result.stderr == "The script needs more rolls than the 6 it has.\n"


def test_the_example_on_the_rules_page_is_true(saved):
    script, line = map(json.loads, re.findall(r"```json\n(.*?)```", REFEREE_PAGE, re.DOTALL))
    assert list(judge(read_script(saved(script)))) == [line]


def test_the_rules_page_has_every_rule_move_and_refusal():
    assert re.findall(r"^(\d+)\. ", RULES_PAGE, re.MULTILINE) == [str(n) for n in range(1, 30)]
    assert [code for code in (*Do, *Why) if f"`{code}`" not in REFEREE_PAGE] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_script_saved_by_notepad_is_read(saved, encoding):
    text = json.dumps(SCRIPT | {"note": "ignored"}, ensure_ascii=False, indent=2).replace("\n", "\r\n")
    (line,) = judge(read_script(saved(text.encode(encoding))))
    assert (line["speaker"], line["goblins"]["Шнырь"]["hand"]) == ("Шнырь", [1, 2, 3])


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (b"", "is not a script"),
        (b'{"goblins": ["a", "b"],\n}', "line 2"),
        pytest.param(b"[" * 100_000, "is not a script", id="nested"),
        (json.dumps(SCRIPT, ensure_ascii=False).encode("cp1251"), "Save it as UTF-8"),
        ([SCRIPT], "got `array`"),
        ({"goblins": ["a", "b"], "moves": []}, "`rolls`"),
        (SCRIPT | {"mode": "sung"}, "sung"),
        (SCRIPT | {"goblins": ["ann"]}, ">= 2"),
        (SCRIPT | {"goblins": list("abcdefghijklm")}, "<= 12"),
        (SCRIPT | {"goblins": ["ann", "ann"]}, "different name"),
        (SCRIPT | {"goblins": ["ann", "lord"]}, "different name"),
        (SCRIPT | {"deck_size": 5}, "A d5 cannot roll 6"),
        (SCRIPT | {"rolls": [0]}, "cannot roll 0"),
        (SCRIPT | {"rolls": [1]}, "more rolls"),
        (SCRIPT | {"rules": "actions", "draws": ["pass"]}, "more draws"),
        (SCRIPT | {"rules": "actions", "draws": ["pass\nit"]}, "“pass it” will not do for “draws”"),
        (SCRIPT | {"moves": [SUMMON | {"do": "dance"}]}, "dance"),
        (SCRIPT | {"moves": [SUMMON, {"by": "lord", "do": "glare"}]}, "Move 2 needs “goblin”"),
        (SCRIPT | {"moves": [SUMMON | {"do": "interrupt"}]}, "Move 1 needs “card”"),
    ],
)
def test_a_bad_script_gets_one_sentence_that_names_the_cause(saved, script, cause):
    with pytest.raises(Complaint) as complaint:
        list(judge(read_script(saved(script))))
    assert cause in str(complaint.value)
    assert "\n" not in str(complaint.value)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(Complaint, match=r"gone\.json cannot be read"):
        read_script(tmp_path / "gone.json")
