"""What the host's port serves over HTTP. docs/phones.md lists the routes."""

import contextlib
import logging
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http import HTTPStatus

from PySide6.QtCore import QObject, Signal, Slot

from tabletop.decks.pictures import Pictures
from tabletop.host.host import Host
from tabletop.net.http import Request, Response
from tabletop.net.web_files import NOT_FOUND, file_response, page_file, unless_cached
from tabletop.protocol.cards import Card
from tabletop.resources import resource
from tabletop.session.site_words import page_words
from tabletop.store.archive import list_rounds, read_round
from tabletop.store.database import Database
from tabletop.store.folders import Folders
from tabletop.store.places import SavedJournal
from tabletop.wording.help import EXAMPLE
from tabletop.wording.language import LANGUAGES, language, speaking

Answer = Callable[[Response], None]

_WORDS = {f"/words/{language}.json": language for language in LANGUAGES}
_EXAMPLE = {f"/{picture}": resource(picture) for picture, _, _ in EXAMPLE}
_PICTURE = re.compile(r"/pictures/([0-9a-f]{64})")
_STORY = re.compile(r"/story/([0-9]{1,9})\.html")
_FOR_GOOD = {"Cache-Control": "private, max-age=31536000, immutable"}
_BYTES_OF_STORIES = 32 * 1024 * 1024  # kept beside the latest one


class TableSite(QObject):
    """Decides on the host's thread who may have what, and leaves the disk to threads of its own."""

    _ready = Signal(object)

    def __init__(
        self, host: Host, journal: SavedJournal, pictures: Pictures, folders: Folders, place: int, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._host, self._journal, self._pictures, self._folders, self._place = host, journal, pictures, folders, place
        self._cards: dict[str, Card] = {}  # of all this table's rounds, by picture,
        self._cards_up_to = 0  # as far as this round
        self._exporting: set[str] = set()
        self._stories: dict[tuple[int, int, str], bytes] = {}  # by round, edition and language; the export thread's
        # Two, so that no picture waits behind an export.
        self._files, self._exports = ThreadPoolExecutor(1, "site"), ThreadPoolExecutor(1, "export")
        self._ready.connect(self._deliver)

    def __call__(self, request: Request, answer: Answer) -> None:
        picture, story = _PICTURE.fullmatch(request.path), _STORY.fullmatch(request.path)
        player = self._host.holder_of(request.query.get("pass", ""))
        if (picture or story) and not player:
            answer(Response(HTTPStatus.FORBIDDEN))
        elif picture:
            self._picture(picture[1], answer)
        elif story and player:
            self._story(int(story[1]), request.query.get("lang", ""), player, answer)
        else:
            self._later(self._files, lambda: _public(request), answer)

    def _picture(self, picture: str, answer: Answer) -> None:
        if picture not in self._cards and self._cards_up_to != self._host.table.round_number:
            self._cards_up_to = self._host.table.round_number
            self._cards = {c.picture: c for deck in self._journal.decks().values() for c in deck if c.picture}
        if card := self._cards.get(picture):
            self._later(self._files, lambda: file_response(self._pictures.of(card), _FOR_GOOD), answer)
        else:
            answer(NOT_FOUND)

    def _story(self, number: int, wanted: str, player: str, answer: Answer) -> None:
        def done(response: Response) -> None:
            self._exporting.discard(player)
            answer(response)

        # One at a time for each player, so that impatient taps cannot pile up work.
        if player in self._exporting:
            answer(Response(HTTPStatus.TOO_MANY_REQUESTS, headers={"Retry-After": "2"}))
        else:
            self._exporting.add(player)
            finale, chosen = self._host.table.finales.get(number), wanted if wanted in LANGUAGES else language()
            edition = finale.edition if finale and finale.summary else self._host.table.n
            self._later(self._exports, lambda: self._export(number, edition, chosen), done)

    def _export(self, number: int, edition: int, chosen: str) -> Response:
        """It has nobody's rolls, so one copy does for the whole table. The host may have deleted the round since."""
        from tabletop.chronicle.export import export_round

        with Database(self._folders.data) as database:
            ids = [label.id for label in list_rounds(database) if (label.place, label.number) == (self._place, number)]
            story = self._stories.pop((number, edition, chosen), None) if ids else None
            saved = read_round(database, ids[0]) if ids and story is None else None
        if saved is not None:
            entries = [entry.seen_by("") for entry in saved.entries]
            seen = replace(saved, label=replace(saved.label, you="", hosted=False), entries=entries)
            with speaking(chosen):
                story = export_round(seen, "html", self._pictures)
        self._stories = {
            key: kept for key, kept in self._stories.items() if key[0] != number or (story and key[1] == edition)
        }
        if story is None:
            return NOT_FOUND
        while sum(map(len, self._stories.values())) > _BYTES_OF_STORIES:
            del self._stories[next(iter(self._stories))]
        self._stories[number, edition, chosen] = story
        headers = {
            "Content-Disposition": f'attachment; filename="yes-dark-lord-{number}.html"',
            "Cache-Control": "no-store",
        }
        return Response(HTTPStatus.OK, story, "text/html; charset=utf-8", headers)

    def _later(self, worker: ThreadPoolExecutor, work: Callable[[], Response], answer: Answer) -> None:
        def run() -> None:
            try:
                response = work()
            except Exception:
                logging.getLogger(__name__).exception("A browser's request could not be answered")
                response = Response(HTTPStatus.INTERNAL_SERVER_ERROR)
            with contextlib.suppress(RuntimeError):  # the table has closed meanwhile
                self._ready.emit((answer, response))

        worker.submit(run)

    @Slot(object)
    def _deliver(self, ready: tuple[Answer, Response]) -> None:
        answer, response = ready
        answer(response)


def _public(request: Request) -> Response:
    if chosen := _WORDS.get(request.path):
        return unless_cached(request, Response(body=page_words(chosen), content_type="application/json"))
    if picture := _EXAMPLE.get(request.path):
        return unless_cached(request, file_response(picture, {}))
    return page_file(request)
