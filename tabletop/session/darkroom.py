"""Makes cards' pictures of what guests send, on a thread of its own. Only the pixels are kept."""

import contextlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from PySide6.QtCore import QObject, Signal, Slot

from tabletop.decks import photos
from tabletop.decks.custom_deck import DeckError
from tabletop.decks.pictures import Pictures
from tabletop.host.ports import Refusal
from tabletop.protocol import limits
from tabletop.protocol.reasons import Reason

_Done = Callable[[str | Refusal], None]


class Darkroom(QObject):
    _ready = Signal(object)

    def __init__(self, pictures: Pictures, parent: QObject) -> None:
        super().__init__(parent)
        self._pictures, self._worker = pictures, ThreadPoolExecutor(1, "darkroom")
        self._ready.connect(self._deliver)

    def __call__(self, data: bytes, done: _Done) -> None:
        self._worker.submit(self._develop, data, done)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _develop(self, data: bytes, done: _Done) -> None:
        result: str | Refusal
        try:
            result = self._pictures.add(photos.scaled_down(data, limits.UPLOAD_PIXELS))
        except DeckError:
            result = Refusal(Reason.BAD_PICTURE)
        except OSError:
            result = Refusal(Reason.NOT_SAVED)
        with contextlib.suppress(RuntimeError):  # the table has closed meanwhile
            self._ready.emit((done, result))

    @Slot(object)
    def _deliver(self, ready: tuple[_Done, str | Refusal]) -> None:
        done, result = ready
        done(result)
