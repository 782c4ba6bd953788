"""Taking a hidden post's or a deleted round's words out of a journal, which must still replay and go on numbering."""

from collections.abc import Iterable

from sqlalchemy import Connection, delete, func, select, update

from tabletop.protocol.events import Applauded, Erased, Explained, Prepared, RoundBegan, Said
from tabletop.rules.events import Worded
from tabletop.rules.moves import Do
from tabletop.store.rows import ENTRY, as_json, read_entry
from tabletop.store.schema import entries, rounds

_STORY = [*Do, Said.kind, Applauded.kind, Explained.kind]


def erase_words(sql: Connection, place: int, post: int) -> None:
    """Inside a transaction, take the words out of a post that was hidden. Its move stands."""
    its_row = (entries.c.place == place) & (entries.c.n == post)
    for row in sql.execute(select(*ENTRY).where(its_row)).all():
        if isinstance(lead := (entry := read_entry(*row)).lead, Worded):
            lead.text, lead.versions = (), {}
            sql.execute(update(entries).where(its_row).values(entry=as_json(entry)))


def erase_deleted(sql: Connection, place: int, among: Iterable[int]) -> None:
    """Inside a transaction, erase those of these rounds that are marked deleted. The first lobby goes with round 1.

    Moves, discussion, applause and the lobby's drafts of the mission go. Company stays, and so does each round's
    first entry, without its mission.
    """
    among = {max(number, 1) for number in among}
    marked = select(rounds.c.number).where(rounds.c.place == place, rounds.c.deleted)
    if not (numbers := among.intersection(sql.scalars(marked))):
        return
    here = entries.c.place == place
    doomed = here & entries.c.round.in_(numbers | {0} if 1 in numbers else numbers)
    # The journal's last entry holds the count, so it is emptied rather than removed.
    last = entries.c.n == select(func.max(entries.c.n)).where(here).correlate(None).scalar_subquery()
    kept = select(*ENTRY).where(doomed, (entries.c.kind == RoundBegan.kind) | last & entries.c.kind.in_(_STORY))
    for row in sql.execute(kept).all():
        entry = read_entry(*row)
        if entry.setup is not None:
            entry.setup.mission = {}
        else:
            entry.events = (Erased(),)
        its_row = update(entries).where(here, entries.c.n == entry.n)
        sql.execute(its_row.values(kind=entry.lead.kind, entry=as_json(entry)))
    sql.execute(delete(entries).where(doomed, entries.c.kind.in_(_STORY)))
    sql.execute(delete(entries).where(here, (entries.c.round + 1).in_(numbers), entries.c.kind == Prepared.kind, ~last))
