"""Lost links, other devices, and the host's powers over the company."""

import json

import pytest

from tabletop.client.guest import Ticket, new_secret
from tabletop.protocol import requests as r
from tabletop.text import words
from tests.support.party import UNANSWERED, Peer, Raw, Saved


def story_as_saved(party, peer):
    return [entry.seen_by(peer.id) for entry in party.journal.entries()]


def test_a_guest_returns_over_a_dead_socket_and_is_sent_only_what_it_missed(party, lord):
    ann, bob, _ = party.begin()
    seat, dead = bob.id, bob.down
    bob.lose_link()
    lord.play("glare", bob)
    ann.tell()
    heard = len(bob.received)
    bob.connect()
    assert (bob.id, bob.story, bob.seat_of(bob).glares) == (seat, story_as_saved(party, bob), 1)
    assert [len(json.loads(message).get("entries", ())) for message in bob.received[heard:]] == [0, 0, 2]
    assert json.loads(dead.carried[-1])["why"] == "replaced"
    party.clock.run(60)
    assert not lord.seat_of(bob).away


def test_a_restarted_guest_has_its_seat_and_story_without_the_code(party, lord):
    ticket = Ticket()
    ann = party.join("Ann", tickets=Saved(ticket))
    party.begin()
    ann.hang_up()
    assert lord.seat_of(ann).away
    lord.must(r.Lock(True))
    lord.must(r.NewCode())
    again = party.join("", code="", tickets=Saved(Ticket(ticket.secret, ann.id, ann.story, {})))
    assert (again.id, again.view.hand, again.story) == (ann.id, ann.view.hand, story_as_saved(party, ann))
    assert again.decks == ann.decks  # although the round's first entry was not sent again


@pytest.mark.parametrize("held", [{"you": "p1", "since": 2}, {"you": "p2", "since": 999}])
def test_a_story_that_is_not_this_seats_is_told_afresh(party, held):
    secret = new_secret()
    Raw(party).hello(secret=secret)
    assert Raw(party).hello(secret=secret, **held).messages[1]["since"] == 0


@pytest.mark.parametrize("lost", ["up", "down"])
@pytest.mark.parametrize("crash", [False, True])
def test_a_move_sent_as_the_link_broke_counts_once(party, lord, lost, crash):
    ann, *_ = party.begin()
    getattr(ann, lost).stalled = True
    post = ann.move("tell")
    assert ann.ask(post) == UNANSWERED
    ann.lose_link()
    if crash:
        party.crash_and_resume()
    ann.connect()
    assert (ann.answers[post.id], lord.kinds.count("tell"), ann.kinds.count("tell")) == (None, 1, 1)


def test_two_players_may_use_one_request_id(party, lord):
    for peer in party.gather(2):
        peer.must(r.Say(words("Me too"), id="1"))
    assert lord.kinds.count("say") == 2


def test_two_players_with_one_name_are_told_apart_and_never_swap(party):
    twins = [party.join("Snag" * 6), party.join("snag" * 6)]
    party.start()
    before = [(twin.id, twin.view.hand) for twin in twins]
    for twin in twins:
        twin.hang_up()
    for twin in reversed(twins):
        twin.connect()
    assert [(twin.id, twin.view.hand) for twin in twins] == before
    assert [twin.view.name_of(twin.id) for twin in twins] == ["Snag" * 6, "snag" * 5 + "sn 2"]


def test_a_new_name_is_kept_distinct(party):
    ann, bob = party.gather(2)
    ann.must(r.Rename("Goblin 2", 13))
    assert (bob.view.name_of(ann.id), bob.seat_of(ann).player.portrait) == ("Goblin 2 2", 1)


def test_a_second_screen_with_the_secret_takes_over_and_the_first_does_not_fight_back(party):
    ticket = Ticket()
    first, second = (party.join("Ann", tickets=Saved(ticket)) for _ in range(2))
    assert (second.id, first.parted, first.guest.gone) == (first.id, "replaced", True)


def test_a_changed_device_is_given_its_old_seat(party, lord):
    ann, bob, _ = party.begin()
    seat, hand = ann.id, ann.view.hand
    phone = party.join("Ann again", phone=True)
    assert phone.ask(r.Claim(seat)) == lord.ask(r.GiveSeat(seat, phone.id)) == "not_away"
    ann.hang_up()
    assert lord.ask(r.GiveSeat(seat, bob.id)) == "already_playing"
    assert lord.ask(r.GiveSeat(seat, lord.id)) == "no_such_player"
    phone.must(r.Claim(seat))
    assert lord.seat_of(phone).claims == seat
    lord.must(r.GiveSeat(seat, phone.id))
    assert (phone.id, phone.view.hand, phone.story) == (seat, hand, story_as_saved(party, phone))
    assert (len(lord.view.seats), party.host.holder_of(ann.pass_)) == (4, None)
    phone.tell()
    ann.connect()
    assert (ann.view.role, ann.view.hand, ann.story, phone.parted) == ("watcher", (), story_as_saved(party, ann), None)
    party.crash_and_resume()
    phone.hang_up()
    assert phone.connect().id == seat


def test_a_claim_lapses_when_the_owner_returns(party, lord):
    ann, *_ = party.begin()
    ann.hang_up()
    phone = party.join("Ann again")
    phone.must(r.Claim(ann.id))
    ann.connect()
    assert lord.seat_of(phone).claims == ""


def test_the_host_moves_to_a_phone_and_keeps_the_hosts_powers_on_the_big_screen(party):
    ann, _ = party.gather(2)
    screen, phone = party.own, party.join("My phone", phone=True)
    screen.must(r.GiveSeat(screen.id, phone.id))
    for _ in range(2):
        assert (phone.view.role, phone.view.presides, phone.view.host) == ("lord", True, False)
        assert (screen.view.role, screen.view.presides, screen.view.host) == ("watcher", False, True)
        party.crash_and_resume()
        phone.hang_up()
        phone.connect()
    party.start(phone)
    assert (screen.view.hand, len(screen.view.goblins)) == ((), 2)
    screen.must(r.Kick(ann.id))


def test_a_bot_stands_in_until_the_owner_returns(party, lord):
    ann, bob, cy = party.begin()
    assert lord.ask(r.StandIn(ann.id)) == "not_away"
    ann.hang_up()
    lord.must(r.StandIn(ann.id))
    assert lord.ask(r.StandIn(ann.id)) == "nothing_to_do"
    party.crash_and_resume()
    party.clock.run(60)
    assert (lord.view.speaker in (bob.id, cy.id), lord.seat_of(ann).stand_in) == (True, True)
    ann.connect()
    assert (ann.story, lord.seat_of(ann).stand_in) == (story_as_saved(party, ann), False)
    lord.play("demand", ann)
    party.clock.run(60)
    assert lord.seat_of(ann).owes


def test_a_kicked_goblin_is_benched_and_stays_out(party, lord):
    ann, *_ = party.begin()
    assert lord.ask(r.Kick(lord.id)) == lord.ask(r.Kick("p99")) == "no_such_player"
    lord.must(r.Kick(ann.id))
    assert (ann.parted, lord.seat_of(ann), lord.view.phase) == ("kicked", None, "summons")
    assert lord.ask(lord.move("seat", ann)) == "no_such_player"
    secret = json.loads(ann.up.carried[0])["secret"]
    assert Raw(party).hello(secret=secret).farewell == "kicked"


def test_a_lock_and_a_new_code_keep_strangers_out(party, lord):
    lord.must(r.Lock(True))
    assert (party.join("Ann").parted, lord.ask(r.Lock(True))) == ("locked", "nothing_to_do")
    lord.must(r.Lock(False))
    lord.must(r.NewCode())
    assert party.join("Ann").parted == "wrong_code"
    assert party.join("Ann", code=lord.view.code).parted is None


def test_nobody_listens_unseen_after_saying_goodbye(party, lord):
    ann = party.join("Ann")
    ann.must(r.Leave())
    assert lord.seat_of(ann).role == "watcher"
    ann.hang_up()
    assert lord.seat_of(ann) is None
    assert ann.connect().view.role == "goblin"


def test_a_goodbye_repeated_after_a_lost_link_still_holds(party, lord):
    ann = party.join("Ann")
    ann.down.stalled = True
    ann.ask(r.Leave())
    ann.lose_link()
    ann.connect().hang_up()
    assert lord.seat_of(ann) is None


def test_a_guest_who_never_got_in_does_not_keep_trying(party):
    ann = Peer(party, "Ann")
    ann.guest.unlinked("no_answer")
    assert ann.guest.gone
