import json
import os
import subprocess
import sys
from datetime import datetime

import pytest

from tabletop.cli.main import main
from tabletop.store.database import FILE_NAME, Database
from tests.support.chronicle import Evening


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setattr("tabletop.cli.command.log_errors", lambda *_: None)  # it would replace pytest's own hooks

    def run(*arguments):
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run


@pytest.fixture
def played(home, tmp_path):
    with Evening(home) as evening:
        evening.join_from(tmp_path / "guest", "Ugg")
        evening.round()
        evening.begin("Two\nlines " + "and more " * 30)


def test_with_no_rounds_games_says_so(run):
    assert run("games") == (0, "No rounds are saved yet.\n", "")
    assert run("games", "--json") == (0, "[]\n", "")


def test_games_lists_one_aligned_line_for_each_round(played, run):
    head, second, first = run("games")[1].splitlines()
    assert head.index("Mission") == first.index("Steal the Moon") == second.index("Two lines")
    assert second.endswith("… (unfinished)")
    assert first.startswith("1 ")


def test_games_as_json(played, run):
    second, first = json.loads(run("games", "--json")[1])
    assert datetime.fromisoformat(first.pop("began")).timestamp() == 1e9 + 1000
    assert (first.pop("rules"), first.pop("house")["council"]) == ("forum", False)
    listed = {"id": 1, "mission": "Steal the Moon", "finished": True, "moves": 9}
    assert first == listed | {"table": "Rigor", "round": 1, "hosted": True}
    assert (second["id"], second["finished"]) == (2, False)


@pytest.mark.parametrize(("format", "start"), [("html", "<!DOCTYPE"), ("md", "# Steal"), ("bbcode", "[b]Steal")])
def test_export_replaces_the_file(played, run, tmp_path, format, start):
    (file := tmp_path / "история").write_text("old")
    assert run("export", 1, "--format", format, "-o", file) == (0, "", "")
    assert file.read_text(encoding="utf-8").startswith(start)


@pytest.mark.parametrize(("format", "start"), [("pdf", b"%PDF"), ("html", b"<!DOCTYPE")])
def test_export_needs_no_display(played, tmp_path, format, start):
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, "-m", "tabletop", "export", "1", "--format", format, "-o", tmp_path / "out"]
    done = subprocess.run(command, env=bare, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert (tmp_path / "out").read_bytes().startswith(start)


@pytest.mark.parametrize("id", [1, 2])
def test_any_of_its_rounds_names_an_evening(played, run, tmp_path, id):
    assert run("export", id, "--evening", "--format", "dm", "-o", tmp_path / "all") == (0, "", "")
    text = (tmp_path / "all").read_text(encoding="utf-8")
    assert text.index("standings") < text.index("[u]Steal the Moon") < text.index("[u]Two lines")


def test_an_evening_is_no_script(played, run, tmp_path):
    code, _, said = run("export", 1, "--evening", "--format", "script", "-o", tmp_path / "all")
    assert code and "one round" in said and not (tmp_path / "all").exists()


def test_the_hosts_script_passes_the_referee(played, run, tmp_path):
    assert run("export", 1, "--format", "script", "-o", tmp_path / "script.json")[0] == 0
    verdicts = [json.loads(line) for line in run("referee", tmp_path / "script.json")[1].splitlines()]
    assert [verdict["ok"] for verdict in verdicts] == [True] * 9
    assert verdicts[-1]["phase"] == "over"


@pytest.mark.parametrize("council", [False, True])
@pytest.mark.parametrize("rules", ["forum", "actions"])
def test_the_referee_follows_a_round_under_any_rules_to_the_hosts_own_end(home, run, tmp_path, rules, council):
    house, file = {"hand": 4, "swap": True, "patience": 6}, tmp_path / "script.json"
    with Evening(home, rules=rules, house=house | {"fresh": True, "council": council}) as evening:
        evening.play_at_random(seed=2)
        table = evening.party.host.table
        hands = {table.players[id].name: (sorted(g.hand), g.glares) for id, g in table.round.goblins.items()}
    assert run("export", 1, "--format", "script", "-o", file)[0] == 0
    script, verdicts = json.loads(file.read_bytes()), list(map(json.loads, run("referee", file)[1].splitlines()))
    assert (script["rules"], script["house"], bool(script["draws"])) == (rules, house, rules == "actions")
    assert {verdict["why"] for verdict in verdicts} == {None} and verdicts[-1]["phase"] == "over"
    assert {name: (g["hand"], g["glares"]) for name, g in verdicts[-1]["goblins"].items()} == hands
    listing = run("games")[1]
    assert "Swap a bad hand" in listing and ("The Council" in listing) == council


def test_a_guest_has_no_script(played, run, tmp_path, monkeypatch):
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / "guest"))
    code, _, complaint = run("export", 1, "--format", "script", "-o", tmp_path / "out")
    assert (code, complaint) == (1, "Only the host has every roll, so only the host can export a script.\n")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("kind", ["joined", "round", "tell"])
def test_a_round_with_a_damaged_entry_is_exported_without_it(played, run, tmp_path, home, kind):
    with Database(home / "data") as database, database.writing() as sql:
        sql.exec_driver_sql("UPDATE entries SET entry = '{' WHERE kind = ?", (kind,))
    assert run("export", 1, "--format", "md", "-o", tmp_path / "out")[0] == 0
    assert "Ask her" in (tmp_path / "out").read_text("utf-8")
    complaint = "" if kind == "joined" else "An entry of this round is damaged, and a script needs them all.\n"
    assert run("export", 1, "--format", "script", "-o", tmp_path / "out")[2] == complaint


@pytest.mark.parametrize("id", ["3", "0", "moon", "²", "9" * 30])
def test_an_unknown_round_is_one_sentence(played, run, tmp_path, id):
    complaint = f"There is no round “{id}”: “tabletop games” lists those there are.\n"
    assert run("export", id, "-o", tmp_path / "out") == (1, "", complaint)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(("name", "cause"), [("", "is a folder"), ("file/inside", "could not be written")])
def test_a_bad_destination_is_one_sentence(played, run, tmp_path, name, cause):
    (tmp_path / "file").touch()
    code, _, complaint = run("export", 1, "-o", tmp_path / name)
    assert (code, complaint.count("\n")) == (1, 1)
    assert cause in complaint


def test_a_full_disk_leaves_the_old_file_whole(played, run, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (folder := tmp_path / "out").mkdir()
    (file := folder / "round.html").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    assert run("export", 1, "-o", file) == (1, "", f"“{file}” could not be written: No space left on device.\n")
    assert (list(folder.iterdir()), file.read_text()) == ([file], "old")


def test_a_damaged_database_is_mentioned(home, run):
    (home / "data").mkdir(parents=True)
    (home / "data" / FILE_NAME).write_bytes(b"rubbish" * 1000)
    code, listing, complaint = run("games", "--json")
    assert (code, listing) == (0, "[]\n")
    assert "set aside" in complaint
