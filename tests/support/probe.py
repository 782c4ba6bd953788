"""Runs the real `tabletop` command, and answers questions about its window on standard input. It only looks."""

import json
import sys

from PySide6.QtCore import QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from tabletop.cli.main import main
from tabletop.text import plain
from tabletop.widgets.shell.main_window import MainWindow
from tests.support.windows import centre, find_item


def watch(window):
    asked = []

    def scene():
        views = (window.game.table, window.game.lobby and window.game.lobby.view) if window.game else ()
        return next((view for view in views if view and view.isVisible()), None)

    def item(name):
        return scene() and find_item(scene(), name)

    def where(name):
        """On the screen, once it has come to rest."""
        if found := item(name):
            at = scene().mapToGlobal(centre(scene(), found))
        elif widget := next((w for w in window.findChildren(QWidget, name) if w.isVisible() and w.isEnabled()), None):
            at = widget.mapToGlobal(widget.rect().center())
        else:
            return None
        asked.append([round(along * window.devicePixelRatioF()) for along in at.toTuple()])
        return asked[-1] if asked[-3:-1] == [asked[-1]] * 2 else None

    def framed(count):
        """The window manager has framed so many windows, and placed them within the screen, which it does later."""
        # A widget that is asked for its frame before it has one keeps the wrong answer, so ask its window.
        handles = (w.windowHandle() for w in QApplication.topLevelWidgets() if w.isVisible())
        shown = [w for w in handles if w.isExposed() and w.frameGeometry() != w.geometry()]
        screen = window.screen().availableGeometry().adjusted(-1, -1, 1, 1)  # a frame may be half a pixel wide
        return len(shown) == count and all(screen.contains(w.frameGeometry()) for w in shown)

    def answer():
        state = window.session and window.session.state
        names = {"window": window, "state": state, "view": state and state.view, "plain": plain}
        if result := eval(asked[0], names | {"item": item, "where": where, "framed": framed}):
            looking.stop()
            print(json.dumps(result, default=bool), flush=True)

    def hear():
        asked[:] = [sys.stdin.readline().strip() or "window.close_now()"]
        looking.start()

    looking = QTimer(window, interval=25)
    looking.timeout.connect(answer)
    QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read, window).activated.connect(hear)


def show(window):
    QWidget.show(window)
    watch(window)


if __name__ == "__main__":
    MainWindow.show = show
    sys.exit(main(sys.argv[1:]))
