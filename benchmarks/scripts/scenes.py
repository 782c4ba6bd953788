"""Waiting until a Qt Quick scene is drawn whole."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QEventLoop, QObject
from PySide6.QtQml import QQmlExpression, qmlContext
from PySide6.QtQuickWidgets import QQuickWidget
from PySide6.QtWidgets import QMainWindow, QWidget

from benchmarks.probe import drawn, report

# Asked in QML, so that no item gets a Python wrapper, which would cost time and memory.
_VISIBLE = "(function all(item) { return item.visible ? [item].concat(...item.children.map(all)) : [] })(this)"
HINTS = f"{_VISIBLE}.filter(item => item.objectName.startsWith('hint-'))"
_PICTURES = f"{_VISIBLE}.filter(item => item instanceof Image && item.source != '')"


def ask(view: QQuickWidget, question: str) -> Any:
    expression = QQmlExpression(qmlContext(view.rootObject()), view.rootObject(), question)
    answer, _ = expression.evaluate()
    if expression.hasError():
        raise RuntimeError(expression.error().toString())
    return answer


def has_every_picture(view: QQuickWidget) -> bool:
    return bool(ask(view, f"(all => all.length && all.every(one => one.status === Image.Ready))({_PICTURES})"))


def whole(view: QQuickWidget, is_wanted: Callable[[], object] = lambda: True) -> float:
    """When it was drawn with every picture. A paint shows the scene as last rendered, so that is when to look."""
    rendered = [False]

    def look() -> None:
        rendered.append(view.status() == QQuickWidget.Status.Ready and is_wanted() and has_every_picture(view))

    view.quickWindow().afterRendering.connect(look)
    at = drawn(view, lambda _: rendered[-1])
    view.quickWindow().afterRendering.disconnect(look)
    return at


class _NewPage(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__()
        self.loop = QEventLoop()
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ChildAdded:
            self.loop.quit()
        return False


def game_of(window: Any) -> Any:
    """The page at the table, before it is first drawn."""
    new_page = _NewPage(window)
    while window.game is None:
        new_page.loop.exec()
    window.removeEventFilter(new_page)
    return window.game


def dealt_table(window: QMainWindow) -> None:
    game = game_of(window)
    report(drawn=whole(game.table, lambda: game.state.view.hand))


def full_page(window: QMainWindow) -> None:
    report(drawn=whole(window.findChild(QQuickWidget)))
