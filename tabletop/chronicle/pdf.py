"""A tale as a PDF. Paper has no spoilers, so the cards lie face up."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication
from PySide6.QtSvg import QSvgRenderer

from tabletop.chronicle import diagram
from tabletop.chronicle.pdf_layout import COLUMN, INK, MARGIN, PAPER, WIDTH, WOOD, Paper, Strip, font, gap, height_of
from tabletop.chronicle.story_document import (
    INKS,
    Captions,
    Culprit,
    Hint,
    Look,
    Passage,
    StoryDocument,
    art,
    shame_columns,
)
from tabletop.text import one_line

_WINE, _GOLD, _PARCHMENT, _LILAC = "#5c1626", "#f0b63a", "#f4e9cf", "#c3b2dc"
_ICON = 30
_LEFT = MARGIN + _ICON + 16  # of a passage's words
_WORDS = WIDTH - MARGIN - 10 - _LEFT
_CARD = QRectF(0, 0, 90, 72)  # its picture
_NAMES = 161  # the hall of shame's first column


def as_pdf(document: StoryDocument) -> bytes:
    if not isinstance(QGuiApplication.instance(), QGuiApplication):
        raise RuntimeError("a PDF needs a QGuiApplication for its fonts")
    captions = Captions()
    paper = Paper(one_line(document.mission), captions.game)
    try:
        _cover(paper, document, captions.game)
        for passage in document.story:
            paper.flow(_passage(paper, passage), INKS[passage.look].paper)
            paper.y += 3
        _ending(paper, document)
        if document.best:
            _section(paper, captions.best, strips := _passage(paper, document.best, size=14))
            ground = INKS[document.best.look].paper
            paper.flow(strips, PAPER if ground == "transparent" else ground, _GOLD)
        if document.diagram:
            _section(paper, captions.blames, strips := [_diagram(paper, document.diagram)])
            paper.flow(strips)
        _section(paper, captions.hall, strips := _hall(paper, document.hall))
        paper.flow(strips)
    finally:
        data = paper.finish()
    return data


def _cover(paper: Paper, document: StoryDocument, game: str) -> None:
    mission = one_line(document.mission)
    size = 19 if len(mission) < 160 else 13
    inside = paper.lines(mission, font(size, serif=True, italic=True), _PARCHMENT, MARGIN + 16, COLUMN - 32, True)
    plate = height_of(inside) + 26

    def paint_plate(top: float) -> None:
        paper.box(QRectF(MARGIN, top, COLUMN, plate), "#130b1a", "#d9503f", radius=10)
        paper.stack(inside, top + 14)

    strips = [
        gap(30),
        *paper.lines(game.upper(), font(12, bold=True), _GOLD, MARGIN, COLUMN, True),
        gap(8),
        Strip(110, lambda top: paper.picture(art("lord"), QRectF(WIDTH / 2 - 66, top, 132, 110))),
        Strip(plate + 12, paint_plate),
        *paper.lines(f"{document.byline}\n{document.cast}", font(10), _LILAC, MARGIN, COLUMN, True),
        gap(20),
    ]
    paper.painter.fillRect(QRectF(0, 0, WIDTH + 1, height_of(strips)), QColor("#2b1a3b"))
    paper.y = paper.stack(strips, 0) + 16


def _section(paper: Paper, caption: str, body: Sequence[Strip]) -> None:
    """A caption, on the same page as what it captions."""
    strips = [gap(20), *paper.lines(caption, font(17, serif=True, bold=True), _WINE, MARGIN, COLUMN, True), gap(8)]
    paper.need(height_of(strips) + min(height_of(body), 480))
    paper.flow(strips)


def _passage(paper: Paper, passage: Passage, size: int = 11) -> list[Strip]:
    inks = INKS[passage.look]
    if passage.look is Look.ASIDE:
        return [gap(2), *paper.lines(passage.heading, font(9, italic=True), inks.heading, MARGIN, COLUMN, True), gap(2)]
    body = [
        *paper.lines(passage.heading, font(10, bold=True), inks.heading, _LEFT, _WORDS),
        *paper.lines(passage.text, font(size, serif=True), inks.words, _LEFT, _WORDS),
        *paper.lines(passage.notes, font(8, italic=True), inks.heading, _LEFT, _WORDS),
        *(_card(paper, hint) for hint in passage.hints),
    ]
    slack = max(0.0, _ICON - height_of(body)) / 2
    icon = Strip(6 + slack, lambda top: paper.picture(passage.icon, QRectF(MARGIN + 8, top + 5, _ICON, _ICON)))
    return [icon, *body, gap(5 + slack)]


def _card(paper: Paper, hint: Hint) -> Strip:
    left = _LEFT + 10 + (_CARD.width() + 4 if hint.picture else 0)
    width = (340 if len(hint.text) < 160 else _WORDS) + _LEFT - left - 10
    lines = [
        *paper.lines(hint.label, font(11, serif=True, bold=True), INK, left, width),
        *paper.lines(one_line(hint.text), font(10, serif=True, italic=True), INK, left, width),
    ]
    height = max(height_of(lines) + 4, _CARD.height() if hint.picture else 0) + 8

    def paint(top: float) -> None:
        top += 4
        paper.box(QRectF(_LEFT, top, left + width + 10 - _LEFT, height), _PARCHMENT, INK, radius=5)
        paper.picture(hint.picture, _CARD.translated(_LEFT + 4, top + (height - _CARD.height()) / 2))
        paper.stack(lines, top + (height - height_of(lines)) / 2 + 1)

    return Strip(height + 7, paint)


def _ending(paper: Paper, document: StoryDocument) -> None:
    def paint(top: float) -> None:
        scene = QRectF(WIDTH / 2 - 100, top + 14, 200, 160)
        paper.picture(document.ending_picture, scene)
        paper.box(scene, "transparent", INK, radius=1)

    words = paper.lines(document.ending, font(19, serif=True, bold=True), _WINE, MARGIN, COLUMN, True)
    paper.flow([Strip(184, paint), *words])


def _diagram(paper: Paper, drawn: diagram.Diagram) -> Strip:
    scale, face = 0.54, diagram.FACE

    def paint(top: float) -> None:
        paper.painter.save()
        paper.painter.translate((WIDTH - drawn.side * scale) / 2, top)
        paper.painter.scale(scale, scale)
        QSvgRenderer(drawn.svg.encode()).render(paper.painter, QRectF(0, 0, drawn.side, drawn.side))
        for spot in drawn.spots:
            paper.picture(spot.portrait, QRectF(spot.x - face / 2, spot.y - face / 2, face, face))
            style, left = font(diagram.NAME_SIZE, bold=True), spot.x - diagram.NAME_WIDTH / 2
            name = paper.lines(spot.name, style, spot.colour, left, diagram.NAME_WIDTH, True)
            paper.stack(name, spot.name_top + (diagram.NAME_HEIGHT - height_of(name) if spot.name_above else 0))
        paper.painter.restore()

    return Strip(drawn.side * scale, paint)


def _hall(paper: Paper, hall: Sequence[Culprit]) -> list[Strip]:
    columns = shame_columns()
    width = (COLUMN - _NAMES) / len(columns)
    lefts = [MARGIN + _NAMES + width * index for index in range(len(columns))]

    def paint_heads(top: float) -> None:
        for left, (caption, icon) in zip(lefts, columns, strict=True):
            paper.picture(icon, QRectF(left + width / 2 - 11, top, 22, 22))
            paper.stack(paper.lines(caption, font(7, bold=True), WOOD, left, width, True), top + 25)

    def row(rank: int, culprit: Culprit) -> Strip:
        def paint(top: float) -> None:
            if rank % 2 == 0:
                paper.box(QRectF(MARGIN, top, COLUMN, 32), _PARCHMENT if rank else INKS[Look.INTERRUPTION].paper)
            paper.picture(culprit.portrait, QRectF(MARGIN + 6, top + 1, _ICON, _ICON))
            name = paper.lines(culprit.name, font(10, bold=True), INK, MARGIN + 42, _NAMES - 42)
            paper.stack(name, top + 17 - height_of(name) / 2)
            for left, figure in zip(lefts, culprit.figures, strict=True):
                paper.stack(paper.lines(str(figure or "–"), font(12, bold=True), INK, left, width, True), top + 9)

        return Strip(32, paint)

    return [Strip(48, paint_heads), *(row(rank, culprit) for rank, culprit in enumerate(hall))]
