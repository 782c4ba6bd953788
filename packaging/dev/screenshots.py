"""Retakes the manual's pictures by playing an evening in real windows and Chromium, on loopback.

.venv/bin/python packaging/dev/screenshots.py [en] [ru]
"""

import io
import os
import sys
import tempfile
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))
os.environ.update(TABLETOP_LOOPBACK="1", QT_QPA_PLATFORM="offscreen")

from PIL import Image, ImageQt  # noqa: E402
from playwright.sync_api import Browser, sync_playwright  # noqa: E402
from PySide6.QtCore import QEventLoop, QTimer  # noqa: E402
from PySide6.QtWidgets import QApplication, QWidget  # noqa: E402

from tabletop.protocol.address import read_address  # noqa: E402
from tabletop.protocol.requests import AddBot, Applaud, EndEvening, Prepare  # noqa: E402
from tabletop.session.launch_options import JoinOptions  # noqa: E402
from tabletop.widgets.game.big_screen import BigScreen  # noqa: E402
from tabletop.wording.help import TIPS  # noqa: E402
from tabletop.wording.language import tr, use_language  # noqa: E402
from tests.support.browsers import installed  # noqa: E402
from tests.support.phones import OFFLINE, PHONE, Phone  # noqa: E402
from tests.support.windows import Party, items, until  # noqa: E402

FOLDER = ROOT / "docs" / "screenshots"
LAPTOP, TV, POCKET = (1280, 720), (1280, 720), {"width": 375, "height": 667}
DRAWING_MS = 4000
CODE, PORT = "4821", 47713
SHOWN_ADDRESS = "192.168.1.20"  # only drawn: nothing listens there, and nobody dials it
MERCHANT, CHEESE, BRIDGE = 40, 5, 63
ROLLS = [MERCHANT, 14, 9, CHEESE, 27, 33, BRIDGE, 12, 20, *range(41, 78), *range(1, 40)]


class Script(NamedTuple):
    names: tuple[str, str, str, str]
    mission: str
    excuse: str
    interruption: str
    answer: str
    blame: str
    reason: str
    bridge: str
    plea: str


SCRIPTS = {
    "en": Script(
        ("Rigor Mortis", "Snik", "Mumra", "Grub"),
        "I asked for the Moon. Where is my Moon?",
        "We bought it, Your Vileness! The merchant had a halo and everything.",
        "It was a wheel of cheese, master. I saw him bite it.",
        "A quality check!",
        "And Grub was the one carrying it.",
        "You bit my Moon.",
        "I had it on my back right up to the bridge. Then the troll called it oversized luggage…",
        "Mercy! I have eleven goblinets and a mortgage on the swamp.",
    ),
    "ru": Script(
        ("Ригор Мортис", "Шнырь", "Мымра", "Хрящ"),
        "Я просил Луну. Где моя Луна?",
        "Мы её купили, Ваше Темнейшество! У торговца даже нимб был.",
        "Это была головка сыра, Повелитель. Я видела, как он её надкусил.",
        "Проверка качества!",
        "А нёс её Хрящ.",
        "Ты надкусил мою Луну.",
        "Я тащил её до самого моста. А тролль объявил её негабаритным багажом…",
        "Пощадите! У меня одиннадцать гоблинят и ипотека на болото.",
    ),
}


class LoopbackParty(Party):
    def way_in(self, name: str, **options: object) -> JoinOptions:
        return replace(super().way_in(name, **options), addresses=(read_address(f"127.0.0.1:{self.port}"),))

    @property
    def port(self) -> str:
        return self.lord.view.addresses[0].rpartition(":")[2]


def let_it_draw() -> None:
    loop = QEventLoop()
    QTimer.singleShot(DRAWING_MS, loop.quit)
    loop.exec()


def of_window(widget: QWidget) -> Image.Image:
    let_it_draw()
    return ImageQt.fromqpixmap(widget.grab()).convert("RGB")


def of_phone(phone: Phone) -> Image.Image:
    let_it_draw()
    return Image.open(io.BytesIO(phone.page.screenshot()))


def side_by_side(screens: list[Image.Image], gap: int = 40) -> Image.Image:
    width, height = screens[0].size
    row = Image.new("RGBA", (len(screens) * (width + gap) - gap, height))
    for place, screen in enumerate(screens):
        row.paste(screen, (place * (width + gap), 0))
    row.thumbnail((LAPTOP[0], height), Image.Resampling.LANCZOS)
    return row


def play(party: LoopbackParty, browser: Browser, language: str) -> None:
    def save(name: str, picture: Image.Image) -> None:
        picture.save(FOLDER / f"{name}.{language}.webp", quality=72, method=6)

    script = SCRIPTS[language]
    lord = party.host(script.names[0], pace=3600, code=CODE, port=PORT)
    snik, mumra = party.join(script.names[1]), party.extra(script.names[2])
    page = browser.new_page(**PHONE | {"viewport": POCKET, "device_scale_factor": 2, "locale": language})
    phone = Phone(page).scan(party.port, CODE)
    phone("#name").fill(script.names[3])
    screens = [of_phone(phone)]
    phone.join(script.names[3])
    grub = until(lambda: next((seat.player for seat in lord.view.goblins if seat.player.name == script.names[3]), None))
    for request in (AddBot(), AddBot(), Prepare(mission=script.mission)):
        lord.ask(request)
    save("lobby", of_window(lord.window))

    party.start()
    tv = BigScreen(lord.state)
    tv.resize(*TV)
    tv.show()
    lord.move("summon", snik)
    snik.move("tell", cards=[MERCHANT], text=script.excuse)
    mumra.ask(Applaud(mumra.state.posts[-1].n))
    save("goblin", of_window(snik.window))
    mumra.move("interrupt", snik, [CHEESE], script.interruption)
    lord.ask(Applaud(lord.state.posts[-1].n))
    until(lambda: script.interruption in words_on(tv))
    save("tv", of_window(tv))
    snik.move("tell", text=script.answer)
    snik.move("blame", grub, text=script.blame)
    lord.move("glare", snik, text=script.reason)

    screens.append(of_phone(phone))
    phone.play_hint(BRIDGE)
    phone("textarea").fill(script.bridge)
    screens.append(of_phone(phone))
    save("phones", side_by_side(screens))
    phone.tap(tr("Tell it"))
    lord.sees(lambda view: lord.state.posts[-1].by == grub.id)
    snik.ask(Applaud(snik.state.posts[-1].n))
    save("dark-lord", of_window(lord.window))

    for _ in range(2):
        lord.move("glare", snik)
    snik.move("plead", text=script.plea)
    save("plea", of_window(lord.window))
    lord.move("execute")
    lord.ask(EndEvening())
    save("awards", of_window(lord.window))
    tv.close()
    page.close()


def words_on(screen: BigScreen) -> str:
    return " ".join(str(item.property("text") or "") for item in items(screen.table.rootObject()))


def main() -> None:
    application = QApplication([])
    for language in sys.argv[1:] or SCRIPTS:
        use_language(language)
        rolls = cycle(ROLLS)
        with (
            tempfile.TemporaryDirectory() as folder,
            patch("tabletop.session.own_table.roll", lambda faces, rolls=rolls: (next(rolls) - 1) % faces + 1),
            patch("tabletop.net.adapters.own_addresses", lambda: [SHOWN_ADDRESS]),
            sync_playwright() as playwright,
        ):
            browser = playwright.chromium.launch(executable_path=installed("chromium", "google-chrome"), args=OFFLINE)
            party = LoopbackParty(Path(folder), LAPTOP, tips_seen=list(TIPS), language=language)
            try:
                play(party, browser, language)
            finally:
                party.end()
    application.shutdown()


if __name__ == "__main__":
    main()
