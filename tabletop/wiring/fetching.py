"""Gets the pictures of the host's own decks for a guest."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from tabletop.decks.pictures import Pictures
from tabletop.party.notices import Notice
from tabletop.protocol.address import Address


class Fetching(QObject):
    def __init__(
        self, pictures: Pictures, address: Callable[[], Address], tell: Callable[[Notice], None], parent: QObject
    ) -> None:
        super().__init__(parent)

    def hear(self, notice: Notice) -> None:
        pass

    def stop(self) -> None:
        pass
