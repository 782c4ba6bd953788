"""The tables that this computer was at when it last stopped."""

import time
from dataclasses import dataclass

from tabletop.protocol.address import Address
from tabletop.session.endpoint import lock_place
from tabletop.session.launch_options import JoinOptions
from tabletop.store.database import Database
from tabletop.store.folders import Folders
from tabletop.store.places import Place, Role, find_places

_AN_EVENING_SECONDS = 12 * 3600


@dataclass(frozen=True)
class Unfinished:
    hosted: bool = False  # the last table hosted here can be resumed
    joined: JoinOptions | None = None  # the way back to a seat
    joined_name: str = ""
    set_aside: str = ""  # where a damaged database went


def unfinished(folders: Folders) -> Unfinished:
    """Raises `Failure`."""

    def is_open(place: Place) -> bool:
        lock = None if place.closed else lock_place(folders, place)
        if lock is not None:
            lock.unlock()
        return lock is not None

    with Database(folders.data) as database:
        hosted = [place for place in find_places(database, Role.HOST) if place.port][:1]
        recent = (
            p for p in find_places(database, Role.GUEST) if p.you and time.time() - p.visited < _AN_EVENING_SECONDS
        )
        seat = next(filter(is_open, recent), None)
        return Unfinished(
            hosted=any(map(is_open, hosted)),
            joined=JoinOptions(addresses=(Address(seat.host, seat.port),), table=seat.table_id) if seat else None,
            joined_name=seat.name if seat else "",
            set_aside=str(database.set_aside or ""),
        )
