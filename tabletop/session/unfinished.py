"""The tables that this computer can go back to, for the home page."""

import time
from dataclasses import dataclass

from tabletop.protocol.address import Address
from tabletop.session.launch_options import HostOptions, JoinOptions, LaunchOptions
from tabletop.session.place_locks import is_free
from tabletop.store import unfinished_tables
from tabletop.store.database import Database
from tabletop.store.folders import Folders
from tabletop.store.places import Place, Role, find_places
from tabletop.store.unfinished_tables import Outline, is_unfinished, outline

_AN_EVENING_SECONDS = 12 * 3600
_LAST_DATE = 2**35


@dataclass(frozen=True)
class UnfinishedTable:
    place: Place
    outline: Outline

    @property
    def hosted(self) -> bool:
        return self.place.role == Role.HOST

    @property
    def visited(self) -> float:
        when = self.place.visited
        return when if isinstance(when, float) and 0 < when < _LAST_DATE else 0  # the row may be damaged

    @property
    def way_back(self) -> LaunchOptions:
        if self.hosted:
            return HostOptions(resume=True, place=self.place.id)
        return JoinOptions(addresses=(Address(self.place.host, self.place.port),), table=self.place.table_id)


@dataclass(frozen=True)
class Unfinished:
    tables: list[UnfinishedTable]  # the latest first
    set_aside: str  # where a damaged database went

    @property
    def tonights_seat(self) -> UnfinishedTable | None:
        """The one to return to unasked. Someone who also hosted tonight must choose."""
        tonight = [table for table in self.tables if time.time() - table.visited < _AN_EVENING_SECONDS]
        return tonight[0] if tonight and not any(table.hosted for table in tonight) else None


def unfinished(folders: Folders, dismiss: int = 0) -> Unfinished:
    """Those that no running program is at, after dismissing this place. Raises `Failure`."""
    with Database(folders.data) as database:
        if dismiss:
            unfinished_tables.dismiss(database, dismiss)
        places = filter(is_unfinished, find_places(database, Role.HOST) + find_places(database, Role.GUEST))
        tables = [UnfinishedTable(place, outline(database, place.id)) for place in places if is_free(folders, place)]
        tables.sort(key=lambda table: -table.visited)
        return Unfinished(tables, str(database.set_aside or ""))
