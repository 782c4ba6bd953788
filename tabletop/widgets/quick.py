"""The one QML engine, and the views that run on it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import Q_ARG, QMetaObject, QObject, Qt, QUrl, Signal, Slot
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QShowEvent
from PySide6.QtQml import QQmlComponent, QQmlEngine, QQmlPropertyMap
from PySide6.QtQuick import QQuickItem, QQuickWindow, QSGRendererInterface
from PySide6.QtQuickWidgets import QQuickWidget

from tabletop import typefaces
from tabletop.lifetime import later
from tabletop.palette import BY_NAME, Colour
from tabletop.protocol.cards import Card
from tabletop.resources import resource
from tabletop.store.settings import Settings
from tabletop.widgets.qml_types import Record, qml_singleton, to_qml
from tabletop.wording.language import language

_SIZED = Qt.WidgetAttribute.WA_Resized
_BETWEEN_TURNS_MS = 12  # the view before is first drawn in this gap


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
    """Its items are made when it is first shown or asked for them. By then it has a size, so they are laid out once."""

    pressed = Signal()  # before any item hears of it

    def __init__(self, engine: QQmlEngine, file: str, properties: dict[str, Any]) -> None:
        super().__init__(engine, None)  # type: ignore[call-overload]  # the stub forbids what Qt allows
        self.setResizeMode(QQuickWidget.ResizeMode.SizeRootObjectToView)
        self.setClearColor(QColor(Colour.NIGHT))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # or all beneath it is painted for each frame
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.waits_its_turn = False
        # Not through an event filter, which would call Python three times for each frame of a drag.
        self.takes_key_first: Callable[[QKeyEvent], bool] = lambda event: False
        self._file_to_load, self._given = file, properties
        for model in (value for value in properties.values() if isinstance(value, QObject)):
            model.destroyed.connect(self.unload)  # or QML reads from nothing, and complains

    def load(self) -> None:
        file, self._file_to_load = self._file_to_load, ""
        if not file:
            return
        size = {"width": self.width(), "height": self.height()} if self.testAttribute(_SIZED) else {}
        self.setInitialProperties({name: to_qml(value, self.engine()) for name, value in self._given.items()} | size)
        self._given = {}
        self._set_source(QUrl.fromLocalFile(resource("qml", file)))
        if errors := self.errors():
            raise RuntimeError("; ".join(error.toString() for error in errors))

    def rootObject(self) -> QQuickItem:
        self.load()
        return super().rootObject()

    def give(self, name: str, value: object) -> None:
        """Set a property of the root item."""
        if self._file_to_load:
            self._given[name] = value
        elif not self.rootObject().setProperty(name, to_qml(value, self.engine())):
            raise AttributeError(name)

    def showEvent(self, event: QShowEvent) -> None:
        if not self.waits_its_turn:
            self.load()
        super().showEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.takes_key_first(event):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()
        super().mousePressEvent(event)

    @Slot()
    def unload(self) -> None:
        self._file_to_load = ""
        self._set_source(QUrl())

    def _set_source(self, url: QUrl) -> None:
        # Called directly it keeps Python's lock, which stalls the table's thread and can deadlock: see lifetime.py.
        QMetaObject.invokeMethod(self, "setSource", Q_ARG(QUrl, url))


def take_turns(steps: Sequence[Callable[[], object]], page: QObject) -> None:
    """The window answers between one and the next."""

    def take_a_turn() -> None:
        steps[0]()
        take_turns(steps[1:], page)

    if steps:
        later(_BETWEEN_TURNS_MS, page, take_a_turn)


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
