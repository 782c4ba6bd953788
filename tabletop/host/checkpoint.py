"""A long table as it stood when a round began, so that resuming need not replay the rounds gone by.

It is only a short cut: the journal alone brings the table back. It holds no words of any round, since one may be
deleted.
"""

from collections import Counter
from typing import Any

import msgspec
from msgspec import Struct, structs

from tabletop.host.ports import Journal
from tabletop.host.table import Table
from tabletop.protocol.events import Player, Prepared
from tabletop.protocol.journal import Entry
from tabletop.protocol.view import Finale, Made

ENTRIES_BETWEEN = 500  # at the least; fewer are replayed in a moment
_VERSION = 1  # raise it when an entry comes to have another effect on a table


# Each has the fields of its namesake that outlast a round's first entry.


class _Table(Struct):
    n: int
    code: str
    locked: bool
    players: dict[str, Player]
    secrets: dict[str, str]
    left: set[str]
    kicked: set[str]
    trusted: set[str]
    spare: set[str]
    claims: dict[str, str]
    wanted: dict[str, str]
    answered: set[str]
    last_heard: dict[str, float]
    throne: str
    choices: Prepared
    missions_seen: dict[str, int]
    undealt: dict[str, frozenset[int]]
    round_number: int
    worded: set[int]
    finales: dict[int, Finale]
    damaged: list[int]
    requests: dict[str, dict[str, str]]


class _Tally(Struct):
    applause: dict[int, set[str]]
    taken_back: set[int]
    hidden: set[int]
    counts: dict[str, dict[str, int]]


class _Handmade(Struct):
    allowed: bool
    made: dict[int, Made]
    played: set[int]


class _Checkpoint(Struct):
    version: int
    before: tuple[str, int, float]  # which entry: the table's id, its number and its time
    table: _Table
    tally: _Tally
    handmade: _Handmade


class Checkpoints:
    def __init__(self, journal: Journal) -> None:
        self._journal, self._latest = journal, 0

    def replay(self, table_id: str) -> Table:
        """The table as its journal leaves it."""
        table = Table(table_id)
        kept = self._read()
        records = self._journal.records(kept.table.n) if kept else ()
        if kept and records and (first := records[0].entry).setup and kept.before == (table_id, first.n, first.at):
            _restore(table, kept)
            self._latest = first.n
        else:
            records = self._journal.records()
        for record in records:
            table.apply(record)
        return table

    def keep_if_due(self, table: Table, coming: Entry) -> None:
        """`coming` is saved, and not yet applied."""
        if coming.setup and coming.n - self._latest >= ENTRIES_BETWEEN:
            parts = _part(_Table, table), _part(_Tally, table.tally), _part(_Handmade, table.handmade)
            kept = _Checkpoint(_VERSION, (table.id, coming.n, coming.at), *parts)
            kept.table.choices = structs.replace(table.choices, mission={})
            self._journal.keep_checkpoint(msgspec.json.encode(kept))
            self._latest = coming.n

    def _read(self) -> _Checkpoint | None:
        try:
            kept = msgspec.json.decode(self._journal.checkpoint(), type=_Checkpoint)
        except (ValueError, msgspec.DecodeError, RecursionError):
            return None
        return kept if kept.version == _VERSION else None


def _part(kind: Any, source: object) -> Any:
    return kind(*(getattr(source, name) for name in kind.__struct_fields__))


def _restore(table: Table, kept: _Checkpoint) -> None:
    kept.tally.counts = {goblin: Counter(counts) for goblin, counts in kept.tally.counts.items()}
    for target, part in ((table, kept.table), (table.tally, kept.tally), (table.handmade, kept.handmade)):
        for name, value in structs.asdict(part).items():
            if isinstance(value, dict):
                getattr(target, name).update(value)  # it may be a Counter or a defaultdict
            else:
                setattr(target, name, value)
