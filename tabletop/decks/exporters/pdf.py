"""A deck to print and cut out: poker size, nine to a page. Lengths are in points."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QBuffer, QLineF, QMarginsF, QRectF
from PySide6.QtGui import QColor, QPageSize, QPainter, QPdfWriter, QPen

from tabletop.decks.custom_deck import CustomDeck, at
from tabletop.decks.exporters import faces, leaflet
from tabletop.decks.exporters.card_painter import CardPainter
from tabletop.decks.exporters.faces import Face, Tokens
from tabletop.decks.pictures import Pictures
from tabletop.files import write_whole
from tabletop.palette import Colour
from tabletop.rich_text import PLAIN_GLYPHS, paragraph, pdf_writer, rich_text
from tabletop.wording.language import tr

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}

_WIDTH, _HEIGHT = 180, 252  # 2.5 by 3.5 inches
_ACROSS, _ON_A_PAGE = 3, 9
# Plain rims forgive the scissors, and a printer that lands the second side a millimetre or two off.
_FRONT_RIM, _BACK_RIM, _BLEED = (QMarginsF(side, side, side, side) for side in (4, 8, 6))
_SHARPNESS = 3.6  # 300 dots an inch


@dataclass(frozen=True)
class Printing:
    paper: str = "a4"
    backs: bool = False
    kit: bool = False  # glares, action cards, tokens, the rules and the missions


def export(
    pictures: Pictures,
    deck: CustomDeck,
    path: Path,
    printing: Printing,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> None:
    """`progress` may raise to call it off, and then nothing is written."""
    piles: list[Sequence[Face | Tokens]] = [faces.hints(pictures, deck), faces.kit() if printing.kit else []]
    sheets = [pile[first : first + _ON_A_PAGE] for pile in piles for first in range(0, len(pile), _ON_A_PAGE)]
    file = QBuffer()
    writer = pdf_writer(file, PAPERS[printing.paper], deck.name, tr("Yes, Dark Lord!"))
    with QPainter(writer) as painter:
        pages = _Pages(writer, painter)
        for done, sheet in enumerate(sheets):
            progress(done, len(sheets))
            if done:
                writer.newPage()
            pages.fronts(sheet)
            turning = tr("Both sides: flip on the long edge") if printing.backs else ""
            pages.label(f"{deck.name} · {done + 1}/{len(sheets)}", tr("Print at actual size (100%)"), turning)
            if printing.backs:
                writer.newPage()
                pages.backs(sheet)
        if printing.kit:
            leaflet.add_pages(writer, painter, deck)
    with at(path):
        write_whole(path.absolute(), bytes(file.data().data()))


class _Pages:
    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._painter, self._cards = painter, CardPainter(painter, _SHARPNESS)
        self._page = QRectF(0, 0, writer.width(), writer.height())
        self._grid = QRectF(0, 0, _ACROSS * _WIDTH, _ACROSS * _HEIGHT)
        self._grid.moveCenter(self._page.center())  # so that it lies on itself when the sheet is turned over

    def fronts(self, sheet: Sequence[Face | Tokens]) -> None:
        for index, piece in enumerate(sheet):
            self._cards.front(piece, self._cell(*divmod(index, _ACROSS)) - _FRONT_RIM)
        self._crop_marks()

    def backs(self, sheet: Sequence[Face | Tokens]) -> None:
        cells = [self._cell(index // _ACROSS, _ACROSS - 1 - index % _ACROSS) for index in range(len(sheet))]
        for cell in cells:
            self._painter.fillRect(cell + _BLEED, QColor(Colour.GLOAMING))
        for piece, cell in zip(sheet, cells, strict=True):
            self._cards.back(piece, cell - _BACK_RIM)

    def label(self, *notes: str) -> None:
        """Up the left margin, one beside each row: Letter has no room above or below."""
        for row, note in enumerate(notes):
            text = rich_text(paragraph(note, 7, Colour.PENCIL), _HEIGHT - 16, PLAIN_GLYPHS, {})
            self._painter.save()
            self._painter.translate(self._grid.left() - text.size().height() - 2, self._cell(row, 0).bottom() - 8)
            self._painter.rotate(-90)
            text.drawContents(self._painter)
            self._painter.restore()

    def _cell(self, row: int, column: int) -> QRectF:
        return QRectF(self._grid.left() + column * _WIDTH, self._grid.top() + row * _HEIGHT, _WIDTH, _HEIGHT)

    def _crop_marks(self) -> None:
        """In the margins, and at each corner too, because the first cut takes a margin's marks away."""
        grid, page = self._grid, self._page
        xs = [grid.left() + step * _WIDTH for step in range(_ACROSS + 1)]
        ys = [grid.top() + step * _HEIGHT for step in range(_ACROSS + 1)]
        marks = [QLineF(x, a, x, b) for x in xs for a, b in ((0, grid.top()), (grid.bottom(), page.bottom()))]
        marks += [QLineF(a, y, b, y) for y in ys for a, b in ((0, grid.left()), (grid.right(), page.right()))]
        for x, y in itertools.product(xs, ys):
            marks += [QLineF(x - 5, y, x + 5, y), QLineF(x, y - 5, x, y + 5)]
        self._painter.setPen(QPen(QColor(Colour.INK), 0.4))
        self._painter.drawLines(marks)
