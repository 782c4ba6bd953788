"""Loading Qt's classes on one thread while another runs an event loop.

PySide keeps its classes in a hash table, which Qt's callbacks read without Python's lock. If the table grows at that
moment, the program crashes. It never shrinks, so it is made large before there is a second thread.
"""

import gc

from PySide6.QtCore import QSize

_CLASSES = 600  # which leaves room for a thousand; a game uses about 300


def make_room_for_classes() -> None:
    gc.freeze()  # so that the collector has only the stopgaps to look through
    stopgaps = [type("Stopgap", (QSize,), {}) for _ in range(_CLASSES)]
    stopgaps.clear()
    gc.collect()
    gc.unfreeze()
