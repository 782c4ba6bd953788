"""Saved games and decks of a given size, written by the game's own code."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from msgspec import structs
from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage

from benchmarks.guests import GOBLINS, next_move, secret
from benchmarks.lab import Lab
from tabletop.bots.host_bots import HostBots
from tabletop.client.guest import new_request_id
from tabletop.decks.custom_deck import CustomDeck, new_card
from tabletop.decks.shelf import Shelf
from tabletop.host.host import Host
from tabletop.protocol import limits, wire
from tabletop.protocol.journal import Entry, NotSaved, Record
from tabletop.protocol.replies import APPLAUSE
from tabletop.protocol.requests import Applaud, Crown, Hello, Play, Request, Start, Step
from tabletop.protocol.view import View
from tabletop.rules.events import Told
from tabletop.rules.moves import Do
from tabletop.session.own_table import roll
from tabletop.store.database import Database
from tabletop.store.places import Role, SavedJournal, add_place, find_places
from tabletop.text import plain, words

ROUND_MOVES = 60
_TABLE, _CODE, _LORD, _LORDS_SEAT = "0" * 32, "4821", "Rigor", 99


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
        self._host, self._heard, self.received = host, "", 0
        self._connection = host.connect(self, host=is_host)
        self.ask(structs.replace(hello, takes=(APPLAUSE,)))

    @property
    def view(self) -> View:
        return wire.read_from_host(self._heard).view

    def ask(self, request: Hello | Request) -> None:
        self._host.receive(self._connection, wire.write(request))

    def rule(self, do: Do) -> None:
        offer = self.view.open_offers(do)[0]
        self.ask(Play(self.view.round, (Step(do, offer.goblin, aim=offer.aim),), id=new_request_id()))

    def send(self, message: str) -> None:
        self._heard = message
        self.received += len(message.encode())

    def flush(self) -> None:
        pass

    def unsent(self) -> int:
        return 0


def _fail(error: NotSaved) -> None:
    raise error


@contextmanager
def _table(home: Path, watchers: int = 0) -> Iterator[tuple[Host, SavedJournal, _Seat, dict[str, _Seat]]]:
    """An open table with its Dark Lord, and 12 goblins by their ids, followed by the watchers."""
    clock = _Hurry()
    with Database(home / "data") as database:
        places = find_places(database, Role.HOST)
        place = places[0] if places else add_place(database, Role.HOST, _TABLE, _LORD, secret(_LORDS_SEAT))
        journal = SavedJournal(database, place.id)
        bots = HostBots("en", random.Random(1), clock, 0)
        host = Host(_TABLE, journal, Shelf(home / "data").mix, bots, lambda data, done: None, roll, clock, _fail)
        host.open(_CODE)
        lord = _Seat(host, Hello(limits.PROTOCOL, secret(_LORDS_SEAT), _LORD), is_host=True)
        seats = [
            _Seat(host, Hello(limits.PROTOCOL, secret(n), f"Goblin {n}", code=_CODE, watch=n >= GOBLINS))
            for n in range(GOBLINS + watchers)
        ]
        journal.note(port=1, you=lord.view.you)
        yield host, journal, lord, {seat.view.you: seat for seat in seats}


def _play(host: Host, lord: _Seat, goblins: dict[str, _Seat], moves: int) -> None:
    """Begin a round. Each move is a post."""
    lord.ask(Start(host.table.round_number + 1, id=new_request_id()))
    lord.rule(Do.SUMMON)
    for _ in range(moves - 1):
        speaker = goblins[host.table.round.speaker]
        speaker.ask(next_move(speaker.view))
    assert host.table.round.moves == moves


@cache
def hosted(lab: Lab, moves: int) -> Path:
    """The home of a host who stopped in the middle of one long round with 12 goblins."""
    with _table(home := lab.home()) as (host, _, lord, goblins):
        _play(host, lord, goblins, moves)
    return home


@cache
def long_evening(lab: Lab, rounds: int) -> Path:
    """The home of a host who stopped in this round. Those before it are copies of the first, with their own words."""
    with _table(home := lab.home()) as (host, journal, lord, goblins):
        lobby = host.table.n
        _play(host, lord, goblins, ROUND_MOVES - 1)
        lord.rule(Do.ADJOURN)
        lord.ask(Crown(1, lord.view.you, id=new_request_id()))
        played = journal.records()[lobby:]
        assert host.table.round is None
        for round in range(2, rounds):
            journal.append([_again(record, round, len(played)) for record in played])
    with _table(home) as (host, _, lord, goblins):
        _play(host, lord, goblins, ROUND_MOVES)
    return home


def _again(record: Record, round: int, length: int) -> Record:
    entry, lead = record.entry, record.entry.lead
    n = entry.n + (round - 1) * length
    if isinstance(lead, Told):
        lead = structs.replace(lead, text=words(f"{plain(lead.text)} Excuse {n} of round {round} at this table."))
    private = structs.replace(record.private, request=new_request_id())
    return Record(Entry(n, entry.at, round, (lead, *entry.events[1:])), private)


def applause(lab: Lab, people: int) -> int:
    """The bytes that the host sends to its guests, when this many of them applaud one post."""
    with _table(lab.home(), watchers=people + 1 - GOBLINS) as (host, _, lord, guests):
        _play(host, lord, guests, ROUND_MOVES)
        post = max(host.table.tally.open_to_applause(lord.view.you))
        audience = [seat for id, seat in guests.items() if post in host.table.tally.open_to_applause(id)]
        before = sum(seat.received for seat in guests.values())
        for seat in audience:
            seat.ask(Applaud(post, id=new_request_id()))
        assert host.table.tally.applause_for(post) == people
        return sum(seat.received for seat in guests.values()) - before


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
