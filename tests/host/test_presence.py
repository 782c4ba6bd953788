"""Leaving, dozing, watching, claiming and names: everyone sees how things stand, and someone is offered a way on."""

import pytest

from tabletop.bots.auto_host import AutoHost
from tabletop.client.guest import Ticket
from tabletop.protocol import limits
from tabletop.protocol import requests as r
from tests.support.party import Raw, Saved


def with_a_phone(party, lord=None):
    """Cat, on a phone, has the floor."""
    cat = party.join("Cat", phone=True, tickets=Saved(ticket := Ticket()))
    cat.ticket, others = ticket, party.gather(2)
    if lord is not None:
        party.own.must(r.Crown(0, lord.id))
    party.start(lord)
    (lord or party.own).play("summon", cat)
    return cat, *others


def under_a_bot(party):
    party.own.must(r.AddBot())
    party.own.must(r.Crown(0, "p2"))
    cat, bob = party.join("Cat", phone=True), party.join("Bob")
    party.start()
    party.clock.run(30)
    return cat, bob


@pytest.mark.parametrize("way", ["bench", "stand_in"])
def test_a_phone_that_leaves_is_seen_to_and_both_who_can_act_are_asked_at_once(party, way):
    lord = party.join("Lord", phone=True)
    cat, bob, _ = with_a_phone(party, lord)
    cat.go_home()
    assert (bob.seat_of(cat).presence, bob.view.prompt.code, bob.matters) == ("left", "missing", [])
    assert lord.matters == party.own.matters == [("left", cat.id, ["bench", "stand_in"])]
    lord.accept(way)
    party.clock.run(30)
    assert (lord.matters, lord.view.speaker != cat.id) == ([], True)


def test_a_phone_that_dozes_is_a_matter_only_once_it_has_held_up_play(party, lord):
    cat, bob, _ = with_a_phone(party)
    cat.tell()
    cat.play("blame", bob)
    cat.hang_up()
    party.clock.run(600)
    assert (lord.seat_of(cat).presence, lord.matters) == ("dozing", [])
    party.condemn(cat)
    party.clock.run(limits.HOLD_UP_SECONDS - 1)
    assert lord.matters == []
    party.clock.run(2)
    assert lord.matters == [("dozing", cat.id, ["stand_in"])]
    cat.connect()
    assert lord.matters == []


def test_a_dozing_dark_lord_is_given_longer_while_the_goblins_can_play(party):
    lord = party.join("Lord", phone=True)
    with_a_phone(party, lord)
    lord.hang_up()
    party.clock.run(limits.IDLE_LORD_SECONDS - 1)
    assert party.own.matters == []
    party.clock.run(2)
    assert party.own.matters == [("dozing", lord.id, ["stand_in", "end_round"])]


@pytest.mark.parametrize("how", ["go_home", "hang_up"])
def test_a_bot_dark_lord_does_not_wait_for_ever_for_a_plea(party, how):
    party.own.must(r.AddBot())
    lord = party.join("Lord")
    cat, *_ = with_a_phone(party, lord)
    party.condemn(cat, lord)
    lord.hang_up()
    party.own.accept("stand_in", lord)
    getattr(cat, how)()
    party.clock.run(15 if how == "go_home" else limits.HOLD_UP_SECONDS + 15)
    assert {"pardon", "execute"} & set(party.own.kinds)


def test_a_headless_host_benches_at_once_and_its_bot_seats_whoever_returns(party):
    cat, _, _ = with_a_phone(party)
    party.own.play_by_itself(runs_the_table=AutoHost())
    cat.go_home()
    party.clock.run(1)
    assert party.own.kinds[-2:] == ["left", "bench"]
    cat.connect()
    party.clock.run(5)
    assert cat.view.role == "goblin"


def test_one_who_was_benched_in_person_is_not_said_to_be_waiting(party, lord):
    cat, *_ = with_a_phone(party)
    lord.play("bench", cat)
    assert not lord.seat_of(cat).waiting


@pytest.mark.parametrize("in_a_round", [False, True])
def test_a_watcher_becomes_a_player_at_a_locked_table(party, lord, in_a_round):
    olga = party.join("Olga", watch=True)
    party.gather(2)
    lord.must(r.Lock(True))
    if in_a_round:
        party.start()
    olga.accept("play")
    if in_a_round:
        assert lord.seat_of(olga).waiting
        lord.play("seat", olga)
    assert olga.view.role == "goblin"


@pytest.mark.parametrize("benchable", [True, False])
def test_a_player_who_left_returns_to_watch_at_a_locked_table_and_then_to_play(party, lord, benchable):
    cat, bob, _ = with_a_phone(party)
    if not benchable:
        lord.play("bench", bob)
    lord.must(r.Lock(True))
    cat.go_home()
    again = party.join("", code="", watch=True, tickets=Saved(cat.ticket))
    seat = lord.seat_of(cat)
    assert (again.id, seat.player.watching, seat.stand_in, seat.role == "benched") == (
        cat.id,
        True,
        not benchable,
        benchable,
    )
    assert (again.view.hand, [o for o in again.view.offers if not o.why], lord.matters) == ((), [], [])
    assert again.ask(again.move("tell")) == "not_seated"
    again.hang_up()
    again.connect().accept("play")
    assert (lord.seat_of(cat).stand_in, lord.seat_of(cat).waiting) == (False, benchable)
    assert again.view.hand


def test_a_watcher_who_finds_no_seat_free_is_told(party):
    party.gather(limits.GOBLINS)
    olga = party.join("Olga", watch=True)
    olga.accept("play")
    assert olga.view.prompt.code == "no_room"


def test_a_dark_lord_who_turns_watcher_is_succeeded_in_the_lobby(party):
    ann = party.join("Ann")
    party.own.must(r.Crown(0, ann.id))
    ann.accept("watch")
    assert (party.own.view.role, ann.view.role) == ("lord", "watcher")


def test_a_claim_outlasts_a_reload_and_a_restart_and_never_becomes_a_second_seat(party):
    cat, _ = under_a_bot(party)
    seat = cat.id
    cat.hang_up()
    new = party.join("cat", phone=True)
    assert new.matters == [("name_taken", new.id, ["claim", "rename", "new_here"])]
    party.clock.run(10)
    new.accept("claim")
    new.hang_up()
    party.crash_and_resume()
    new.connect()
    party.clock.run(limits.NAMESAKE_SECONDS + 10)
    assert (new.view.role, new.matters) == ("watcher", [("claiming", new.id, ["withdraw_claim"])])
    hand = party.host.table.round.goblins[seat].hand  # a bot may have played from it meanwhile
    party.own.accept("grant_claim")
    assert (new.id, new.view.hand, new.matters, party.own.kinds.count("seat")) == (seat, hand, [], 0)
    assert [seat.player.name for seat in new.view.seats].count("Cat") == 1


def test_the_dark_lord_is_shown_a_claim_and_may_settle_it_but_not_seat_its_maker(party):
    lord = party.join("Lord")
    cat, bob, _ = with_a_phone(party, lord)
    cat.hang_up()
    new = party.join("New")
    new.accept("claim", cat)
    assert (lord.matters, lord.view.prompt.code) == ([("claim", new.id, ["grant_claim", "refuse_claim"])], "glare")
    assert lord.ask(lord.move("seat", new)) == "claim_pending"
    assert bob.ask(r.SettleClaim(new.id, cat.id)) == "not_your_move"
    lord.accept("refuse_claim")
    assert (lord.view.prompt.code, lord.ask(r.SettleClaim(new.id, cat.id))) == ("seat", "stale")
    new.accept("claim", cat)
    lord.accept("grant_claim")
    assert new.id == cat.id


def test_a_claim_waits_while_the_owner_is_back_until_somebody_answers_it(party, lord):
    cat, *_ = with_a_phone(party)
    cat.hang_up()
    new = party.join("New")
    new.accept("claim", cat)
    cat.connect().tell()
    assert (new.matters[0][0], lord.seat_of(new).waiting) == ("claim_blocked", False)
    assert (lord.matters[0][2], cat.matters[0][2]) == (["refuse_claim"], ["grant_claim", "refuse_claim"])
    cat.accept("refuse_claim")
    assert (new.matters, lord.seat_of(new).waiting) == ([], True)


def test_an_old_phone_that_is_still_awake_hands_the_seat_over(party):
    cat, _ = under_a_bot(party)
    new, third = party.join("Cat"), party.join("Cat")
    for device in (new, third):
        device.accept("claim")
    party.clock.run(limits.NAMESAKE_SECONDS + 10)
    seat = cat.id
    cat.accept("grant_claim")
    party.clock.run(10)
    assert (new.id, cat.view.role, cat.view.hand, third.view.role) == (seat, "watcher", (), "watcher")


def test_a_newcomer_under_another_name_has_time_to_claim_an_empty_seat(party):
    cat, _ = under_a_bot(party)
    cat.hang_up()
    kitty = party.join("Kitty")
    party.clock.run(limits.HOLD_UP_SECONDS - 1)
    assert kitty.view.role == "watcher"
    party.clock.run(10)
    assert kitty.view.role == "goblin"


@pytest.mark.parametrize(("name", "wait"), [("Cat", 0), ("Mallet", limits.NAMESAKE_SECONDS)])
def test_a_headless_host_is_slow_to_give_a_seat_to_another_name(party, name, wait):
    cat, *_ = with_a_phone(party)
    party.own.play_by_itself(runs_the_table=AutoHost())
    cat.hang_up()
    new = party.join(name)
    new.accept("claim", cat)
    party.clock.run(max(0, wait - 2))
    assert new.id != cat.id
    party.clock.run(10)
    assert new.id == cat.id


def test_a_namesake_is_not_dealt_in_beside_an_absent_player_of_that_name(party):
    party.gather(2)
    party.join("Cat", phone=True).hang_up()
    new = party.join("Cat")
    party.start()
    assert (new.view.role, new.ask(r.Claim("p4"))) == ("watcher", None)


def test_a_name_stays_with_a_goblin_who_left_for_as_long_as_the_round(party, lord):
    cat, *_ = with_a_phone(party)
    cat.go_home()
    lord.accept("bench")
    new = party.join("Cat")
    assert new.view.name_of(new.id) == "Cat 2"
    new.accept("claim")
    lord.accept("grant_claim")
    assert (new.id, lord.seat_of(cat).waiting) == (cat.id, True)


def test_an_absent_goblin_yields_a_full_table_to_someone_who_is_here(party):
    party.own.must(r.AddBot())
    party.own.must(r.Crown(0, "p2"))
    for number in range(limits.GOBLINS):
        party.join(f"Tab {number}", phone=True).hang_up()
    party.start()
    late = party.join("Late")
    party.clock.run(limits.HOLD_UP_SECONDS + 10)
    assert late.view.role == "goblin"


def test_a_claimant_is_not_dealt_in_or_crowned(party, lord):
    cat = party.join("Cat", phone=True)
    party.join("Bob")
    cat.hang_up()
    new = party.join("Cat")
    new.accept("claim")
    assert lord.ask(r.Crown(0, new.id)) == "claim_pending"
    party.start()
    assert new.view.role == "watcher"
    lord.accept("grant_claim")
    assert (new.id, len(new.view.hand)) == (cat.id, 3)


@pytest.mark.parametrize("answers", [True, False])
def test_a_namesake_who_is_someone_else_gets_a_seat(party, answers):
    cat, _ = under_a_bot(party)
    cat.hang_up()
    other = party.join("Cat")
    if answers:
        other.accept("new_here")
    party.clock.run(10 if answers else limits.NAMESAKE_SECONDS + 10)
    assert other.view.role == "goblin"


@pytest.mark.parametrize("in_a_round", [False, True])
def test_lost_tabs_make_room(party, lord, in_a_round):
    if in_a_round:
        party.begin()
    for number in range(100):
        party.join(f"Tab {number}", phone=True).hang_up()
    late = party.join("Late")
    assert (late.parted, late.view.role) == (None, "watcher" if in_a_round else "goblin")
    assert len(late.view.seats) == 1 + limits.GOBLINS + limits.WATCHERS
    party.clock.run(limits.FORGET_SECONDS + 1)
    assert [seat for seat in late.view.seats if seat.away] == []
    party.crash_and_resume()
    assert not [seat for seat in lord.view.seats if seat.player.phone]


def test_a_name_taken_meanwhile_is_changed_on_return_and_both_are_told_why(party, lord):
    ann = party.join("Ann")
    ann.go_home()
    party.join("Ann")
    ann.connect()
    assert [seat.player.name for seat in lord.view.seats] == ["Rigor", "Ann 2", "Ann"]
    assert (ann.view.decisions[0].wanted, lord.story[-2].lead.wanted) == ("Ann", "Ann")
    ann.accept("new_here")
    assert ann.matters == []


@pytest.mark.parametrize("name", ["Ann\u200b", "A\u3164nn", "Ａｎｎ", "aNN\ufe0f"])
def test_a_name_that_looks_the_same_is_taken(party, name):
    party.join("Ann")
    twin = party.join(name)
    assert twin.view.name_of(twin.id).endswith(" 2")


@pytest.mark.parametrize("blank", ["\u3164", "\u115f\u1160", "\uffa0", "\u2800 ", "\ufe0f", "\u0301", "\u034f"])
def test_a_name_must_leave_ink(party, blank):
    assert Raw(party).hello(name=blank).farewell == party.join("Ann").ask(r.Rename(blank, 0)) == "name_needed"


@pytest.mark.parametrize("who", ["goblin", "lord"])
def test_nobody_stands_in_for_a_player_removed_at_the_finale(party, who):
    lord = party.join("Lord")
    cat, *_ = with_a_phone(party, lord)
    lord.play("adjourn")
    party.own.accept("kick", cat if who == "goblin" else lord)
    assert party.own.kinds[-2:] == ["adjourn", "kicked"]


def test_applause_is_offered_for_the_others_posts_of_this_round_alone(party, lord):
    cat, bob, _ = with_a_phone(party)
    summons = cat.story[-1].n
    cat.tell()
    story = cat.story[-1].n
    bob.must(r.Applaud(summons))
    assert [peer.view.may("applaud")[0].posts for peer in (lord, cat, bob)] == [(story,), (summons,), (story,)]
    lord.play("adjourn", text="")
    lord.accept("crown")
    party.start()
    assert lord.view.may("applaud") == []


def test_one_heir_is_suggested_to_all_the_executed_or_else_the_dark_lord(party, lord):
    cat, bob, _ = with_a_phone(party)
    party.condemn(bob)
    lord.play("execute")
    assert (lord.view.may("crown")[0].player, cat.view.may("crown")) == (bob.id, [])
    bob.go_home()
    assert [offer.player for offer in lord.view.may("crown")] == [lord.id, cat.id, "p4"]


def test_a_guest_gives_up_on_a_silent_table_and_returns_if_it_is_resumed(party):
    ann = party.join("Ann")
    for _ in range(int(limits.GIVE_UP_SECONDS)):
        ann.guest.unlinked("connection_refused")
        party.clock.run(1)
    assert not ann.guest.gone
    ann.guest.unlinked("connection_refused")
    assert (ann.parted, ann.guest.gone, ann.guest.hopes) == ("table_gone", True, True)
    ann.connect()
    assert (ann.parted, ann.guest.gone, ann.guest.hopes) == (None, False, False)


def test_a_guest_does_not_look_for_a_closed_table_for_ever(party):
    ann = party.join("Ann")
    party.host.close()
    party.clock.run(limits.RESUME_SECONDS - 1)
    ann.guest.unlinked("connection_refused")
    assert (ann.guest.gone, ann.guest.hopes) == (True, True)
    party.clock.run(2)
    assert not ann.guest.hopes
