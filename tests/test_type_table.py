import subprocess
import sys

# Without `make_room_for_classes`, this nearly always crashes.
TWO_THREADS = """
import threading
from PySide6.QtCore import Property, QCoreApplication, QObject, QSize, QUrl
from PySide6.QtQml import QQmlComponent, QQmlEngine
from tabletop import type_table

class Loader(QObject):
    def begin(self):
        thread.start()
        return True

    begun = Property(bool, begin, constant=True)
    done = Property(bool, lambda self: not thread.is_alive(), constant=True)

class Model(QObject):
    pass

def load():
    for _ in range(4000):
        loaded.append(type("Loaded", (QSize,), {}))

application, loaded, thread = QCoreApplication([]), [], threading.Thread(target=load)
type_table._CLASSES = 4500  # a larger table takes longer to grow, and so is surer to be caught
type_table.make_room_for_classes()
engine, loader, model = QQmlEngine(), Loader(), Model()
engine.rootContext().setContextProperty("loader", loader)
engine.rootContext().setContextProperty("model", model)
script = "for (loader.begun; !loader.done;) for (let n = 0; n < 20000; ++n) { loader.toString(); model.toString() }"
component = QQmlComponent(engine)
component.setData(b"import QtQml; Timer { running: true; onTriggered: { %b Qt.quit() } }" % script.encode(), QUrl())
timer = component.create()
timer.setProperty("interval", 0)
engine.quit.connect(application.quit)
application.exec()
print(len(loaded))
"""


def test_one_thread_loads_classes_while_another_runs_qml():
    run = subprocess.run([sys.executable, "-c", TWO_THREADS], capture_output=True, text=True, timeout=90)
    assert (run.returncode, run.stdout) == (0, "4000\n")
