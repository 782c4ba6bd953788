"""Whoever goes, however and whenever, those who stay can play on."""

import pytest

from tabletop.bots.auto_host import AutoHost
from tabletop.protocol import requests as r

PHASES = ["lobby", "summons", "excuses", "silence", "plea", "over"]


def table_in(party, phase, third_goblin=False):
    """The Dark Lord is a guest, and the host is a goblin."""
    lord, goblin, *_ = party.gather(2 + third_goblin)
    party.own.must(r.Crown(0, lord.id))
    steps = {
        "summons": lambda: party.start(lord),
        "excuses": lambda: lord.play("summon", goblin),
        "silence": lambda: lord.play("silence"),
        "plea": lambda: party.condemn(goblin, lord),
        "over": lambda: lord.play("execute"),
    }
    for step in PHASES[1 : PHASES.index(phase) + 1]:
        steps[step]()
    return lord, goblin


@pytest.mark.parametrize("how", ["lost", "left", "kicked"])
@pytest.mark.parametrize("who", ["lord", "goblin"])
@pytest.mark.parametrize("phase", PHASES)
def test_the_next_round_is_reached(party, phase, who, how):
    lord, goblin = table_in(party, phase)
    gone, other = (lord, goblin) if who == "lord" else (goblin, lord)
    if how == "kicked":
        party.own.must(r.Kick(gone.id))
    elif how == "left":
        gone.must(r.Leave())
    gone.lose_link()
    party.clock.run(20)
    late = party.join("Late")
    if phase == "lobby" and other is lord:
        party.start(lord)
    for peer in (party.own, other, late):
        peer.play_by_itself(pace=0.5, runs_the_table=AutoHost())
    for _ in range(100):
        party.clock.run(10, until=lambda: late.view.round == 2)
        party.own.bot.stir()
    assert (late.view.round, "execute" in late.kinds) == (2, True)
    assert how == "lost" or late.view.seat(gone.id) is None


@pytest.mark.parametrize("phase", PHASES[1:-1])
def test_the_host_gives_an_absent_lords_role_to_someone_who_is_not_playing(party, phase):
    lord, goblin = table_in(party, phase)
    late, host = party.join("Late"), party.own
    assert host.ask(r.ReplaceLord(late.id)) == "not_away"
    lord.hang_up()
    assert host.ask(r.ReplaceLord(goblin.id)) == "already_playing"
    host.must(r.StandIn(lord.id))
    host.must(r.ReplaceLord(late.id))
    lord.connect()
    assert (lord.view.role, lord.ask(lord.move("remark"))) == ("watcher", "not_your_move")
    late.play("seat", lord)
    late.play("adjourn")


@pytest.mark.parametrize("phase", PHASES[1:-1])
def test_the_host_ends_an_absent_lords_round_and_names_the_next(party, phase):
    lord, goblin = table_in(party, phase)
    host = party.own
    assert host.ask(r.EndRound(1)) == "not_away"
    lord.hang_up()
    assert host.ask(r.EndRound(2)) == "stale"
    host.must(r.EndRound(1))
    assert (goblin.view.phase, goblin.view.executed) == ("over", "")
    host.must(r.Crown(1, goblin.id))
    party.start(goblin)


@pytest.mark.parametrize(("phase", "third_goblin"), [("excuses", False), ("plea", True)])
def test_a_bot_takes_a_kicked_seat_that_cannot_be_benched(party, phase, third_goblin):
    lord, goblin = table_in(party, phase, third_goblin)
    party.own.must(r.Kick(goblin.id))
    party.clock.run(30)
    assert lord.seat_of(goblin).stand_in
    assert lord.story[-1].lead.by == goblin.id


def test_the_host_succeeds_a_lord_who_leaves_the_lobby(party):
    lord, _ = table_in(party, "lobby")
    lord.must(r.Leave())
    assert party.own.view.role == "lord"


def test_the_first_to_come_succeeds_a_lord_who_left_no_heir(party):
    phone = party.join("My phone")
    party.own.must(r.GiveSeat(party.own.id, phone.id))
    phone.must(r.Leave())
    phone.hang_up()
    assert party.join("Olga", watch=True).view.role == "watcher"
    assert party.join("Ann").view.role == "lord"
