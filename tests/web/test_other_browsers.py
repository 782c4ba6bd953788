"""Real WebKit and real Firefox. The other tests use Chromium."""

import pytest
from PySide6.QtCore import ClassInfo, QObject, Slot
from PySide6.QtDBus import QDBusConnection

from tabletop.client.transcript import Transcript
from tabletop.protocol.requests import Crown, Start
from tabletop.text import plain
from tests.support.browsers import HEIGHT, NOTE_CHIMES, WIDTH, Firefox, WebKit, browser
from tests.support.phones import play

__all__ = ["browser"]

RIGOR, GRUB, SNIK = "p1", "p2", "p3"


def join(browser, host):
    browser.scan(host.address.port)
    browser.write("Your name", "Grub")
    browser.tap("Join")
    browser.shows("How to play")


def told(player, round):
    posts = (post for post in Transcript().add(player.story) if post.is_move and post.round == round)
    return [(post.kind, post.goblin, post.cards, plain(post.text)) for post in posts if post.by == GRUB]


@pytest.mark.parametrize("browser", [WebKit, Firefox], indirect=True)
def test_a_whole_round_as_goblin_and_another_as_dark_lord(party, rolls, browser):
    host = party.host()
    join(browser, host)
    assert browser.js("return [isSecureContext, innerWidth, innerHeight]") == [False, WIDTH, HEIGHT]
    browser.tap("Menu")
    browser.js("history.back()")
    browser.until(lambda: browser.js("return !document.querySelector('dialog')"))
    browser.js("history.back()")
    browser.tap("Stay")
    snik = party.join(host.address).seated()
    rolls.extend([1, 63, 12, 40, 7, 8, 9])  # the mission, then the hands
    host.ask(Start(1))

    play(host, "summon", GRUB, text="Where is my Moon?")
    browser.tap(r"Toll Bridge \(63\)", "Play this hint")
    browser.write("Your excuse", "The troll took it.")
    browser.tap("Tell it")
    host.until(lambda: host.view.story)
    browser.tap("Blame", "Snik.*")
    browser.write(r"What did they do\?", "Snik ate the toll.")
    browser.tap("Blame!")
    play(snik, "tell", cards=[8], text="I was at lunch.")
    browser.shows("I was at lunch.")
    browser.until(lambda: browser.js("return [...document.images].every((picture) => picture.naturalWidth)"))
    browser.tap("Wait a Minute!", r".* \(12\)")
    browser.write("Your answer…", "He was not.")
    browser.tap("Tell it")
    host.until(lambda: len(told(host, 1)) == 4)
    for _ in range(3):
        play(host, "glare", GRUB)
    browser.write("Beg for your life", "Mercy!")
    browser.tap("Plead")
    host.until(lambda: len(told(host, 1)) == 5)
    play(host, "execute")
    browser.shows("Grub is executed")
    assert told(host, 1) == [
        ("tell", "", (63,), "The troll took it."),
        ("blame", SNIK, (), "Snik ate the toll."),
        ("interrupt", SNIK, (12,), ""),
        ("tell", "", (), "He was not."),
        ("plead", "", (), "Mercy!"),
    ]

    host.ask(Crown(1, GRUB))
    browser.tap("To the table")
    browser.write(r"What were the goblins sent to do\?", "Fetch my slippers")
    browser.tap("Start the round", "Summon", "Snik.*")
    snik.until(lambda: snik.view.speaker == SNIK)
    assert set(snik.view.mission.values()) == {"Fetch my slippers"}
    play(snik, "tell", cards=snik.view.hand[:1], text="The dog has them.")
    browser.shows("The dog has them.")
    for glares in (1, 2, 3):
        browser.tap("Glare", "Snik.*")
        snik.until(lambda count=glares: snik.view.seat(SNIK).glares == count)
    play(snik, "plead", text="I have puppies!")
    browser.shows("I have puppies!")
    browser.tap("Execute")
    browser.shows("Snik is executed")
    browser.tap("Name the next Dark Lord", "Rigor.*")
    host.until(lambda: host.view.lord == RIGOR)
    assert [move[:2] for move in told(host, 2)] == [("summon", SNIK), *[("glare", SNIK)] * 3, ("execute", SNIK)]

    host.hang_up()
    browser.tap("Download the story")
    files = browser.folder.rglob
    browser.until(lambda: any(b"I have puppies!" in file.read_bytes() for file in files("yes-dark-lord-*-2.html")))


@ClassInfo({"D-Bus Interface": "org.freedesktop.ScreenSaver"})
class ScreenSaver(QObject):
    """What WebKit asks to keep the screen on, as on an iPhone it asks iOS."""

    def __init__(self, browser):
        super().__init__()
        self.holds = 0
        bus = QDBusConnection.connectToBus(browser.bus, "screen saver")
        browser.callback(QDBusConnection.disconnectFromBus, bus.name())
        assert bus.registerObject("/org/freedesktop/ScreenSaver", self, QDBusConnection.RegisterOption.ExportAllSlots)
        assert bus.registerService("org.freedesktop.ScreenSaver")

    @Slot(str, str, result="uint")
    def Inhibit(self, program, reason):
        self.holds += 1
        return 1

    @Slot("uint")
    def UnInhibit(self, cookie):
        self.holds -= 1


@pytest.mark.parametrize("browser", [WebKit], indirect=True)
def test_webkit_chimes_and_keeps_the_screen_on_until_the_switch_or_the_end(party, browser):
    saver, host = ScreenSaver(browser), party.host()
    join(browser, host)
    browser.until(lambda: saver.holds)
    browser.js(NOTE_CHIMES)
    party.join(host.address).seated()
    host.ask(Start(1))
    play(host, "summon", GRUB)
    browser.until(lambda: browser.js("return notes.ended === 2 && document.title.startsWith('Your turn!')"))
    browser.tap("Menu", "Keep the screen on.*")
    browser.until(lambda: not saver.holds)
    browser.tap("Keep the screen on.*")
    browser.until(lambda: saver.holds)
    host.hang_up()
    browser.until(lambda: not saver.holds)
