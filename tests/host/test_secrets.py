"""Reads the very bytes that each seat is sent."""

import json

import pytest

from tabletop.client.guest import new_secret
from tabletop.host import views
from tabletop.protocol.journal import Entry
from tabletop.protocol.proofs import fingerprint
from tabletop.protocol.requests import Draft, Kick, Lock, NewCode, Say
from tabletop.text import words
from tests.support.party import CODE, TABLE, Party, Raw, deck_of

FIRST_ROLL = 701  # above every count, level and entry number, so that a roll is known wherever it stands


def numbers_in(value):
    if isinstance(value, dict):
        value = [inner for key, inner in value.items() if key not in ("deck_size", "largest")]
    if isinstance(value, list):
        return {number for inner in value for number in numbers_in(inner)}
    return {value} if isinstance(value, int) else set()


def leaks():
    """Plays a round in which no two rolls are alike, and returns who was sent what they should not know."""
    rolls = iter(range(FIRST_ROLL, 1000))
    party = Party(decks={"standard": deck_of(1000)}, die=lambda faces: next(rolls) if faces == 1000 else 1)
    watcher = party.join("Watcher", watch=True)
    ann, bob, cy = party.begin()
    ann.guest.draft(Draft(ann.view.hand, words("Unsaid"), hidden=True))
    bob.guest.draft(Draft(bob.view.hand, words("Unsaid")))
    party.clock.run()
    ann.tell()
    bob.play("interrupt", ann, bob.view.hand[:1])
    party.own.play("glare", cy)
    party.own.play("take_back")
    late = party.join("Late")
    party.own.play("seat", late)
    cy.lose_link()
    cy.connect()
    everyone = [party.own, watcher, ann, bob, cy, late]
    for peer in everyone:
        peer.play_by_itself(pace=0.5)  # too quick to show drafts, whose cards are no secret
    party.clock.run(1000, until=lambda: watcher.view.phase == "over")
    assert watcher.view.executed
    everyone.append(party.join("After"))

    found = set()
    events = [(entry.n, event) for entry in party.journal.entries() for event in entry.events]
    for peer in everyone:
        own = {card for _, event in events if event.kind == "roll" and event.goblin == peer.id for card in event.cards}
        heard, last = set(), 0
        for message in map(json.loads, peer.received):
            last = max([last, *(entry["n"] for entry in message.get("entries", ()))])
            played = {
                card for n, event in events if n <= last and event.kind in ("tell", "interrupt") for card in event.cards
            }
            numbers = {number for number in numbers_in(message) if number >= FIRST_ROLL}
            heard |= numbers
            if message["type"] != "cards" and numbers - own - played:
                found.add((peer.id, "hint"))
        assert own <= heard
        secrets = [other.guest._hello.secret for other in everyone[1:]]
        private = [*secrets, *party.host.table.secrets, *(other.pass_ for other in everyone if other is not peer)]
        found |= {(peer.id, "secret") for text in [*private, "Unsaid"] if text in "".join(peer.received)}
    return found


def test_no_guest_watcher_or_host_is_sent_anothers_hand_roll_or_secret():
    assert leaks() == set()


def test_the_search_finds_a_leaked_roll(monkeypatch):
    monkeypatch.setattr(Entry, "seen_by", lambda entry, player: entry)
    assert leaks() == {(f"p{n}", "hint") for n in range(1, 8)}


@pytest.mark.parametrize("kind", ["hint", "secret"])
def test_the_search_finds_a_leak_in_the_hosts_view(monkeypatch, kind):
    def careless(public, roster, council, connection, note, careful=views.own_view):
        view, table = careful(public, roster, council, connection, note), roster.table
        if connection.host and table.round and kind == "hint":
            view.retold = table.round.goblins["p4"].hand
        elif connection.host:
            view.decks = tuple(table.secrets) if kind == "secret" else ()
        return view

    monkeypatch.setattr(views, "own_view", careless)
    assert leaks() == {("p1", kind)}


def test_a_stranger_learns_nothing_but_the_greeting(party, lord):
    silent, guessing, asking = Raw(party), Raw(party), Raw(party)
    ann, *_ = party.begin()
    ann.guest.draft(Draft(text=words("It was")))
    lord.must(Say(words("Hello")))
    guessing.hello(code="0000")
    asking.send({"type": "say", "id": "1", "text": [{"text": "Let me in"}]})
    greeting = {"type": "greeting", "protocol": 1, "table": TABLE, "name": "Rigor", "heads": 1}
    assert silent.messages == [greeting | {"challenge": silent.connection.challenge}]
    assert guessing.messages == [
        greeting | {"challenge": guessing.connection.challenge},
        {"type": "farewell", "why": "wrong_code"},
    ]
    assert asking.messages == [
        greeting | {"challenge": asking.connection.challenge},
        {"type": "farewell", "why": "malformed"},
    ]


def test_a_lock_is_not_revealed_without_the_code(party, lord):
    lord.must(Lock(True))
    assert Raw(party).hello(code="0000").farewell == "wrong_code"


def test_naming_a_seat_does_not_open_it(party):
    ann, *_ = party.begin()
    thief = Raw(party).hello(name="Goblin 1", you=ann.id, since=3)
    welcome = thief.messages[1]
    assert (welcome["you"] != ann.id, welcome["since"], ann.parted) == (True, 0, None)
    move = {"do": "tell", "by": ann.id, "cards": ann.view.hand[:1], "text": [{"text": "So."}], "aim": "turn 1"}
    thief.send({"type": "play", "id": "1", "you": ann.id, "round": 1, "moves": [move]})
    assert thief.messages[-1]["why"] == "not_seated"


def test_the_journal_holds_only_the_hash_of_a_secret(party):
    secret = new_secret()
    Raw(party).hello(secret=secret)
    assert party.journal.saved[-1].private.secret == fingerprint(secret)
    assert secret not in repr(party.journal.saved)


def test_the_kicked_never_hear_the_new_code_and_their_pass_is_void(party, lord):
    ann, bob = party.gather(2)
    assert party.host.holder_of(ann.pass_) == ann.id
    lord.must(Kick(ann.id))
    lord.must(NewCode())
    assert (ann.view.code, bob.view.code != CODE) == (CODE, True)
    assert party.host.holder_of(ann.pass_) is party.host.holder_of("") is None


def test_a_pass_outlasts_a_restart_so_that_a_browser_keeps_its_pictures(party):
    ann, bob = party.gather(2)
    before = ann.pass_
    party.crash_and_resume()
    ann.lose_link()
    assert ann.connect().pass_ == before != bob.pass_
    assert party.host.holder_of(before) == ann.id
