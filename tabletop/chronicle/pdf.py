"""A story as a PDF, by way of Qt's rich text. Paper has no spoilers, so the cards lie face up."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from tabletop.chronicle import diagram
from tabletop.chronicle.pdf_layout import Ground, Pages, gap, paragraph
from tabletop.chronicle.story_document import INKS, Captions, Culprit, Look, Passage, StoryDocument
from tabletop.palette import Colour
from tabletop.resources import art_file
from tabletop.text import one_line

_SERIF = "font-family:Georgia,'PT Serif','Noto Serif','DejaVu Serif',serif;"
_BOLD, _ITALIC = "font-weight:bold;", "font-style:italic;"
_DIAGRAM_SCALE = 0.54


def as_pdf(document: StoryDocument) -> bytes:
    if not isinstance(QGuiApplication.instance(), QGuiApplication):
        raise RuntimeError("a PDF needs a QGuiApplication for its fonts")
    captions = Captions()
    pages = Pages(one_line(document.mission), captions.game)

    def section(caption: str, below: str = "", above: str = "") -> None:
        heading = paragraph(caption, 17, Colour.WINE, _SERIF + _BOLD)
        cell = f'<td align=center style="padding-top:10px">{above}{gap(10)}{heading}{gap(8)}{below}</td>'
        pages.add(pages.table(cell))

    try:
        pages.add(_cover(pages, document, captions.game))
        for passage in document.story:
            pages.add(_passage(pages, passage, _box(INKS[passage.look].paper)))
        section(document.ending, above=pages.image(document.ending_picture, 200, 160))
        if best := document.best:
            paper = INKS[best.look].paper.replace("transparent", Colour.PAPER)
            section(captions.best, _passage(pages, best, _box(paper, Colour.GOLD), size=14))
        if drawn := document.diagram:
            room = f'<td style="padding-top:{drawn.side * _DIAGRAM_SCALE:.0f}px"></td>'
            section(captions.blames, pages.table(room, partial(_diagram, pages, drawn)))
        section(captions.hall, _hall(pages, captions.shame_columns, document.hall))
    finally:
        data = pages.finish()
    return data


def _box(paper: str, edge: str = "") -> Ground:
    def paint(painter: QPainter, rect: QRectF) -> None:
        painter.setPen(QPen(QColor(edge), 1.4) if edge else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(QColor(paper))
        painter.drawRoundedRect(rect.adjusted(0, 1, 0, -1), 7, 7)

    return paint


def _cover(pages: Pages, document: StoryDocument, game: str) -> str:
    def to_the_edges(painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(QRectF(0, 0, painter.device().width() + 1, rect.bottom() - 16), QColor(Colour.GLOAMING))

    mission = one_line(document.mission)
    title = paragraph(mission, 19 if len(mission) < 160 else 13, Colour.PARCHMENT, _SERIF + _ITALIC)
    parts = (
        paragraph(game.upper(), 12, Colour.GOLD, _BOLD + "margin-bottom:8px") + pages.image(art_file("lord"), 132, 110),
        pages.table(f'<td align=center style="padding:14px">{title}</td>', _box(Colour.ABYSS, Colour.BLOOD)),
        paragraph(f"{document.byline}\n{document.cast}", 10, Colour.LILAC, "margin-top:12px"),
    )
    return pages.table(f'<td align=center style="padding-bottom:36px">{"".join(parts)}</td>', to_the_edges)


def _passage(pages: Pages, passage: Passage, ground: Ground, size: int = 11) -> str:
    inks = INKS[passage.look]
    if passage.look is Look.ASIDE:
        return pages.table(f"<td align=center>{paragraph(passage.heading, 9, inks.heading, _ITALIC)}</td>")
    body = paragraph(passage.heading, 10, inks.heading, _BOLD) + paragraph(passage.text, size, inks.words, _SERIF)
    body += paragraph(passage.notes, 8, inks.heading, _ITALIC)
    for hint in passage.hints:
        picture = pages.image(hint.picture, 90, 72)
        cell = f'<td width=98 align=center valign=middle style="padding:5px 4px">{picture}</td>' if picture else ""
        words = paragraph(hint.label, 11, Colour.INK, _SERIF + _BOLD)
        words += paragraph(one_line(hint.text), 10, Colour.INK, _SERIF + _ITALIC)
        card = f'{cell}<td valign=middle style="padding:7px 10px">{words}</td>'
        body += gap(2) + pages.table(card, _box(Colour.PARCHMENT, Colour.INK)) + gap(4)
    icon = f'<td width=46 style="padding:6px 8px">{pages.image(passage.icon, 30, 30)}</td>'
    return pages.table(f'{icon}<td valign=middle style="padding:6px 10px 6px 0">{body}</td>', ground)


def _diagram(pages: Pages, drawn: diagram.Diagram, painter: QPainter, rect: QRectF) -> None:
    painter.translate(rect.center().x() - drawn.side * _DIAGRAM_SCALE / 2, rect.top())
    painter.scale(_DIAGRAM_SCALE, _DIAGRAM_SCALE)
    QSvgRenderer(drawn.svg.encode()).render(painter, QRectF(0, 0, drawn.side, drawn.side))
    face, width = diagram.FACE, diagram.NAME_WIDTH
    for spot in drawn.spots:
        pages.write(pages.image(spot.portrait, face, face), QRectF(spot.x - face / 2, spot.y - face / 2, face, face))
        name = paragraph(spot.name, diagram.NAME_SIZE if len(spot.name) < 17 else 13, spot.colour, _BOLD)
        pages.write(name, QRectF(spot.x - width / 2, spot.name_top, width, diagram.NAME_HEIGHT), spot.name_above)


def _hall(pages: Pages, headings: Sequence[tuple[str, Path]], hall: Sequence[Culprit]) -> str:
    def row(face: str, name: str, columns: Sequence[str], paper: str = "transparent") -> str:
        cells = f'<td width=42 style="padding:2px 6px">{face}</td><td valign=middle>{name}</td>'
        cells += "".join(f"<td width=66 align=center valign=middle>{column}</td>" for column in columns)
        return pages.table(cells, _box(paper))

    heads = [pages.image(icon, 22, 22) + paragraph(text, 7, Colour.WOOD, _BOLD) for text, icon in headings]
    rows = row("", "", heads)
    for rank, culprit in enumerate(hall):
        paper = "transparent" if rank % 2 else Colour.PARCHMENT if rank else INKS[Look.INTERRUPTION].paper
        figures = [paragraph(str(figure or "–"), 12, Colour.INK, _BOLD) for figure in culprit.figures]
        name = paragraph(culprit.name, 10, Colour.INK, _BOLD)
        rows += row(pages.image(culprit.portrait, 30, 30), name, figures, paper)
    return rows
