"""Retakes the README's screenshots by playing a short game in real windows, on loopback.

.venv/bin/python packaging/dev/screenshots.py
"""

import os
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))
os.environ.update(TABLETOP_LOOPBACK="1", QT_QPA_PLATFORM="offscreen")

from PySide6.QtCore import QEventLoop, QTimer  # noqa: E402
from PySide6.QtWidgets import QApplication, QWidget  # noqa: E402

from tabletop.protocol.requests import AddBot, Applaud, Prepare  # noqa: E402
from tabletop.widgets.cardroom.window import CardRoom  # noqa: E402
from tabletop.wording.help import TIPS  # noqa: E402
from tabletop.wording.language import use_language  # noqa: E402
from tests.support.windows import Party  # noqa: E402

SIZE = (1440, 860)
DRAWING_MS = 1500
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
    widget.grab().save(str(ROOT / "docs" / "screenshots" / f"{name}.png"), quality=0)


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


def main() -> None:
    application = QApplication([])
    (ROOT / "docs" / "screenshots").mkdir(exist_ok=True)
    for language in LINES:
        rolls = iter(ROLLS)
        with (
            tempfile.TemporaryDirectory() as folder,
            patch("tabletop.session.hosting.roll", lambda _, rolls=rolls: next(rolls)),
        ):
            party = Party(Path(folder), SIZE, tips_seen=list(TIPS))
            try:
                play(party, language)
            finally:
                party.end()
    application.shutdown()


if __name__ == "__main__":
    main()
