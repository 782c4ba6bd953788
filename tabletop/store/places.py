"""This computer's places at tables, and the journal or story saved for each."""

import contextlib
import time
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import msgspec
from sqlalchemy import Connection, delete, func, insert, select, update
from sqlalchemy.dialects.sqlite import insert as upsert

from tabletop.protocol import limits
from tabletop.protocol.cards import Card
from tabletop.protocol.events import Erased, Hidden, Joined
from tabletop.protocol.journal import Entry, Private, Record
from tabletop.store.database import Database
from tabletop.store.erasing import erase_deleted, erase_words
from tabletop.store.rows import ENTRY, TAKES_A_NAME, as_json, read, read_entry
from tabletop.store.schema import decks, entries, places, rounds

_PRIVATE = msgspec.json.Decoder(Private)
_CARDS = msgspec.json.Decoder(tuple[Card, ...])
_INSERT_ENTRY = insert(entries)


class Role(StrEnum):
    HOST = "host"
    PRACTICE = "practice"
    GUEST = "guest"
    WATCHER = "watcher"


@dataclass(frozen=True)
class Place:
    id: int
    table_id: str
    role: str
    name: str
    secret: str
    you: str
    joined: int
    host: str
    port: int
    draft: str
    closed: bool
    visited: float


def find_places(database: Database, role: Role, table_id: str = "") -> list[Place]:
    """The latest first."""
    query = select(places).where(places.c.role == role).order_by(places.c.visited.desc())
    if table_id:
        query = query.where(places.c.table_id == table_id)
    with database.reading() as sql:
        return [Place(**row) for row in sql.execute(query).mappings()]


def add_place(database: Database, role: Role, table_id: str, name: str, secret: str) -> Place:
    blank = {"you": "", "joined": 0, "host": "", "port": 0, "draft": "", "closed": False, "visited": time.time()}
    with database.writing() as sql:
        added = insert(places).values(table_id=table_id, role=role, name=name, secret=secret, **blank)
        return Place(**sql.execute(added.returning(places)).mappings().one())


class SavedJournal:
    """The host's journal, or the part that a guest was sent. Writing raises `NotSaved`, reading `Failure`."""

    def __init__(self, database: Database, place: int) -> None:
        self._database = database
        self._place = place
        self._checkpoint_file = database.folder / f"place-{place}.checkpoint"

    def append(self, records: Sequence[Record]) -> None:
        with self._database.writing() as sql:
            self._insert(sql, [record.entry for record in records], [as_json(record.private) for record in records])

    def copy_down(self, received: Sequence[Entry], you: str) -> None:
        with self._database.writing() as sql:
            self._insert(sql, received, [None] * len(received))
            for entry in received:
                if isinstance(entry.lead, Joined) and entry.lead.by == you:
                    sql.execute(update(places).where(places.c.id == self._place).values(joined=entry.n))
            erase_deleted(sql, self._place, {entry.round for entry in received})

    def forget_story(self) -> None:
        with self._database.writing() as sql:
            sql.execute(delete(entries).where(entries.c.place == self._place))

    def note(self, **columns: Any) -> None:
        """Change the place's own row."""
        with self._database.writing() as sql:
            sql.execute(update(places).where(places.c.id == self._place).values(visited=time.time(), **columns))

    def checkpoint(self) -> bytes:
        try:
            return self._checkpoint_file.read_bytes()
        except OSError:
            return b""

    def keep_checkpoint(self, checkpoint: bytes) -> None:
        # One that is cut short or missing costs only time.
        with contextlib.suppress(OSError):
            self._checkpoint_file.write_bytes(checkpoint)

    def forget_checkpoint(self) -> None:
        with contextlib.suppress(OSError):
            self._checkpoint_file.unlink()

    def names_before(self, round: int) -> list[Entry]:
        """All that a reader needs who starts with this round. The last, which is blank, holds the count."""
        here = entries.c.place == self._place
        with self._database.reading() as sql:
            began = sql.scalar(select(func.min(entries.c.n + 0)).where(here, entries.c.round == round))
            named = select(*ENTRY).where(here, entries.c.round < round, TAKES_A_NAME)
            names = [read_entry(*row) for row in sql.execute(named.order_by(entries.c.n + 0)).all()]
        return [*names, Entry(began - 1, 0, round - 1, (Erased(),))] if began else []

    def records(self, after: int = 0) -> list[Record]:
        query = select(*ENTRY, entries.c.private).where(entries.c.place == self._place, entries.c.n > after)
        with self._database.reading() as sql:
            rows = sql.execute(query.order_by(entries.c.n)).all()
        return [Record(read_entry(*row[:-1]), read(_PRIVATE, row[-1]) or Private()) for row in rows]

    def entries(self, after: int = 0, most: int | None = None) -> list[Entry]:
        """With `most`, also no more than fill a piece of history: long posts would be read only to be thrown away."""
        query = select(*ENTRY).where(entries.c.place == self._place, entries.c.n > after)
        found, size = [], 0
        with self._database.reading() as sql, sql.execute(query.order_by(entries.c.n).limit(most)) as rows:
            for row in rows:
                found.append(read_entry(*row))
                size += len(row[-1])
                if most is not None and size > limits.BYTES_IN_A_PIECE:
                    break
        return found

    def freeze(self, deck: str, cards: Sequence[Card]) -> None:
        with self._database.writing() as sql:
            row = upsert(decks).values(place=self._place, hash=deck, cards=as_json(cards))
            new = row.excluded.cards
            sql.execute(row.on_conflict_do_update(set_={"cards": new}, where=decks.c.cards != new))

    def cards(self, deck: str) -> tuple[Card, ...]:
        with self._database.reading() as sql:
            saved = sql.scalar(select(decks.c.cards).where(decks.c.place == self._place, decks.c.hash == deck))
        return read(_CARDS, saved) or ()

    def decks(self) -> dict[str, tuple[Card, ...]]:
        query = select(decks.c.hash, decks.c.cards).where(decks.c.place == self._place)
        with self._database.reading() as sql:
            return {deck: cards for deck, saved in sql.execute(query).all() if (cards := read(_CARDS, saved))}

    def _insert(self, sql: Connection, new: Sequence[Entry], privates: Sequence[str | None]) -> None:
        rows = [
            {"place": self._place, "n": e.n, "round": e.round, "kind": e.lead.kind, "entry": as_json(e), "private": p}
            for e, p in zip(new, privates, strict=True)
        ]
        sql.execute(_INSERT_ENTRY, rows)
        for entry in new:
            if entry.setup is not None:
                begun = upsert(rounds).values(place=self._place, number=entry.round, deleted=False)
                sql.execute(begun.on_conflict_do_nothing())
            elif isinstance(entry.lead, Hidden):
                erase_words(sql, self._place, entry.lead.post)
