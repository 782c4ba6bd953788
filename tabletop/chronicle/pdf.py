"""A story as a PDF, by way of Qt's rich text. Paper has no spoilers, so the cards lie face up."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from tabletop.chronicle import diagram
from tabletop.chronicle.evening_document import EveningDocument, Honour
from tabletop.chronicle.pdf_layout import Ground, Pages, gap
from tabletop.chronicle.story_document import INKS, Captions, Culprit, Look, Passage, StoryDocument
from tabletop.palette import Colour
from tabletop.resources import art_file
from tabletop.rich_text import BOLD, DISPLAY, ITALIC, STOUT, paragraph
from tabletop.text import one_line
from tabletop.wording.language import language

_DIAGRAM_SCALE = 0.54
_PODIUM = 4  # winners side by side
_PROSE = DISPLAY + "line-height:96%;"


def as_pdf(document: StoryDocument | EveningDocument) -> bytes:
    captions = Captions()
    pages = Pages(one_line(document.mission) if isinstance(document, StoryDocument) else document.title, captions.game)
    try:
        if isinstance(document, StoryDocument):
            pages.add(_cover(pages, document.mission, *document.credits, crest=document.crest))
            _story(pages, document, captions)
            _section(pages, captions.hall, _hall(pages, captions.shame_columns, document.hall))
        else:
            _evening(pages, document, captions)
    finally:
        data = pages.finish()
    return data


def _evening(pages: Pages, evening: EveningDocument, captions: Captions) -> None:
    pages.add(_cover(pages, evening.title, evening.byline, evening.cast, crest=evening.rounds[0].crest))
    if evening.awards:
        _section(pages, captions.awards, _podium(pages, evening.awards[:_PODIUM]))
    for at in range(_PODIUM, len(evening.awards), _PODIUM):
        pages.add(_podium(pages, evening.awards[at : at + _PODIUM]))
    _section(pages, captions.standings, _hall(pages, captions.standings_columns, evening.standings))
    nothing = paragraph(captions.no_applause, 12, Colour.WOOD, _PROSE + ITALIC)
    _section(pages, captions.top, _framed(pages, evening.top[0]) if evening.top else nothing)
    for passage in evening.top[1:]:
        pages.add(_framed(pages, passage, 12))
    for story in evening.rounds:
        pages.turn()
        pages.add(_cover(pages, story.mission, *story.credits))
        _story(pages, story, captions)


def _story(pages: Pages, document: StoryDocument, captions: Captions) -> None:
    for passage in document.story:
        pages.add(_passage(pages, passage, _box(INKS[passage.look].paper)))
    caption = paragraph(document.scene.caption, 13, Colour.WOOD, _PROSE + ITALIC)
    _section(pages, document.ending, caption, pages.image(document.scene.svg, 320, 180))
    if document.best:
        _section(pages, captions.best, _framed(pages, document.best))
    if drawn := document.diagram:
        room = f'<td style="padding-top:{drawn.side * _DIAGRAM_SCALE:.0f}px"></td>'
        _section(pages, captions.blames, pages.table(room, partial(_diagram, pages, drawn)))


def _section(pages: Pages, caption: str, below: str = "", above: str = "") -> None:
    heading = paragraph(caption, 19, Colour.WINE, DISPLAY + STOUT)
    pages.add(pages.table(f'<td align=center style="padding-top:10px">{above}{gap(10)}{heading}{gap(6)}{below}</td>'))


def _podium(pages: Pages, awards: Sequence[Honour]) -> str:
    def winner(award: Honour) -> str:
        words = paragraph(award.title, 12, Colour.WINE, DISPLAY + STOUT) + paragraph(award.name, 12, Colour.INK, BOLD)
        pictures = pages.image(award.portrait, 52, 52) + pages.image(award.trophy, 42, 42)
        return pictures + words + paragraph(award.citation, 10, Colour.WOOD)

    cell = f'<td width="{100 // len(awards)}%" align=center style="padding:8px 5px">'
    return pages.table("".join(f"{cell}{winner(award)}</td>" for award in awards), _box(Colour.PAPER, Colour.GOLD))


def _framed(pages: Pages, passage: Passage, size: int = 15) -> str:
    paper = INKS[passage.look].paper.replace("transparent", Colour.PAPER)
    return _passage(pages, passage, _box(paper, Colour.GOLD), size)


def _box(paper: str, edge: str = "") -> Ground:
    def paint(painter: QPainter, rect: QRectF) -> None:
        painter.setPen(QPen(QColor(edge), 1.4) if edge else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(QColor(paper))
        painter.drawRoundedRect(rect.adjusted(0, 1, 0, -1), 7, 7)

    return paint


def _cover(pages: Pages, title: str, *lines: str, crest: Path | None = None) -> str:
    def to_the_edges(painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(QRectF(0, 0, painter.device().width() + 1, rect.bottom() - 16), QColor(Colour.GLOAMING))

    title = one_line(title)
    title = paragraph(title, 21 if len(title) < 160 else 13, Colour.INK, _PROSE + STOUT + ITALIC)
    parts = (
        pages.image(art_file(f"title-{language()}"), 250, 90) + pages.image(crest, 132, 110) if crest else "",
        pages.table(f'<td align=center style="padding:12px">{title}</td>', _box(Colour.PARCHMENT, Colour.INK)),
        paragraph("\n".join(filter(None, lines)), 12, Colour.LILAC, "margin-top:12px"),
    )
    return pages.table(f'<td align=center style="padding-bottom:36px">{"".join(parts)}</td>', to_the_edges)


def _passage(pages: Pages, passage: Passage, ground: Ground, size: int = 12) -> str:
    inks = INKS[passage.look]
    if passage.look is Look.ASIDE:
        return pages.table(f"<td align=center>{paragraph(passage.heading, 11, inks.heading, ITALIC)}</td>")
    body = paragraph(passage.heading, 12, inks.heading, BOLD) + paragraph(passage.text, size, inks.words, _PROSE)
    body += paragraph(passage.notes, 10, inks.heading, ITALIC)
    for hint in passage.hints:
        wide, high = (90, 72) if hint.caption else (170, 136)
        picture = pages.image(hint.picture, wide, high)
        cell = (
            f'<td width={wide + 8} align=center valign=middle style="padding:5px 4px">{picture}</td>' if picture else ""
        )
        words = paragraph(hint.caption, 12, Colour.INK, BOLD)
        words += paragraph(one_line(hint.text), 11, Colour.INK, _PROSE + ITALIC)
        card = f'{cell}<td valign=middle style="padding:7px 10px">{words}</td>'
        body += gap(2) + pages.table(card, _box(Colour.PARCHMENT, Colour.INK)) + gap(4)
    if passage.action:
        pictures = "".join(pages.image(picture, 45, 36) for picture in passage.action.pictures)
        beside = f'<td width={50 * len(passage.action.pictures) + 4} align=right style="padding:6px">{pictures}</td>'
    else:
        beside = ""
    icon = f'<td width=46 style="padding:6px 8px">{pages.image(passage.icon, 30, 30)}</td>'
    return pages.table(f'{icon}<td valign=middle style="padding:6px 10px 6px 0">{body}</td>{beside}', ground)


def _diagram(pages: Pages, drawn: diagram.Diagram, painter: QPainter, rect: QRectF) -> None:
    painter.translate(rect.center().x() - drawn.side * _DIAGRAM_SCALE / 2, rect.top())
    painter.scale(_DIAGRAM_SCALE, _DIAGRAM_SCALE)
    QSvgRenderer(drawn.svg.encode()).render(painter, QRectF(0, 0, drawn.side, drawn.side))
    face, width = diagram.FACE, diagram.NAME_WIDTH
    for spot in drawn.spots:
        pages.write(pages.image(spot.portrait, face, face), QRectF(spot.x - face / 2, spot.y - face / 2, face, face))
        name = paragraph(spot.name, diagram.NAME_SIZE if len(spot.name) < 17 else 13, spot.colour, BOLD)
        pages.write(name, QRectF(spot.x - width / 2, spot.name_top, width, diagram.NAME_HEIGHT), spot.name_above)


def _hall(pages: Pages, headings: Sequence[tuple[str, Path]], hall: Sequence[Culprit]) -> str:
    def row(face: str, name: str, columns: Sequence[str], paper: str = "transparent") -> str:
        cells = f'<td width=42 style="padding:2px 6px">{face}</td><td valign=middle>{name}</td>'
        cells += "".join(f"<td width=58 align=center valign=middle>{column}</td>" for column in columns)
        return pages.table(cells, _box(paper))

    heads = [pages.image(icon, 22, 22) + paragraph(text, 9, Colour.WOOD, BOLD) for text, icon in headings]
    rows = row("", "", heads)
    for rank, culprit in enumerate(hall):
        paper = "transparent" if rank % 2 else Colour.PARCHMENT if rank else INKS[Look.INTERRUPTION].paper
        figures = [paragraph(str(figure or "–"), 14, Colour.INK, BOLD) for figure in culprit.figures]
        name = paragraph(culprit.name, 12, Colour.INK, BOLD)
        rows += row(pages.image(culprit.portrait, 30, 30), name, figures, paper)
    return rows
