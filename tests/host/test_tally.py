import subprocess
import sys

import pytest

from tabletop.client.tally import Tally
from tabletop.protocol.requests import Applaud
from tabletop.protocol.view import Grudge, Shame
from tabletop.rules.events import Moved
from tests.support.party import Party


@pytest.fixture
def table():
    party = Party()
    return party, party.own, *party.begin()


def hall_of_shame(story):
    return {shame.player: shame for shame in Tally(story).hall_of_shame()}


def best_loved(story):
    summary = Tally(story).summary()
    return (summary.best_loved, summary.applause) if summary.best_loved else None


def applaud(*players):
    post = next(entry.n for entry in reversed(players[0].story) if isinstance(entry.lead, Moved))
    for player in players:
        player.must(Applaud(post))
    return post


def test_the_most_applauded_post_is_the_best_loved(table):
    _, lord, ann, bob, cid = table
    assert best_loved(lord.story) is None
    ann.tell()
    first = applaud(bob)
    ann.tell()
    second = applaud(bob, cid)
    assert [Tally(lord.story).applause_for(post) for post in (first, second)] == [1, 2]
    assert best_loved(lord.story) == (second, 2)


def test_a_tie_goes_to_words_and_then_to_the_earliest(table):
    _, lord, ann, bob, _ = table
    lord.play("glare", bob, text="")
    applaud(bob)
    ann.tell()
    first_with_words = applaud(bob)
    ann.tell()
    applaud(bob)
    assert best_loved(lord.story)[0] == first_with_words


def test_blame_is_counted_by_direction(table):
    _, lord, ann, bob, cid = table
    for by, whom in ((ann, bob), (bob, cid), (cid, ann), (ann, bob), (bob, ann)):
        by.tell()
        by.play("blame", whom)
    lord.play("adjourn")
    grudges = ((ann, bob, 2), (bob, cid, 1), (cid, ann, 1), (bob, ann, 1))
    assert cid.view.summary.grudges == tuple(Grudge(by.id, whom.id, count) for by, whom, count in grudges)
    assert hall_of_shame(lord.story)[bob.id] == Shame(bob.id, blame_given=2, blame_taken=2)


def test_the_hall_holds_every_goblin_and_the_most_shameful_comes_first(table):
    party, lord, ann, bob, cid = table
    party.condemn(bob)
    lord.play("pardon")
    lord.play("glare", bob)
    lord.play("pardon")
    party.condemn(cid)
    lord.play("execute")
    assert ann.view.tallies == (
        Shame(cid.id, executions=1, glares=3),
        Shame(bob.id, glares=4, pardons=2),
        Shame(ann.id),
    )


def test_a_glare_for_an_empty_hand_counts(table):
    _, lord, ann, bob, _ = table
    ann.play("tell", cards=ann.view.hand)
    ann.play("blame", bob)
    assert hall_of_shame(lord.story)[ann.id].glares == 1


@pytest.mark.parametrize("slip", ["glare", "pardon", "execute"])
def test_what_was_taken_back_does_not_count(table, slip):
    party, lord, ann, bob, _ = table
    lord.play("glare", ann)
    if slip != "glare":
        party.condemn(bob)
    before = hall_of_shame(lord.story)
    lord.play(slip, bob if slip == "glare" else None)
    post = applaud(ann)
    assert hall_of_shame(lord.story) != before
    lord.play("take_back")
    assert hall_of_shame(lord.story) == before
    assert not Tally(lord.story).applause_for(post)
    assert best_loved(lord.story) is None


def test_it_needs_neither_qt_nor_a_database():
    check = "import sys, tabletop.client.transcript; sys.exit('PySide6' in sys.modules or 'sqlalchemy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
