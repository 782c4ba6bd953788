"""Where a card's picture is drawn, or a photo is cropped for it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Slot
from PySide6.QtGui import QColor, QIcon, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QSlider, QToolButton, QWidget

from tabletop.palette import PAINTS, Colour
from tabletop.widgets.context import Context
from tabletop.widgets.editor.choosers import choose_picture, report
from tabletop.widgets.editor.editor_pane import picture_reader
from tabletop.widgets.game.sketch import Sketch
from tabletop.widgets.parts import STRETCH, art, button, column, frame, label, named, row, tool_button
from tabletop.widgets.theme import scaled
from tabletop.wording.drawing import HEIGHT, PAINT_NAMES, TOOLS, WIDTH
from tabletop.wording.language import tr


class Canvas(QWidget):
    def __init__(self, sketch: Sketch) -> None:
        super().__init__()
        self._sketch = sketch
        self.tool, self.paint = TOOLS[0], str(Colour.GOBLIN)
        self.photo: QImage | None = None  # while it is being cropped
        self.zoom, self._shift = 1.0, QPointF()
        self._points: list[QPointF] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(250, 200)
        self.setCursor(Qt.CursorShape.CrossCursor)
        sketch.changed.connect(self.update)

    def picture_rect(self) -> QRectF:
        size = QSizeF(WIDTH, HEIGHT).scaled(self.width() - 6, self.height() - 6, Qt.AspectRatioMode.KeepAspectRatio)
        rect = QRectF(QPointF(), size)
        rect.moveCenter(QRectF(self.rect()).center())
        return rect

    def move_photo(self, by: QPointF) -> None:
        if self.photo is not None:
            self._shift = self._sketch.place(self.photo, self.zoom, self._shift + by)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(self.picture_rect(), self._sketch.image)
            painter.setPen(QPen(QColor(Colour.GOLD), 3))
            painter.drawRect(self.picture_rect())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = self._on_the_card(event)
        self._points = [place] if QRectF(0, 0, WIDTH - 1, HEIGHT - 1).contains(place) else []
        if self._points and self.photo is None:
            self._sketch.begin()
            if self.tool.ink or self.tool.paint:
                self._sketch.stroke(self.tool, self.paint, self._points)
            else:
                self._sketch.fill(self.paint, self._points.pop().toPoint())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._points:
            self._points.append(self._on_the_card(event))
            if self.photo is None:
                self._sketch.stroke(self.tool, self.paint, self._points)
            else:
                self.move_photo(self._points[-1] - self._points[-2])

    def drop_the_brush(self) -> None:
        self._points = []

    def _on_the_card(self, event: QMouseEvent) -> QPointF:
        rect = self.picture_rect()
        return (event.position() - rect.topLeft()) * (WIDTH / rect.width())


class Easel(QWidget):
    def __init__(self, context: Context, sketch: Sketch) -> None:
        super().__init__()
        self._context, self._sketch = context, sketch
        self.canvas = named(Canvas(sketch), "canvas", tr("The card's picture"))
        self._tools, paints = QButtonGroup(self), QButtonGroup(self)
        for number, tool in enumerate(TOOLS):
            self._tools.addButton(_icon_button(art(tool.icon), tr(tool.name), tool.icon, 34), number)
        for number, (paint, name) in enumerate(zip(PAINTS, PAINT_NAMES, strict=True)):
            (swatch := QPixmap(64, 64)).fill(QColor(Colour.LILAC))  # a rim, for the black
            with QPainter(swatch) as painter:
                painter.fillRect(3, 3, 58, 58, QColor(paint))
            paints.addButton(_icon_button(QIcon(swatch), tr(name), f"paint-{number}", 22), number)
        for choice in (*self._tools.buttons(), *paints.buttons()):
            choice.setCheckable(True)
        self._tools.button(0).setChecked(True)
        paints.button(PAINTS.index(self.canvas.paint)).setChecked(True)
        self._tools.idClicked.connect(self._take_tool)
        paints.idClicked.connect(self._take_paint)
        self._undo = _icon_button(art("undo"), tr("Undo"), "undo", 34)
        self._undo.setShortcut("Ctrl+Z")
        self._undo.clicked.connect(self._step_back)
        photo = button(tr("A photo…"), partial(choose_picture, self, self.open_photo), name="photo")
        photo.setIcon(art("camera"))
        wipe = button(tr("Wipe"), sketch.wipe, "quiet", "wipe")
        tools = row(*self._tools.buttons(), 12, self._undo, STRETCH, wipe, photo, spacing=4)
        self._drawing = frame(column(tools, row(*paints.buttons(), STRETCH, spacing=0), spacing=4))
        self._zoom = named(QSlider(Qt.Orientation.Horizontal), "zoom", tr("Zoom"))
        self._zoom.setRange(100, 400)
        self._zoom.valueChanged.connect(self._rezoom)
        choices = (
            button(tr("Turn"), self._turn, "quiet", "turn"),
            button(tr("Cancel"), self._step_back, name="no-photo"),
            button(tr("Crop"), partial(self._crop, None), "primary", "crop"),
        )
        advice = label(tr("Drag the photo, and zoom in on what matters."), "quiet")
        self._cropping = frame(column(advice, row(self._zoom, *choices, grow=self._zoom), spacing=4))
        self.setLayout(column(self.canvas, self._drawing, self._cropping, grow=self.canvas))
        sketch.changed.connect(self._follow)
        self._crop(None)

    def open_photo(self, file: Path) -> None:
        def read() -> QImage:
            return QImage.fromData(picture_reader(file)())

        def place(photo: QImage) -> None:
            self._sketch.begin()
            self._zoom.setValue(100)
            self._crop(photo)

        self._context.in_background(read, self, place, report(self, tr("This picture will not do")), long=True)

    def _crop(self, photo: QImage | None) -> None:
        self.canvas.photo = photo
        self.canvas.drop_the_brush()
        self.canvas.move_photo(QPointF())
        self._drawing.setVisible(photo is None)
        self._cropping.setVisible(photo is not None)
        self._follow()

    def _turn(self) -> None:
        self._crop(self.canvas.photo and self.canvas.photo.transformed(QTransform().rotate(90)))

    @Slot()
    def _follow(self) -> None:
        self._undo.setEnabled(self._sketch.can_undo)
        if not self._sketch.can_undo:  # the card has gone to the host
            self.canvas.drop_the_brush()
            if self.canvas.photo is not None:
                self._crop(None)

    @Slot()
    def _step_back(self) -> None:
        self._crop(None)
        self._sketch.undo()

    @Slot(int)
    def _rezoom(self, percent: int) -> None:
        self.canvas.zoom = percent / 100
        self.canvas.move_photo(QPointF())

    @Slot(int)
    def _take_tool(self, number: int) -> None:
        self.canvas.tool = TOOLS[number]

    @Slot(int)
    def _take_paint(self, number: int) -> None:
        self.canvas.paint = PAINTS[number]
        if self.canvas.tool == TOOLS[0]:  # the ink line has one colour
            self._tools.button(1).click()


def _icon_button(icon: QIcon, spoken: str, name: str, size: int) -> QToolButton:
    made = tool_button("", spoken, name)
    made.setIcon(icon)
    made.setIconSize(QSize(scaled(size), scaled(size)))
    return made
