"""The lobby, a round, and the next one."""

import pytest

from tabletop.protocol import requests as r
from tabletop.rules.moves import Do, Mode
from tabletop.text import Run, words
from tests.support.party import Party, deck_of


def roles(peer):
    return [seat.role for seat in peer.view.seats]


def test_the_host_is_the_first_dark_lord_and_everyone_sees_the_lobby(party, lord):
    ann, watcher = party.join("Ann"), party.join("Olga", watch=True)
    lord.must(r.Prepare(Mode.SPOKEN, "  Steal the <b>moon</b> "))
    assert roles(ann) == ["lord", "goblin", "watcher"]
    assert (watcher.view.mode, watcher.view.mission) == ("spoken", {"*": "Steal the <b>moon</b>"})
    assert (lord.view.host, lord.view.presides, ann.view.host, ann.view.presides) == (True, True, False, False)
    assert len({seat.player.portrait for seat in ann.view.seats}) == 3
    assert lord.ask(r.Start(1)) == "too_few_goblins"


def test_no_mission_is_rolled_twice_until_all_have_been(lord):
    rolled = []
    for _ in range(4):
        lord.must(r.Prepare(roll=True))
        rolled.append(lord.view.mission["en"])
    assert len(set(rolled[:3])) == 3
    assert rolled[3] in rolled[:3]


def test_a_round_starts_once_with_its_cards_and_a_mission(party, lord):
    ann, _ = party.gather(2)
    assert lord.ask(r.Start(2)) == "stale"
    party.start()
    assert (ann.view.phase, len(ann.view.hand), bool(ann.view.mission)) == ("summons", 3, True)
    assert ann.decks[ann.view.deck] == party.decks["standard"].cards
    for request in (r.Start(1), r.Start(2), r.AddBot(), r.Prepare(roll=True), r.Crown(1, ann.id)):
        assert lord.ask(request) == "not_now"
    assert lord.ask(r.ChooseDecks(("standard",))) == ann.ask(r.Rename("Anna", 0)) == "not_now"


def test_a_guest_has_neither_the_lords_powers_nor_the_hosts(party):
    ann, bob = party.gather(2)
    for request in (r.Start(1), r.AddBot(), r.RemoveBot(bob.id), r.Prepare(roll=True), r.Crown(0, ann.id)):
        assert ann.ask(request) == "not_your_move"
    party.own.must(r.Crown(0, ann.id))
    for request in (
        *(r.Kick(bob.id), r.Lock(True), r.NewCode(), r.StandIn(bob.id), r.GiveSeat(bob.id, ann.id)),
        *(r.ReplaceLord(bob.id), r.EndRound(0), r.ChooseDecks(("standard",))),
    ):
        assert ann.ask(request) == "not_the_host"


def test_a_deck_is_frozen_as_it_is_when_the_round_starts():
    party = Party(decks={"own": deck_of(10)})
    ann, _ = party.gather(2)
    assert party.own.ask(r.ChooseDecks(("gone",))) == "no_such_deck"
    party.own.must(r.ChooseDecks(("own",)))
    party.decks["own"] = deck_of(11)
    party.start()
    del party.decks["own"]
    party.crash_and_resume()
    late = party.join("Late")
    assert len(late.decks[late.view.deck]) == ann.view.deck_size == 11
    assert late.view.decks == ("standard",)


def test_bots_come_and_go_and_yield_their_seats_to_people(party, lord):
    for _ in range(12):
        lord.must(r.AddBot())
    assert lord.ask(r.AddBot()) == "table_full"
    assert len({seat.player.name for seat in lord.view.goblins if seat.player.bot and not seat.away}) == 12
    ann = party.join("Ann")
    assert roles(ann)[-2:] == ["watcher", "goblin"]
    assert lord.ask(r.RemoveBot(ann.id)) == "no_such_player"
    lord.must(r.RemoveBot("p2"))
    assert roles(ann) == ["lord"] + ["goblin"] * 12


def test_a_latecomer_reads_the_story_and_watches_until_seated(party, lord):
    ann, *_ = party.begin()
    ann.tell(text="It was dark.")
    late, watcher = party.join("Late"), party.join("Olga", watch=True)
    assert [entry.n for entry in late.story] == [entry.n for entry in ann.story]
    assert (late.view.role, late.view.hand, late.ask(late.move("tell"))) == ("watcher", (), "not_seated")
    assert lord.view.offer("seat", watcher.id).why is not None
    assert lord.ask(lord.move("seat", watcher)) == "no_such_player"
    lord.play("seat", late)
    assert (late.view.role, len(late.view.hand)) == ("goblin", 3)


def test_the_executed_goblin_is_crowned_and_everything_is_rolled_afresh(party, lord):
    ann, bob, _ = party.begin()
    ann.tell()
    party.condemn(bob)
    lord.play("execute")
    assert (ann.view.phase, ann.view.executed) == ("over", bob.id)
    assert lord.ask(r.Crown(0, bob.id)) == "stale"
    lord.must(r.Crown(1, bob.id))
    assert (lord.view.presides, lord.view.host, bob.view.presides, bob.view.mission) == (False, True, True, {})
    party.start(bob)
    assert roles(ann) == ["goblin", "goblin", "lord", "goblin"]
    assert {(seat.hints, seat.token, seat.glares) for seat in ann.view.goblins} == {(3, True, 0)}
    assert (ann.view.round, ann.view.clock, len(lord.view.hand), bob.view.hand) == (2, 0, 3, ())


def test_at_a_full_table_the_thirteenth_watches_and_then_the_old_lord(party, lord):
    *_, last = party.begin(13)
    assert (last.view.role, lord.view.offer("seat", last.id).why) == ("watcher", "table_full")
    lord.play("adjourn")
    lord.must(r.Crown(1, last.id))
    party.start(last)
    assert (lord.view.role, len(lord.view.goblins)) == ("watcher", 12)


def test_a_story_and_its_blame_stand_or_fall_together(party):
    ann, bob, _ = party.begin()
    story = ann.step("tell", cards=ann.view.hand[:2])
    aim = ann.view.offer("tell_and_blame", bob.id).aim
    before = ann.view
    assert ann.ask(r.Play(1, (story, r.Step(Do.BLAME, ann.id, aim=aim)))) == "own_story"
    assert ann.ask(r.Play(1, (story, story))) == "unknown_request"
    assert ann.view is before
    sent = len(bob.received)
    ann.must(r.Play(1, (story, r.Step(Do.BLAME, bob.id, aim=aim))))
    assert (bob.kinds[-2:], bob.view.speaker, len(bob.received)) == (["tell", "blame"], bob.id, sent + 1)


def test_a_hint_that_is_not_held_is_not_offered(party):
    ann, *_ = party.begin()
    assert ann.view.offer("tell", card=ann.view.hand[0]).why is None
    assert ann.view.offer("tell", card=999).why == "card_not_held"


def test_a_doubled_glare_lands_once(party, lord):
    ann, *_ = party.begin()
    twice = [lord.move("glare", ann) for _ in range(2)]
    assert [lord.ask(glare) for glare in twice] == [None, "stale"]


@pytest.mark.parametrize("do", ["execute", "pardon", "take_back"])
def test_a_late_verdict_misses_the_next_plea(party, lord, do):
    ann, bob, _ = party.begin()
    party.condemn(ann)
    late = lord.move(do)
    lord.play("pardon")
    party.condemn(bob)
    assert lord.ask(late) == "stale"


def test_a_late_story_misses_the_next_turn_and_the_next_round(party, lord):
    ann, bob = party.begin(2)
    late, remark = ann.move("tell", cards=ann.view.hand[2:]), lord.move("remark")
    for speaker, victim in ((ann, bob), (bob, ann)):
        speaker.tell()
        speaker.play("blame", victim)
    assert ann.ask(late) == "stale"
    lord.play("adjourn")
    lord.must(r.Crown(1, lord.id))
    party.start()
    assert lord.ask(remark) == "round_over"


def test_the_clock_counts_the_speakers_own_time(party, lord):
    ann, bob, _ = party.begin()
    party.clock.run(7)
    lord.play("silence")
    party.clock.run(100)
    lord.play("resume")
    party.clock.run(2)
    ann.tell()
    assert (bob.view.clock, bob.view.clock_runs) == (9, True)
    party.crash_and_resume(downtime=500)
    assert lord.view.clock == 9
    ann.hang_up()
    ann.connect().play("blame", bob)
    assert lord.view.clock == 0


def test_discussion_stays_open_and_keeps_its_styles(party, lord):
    ann, *_ = party.begin()
    lord.play("silence")
    text = (Run("<3 "), Run("&amp;", bold=True, strike=True))
    party.join("Olga", watch=True).must(r.Say(text))
    assert ann.story[-1].lead.text == text
    assert ann.ask(r.Say(words(" "))) == "text_needed"


def test_a_post_is_applauded_once_by_each_of_the_others(party):
    ann, bob, _ = party.begin()
    ann.tell()
    post = ann.story[-1].n
    answers = [peer.ask(r.Applaud(n)) for peer, n in ((bob, post), (bob, post), (ann, post), (bob, 1))]
    assert answers == [None, "nothing_to_do", "own_post", "stale"]
    assert ann.story[-1].lead.goblin == ann.id


def test_closing_the_table_tells_the_guests(party):
    ann, *_ = party.begin()
    party.host.close()
    party.clock.run()
    assert (ann.kinds[-1], ann.parted, ann.guest.gone) == ("closed", "closed", True)
    assert party.join("Late").parted == "closed"
