"""What the host's port serves over HTTP."""

from collections.abc import Callable
from http import HTTPStatus

from PySide6.QtCore import QObject

from tabletop.decks.pictures import Pictures
from tabletop.net.http import Request, Response
from tabletop.party.host import Host
from tabletop.store.folders import Folders
from tabletop.store.places import SavedJournal


class TableSite(QObject):
    def __init__(
        self, host: Host, journal: SavedJournal, pictures: Pictures, folders: Folders, place: int, parent: QObject
    ) -> None:
        super().__init__(parent)

    def __call__(self, request: Request, answer: Callable[[Response], None]) -> None:
        answer(Response(HTTPStatus.NOT_FOUND))
