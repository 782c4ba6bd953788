import contextlib
import os
import random
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tabletop.protocol.events import Said
from tabletop.protocol.journal import Entry, NotSaved, Private, Record
from tabletop.protocol.reasons import Failure, Reason
from tabletop.store import schema
from tabletop.store.database import FILE_NAME, Database
from tabletop.store.places import Role, SavedJournal, add_place, find_places
from tabletop.text import words

FIXTURE = Path(__file__).with_name("fixtures") / f"{schema.REVISIONS[-1]}.sqlite3"
PAGE = 4096


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(FIXTURE, tmp_path / FILE_NAME))


def said(n, text="Not me"):
    return Record(Entry(n, 0, 0, (Said("p1", text=words(text)),)), Private())


def new_journal(database):
    return SavedJournal(database, add_place(database, Role.HOST, "table", "Rigor", "secret").id)


def contents(folder):
    """The -shm file is only an index, which every reader rebuilds."""
    return {file.name: file.read_bytes() for file in folder.iterdir() if not file.name.endswith("-shm")}


def crash_after(path, statement):
    """Leaves the change in the WAL."""
    script = (
        "import os, sqlite3, sys; c = sqlite3.connect(sys.argv[1]); c.execute(sys.argv[2]); c.commit(); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", script, path, statement], check=True)
    assert Path(f"{path}-wal").stat().st_size


def failure_of(folder, **options):
    with pytest.raises(Failure) as raised:
        Database(folder, **options)
    return raised.value.why


def test_commits_are_durable(tmp_path):
    with Database(tmp_path / "Тёмный Властелин 100% #1") as database:
        names = ("journal_mode", "synchronous", "fullfsync")
        pragmas = [database.sql.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]

    assert pragmas == ["wal", 2, 1]
    assert [file.name for file in tmp_path.rglob("*") if file.is_file()] == [FILE_NAME]


@pytest.mark.skipif(sys.platform == "win32", reason="the user's profile is private already")
def test_other_users_are_shut_out_of_a_new_folder_and_of_an_old_one(tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old").chmod(0o775)
    for folder in (tmp_path / "new" / "data", tmp_path / "old"):
        Database(folder).close()
        assert folder.stat().st_mode & 0o777 == 0o700


def test_what_a_crashed_program_committed_is_kept(path):
    crash_after(path, "UPDATE places SET name = 'Crashed'")

    with Database(path.parent) as database:
        assert find_places(database, Role.HOST)[0].name == "Crashed"
        assert database.set_aside is None


DAMAGE = {
    "not a database": lambda data: b"goblins ate it" * 1000,
    "cut short": lambda data: data[: len(data) // 2],
    "a page of zeros": lambda data: data[: 4 * PAGE] + bytes(PAGE) + data[5 * PAGE :],
    "a garbled schema": lambda data: data.replace(b"CREATE TABLE entries", b"CREATE \xff\xfeBLE entries"),
    "a garbled version": lambda data: data.replace(schema.REVISIONS[-1].encode(), b"0\xff0?"),
}


@pytest.mark.parametrize("crashed", [False, True])
@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_set_aside_unchanged(path, damage, crashed):
    if crashed:
        crash_after(path, "UPDATE card_notes SET note = 'Crashed'")
    path.write_bytes(damage(path.read_bytes()))
    before = contents(path.parent)

    with Database(path.parent) as database:
        assert find_places(database, Role.HOST) == []

    after = contents(path.parent)
    assert {name: after[name.replace(FILE_NAME, database.set_aside.name)] for name in before} == before


def test_a_second_damaged_file_does_not_overwrite_the_first(path):
    aside = []
    for junk in (b"first" * 100, b"second" * 100):
        path.write_bytes(junk)
        with Database(path.parent) as database:
            aside.append(database.set_aside)

    assert [file.read_bytes() for file in aside] == [b"first" * 100, b"second" * 100]


def test_any_damage_to_the_first_pages_is_survived_and_loses_no_byte(tmp_path):
    rng, whole = random.Random(4), FIXTURE.read_bytes()
    for trial in range(40):
        data, folder = bytearray(whole), tmp_path / str(trial)
        for _ in range(4):
            data[rng.randrange(rng.choice([100, PAGE, 4 * PAGE]))] = rng.randrange(256)
        folder.mkdir()
        (folder / FILE_NAME).write_bytes(data)
        with contextlib.suppress(Failure), Database(folder) as database:
            find_places(database, Role.HOST)
        assert any(kept[100:] == data[100:] for kept in contents(folder).values()), trial


@pytest.mark.parametrize("crashed", [False, True])
def test_a_newer_file_is_left_byte_for_byte(path, crashed):
    statement = "UPDATE alembic_version SET version_num = '9999'"
    if crashed:
        crash_after(path, statement)
    else:
        with Database(path.parent) as database, database.writing() as sql:
            sql.exec_driver_sql(statement)
    before = contents(path.parent)

    assert failure_of(path.parent) == Reason.DATABASE_TOO_NEW
    assert contents(path.parent) == before


def test_a_busy_file_is_not_taken_for_a_damaged_one(path):
    before = contents(path.parent)
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as holder:
        holder.execute("PRAGMA locking_mode=EXCLUSIVE")
        holder.execute("BEGIN EXCLUSIVE")

        assert failure_of(path.parent, busy_seconds=0.05) == Reason.DATABASE_BUSY

    assert contents(path.parent) == before


def test_a_folder_that_cannot_be_made_is_a_plain_failure(path):
    assert failure_of(path / "under a file") == Reason.DATABASE_UNUSABLE


def test_many_may_open_a_new_file_at_once(tmp_path):
    def visit(_):
        with Database(tmp_path) as database:
            new_journal(database).append([said(1)])
            return database.set_aside

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(visit, range(6))) == [None] * 6
    with Database(tmp_path) as database:
        assert len(find_places(database, Role.HOST)) == 6


@pytest.mark.parametrize(
    ("fault", "cure", "cause"),
    [
        ("max_page_count=1", "max_page_count=100000", Reason.DISK_FULL),
        ("query_only=ON", "query_only=OFF", Reason.DATABASE_READ_ONLY),
    ],
)
def test_a_write_that_fails_keeps_nothing_and_the_next_can_succeed(tmp_path, fault, cure, cause):
    with Database(tmp_path) as database:
        journal, both = new_journal(database), [said(1), said(2, "Ъ" * 4000)]
        database.sql.exec_driver_sql(f"PRAGMA {fault}")
        with pytest.raises(NotSaved) as failure:
            journal.append(both)
        assert (failure.value.why, journal.records()) == (cause, [])

        database.sql.exec_driver_sql(f"PRAGMA {cure}")
        journal.append(both)
        assert journal.records() == both


def test_a_large_file_that_passed_is_checked_again_only_once_it_has_changed(path, monkeypatch):
    monkeypatch.setattr("tabletop.store.database._LARGE_BYTES", 0)
    Database(path.parent).close()
    Database(path.parent).close()
    passed, whole = path.stat(), path.read_bytes()
    path.write_bytes(whole[:-PAGE] + b"\xff" * PAGE)
    for changed_at, is_set_aside in ((passed.st_mtime_ns, False), (passed.st_mtime_ns + 10**10, True)):
        os.utime(path, ns=(passed.st_atime_ns, changed_at))
        with Database(path.parent) as database:
            assert bool(database.set_aside) == is_set_aside
