"""The one QML engine, and the views that run on it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, QUrl, Slot
from PySide6.QtGui import QColor
from PySide6.QtQml import QQmlComponent, QQmlEngine, QQmlPropertyMap
from PySide6.QtQuick import QQuickWindow, QSGRendererInterface
from PySide6.QtQuickWidgets import QQuickWidget

from tabletop import typefaces
from tabletop.lifetime import make_safe_to_leave
from tabletop.palette import BY_NAME, Colour
from tabletop.protocol.cards import Card
from tabletop.resources import resource
from tabletop.store.settings import Settings
from tabletop.widgets.qml_types import Record, qml_singleton, to_qml
from tabletop.wording.language import language


def file_url(path: Path | None) -> str:
    return QUrl.fromLocalFile(path).toString() if path else ""


class Face(Record, frozen=True):
    """What `Card.qml` shows. With no number, there is no card."""

    number: int = 0
    title: str = ""
    text: str = ""
    details: str = ""
    picture: str = ""


class LabelledFace(Record, frozen=True):
    """A card under a post."""

    face: Face
    label: str
    open: bool = False


def card_face(number: int, card: Card, picture: Path | None) -> Face:
    words = card.read(language())
    return Face(number, words.title, words.text, ", ".join(words.details), file_url(picture))


class QuickView(QQuickWidget):
    def __init__(self, engine: QQmlEngine, file: str, properties: dict[str, Any]) -> None:
        super().__init__(engine, None)  # type: ignore[call-overload]  # the stub forbids what Qt allows
        self.setResizeMode(QQuickWidget.ResizeMode.SizeRootObjectToView)
        self.setClearColor(QColor(Colour.NIGHT))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setInitialProperties({name: to_qml(value, engine) for name, value in properties.items()})
        self.setSource(QUrl.fromLocalFile(resource("qml", file)))
        if errors := self.errors():
            raise RuntimeError("; ".join(error.toString() for error in errors))
        for model in (value for value in properties.values() if isinstance(value, QObject)):
            make_safe_to_leave(model)
            model.destroyed.connect(self.unload)  # or QML reads from nothing, and complains

    def give(self, name: str, value: object) -> None:
        """Set a property of the root item."""
        if not self.rootObject().setProperty(name, to_qml(value, self.engine())):
            raise AttributeError(name)

    @Slot()
    def unload(self) -> None:
        self.setSource(QUrl())


_PREFERENCES: dict[str, type] = {"serif": str, "sans": str, "textScale": float, "zoom": float, "calm": bool}
qml_singleton("Colour", dict.fromkeys(BY_NAME, QColor), lambda engine: engine.parent().colours)
qml_singleton("Preferences", _PREFERENCES, lambda engine: engine.parent().preferences)


class Quick(QObject):
    def __init__(self, settings: Callable[[], Settings], zoom: Callable[[], float], parent: QObject) -> None:
        super().__init__(parent)
        self._settings, self._zoom = settings, zoom
        # Without a GPU, Qt's software backend is several times faster than emulated OpenGL.
        if not settings().gpu and not QQuickWindow.sceneGraphBackend():
            QQuickWindow.setGraphicsApi(QSGRendererInterface.GraphicsApi.Software)
        self.engine = QQmlEngine(self)
        self._prepared: dict[str, QQmlComponent] = {}
        self.colours, self.preferences = QQmlPropertyMap.create(self.engine), QQmlPropertyMap.create(self.engine)
        self.colours.insert({name: QColor(value) for name, value in BY_NAME.items()})
        self.colours.freeze()
        self.preferences.insert({"serif": typefaces.DISPLAY, "sans": typefaces.TEXT})
        self.follow_settings()

    def follow_settings(self) -> None:
        settings = self._settings()
        self.preferences.insert(
            {"textScale": settings.text_size / 100, "zoom": self._zoom(), "calm": settings.reduced_motion}
        )

    def prepare(self, *files: str) -> None:
        """Have QML's own thread compile these now, for views that will be wanted in a moment."""
        for file in {*files} - self._prepared.keys():
            url = QUrl.fromLocalFile(resource("qml", file))
            self._prepared[file] = QQmlComponent(self.engine, url, QQmlComponent.CompilationMode.Asynchronous, self)

    def view(self, file: str, **properties: Any) -> QuickView:
        """`properties` fill the root item's required properties. Give objects among them a parent."""
        return QuickView(self.engine, file, properties)
