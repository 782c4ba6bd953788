"""Nothing is announced before it is saved, and the journal alone brings the table back."""

import pytest
from msgspec import structs

from tabletop.client.guest import Guest, Ticket
from tabletop.protocol import requests as r
from tabletop.store.database import Database
from tabletop.store.places import Role, SavedJournal, add_place
from tabletop.text import words
from tests.support.party import CODE, TABLE, MemoryJournal, Party, Pipe, Saved


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path) as database:
        add_place(database, Role.HOST, TABLE, "Rigor", "")
        yield database


@pytest.fixture
def party(database):
    return Party(SavedJournal(database, 1))


def test_an_entry_is_committed_before_it_is_sent(party, tmp_path, monkeypatch):
    seen = []

    def send(pipe, message, really=Pipe.send):
        if '"entries"' in message:
            seen.append((party.host.table.n, len(SavedJournal(outsider, 1).entries())))
        really(pipe, message)

    monkeypatch.setattr(Pipe, "send", send)
    with Database(tmp_path) as outsider:
        party.begin()[0].tell()
    assert len(seen) > 10
    assert all(announced == committed for announced, committed in seen)


def test_what_cannot_be_saved_is_refused_and_the_host_is_told(party, lord, database):
    ann, bob, cy = party.begin()
    database.sql.exec_driver_sql("PRAGMA query_only=ON")
    heard, story = len(bob.received), ann.move("tell", cards=ann.view.hand[:1])
    assert ann.ask(story) == lord.ask(r.Kick(bob.id)) == party.join("Late").parted == "not_saved"
    assert (len(bob.received), len(party.unsaved)) == (heard, 3)
    cy.hang_up()
    assert cy.connect().parted is None
    database.sql.exec_driver_sql("PRAGMA query_only=OFF")
    ann.must(story)
    assert [entry.n for entry in bob.story] == list(range(1, len(party.journal.entries()) + 1))


def test_a_round_that_cannot_be_saved_does_not_start(party, lord, database):
    party.gather(2)
    database.sql.exec_driver_sql("PRAGMA query_only=ON")
    assert (lord.ask(r.Start(1)), party.host.table.round) == ("not_saved", None)


def test_a_resumed_table_has_its_code_and_its_guests_their_stories(party, lord):
    ann, bob, _ = party.begin()
    party.condemn(bob)
    party.crash_and_resume()
    assert lord.seat_of(ann).away
    bob.hang_up()
    bob.connect().play("plead")
    lord.play("take_back")
    assert bob.story == [entry.seen_by(bob.id) for entry in party.journal.entries()]
    assert (bob.view.code, bob.seat_of(bob).glares) == (CODE, 2)


def lasting(view):
    """Without what depends on the hour and on who is connected."""
    seats = tuple(structs.replace(seat, away=False, presence="", waiting=False) for seat in view.seats)
    advice = {"prompt": None, "announcement": None, "table_offers": (), "decisions": ()}
    return structs.replace(view, seats=seats, clock=0.0, writing=(), host=False, presides=False, **advice)


def test_every_prefix_of_the_journal_resumes_to_the_views_that_were_shown(party, lord, monkeypatch):
    shown = {}

    def read(guest, update, really=Guest._read):
        really(guest, update)
        if update.view is not None and update.entries and update.view.you in ("p1", "p2", "p3"):
            shown.setdefault(update.entries[-1].n, {})[guest._hello.secret] = lasting(update.view)

    with monkeypatch.context() as patch:
        patch.setattr(Guest, "_read", read)
        lord.must(r.Say(words("Welcome")))
        ann, bob, cy = party.begin()
        ann.tell()
        story = ann.story[-1].n
        bob.play("interrupt", ann, bob.view.hand[:1], text="")
        lord.play("silence")
        party.condemn(cy)
        for do in ("execute", "take_back", "pardon", "resume"):
            lord.play(do)
        lord.play("seat", party.join("Late"))
        for request in (r.Kick(cy.id), r.NewCode(), r.Lock(True), r.Applaud(story)):
            lord.must(request)
        lord.play("adjourn")
        lord.must(r.Crown(1, ann.id))
        lord.must(r.Kick("p5"))
        party.start(ann)
        for peer in (lord, ann, bob):
            peer.play_by_itself()
        party.clock.run(1000, until=lambda: lord.view.executed)

    records = party.journal.records()
    assert len(shown) > 40
    for n, views in shown.items():
        resumed = Party(MemoryJournal(records[:n], party.journal.decks()), own_seat=False)
        resumed.host.open()
        guests = [resumed.join("", code="", tickets=Saved(Ticket(secret))) for secret in views]
        assert [lasting(guest.view) for guest in guests] == list(views.values()), n
