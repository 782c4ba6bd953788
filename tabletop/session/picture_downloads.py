"""Gets the pictures of the host's own decks for a guest.

The table's thread only chooses what comes next. Waiting, checking and writing happen on threads of their own.
"""

import contextlib
import hashlib
import http.client
import itertools
import socket
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from http import HTTPStatus
from urllib.parse import urlencode

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from tabletop.client.notices import Admitted, News, Notice, Parted, Pictured
from tabletop.decks import photos
from tabletop.decks.pictures import Pictures
from tabletop.protocol import limits
from tabletop.protocol.address import Address
from tabletop.protocol.cards import STANDARD_DECK, Card
from tabletop.protocol.view import View, Writing

_AT_ONCE = 3  # one of them is kept free for a card that comes into view
_RETRY_MS = 2000
_TRIES = 5  # for each picture and each link


class _Outcome(Enum):
    KEPT = auto()
    HERE_ALREADY = auto()
    REFUSED = auto()  # asking again would bring the same
    BROKEN = auto()


class PictureDownloads(QObject):
    _ended = Signal(object, object)

    def __init__(
        self, pictures: Pictures, address: Callable[[], Address], tell: Callable[[Notice], None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._pictures, self._address, self._tell = pictures, address, tell
        self._pass = ""  # empty while there is no link
        self._view = View(you="")
        self._decks: dict[str, tuple[Card, ...]] = {}
        self._rounds: dict[int, str] = {}  # each round's deck
        self._drafts: dict[str, tuple[int, ...]] = {}
        self._story: dict[tuple[str, int], None] = {}  # the cards told so far, by deck and number, latest last
        self._rest: deque[str] = deque()
        self._here: set[str] = set()
        self._failures: dict[str, int] = {}
        self._downloads: dict[str, _Download] = {}
        self._pause = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._pause.timeout.connect(self._line_up)
        self._ended.connect(self._settle)

    def hear(self, notice: Notice) -> None:
        match notice:
            case Admitted():
                self._pass = notice.pass_
                self._failures.clear()
                self._pause.stop()
                self._line_up()
            case Parted():
                self.stop()
            case Writing():
                self._drafts[notice.player] = notice.cards
                self._start_more()
            case News():
                self._read(notice)

    def stop(self) -> None:
        """Until the guest is admitted again."""
        self._pass = ""
        self._pause.stop()
        while self._downloads:
            self._downloads.popitem()[1].abandon()

    def _read(self, news: News) -> None:
        before = self._view.deck
        self._decks.update(news.decks)
        for entry in news.entries:
            for event in entry.events:
                if event.setup is not None:
                    self._rounds[entry.round] = event.setup.deck
                for number in event.cards:
                    told = (self._rounds.get(entry.round, ""), number)
                    self._story.pop(told, None)
                    if self._wanted(*told) or told[0] not in self._decks:
                        self._story[told] = None
        if news.view is not None:
            self._view = news.view
            self._drafts = {writing.player: writing.cards for writing in news.view.writing}
        if news.decks or self._view.deck != before:
            self._line_up()
        else:
            self._start_more()

    def _wanted(self, deck: str, number: int) -> str | None:
        cards = self._decks.get(deck, ())
        if not 0 < number <= len(cards) or cards[number - 1].id.startswith(f"{STANDARD_DECK}/"):
            return None
        picture = cards[number - 1].picture
        return None if picture in self._here else picture

    def _of_this_round(self, numbers: Iterable[int]) -> Iterator[str | None]:
        return (self._wanted(self._view.deck, number) for number in numbers)

    def _line_up(self) -> None:
        numbers = range(1, len(self._decks.get(self._view.deck, ())) + 1)
        self._rest = deque(filter(None, self._of_this_round(numbers)))
        self._start_more()

    def _start_more(self) -> None:
        # With no view yet, the hand is unknown, and the story would get ahead of it.
        if not self._pass or not self._view.you or self._pause.isActive():
            return
        on_show = self._of_this_round(itertools.chain(self._view.hand, self._view.story, *self._drafts.values()))
        for picture in filter(None, itertools.chain(on_show, itertools.starmap(self._wanted, reversed(self._story)))):
            if len(self._downloads) >= _AT_ONCE:
                return
            self._start(picture)
        while self._rest and len(self._downloads) < _AT_ONCE - 1:
            self._start(self._rest.popleft())

    def _start(self, picture: str) -> None:
        if picture not in self._here and picture not in self._downloads and self._failures.get(picture, 0) < _TRIES:
            self._downloads[picture] = _Download(picture, self._address(), self._pass, self._pictures, self._ended.emit)
            self._downloads[picture].start()

    @Slot(object, object)
    def _settle(self, download: "_Download", outcome: _Outcome) -> None:
        picture = download.picture
        if self._downloads.get(picture) is download:
            del self._downloads[picture]
        if outcome is _Outcome.REFUSED:
            self._failures[picture] = _TRIES
        elif outcome is _Outcome.BROKEN:
            self._failures[picture] = self._failures.get(picture, 0) + 1
            self._pause.start()
        else:
            self._here.add(picture)
        if outcome is _Outcome.KEPT:
            self._tell(Pictured(picture))
        self._start_more()


class _Download(threading.Thread):
    """`http.client` knows nothing of proxies, redirects or compression, which is just what is wanted."""

    def __init__(
        self,
        picture: str,
        address: Address,
        pass_: str,
        pictures: Pictures,
        report: Callable[["_Download", _Outcome], None],
    ) -> None:
        super().__init__(name="picture", daemon=True)  # a host that has gone silent must not hold up quitting
        self.picture = picture
        self._address, self._pictures, self._report = address, pictures, report
        self._path = f"/pictures/{picture}?{urlencode({'pass': pass_})}"
        self._socket: socket.socket | None = None
        self._abandoned = False
        self._finishing = threading.Lock()

    def abandon(self) -> None:
        """Once this returns, the thread touches neither Qt nor the disk."""
        with self._finishing:
            self._abandoned = True
        if self._socket is not None:
            with contextlib.suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)

    def run(self) -> None:
        try:
            got = _Outcome.HERE_ALREADY if self._pictures.find(self.picture) else self._get()
        except (OSError, http.client.HTTPException):
            got = _Outcome.BROKEN
        with self._finishing:
            if not self._abandoned:
                self._report(self, self._keep(got) if isinstance(got, bytes) else got)

    def _get(self) -> bytes | _Outcome:
        connection = http.client.HTTPConnection(self._address.host, self._address.port, limits.SILENCE_SECONDS)
        with contextlib.closing(connection):
            connection.connect()
            self._socket = connection.sock
            if self._abandoned:
                return _Outcome.BROKEN
            connection.request("GET", self._path)
            with connection.getresponse() as response:
                if response.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
                    return _Outcome.BROKEN
                if response.status != HTTPStatus.OK or (response.length or 0) > photos.READY_BYTES:
                    return _Outcome.REFUSED
                data = response.read(photos.READY_BYTES + 1)
                return _Outcome.BROKEN if response.length else data  # what is still due was cut off

    def _keep(self, data: bytes) -> _Outcome:
        if hashlib.sha256(data).hexdigest() != self.picture or not photos.is_ready(data):
            return _Outcome.REFUSED
        try:
            self._pictures.add(data)
        except OSError:
            return _Outcome.BROKEN
        return _Outcome.KEPT
