import subprocess
import sys

import pytest
import shiboken6
from PySide6.QtCore import QEvent, QObject, QTimer

from tabletop.lifetime import later

# Without `prepare_for_threads`, this nearly always deadlocks.
TWO_THREADS = """
import shiboken6
from PySide6.QtCore import QObject, QThread, QTimer
from PySide6.QtWidgets import QApplication, QMenu
from tabletop.lifetime import prepare_for_threads

class Visit(QObject):
    def __init__(self, parent):
        super().__init__(parent)
        QTimer(QObject(self)).timeout.connect(self.end)
        self.destroyed.connect(lambda: gone.append(1))
        self.deleteLater()

    def end(self):
        pass

class Table(QThread):
    def run(self):
        server = QObject()
        arrivals = QTimer(server)
        arrivals.timeout.connect(lambda: [Visit(server) for _ in range(5)])
        arrivals.start(0)
        self.exec()
        arrivals.stop()

application, table, gone = QApplication([]), Table(), []
prepare_for_threads()
table.start()
while len(gone) < 15000:
    menu = QMenu()
    for _ in range(40):
        menu.addAction("Glare")
    shiboken6.delete(menu)
table.quit()
table.wait()
"""


def test_one_thread_deletes_objects_while_another_builds_menus():
    run = subprocess.run([sys.executable, "-c", TWO_THREADS], capture_output=True, timeout=90)
    assert (run.returncode, run.stderr) == (0, b"")


@pytest.mark.parametrize("attribute", [1, print], ids=["a number", "a callable"])
def test_a_dying_listener_needs_no_python_for_its_sender(qapp, attribute):
    looks = []

    class Sender(QObject):
        def __getattribute__(self, name):
            looks.append(name)
            return super().__getattribute__(name)

    sender, listener = Sender(), QTimer()
    sender.attribute = attribute
    sender.objectNameChanged.connect(listener.stop)
    assert "disconnectNotify" in looks
    looks.clear()
    shiboken6.delete(listener)
    assert "disconnectNotify" not in looks


def test_a_later_call_leaves_no_timer_and_dies_with_its_owner(qapp, qtbot):
    owner, doomed, calls = QObject(), QObject(), []
    later(1, doomed, lambda: calls.append("doomed"))
    later(2, owner, lambda: calls.append("owner"))
    shiboken6.delete(doomed)
    qtbot.waitUntil(lambda: calls == ["owner"], timeout=60_000)
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert owner.children() == []
