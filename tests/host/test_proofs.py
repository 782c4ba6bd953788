"""A returning guest and its host prove to each other that they know the secret."""

import json

import pytest

from tabletop.client.guest import Ticket, has_proved
from tabletop.protocol.proofs import fingerprint
from tabletop.protocol.requests import Say
from tabletop.text import words
from tests.support.party import CODE, TABLE, Peer, Pipe, Raw, Saved

GREETING = {"type": "greeting", "protocol": 1, "table": TABLE, "name": "Rigor", "heads": 1}


@pytest.fixture
def ann(party):
    ann = party.join("Ann", tickets=Saved(ticket := Ticket()))
    ann.secret = ticket.secret
    ann.hang_up()
    return ann


def meet_a_false_table(peer, *messages):
    """All that it is told."""
    peer.guest.linked(link := Pipe(peer.party.clock, lambda data: None))
    for message in messages:
        peer.guest.receive(json.dumps(message))
    return link.carried


def test_a_guest_returns_without_sending_its_secret(party, ann):
    party.crash_and_resume()
    assert (ann.connect().parted, ann.id) == (None, "p2")
    assert ann.secret not in "".join(ann.up.carried)


def test_a_false_table_learns_nothing_and_is_not_believed(ann):
    story, _ = list(ann.story), ann.guest.ask(Say(words("Private")))
    told = meet_a_false_table(ann, GREETING | {"challenge": "x"}, {"type": "welcome", "you": "p9", "since": 0})
    (hello,) = map(json.loads, told)
    assert ({ann.secret, fingerprint(ann.secret), CODE} & set(map(str, hello.values())), ann.parted) == (
        set(),
        "unproven",
    )
    assert ann.story == story
    assert (ann.connect().parted, ann.kinds[-1]) == (None, "say")


def test_a_proof_is_no_use_on_another_connection_or_sent_back(party, ann):
    (hello,) = meet_a_false_table(ann, GREETING | {"challenge": "x"})
    ann.guest.receive(json.dumps({"type": "welcome", "you": "p2", "since": 0, "proof": json.loads(hello)["proof"]}))
    assert (ann.parted, Raw(party).send(hello).farewell) == ("unproven", "unproven")


def test_it_never_falls_back_even_after_its_own_restart(party, ann):
    restarted = Peer(party, "Ann", tickets=Saved(Ticket(ann.secret, ann.id, proves=has_proved(ann.story))))
    for peer in (ann, restarted):
        assert (meet_a_false_table(peer, GREETING), peer.parted) == ([], "unproven")


def test_a_table_that_was_never_seen_to_prove_is_sent_the_secret(party):
    ticket = Ticket(you="p2")
    (hello,) = meet_a_false_table(Peer(party, "Ann", tickets=Saved(ticket)), GREETING)
    assert json.loads(hello)["secret"] == ticket.secret
