"""Nothing is announced before it is saved, and the journal alone brings the table back."""

import pytest
from msgspec import structs

from tabletop.client.guest import Guest, Ticket
from tabletop.protocol import requests as r
from tabletop.store.archive import list_rounds, read_round
from tabletop.store.database import Database
from tabletop.store.places import Role, SavedJournal, add_place
from tabletop.text import words
from tests.support.party import CODE, TABLE, MemoryJournal, Party, Pipe, Saved, deck_of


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
    advice = {"prompt": None, "announcement": None, "tips": (), "table_offers": (), "decisions": ()}
    return structs.replace(view, seats=seats, clock=0.0, writing=(), host=False, presides=False, **advice)


def test_every_prefix_of_the_journal_resumes_to_the_views_that_were_shown(party, lord, monkeypatch):
    shown = {}

    def read(guest, update, really=Guest._read, **how):
        really(guest, update, **how)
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


def test_the_lobbys_choices_outlast_a_restart(party, lord):
    party.decks["own"] = deck_of(12)
    party.gather(2)
    lord.must(r.Prepare("spoken", "Steal the Moon"))
    lord.must(r.ChooseDecks(("own",)))
    party.crash_and_resume()
    party.start()
    assert (lord.view.mode, lord.view.mission, lord.view.deck_size) == ("spoken", {"*": "Steal the Moon"}, 12)


def test_a_retried_roll_of_the_mission_counts_once(party, lord):
    lord.must(r.Prepare(mission="Typed", id="1"))
    lord.must(r.Prepare(roll=True, id="2"))
    rolled = lord.view.mission
    party.crash_and_resume()
    lord.must(r.Prepare(mission="Typed", id="1"))
    lord.must(r.Prepare(roll=True, id="2"))
    assert lord.view.mission == rolled != {"*": "Typed"}
    for mission in ("Another, under an old id", "Typed"):
        lord.must(r.Prepare(mission=mission, id="1"))
        assert lord.view.mission == {"*": mission}


def test_setting_the_computers_clock_does_not_move_the_speakers(party, lord, monkeypatch):
    ann, *_ = party.begin()
    party.clock.run(7)
    monkeypatch.setattr(party.clock, "date", lambda: party.clock.now() + 2e9)
    party.clock.run(2)
    ann.tell()
    assert lord.view.clock == 9
    party.crash_and_resume(downtime=100)
    assert lord.view.clock == 9


def three_rounds(party, lord):
    """The last is in mid-turn."""
    ann, bob, _ = goblins = party.begin()
    for _ in range(2):
        ann.tell()
        ann.play("blame", bob)
        lord.play("glare", bob)
        lord.play("adjourn")
        lord.accept("crown")
        party.start()
        lord.play("summon", ann)
    ann.tell()
    return goblins


@pytest.mark.parametrize("junk", ["'{'", "''", "x'ff00fe'", "replace(entry, '\"n\":', '\"n\":9')"])
def test_any_one_damaged_entry_costs_only_itself(party, lord, database, junk):
    goblins = three_rounds(party, lord)
    whole, entries = party.host.table.round, party.journal.entries()
    last_began = party.host.table.round_began
    for entry in entries:
        with database.writing() as sql:
            saved = sql.exec_driver_sql(f"SELECT entry FROM entries WHERE n = {entry.n}").scalar()
            sql.exec_driver_sql(f"UPDATE entries SET entry = {junk} WHERE n = {entry.n}")
        party.crash_and_resume()
        table = party.host.table
        assert (table.damaged, table.code, table.round_number) == ([entry.round], CODE, 3)
        assert table.round == whole or entry.n >= last_began
        assert (table.round is None) == (entry.n == last_began)
        for goblin in goblins:
            seat = goblin.id
            goblin.hang_up()
            assert goblin.connect().id == seat
        newcomer = party.join("Newcomer", watch=True)
        assert [e.n for e in newcomer.story if e.lead.kind == "damaged"] == [entry.n]
        assert newcomer.id not in (lord.id, *(goblin.id for goblin in goblins))
        assert len(list_rounds(database)) == 3
        assert all(read_round(database, label.id).cards for label in list_rounds(database))
        with database.writing() as sql:
            sql.exec_driver_sql("UPDATE entries SET entry = ? WHERE n = ?", (saved, entry.n))


def test_a_round_with_a_damaged_move_is_played_to_its_end(party, lord, database):
    goblins = three_rounds(party, lord)
    goblins[0].play("blame", goblins[1])
    lord.play("glare", goblins[1])
    goblins[1].tell()
    with database.writing() as sql:
        sql.exec_driver_sql(
            "UPDATE entries SET entry = '{', private = '[' WHERE round = 3 AND kind IN ('blame', 'glare')"
        )
    party.crash_and_resume()
    for goblin in goblins:
        goblin.hang_up()
        goblin.connect().play_by_itself()
    lord.play_by_itself()
    party.clock.run(2000, until=lambda: lord.view.executed)
    assert lord.view.executed


def test_a_damaged_list_of_cards_is_mended_from_the_shelf(party, database):
    ann, *_ = party.begin()
    with database.writing() as sql:
        sql.exec_driver_sql("UPDATE decks SET cards = '['")
    party.crash_and_resume()
    assert party.join("Late").decks == ann.decks
