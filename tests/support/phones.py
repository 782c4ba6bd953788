"""Emulated phones in the system's Chromium, and a router between them and the host that a test can upset."""

import contextlib
import re
import socket
import threading
import time
from collections import deque

import pytest
from msgspec import structs
from playwright.sync_api import expect, sync_playwright

from tabletop.client.notices import Answer
from tabletop.protocol.requests import Play, Step
from tabletop.protocol.table_offers import request_of
from tabletop.rules.moves import Do
from tabletop.text import words
from tests.support.browsers import HOST_NAME, installed
from tests.support.peers import LOOPBACK
from tests.support.programs import CODE, PATIENCE

PHONE = {"viewport": {"width": 375, "height": 553}, "is_mobile": True, "has_touch": True}
OFFLINE = [
    f"--host-resolver-rules=MAP {HOST_NAME} {LOOPBACK}, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
]
_NOTE_BUZZES = "window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern);"
_NOTE_REFUSALS = """
addEventListener("pointerdown", () => (window.refused = false), true);
addEventListener("click", () => (window.refused = true), true);
document.addEventListener("click", () => (window.refused = false), true);"""
# Playwright waits for `aria-disabled` too, but looks only twice a second.
_UNGUARDED = """(control) => new Promise(function look(done) {
    control.isConnected && control.closest("[aria-disabled=true]") ? setTimeout(look, 10, done) : done() })"""
_AT_REST = """async (control) => {
    const frame = () => new Promise(requestAnimationFrame), box = () => control.getBoundingClientRect();
    for (let i = 0; i < 60 && control.matches("[aria-disabled=true]"); i++) await frame();
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    const before = JSON.stringify(box());
    await frame();
    const x = Math.round(box().x + box().width / 2), y = Math.round(box().y + box().height / 2);
    const ready = before === JSON.stringify(box()) && !control.matches("[aria-disabled=true], :disabled");
    return ready && control.contains(document.elementFromPoint(x, y)) && { x, y };
}"""


class Phone:
    def __init__(self, page):
        self.page, self.errors = page, []
        page.set_default_timeout(PATIENCE * 1000)
        page.add_init_script(_NOTE_REFUSALS)
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._logged)
        page.on("request", self._requested)

    def _logged(self, message):
        if "/story/" in message.location["url"] and re.search("status of (404|429)", message.text):
            return  # the page expects both: a deleted round, and a reload while its story is being made
        if message.type == "error" and not re.search("WebSocket connection|net::ERR_", message.text):
            self.errors.append(f"{message.text} {message.location}")

    def _requested(self, request):
        if not request.url.startswith(f"http://{HOST_NAME}:"):
            self.errors.append(f"fetched {request.url}")

    def __call__(self, selector):
        return self.page.locator(selector)

    def scan(self, port, code=CODE):
        self.page.goto(f"http://{HOST_NAME}:{port}/" + (f"#code={code}" if code else ""))
        return self

    def join(self, name):
        self("#name").fill(name)
        self.press(self("[type=submit]"))
        self("main.table").wait_for()
        return self

    @property
    def within_reach(self):
        expect(self(".dock[aria-busy=true]")).to_have_count(0)
        return self("dialog, body:not(:has(dialog))")

    def press(self, control):
        """Taps a locator as soon as the page's guard against stray taps lets it."""
        for _ in range(5):  # news from the host may bar it again just as the finger lands
            control.evaluate(_UNGUARDED)
            control.tap()
            if not self.page.evaluate("window.refused"):
                return
        pytest.fail(f"the page refuses every tap on {control}")

    def tap(self, *labels):
        for label in labels:
            self.press(self.within_reach.get_by_role("button", name=label, exact=True))

    def tap_seat(self, player):
        self.press(self.within_reach.locator(f"[data-seat={player}]"))

    def tab(self, label):
        self.press(self.page.get_by_role("tab", name=label))

    def play_hint(self, number):
        self.press(self(f".hand [data-card='{number}']").first)
        self.press(self("dialog .green"))
        self.settled()

    def order(self, goblin, move, reason=""):
        """The Dark Lord's move against one goblin."""
        self.tap_seat(goblin)
        if reason:
            self("#aside").fill(reason)
        self.tap(move)
        self.settled()

    def settled(self):
        """The host has taken the move, so its sheet is gone."""
        expect(self("dialog, .dock[aria-busy=true]")).to_have_count(0)

    def shows(self, selector, text):
        expect(self(selector).filter(has_text=text).first).to_be_visible()

    def holds(self, *numbers):
        expect(self(".hand .number")).to_have_text([f"· {number} ·" for number in numbers])

    def has_loaded(self, selector):
        """Every such picture has come from the host."""
        expect(self(selector).first).to_be_visible()
        for picture in self(selector).all():
            expect(picture).not_to_have_js_property("naturalWidth", 0)


class Finger:
    """Real touches that wait for nothing. Each carries its own time, as a screen's do, however busy the machine is."""

    def __init__(self, phone):
        self._screen = phone.page.context.new_cdp_session(phone.page)

    def aim(self, control):
        """The middle of a locator, once it is at rest and would take a tap."""
        end = time.monotonic() + PATIENCE
        while not (spot := control.evaluate(_AT_REST)):
            assert time.monotonic() < end, f"{control} cannot be tapped"
        return spot

    def _touch(self, kind, spots, at):
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": spots, "timestamp": at})

    def down(self, spot):
        self._touch("touchStart", [spot], time.time())

    def slide(self, spot):
        self._touch("touchMove", [spot], time.time())

    def up(self):
        self._touch("touchEnd", [], time.time())

    def drag(self, control, onto):
        """A flick: the finger lifts while it still moves."""
        start, box = self.aim(control), onto.bounding_box()
        end, began = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}, time.time()
        self._touch("touchStart", [start], began)
        for step in range(1, 6):
            spot = {axis: start[axis] + (end[axis] - start[axis]) * step / 5 for axis in "xy"}
            self._touch("touchMove", [spot], began + step / 100)
        self._touch("touchEnd", [], began + 0.055)

    def tap(self, spot, at=None):
        at = at or time.time()
        self._last = spot, at
        self._touch("touchStart", [spot], at)
        self._touch("touchEnd", [], at)

    def tap_twice(self, spot, apart):
        self.tap(spot)
        self.tap_again(apart)

    def tap_again(self, apart):
        spot, first = self._last
        time.sleep(max(0, first + apart - time.time()))  # the pause is what is being tested
        self.tap(spot, first + apart)


def play(player, do, goblin="", cards=(), text=""):
    """A desktop player's move, as soon as it is offered."""

    def offer():
        return player.view.offer(do, goblin, cards[0] if cards else 0)

    player.until(lambda: player.view and offer().why is None)
    assert player.ask(Play(player.view.round, (Step(Do(do), goblin, tuple(cards), words(text), offer().aim),))) is None
    player.until(lambda: not isinstance(player.notices[-1], Answer))  # the new view follows the answer


def tell_a_hint(player, text=""):
    """A desktop player's first, once the turn is theirs."""
    player.until(lambda: player.view.speaker == player.view.you)
    play(player, "tell", cards=player.view.hand[:1], text=text)


def take(player, do, **fields):
    """A desktop player's table offer, as soon as it is made."""
    (offer,) = player.until(lambda: player.view.may(do))
    assert player.ask(structs.replace(request_of(offer), **fields)) is None


class Router:
    """Passes TCP on to the host's port, until it is told to lose one direction or cut everything."""

    def __init__(self, host_port):
        self.passes_requests = self.passes_replies = self.works = True
        self.host_port, self._sockets, self._stranded = host_port, [], []
        self._listener = socket.create_server((LOOPBACK, 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self.works = False
        while self._sockets:
            _hang_up(self._sockets.pop())

    def strand(self):
        """New connections work. The old ones stay open and carry nothing."""
        self._stranded += self._sockets
        self.mend()

    def mend(self):
        self.passes_requests = self.passes_replies = self.works = True

    def close(self):
        _hang_up(self._listener)
        self.cut()

    def _accept(self):
        with contextlib.suppress(OSError):
            while near := self._listener.accept()[0]:
                self._sockets.append(near)
                self._sockets.append(far := socket.socket())
                if not self.works or far.connect_ex((LOOPBACK, self.host_port)):  # the host may have closed
                    _hang_up(near)
                    continue
                for pump in ((near, far, "passes_requests"), (far, near, "passes_replies")):
                    threading.Thread(target=self._pump, args=pump, daemon=True).start()

    def _pump(self, source, sink, gate):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if getattr(self, gate) and sink not in self._stranded:
                    sink.sendall(data)
        if sink not in self._stranded:
            _hang_up(sink)


def _hang_up(connection):
    with contextlib.suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()


@pytest.fixture(scope="module")
def chromium():
    path = installed("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=OFFLINE)


@pytest.fixture
def new_phone(chromium):
    """Any error in a page, a breach of its Content-Security-Policy included, fails the test."""
    phones = []

    def make(**options):
        context = chromium.new_context(**PHONE | {"locale": "en-GB", "reduced_motion": "reduce"} | options)
        context.add_init_script(_NOTE_BUZZES)
        phones.append(Phone(context.new_page()))
        return phones[-1]

    yield make
    for phone in phones:
        phone.page.context.close()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def rolls(monkeypatch):
    """The host's next rolls. After them it rolls 20, 21, 22 and on, so that no duplicate comes by chance."""
    loaded, fair = deque(), iter(range(19, 10**6))
    monkeypatch.setattr(
        "tabletop.session.own_table.roll", lambda faces: loaded.popleft() if loaded else next(fair) % faces + 1
    )
    return loaded
