"""Saved games and decks of a given size, written by the game's own code."""

import random
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage

from benchmarks.guests import GOBLINS, next_move, secret
from benchmarks.lab import Lab
from tabletop.bots.host_bots import HostBots
from tabletop.decks.custom_deck import CustomDeck, new_card
from tabletop.decks.shelf import Shelf
from tabletop.host.host import Host
from tabletop.protocol import limits, wire
from tabletop.protocol.journal import NotSaved
from tabletop.protocol.requests import Hello, Play, Start, Step
from tabletop.protocol.view import View
from tabletop.rules.moves import Do
from tabletop.session.hosting import roll
from tabletop.store.database import Database
from tabletop.store.places import Role, SavedJournal, add_place

_TABLE, _CODE, _LORD = "0" * 32, "4821", "Rigor"


class _Hurry:
    """A clock by which nobody ever floods the host."""

    seconds = 0.0
    date = staticmethod(time.time)

    def now(self) -> float:
        self.seconds += 1
        return self.seconds

    def later(self, seconds: float, action: Callable[[], None]) -> None:
        pass


class _Seat:
    def __init__(self, host: Host, hello: Hello, is_host: bool = False) -> None:
        self._host, self._heard = host, ""
        self._connection = host.connect(self, host=is_host)
        self.ask(hello)

    @property
    def view(self) -> View:
        return wire.read_from_host(self._heard).view

    def ask(self, request: Hello | Play | Start) -> None:
        self._host.receive(self._connection, wire.write(request))

    def send(self, message: str) -> None:
        self._heard = message

    def unsent(self) -> int:
        return 0


def _fail(error: NotSaved) -> None:
    raise error


@cache
def hosted(lab: Lab, moves: int) -> Path:
    """The home of a host who stopped in the middle of one long round with 12 goblins. Each move is a post."""
    home, clock = lab.home(), _Hurry()
    with Database(home / "data") as database:
        journal = SavedJournal(database, add_place(database, Role.HOST, _TABLE, _LORD, secret(GOBLINS)).id)
        journal.note(port=1)
        bots = HostBots("en", random.Random(1), clock, 0)
        host = Host(_TABLE, journal, Shelf(home / "data").mix, bots, lambda data, done: None, roll, clock, _fail)
        host.open(_CODE)
        lord = _Seat(host, Hello(limits.PROTOCOL, secret(GOBLINS), _LORD), is_host=True)
        seats = [_Seat(host, Hello(limits.PROTOCOL, secret(n), f"Goblin {n}", code=_CODE)) for n in range(GOBLINS)]
        goblins = {seat.view.you: seat for seat in seats}
        lord.ask(Start(1, id="start"))
        summons = lord.view.open_offers(Do.SUMMON)[0]
        lord.ask(Play(1, (Step(Do.SUMMON, summons.goblin, aim=summons.aim),), id="summons"))
        for _ in range(moves - 1):
            speaker = goblins[host.table.round.speaker]
            speaker.ask(next_move(speaker.view))
        assert host.table.round.moves == moves
    return home


def guest_who_missed_it_all(lab: Lab) -> Path:
    home = lab.home()
    with Database(home / "data") as database:
        add_place(database, Role.GUEST, _TABLE, _LORD, secret(0))
    return home


@cache
def with_deck(lab: Lab, cards: int) -> Path:
    """The home of someone with a deck in which every card has words and a picture of its own."""
    home, rng = lab.home(), random.Random(1)
    shelf = Shelf(home / "data")

    def picture() -> str:
        noise = QImage(rng.randbytes(40 * 30 * 3), 40, 30, QImage.Format.Format_RGB888)
        noise.scaled(800, 600, mode=Qt.TransformationMode.SmoothTransformation).save(file := QBuffer(), "JPEG")
        return shelf.pictures.add(file.data().data())

    deck = (
        new_card(f"Holiday snap {n}", "It looked quite different in the brochure.", picture()) for n in range(cards)
    )
    shelf.add(CustomDeck("Holiday", tuple(deck)))
    return home
