"""The first release's files and command line, given to today's program."""

import hashlib
import json
import re
import shlex
import shutil
import zipfile
from pathlib import Path

import msgspec
import pytest

from tabletop.cli.arguments import parse
from tabletop.store.card_note_queries import read_card_notes
from tabletop.store.database import Database
from tabletop.store.settings import load_settings
from tests.release.recordings import FIXTURES, copy_home, in_any_zone, recorded, recorded_lines, without_growth
from tests.support.programs import Program

PRINTED = recorded("printed")


@pytest.mark.parametrize("whose", ["host", "guest"])
def test_the_saved_rounds_are_listed_as_they_were(run, home, whose):
    copy_home(whose, home)
    released = in_any_zone(PRINTED["games"][whose])
    assert without_growth(in_any_zone(json.loads(run("games", "--json"))), released) == released


@pytest.mark.parametrize("whose", ["host", "guest"])
@pytest.mark.parametrize("format", ["html", "md", "bbcode"])
def test_an_export_has_every_post_in_order(run, home, tmp_path, whose, format):
    copy_home(whose, home)
    run("export", 3, "--format", format, "-o", tmp_path / "story")
    posts = " ".join(move.get("text", "") for move in recorded("exported-script")["moves"])
    words = iter(re.findall(r"\w+", (tmp_path / "story").read_text("utf-8")))
    assert [word for word in re.findall(r"\w+", posts) if word not in words] == []


def test_a_round_of_the_standard_deck_is_exported_as_a_pdf(home, tmp_path):
    with Program(copy_home("host", home), "export", 2, "--format", "pdf", "--output", tmp_path / "story") as export:
        assert (export.exit_code(), export.complaints) == (0, [])
    assert (tmp_path / "story").read_bytes().startswith(b"%PDF")


def test_a_round_gives_the_same_script(run, home, tmp_path):
    copy_home("host", home)
    run("export", 3, "--format", "script", "-o", tmp_path / "script")
    released = recorded("exported-script")
    assert without_growth(json.loads((tmp_path / "script").read_bytes()), released) == released


def test_the_referee_gives_the_same_verdicts(run):
    released = recorded_lines("refereed")
    today = [json.loads(line) for line in run("referee", FIXTURES / "script.json").splitlines()]
    assert without_growth(today, released) == released


@pytest.mark.parametrize("source", ["the data folder", "a deck file"])
def test_a_deck_opens_whole(run, home, tmp_path, source):
    if source == "a deck file":
        run("deck", "import", FIXTURES / "attic.deck", "--id", "attic")
    else:
        copy_home("host", home)

    released = next(deck for deck in PRINTED["deck list"] if deck["id"] == "attic")
    listed = {deck["id"]: deck for deck in json.loads(run("deck", "list", "--json"))}
    assert without_growth(listed["attic"], released) == released and "standard" in listed
    for language, released in PRINTED["deck show"].items():
        shown = json.loads(run("deck", "show", "attic", "--json", "--lang", language))
        picture = Path(shown["cards"][0]["image"])
        shown["cards"][0]["image"] = hashlib.sha256(picture.read_bytes()).hexdigest() + picture.suffix
        assert without_growth(shown, released) == released

    run("deck", "export", "attic", "-o", tmp_path / "again.deck")
    with zipfile.ZipFile(FIXTURES / "attic.deck") as old, zipfile.ZipFile(tmp_path / "again.deck") as new:
        released = json.loads(old.read("deck.json"))
        assert without_growth(json.loads(new.read("deck.json")), released) == released
        assert new.read(released["cards"][0]["picture"]) == old.read(released["cards"][0]["picture"])


def test_the_settings_are_read(run, home):
    (home / "config").mkdir(parents=True)
    shutil.copy(FIXTURES / "settings.json", home / "config")
    released = {key: value for key, value in recorded("settings").items() if key != "version"}
    assert without_growth(json.loads(msgspec.json.encode(load_settings(home / "config"))), released) == released
    assert "Стандартная" in run("deck", "list")


def test_the_card_notes_are_read(home):
    with Database(copy_home("host", home) / "data") as database:
        notes = {(type(note).__name__, *msgspec.structs.astuple(note)) for note in read_card_notes(database)}
    assert notes >= {
        ("Favourite", "own/0000000000000001", True),
        ("Note", "own/0000000000000001", "Свистит <громко>"),
        ("Note", "standard/sleeping-rooster", "An old friend"),
        ("Excuse", "own/0000000000000001", "Tidy the attic", "The kettle did it.", 1700000000.5),
    }


@pytest.mark.parametrize(
    "line",
    [
        "--lang ru",
        "host --name N --port 0 --code 1234 --mode written --bots 12 --deck a --deck b --resume --lang en",
        "host --headless --mode spoken --pace 0,5 --goblins 12 --rounds 1000000 --port 65535 --bots 0",
        "join",
        "join 192.168.1.5 --name N --code 1234 --watch",
        "join 192.168.1.5:47713 --headless --pace 3600 --rounds 1",
        "join http://192.168.1.5:47713/#code=4821",
        "practice --role lord --bots 2 --mode spoken --deck a --name N --pace 1",
        "practice --role goblin",
        "cards",
        "discover",
        "doctor",
        "doctor 192.168.1.5:47713",
        "deck",
        "deck show a",
        "deck import folder",
        "deck export a --output a.deck",
        "games",
        "export 1 -o story.html",
    ],
)
def test_a_released_command_line_is_understood(line):
    assert parse(shlex.split(line)).run


@pytest.mark.parametrize(("line", "status"), [("--version", 0), ("host --help", 0), ("host --code 12", 2)])
def test_the_exit_codes(run, line, status):
    with pytest.raises(SystemExit) as exit:
        run(*line.split())
    assert exit.value.code == status
