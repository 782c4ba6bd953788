"""Taking a deleted round's words out of a journal, which must still replay and go on numbering."""

from collections.abc import Iterable

import msgspec
from sqlalchemy import Connection, delete, func, select, update

from tabletop.protocol import journal
from tabletop.protocol.journal import Entry, Event
from tabletop.rules.moves import Do
from tabletop.store.schema import entries, rounds

_STORY = [*Do, journal.SAY, journal.APPLAUSE]
_ERASED = "erased"  # readers pass over it, as over any kind that they do not know


def erase_deleted(sql: Connection, place: int, among: Iterable[int]) -> None:
    """Inside a transaction, erase those of these rounds that are marked deleted. The first lobby goes with round 1.

    Moves, discussion and applause go. Company stays, and so does each round's first entry, without its mission.
    """
    among = {max(number, 1) for number in among}
    marked = select(rounds.c.number).where(rounds.c.place == place, rounds.c.deleted)
    if not (numbers := among.intersection(sql.scalars(marked))):
        return
    here = entries.c.place == place
    doomed = here & entries.c.round.in_(numbers | {0} if 1 in numbers else numbers)
    # The journal's last entry holds the count, so it is emptied rather than removed.
    last = entries.c.n == select(func.max(entries.c.n)).where(here).correlate(None).scalar_subquery()
    kept = select(entries.c.entry).where(doomed, (entries.c.kind == journal.ROUND) | last & entries.c.kind.in_(_STORY))
    for saved in sql.scalars(kept).all():
        entry = msgspec.json.decode(saved, type=Entry)
        if (setup := entry.events[0].setup) is not None:
            setup.mission = {}
        else:
            entry.events = (Event(_ERASED),)
        emptied = {"kind": entry.events[0].kind, "entry": msgspec.json.encode(entry).decode()}
        sql.execute(update(entries).where(here, entries.c.n == entry.n).values(emptied))
    sql.execute(delete(entries).where(doomed, entries.c.kind.in_(_STORY)))
