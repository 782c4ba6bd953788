import pytest

from tabletop.protocol.requests import Say
from tabletop.store.archive import StillOnTheTable, delete_round, list_rounds
from tabletop.store.database import Database
from tabletop.store.places import Role
from tabletop.store.unfinished_tables import dismiss
from tabletop.text import words
from tests.support.chronicle import Evening, labels, on_disk, saved_round

SECRETS = ("Secret mission", "Secret excuse " + "x" * 3900, "Secret chat")


def delete(home, number, table_is_open=False):
    with Database(home / "data") as database:
        delete_round(
            database, [label.id for label in list_rounds(database) if label.number == number][-1], table_is_open
        )


def resume(evening):
    evening.party.crash_and_resume()
    for player in (evening.lord, *evening.goblins):
        if player is not evening.host:
            player.lose_link()
            player.connect()


def numbers(home):
    return [label.number for label in labels(home)]


def test_the_words_leave_the_disk_while_the_table_plays_on(home):
    with Evening(home) as evening:
        evening.goblins[0].must(Say(words("Secret before the start")))
        evening.round(*SECRETS)
        evening.begin("Kept")
        kept = saved_round(home)
        assert b"Secret" in on_disk(home)
        delete(home, 1, table_is_open=True)
        assert b"Secret" not in on_disk(home)
        assert saved_round(home) == kept
        evening.execute(evening.goblins[1])
    assert [(label.number, label.finished) for label in labels(home)] == [(2, True)]


@pytest.mark.parametrize("doomed", [[1], [2], [1, 2], [2, 1]])
def test_the_table_resumes_and_numbers_on(home, doomed):
    with Evening(home) as evening:
        evening.round()
        evening.crown(evening.goblins[2])
        evening.goblins.sort(key=lambda goblin: goblin is evening.host)
        evening.round()
        evening.crown(evening.host)
        evening.host.must(Say(words("The last entry of all")))
        before = evening.party.host.table
        for number in doomed:
            delete(home, number)
        resume(evening)
        after = evening.party.host.table
        assert (after.players, after.secrets, after.lord, after.code) == (
            before.players,
            before.secrets,
            before.lord,
            before.code,
        )
        assert after.n == before.n + 1
        evening.round()
    assert numbers(home) == [number for number in (3, 2, 1) if number not in doomed]


def test_a_table_whose_last_round_is_deleted_reopens_in_the_lobby(home):
    with Evening(home) as evening:
        evening.round(*SECRETS)
        evening.journal.note(draft="Secret draft")
        delete(home, 1)
        assert b"Secret" not in on_disk(home)
        resume(evening)
        assert evening.host.view.phase == "lobby"
        evening.round()
    assert numbers(home) == [2]


def test_a_newcomer_is_not_left_with_the_stump_of_a_deleted_round(home, tmp_path):
    with Evening(home) as evening:
        evening.round(*SECRETS)
        delete(home, 1)
        resume(evening)
        evening.join_from(tmp_path / "guest", "Newcomer")
        evening.round()
    assert numbers(tmp_path / "guest") == [2]


@pytest.mark.parametrize(("finished", "table_is_open"), [(True, True), (False, True), (False, False)])
def test_the_round_on_the_table_is_refused(home, finished, table_is_open):
    with Evening(home) as evening:
        evening.round() if finished else evening.begin()
        before = evening.journal.records()
        with pytest.raises(StillOnTheTable) as refusal:
            delete(home, 1, table_is_open)
        assert refusal.value.table_is_open == table_is_open
        assert evening.journal.records() == before
    assert numbers(home) == [1]


def test_an_unfinished_round_can_go_once_there_is_no_way_back_to_it(home):
    with Evening(home) as abandoned:
        abandoned.begin("Secret")
    with Evening(home), Evening(home, role=Role.PRACTICE) as practice:
        practice.begin("Secret practice")
    with Database(home / "data") as database:
        practised, hosted = list_rounds(database)
        delete_round(database, practised.id, table_is_open=False)
        with pytest.raises(StillOnTheTable):
            delete_round(database, hosted.id, table_is_open=False)
        dismiss(database, abandoned.place.id)
    delete(home, 1)
    assert b"Secret" not in on_disk(home)


def test_a_guest_may_delete_an_unfinished_round_once_the_table_has_closed(home, tmp_path):
    with Evening(home) as evening:
        guest = evening.join_from(tmp_path / "guest", "Ugg")
        evening.begin()
        with pytest.raises(StillOnTheTable):
            delete(tmp_path / "guest", 1)
        guest.copy.journal.note(closed=True)
        delete(tmp_path / "guest", 1)
    assert (numbers(tmp_path / "guest"), numbers(home)) == ([], [1])


def test_an_evenings_last_round_takes_the_unlisted_ones_with_it(home, tmp_path):
    with Evening(home) as evening:
        evening.round(*SECRETS)
        evening.join_from(tmp_path / "guest", "Latecomer")
        evening.round()
        assert b"Secret" in on_disk(tmp_path / "guest")
        delete(tmp_path / "guest", 2)
        assert b"Secret" not in on_disk(tmp_path / "guest")


def test_a_deleted_round_stays_deleted_when_the_host_sends_it_again(home, tmp_path):
    with Evening(home) as evening:
        guest = evening.join_from(tmp_path / "guest", "Ugg")
        evening.round(*SECRETS)
        evening.round()
        delete(tmp_path / "guest", 1, table_is_open=True)
        guest.copy.admitted(guest.id, afresh=True)
        guest.copy.write(guest.story, {})
        assert numbers(tmp_path / "guest") == [2]
        assert b"Secret" not in on_disk(tmp_path / "guest")
