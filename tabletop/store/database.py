"""Opening the SQLite database without ever losing what is in it. One `Database` serves one thread."""

import contextlib
import errno
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from urllib.parse import quote

import msgspec
from sqlalchemy import Connection, create_engine, insert, inspect
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import NullPool

from tabletop.protocol.journal import NotSaved
from tabletop.protocol.reasons import Failure, Reason
from tabletop.store import schema
from tabletop.store.folders import make_private

FILE_NAME = "tabletop.sqlite3"
_MIGRATIONS = Path(__file__).with_name("migrations")
_BUSY_SECONDS = 5.0
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)  # the last: "unsupported file format"
_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
_CAUSES = {
    **dict.fromkeys(_BUSY, Reason.DATABASE_BUSY),
    sqlite3.SQLITE_FULL: Reason.DISK_FULL,
    sqlite3.SQLITE_READONLY: Reason.DATABASE_READ_ONLY,
    sqlite3.SQLITE_CORRUPT: Reason.DATABASE_UNREADABLE,
}
_DISK_CAUSES: dict[int | None, Reason] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), Reason.DISK_FULL),
    **dict.fromkeys((errno.EROFS, errno.EACCES, errno.EPERM), Reason.DATABASE_READ_ONLY),
}
_PROBE_BYTES = 64 * 1024  # more than SQLite needs to open a file
_LARGE_BYTES = 2_000_000
_sound: set[tuple[Path, int, int]] = set()  # files that have passed their check, with their size and time
# Alembic keeps its context in globals, and two threads must not both set one file aside.
_opening = threading.Lock()


class _Damaged(Exception):
    pass


def _code(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def disk_trouble(folder: Path) -> Reason | None:
    """Found by trying: on a full or read-only disk, SQLite and QLockFile often say only that they failed."""
    probe = folder / f".{os.getpid()}-{threading.get_ident()}.probe"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        probe.write_bytes(bytes(_PROBE_BYTES))
    except OSError as error:
        return _DISK_CAUSES.get(error.errno)
    finally:
        with contextlib.suppress(OSError):
            probe.unlink()
    return None


class Database:
    def __init__(self, folder: Path, busy_seconds: float = _BUSY_SECONDS) -> None:
        """Raises `Failure`. A damaged file is moved to `set_aside`, and a new one takes its place."""
        self.folder = folder
        self.path = folder / FILE_NAME
        self.set_aside: Path | None = None
        self._busy_seconds, self._waits = busy_seconds, True
        try:
            make_private(folder)
            with _opening:
                self._open()
        except (DBAPIError, sqlite3.Error, OSError) as error:
            raise Failure(*self._diagnose(error)) from error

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
            why, detail = self._diagnose(error)
            if why == Reason.DATABASE_BUSY:
                self._wait_for_locks(False)
            raise NotSaved(detail, why) from error
        self._wait_for_locks(True)

    @contextlib.contextmanager
    def reading(self) -> Iterator[Connection]:
        """Raises `Failure`, also for a row that is whole to SQLite and nonsense to the game."""
        try:
            yield self.sql
        except (DBAPIError, msgspec.DecodeError) as error:
            raise Failure(*self._diagnose(error)) from error

    def _wait_for_locks(self, wait: bool) -> None:
        """A table's sockets wait with its database, so a lock that has outlasted one wait is not given another."""
        if wait != self._waits:
            self._waits = wait
            self._driver.execute(f"PRAGMA busy_timeout={round(self._busy_seconds * 1000) if wait else 0}").close()

    def _diagnose(self, error: BaseException) -> tuple[Reason, str]:
        cause = error.orig if isinstance(error, DBAPIError) else error
        if isinstance(cause, msgspec.DecodeError):
            why = Reason.DATABASE_UNREADABLE
        else:
            why = _CAUSES.get(_code(cause)) or disk_trouble(self.folder) or Reason.DATABASE_UNUSABLE
        return why, f"{self.path}: {getattr(cause, 'strerror', cause)}"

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
        self._driver.text_factory = partial(str, encoding="utf-8", errors="replace")  # a bad byte costs one letter
        return self._driver

    def _open(self) -> None:
        try:
            revision = self._inspect()
        except _Damaged:
            revision, self.set_aside = None, self._move_aside()
        # Parameters stay out of error messages, which reach the log: some are secrets.
        engine = create_engine(
            "sqlite://", creator=self._connect, poolclass=NullPool, isolation_level="AUTOCOMMIT", hide_parameters=True
        )
        with contextlib.ExitStack() as on_failure:
            self.sql = on_failure.enter_context(engine.connect())
            self._prepare(revision)
            on_failure.pop_all()

    def _inspect(self) -> str | None:
        """The file's revision, found without changing a byte of it."""
        # A writable connection folds a crashed program's WAL into the file as it closes.
        # With no WAL to fold, a read-only one would leave an empty one behind.
        mode = "ro" if self.path.exists() and Path(f"{self.path}-wal").exists() else "rwc"
        uri = f"file:{quote(os.fsencode(self.path))}?mode={mode}"
        try:
            with contextlib.closing(sqlite3.connect(uri, timeout=self._busy_seconds, uri=True)) as look:
                look.text_factory = bytes
                look.execute("BEGIN")  # one view of a file that another program may be creating
                return self._revision(look)
        except UnicodeError as error:  # SQLite's complaint quotes the garbage
            raise _Damaged from error
        except sqlite3.Error as error:
            if _code(error) in _DAMAGE:
                raise _Damaged from error
            raise

    def _revision(self, look: sqlite3.Connection) -> str | None:
        tables = {name for (name,) in look.execute("SELECT name FROM sqlite_master")}
        if not tables:
            return None
        versions = look.execute("SELECT * FROM alembic_version").fetchall() if b"alembic_version" in tables else []
        if len(versions) != 1 or not (isinstance(versions[0][0], bytes) and versions[0][0].isdigit()):
            raise _Damaged
        revision: str = versions[0][0].decode()
        if revision not in schema.REVISIONS:
            raise Failure(Reason.DATABASE_TOO_NEW, str(self.path))
        self._check_every_page(look)
        return revision

    def _check_every_page(self, look: sqlite3.Connection) -> None:
        """That takes a while in a large file, so one that has not changed since it passed is let off."""
        file, wal = self.path.stat(), Path(f"{self.path}-wal")
        is_settled = file.st_size > _LARGE_BYTES and not (wal.exists() and wal.stat().st_size)
        if (state := (self.path, file.st_size, file.st_mtime_ns)) in _sound and is_settled:
            return
        if look.execute("PRAGMA quick_check(1)").fetchall() != [(b"ok",)]:
            raise _Damaged
        _sound.add(state)

    def _prepare(self, revision: str | None) -> None:
        self._use_wal()
        self.sql.exec_driver_sql("PRAGMA synchronous=FULL")
        self.sql.exec_driver_sql("PRAGMA fullfsync=ON")  # without it macOS leaves a commit in the drive's cache
        self.sql.exec_driver_sql("PRAGMA secure_delete=ON")
        if revision is None:
            self._create()
        elif revision != schema.REVISIONS[-1]:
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
                if _code(error) not in _BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)

    def _create(self) -> None:
        """What all the migrations would make, without loading Alembic on a player's first start."""
        with self._transaction():
            if not inspect(self.sql).has_table(schema.version.name):  # another program may have been quicker
                schema.metadata.create_all(self.sql, checkfirst=False)
                schema.version.create(self.sql)
                self.sql.execute(insert(schema.version).values(version_num=schema.REVISIONS[-1]))

    def _migrate(self, revision: str) -> None:
        from alembic import command
        from alembic.config import Config

        self._back_up(self._unused_name(f"backup-{revision}"))
        config = Config(attributes={"connection": self.sql})
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        with self._transaction():
            command.upgrade(config, schema.REVISIONS[-1])

    def _back_up(self, path: Path) -> None:
        """A backup has its name only once it is whole."""
        part = path.with_suffix(f".{os.getpid()}.part")
        try:
            with contextlib.closing(sqlite3.connect(part)) as backup:
                self._driver.backup(backup)
            part.replace(path)
        finally:
            part.unlink(missing_ok=True)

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
