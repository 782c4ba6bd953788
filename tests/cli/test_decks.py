import json
import logging
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tabletop.cli.main import main
from tests.support.decks import SAMPLES, album, files_under, folder_of
from tests.support.programs import ROOT


@pytest.fixture
def run(capsys, monkeypatch):
    # `main` takes these over for the life of the program.
    for owner, name in ((sys, "excepthook"), (threading, "excepthook"), (logging.getLogger("tabletop"), "handlers")):
        monkeypatch.setattr(owner, name, getattr(owner, name))

    def command(*arguments):
        status = main(["deck", "--lang", "en", *map(str, arguments)])
        return status, *capsys.readouterr()

    return command


def shown(run, id):
    deck = json.loads(run("show", id, "--json")[1])
    return [card | {"image": card["image"] and Path(card["image"]).read_bytes()} for card in deck["cards"]]


def test_a_deck_is_imported_exported_and_imported_elsewhere(run, tmp_path, monkeypatch):
    said = "Imported “Holiday” with the id Trip (cards: 11).\n"
    assert run("import", album(tmp_path / "Holiday", 11), "--id", "Trip") == (0, said, "")
    assert json.loads(run("list", "--json")[1])[2] == {"id": "Trip", "name": "Holiday", "cards": 11}
    cards = shown(run, "Trip")
    assert [card["title"] for card in cards] == [f"photo {n}" for n in range(1, 12)]
    assert run("export", "Trip", "-o", tmp_path / "out")[0] == 0

    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / "friend"))
    assert run("import", tmp_path / "out") == (0, said, "")
    assert shown(run, "Trip") == cards
    assert "with the id trip-2" in run("import", tmp_path / "out")[1]


def test_what_was_left_out_and_a_deck_too_small_to_play_are_mentioned(run, tmp_path):
    status, said, _ = run("import", folder_of(tmp_path, {"a.csv": "title,price\nGoose,3"}) / "a.csv")
    assert status == 0
    assert said.splitlines()[1:] == ["Columns left out: price", "A round needs 10 cards: add more, or mix decks."]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["import", "bad.csv"], "bad.csv: No cards were found. row 2: gone.jpg: There is no such file"),
        (["import", "good.txt", "--grid", "3x3"], "Only pictures can be cut"),
        (["import", "nowhere"], "nowhere: There is no such file or folder"),
        (["import", "good.txt", "--id", "good"], "already a deck with the id “good”"),
        (["import", "good.txt", "--id", "../up"], "letters, digits and hyphens"),
        (["export", "nobody", "-o", "a.deck"], "There is no deck “nobody”"),
        (["export", "good", "-o", "good.txt/a.deck"], "The disk reports an error"),
        (["export", "good", "-o", "."], "Access is denied" if os.name == "nt" else "The disk reports an error"),
        (["export", "good", "--backs", "-o", "a.pdf"], "go with --format pdf"),
        (["export", "good", "--format", "tts", "-o", "."], "is a folder"),
    ],
)
def test_a_failure_is_one_line_and_changes_nothing(run, tmp_path, monkeypatch, arguments, cause):
    files = {"good.txt": "Goose", "bad.csv": "title,picture\n,gone.jpg"}
    monkeypatch.chdir(folder_of(album(tmp_path / "desk", 1), files))
    run("import", "good.txt")
    before = files_under(tmp_path)
    status, said, complaint = run(*arguments)
    assert (status, said, complaint.count("\n")) == (1, "", 1)
    assert cause in complaint
    assert files_under(tmp_path) == before


def test_a_guess_is_told_and_options_overrule_it(run):
    said = run("import", SAMPLES / "polish-1250.csv")[1]
    assert "was read as Windows-1251" in said
    assert "--encoding" in said
    run("import", SAMPLES / "polish-1250.csv", "--encoding", "cp1250", "--id", "pl")
    assert shown(run, "pl")[0]["title"] == "Gęś"
    assert "--columns" in run("import", SAMPLES / "front-back.csv")[1]
    run("import", SAMPLES / "front-back.csv", "--columns", "skip,title", "--header", "0", "--id", "backs")
    assert [card["title"] for card in shown(run, "backs")] == ["Back", "Honks loudly", "Nobody owns it"]


def test_listing_names_a_damaged_deck(run, home):
    folder_of(home, {"data/decks/deck-a.json": "{"})
    status, said, complaint = run("list")
    assert (status, said.split()[0]) == (0, "standard")
    assert "deck-a.json is damaged" in complaint


@pytest.mark.parametrize("arguments", [["show", "standard", "--json"], ["list"]])
def test_a_reader_that_has_gone_is_no_fault(arguments, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as closed:
        command = [sys.executable, "-m", "tabletop", "deck", *arguments]
        done = subprocess.run(command, cwd=ROOT, stdout=closed, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"")
