"""What a player does at the table."""

import math
import random
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtQuickWidgets import QQuickWidget
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from benchmarks.probe import drawn, report, rest, until
from benchmarks.scripts.scenes import HINTS, ask, game_of, whole

_FULL_HD = QSize(1920, 1080)
_FRAMES, _FRAME_SECONDS = 180, 1 / 60
_RUN_UP = 30  # frames that are not counted
_REPEATS, _DIALOG_PASSES = 9, 50
_WAIT_SECONDS, _UNTIL_KILLED = 10, 3600


def _table(window: Any) -> QQuickWidget:
    if isinstance(window, QQuickWidget):
        return window
    game = game_of(window)
    until(lambda: game.state.view.hand)
    assert len(game.state.view.goblins) == 12
    return game.table


def _wait_for_the_hand_to_settle(table: QQuickWidget) -> None:
    """On a busy machine its cards are still gliding over one another after the resize."""
    before = None
    while before != (before := ask(table, f"{HINTS}.map(card => [card.x, card.y, card.width]).join()")):
        rest(1)


def drag(window: Any) -> None:
    """Carries a card round the table, over the seats, with one pointer move for each frame."""
    from PySide6.QtTest import QTest

    window.resize(_FULL_HD)
    table = _table(window)
    rest(2)  # the deal's animation
    _wait_for_the_hand_to_settle(table)
    card = f"(card => card.mapToItem(null, card.width / 2, card.height / 2))({HINTS}[1])"

    def point(place: QPoint) -> QPoint:
        return table.mapTo(window, place)

    QTest.mousePress(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point(ask(table, card).toPoint()))
    work, waits = [], []
    for frame in range(-_RUN_UP, _FRAMES):
        angle = frame * math.tau / _FRAMES
        reach = QPoint(round(0.42 * table.width() * math.sin(angle)), round(0.3 * table.height() * math.cos(angle)))
        pointer = table.rect().center() + reach
        began, busy = time.monotonic(), time.thread_time()
        QTest.mouseMove(window.windowHandle(), point(pointer))
        if frame < 0:
            table.update()  # until the drag has caught on, a move may change nothing
        waits.append(drawn(table) - began)
        rest(max(0, began + _FRAME_SECONDS - time.monotonic()))
        work.append(time.thread_time() - busy)
    assert (ask(table, card).toPoint() - pointer).manhattanLength() < 100, "the card was dropped"
    report(
        work=statistics.median(work[-_FRAMES:]),
        in_time=sum(wait <= _FRAME_SECONDS for wait in waits[-_FRAMES:]) / _FRAMES,
    )


def _resident_bytes() -> int:
    lines = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    return int(lines["VmRSS"].split()[0]) * 1024


def bare_memory(window: QQuickWidget) -> None:
    drawn(window)
    rest(1)
    report(memory=_resident_bytes())


def memory_by_round(window: Any) -> None:
    """A bot plays the window's own seat, round after round."""
    from tabletop.bots.auto_host import AutoHost
    from tabletop.bots.bot import Bot
    from tabletop.bots.phrasebook import Phrasebook
    from tabletop.net.clock import QtClock

    state, clock, rng = window.session.state, QtClock(window), random.Random(1)
    bot = Bot(Phrasebook(rng), "en", rng, clock, state.table_thread.options.pace, AutoHost(12))
    bot.guest = SimpleNamespace(ask=state.ask, draft=state.table_thread.show_draft, gone=False)
    state.table_thread.heard.connect(bot.hear)
    for finished in range(1, sys.maxsize):
        until(lambda finished=finished: state.view.round > finished)
        assert len(state.view.goblins) == 12
        report(memory=_resident_bytes(), entries=len(state.posts))


def memory_by_dialog(window: Any) -> None:
    """Each pass opens and closes all that the menus open beside a table."""
    game_of(window)
    sizes = []
    for _ in range(_DIALOG_PASSES):
        for name in ("invite", "players", "studio", "big-screen", "cards", "my-decks", "chronicle", "rules"):
            before = set(_windows_and_sheets())
            window.findChild(QAction, name).trigger()
            (opened,) = set(_windows_and_sheets()) - before
            rest(0.15)
            opened.close()
            rest(0.02)
        sizes.append(_resident_bytes())
    report(early=statistics.median(sizes[5:10]), late=statistics.median(sizes[-5:]))


def _windows_and_sheets() -> list[QWidget]:
    windows = QApplication.topLevelWidgets()
    sheets = (sheet for window in windows for sheet in window.findChildren(QDialog))
    return [widget for widget in (*windows, *sheets) if widget.isVisible()]


def _open_table(window: Any) -> Any:
    game = game_of(window)
    whole(game.table)
    report(port=int(game.state.view.addresses[0].rpartition(":")[2]))
    return game


def host(window: Any) -> None:
    _open_table(window)
    rest(_UNTIL_KILLED)


def wait(window: Any) -> None:
    """The speaker's clock runs, the guests ping, and the cursor blinks in the composer."""
    game = _open_table(window)
    until(lambda: not any(seat.away for seat in game.state.view.seats))
    window.activateWindow()
    game.story.write_story()
    rest(2)
    assert game.state.view.clock_runs and game.story.composer.sheet.hasFocus()
    began, busy = time.monotonic(), time.process_time()
    rest(_WAIT_SECONDS)
    report(share=(time.process_time() - busy) / (time.monotonic() - began))


def _work(act: Callable[[int], object]) -> float:
    """Processor time on every thread, until the frame that shows the result."""
    costs = []
    for number in range(_REPEATS):
        rest(0.2)
        busy = time.process_time()
        act(number)
        costs.append(time.process_time() - busy)
    return statistics.median(costs)


def post_and_resize(window: Any) -> None:
    from tabletop.protocol.requests import Play, Step
    from tabletop.rules.moves import Do
    from tabletop.text import words

    game = _open_table(window)
    state, story, size = game.state, game.story.pages, window.size()

    def post(number: int) -> None:
        before = len(state.posts)
        state.ask(Play(state.view.round, (Step(Do.REMARK, text=words(f"I have heard that {number} times.")),)))
        whole(story, lambda: len(state.posts) > before)

    def resize(number: int) -> None:
        window.resize(size if number % 2 else size - QSize(160, 90))
        drawn(story)

    report(post=_work(post), resize=_work(resize))
    rest(_UNTIL_KILLED)
