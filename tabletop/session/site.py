"""What the host's port serves over HTTP. docs/phones.md lists the routes."""

import contextlib
import logging
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http import HTTPStatus

from PySide6.QtCore import QObject, Signal, Slot

from tabletop.decks.built_in import for_download
from tabletop.decks.pictures import Pictures
from tabletop.host.host import Host
from tabletop.net.http import Request, Response
from tabletop.net.web_files import NOT_FOUND, file_response, page_file, sparing
from tabletop.protocol.cards import Card
from tabletop.resources import resource
from tabletop.session.site_words import page_words
from tabletop.store.archive import find_round, read_evening, read_round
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
_LINE = re.compile(r"/line/([0-9]{1,9})-([0-9]{1,9})\.png")
_EVENING = "/story/evening.html"
_FOR_GOOD = {"Cache-Control": "private, max-age=31536000, immutable", "Vary": "Accept"}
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
        self._exporting: set[tuple[str | None, str]] = set()  # for whom, and what
        self._stories: dict[tuple[int, int, str], bytes] = {}  # by round (0 for all), edition and language
        # Two, so that no picture waits behind an export.
        self._files, self._exports = ThreadPoolExecutor(1, "site"), ThreadPoolExecutor(1, "export")
        self._ready.connect(self._deliver)

    def __call__(self, request: Request, answer: Answer) -> None:
        picture, story = _PICTURE.fullmatch(request.path), _STORY.fullmatch(request.path)
        line, evening = _LINE.fullmatch(request.path), request.path == _EVENING
        player = self._host.holder_of(request.query.get("pass", ""))
        chosen = wanted if (wanted := request.query.get("lang", "")) in LANGUAGES else language()
        if (picture or story or line or evening) and not player:
            answer(Response(HTTPStatus.FORBIDDEN))
        elif picture:
            self._picture(picture[1], request, answer)
        elif story:
            finale = self._host.table.finales.get(number := int(story[1]))
            changed = finale.edition if finale and finale.summary else self._host.table.n
            edition = changed + len(self._host.table.tally.hidden)  # a post may be hidden in a later round
            self._in_turn((player, "story"), lambda: self._story(number, edition, chosen), answer)
        elif evening:
            edition = self._host.table.n
            self._in_turn((player, "story"), lambda: self._evening(edition, chosen), answer)
        elif line:
            self._in_turn((player, "line"), lambda: self._line(int(line[1]), int(line[2]), chosen), answer)
        else:
            self._later(self._files, lambda: _public(request), answer)

    def _picture(self, picture: str, request: Request, answer: Answer) -> None:
        if picture not in self._cards and self._cards_up_to != self._host.table.round_number:
            self._cards_up_to = self._host.table.round_number
            self._cards = {c.picture: c for deck in self._journal.decks().values() for c in deck if c.picture}
        made = (made.card for made in self._host.table.handmade.made.values() if made.card)
        if card := self._cards.get(picture) or next((card for card in made if card.picture == picture), None):
            self._later(self._files, lambda: self._picture_file(card, request), answer)
        else:
            answer(NOT_FOUND)

    def _picture_file(self, card: Card, request: Request) -> Response:
        file, draws_svg = self._pictures.of(card), "image/svg+xml" in request.headers.get("accept", "")
        return file_response(request, file if draws_svg or file is None else for_download(file), _FOR_GOOD)

    def _in_turn(self, job: tuple[str | None, str], export: Callable[[], Response], answer: Answer) -> None:
        """One at a time for each player, so that impatient taps cannot pile up work."""

        def done(response: Response) -> None:
            self._exporting.discard(job)
            answer(response)

        if job in self._exporting:
            answer(Response(HTTPStatus.TOO_MANY_REQUESTS, headers={"Retry-After": "2"}))
        else:
            self._exporting.add(job)
            self._later(self._exports, export, done)

    def _story(self, number: int, edition: int, chosen: str) -> Response:
        """It has nobody's rolls, so one copy does for the whole table. The host may have deleted the round since."""
        from tabletop.chronicle.export import export_round

        with Database(self._folders.data) as database:
            id = find_round(database, self._place, number)
            story = None if id is None else self._stories.pop((number, edition, chosen), None)
            saved = read_round(database, id) if id is not None and story is None else None
        if saved is not None:
            entries = [entry.seen_by("") for entry in saved.entries]
            seen = replace(saved, label=replace(saved.label, you="", hosted=False), entries=entries)
            with speaking(chosen):
                story = export_round(seen, "html", self._pictures)
        return self._kept(number, edition, chosen, story)

    def _evening(self, edition: int, chosen: str) -> Response:
        from tabletop.chronicle.export import export_evening

        with Database(self._folders.data) as database:
            rounds = read_evening(database, self._place)
        if not rounds:
            return NOT_FOUND
        key = 0, hash((edition, len(rounds))), chosen  # deleting a round makes no entry
        with speaking(chosen):
            return self._kept(*key, self._stories.pop(key, None) or export_evening(rounds, "html", self._pictures))

    def _kept(self, number: int, edition: int, chosen: str, story: bytes | None) -> Response:
        self._stories = {
            key: kept for key, kept in self._stories.items() if key[0] != number or (story and key[1] == edition)
        }
        if story is None:
            return NOT_FOUND
        while sum(map(len, self._stories.values())) > _BYTES_OF_STORIES:
            del self._stories[next(iter(self._stories))]
        self._stories[number, edition, chosen] = story
        headers = {
            "Content-Disposition": f'attachment; filename="yes-dark-lord-{number or "evening"}.html"',
            "Cache-Control": "no-store",
        }
        return Response(HTTPStatus.OK, story, "text/html; charset=utf-8", headers)

    def _line(self, number: int, n: int, chosen: str) -> Response:
        from tabletop.chronicle.export import can_draw, export_line

        if not can_draw():
            return Response(HTTPStatus.NOT_IMPLEMENTED)
        with Database(self._folders.data) as database:
            id = find_round(database, self._place, number)
            saved = None if id is None else read_round(database, id)
        with speaking(chosen):
            picture = None if saved is None else export_line(saved, n, self._pictures)
        return Response(HTTPStatus.OK, picture, "image/png", {"Cache-Control": "no-store"}) if picture else NOT_FOUND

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
        return sparing(request, Response(body=page_words(chosen), content_type="application/json"))
    if picture := _EXAMPLE.get(request.path):
        return file_response(request, picture, {})
    return page_file(request)
