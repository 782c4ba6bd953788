"""The tables that can be gone back to."""

from dataclasses import dataclass, field

from sqlalchemy import func, select, update

from tabletop.protocol.events import Named, RoundBegan
from tabletop.store.database import Database
from tabletop.store.places import Place, Role, find_places
from tabletop.store.rows import ENTRY, TAKES_A_NAME, read_entry
from tabletop.store.schema import entries, places, rounds


@dataclass(frozen=True)
class Outline:
    """Enough to tell one table from another."""

    round: int = 0
    mission: dict[str, str] = field(default_factory=dict)
    players: tuple[str, ...] = ()


def is_unfinished(place: Place) -> bool:
    """Practice has no port, and nor has a table that never opened or a seat that was never given."""
    return place.role in (Role.HOST, Role.GUEST) and bool(place.port) and not place.closed


def place_to_resume(database: Database, id: int = 0) -> Place | None:
    """With no id, the latest hosted here. One that was closed before any round began comes last."""
    with database.reading() as sql:
        played = set(sql.scalars(select(rounds.c.place)))
    hosted = [place for place in find_places(database, Role.HOST) if place.port and id in (0, place.id)]
    return min(hosted, key=lambda place: place.closed and place.id not in played, default=None)


def outline(database: Database, place: int) -> Outline:
    mission: dict[str, str] = {}
    names = {}
    wanted = (entries.c.place == place) & ((entries.c.kind == RoundBegan.kind) | TAKES_A_NAME)
    with database.reading() as sql:
        round = sql.scalar(select(func.max(rounds.c.number)).where(rounds.c.place == place))
        rows = sql.execute(select(*ENTRY).where(wanted).order_by(entries.c.n)).all()
    for row in rows:
        entry = read_entry(*row)
        if row.kind == RoundBegan.kind:
            mission = entry.setup.mission if entry.setup else {}
        elif isinstance(entry.lead, Named) and (player := entry.lead.player) and not player.watching:
            names[player.id] = player.name
    return Outline(round or 0, mission, tuple(names.values()))


def dismiss(database: Database, place: int) -> None:
    """Its story stays in the chronicle. Raises `NotSaved`."""
    with database.writing() as sql:
        sql.execute(update(places).where(places.c.id == place).values(closed=True))
