"""Past rounds, read from their events: listing, reading, searching and deleting them."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from sqlalchemy import ColumnElement, Connection, func, select, update

from tabletop.protocol.cards import ANY_LANGUAGE, Card
from tabletop.protocol.events import Crowned, Hidden, Named, Player, RoundBegan, Setup
from tabletop.protocol.journal import Entry
from tabletop.rules.events import Moved, Seated, Worded
from tabletop.rules.moves import Do, Mode
from tabletop.stems import mentions
from tabletop.store.database import Database
from tabletop.store.erasing import erase_deleted
from tabletop.store.places import Role, SavedJournal, find_places
from tabletop.store.rows import ENTRY, TAKES_A_NAME, read_entry
from tabletop.store.schema import entries, places, rounds
from tabletop.store.unfinished_tables import is_unfinished
from tabletop.text import plain


@dataclass(frozen=True)
class RoundLabel:
    id: int
    place: int
    table: str  # its name
    number: int
    began: float
    setup: Setup
    moves: int
    finished: bool
    hosted: bool  # this computer has every roll
    you: str
    role: str = Role.GUEST
    last_move: str = ""  # its kind
    last_entry: int = 0


@dataclass(frozen=True)
class SavedRound:
    label: RoundLabel
    entries: list[Entry]  # a host's hold every roll: show them through `Entry.seen_by`
    players: dict[str, Player]
    cards: tuple[Card, ...]
    hidden: frozenset[int] = frozenset()  # the table's hidden posts: one may be hidden in a later round


class StillOnTheTable(Exception):
    """The round cannot be deleted: its table is open, or else it is unfinished and can be resumed."""

    def __init__(self, table_is_open: bool) -> None:
        super().__init__(table_is_open)
        self.table_is_open = table_is_open


def list_rounds(database: Database) -> list[RoundLabel]:
    """The rounds that this computer took part in, newest first."""
    return _labels(database)


def find_round(database: Database, place: int, number: int) -> int | None:
    """The id of a table's round, if it is listed."""
    return next((label.id for label in _labels(database, rounds.c.place == place, rounds.c.number == number)), None)


def _labels(database: Database, *conditions: ColumnElement[bool]) -> list[RoundLabel]:
    own = entries.alias()
    its = (own.c.place == rounds.c.place) & (own.c.round == rounds.c.number)
    its_moves = its & own.c.kind.in_(list(Do))
    # For a bare max(n), SQLite walks the whole table's journal backwards instead of using the round's index.
    latest = func.max(own.c.n + 0)
    last_n = select(latest).where(its_moves).correlate(rounds).scalar_subquery()
    last = entries.alias()
    query = (
        select(*rounds.c, *places.c["name", "role", "you", "joined"])
        .add_columns(
            select(func.count()).where(its_moves).scalar_subquery().label("moves"),
            select(latest).where(its).scalar_subquery().label("last_entry"),
            last_n.label("last_n"),
            select(last.c.kind).where(last.c.place == rounds.c.place, last.c.n == last_n).label("last_kind"),
            *ENTRY,
        )
        .join(places, places.c.id == rounds.c.place)
        .join(entries, (entries.c.place == rounds.c.place) & (entries.c.round == rounds.c.number))
        .where(entries.c.kind == RoundBegan.kind, ~rounds.c.deleted, *conditions)
        .order_by(rounds.c.id.desc())
    )
    with database.reading() as sql:
        rows = sql.execute(query).all()
    firsts = [read_entry(*row[-len(ENTRY) :]) for row in rows]
    labels = []
    for row, first in zip(rows, firsts, strict=True):
        first = first if first.setup else _guess_the_beginning(database, row.place, first)
        finished = row.last_kind in (Do.EXECUTE, Do.ADJOURN)
        setup, hosted = first.setup, row.role in (Role.HOST, Role.PRACTICE)
        # A round with no mission is what is left of one that its host deleted.
        if setup is not None and setup.mission and not (finished and row.last_n < row.joined):
            where, what = (row.id, row.place, row.name, row.number), (first.at, setup, row.moves, finished)
            labels.append(RoundLabel(*where, *what, hosted, row.you, row.role, row.last_kind or "", row.last_entry))
    return labels


def _guess_the_beginning(database: Database, place: int, damaged: Entry) -> Entry:
    """The rest of the round can still be read, and with its cards if the table has used only one deck."""
    decks, story = SavedJournal(database, place).decks(), _read(database, place, entries.c.round == damaged.round)
    setup = Setup("", (), Mode.WRITTEN, {ANY_LANGUAGE: "…"}, next(iter(decks)) if len(decks) == 1 else "", 0)
    return Entry(damaged.n, next((e.at for e in story if e.at), 0), damaged.round, (RoundBegan(setup=setup),))


def read_round(database: Database, id: int) -> SavedRound | None:
    return next(_read_rounds(database, _labels(database, rounds.c.id == id)), None)


def read_evening(database: Database, place: int) -> list[SavedRound]:
    """All the listed rounds at one table, oldest first."""
    return list(_read_rounds(database, _labels(database, rounds.c.place == place)))


def search_rounds(database: Database, labels: Sequence[RoundLabel], query: str) -> list[RoundLabel]:
    """Those whose mission, in any language, or one of whose names or posts contains the query."""
    has_it = cache(lambda text: mentions(text, query))  # names and stock phrases come up in every round

    def matches(saved: SavedRound) -> bool:
        setup, events = saved.label.setup, [entry.lead for entry in saved.entries if isinstance(entry.lead, Worded)]
        cast = {setup.lord, *setup.goblins, *(event.goblin for event in events if isinstance(event, Seated))}
        cast.update(event.by for event in events if event.text)
        names = (saved.players[id].name for id in cast & saved.players.keys())
        said = (plain(text) for event in events for text in (event.text, *event.versions.values()) if text)
        return any(map(has_it, (*names, *said)))

    found = {label.id for label in labels if any(map(has_it, (label.table, *label.setup.mission.values())))}
    rest = [label for label in labels if label.id not in found]
    found.update(saved.label.id for saved in _read_rounds(database, rest) if matches(saved))
    return [label for label in labels if label.id in found]


def _read_rounds(database: Database, labels: Sequence[RoundLabel]) -> Iterator[SavedRound]:
    """Table by table, oldest first. What a table's rounds share is read once."""
    for place, its in groupby(sorted(labels, key=lambda label: (label.place, label.number)), lambda label: label.place):
        names, cards = _names(database, place), cache(SavedJournal(database, place).cards)
        players = {player.id: player for _, player in reversed(names)}
        hidings = (entry.lead for entry in _read(database, place, entries.c.kind == Hidden.kind))
        hidden = frozenset(hiding.post for hiding in hidings if isinstance(hiding, Hidden))
        for label in its:
            story = _read(database, place, entries.c.round == label.number)
            # A name chosen after the story, in the next lobby, is not the one that it was played under.
            ended = max((entry.n for entry in story if isinstance(entry.lead, Moved | RoundBegan)), default=0)
            while names and names[0][0] < ended:
                _, player = names.popleft()
                players[player.id] = player
            yield SavedRound(label, story, dict(players), cards(label.setup.deck), hidden)


def delete_round(database: Database, id: int, table_is_open: bool) -> None:
    """Remove a round's words for good. Unless its table is open, the caller must hold that place's lock.

    Raises `StillOnTheTable` or `NotSaved`.
    """
    with database.writing() as sql:
        labels = list_rounds(database)
        label = next((label for label in labels if label.id == id), None)
        if label is None:
            return
        if _is_on_the_table(sql, label):
            if table_is_open or (not label.finished and _can_be_resumed(database, label)):
                raise StillOnTheTable(table_is_open)
            sql.execute(update(places).where(places.c.id == label.place).values(draft=""))
        # With an evening's last round go those from before this player came, which were never listed.
        alone = sum(other.place == label.place for other in labels) == 1
        marked = (rounds.c.place == label.place) & (rounds.c.number <= label.number) if alone else rounds.c.id == id
        sql.execute(update(rounds).where(marked).values(deleted=True))
        erase_deleted(sql, label.place, sql.scalars(select(rounds.c.number).where(rounds.c.place == label.place)).all())
    SavedJournal(database, label.place).forget_checkpoint()
    # Old pages, with the words on them, linger in the write-ahead log.
    database.sql.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()


def _read(database: Database, place: int, condition: ColumnElement[bool]) -> list[Entry]:
    # Sorted by a bare n, SQLite would again prefer the whole journal to the round's index.
    query = select(*ENTRY).where(entries.c.place == place, condition).order_by(entries.c.n + 0)
    with database.reading() as sql:
        return [read_entry(*row) for row in sql.execute(query).all()]


def _names(database: Database, place: int) -> deque[tuple[int, Player]]:
    """Each name that was taken at a table, with the number of its entry."""
    named = _read(database, place, TAKES_A_NAME)
    return deque((entry.n, entry.lead.player) for entry in named if isinstance(entry.lead, Named) and entry.lead.player)


def _is_on_the_table(sql: Connection, label: RoundLabel) -> bool:
    """A round stays there, finished or not, until the next Dark Lord is crowned."""
    crowned = (entries.c.round == label.number) & (entries.c.kind == Crowned.kind)
    after = select(entries.c.n).where(entries.c.place == label.place, crowned | (entries.c.round > label.number))
    return sql.scalar(after.limit(1)) is None


def _can_be_resumed(database: Database, label: RoundLabel) -> bool:
    return any(place.id == label.place and is_unfinished(place) for place in find_places(database, Role(label.role)))
