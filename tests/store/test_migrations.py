import contextlib
import shutil
import sqlite3
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine
from sqlalchemy.pool import NullPool

from tabletop.host.table import Table
from tabletop.protocol.reasons import Failure
from tabletop.store import database as database_module
from tabletop.store import schema
from tabletop.store.archive import list_rounds, read_round
from tabletop.store.database import FILE_NAME, Database
from tabletop.store.places import Role, SavedJournal, find_places

FIXTURES = Path(__file__).with_name("fixtures")
MIGRATIONS = Path(schema.__file__).with_name("migrations")


def copy_of(revision, folder):
    return Path(shutil.copy(FIXTURES / f"{revision}.sqlite3", folder / FILE_NAME))


def rows(path):
    with contextlib.closing(sqlite3.connect(path)) as sql:
        sql.row_factory = sqlite3.Row
        tables = [row["name"] for row in sql.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {table: [dict(row) for row in sql.execute(f"SELECT * FROM {table} ORDER BY rowid")] for table in tables}


def test_the_migrations_the_schema_the_revisions_and_the_fixtures_agree(tmp_path):
    scripts = [script.revision for script in ScriptDirectory(str(MIGRATIONS)).walk_revisions()]
    assert scripts[::-1] == list(schema.REVISIONS) == sorted(path.stem for path in FIXTURES.glob("*.sqlite3"))
    with Database(tmp_path) as database:
        assert compare_metadata(MigrationContext.configure(database.sql), schema.metadata) == []


def test_a_new_database_is_what_the_migrations_make(tmp_path):
    def outline(sql):
        statements = sql.exec_driver_sql("SELECT name, sql FROM sqlite_master WHERE tbl_name != 'alembic_version'")
        return {name: sorted(line.strip(", \t") for line in (text or "").splitlines()) for name, text in statements}

    with create_engine("sqlite://", poolclass=NullPool).connect() as migrated, Database(tmp_path) as new:
        config = Config(attributes={"connection": migrated})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, "head")

        assert compare_metadata(MigrationContext.configure(migrated), schema.metadata) == []
        assert outline(new.sql) == outline(migrated)
        assert MigrationContext.configure(new.sql).get_current_revision() == schema.REVISIONS[-1]


@pytest.mark.parametrize("revision", schema.REVISIONS)
def test_a_database_of_each_version_opens_whole(revision, tmp_path):
    before = rows(copy_of(revision, tmp_path))
    assert before.pop("alembic_version") == [{"version_num": revision}]
    assert all(before.values()), "a fixture has rows in every table"

    with Database(tmp_path) as database:
        assert database.set_aside is None
        (hosted,), (visited,) = (find_places(database, role) for role in (Role.HOST, Role.GUEST))
        table = Table(hosted.table_id)
        for record in SavedJournal(database, hosted.id).records():
            table.apply(record)
        assert table.round.executed
        assert SavedJournal(database, visited.id).entries()[-1].n == table.n
        rounds = [read_round(database, label.id) for label in list_rounds(database)]
        assert [len(saved.cards) for saved in rounds] == [saved.label.setup.deck_size for saved in rounds] != []

    after = rows(tmp_path / FILE_NAME)
    for name, old_rows in before.items():
        assert all(old.items() <= new.items() for old, new in zip(old_rows, after[name], strict=True)), name


@pytest.fixture
def next_version(tmp_path, monkeypatch):
    """Makes this a later version of the game, with one more migration. Gives today's database."""

    def release(*statements):
        folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations", ignore=shutil.ignore_patterns("__pycache__"))
        lines = ["from alembic import op", "revision = '9000'", f"down_revision = {schema.REVISIONS[-1]!r}"]
        lines += ["def upgrade():", *(f"    op.execute({statement!r})" for statement in statements)]
        (folder / "versions/9000_next.py").write_text("\n".join(lines))
        path = copy_of(schema.REVISIONS[-1], tmp_path)
        monkeypatch.setattr(database_module, "_MIGRATIONS", folder)
        monkeypatch.setattr(schema, "REVISIONS", (*schema.REVISIONS, "9000"))
        return path

    return release


def test_a_migration_is_preceded_by_one_whole_backup(next_version):
    path = next_version("DELETE FROM card_notes")
    before = rows(path)

    for _ in range(2):
        Database(path.parent).close()

    (backup,) = path.parent.glob("*backup*")
    assert backup.name == f"tabletop-backup-{schema.REVISIONS[-2]}-1.sqlite3"
    assert rows(backup) == before
    assert rows(path)["card_notes"] == []


def test_a_migration_that_fails_changes_nothing(next_version):
    path = next_version("DROP TABLE card_notes", "DROP TABLE no_such_table")
    before = rows(path)

    with pytest.raises(Failure, match="no_such_table"):
        Database(path.parent)

    assert rows(path) == before
