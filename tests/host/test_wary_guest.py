"""A guest facing a host that cannot be trusted."""

import json
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop.client.guest import Guest, NoTicketStore
from tabletop.protocol import limits
from tabletop.protocol.requests import Hello
from tabletop.text import plain
from tests.support.mangle import mangled
from tests.support.party import TABLE, Clock, Party, Peer, Pipe

GREETING = {"type": "greeting", "protocol": 1, "table": TABLE, "name": "Rigor", "heads": 1}
WELCOME = {"type": "welcome", "you": "p2", "since": 0}
CARD = {"id": "c", "words": {}}


def told(*messages, peer=None):
    peer = peer or Peer(Party(own_seat=False), "Ann")
    peer.up = Pipe(peer.party.clock, lambda data: None)
    peer.guest.linked(peer.up)
    for message in messages:
        peer.guest.receive(message if isinstance(message, str) else json.dumps(message))
    return peer


def piece(start, total, count=1, deck="d"):
    return {"type": "cards", "deck": deck, "start": start, "total": total, "cards": [CARD] * count}


def entry(n, **event):
    return {"n": n, "at": 0, "round": 0, "events": [{"kind": "say"} | event]}


def test_the_secret_goes_only_to_the_table_that_issued_it():
    ann = told(GREETING, WELCOME)
    ann.guest.unlinked("link_lost")
    told(WELCOME | {"you": "p9"}, GREETING | {"table": "cd" * 16}, peer=ann)
    assert (ann.up.carried, ann.id, ann.parted, ann.guest.gone) == ([], "p2", "another_table", False)


def test_an_older_host_is_declined_and_a_newer_one_borne():
    assert told(GREETING | {"protocol": 0}).parted == "host_too_old"
    update = {"type": "update", "entries": [entry(1, kind="wink", hat=1)], "view": {"you": "p2", "phase": "tea"}}
    ann = told(GREETING | {"protocol": 9, "hat": 1}, WELCOME, {"type": "wink"}, update)
    assert (ann.parted, ann.story[0].lead.was, ann.view.phase) == (None, {"kind": "wink", "hat": 1}, "tea")


def test_it_says_hello_once_however_often_it_is_greeted():
    assert len(told(*[GREETING] * 10).up.carried) == 1


def test_a_host_that_says_nothing_is_given_up():
    ann = told()
    ann.party.clock.run(limits.SILENCE_SECONDS)
    assert ann.parted == "no_answer"


@pytest.mark.parametrize(
    "messages",
    [
        ["<html>"],
        ['{"type":"pong","x":' + "[" * 100_000],
        [WELCOME | {"pass": "a\r\nHost: elsewhere"}],
        [piece(0, 1) | {"cards": [CARD | {"picture": "../../etc/passwd"}]}],
        [piece(0, limits.MOST_CARDS + 1)],
        [piece(0, 1, count=2)],
        [piece(0, 3), piece(2, 3)],
        [piece(0, 2), piece(1, 2, deck="other")],
        [{"type": "update", "entries": [entry(1) | {"events": []}]}],
    ],
)
def test_nonsense_ends_the_link(messages):
    ann = told(GREETING, WELCOME, *messages)
    assert (ann.parted, ann.decks, ann.up.closed) == ("not_a_table", {}, True)


def test_an_entry_is_heard_once():
    ann = told(GREETING, WELCOME, {"type": "update", "entries": [entry(1), entry(2), entry(2), entry(1)]})
    assert [entry.n for entry in ann.story] == [1, 2]


def test_a_hosts_words_are_disarmed_and_cut_to_size():
    long = "\u202e\ud800" + "a" * 10_000
    seat = {"player": {"id": "p1", "name": long, "portrait": 25}, "role": "lord"}
    view = {"you": "p2", "name": long, "mission": {"en": long}, "seats": [seat], "code": "\x1b1"}
    ann = told(GREETING, WELCOME, {"type": "update", "entries": [entry(1, text=[{"text": long}])], "view": view})
    texts = (ann.view.name, ann.view.name_of("p1"), ann.view.mission["en"], plain(ann.story[0].lead.text))
    assert texts == tuple("\ufffd".ljust(n, "a") for n in (limits.NAME, limits.NAME, limits.MISSION, limits.POST))
    assert (ann.view.seats[0].player.portrait, ann.view.code) == (1, "1")


def test_an_endless_deck_is_given_up():
    huge = {"cards": [CARD | {"id": "c" * 1_000_000}]}
    ann = told(GREETING, WELCOME)
    for start in range(limits.DECK_BYTES // 1_000_000 + 1):
        assert ann.parted is None
        ann.guest.receive(json.dumps(piece(start, 1000) | huge))
    assert ann.parted == "not_a_table"


def test_a_flood_leaves_nothing_behind_in_the_guest():
    clock = Clock()
    guest = Guest(Hello(1, "", "Ann"), NoTicketStore(), clock, lambda notice: None)
    guest.linked(Pipe(clock, lambda data: None))
    tracemalloc.start()
    for n in range(1, 2000):
        update = {"type": "update", "entries": [entry(n)], "done": [str(n)]}
        for message in (GREETING, WELCOME, piece(0, 1, deck=f"{n:064}"), update):
            guest.receive(json.dumps(message))
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 100_000


@pytest.fixture(scope="module")
def recordings():
    """What a Dark Lord and a goblin were sent in a real round."""
    party = Party()
    peers = [party.own, *party.begin(2)]
    for peer in peers:
        peer.play_by_itself()
    party.clock.run(1000, until=lambda: party.own.view.executed)
    return [[json.loads(message) for message in peer.received] for peer in peers[:2]]


@settings(max_examples=60)
@given(st.randoms(use_true_random=True))
def test_no_mangled_round_trips_a_guest_or_its_bot(recordings, rng):
    ann = told(GREETING, WELCOME)
    ann.play_by_itself(pace=0)
    for message in rng.choice(recordings):
        if ann.parted:
            ann.guest.gone = False
            told(GREETING, WELCOME, peer=ann)
        ann.guest.receive(json.dumps(mangled(message, rng)))
        ann.party.clock.run(0.3)
        for sent in map(json.loads, ann.up.carried[-1:]):
            ann.guest.receive(json.dumps({"type": "update", "done": [sent.get("id", "")]}))
    assert len(ann.notices) > 10
