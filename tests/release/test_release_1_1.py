"""What release 1.1 added to the files, the command line and the protocol, given to today's program."""

import json
import shlex
import shutil

import msgspec
import pytest
from msgspec import inspect

from tabletop.cli.arguments import parse
from tabletop.protocol.replies import ToGuest
from tabletop.protocol.requests import Play, Step, ToHost
from tabletop.rules.moves import Do
from tabletop.store.settings import load_settings
from tests.release.recordings import FIXTURES, copy_home, in_any_zone, recorded, recorded_lines, without_growth
from tests.support.drawings import kept_file

RELEASE = FIXTURES.with_name("fixtures-1.1")


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def fields(kind, path):
    """Each place in a message, with what it holds."""
    match kind:
        case inspect.UnionType():
            for one in kind.types:
                yield from fields(one, path)
        case inspect.StructType():
            yield f"{(path := f'{path}<{kind.tag}>' if kind.tag else path)} object"
            for field in kind.fields:
                yield from fields(field.type, f"{path}.{field.encode_name}")
        case inspect.CollectionType():
            yield from fields(kind.item_type, f"{path}[]")
        case inspect.DictType():
            yield from fields(kind.value_type, f"{path}{{}}")
        case _:
            yield f"{path} {type(kind).__name__}"


def all_fields():
    return {*fields(inspect.type_info(ToHost), "guest"), *fields(inspect.type_info(ToGuest), "host")}


def test_no_message_or_field_has_gone_or_changed_its_type():
    assert set(recorded_lines("fields", RELEASE)) - all_fields() == set()


@pytest.mark.parametrize("whose", ["host", "guest"])
def test_the_evening_is_listed_and_exported_as_it_was(run, home, tmp_path, whose):
    copy_home(whose, home, RELEASE)
    released = in_any_zone(recorded("printed", RELEASE)["games"][whose])
    assert without_growth(in_any_zone(json.loads(run("games", "--json"))), released) == released
    run("export", 1, "--evening", "--format", "md", "-o", tmp_path / "evening")
    evening = (tmp_path / "evening").read_text("utf-8")
    said = ("Украсть селёдку", "The herring was red", "He ate it", "Dull", "Пощадите", "The moat was already damp")
    assert [words for words in said if words not in evening] == []


def test_its_script_is_exported_and_refereed_as_it_was(run, home, tmp_path):
    copy_home("host", home, RELEASE)
    run("export", 1, "--format", "script", "-o", tmp_path / "script")
    script, verdicts = recorded("script", RELEASE), recorded_lines("refereed", RELEASE)
    assert without_growth(json.loads((tmp_path / "script").read_bytes()), script) == script
    today = [json.loads(line) for line in run("referee", RELEASE / "script.json").splitlines()]
    assert without_growth(today, verdicts) == verdicts


def test_its_council_resumes_with_a_guest_and_her_own_card(party):
    for whose in ("host", "guest"):
        copy_home(whose, party.folder / whose, RELEASE)
    host, released = party.host(resume=True).seated(), recorded("view", RELEASE)
    assert without_growth(as_json(host.view), released) == released
    assert party.join(host.address, name="", code="").seated().view.you == "p2"
    assert host.ask(Play(2, (Step(Do.ADJOURN),))) is None
    made = host.until(lambda: [made for made in host.view.made if made.card])
    assert kept_file(host.folders, made[0]).exists()


def test_its_settings_are_read(tmp_path):
    shutil.copy(RELEASE / "settings.json", tmp_path)
    released = {key: value for key, value in recorded("settings", RELEASE).items() if key != "version"}
    assert without_growth(as_json(load_settings(tmp_path)), released) == released


@pytest.mark.parametrize(
    "line",
    [
        "host --rules actions --hand 5 --swap --patience 200 --fresh --countdown 600 --council",
        "host --resume --rules forum --no-swap --no-fresh --no-council --patience 0 --countdown 0",
        "practice --rules actions --hand 2 --swap --patience 1 --fresh --countdown 10",
        "deck import a --grid 10x7 --encoding cp1251 --columns title,skip,text --header 0 --outside-pictures",
        "deck open a.deck",
        "deck export a --format pdf --paper letter --backs --kit -o a.pdf",
        "deck export a --format tts -o a.zip",
        "export 1 --evening --format dm -o a.txt",
    ],
)
def test_its_command_line_is_understood(line):
    assert parse(shlex.split(line)).run
