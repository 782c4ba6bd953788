"""Past rounds, read from their events: listing, reading, searching and deleting them."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, func, select, update

from tabletop.protocol.cards import ANY_LANGUAGE, Card
from tabletop.protocol.events import Crowned, Joined, Named, Player, Renamed, RoundBegan, Setup
from tabletop.protocol.journal import Entry
from tabletop.rules.events import Moved, Seated, Worded
from tabletop.rules.moves import Do, Mode
from tabletop.stems import mentions
from tabletop.store.database import Database
from tabletop.store.erasing import erase_deleted
from tabletop.store.places import Role, SavedJournal, find_places
from tabletop.store.rows import ENTRY, read_entry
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


class StillOnTheTable(Exception):
    """The round cannot be deleted: its table is open, or else it is unfinished and can be resumed."""

    def __init__(self, table_is_open: bool) -> None:
        super().__init__(table_is_open)
        self.table_is_open = table_is_open


def list_rounds(database: Database, only: int | None = None) -> list[RoundLabel]:
    """The rounds that this computer took part in, newest first."""
    own = entries.alias()
    its = (own.c.place == rounds.c.place) & (own.c.round == rounds.c.number)
    its_moves = its & own.c.kind.in_(list(Do))
    last_n = select(func.max(own.c.n)).where(its_moves).correlate(rounds).scalar_subquery()
    last = entries.alias()
    query = (
        select(*rounds.c, *places.c["name", "role", "you", "joined"])
        .add_columns(
            select(func.count()).where(its_moves).scalar_subquery().label("moves"),
            select(func.max(own.c.n)).where(its).scalar_subquery().label("last_entry"),
            last_n.label("last_n"),
            select(last.c.kind).where(last.c.place == rounds.c.place, last.c.n == last_n).label("last_kind"),
            *ENTRY,
        )
        .join(places, places.c.id == rounds.c.place)
        .join(entries, (entries.c.place == rounds.c.place) & (entries.c.round == rounds.c.number))
        .where(entries.c.kind == RoundBegan.kind, ~rounds.c.deleted)
        .order_by(rounds.c.id.desc())
    )
    with database.reading() as sql:
        rows = sql.execute(query if only is None else query.where(rounds.c.id == only)).all()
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
    label = next(iter(list_rounds(database, only=id)), None)
    if label is None:
        return None
    story = _read(database, label.place, entries.c.round == label.number)
    cards = SavedJournal(database, label.place).cards(label.setup.deck)
    return SavedRound(label, story, _players(database, label.place, story), cards)


def read_evening(database: Database, place: int) -> tuple[list[Entry], dict[str, Player]]:
    """The moves of all the listed rounds at one table, and who made them."""
    numbers = [label.number for label in list_rounds(database) if label.place == place]
    moves = _read(database, place, entries.c.round.in_(numbers) & entries.c.kind.in_([RoundBegan.kind, *Do]))
    return moves, _players(database, place, moves)


def search_rounds(database: Database, labels: Sequence[RoundLabel], query: str) -> list[RoundLabel]:
    """Those whose mission, in any language, or one of whose names or posts contains the query."""

    def matches(label: RoundLabel) -> bool:
        if any(mentions(text, query) for text in (label.table, *label.setup.mission.values())):
            return True
        story = _read(database, label.place, entries.c.round == label.number)
        events = [entry.lead for entry in story if isinstance(entry.lead, Worded)]
        players = _players(database, label.place, story)
        cast = {label.setup.lord, *label.setup.goblins, *(e.goblin for e in events if isinstance(e, Seated))}
        cast.update(event.by for event in events if event.text)
        names = (players[id].name for id in cast & players.keys())
        return any(mentions(text, query) for text in (*names, *(plain(event.text) for event in events if event.text)))

    return list(filter(matches, labels))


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
    # Old pages, with the words on them, linger in the write-ahead log.
    database.sql.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()


def _read(database: Database, place: int, condition: ColumnElement[bool]) -> list[Entry]:
    query = select(*ENTRY).where(entries.c.place == place, condition).order_by(entries.c.n)
    with database.reading() as sql:
        return [read_entry(*row) for row in sql.execute(query).all()]


def _players(database: Database, place: int, story: Sequence[Entry]) -> dict[str, Player]:
    # A name chosen after the story, in the next lobby, is not the one that it was played under.
    ended = max((entry.n for entry in story if isinstance(entry.lead, Moved | RoundBegan)), default=0)
    players: dict[str, Player] = {}
    for entry in _read(database, place, entries.c.kind.in_([Joined.kind, Renamed.kind])):
        player = entry.lead.player if isinstance(entry.lead, Named) else None
        if player and (entry.n < ended or player.id not in players):
            players[player.id] = player
    return players


def _is_on_the_table(sql: Connection, label: RoundLabel) -> bool:
    """A round stays there, finished or not, until the next Dark Lord is crowned."""
    crowned = (entries.c.round == label.number) & (entries.c.kind == Crowned.kind)
    after = select(entries.c.n).where(entries.c.place == label.place, crowned | (entries.c.round > label.number))
    return sql.scalar(after.limit(1)) is None


def _can_be_resumed(database: Database, label: RoundLabel) -> bool:
    return any(place.id == label.place and is_unfinished(place) for place in find_places(database, Role(label.role)))
