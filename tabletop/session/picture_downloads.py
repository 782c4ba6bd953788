"""Gets the pictures that a guest lacks from its host. They are checked and written off the table's thread."""

import hashlib
import itertools
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from enum import Enum, auto
from http import HTTPStatus
from urllib.parse import urlencode

from PySide6.QtCore import QObject, QTimer, QUrl, Signal, Slot
from PySide6.QtNetwork import QNetworkAccessManager, QNetworkProxy, QNetworkReply, QNetworkRequest

from tabletop.client.notices import Admitted, News, Notice, Parted, Pictured
from tabletop.decks import photos
from tabletop.decks.built_in import drawing_of
from tabletop.decks.pictures import Pictures
from tabletop.lifetime import discard
from tabletop.protocol import limits
from tabletop.protocol.address import Address
from tabletop.protocol.cards import Card
from tabletop.protocol.view import View, Writing
from tabletop.rules.events import Interrupted, Rolled, Told

_AT_ONCE = 3  # one of them is kept free for a card that comes into view
_RETRY_MS = 2000
_TRIES = 5  # for each picture and each link


class _Outcome(Enum):
    KEPT = auto()
    REFUSED = auto()  # asking again would bring the same
    BROKEN = auto()


class PictureDownloads(QObject):
    _checked = Signal(str, object)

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
        self._downloads: dict[str, QNetworkReply] = {}
        self._checks: dict[str, Future[None]] = {}
        self._checker = ThreadPoolExecutor(1, "picture")
        self._network = QNetworkAccessManager(self)
        self._network.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._network.setRedirectPolicy(QNetworkRequest.RedirectPolicy.ManualRedirectPolicy)
        self._network.setTransferTimeout(round(limits.SILENCE_SECONDS * 1000))
        self._pause = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._pause.timeout.connect(self._queue_the_deck)
        self._checked.connect(self._settle)

    def hear(self, notice: Notice) -> None:
        match notice:
            case Admitted():
                self._pass = notice.pass_
                self._failures.clear()
                self._pause.stop()
                self._queue_the_deck()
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
        for picture in list(self._downloads):
            self._drop(picture)
        wait(self._checks.values())  # after this, no thread touches Qt or the disk

    def _read(self, news: News) -> None:
        before = self._view.deck
        self._decks.update(news.decks)
        for entry in news.entries:
            if entry.setup is not None:
                self._rounds[entry.round] = entry.setup.deck
            for event in entry.events:
                for number in event.cards if isinstance(event, Told | Interrupted | Rolled) else ():
                    told = (self._rounds.get(entry.round, ""), number)
                    self._story.pop(told, None)
                    if self._wanted(*told) or told[0] not in self._decks:
                        self._story[told] = None
        if news.view is not None:
            self._view = news.view
            self._drafts = {writing.player: writing.cards for writing in news.view.writing}
        if news.decks or self._view.deck != before:
            self._queue_the_deck()
        else:
            self._start_more()

    def _wanted(self, deck: str, number: int) -> str | None:
        cards = self._decks.get(deck, ())
        if not 0 < number <= len(cards) or drawing_of(cards[number - 1]):
            return None
        picture = cards[number - 1].picture
        return None if picture in self._here else picture

    def _of_this_round(self, numbers: Iterable[int]) -> Iterator[str | None]:
        return (self._wanted(self._view.deck, number) for number in numbers)

    def _queue_the_deck(self) -> None:
        numbers = range(1, len(self._decks.get(self._view.deck, ())) + 1)
        self._rest = deque(filter(None, self._of_this_round(numbers)))
        self._start_more()

    def _start_more(self) -> None:
        # With no view yet, the hand is unknown, and the story would get ahead of it.
        if not self._pass or not self._view.you or self._pause.isActive():
            return
        on_show = self._of_this_round(itertools.chain(self._view.hand, self._view.story, *self._drafts.values()))
        own = (made.card.picture for made in self._view.made if made.card)
        for picture in filter(
            None, itertools.chain(on_show, own, itertools.starmap(self._wanted, reversed(self._story)))
        ):
            if len(self._downloads) + len(self._checks) >= _AT_ONCE:
                return
            self._start(picture)
        while self._rest and len(self._downloads) + len(self._checks) < _AT_ONCE - 1:
            self._start(self._rest.popleft())

    def _start(self, picture: str) -> None:
        if picture in self._downloads or picture in self._checks or self._failures.get(picture, 0) >= _TRIES:
            return
        if picture in self._here or self._pictures.find(picture):
            self._here.add(picture)
            return
        url = QUrl(f"http:/pictures/{picture}?{urlencode({'pass': self._pass})}")
        url.setHost(self._address().host)
        url.setPort(self._address().port)
        request = QNetworkRequest(url)
        request.setRawHeader(b"Accept-Encoding", b"identity")  # or Qt would unpack whatever it is sent
        reply = self._downloads[picture] = self._network.get(request)
        # Qt stops reading once there is no room for another piece like the last, so a close fit would stall.
        reply.setReadBufferSize(2 * (photos.READY_BYTES + 1))
        for signal in (reply.metaDataChanged, reply.readyRead, reply.finished):
            signal.connect(self._progress)

    @Slot()
    def _progress(self) -> None:
        if not (picture := next((key for key, reply in self._downloads.items() if reply is self.sender()), "")):
            return
        reply = self._downloads[picture]
        announced = reply.header(QNetworkRequest.KnownHeaders.ContentLengthHeader) or 0
        status = reply.attribute(QNetworkRequest.Attribute.HttpStatusCodeAttribute) or HTTPStatus.OK
        if status != HTTPStatus.OK or max(announced, reply.bytesAvailable()) > photos.READY_BYTES:
            self._settle(picture, _Outcome.BROKEN if status >= HTTPStatus.INTERNAL_SERVER_ERROR else _Outcome.REFUSED)
        elif reply.error() != QNetworkReply.NetworkError.NoError:
            self._settle(picture, _Outcome.BROKEN)
        elif reply.isFinished():
            self._checks[picture] = self._checker.submit(self._keep, picture, bytes(reply.readAll().data()))
            self._drop(picture)

    def _drop(self, picture: str) -> None:
        if reply := self._downloads.pop(picture, None):
            reply.abort()
            discard(reply)

    def _keep(self, picture: str, data: bytes) -> None:
        """On the checker's thread."""
        outcome = _Outcome.REFUSED
        try:
            if hashlib.sha256(data).hexdigest() == picture and photos.is_ready(data):
                self._pictures.add(data)
                outcome = _Outcome.KEPT
        except OSError:
            outcome = _Outcome.BROKEN
        self._checked.emit(picture, outcome)

    @Slot(str, object)
    def _settle(self, picture: str, outcome: _Outcome) -> None:
        self._drop(picture)
        self._checks.pop(picture, None)
        if outcome is _Outcome.REFUSED:
            self._failures[picture] = _TRIES
        elif outcome is _Outcome.BROKEN:
            self._failures[picture] = self._failures.get(picture, 0) + 1
            self._pause.start()
        else:
            self._here.add(picture)
            self._tell(Pictured(picture))
        self._start_more()
