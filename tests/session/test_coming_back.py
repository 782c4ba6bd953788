import os
import time

import pytest

from tabletop.client.notices import Admitted, Parted, Unsent
from tabletop.client.transcript import Transcript
from tabletop.protocol import limits
from tabletop.protocol.reasons import Reason
from tabletop.protocol.requests import Crown, Lock, NewCode, Play, Say, Start, Step
from tabletop.rules.moves import Do
from tabletop.store.database import Database
from tabletop.store.places import Role
from tabletop.text import words
from tests.support.peers import Cable, Listener
from tests.support.programs import saved, story_is_the_journal


def cabled_round(party):
    """A round with an idle bot, in which the guest has the floor."""
    host = party.host(bots=1, pace=3600)
    cable = party.closing(Cable(host.address.port))
    guest = party.join(cable.address).seated()
    assert host.ask(Start(1)) is None
    summon = host.until(lambda: host.view.round and host.view.offer(Do.SUMMON, guest.view.you))
    assert host.ask(Play(1, (Step(Do.SUMMON, guest.view.you, aim=summon.aim),))) is None
    guest.until(lambda: guest.view.speaker == guest.view.you)
    return host, cable, guest


@pytest.mark.parametrize("lost", ["to_host", "to_guest"])
def test_a_move_sent_as_the_link_broke_counts_once(party, lost):
    host, cable, guest = cabled_round(party)
    you, card = guest.view.you, guest.view.hand[0]
    tell = Step(Do.TELL, cards=(card,), text=words("It was dark"), aim=guest.view.offer(Do.TELL, card=card).aim)
    setattr(cable, lost, False)
    request = guest.send(Play(1, (tell,)))
    guest.until(cable.swallowed.is_set)
    host.until(lambda: lost == "to_host" or host.view.teller)

    cable.cut()
    setattr(cable, lost, True)

    assert guest.answer_to(request) is None
    assert guest.hears(Parted) == Parted(Reason.LINK_LOST, False)
    assert host.say("Go on") is None
    guest.until(lambda: guest.said)
    assert [entry.lead.by for entry in guest.story if entry.lead.kind == Do.TELL] == [you]
    assert guest.story == [entry.seen_by(you) for entry in saved(host.home, Role.HOST)[1]]


def test_a_link_that_falls_silent_is_given_up_by_both_ends_and_made_again(party, monkeypatch):
    monkeypatch.setattr(limits, "PING_SECONDS", 0.2)
    host, cable, guest = cabled_round(party)
    you, hand = guest.view.you, guest.view.hand
    monkeypatch.setattr(limits, "SILENCE_SECONDS", 0.5)
    cable.to_host = cable.to_guest = False

    assert guest.hears(Parted) == Parted(Reason.LINK_LOST, False)
    monkeypatch.undo()
    cable.to_host = cable.to_guest = True

    assert (guest.seated().view.you, guest.view.hand) == (you, hand)
    host.until(lambda: not host.view.seat(you).away)


def test_a_restart_finds_seat_hand_story_and_draft_past_a_dead_socket_a_lock_and_a_new_code(party):
    host, cable, before = cabled_round(party)
    draft = Unsent(before.view.hand[:1], words("Ваше Темнейшество, <b>это не я"))
    before.table_thread.keep_draft(draft)
    cable.to_host = False
    before.hang_up(for_good=False)
    assert [host.ask(request) for request in (Lock(True), NewCode(), Say(words("Where is he?")))] == [None] * 3
    assert not host.view.seat(before.view.you).away

    after = party.join(host.address, name="Somebody else", code="").seated()

    assert (after.view.you, after.view.hand) == (before.view.you, before.view.hand)
    assert after.hears(Unsent) == draft
    assert after.said == ["Where is he?"]
    assert after.story[: len(before.story)] == before.story
    assert not after.all(Admitted)[-1].afresh
    after.hang_up(for_good=False)
    assert story_is_the_journal(after.home, host.home)


def test_two_programs_with_one_name_and_one_folder_have_a_seat_each(party):
    host = party.host()
    first = party.join(host.address).seated()
    second = party.join(host.address).seated()
    assert first.view.you != second.view.you

    first.hang_up(for_good=False)
    third = party.join(host.address).seated()

    assert third.view.you == first.view.you
    assert second.all(Parted) == []


def test_a_table_that_is_open_cannot_be_resumed_from_another_process_however_old_its_lock(party):
    host = party.host().seated()
    (lock,) = host.home.glob("data/*.lock")
    os.utime(lock, (time.time() - 86400,) * 2)

    second = party.run("host", "host", "--headless", "--resume", "--code", "1111")

    assert second.exit_code() == 1
    assert second.complaints == ["That table is already open in another window."]
    assert host.say("Still mine") is None


@pytest.mark.parametrize("left_behind", ["empty", "names a living process"])
def test_a_lock_file_that_nobody_holds_does_not_keep_the_table_shut(party, left_behind):
    host = party.host().seated()
    (lock,) = host.home.glob("data/*.lock")
    content = b"" if left_behind == "empty" else lock.read_bytes()
    host.hang_up()
    lock.write_bytes(content)
    os.utime(lock, (time.time() - 5,) * 2)

    assert party.host(resume=True).seated().view.you == host.view.you


def test_a_very_long_table_resumes_with_its_latest_rounds_and_everyones_name(party, monkeypatch):
    monkeypatch.setattr("tabletop.session.hosting.ROUNDS_KEPT", 2)
    host = party.host(bots=2, pace=3600).seated()
    host.until(lambda: len(host.view.goblins) == 2)
    for round in (1, 2, 3):
        assert host.ask(Start(round)) is host.say(f"In round {round}") is None
        assert host.ask(Play(round, (Step(Do.ADJOURN, aim=host.view.offer(Do.ADJOURN).aim),))) is None
        assert host.ask(Crown(round, host.view.you)) is None
    host.hang_up()

    again = party.host(resume=True, pace=3600).seated()

    assert again.said == ["In round 2", "In round 3"]
    assert Transcript().add(again.story)[2].event.player == again.view.goblins[1].player


def test_there_may_be_nothing_to_resume(party):
    assert party.host(resume=True).hears(Parted) == Parted(Reason.NOTHING_TO_RESUME, True)


def test_resume_passes_over_a_table_that_was_closed_before_any_round(party):
    host, _, guest = cabled_round(party)
    guest.hang_up(for_good=False)
    host.hang_up()
    party.host(code="1111").seated().hang_up()

    assert party.host(resume=True, code="").seated().view.round == 1


def test_a_guest_follows_its_table_to_another_port(party):
    host = party.host()
    first = party.join(host.address).seated()
    first.hang_up(for_good=False)
    table = saved(first.home, Role.GUEST)[0].table_id
    usurper = party.host(home="usurper")

    again = party.join(usurper.address, table=table, code="").seated()

    assert again.hears(Parted) == Parted(Reason.ANOTHER_TABLE, False)
    assert (again.view.you, again.view.addresses) == (first.view.you, first.view.addresses)
    assert len(usurper.view.seats) == 1


def test_the_next_address_is_tried_when_one_does_not_work(party):
    host = party.host()
    other_program = party.closing(Listener(lambda peer: peer.write(b"220 mail\r\n\r\n")))

    guest = party.join(party.closed_port(), other_program.address, host.address).seated()

    assert guest.all(Parted) == []


def test_a_garbled_story_is_fetched_again_for_the_same_seat(party):
    host, _, before = cabled_round(party)
    before.hang_up(for_good=False)
    with Database(before.home / "data") as database, database.writing() as sql:
        sql.exec_driver_sql("UPDATE entries SET entry = '{' WHERE n = 2")
        sql.exec_driver_sql("UPDATE decks SET cards = '['")

    after = party.join(host.address).seated()
    after.hang_up(for_good=False)

    assert after.view.you == before.view.you
    assert story_is_the_journal(after.home, host.home)
    assert not party.join(host.address).seated().hears(Admitted, 2).afresh
