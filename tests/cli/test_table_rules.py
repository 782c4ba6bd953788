import pytest

from tabletop.cli import play
from tabletop.cli.arguments import parse
from tabletop.host.choices import changed
from tabletop.protocol.events import Prepared
from tabletop.rules.house import House


def launched(monkeypatch, line):
    launches = []
    monkeypatch.setattr(play, "_start", lambda launch, options: launches.append(launch))
    play.host(parse(line.split()))
    return launches[0]


@pytest.mark.parametrize("command", ["host", "practice"])
def test_only_the_rules_that_are_given_are_passed_on(monkeypatch, command):
    plain = launched(monkeypatch, command)
    assert (plain.rules, plain.house) == (None, {})
    launch = launched(monkeypatch, f"{command} --rules actions --hand 5 --swap --patience 0 --fresh --countdown 45")
    assert launch.rules == "actions"
    assert launch.house == {"hand": 5, "swap": True, "patience": 0, "fresh": True, "countdown": 45}


def test_a_resumed_table_can_be_rid_of_every_house_rule(monkeypatch):
    line = "host --resume --hand 3 --no-swap --patience 0 --no-fresh --countdown 0 --no-council"
    old = Prepared(house=House(hand=5, swap=True, patience=9, fresh=True, countdown=45, council=True))
    assert changed(old, house=launched(monkeypatch, line).house).house == House()


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("host --hand 6", "--hand: give a whole number from 2 to 5"),
        ("practice --hand два", "--hand: give a whole number from 2 to 5"),
        ("host --patience -1", "--patience: give a whole number from 0 to "),
        ("host --countdown 1.5", "--countdown: give a whole number from "),
        ("host --rules boxed", "--rules: give forum or actions"),
        ("practice --council", "unrecognized arguments: --council"),
    ],
)
def test_a_bad_value_gets_one_sentence(capsys, line, told):
    with pytest.raises(SystemExit, match="2"):
        parse(line.split())
    (sentence,) = capsys.readouterr().err.splitlines()
    assert told in sentence


@pytest.mark.parametrize(
    ("short", "whole"),
    [
        ("host --n Ann --c 1234 --pa=2", "host --name Ann --code 1234 --pace 2"),
        ("--lang en practice --n=--p --p 2 --r lord", "--lang en practice --name=--p --pace 2 --role lord"),
    ],
)
def test_the_first_releases_short_forms_still_work(short, whole):
    assert parse(short.split()) == parse(whole.split())
