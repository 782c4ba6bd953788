"""Import 200 camera photos in the editor while a host, its bots and three guests play in the same process.

QT_QPA_PLATFORM=offscreen python benchmarks/import_photos.py
"""

import itertools
import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication, QPushButton

from tabletop.client.notices import Answer, News, Notice, Parted
from tabletop.protocol.address import Address
from tabletop.protocol.requests import Say, Start
from tabletop.protocol.view import View
from tabletop.session.launch_options import HostOptions, JoinOptions, LaunchOptions
from tabletop.session.table_thread import TableThread
from tabletop.store.folders import Folders
from tabletop.text import words
from tabletop.widgets.context import Context
from tabletop.widgets.editor.window import DeckEditor

PHOTOS, GUESTS, CODE = 200, 3, "4821"
TICK_MS, TALK_MS, IDLE_SECONDS = 10, 300, 10


def take_photos(folder: Path) -> int:
    """12-megapixel JPEGs of coloured noise, each a little different. Returns the size of one."""
    folder.mkdir()
    noise = random.Random(1).randbytes(720 * 540 * 4)
    small = QImage(noise, 720, 540, QImage.Format.Format_RGB32).convertToFormat(QImage.Format.Format_RGB888)
    image = small.scaled(4000, 3000, mode=Qt.TransformationMode.SmoothTransformation)
    for number in range(PHOTOS):
        with QPainter(image) as painter:
            painter.fillRect(number * 20, 0, 20, 200, Qt.GlobalColor.red)
        image.save(str(path := folder / f"IMG_{number}.jpg"), quality=85)
    return path.stat().st_size


def run_until(condition: Callable[[], object]) -> None:
    loop, poll = QEventLoop(), QTimer(interval=50)
    poll.timeout.connect(lambda: condition() and loop.quit())
    poll.start()
    loop.exec()


class Seat(QObject):
    def __init__(self, options: LaunchOptions, home: Path) -> None:
        super().__init__()
        self.folders = Folders(*(home / name for name in ("data", "config", "cache", "logs")))
        self.view = View(you="")
        self.waits: list[float] = []
        self.drops = 0
        self.table_thread = TableThread(options, self.folders, self)
        self.table_thread.heard.connect(self._hear)
        run_until(lambda: self.view.you)

    def talk(self) -> None:
        self.table_thread.ask(Say(words("Any news?"), id=f"at {time.perf_counter()}"))

    def _hear(self, notice: Notice) -> None:
        match notice:
            case News(view=View() as view):
                self.view = view
            case Answer(id=id, why=None) if id.startswith("at "):
                self.waits.append(time.perf_counter() - float(id[3:]))
            case Parted():
                self.drops += 1


def measure(name: str, guests: list[Seat], finished: Callable[[], object]) -> None:
    ticks = [time.perf_counter()]
    ticker, talker = QTimer(interval=TICK_MS), QTimer(interval=TALK_MS)
    ticker.timeout.connect(lambda: ticks.append(time.perf_counter()))
    for guest in guests:
        guest.waits.clear()
        talker.timeout.connect(guest.talk)
    ticker.start()
    talker.start()
    run_until(finished)
    waits = [wait for guest in guests for wait in guest.waits]
    pause = max(later - earlier for earlier, later in itertools.pairwise(ticks))
    print(
        f"{name}: {ticks[-1] - ticks[0]:.1f} s; longest pause of the window {pause * 1000:.0f} ms; "
        f"{len(waits)} posts answered in {statistics.median(waits) * 1000:.0f} ms (median), "
        f"{max(waits) * 1000:.0f} ms (worst); links lost {sum(guest.drops for guest in guests)}"
    )


def main(root: Path) -> None:
    application = QApplication([])
    print(f"{PHOTOS} photos of {take_photos(root / 'Holiday') / 1e6:.1f} MB")
    host = Seat(HostOptions(name="Host", code=CODE, port=0, bots=2), root / "host")
    address = Address("127.0.0.1", int(host.view.addresses[0].rpartition(":")[2]))
    joins = [JoinOptions(addresses=(address,), name=f"Guest {n}", code=CODE) for n in range(GUESTS)]
    guests = [Seat(options, root / options.name) for options in joins]
    host.table_thread.ask(Start(1))
    context = Context(host.folders, application)
    editor = DeckEditor(context)
    editor.show()
    run_until(lambda: editor.pane and host.view.round)

    end = time.perf_counter() + IDLE_SECONDS
    measure("idle", guests, lambda: time.perf_counter() > end)

    def imported() -> bool:
        if (add := editor.findChild(QPushButton, "add")) and add.isVisible():
            add.click()
        return bool(editor.document and editor.document.id and editor.document.is_saved)

    QTimer.singleShot(0, lambda: editor.import_files([root / "Holiday"]))
    measure("importing", guests, imported)
    assert context.shelf.labels()[-1].cards == PHOTOS
    editor.close()
    for seat in (*guests, host):
        seat.table_thread.wait()
    context.finish()


if __name__ == "__main__":
    os.environ["TABLETOP_LOOPBACK"] = "1"
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
