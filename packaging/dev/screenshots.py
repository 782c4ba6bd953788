"""Retakes the README's screenshots by playing a short game in real windows and Chromium, on loopback.

.venv/bin/python packaging/dev/screenshots.py
"""

import os
import sys
import tempfile
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))
os.environ.update(TABLETOP_LOOPBACK="1", QT_QPA_PLATFORM="offscreen")

from playwright.sync_api import sync_playwright  # noqa: E402
from PySide6.QtCore import QEventLoop, QTimer  # noqa: E402
from PySide6.QtWidgets import QApplication, QWidget  # noqa: E402

from tabletop.protocol.requests import AddBot, Applaud, Prepare  # noqa: E402
from tabletop.widgets.cardroom.window import CardRoom  # noqa: E402
from tabletop.widgets.game.big_screen import BigScreen  # noqa: E402
from tabletop.wording.help import TIPS  # noqa: E402
from tabletop.wording.language import use_language  # noqa: E402
from tests.support.browsers import installed  # noqa: E402
from tests.support.phones import OFFLINE, PHONE, Phone  # noqa: E402
from tests.support.windows import Party, until  # noqa: E402

FOLDER = ROOT / "docs" / "screenshots"
SIZE, TV = (1440, 860), (1280, 720)
DRAWING_MS = 4000
ROLLS = [40, 14, 9, 5, 27, 33, 63, 12, 20, *range(41, 78), *range(1, 40)]
LINES = {
    "en": (
        ("Rigor Mortis", "Snik", "Mumra", "Grub"),
        "I asked for the Moon. Where is my Moon?",
        "We bought it, Your Vileness! The merchant had a halo and everything.",
        "It was a wheel of cheese, master. I saw him bite it.",
        "A quality check!",
        "And Grub was the one carrying it.",
        "You bit my Moon.",
        "I had it on my back right up to the bridge. Then the troll called it oversized luggage…",
    ),
    "ru": (
        ("Ригор Мортис", "Шнырь", "Мымра", "Хрящ"),
        "Я просил Луну. Где моя Луна?",
        "Мы её купили, Ваше Темнейшество! У торговца даже нимб был.",
        "Это была головка сыра, Повелитель. Я видела, как он её надкусил.",
        "Проверка качества!",
        "А нёс её Хрящ.",
        "Ты надкусил мою Луну.",
        "Я тащил её до самого моста. А тролль объявил её негабаритным багажом…",
    ),
}


def take(widget: QWidget, name: str) -> None:
    loop = QEventLoop()
    QTimer.singleShot(DRAWING_MS, loop.quit)
    loop.exec()
    widget.grab().save(str(FOLDER / f"{name}.png"), quality=0)


def play(party: Party, language: str) -> None:
    use_language(language)
    names, mission, excuse, interruption, answer, blame, reason, last = LINES[language]
    lord = party.host(names[0], pace=3600, code="4821")
    snik, mumra, grub = party.extra(names[1]), party.extra(names[2]), party.join(names[3])
    for request in (AddBot(), AddBot(), Prepare(mission=mission)):
        lord.ask(request)
    party.start()
    lord.move("summon", snik)
    snik.move("tell", cards=[40], text=excuse)
    mumra.move("interrupt", snik, [5], interruption)
    grub.ask(Applaud(grub.state.posts[-1].n))
    snik.move("tell", text=answer)
    snik.move("blame", grub, text=blame)
    lord.move("glare", snik, text=reason)
    grub.move("tell", cards=[63], text=last)
    if language == "en":
        take(grub.window, "goblin")
        room = CardRoom(grub.context)
        room.resize(*SIZE)
        room.show()
        take(room, "card-room")
        room.close()
        room.deleteLater()
    else:
        for _ in range(2):
            lord.move("glare", snik)
        snik.move("plead", text="Пощадите! У меня одиннадцать гоблинят и ипотека на болото.")
        take(lord.window, "dark-lord")


def play_with_a_tv_and_a_phone(party: Party, language: str) -> None:
    use_language(language)
    names, mission, excuse, _, _, blame, *_ = LINES[language]
    lord = party.host(names[0], pace=3600, code="4821", rules="actions", length="usual")
    snik, mumra = party.extra(names[1]), party.extra(names[2])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed("chromium", "google-chrome"), args=OFFLINE)
        screen = PHONE | {"viewport": {"width": 375, "height": 667}, "device_scale_factor": 2, "locale": language}
        phone = Phone(browser.new_page(**screen)).scan(lord.view.addresses[0].rpartition(":")[2]).join(names[3])
        grub = until(lambda: next((seat.player for seat in lord.view.goblins if seat.player.name == names[3]), None))
        for request in (AddBot(), AddBot(), Prepare(mission=mission)):
            lord.ask(request)
        party.start()
        tv = BigScreen(lord.state)
        tv.resize(*TV)
        tv.show()
        lord.move("glare", mumra)
        lord.move("summon", snik)
        snik.move("tell", cards=[40], text=excuse)
        mumra.ask(Applaud(mumra.state.posts[-1].n))
        take(tv, "tv")
        tv.close()
        snik.move("tell", cards=snik.view.hand[:1], text="Then a goose asked to see our papers.")
        snik.move("blame", grub, text=blame)
        phone.shows(".prompt", "Your turn!")
        phone.page.wait_for_timeout(DRAWING_MS)
        phone.page.screenshot(path=FOLDER / "phone.png")


def main() -> None:
    application = QApplication([])
    FOLDER.mkdir(exist_ok=True)
    for scene, language in ((play, "en"), (play, "ru"), (play_with_a_tv_and_a_phone, "en")):
        rolls = cycle(ROLLS)
        with (
            tempfile.TemporaryDirectory() as folder,
            patch("tabletop.session.hosting.roll", lambda faces, rolls=rolls: (next(rolls) - 1) % faces + 1),
        ):
            party = Party(Path(folder), SIZE, tips_seen=list(TIPS))
            try:
                scene(party, language)
            finally:
                party.end()
    application.shutdown()


if __name__ == "__main__":
    main()
