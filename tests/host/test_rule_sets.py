"""A saved table outlives its rules, and a guest that cannot draw a rule set watches."""

import pytest

from tabletop.bots.auto_host import AutoHost
from tabletop.host.ports import Refusal
from tabletop.protocol import requests as r
from tabletop.rules.forum import Forum
from tabletop.rules.sets import RULE_SETS
from tests.support.party import Party


class Altered(Forum):
    """Rule 9 is gone, duplicates cost the token, and an empty hand is forgiven."""

    def draws_after_blaming(self, round):
        return True

    def is_free(self, round, interruption):
        return False

    def earns_a_glare(self, round, name):
        return False


class Novel(Altered):
    id = "novel"


def first_turn(party):
    """Every hint is a 1."""
    ann, bob, _ = party.begin()
    ann.play("tell", cards=ann.view.hand)
    bob.play("interrupt", ann, [1])
    ann.play("tell")
    ann.play("blame", bob)
    return party.host.table.round


def test_a_saved_table_resumes_to_the_same_state_under_an_altered_rule(monkeypatch):
    party = Party(die=lambda faces: 1)
    before = first_turn(party)
    monkeypatch.setitem(RULE_SETS, "forum", Altered())
    party.crash_and_resume()
    assert party.host.table.round == before
    assert (before.goblins["p2"].glares, before.goblins["p3"].token) == (1, True)
    # The same moves, made live, now come out otherwise.
    live = first_turn(Party(die=lambda faces: 1))
    assert (live.goblins["p2"].glares, live.goblins["p3"].token) == (0, False)


@pytest.fixture
def novel(monkeypatch):
    monkeypatch.setitem(RULE_SETS, "novel", Novel())
    party = Party()
    party.host.use_a_browser = lambda: {"en": "Use a browser"}
    lord, *goblins = (party.join(name, draws=("forum", "novel")) for name in ("Lord", "Ann", "Bob"))
    party.own.must(r.Crown(0, lord.id))
    lord.must(r.Prepare(rules="novel", mission="Steal"))
    return party, lord, *goblins


def test_a_round_freezes_its_rules_and_a_version_without_them_says_so(novel, monkeypatch):
    party, lord, ann, _ = novel
    party.start(lord)
    party.crash_and_resume()
    assert (ann.story[-1].setup.rules, party.host.table.rules.id) == ("novel", "novel")
    monkeypatch.delitem(RULE_SETS, "novel")
    with pytest.raises(Refusal, match="database_too_new"):
        party.crash_and_resume()


def test_a_released_guest_watches_other_rules_and_plays_the_forums(novel):
    party, lord, ann, _ = novel
    old = party.join("Old")
    party.start(lord)
    assert (old.view.role, old.view.mission, ann.view.mission) == ("watcher", {"en": "Use a browser"}, {"*": "Steal"})
    assert (old.matters, ("guest_cannot_draw", old.id, []) in lord.matters) == ([("cannot_draw", old.id, [])], True)
    assert lord.ask(lord.move("seat", old)) == "cannot_draw"
    lord.play("adjourn")
    assert lord.ask(r.Crown(1, old.id)) == "cannot_draw"
    lord.accept("crown", lord)
    lord.must(r.Prepare(rules="forum"))
    party.start(lord)
    assert (old.view.role, old.matters, lord.matters) == ("goblin", [], [])


def test_the_host_acts_for_a_released_dark_lord_whose_rules_have_changed(party):
    old = party.join("Old", draws=("forum",))
    party.gather(2)
    party.own.accept("crown", old)
    old.hang_up()
    party.own.must(r.Prepare(rules="actions"))
    assert old.connect().ask(r.Start(1)) == "cannot_draw"
    party.own.play_by_itself(runs_the_table=AutoHost())
    party.clock.run(60, until=lambda: old.view.lord != old.id)
    assert old.view.role == "watcher"
