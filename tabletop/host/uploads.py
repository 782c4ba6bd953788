"""A guest's picture, from its first piece until the darkroom has made a card's picture of it."""

from collections.abc import Callable

from tabletop.host.connection import Connection
from tabletop.host.ports import Darkroom, Refusal, require
from tabletop.protocol import limits
from tabletop.protocol.reasons import Reason
from tabletop.protocol.requests import MakeCard, Piece


class Uploads:
    def __init__(self, darkroom: Darkroom) -> None:
        self._darkroom = darkroom
        self._developing: dict[str, str] = {}  # each player's request: one at a time, so that none can pile up work

    @staticmethod
    def collect(connection: Connection, piece: Piece) -> None:
        if piece.start == 0:
            connection.upload = bytearray()
        if piece.start == len(connection.upload) <= limits.UPLOAD_BYTES - len(piece.data):
            connection.upload += piece.data

    def develop(self, connection: Connection, request: MakeCard, done: Callable[[str | Refusal], None]) -> None:
        """Raises `Refusal`, or later tells `done` the picture's hash. A repeated request waits with the first."""
        player, data, connection.upload = connection.player, bytes(connection.upload), bytearray()
        if self._developing.get(player) == request.id:
            return
        require(player not in self._developing, Reason.NOT_NOW)
        require(request.size <= limits.UPLOAD_BYTES, Reason.PICTURE_TOO_LARGE)
        require(0 < request.size == len(data), Reason.PICTURE_LOST)

        def developed(picture: str | Refusal) -> None:
            del self._developing[player]
            done(picture)

        self._developing[player] = request.id
        self._darkroom(data, developed)
