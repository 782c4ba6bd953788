"""Cutting scanned sheets into cards, and cropping one card's picture."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QDialog, QSlider, QSpinBox, QWidget

from tabletop.decks.custom_deck import at
from tabletop.decks.cut import MOST_CELLS, MOST_ZOOM, Cut
from tabletop.lifetime import discard_when_closed
from tabletop.widgets import parts
from tabletop.widgets.context import Context
from tabletop.widgets.double_clicks import guard_against_double_clicks
from tabletop.widgets.editor.choosers import report
from tabletop.widgets.editor.cut_canvas import CutCanvas
from tabletop.widgets.editor.fields import number_field
from tabletop.widgets.parts import STRETCH, Part, button, column, label, named, row
from tabletop.widgets.theme import scaled
from tabletop.wording.language import tr

_SETTLED_MS = 200
_CARD_SHAPE = 400 / 320  # of the picture on a card that has words


class _Dialog(QDialog):
    """The canvas, and beside it the controls. Each control shows one number of the cut."""

    def __init__(self, context: Context, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        discard_when_closed(self)
        guard_against_double_clicks(self)
        self._context = context
        self._numbers: list[tuple[QSlider | QSpinBox, Callable[[Cut], float]]] = []
        self.canvas = named(CutCanvas(), "canvas", title)
        self.canvas.edited.connect(self._edit)

    def _number(
        self,
        caption: str,
        name: str,
        control: QSlider | QSpinBox,
        read: Callable[[Cut], float],
        write: Callable[[Cut, int], Cut],
    ) -> Part:
        self._numbers.append((named(control, name, caption), read))
        control.valueChanged.connect(lambda value: self._edit(write(self.canvas.cut, value)))
        return column(label(caption, "quiet"), control, spacing=2)

    def _open(self, controls: Sequence[Part], foot: Sequence[Part], advice: str, caption: str) -> None:
        turns = (
            button(words, partial(self._turn, way), "quiet", name)
            for words, way, name in ((tr("Turn left"), -1, "turn_left"), (tr("Turn right"), 1, "turn_right"))
        )
        tilt = self._number(
            tr("Straighten"),
            "tilt",
            _slider(-100, 100),
            lambda cut: cut.tilt * 10,
            lambda cut, n: replace(cut, tilt=n / 10),
        )
        turning = column(label(tr("Turn the picture"), "quiet"), row(*turns), spacing=2)
        keys = tr("Arrows move the frame, and Shift with an arrow sizes it.")
        self.canvas.setAccessibleDescription(keys)
        panel = parts.frame(column(*controls, tilt, turning, label(f"{advice} {keys}", "quiet"), STRETCH, spacing=10))
        panel.ensurePolished()
        side = parts.scrolling(panel)
        side.setFixedWidth(max(scaled(250), panel.minimumSizeHint().width()) + 14)
        done = button(caption, self.accept, "primary", "done")
        choices = row(*foot, STRETCH, done, button(tr("Cancel"), self.reject, name="cancel"))
        body = row(self.canvas, side, spacing=14)
        self.setLayout(column(label(self.windowTitle(), "heading"), body, choices, spacing=10, margin=16, grow=body))
        done.setDefault(True)
        parts.fit_to_screen(self, 1000, 660)
        self.open()
        self.canvas.setFocus()

    def _turn(self, way: int) -> None:
        self._edit(self.canvas.cut.turned(way))

    def _load(self, file: Path) -> None:
        def read() -> QImage:
            with at(file):
                return QImage.fromData(file.read_bytes())

        def loaded(image: QImage) -> None:
            self.canvas.image = image
            self.canvas.update()

        self._context.in_background(read, self, loaded, report(self, tr("This picture will not do")))

    def _edit(self, cut: Cut) -> None:
        self._show(cut)

    def _show(self, cut: Cut) -> None:
        self.canvas.cut = cut
        self.canvas.update()
        for control, read in self._numbers:
            with QSignalBlocker(control):
                control.setValue(round(read(cut)))


class CropDialog(_Dialog):
    chosen = Signal(object)  # the cut

    def __init__(self, context: Context, file: Path, parent: QWidget) -> None:
        super().__init__(context, tr("Crop and turn"), parent)
        slider = _slider(100, 100 * MOST_ZOOM)
        zoom = self._number(tr("Zoom"), "zoom", slider, lambda cut: cut.zoom * 100, lambda cut, n: cut.zoomed(n / 100))
        shape = button(tr("Shape it for the card"), self._shape, "quiet", "shape")
        whole = button(tr("The whole picture"), lambda: self._edit(Cut(turns=self.canvas.cut.turns)), "quiet", "whole")
        self.accepted.connect(lambda: None if self.canvas.cut == Cut() else self.chosen.emit(self.canvas.cut))
        self._open([zoom, shape, whole], [], tr("Drag the frame, its edges or its corners."), tr("Crop"))
        self._load(file)

    def _shape(self) -> None:
        rect, cut = self.canvas.picture_rect(), self.canvas.cut
        left, top, right, bottom = cut.frame
        wide = min((right - left) * rect.width(), (bottom - top) * rect.height() * _CARD_SHAPE)
        self._edit(cut.sized(wide / rect.width(), wide / _CARD_SHAPE / rect.height()))


class SheetsDialog(_Dialog):
    """A sheet is cut like the one before it, until it is given a cut of its own."""

    chosen = Signal(list)  # a cut for each sheet

    def __init__(self, context: Context, files: Sequence[Path], cuts: Sequence[Cut], parent: QWidget) -> None:
        super().__init__(context, tr("Cut into cards"), parent)
        self._files, self._sheet = files, 0
        self._cuts = {0: Cut(3, 3)} | {n: cut for n, cut in enumerate(cuts) if not n or cut != cuts[n - 1]}
        self._settled = QTimer(self, singleShot=True, interval=_SETTLED_MS)
        self._settled.timeout.connect(self._look_for_blanks)
        columns = self._number(
            tr("Columns"),
            "columns",
            number_field(1, MOST_CELLS),
            lambda cut: cut.columns,
            lambda cut, n: replace(cut, columns=n).spaced(*cut.gaps),
        )
        rows = self._number(
            tr("Rows"),
            "rows",
            number_field(1, MOST_CELLS),
            lambda cut: cut.rows,
            lambda cut, n: replace(cut, rows=n).spaced(*cut.gaps),
        )
        across = self._number(
            tr("Gap between columns"),
            "across",
            _slider(0, 150),
            lambda cut: cut.gaps[0] * 1000,
            lambda cut, n: cut.spaced(n / 1000, cut.gaps[1]),
        )
        down = self._number(
            tr("Gap between rows"),
            "down",
            _slider(0, 150),
            lambda cut: cut.gaps[1] * 1000,
            lambda cut, n: cut.spaced(cut.gaps[0], n / 1000),
        )
        self._earlier = named(
            button("←", lambda: self._go_to(self._sheet - 1), "quiet"), "earlier", tr("Previous sheet")
        )
        self._later = named(button("→", lambda: self._go_to(self._sheet + 1), "quiet"), "later", tr("Next sheet"))
        self._where, self._count = label(wrap=False), label(look="strong", wrap=False)
        self.accepted.connect(lambda: self.chosen.emit([self._cut_of(sheet) for sheet in range(len(files))]))
        advice = tr("Drag the outer lines to the cards' edges, and an inner line to open the gaps.")
        foot = (self._earlier, self._where, self._later, self._count)
        self._open([row(columns, rows), across, down], foot, advice, tr("Cut"))
        for paging in foot[:3]:
            paging.setVisible(len(files) > 1)
        self._go_to(0)

    def _cut_of(self, sheet: int) -> Cut:
        return self._cuts[max(own for own in self._cuts if own <= sheet)]

    def _go_to(self, sheet: int) -> None:
        self._sheet = sheet
        self._earlier.setEnabled(sheet > 0)
        self._later.setEnabled(sheet < len(self._files) - 1)
        self._where.setText(tr("Sheet {number} of {count}").format(number=sheet + 1, count=len(self._files)))
        self._load(self._files[sheet])
        self._show(self._cut_of(sheet))

    def _edit(self, cut: Cut) -> None:
        self._cuts[self._sheet] = cut
        self._show(cut)

    def _show(self, cut: Cut) -> None:
        super()._show(cut)
        self.canvas.blanks = ()
        self._settled.start()

    def _look_for_blanks(self) -> None:
        asked = file, cut = self._files[self._sheet], self.canvas.cut

        def look() -> list[bool]:
            from tabletop.decks import cutting

            with at(file):
                return cutting.blanks(file.read_bytes(), cut)

        def found(blanks: list[bool]) -> None:
            if asked == (self._files[self._sheet], self.canvas.cut):
                self.canvas.blanks = blanks
                self.canvas.update()
                sentence = tr("Cards: {cards}, blank cells: {blank}") if any(blanks) else tr("Cards: {cards}")
                self._count.setText(sentence.format(cards=blanks.count(False), blank=blanks.count(True)))

        if self.isVisible():
            self._context.in_background(look, self, found, lambda _: self._count.clear(), long=True)


def _slider(least: int, most: int) -> QSlider:
    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setRange(least, most)
    return slider
