import subprocess
import sys

# With `deleteLater` in place of `discard`, this nearly always deadlocks.
TWO_THREADS = """
import shiboken6
from PySide6.QtCore import QObject, QThread, QTimer
from PySide6.QtWidgets import QApplication, QMenu
from tabletop.lifetime import discard

class Visit(QObject):
    def __init__(self, parent):
        super().__init__(parent)
        QTimer(QObject(self)).timeout.connect(self.end)
        self.destroyed.connect(lambda: gone.append(1))
        discard(self)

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
table.start()
while len(gone) < 15000:
    menu = QMenu()
    for _ in range(40):
        menu.addAction("Glare")
    shiboken6.delete(menu)
table.quit()
table.wait()
"""


def test_one_thread_discards_objects_while_another_builds_menus():
    run = subprocess.run([sys.executable, "-c", TWO_THREADS], capture_output=True, timeout=90)
    assert (run.returncode, run.stderr) == (0, b"")
