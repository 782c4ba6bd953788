"""Twelve WebSockets that take turns at a table. They read nothing while the clock runs, for a floor or for the game."""

import statistics
import time
from functools import partial

from PySide6.QtCore import QEventLoop, QTimer, QUrl
from PySide6.QtWebSockets import QWebSocket

from benchmarks.lab import Broken
from benchmarks.probe import rest
from tabletop.client.guest import new_request_id
from tabletop.protocol import limits, wire
from tabletop.protocol.replies import Update
from tabletop.protocol.requests import Hello, Ping, Play, Step
from tabletop.protocol.view import View
from tabletop.rules.moves import Do
from tabletop.text import words

GOBLINS = limits.GOBLINS
_MOVES, _SECONDS_BETWEEN_MOVES = 30, 0.1
_PATIENCE_MS = 60_000
_EXCUSE = words("Your Vileness, we were nearly there when the bridge asked for a toll, and Snag had eaten the purse.")


def secret(seat: int) -> str:
    return f"{seat:0{limits.SHORTEST_SECRET}}"


def next_move(view: View) -> Play:
    """The speaker plays one hint and passes the blame. With no glares, that can go on for ever."""
    if blames := view.open_offers(Do.BLAME):
        blame = blames[view.turn % len(blames)]
        step = Step(Do.BLAME, blame.goblin, aim=blame.aim)
    else:
        step = Step(Do.TELL, cards=view.hand[:1], text=_EXCUSE, aim=view.offer(Do.TELL, card=view.hand[0]).aim)
    return Play(view.round, (step,), id=new_request_id())


class Crowd:
    """The guests of a floor, which only sends back what it is sent."""

    def __init__(self, port: float) -> None:
        self._loop = QEventLoop()
        self._patience = QTimer(singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(partial(self._loop.exit, 1))
        self._heard: dict[int, str] = {}
        self._all_heard_at = 0.0
        self._sockets = [QWebSocket() for _ in range(GOBLINS)]
        for seat, socket in enumerate(self._sockets):
            socket.textMessageReceived.connect(partial(self._hear, seat))
            socket.open(QUrl(f"ws://127.0.0.1:{port}"))
        self._sit_down()

    def time_moves(self) -> float:
        """The median time from sending a move until the last guest has it."""
        times = []
        for _ in range(_MOVES):
            rest(_SECONDS_BETWEEN_MOVES)
            seat, move = self._choose()
            self._heard.clear()
            began = time.monotonic()
            self._sockets[seat].sendTextMessage(move)
            self._wait_for_all()
            times.append(self._all_heard_at - began)
        return statistics.median(times)

    def _sit_down(self) -> None:
        rest(0.5)

    def _choose(self) -> tuple[int, str]:
        return 0, wire.write(Play(1, (Step(Do.TELL, cards=(1,), text=_EXCUSE),), id=new_request_id()))

    def _hear(self, seat: int, message: str) -> None:
        self._heard[seat] = message
        if len(self._heard) == GOBLINS:
            self._all_heard_at = time.monotonic()
            self._loop.quit()

    def _wait_for_all(self) -> None:
        self._patience.start()
        if len(self._heard) < GOBLINS and self._loop.exec():
            raise Broken(f"Only {len(self._heard)} guests heard from the host.")


class Goblins(Crowd):
    """The guests of a table from `saves.hosted`, back in their seats."""

    def ping(self) -> None:
        for socket in self._sockets:
            socket.sendTextMessage(wire.write(Ping()))

    def _sit_down(self) -> None:
        self._wait_for_all()
        for seat, socket in enumerate(self._sockets):
            socket.sendTextMessage(wire.write(Hello(limits.PROTOCOL, secret(seat))))
        deadline = time.monotonic() + _PATIENCE_MS / 1000
        while not all(view and not any(seat.away for seat in view.seats) for view in self._views()):
            if time.monotonic() > deadline:
                raise Broken("The guests were not let in.")
            rest(0.1)
        rest(0.5)

    def _views(self) -> list[View | None]:
        messages = (wire.read_from_host(self._heard[seat]) for seat in range(GOBLINS))
        return [message.view if isinstance(message, Update) else None for message in messages]

    def _choose(self) -> tuple[int, str]:
        views = self._views()
        if not all(views):
            raise Broken("The host refused a move.")
        return next((seat, wire.write(next_move(view))) for seat, view in enumerate(views) if view.speaker == view.you)
