"""A round with no Dark Lord."""

import pytest

from tabletop.bots.auto_host import AutoHost
from tabletop.protocol import requests as r
from tabletop.protocol.table_offers import request_of
from tests.support.party import Party


@pytest.fixture
def council(party):
    """The host speaks first. Ann, Bob and a watcher have a vote."""
    party.own.must(r.Prepare(house={"council": True}, mode="spoken"))
    people = *party.gather(2), party.join("Wat", watch=True)
    party.own.must(r.AddBot())
    party.start()
    return party, *people


def condemn(*voters):
    for _ in range(3):
        for voter in voters:
            voter.accept("frown")


def test_it_rolls_the_mission_and_summons_whoever_has_waited_longest(council):
    party, ann, _, watcher = council
    view = party.own.view
    assert (view.lord, view.speaker, view.role, len(view.hand), bool(view.mission)) == ("", view.you, "goblin", 3, True)
    assert (view.council.voters, view.council.needed, view.may("frown"), watcher.view.prompt.code) == (
        3,
        2,
        [],
        "frown",
    )
    party.own.play("bench", party.own)
    assert (ann.view.speaker, ann.story[-1].lead.by) == (ann.id, "")


def test_it_needs_three_people(party):
    party.own.must(r.Prepare(house={"council": True}))
    party.join("Ann")
    party.own.must(r.AddBot())
    assert (party.own.ask(r.Start(1)), party.own.view.prompt.code) == ("too_few_people", "need_people")


def test_a_majority_of_frowns_is_a_glare_and_nobody_learns_whose(council):
    party, ann, bob, watcher = council
    ann.accept("frown")
    ann.accept("unfrown")
    written, late = len(party.journal.saved), request_of(ann.view.may("frown")[0])
    bob.accept("frown")
    seen = ann.received[-1]
    bob.accept("unfrown")
    watcher.accept("frown")
    assert (ann.received[-1], len(party.journal.saved), ann.view.council.frowns) == (seen, written, 1)
    bob.accept("frown")
    assert (ann.seat_of(party.own).glares, ann.view.council.frowns, ann.ask(late)) == (1, 0, "stale")


def test_frowns_lapse_with_the_turn(council):
    party, ann, bob, _ = council
    bob.accept("frown")
    party.own.tell()
    party.own.play("blame", ann)
    assert (bob.view.council.frowns, bob.view.council.frowning) == (0, False)
    assert ann.ask(r.Frown(ann.view.council.question, True)) == "not_your_move"


def test_the_absent_have_no_vote(council):
    party, ann, bob, watcher = council
    bob.accept("frown")
    bob.hang_up()
    ann.accept("frown")
    assert (ann.view.council.frowns, ann.seat_of(party.own).glares) == (1, 0)
    watcher.hang_up()
    assert ann.seat_of(party.own).glares == 1


@pytest.mark.parametrize(("vote", "phase"), [("vote_pardon", "excuses"), ("vote_execute", "over")])
def test_a_majority_judges_a_plea_at_once(council, vote, phase):
    party, ann, bob, _ = council
    condemn(ann, bob)
    assert (ann.view.prompt.code, party.own.view.may(vote), ann.view.council.seconds_left) == ("vote", [], None)
    ann.accept(vote)
    bob.accept(vote)
    assert ann.view.phase == phase


@pytest.mark.parametrize(("votes", "phase"), [(["execute"], "over"), (["execute", "pardon"], "excuses")])
def test_thirty_seconds_after_the_first_vote_those_cast_decide_and_a_tie_pardons(council, votes, phase):
    party, ann, bob, _ = council
    condemn(ann, bob)
    party.clock.run(100)
    for voter, vote in zip((ann, bob), votes, strict=False):
        voter.accept(f"vote_{vote}")
    party.clock.run(29.5)
    assert (ann.view.phase, ann.view.council.seconds_left) == ("plea", 1)
    party.clock.run(2, until=lambda: ann.view.phase != "plea")
    assert ann.view.phase == phase


def test_only_the_host_seats_benches_and_adjourns_and_nobody_glares(council):
    party, ann, bob, _ = council
    assert (ann.ask(ann.move("bench", bob)), party.own.ask(party.own.move("glare", bob))) == ("not_your_move",) * 2
    late = party.join("Late")
    assert party.own.ask(r.ReplaceLord(late.id)) == "no_such_player"
    party.own.play("seat", late)
    party.own.play("adjourn")
    assert (len(late.view.hand), party.own.view.may("crown")) == (3, [])
    party.own.accept("next_round")
    assert (ann.view.phase, ann.view.lord, ann.view.prompt.code) == ("lobby", "", "start_awaited_council")
    party.own.must(r.Prepare(house={"council": False}))
    assert ann.view.lord == party.own.id


def test_it_sits_again_after_a_restart(council):
    party, ann, bob, _ = council
    condemn(ann, bob)
    party.crash_and_resume()
    party.clock.run(60)
    assert party.own.view.phase == "plea"
    ann.connect().accept("vote_pardon")
    assert (ann.view.phase, ann.seat_of(party.own).pardons) == ("excuses", 1)


def test_a_guest_who_called_it_can_send_it_home(party):
    ann = party.join("Ann")
    party.own.accept("crown", ann)
    ann.must(r.Prepare(house={"council": True}))
    ann.must(r.Prepare(house={"council": False}))
    assert ann.view.role == "lord"


def test_a_phone_that_has_just_gone_dark_still_counts_and_so_does_its_vote(party):
    party.own.must(r.Prepare(house={"council": True}))
    ann, bob = party.join("Ann"), party.join("Bob", phone=True)
    party.start()
    ann.accept("frown")
    bob.hang_up()
    party.clock.run(30)
    assert ann.seat_of(party.own).glares == 0
    party.clock.run(15)
    assert ann.seat_of(party.own).glares == 1
    bob.connect()
    for voter in (ann, bob) * 2:
        voter.accept("frown")
    bob.accept("vote_execute")
    bob.hang_up()
    party.clock.run(32)
    assert ann.view.executed == party.own.id


def test_a_host_who_moves_to_a_phone_is_still_one_person(party):
    party.own.must(r.Prepare(house={"council": True}))
    ann = party.join("Ann")
    party.own.must(r.GiveSeat(party.own.id, party.join("My phone", phone=True).id, True))
    assert (party.own.ask(r.Start(1)), party.own.view.prompt.code) == ("too_few_people", "need_people")
    party.join("Bob")
    party.start()
    assert (ann.view.council.voters, party.own.view.may("frown")) == (2, [])
    party.own.accept("play")
    assert ann.view.council.voters == 3


def test_a_headless_host_ends_a_plea_that_nobody_is_left_to_judge():
    party = Party(bot=True)
    party.own.must(r.Prepare(house={"council": True}))
    ann, *others = party.gather(3)
    party.start()
    party.own.play("bench", party.own)
    condemn(*others)
    ann.play("plead")
    for other in others:
        other.hang_up()
    assert party.own.matters == [("no_voters", ann.id, ["end_round"])]
    party.own.play_by_itself(runs_the_table=AutoHost())
    party.clock.run(50)
    assert ann.view.phase == "plea"
    party.clock.run(20)
    assert (ann.view.phase, "adjourn" in ann.kinds) == ("lobby", True)


def test_a_host_who_has_left_their_goblin_to_a_bot_still_adjourns(council):
    party, ann, bob, _ = council
    condemn(ann, bob)
    party.own.accept("watch")
    assert party.own.ask(party.own.move("plead")) == "not_seated"
    party.own.play("adjourn")
    assert ann.view.phase == "over"
