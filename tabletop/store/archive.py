"""Past rounds, read from their events."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, func, select

from tabletop.protocol import journal
from tabletop.protocol.cards import Card
from tabletop.protocol.journal import Entry, Player, Setup
from tabletop.rules.moves import Do
from tabletop.store.database import Database
from tabletop.store.places import Role, SavedJournal, read_entry
from tabletop.store.schema import entries, places, rounds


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


@dataclass(frozen=True)
class SavedRound:
    label: RoundLabel
    entries: list[Entry]  # a host's hold every roll: show them through `Entry.seen_by`
    players: dict[str, Player]
    cards: tuple[Card, ...]


def list_rounds(database: Database, only: int | None = None) -> list[RoundLabel]:
    """The rounds that this computer took part in, newest first."""
    move = entries.alias()
    its_moves = (move.c.place == rounds.c.place, move.c.round == rounds.c.number, move.c.kind.in_(list(Do)))
    count = select(func.count()).where(*its_moves).scalar_subquery()
    last_n = select(func.max(move.c.n)).where(*its_moves).correlate(rounds).scalar_subquery()
    last = entries.alias()
    last_kind = select(last.c.kind).where(last.c.place == rounds.c.place, last.c.n == last_n).scalar_subquery()
    query = (
        select(*rounds.c, *places.c["name", "role", "you", "joined"], entries.c.entry)
        .add_columns(count.label("moves"), last_n.label("last_n"), last_kind.label("last_kind"))
        .join(places, places.c.id == rounds.c.place)
        .join(entries, (entries.c.place == rounds.c.place) & (entries.c.round == rounds.c.number))
        .where(entries.c.kind == journal.ROUND, ~rounds.c.deleted)
        .order_by(rounds.c.id.desc())
    )
    labels = []
    for row in database.sql.execute(query if only is None else query.where(rounds.c.id == only)):
        first, finished = read_entry(row.entry), row.last_kind in (Do.EXECUTE, Do.ADJOURN)
        setup, hosted = first.events[0].setup, row.role in (Role.HOST, Role.PRACTICE)
        if setup is not None and not (finished and row.last_n < row.joined):
            labels.append(
                RoundLabel(
                    row.id, row.place, row.name, row.number, first.at, setup, row.moves, finished, hosted, row.you
                )
            )
    return labels


def read_round(database: Database, id: int) -> SavedRound | None:
    label = next(iter(list_rounds(database, only=id)), None)
    if label is None:
        return None

    def read(*conditions: ColumnElement[bool]) -> list[Entry]:
        query = select(entries.c.entry).where(entries.c.place == label.place, *conditions).order_by(entries.c.n)
        return [read_entry(entry) for entry in database.sql.scalars(query)]

    story = read(entries.c.round == label.number)
    # A name chosen after the round, in the next lobby, is not the one that it was played under.
    ended = max(entry.n for entry in story if entry.is_move or entry is story[0])
    players: dict[str, Player] = {}
    for entry in read(entries.c.kind.in_([journal.JOINED, journal.RENAMED]), entries.c.round <= label.number):
        if (player := entry.events[0].player) and (entry.n < ended or player.id not in players):
            players[player.id] = player
    return SavedRound(label, story, players, SavedJournal(database, label.place).cards(label.setup.deck))
