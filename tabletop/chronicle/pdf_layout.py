"""Prints Qt's rich text down A4 pages. Lengths are in points, which its HTML calls pixels."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QImageReader, QPageSize, QPainter, QTextDocument, QTextFrame

from tabletop.palette import Colour
from tabletop.rich_text import PLAIN_GLYPHS, paragraph, pdf_writer, rich_text

_WIDTH, _HEIGHT, _MARGIN = 595, 842, 52
_BODY = QRectF(_MARGIN, _MARGIN, _WIDTH - 2 * _MARGIN, _HEIGHT - 2 * _MARGIN)
_KEPT_WHOLE, _OPENING = 520, 120  # a taller table runs over to the next page, if it has room to begin
_PIXELS_IN_A_POINT = 4

Ground = Callable[[QPainter, QRectF], None]


def gap(height: float) -> str:
    return f'<p style="margin:0;line-height:{height}px">&nbsp;</p>'


class Pages:
    def __init__(self, title: str, footer: str) -> None:
        self._images: dict[str, QImage] = {}
        self._grounds: list[Ground | None] = []
        self._footer, self._page, self._top = footer, 0, 0.0
        self._file = QBuffer()
        self._writer = pdf_writer(self._file, QPageSize.PageSizeId.A4, title, footer)
        self._painter = QPainter(self._writer)
        self._number_page()

    def finish(self) -> bytes:
        self._painter.end()
        return bytes(self._file.data().data())

    def image(self, path: Path | bytes | None, width: int, height: int) -> str:
        """A tag that names no file. The PDF holds a picture once however often it is shown."""
        name = f"picture:{hash(path)}-{width}"
        if path and name not in self._images:
            if isinstance(path, bytes):
                (svg := QBuffer()).setData(path)
            reader = QImageReader(svg, b"svg") if isinstance(path, bytes) else QImageReader(str(path))
            most = QSize(width, height) * _PIXELS_IN_A_POINT
            reader.setScaledSize(reader.size().scaled(most, Qt.AspectRatioMode.KeepAspectRatio))
            self._images[name] = reader.read()
        size = self._images.get(name, QImage()).size() / _PIXELS_IN_A_POINT
        return "" if size.isEmpty() else f'<div><img src="{name}" width={size.width()} height={size.height()}></div>'

    def table(self, cells: str, ground: Ground | None = None) -> str:
        """One row, for the next `add`. Qt's tables have no round corners, so `ground` paints beneath it."""
        self._grounds.append(ground)
        # Qt gives a table's place as that of its first cell's contents, hence the empty cell.
        return f'<table cellspacing=0 width="100%"><tr><td width=0 valign=top></td>{cells}</tr></table>'

    def add(self, table: str) -> None:
        """Each is a document of its own, because moving a table down has Qt lay out again all that follows."""
        text = self._document(gap(min(self._top + 1, _BODY.height() - 4)) + table, _WIDTH, _MARGIN)
        grounds = dict(zip(_tables(text.rootFrame()), self._grounds, strict=True))
        place = text.documentLayout().frameBoundingRect
        needs = {frame: tall if (tall := place(frame).height()) < _KEPT_WHOLE else _OPENING for frame in grounds}
        text.setPageSize(QSizeF(_WIDTH, _HEIGHT))
        for frame in sorted(grounds, key=QTextFrame.firstPosition):
            if place(frame).top() % _HEIGHT + needs[frame] >= _BODY.bottom():
                style = frame.frameFormat()
                style.setPageBreakPolicy(style.PageBreakFlag.PageBreak_AlwaysBefore)
                frame.setFrameFormat(style)
        last, self._top = divmod(max(place(frame).bottom() for frame in grounds) - _MARGIN, _HEIGHT)
        for page in range(int(last) + 1):
            if page:
                self._writer.newPage()
                self._number_page()
            for frame, ground in reversed(grounds.items()):
                if ground and not (part := place(frame).translated(0, -page * _HEIGHT) & _BODY).isEmpty():
                    with self._moved(0, 0):
                        ground(self._painter, part)
            with self._moved(0, -page * _HEIGHT):
                text.drawContents(self._painter, QRectF(0, page * _HEIGHT, _WIDTH, _HEIGHT))
        self._grounds.clear()

    def turn(self) -> None:
        """Begin a new page."""
        self._writer.newPage()
        self._number_page()
        self._top = 0

    def write(self, html: str, rect: QRectF, from_bottom: bool = False) -> None:
        """Centred at a place of its own, outside the flow."""
        text = self._document(f"<center>{html}</center>", rect.width())
        with self._moved(rect.left(), rect.bottom() - text.size().height() if from_bottom else rect.top()):
            text.drawContents(self._painter)

    def _document(self, html: str, width: float, margin: int = 0) -> QTextDocument:
        text = rich_text(html, width, PLAIN_GLYPHS, self._images)
        text.setDocumentMargin(margin)
        return text

    def _number_page(self) -> None:
        self._page += 1
        footer = paragraph(f"{self._footer} · {self._page}", 9, Colour.WOOD)
        self.write(footer, QRectF(0, _HEIGHT - 38, _WIDTH, 12))

    @contextmanager
    def _moved(self, x: float, y: float) -> Iterator[None]:
        self._painter.save()
        self._painter.translate(x, y)
        yield
        self._painter.restore()


def _tables(frame: QTextFrame) -> Iterator[QTextFrame]:
    """Inner ones first, which is the order that they are made in."""
    for child in frame.childFrames():
        if child.format().isTableFormat():  # a picture is a frame too
            yield from (*_tables(child), child)
