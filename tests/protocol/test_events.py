"""Who may see which field of which event."""

from typing import get_args

import msgspec
import pytest
from msgspec import inspect

from tabletop.protocol.cards import Card
from tabletop.protocol.events import AnyEvent, Player, Setup
from tabletop.rules.events import Moved, Public, Told
from tabletop.rules.house import House
from tabletop.rules.moves import Do
from tabletop.text import words

EVENTS = get_args(AnyEvent)
# Every other field of every event is public. A change here is a decision about secrets.
OWNERS = {"roll": {"cards"}, "draw": {"actions"}}
HOSTS = {
    "prepared": {"mode", "mission", "decks", "rules", "length", "house"},
    "stack": {"cards"},
    "make_card": {"card"},
    "write_mission": {"mission"},
    "damaged": {"was"},
    "unknown": {"was"},
}
SAMPLES = {
    "text": words("So."),
    "player": Player("p1", "Ann"),
    "setup": Setup("p1", (), "written", {}, "d", 1),
    "versions": {"ru": words("Так.")},
    "house": House(swap=True),
}
BY_TYPE = {
    inspect.StrType: "owner",
    inspect.IntType: 7,
    inspect.BoolType: True,
    inspect.VarTupleType: (7,),
    inspect.UnionType: Card("own/1", {}),
    inspect.DictType: {"en": "So."},
}


def sent(event):
    return set(msgspec.to_builtins(event)) - {"kind"}


@pytest.mark.parametrize("kind", EVENTS, ids=lambda kind: kind.kind)
def test_each_field_of_each_event_reaches_its_audience_alone(kind):
    event = kind(**{f.name: SAMPLES.get(f.name) or BY_TYPE[type(f.type)] for f in inspect.type_info(kind).fields})
    assert sent(event) == set(kind.__struct_fields__)
    assert sent(event.seen_by("owner")) == sent(event) - HOSTS.get(kind.kind, set())
    assert sent(event.seen_by("other")) == sent(event.seen_by("owner")) - OWNERS.get(kind.kind, set())


def test_a_new_field_is_secret_until_it_is_declared_public():
    class Whispered(Told):
        aside: str = ""
        aloud: Public[str] = ""

    assert sent(Whispered("p1", aside="psst", aloud="hey").seen_by("p1")) == {"by", "aloud"}


def test_every_move_has_its_event():
    assert {kind.kind for kind in EVENTS if issubclass(kind, Moved)} == set(Do)
