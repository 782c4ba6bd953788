import subprocess
import sys

import pytest

from tabletop.chronicle.tally import Shame, applause, best_loved, blames, hall_of_shame
from tabletop.protocol.requests import Applaud
from tests.support.party import Party


@pytest.fixture
def table():
    party = Party()
    return party, party.own, *party.begin()


def applaud(*players):
    post = next(entry.n for entry in reversed(players[0].story) if entry.is_move)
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
    assert applause(lord.story) == {first: 1, second: 2}
    entry, count = best_loved(iter(lord.story))
    assert (entry.n, count) == (second, 2)


def test_a_tie_goes_to_words_and_then_to_the_earliest(table):
    _, lord, ann, bob, _ = table
    lord.play("glare", bob, text="")
    applaud(bob)
    ann.tell()
    first_with_words = applaud(bob)
    ann.tell()
    applaud(bob)
    assert best_loved(lord.story)[0].n == first_with_words


def test_blame_is_counted_by_direction(table):
    _, lord, ann, bob, cid = table
    for by, whom in ((ann, bob), (bob, cid), (cid, ann), (ann, bob), (bob, ann)):
        by.tell()
        by.play("blame", whom)
    assert blames(lord.story) == {(ann.id, bob.id): 2, (bob.id, cid.id): 1, (cid.id, ann.id): 1, (bob.id, ann.id): 1}
    assert hall_of_shame(lord.story)[bob.id] == Shame(blame_given=2, blame_taken=2)


def test_the_hall_holds_every_goblin_and_the_most_shameful_comes_first(table):
    party, lord, ann, bob, cid = table
    party.condemn(bob)
    lord.play("pardon")
    lord.play("glare", bob)
    lord.play("pardon")
    party.condemn(cid)
    lord.play("execute")
    assert list(hall_of_shame(lord.story).items()) == [
        (cid.id, Shame(executions=1, glares=3)),
        (bob.id, Shame(glares=4, pardons=2)),
        (ann.id, Shame()),
    ]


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
    applaud(ann)
    assert hall_of_shame(lord.story) != before
    lord.play("take_back")
    assert hall_of_shame(lord.story) == before
    assert not applause(lord.story)
    assert best_loved(lord.story) is None


def test_it_needs_neither_qt_nor_a_database():
    check = "import sys, tabletop.chronicle.tally; sys.exit('PySide6' in sys.modules or 'sqlalchemy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
