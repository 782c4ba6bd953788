"""Drives real main windows, in this process, with the mouse and the keyboard."""

import time

import zxingcpp
from PySide6.QtCore import QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QImage, QKeyEvent
from PySide6.QtQml import QQmlExpression, qmlContext
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QPushButton, QWidget

from tabletop.protocol.address import read_address
from tabletop.protocol.requests import Play, Start, Step
from tabletop.rules.moves import Do
from tabletop.session.launch_options import HostOptions, JoinOptions
from tabletop.session.table_thread import TableThread
from tabletop.store.folders import Folders
from tabletop.text import words
from tabletop.widgets.context import Context
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.shell.main_window import MainWindow

LEFT = Qt.MouseButton.LeftButton
PATIENCE_SECONDS = 60

# The offscreen platform says this of every dialog and menu. test_real_windows.py lets no message pass.
OFFSCREEN_CHATTER = "This plugin does not support"


def until(condition, seconds=PATIENCE_SECONDS):
    """Run the event loop until the condition holds, looking again after each batch of events."""
    deadline = time.monotonic() + seconds
    alarm = QTimer(interval=50)
    alarm.start()
    try:
        while not (result := condition()):
            assert time.monotonic() < deadline, "the condition never came true"
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    finally:
        alarm.stop()
    return result


def items(root):
    """Every visible item under this one."""
    for child in root.childItems():
        if child.isVisible():
            yield child
            yield from items(child)


def find_item(view, name):
    return next((item for item in items(view.rootObject()) if item.objectName() == name), None)


def read(item, expression):
    """What QML makes of this, in the item's scope."""
    return QQmlExpression(qmlContext(item), item, expression).evaluate()[0]


def centre(view, item):
    # Rows and columns that have just appeared are laid out only before the next frame.
    for other in reversed(list(items(view.rootObject()))):
        other.ensurePolished()
    return item.mapToScene(QPointF(item.width() / 2, item.height() / 2)).toPoint()


def scanned(widget):
    """What the QR codes in its screenshot say."""
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    pixels = memoryview(image.constBits()).cast("B", (image.height(), image.bytesPerLine()))
    return [code.text for code in zxingcpp.read_barcodes(pixels)]


def type_into(widget, text):
    """QTest.keyClicks knows only ASCII."""
    for letter in text:
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            key = QKeyEvent(kind, ord(letter.upper()[0]), Qt.KeyboardModifier.NoModifier, letter)
            QApplication.sendEvent(widget.window().focusWidget() or widget, key)


def deed(host, player, caption):
    host.game.show_players()
    host.dialog().findChild(QPushButton, f"player-{player}").click()
    menu = until(lambda: next((menu for menu in host.dialog().findChildren(QMenu) if menu.isVisible()), None))
    action = next(action for action in menu.actions() if action.text() == caption)
    menu.close()
    host.dialog().close()
    action.trigger()


def banner(player):
    return player.game.banner.text.text() if player.game.banner.isVisible() else ""


def press_on_banner(player, caption):
    QTest.mouseClick(next(b for b in player.game.banner.findChildren(QPushButton) if b.text() == caption), LEFT)


class Seat:
    """A player's view of the table, and moves made straight through the protocol."""

    state: TableState

    @property
    def view(self):
        return self.state.view

    @property
    def id(self):
        return self.view.you

    def ask(self, request):
        answers = []
        self.state.ask(request, lambda why: answers.append((why, self.view)))
        ((why, view_before),) = until(lambda: answers)
        assert why is None
        until(lambda: self.view is not view_before)
        self.party.settle(self)

    def move(self, do, goblin=None, cards=(), text=""):
        aim = self.view.offer(do, goblin.id if goblin else "", cards[0] if cards else 0).aim
        self.ask(Play(self.view.round, (Step(Do(do), goblin.id if goblin else "", tuple(cards), words(text), aim),)))


class Extra(Seat):
    """A guest with no window."""

    def __init__(self, party, context, options):
        self.party = party
        self.table_thread = TableThread(options, context.folders, context)
        self.state = TableState(context, self.table_thread, context)


class Player(Seat):
    def __init__(self, party, context, size, at_home):
        self.party, self.context = party, context
        self.window = MainWindow(context, at_home)
        self.window.firewall_asks = False  # Windows and macOS would wait at the notice, which has a test of its own
        self.window.resize(*size)
        self.window.show()

    @property
    def state(self):
        return self.window.session.state

    @property
    def game(self):
        return self.window.game

    @property
    def table(self):
        return self.game.table

    @property
    def sheet(self):
        return self.game.story.composer.sheet

    @property
    def prompt(self):
        return self.item("prompt").property("text")

    @property
    def remark(self):
        return self.game.remark.text.text() if self.game.remark.isVisible() else ""

    def activate(self):
        if not self.window.isActiveWindow():
            self.window.activateWindow()
            until(self.window.isActiveWindow)

    def item(self, name):
        return until(lambda: find_item(self.table, name))

    def has(self, name):
        return find_item(self.table, name) is not None

    def widget(self, name):
        return until(lambda: next((w for w in self.window.findChildren(QWidget, name) if w.isVisible()), None))

    def dialog(self):
        return until(lambda: next((d for d in self.window.findChildren(QDialog) if d.isVisible()), None))

    def choose(self, caption):
        """Press a button of the open dialog."""
        QTest.mouseClick(next(b for b in self.dialog().findChildren(QPushButton) if b.text() == caption), LEFT)

    def in_lobby(self, name):
        return self.game and self.game.lobby and self.game.lobby.isVisible() and find_item(self.game.lobby.view, name)

    def control(self, name):
        """A widget, or the lobby with one of its things, and where to click on it."""

        def found():
            if item := self.in_lobby(name):
                return self.game.lobby.view, centre(self.game.lobby.view, item)
            return next(
                ((w, w.rect().center()) for w in self.window.findChildren(QWidget, name) if w.isVisible()), None
            )

        return until(found)

    def press(self, name):
        self.activate()
        widget, at = self.control(name)
        QTest.mouseClick(widget, LEFT, pos=at)

    def place(self, target):
        if isinstance(target, QPoint):
            return target
        return centre(self.table, self.item(f"seat-{target.id}" if isinstance(target, Seat) else target))

    def click(self, target):
        self.activate()
        QTest.mouseClick(self.table, LEFT, pos=self.place(target))

    def lift(self, piece, target):
        self.activate()
        start = self.place(piece)
        QTest.mousePress(self.table, LEFT, pos=start)
        QTest.mouseMove(self.table, start - QPoint(0, 30))
        QTest.mouseMove(self.table, end := self.place(target))
        return end

    def release(self, at):
        QTest.mouseRelease(self.table, LEFT, pos=at)

    def drag(self, piece, target):
        self.release(self.lift(piece, target))

    def hint(self, place=0):
        return f"hint-{self.view.hand[place]}"

    def type(self, text):
        self.activate()
        type_into(self.window, text)

    def key(self, key, modifiers=Qt.KeyboardModifier.NoModifier):
        self.activate()
        QTest.keyClick(self.window.windowHandle(), key, modifiers)

    def enter(self, text=""):
        self.type(text)
        self.key(Qt.Key.Key_Return)

    def sees(self, condition):
        """Wait for this, and then for everyone else to hear of it."""
        until(lambda: condition(self.view))
        self.party.settle(self)


class Party:
    def __init__(self, folder, size=(1280, 720), **settings):
        self._folder, self._size = folder, size
        self._settings = {"mute": True, "reduced_motion": True} | settings
        self._contexts = []
        self.seats = []

    def context(self, name):
        root = self._folder / f"computer-{len(self._contexts)}" if isinstance(name, str) else name.folders.data.parent
        context = Context(
            Folders(root / "data", root / "config", root / "cache", root / "logs"), QApplication.instance()
        )
        if isinstance(name, str):
            context.change(name=name, **self._settings)
        self._contexts.append(context)
        return context

    def computer(self, name, at_home=True):
        """A window at its home page. Given an earlier player's context, it is that computer, started again."""
        self.seats.append(Player(self, self.context(name), self._size, at_home))
        return self.seats[-1]

    def host(self, name="Rigor", **options):
        self.lord = self.computer(name)
        self.lord.window.host(HostOptions(**{"port": 0} | options))
        until(lambda: self.lord.game)
        return self.lord

    def way_in(self, name, **options):
        return JoinOptions(
            name=name, code=self.lord.view.code, addresses=(read_address(self.lord.view.addresses[0]),), **options
        )

    def join(self, name, **options):
        guest = self.computer(name)
        guest.window.connect_to(self.way_in(name, **options))
        until(lambda: guest.game)
        self.settle(guest)
        return guest

    def extra(self, name):
        self.seats.append(guest := Extra(self, self.context(name), self.way_in(name)))
        until(lambda: guest.id)
        self.settle(guest)
        return guest

    def start(self):
        self.lord.ask(Start(self.lord.view.round + 1))

    def settle(self, ahead):
        """Wait until everyone at the table has heard all that this seat has."""
        n = ahead.state.transcript.n

        def has_heard(seat):
            if isinstance(seat, Player) and seat.window.session is None:
                return True
            return seat.state.lost or seat.state.transcript.n >= n

        until(lambda: all(map(has_heard, self.seats)))

    def switch_off(self, seat):
        self.seats.remove(seat)
        if isinstance(seat, Player):
            seat.window.close_now()
            seat.window.finish()
            seat.window.deleteLater()
        else:
            seat.table_thread.stop(for_good=False)
            seat.table_thread.wait()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def end(self):
        for seat in reversed(list(self.seats)):
            self.switch_off(seat)
        for context in self._contexts:
            context.finish()
            context.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
