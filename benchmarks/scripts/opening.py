"""Opening something large from a window that is already up, so that the launch does not hide the cost."""

import itertools
import os
import time
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtQuickWidgets import QQuickWidget
from PySide6.QtWidgets import QComboBox, QLineEdit, QPushButton, QToolButton

from benchmarks.probe import drawn, report, rest
from benchmarks.scripts.scenes import ask, game_of, whole
from tabletop.protocol.address import Address
from tabletop.session.launch_options import HostOptions, JoinOptions

_TICK_MS = 5
_SETTLING_SECONDS = 1.5
_AFTERWARDS_SECONDS = 1.0  # for whatever was put off until the page was drawn


def _time(opening: Callable[[], float]) -> None:
    rest(_SETTLING_SECONDS)
    ticks = [time.monotonic()]
    ticker = QTimer(interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
    ticker.timeout.connect(lambda: ticks.append(time.monotonic()))
    ticker.start()
    ticks.append(done := opening())
    rest(_AFTERWARDS_SECONDS)
    report(took=done - ticks[0], pause=max(later - earlier for earlier, later in itertools.pairwise(ticks)))


def _sit_down(window: Any) -> float:
    game = game_of(window)
    at = whole(game.table, lambda: ask(game.table, "seating.count") == len(game.state.view.goblins))
    assert len(game.state.posts) > int(os.environ["SIZE"])
    return at


def host(window: Any) -> None:
    def opening() -> float:
        window.findChild(QPushButton, "host").click()
        return whole(game_of(window).lobby.view)

    _time(opening)


def practise(window: Any) -> None:
    window.context.change(tips_seen=["goblins_lesson"])  # or the lesson would come first

    def opening() -> float:
        window.findChild(QPushButton, "goblin").click()
        game = game_of(window)
        return whole(game.table, lambda: game.state.view.hand)

    _time(opening)


def resume(window: Any) -> None:
    def opening() -> float:
        window.host(HostOptions(resume=True, port=0))
        return _sit_down(window)

    _time(opening)


def rejoin(window: Any) -> None:
    def opening() -> float:
        window.connect_to(JoinOptions(addresses=(Address("127.0.0.1", int(os.environ["PORT"])),)))
        return _sit_down(window)

    _time(opening)


def chronicle(window: Any) -> None:
    """Opens it, and searches for the words of one late round, so that every word is read."""
    rest(_SETTLING_SECONDS)
    began = time.monotonic()
    window.findChild(QToolButton, "chronicle").click()
    rounds, reader = window.findChildren(QQuickWidget)
    whole(
        reader, lambda: ask(rounds, "rounds.rowCount()") == int(os.environ["SIZE"]) and ask(reader, "story.rowCount()")
    )
    opened = time.monotonic() - began
    rest(_SETTLING_SECONDS)
    began = time.monotonic()
    window.centralWidget().findChild(QLineEdit).setText(os.environ["QUERY"])
    window.centralWidget().refresh()  # without the pause for more typing
    drawn(rounds, lambda _: ask(rounds, "rounds.rowCount()") == 1)
    report(open=opened, search=time.monotonic() - began)


def deck(window: Any) -> None:
    grid, decks = window.findChild(QQuickWidget), window.findChild(QComboBox)
    whole(grid)

    def opening() -> float:
        decks.setCurrentIndex(decks.count() - 1)
        return whole(grid, lambda: ask(grid, "browser.count") == int(os.environ["SIZE"]))

    _time(opening)
