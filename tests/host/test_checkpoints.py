"""A checkpoint gives the table that the whole journal gives, or is passed over."""

import pytest

from tabletop.host import checkpoint
from tabletop.host.checkpoint import Checkpoints
from tabletop.protocol import requests as r
from tabletop.store.archive import delete_round
from tests.support.chronicle import Evening, labels
from tests.support.party import TABLE, MemoryJournal


@pytest.fixture
def evening(home, monkeypatch):
    """In its fourth round, after some of everything that outlasts a round."""
    monkeypatch.setattr(checkpoint, "ENTRIES_BETWEEN", 1)
    with Evening(home, house={"fresh": True}) as evening:
        first, second, third = evening.goblins[:3]
        second.must(r.WriteMission("Wash the dragon"))
        evening.round("Tickle the troll")
        evening.begin()
        evening.host.must(r.Hide(evening.tell(first, "Something rude.")))
        evening.lord.play("glare", second)
        evening.lord.play("take_back")
        evening.execute(third)
        evening.host.must(r.Trust(first.id, True))
        evening.party.join("Leaver").go_home()
        evening.host.must(r.Kick(evening.party.join("Pest").id))
        evening.host.must(r.Lock(True))
        evening.round()
        evening.begin("Polish the spikes")
        evening.tell(first, "It rained.")
        yield evening


def whole(table):
    return vars(table) | {"tally": vars(table.tally), "handmade": vars(table.handmade)}


def replayed(journal, monkeypatch):
    """The table, and how many entries were read for it."""
    read, really = [], journal.records
    monkeypatch.setattr(journal, "records", lambda after=0: read.extend(found := really(after)) or found)
    return whole(Checkpoints(journal).replay(TABLE)), len(read)


def from_the_start(evening):
    return whole(Checkpoints(MemoryJournal(evening.journal.records())).replay(TABLE))


def test_only_the_latest_round_is_replayed_and_every_field_comes_out_the_same(evening, monkeypatch):
    assert (from_the_start(evening), 3) == replayed(evening.journal, monkeypatch)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda kept: kept[:-9],
        lambda kept: b"\xff\xfe",
        lambda kept: kept.replace(TABLE.encode(), b"another"),
        lambda kept: kept.replace(b'"version":1', b'"version":0'),
    ],
)
def test_one_that_is_damaged_or_not_this_journals_is_passed_over(evening, monkeypatch, spoil):
    evening.journal.keep_checkpoint(spoil(evening.journal.checkpoint()))
    expected, (table, read) = from_the_start(evening), replayed(evening.journal, monkeypatch)
    assert table == expected
    assert read >= table["n"]


def test_it_has_no_words_of_any_round_and_goes_when_one_is_deleted(evening, home):
    kept = evening.journal.checkpoint()
    assert b"Wash the dragon" in kept
    assert [words for words in (b"Tickle", b"Polish", b"cheese", b"rude") if words in kept] == []
    delete_round(evening.database, labels(home)[-1].id, table_is_open=True)
    assert evening.journal.checkpoint() == b""
