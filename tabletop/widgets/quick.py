"""The one QML engine, and the views that run on it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import Property, QObject, Qt, QUrl, Signal
from PySide6.QtGui import QColor, QFontInfo
from PySide6.QtQml import QQmlComponent, QQmlEngine, QQmlIncubator
from PySide6.QtQuick import QQuickWindow, QSGRendererInterface
from PySide6.QtQuickWidgets import QQuickWidget
from PySide6.QtWidgets import QApplication

from tabletop.palette import Colour
from tabletop.protocol.cards import Card
from tabletop.resources import resource
from tabletop.store.settings import Settings
from tabletop.widgets import theme
from tabletop.wording.language import language


def file_url(path: Path | None) -> str:
    return QUrl.fromLocalFile(path).toString() if path else ""


def card_face(number: int, card: Card, picture: Path | None) -> dict[str, Any]:
    """What `Card.qml` shows."""
    words = card.read(language())
    return {
        "number": number,
        "title": words.title,
        "text": words.text,
        "details": ", ".join(words.details),
        "picture": file_url(picture),
    }


class QuickView(QQuickWidget):
    def __init__(self, engine: QQmlEngine, file: str, properties: dict[str, Any]) -> None:
        super().__init__(engine, None)  # type: ignore[call-overload]  # the stub forbids what Qt allows
        self.setResizeMode(QQuickWidget.ResizeMode.SizeRootObjectToView)
        self.setClearColor(QColor(Colour.NIGHT))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setInitialProperties(properties)
        self.setSource(QUrl.fromLocalFile(resource("qml", file)))
        if errors := self.errors():
            raise RuntimeError("; ".join(error.toString() for error in errors))

    def unload(self) -> None:
        """Call it before the view's models go, or QML reads from nothing and complains."""
        self.setSource(QUrl())


class Quick(QObject):
    changed = Signal()

    # For Preferences.qml.
    serif = Property(str, lambda self: QFontInfo(theme.serif(theme.BASE_PIXELS)).family(), constant=True)
    sans = Property(str, lambda self: QApplication.font().family(), constant=True)
    textScale = Property(float, lambda self: self._settings().text_size / 100, notify=changed)
    calm = Property(bool, lambda self: self._settings().reduced_motion, notify=changed)

    def __init__(self, settings: Callable[[], Settings], parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        # Without a GPU, Qt's software backend is several times faster than emulated OpenGL.
        if not settings().gpu and not QQuickWindow.sceneGraphBackend():
            QQuickWindow.setGraphicsApi(QSGRendererInterface.GraphicsApi.Software)
        self.engine = QQmlEngine(self)
        self._prepared: dict[str, QQmlComponent] = {}
        # A plain `create()` hands the object to Python, for which PySide loads every class it has: 65 ms.
        incubator = QQmlIncubator(QQmlIncubator.IncubationMode.Synchronous)
        incubator.setInitialProperties({"chosen": self})
        QQmlComponent(self.engine, QUrl.fromLocalFile(resource("qml", "Preferences.qml")), self).create(incubator)

    def prepare(self, *files: str) -> None:
        """Have QML's own thread compile these now, for views that will be wanted in a moment."""
        for file in {*files} - self._prepared.keys():
            url = QUrl.fromLocalFile(resource("qml", file))
            self._prepared[file] = QQmlComponent(self.engine, url, QQmlComponent.CompilationMode.Asynchronous, self)

    def view(self, file: str, **properties: Any) -> QuickView:
        """`properties` fill the root item's required properties. Give objects among them a parent."""
        return QuickView(self.engine, file, properties)
