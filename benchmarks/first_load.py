"""A phone that has never seen the game joins a real host over a slow link."""

import shutil
import socket
import time
from collections import Counter
from urllib.parse import urlsplit

from playwright.sync_api import Page, sync_playwright

from benchmarks.lab import Broken, Lab
from benchmarks.slow_link import SlowLink
from tests.support.browsers import HOST_NAME
from tests.support.peers import LOOPBACK
from tests.support.phones import OFFLINE, PHONE

_BITS_PER_SECOND, _ROUND_TRIP = 2_000_000, 0.05
_CODE, _PATIENCE_SECONDS = "4821", 30
# It joins as soon as the form is there, and notes when its seat is drawn with the fonts and every picture in sight.
_JOIN = """
const inSight = (each) => each.getBoundingClientRect().top < innerHeight;
window.shows = (selector) => document.querySelector(selector) && document.fonts.status === "loaded" &&
    [...document.images].filter(inSight).every((picture) => picture.complete && picture.naturalWidth);
window.seated = new Promise(function look(done) {
    const name = document.querySelector("#name");
    if (name && !name.value) {
        name.value = "Snag";
        name.dispatchEvent(new Event("input"));
        name.form.requestSubmit();
    }
    requestAnimationFrame(shows("main.table [data-seat]") ? () => done(performance.now() / 1000) : () => look(done));
});"""


def _free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as free:
        return free.getsockname()[1]


def _wait_for(port: int) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with socket.socket() as knock:
            if not knock.connect_ex((LOOPBACK, port)):
                return
        time.sleep(0.05)
    raise Broken("The host did not open its table.")


def _see_the_hand_and_reload(page: Page) -> None:
    for reload in (True, False):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not page.evaluate("shows('.hand .picture')"):
            if time.monotonic() > deadline:
                raise Broken("The phone was shown no hand.")
            page.wait_for_timeout(50)
        if reload:
            page.reload()


def first_load(lab: Lab, plays_on: bool) -> dict[str, float]:
    """In Russian, the heavier. With `plays_on` it is then dealt in, and reloads around a restart of the host."""
    if not (chromium := shutil.which("chromium")):
        raise Broken("The phone's row needs chromium.")
    port, home = _free_port(), lab.home()
    host = f"tabletop host --headless --port {port} --code {_CODE} --bots 4 --goblins {5 if plays_on else 6}".split()
    with sync_playwright() as playwright, SlowLink(port, _BITS_PER_SECOND, _ROUND_TRIP) as link:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
        page = browser.new_page(**PHONE, locale="ru-RU")
        page.add_init_script(_JOIN)
        cut_off: Counter[str] = Counter()  # in mid-download, by a reload or the restart
        page.on("requestfailed", lambda request: cut_off.update([urlsplit(request.url).path]))
        with lab.run(*host, home=home):
            _wait_for(port)
            time.sleep(1)  # the bots sit down, and the browser finishes starting
            page.goto(f"http://{HOST_NAME}:{link.port}/#code={_CODE}", wait_until="commit")
            figures = {"took": page.evaluate("seated"), "bytes": link.bytes_down, "requests": len(link.asked_for)}
            if not plays_on:
                return figures
            _see_the_hand_and_reload(page)
        with lab.run(*host, "--resume", home=home):
            _wait_for(port)
            page.reload()
            _see_the_hand_and_reload(page)
        pictures = Counter(path for path in link.asked_for if path.startswith("/pictures/"))
    return figures | {"pictures": len(pictures), "again": sum(count - 1 for count in (pictures - cut_off).values())}
