import gzip
import hashlib
import queue
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import shiboken6
from PySide6.QtCore import QObject

from tabletop.client.notices import Admitted, News, Parted, Pictured
from tabletop.decks import photos
from tabletop.decks.custom_deck import new_card
from tabletop.decks.pictures import Pictures
from tabletop.decks.shelf import Shelf
from tabletop.decks.standard import standard_deck
from tabletop.protocol import limits
from tabletop.protocol.address import Address
from tabletop.protocol.events import RoundBegan, Setup
from tabletop.protocol.journal import Entry
from tabletop.protocol.requests import Play, Start, Step
from tabletop.protocol.view import View, Writing
from tabletop.rules.events import Told
from tabletop.rules.moves import Do
from tabletop.session import picture_downloads
from tabletop.text import words
from tests.support.decks import DRAWING, album, files_under, photo, put_on
from tests.support.programs import PATIENCE


def hash_of(data):
    return hashlib.sha256(data).hexdigest()


def send(handler, body, status=200, **headers):
    handler.send_response(status)
    for name, value in ({"Content-Length": len(body)} | headers).items():
        if value is not None:
            handler.send_header(name, value)
    handler.end_headers()
    handler.wfile.write(body)


class Scene(QObject):
    """A guest's fetching, and a host that answers each request when and how the test says."""

    def __init__(self, folder, qtbot):
        super().__init__()
        self.pictures, self.told, self.asked, self._qtbot = Pictures(folder), [], [], qtbot
        self._answers = {}
        scene = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                number = scene.number_of(self.path.partition("?")[0].rpartition("/")[2])
                scene._answers[number] = answer = queue.Queue()
                scene.asked.append((number, self.path.partition("?")[2]))
                answer.get(timeout=PATIENCE)(self)

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # the guest may hang up on it
        threading.Thread(target=self._server.serve_forever, args=(0.01,)).start()
        self.address = Address("127.0.0.1", self._server.server_port)
        self.fetching = picture_downloads.PictureDownloads(self.pictures, lambda: self.address, self.told.append, self)

    def begin(self, files, story=(), **view):
        self.files = files
        cards = (*(new_card(picture=hash_of(data)) for data in files), standard_deck().cards[0], new_card("Words"))
        events = RoundBegan(setup=Setup("lord", (), "written", {}, "deck", len(cards))), Told(cards=story)
        self.fetching.hear(Admitted("me", True, "a pass"))
        self.fetching.hear(News(decks={"deck": cards}))
        self.fetching.hear(News((Entry(1, 0, 1, events),), View(you="me", deck="deck", **view)))

    def number_of(self, picture):
        return next((number for number, data in enumerate(self.files, 1) if hash_of(data) == picture), None)

    def until(self, condition):
        self._qtbot.waitUntil(condition, timeout=PATIENCE * 1000)

    def waiting(self, *numbers):
        self.until(lambda: set(self._answers) == set(numbers))

    def answer(self, number, how=None):
        self.until(lambda: number in self._answers)
        self._answers.pop(number).put(how or (lambda handler: send(handler, self.files[number - 1])))

    def arrived(self, *numbers):
        self.until(lambda: sorted(self.number_of(notice.picture) for notice in self.told) == sorted(numbers))
        assert sorted(files_under(self.pictures.folder).values()) == sorted(self.files[n - 1] for n in numbers)

    def close(self):
        self.fetching.stop()
        self._server.shutdown()
        for answer in list(self._answers.values()):
            answer.put(lambda handler: None)
        self._server.server_close()
        shiboken6.delete(self)  # or the collector would, on any thread


@pytest.fixture
def scene(tmp_path, qtbot, monkeypatch):
    monkeypatch.setattr(picture_downloads, "_RETRY_MS", 10)
    with closing(Scene(tmp_path / "pictures", qtbot)) as made:
        yield made


def test_visible_cards_come_first_and_a_few_at_a_time(scene):
    scene.begin([photo(n) for n in range(9)], story=(5, 4), hand=(9, 8, 10), writing=(Writing("snik", (7,)),))
    scene.waiting(9, 8, 7)
    scene.answer(9)
    scene.waiting(8, 7, 4)
    for number in (8, 7, 4, 5):
        scene.answer(number)
    scene.waiting(1, 2)
    scene.fetching.hear(Writing("grub", (6,)))
    scene.waiting(1, 2, 6)
    for number in (1, 2, 6, 3):
        scene.answer(number)
    scene.arrived(*range(1, 10))
    assert sorted(scene.asked) == [(number, "pass=a+pass") for number in range(1, 10)]


def test_what_is_here_already_is_not_asked_for(scene):
    scene.pictures.add(photo(1))
    scene.begin([photo(1), photo(2), photo(2)], hand=(1,))
    scene.answer(2)
    scene.until(lambda: scene.told == [Pictured(hash_of(photo(2)))])
    assert [number for number, _ in scene.asked] == [2]


def send_without_end(handler):
    """The byte that is one too many comes in a piece of its own, on the heels of a large one."""
    pieces = HEAVY[:-1], HEAVY[-1:]
    body = b"".join(b"%x\r\n%b\r\n" % (len(piece), piece) for piece in pieces)
    send(handler, body, **{"Content-Length": None, "Transfer-Encoding": "chunked"})
    handler.rfile.read()  # until the guest hangs up


HEAVY = photo().ljust(photos.READY_BYTES + 1)
FAULTS = {
    "another picture": (photo(), lambda handler: send(handler, photo(5))),
    "a drawing": (DRAWING, None),
    "half a picture": (photo()[:-20], None),
    "too many pixels": (photo(size=(photos.READY_SIDE + 1, 8)), None),
    "too many bytes": (HEAVY, None),
    "too many bytes, unannounced": (HEAVY, lambda handler: send(handler, HEAVY, **{"Content-Length": None})),
    "too many bytes, and no end": (HEAVY, send_without_end),
    "too many bytes, announced": (photo(), lambda handler: send(handler, b"", **{"Content-Length": 2**40})),
    "packed": (photo(), lambda handler: send(handler, gzip.compress(photo()), **{"Content-Encoding": "gzip"})),
    "a password": (photo(), lambda handler: send(handler, b"", 401, **{"WWW-Authenticate": 'Basic realm="a"'})),
    "not found": (photo(), lambda handler: send(handler, photo(), 404)),
    "a redirect": (photo(), lambda handler: send(handler, b"", 302, Location=handler.path)),
}


def test_a_picture_of_the_greatest_size_arrives(scene):
    scene.begin([photo().ljust(photos.READY_BYTES)])
    scene.answer(1)
    scene.arrived(1)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_bad_picture_is_not_kept_nor_asked_for_again(scene, fault):
    bad, how = FAULTS[fault]
    scene.begin([bad, photo(2), photo(3)])
    scene.answer(1, how)
    scene.waiting(2, 3)  # the third begins only once the first is settled
    scene.answer(2)
    scene.answer(3)
    scene.arrived(2, 3)
    assert scene.pictures.find(hash_of(bad)) is None
    assert len(scene.asked) == 3


@pytest.mark.parametrize(
    "how",
    [
        lambda handler: None,
        lambda handler: send(handler, b"", 503),
        lambda handler: send(handler, photo()[:99], **{"Content-Length": len(photo())}),
    ],
    ids=["hung up", "busy", "cut off"],
)
def test_a_broken_download_is_tried_again(scene, how):
    scene.begin([photo()])
    scene.answer(1, how)
    scene.answer(1)
    scene.arrived(1)


def test_a_picture_is_given_up_after_five_tries(scene):
    scene.begin([photo(1), photo(2)], hand=(1,))
    for _ in range(5):
        scene.answer(1, lambda handler: send(handler, b"", 503))
    scene.answer(2)
    scene.arrived(2)
    assert [number for number, _ in scene.asked].count(1) == 5


def test_a_host_that_falls_silent_is_asked_again(tmp_path, qtbot, monkeypatch):
    monkeypatch.setattr(picture_downloads, "_RETRY_MS", 10)
    monkeypatch.setattr(limits, "SILENCE_SECONDS", 0.5)
    with closing(Scene(tmp_path, qtbot)) as scene:
        scene.begin([photo()])
        scene.answer(1, lambda handler: handler.rfile.read())  # until the guest hangs up
        scene.answer(1)
        scene.arrived(1)


def test_fetching_resumes_with_the_new_pass_after_a_lost_link(scene):
    scene.begin([photo(1), photo(2)])
    scene.answer(1)
    scene.arrived(1)
    scene.waiting(2)
    scene.fetching.hear(Parted("link_lost", False))
    scene.answer(2, lambda handler: None)
    scene.fetching.hear(Admitted("me", False, "new"))
    scene.answer(2)
    scene.arrived(1, 2)
    assert scene.asked[2:] == [(2, "pass=new")]


def test_no_proxy_is_used(scene, party, monkeypatch):
    monkeypatch.setenv("http_proxy", f"http://{party.closed_port()}")
    monkeypatch.setenv("no_proxy", "")
    scene.begin([photo()])
    scene.answer(1)
    scene.arrived(1)


def test_a_fresh_guest_plays_a_round_with_a_photo_deck_and_ends_up_with_the_pictures(party, tmp_path):
    shelf = Shelf(tmp_path / "host" / "data")
    id = put_on(shelf, album(tmp_path / "Holiday", 12))
    host = party.host(decks=(id,), bots=1, pace=3600)
    guest = party.join(host.address).seated()
    assert host.ask(Start(1)) is None
    assert host.view.deck_size == 12

    def play(player, do, goblin="", card=0):
        offer = player.until(
            lambda: player.view.offer(do, goblin, card).why is None and player.view.offer(do, goblin, card)
        )
        step = Step(do, goblin, (card,) if card else (), words("It was the cat."), offer.aim)
        assert player.ask(Play(1, (step,))) is None

    play(host, Do.SUMMON, guest.view.you)
    play(guest, Do.TELL, card=guest.until(lambda: guest.view.hand)[0])
    play(host, Do.ADJOURN)
    guest.until(lambda: guest.view.phase == "over")
    guest.hears(Pictured, 12)
    theirs = Shelf(guest.home / "data").pictures
    assert [theirs.of(card).read_bytes() for card in shelf.deck(id).cards] == [
        shelf.pictures.of(card).read_bytes() for card in shelf.deck(id).cards
    ]
