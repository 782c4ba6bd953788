"""The pages that go with printed cards: one of rules, then the missions."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPdfWriter

from tabletop.decks.custom_deck import CustomDeck
from tabletop.decks.standard import standard_missions
from tabletop.palette import Colour
from tabletop.protocol.cards import in_language
from tabletop.rich_text import BOLD, DISPLAY, ITALIC, PLAIN_GLYPHS, STOUT, paragraph, rich_text
from tabletop.text import one_line
from tabletop.wording.language import language, tr
from tabletop.wording.paper import ACTION_RULES, TOKEN_RULES

_MARGIN = 44


def add_pages(writer: QPdfWriter, painter: QPainter, deck: CustomDeck) -> None:
    width, height = writer.width(), writer.height()
    for html in (_rules(), _missions(deck)):
        text = rich_text(html, width, PLAIN_GLYPHS, {})
        text.setDocumentMargin(_MARGIN)
        text.setPageSize(QSizeF(width, height))
        for page in range(text.pageCount()):
            writer.newPage()
            painter.save()
            painter.translate(0, -page * height)
            text.drawContents(painter, QRectF(0, page * height, width, height))
            painter.restore()


def _rules() -> str:
    about = tr("The goblins have botched the Dark Lord's mission. Make excuses, shift the blame, and keep your head.")
    edition = tr("The first game follows the forum rules, and the second the boxed game. Neither is the official text.")
    return "".join(
        (
            _heading(tr("Yes, Dark Lord!"), 28),
            paragraph(about, 12, Colour.INK, DISPLAY + ITALIC),
            _heading(tr("With tokens"), 17),
            _lessons(TOKEN_RULES),
            _heading(tr("With action cards: what changes"), 17),
            _lessons(ACTION_RULES),
            paragraph(edition, 9, Colour.WOOD, ITALIC + "margin-top:10px"),
        )
    )


def _lessons(lessons: Sequence[tuple[str, str]]) -> str:
    rows = (
        f'<tr><td width=96 style="padding:3px 8px 3px 0">{paragraph(tr(title), 11, Colour.WINE, BOLD)}</td>'
        f'<td style="padding:3px 0">{paragraph(tr(text), 11, Colour.INK)}</td></tr>'
        for title, text in lessons
    )
    return f'<table cellspacing=0 width="100%">{"".join(rows)}</table>'


def _missions(deck: CustomDeck) -> str:
    missions = (one_line(in_language(mission, language()) or "") for mission in deck.missions or standard_missions())
    lines = [paragraph(f"{number}. {mission}", 12, Colour.INK) for number, mission in enumerate(missions, 1)]
    half = (len(lines) + 1) // 2
    columns = (
        f'<td width="50%" style="padding-right:10px">{"".join(part)}</td>' for part in (lines[:half], lines[half:])
    )
    return _heading(tr("Missions"), 22) + f'<table cellspacing=0 width="100%"><tr>{"".join(columns)}</tr></table>'


def _heading(words: str, size: int) -> str:
    return paragraph(words, size, Colour.WINE, DISPLAY + STOUT + "margin-top:10px")
