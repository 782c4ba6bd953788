"""Opening the SQLite database without ever losing what is in it. One `Database` serves one thread."""

import contextlib
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import Connection, create_engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import NullPool

from tabletop.protocol.journal import NotSaved
from tabletop.protocol.reasons import Failure, Reason
from tabletop.store import schema

FILE_NAME = "tabletop.sqlite3"
_MIGRATIONS = Path(__file__).with_name("migrations")
_BUSY_SECONDS = 5.0
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


class _Damaged(Exception):
    pass


class Database:
    def __init__(self, folder: Path, busy_seconds: float = _BUSY_SECONDS) -> None:
        """Raises `Failure`. A damaged file is moved to `set_aside`, and a new one takes its place."""
        self.folder = folder
        self.path = folder / FILE_NAME
        self.set_aside: Path | None = None
        self._busy_seconds = busy_seconds
        try:
            folder.mkdir(parents=True, exist_ok=True)
            try:
                self._open()
            except _Damaged:
                self.set_aside = self._move_aside()
                self._open()
        except OSError as error:
            raise Failure(Reason.DATABASE_UNUSABLE, f"{self.path}: {error.strerror}") from error

    def close(self) -> None:
        self.sql.close()

    def __enter__(self) -> "Database":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @contextlib.contextmanager
    def writing(self) -> Iterator[Connection]:
        """One durable transaction. Raises `NotSaved`."""
        try:
            with self._transaction():
                yield self.sql
        except DBAPIError as error:
            raise NotSaved(str(error.orig)) from error

    @contextlib.contextmanager
    def _transaction(self) -> Iterator[None]:
        self.sql.exec_driver_sql("BEGIN IMMEDIATE")
        try:
            yield
            self.sql.exec_driver_sql("COMMIT")
        finally:
            # SQLite rolls back by itself after some errors, such as a full disk.
            if self._driver.in_transaction:
                self._driver.rollback()

    def _connect(self) -> sqlite3.Connection:
        self._driver = sqlite3.connect(self.path, timeout=self._busy_seconds, isolation_level=None)
        return self._driver

    def _open(self) -> None:
        # Parameters stay out of error messages, which reach the log: some are secrets.
        engine = create_engine(
            "sqlite://", creator=self._connect, poolclass=NullPool, isolation_level="AUTOCOMMIT", hide_parameters=True
        )
        try:
            with contextlib.ExitStack() as on_failure:
                self.sql = on_failure.enter_context(engine.connect())
                self._prepare()
                on_failure.pop_all()
        except (DBAPIError, sqlite3.Error) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
            if code in _DAMAGE:
                raise _Damaged from error
            why = Reason.DATABASE_BUSY if code in _BUSY else Reason.DATABASE_UNUSABLE
            raise Failure(why, f"{self.path}: {cause}") from error

    def _prepare(self) -> None:
        revision = self._revision()
        if revision is not None and revision not in schema.REVISIONS:
            raise Failure(Reason.DATABASE_TOO_NEW, str(self.path))
        if self.sql.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise _Damaged
        self._use_wal()
        self.sql.exec_driver_sql("PRAGMA synchronous=FULL")
        self.sql.exec_driver_sql("PRAGMA secure_delete=ON")
        if revision != schema.REVISIONS[-1]:
            self._migrate(revision)
        self.sql.exec_driver_sql("PRAGMA foreign_keys=ON")

    def _use_wal(self) -> None:
        # SQLite does not wait for this one lock by itself, and two programs may open a new file at once.
        deadline = time.monotonic() + self._busy_seconds
        while True:
            try:
                self._driver.execute("PRAGMA journal_mode=WAL").close()
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF not in _BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)

    def _revision(self) -> str | None:
        if not self.sql.exec_driver_sql("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").scalar():
            return None
        return self.sql.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()

    def _migrate(self, revision: str | None) -> None:
        from alembic import command
        from alembic.config import Config

        if revision is not None:
            with contextlib.closing(sqlite3.connect(self._unused_name(f"backup-{revision}"))) as backup:
                self._driver.backup(backup)
        config = Config(attributes={"connection": self.sql})
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        with self._transaction():
            command.upgrade(config, schema.REVISIONS[-1])

    def _move_aside(self) -> Path:
        aside = self._unused_name("damaged")
        for suffix in ("-wal", "-shm", ""):
            with contextlib.suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        return aside

    def _unused_name(self, label: str) -> Path:
        number = 1
        while (path := self.path.with_stem(f"{self.path.stem}-{label}-{number}")).exists():
            number += 1
        return path
