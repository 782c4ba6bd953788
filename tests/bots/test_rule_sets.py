"""Bots under action cards, the house rules and a Council."""

import itertools

import pytest

from tabletop.bots.auto_host import AutoHost
from tabletop.bots.bot import AWARDS_SECONDS
from tabletop.protocol import requests as r
from tabletop.rules.house import COUNTDOWNS
from tabletop.rules.sets import DRAWN
from tests.bots.test_play import HOUR, moves, table


def played_out(seed, rules, goblins=3, **house):
    party = table(goblins, seed=seed)
    party.own.must(r.Prepare(rules=rules, house=house))
    party.own.play_by_itself(runs_the_table=AutoHost(goblins))
    party.clock.run(HOUR, until=lambda: party.own.view.phase == "over")
    assert party.own.view.executed
    return party


def test_bots_finish_a_round_under_every_house_rule_and_use_every_move():
    made = []
    for seed, (rules, hand) in enumerate(itertools.product(["forum", "actions"], (2, 5))):
        made += moves(played_out(seed, rules, 2 + seed % 3, hand=hand, swap=True, fresh=seed % 2 == 0))
    assert {"swap", "concede"} <= {move.kind for move in made}
    assert {"blame", "interrupt"} <= {move.kind for move in made if getattr(move, "action", "")}
    assert any(move.card for move in made if move.kind in ("pardon", "execute"))


@pytest.mark.parametrize("rules", ["forum", "actions"])
def test_bots_play_on_under_the_shortest_countdown(rules):
    party = played_out(1, rules, countdown=COUNTDOWNS[0])
    assert party.own.view.house.countdown == COUNTDOWNS[0]
    starts = [e.at for e in party.journal.entries() if e.lead.kind in ("summon", "blame")]
    assert max(later - earlier for earlier, later in itertools.pairwise(starts)) > COUNTDOWNS[0]


def council(rules="forum"):
    """A bot in the host's seat, two more bots, and three people who watch and vote."""
    party = table(2)
    party.own.must(r.Prepare(rules=rules, house={"council": True}))
    party.own.play_by_itself(runs_the_table=AutoHost(3))
    people = [party.join(name, watch=True, draws=DRAWN) for name in ("Ann", "Bob", "Cat")]
    party.clock.run(10)
    return party, people


def frown_to_the_end(party, people):
    for _ in range(40):
        for person in people:
            for do in ("frown", "vote_execute"):
                if person.view.may(do):
                    person.accept(do)
        if party.own.view.executed:
            return
        party.clock.run(15)
    raise AssertionError("Nobody was executed.")


@pytest.mark.parametrize("rules", ["forum", "actions"])
def test_a_headless_host_chairs_a_council_and_plays_in_it(rules):
    party, people = council(rules)
    late = party.join("Late", draws=DRAWN)
    party.clock.run(20)
    assert late.view.role == "goblin"
    late.go_home()
    party.clock.run(60)
    assert {move.by for move in moves(party) if move.kind == "tell"} >= {party.own.id, "p2", "p3"}
    frown_to_the_end(party, people)
    party.clock.run(60)
    assert (party.own.view.round, party.own.view.in_play) == (2, True)


def test_a_headless_host_lets_the_awards_show_and_then_plays_on():
    party = played_out(1, "forum")
    party.own.must(r.EndEvening())
    party.clock.run(AWARDS_SECONDS - 1)
    assert party.own.view.ceremony
    party.clock.run(30)
    assert (party.own.view.ceremony, party.own.view.round) == (None, 2)
