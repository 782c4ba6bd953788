"""docs/protocol.md says what the code does."""

import re
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from tabletop.protocol import discovery, events, journal, limits, replies, requests, view
from tabletop.protocol.reasons import PASSING, Reason
from tabletop.wording.prompts import CAPTIONS, DECISIONS

PAGE = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")
ROWS = [[cell.strip() for cell in line.split("|")[1:-1]] for line in PAGE.splitlines() if line.startswith("| ")]
UNITS = {"": 1, "s": 1, "KiB": 2**10, "MiB": 2**20, "MB": 10**6, "megapixels": 10**6, "GB": 10**9}


def names(text):
    return re.findall(r"`(\w+)`", text)


def fields(struct):
    return {field.encode_name for field in msgspec.structs.fields(struct)}


def test_every_limit_is_listed_with_its_figure():
    listed = {}
    for name, figure, *_ in ROWS:
        if re.fullmatch(r"`[A-Z_]+`", name):
            number, _, unit = figure.partition(" ")
            listed[name.strip("`")] = float(number.replace(",", "")) * UNITS[unit]
    assert listed == {name: value for name, value in vars(limits).items() if name.isupper()}


@pytest.mark.parametrize("message", [*get_args(requests.ToHost), *get_args(replies.ToGuest)])
def test_a_message_is_listed_with_its_fields(message):
    listed = [set(names(row[1])) for row in ROWS if row[0] == f"`{message.__struct_config__.tag}`"]
    assert fields(message) - ({"id"} if issubclass(message, requests.Request) else set()) in listed


@pytest.mark.parametrize("part", [view.View, view.Seat, view.Offer, view.TableOffer, view.Decision])
def test_every_field_of_a_view_has_its_row(part):
    assert fields(part) <= {name for row in ROWS for name in names(row[0])}


def test_every_kind_of_event_and_its_fields_are_listed():
    section = PAGE.partition("## The journal")[2].partition("## Reasons")[0]
    kinds = [kind for kind in get_args(events.AnyEvent) if kind is not events.Unknown]
    parts = {name for struct in (journal.Entry, events.Setup, *kinds) for name in fields(struct)}
    assert {kind.kind for kind in kinds} | parts <= set(names(section))


def test_what_the_host_works_out_for_a_view_is_listed():
    parts = {name for struct in (view.Prompt, view.Summary, view.Grudge, view.Shame) for name in fields(struct)}
    assert {*parts, *CAPTIONS, *DECISIONS} <= set(names(PAGE))


def test_the_reasons_exist_and_are_sorted_as_a_guest_sorts_them():
    refused, for_good, passing = (
        set(names(row[1])) for row in ROWS if row[0].startswith(("`refused`", "`farewell`,")) and len(row) == 2
    )
    assert refused | for_good <= set(Reason)
    assert passing <= PASSING
    assert not for_good & PASSING


def test_the_ports_and_the_question_are_right():
    for fact in (discovery.USUAL_PORT, discovery.DISCOVERY_PORT, discovery.QUESTION.decode().strip()):
        assert str(fact) in PAGE
    assert f"{len(discovery.QUESTION)} bytes" in PAGE
