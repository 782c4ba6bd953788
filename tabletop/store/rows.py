"""The JSON in a row. What is damaged costs only itself."""

from typing import TypeVar

import msgspec

from tabletop.protocol.events import Damaged, Joined, Renamed
from tabletop.protocol.journal import Entry, decode
from tabletop.store.schema import entries

T = TypeVar("T")

ENTRY = (entries.c.n, entries.c.round, entries.c.kind, entries.c.entry)
TAKES_A_NAME = entries.c.kind.in_([Joined.kind, Renamed.kind])
_ENTRY = msgspec.json.Decoder(Entry)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def read(decoder: msgspec.json.Decoder[T], saved: str | None) -> T | None:
    try:
        return decode(decoder, saved) if saved else None
    except (msgspec.DecodeError, ValueError, RecursionError):
        return None


def read_entry(n: int, round: int, kind: str, saved: str) -> Entry:
    """From the columns of `ENTRY`."""
    entry = read(_ENTRY, saved)
    return entry if entry and (entry.n, entry.round) == (n, round) else Entry(n, 0, round, (Damaged(kind),))
