"""Words in the game's typefaces, for Qt to draw on paper or in a picture."""

from collections.abc import Mapping

from PySide6.QtCore import QBuffer, QEventLoop, QMarginsF
from PySide6.QtGui import QFont, QImage, QPageSize, QPdfWriter, QTextDocument

from tabletop import typefaces
from tabletop.text import Text, as_html, words

DISPLAY = f"font-family:'{typefaces.DISPLAY}';"
BOLD, ITALIC = "font-weight:bold;", "font-style:italic;"
STOUT = "font-weight:600;"  # at 700, Qt's PDF thickens a variable font a second time
# Qt does not tell a PDF's reader what a substituted glyph stands for, so it could be neither found nor copied.
PLAIN_GLYPHS = {"liga": 0, "calt": 0, "locl": 0}


def paragraph(text: Text | str, size: int, colour: str, style: str = "") -> str:
    """The one way for words to get into rich text, so that none are read as markup."""
    html = as_html(words(text) if isinstance(text, str) else text)
    style = f"white-space:pre-wrap;margin:0;font-size:{size}px;color:{colour};{style}"
    return f'<p style="{style}">{html}</p>' if html else ""


def rich_text(html: str, width: float, features: Mapping[str, int], images: Mapping[str, QImage]) -> QTextDocument:
    """`features` are OpenType's."""
    QEventLoop()  # gives a Python thread the dispatcher that a long document's layout wants for its timer
    font = QFont(typefaces.TEXT)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    for feature, value in features.items():
        font.setFeature(QFont.Tag(feature), value)
    font.setWordSpacing(1)  # both faces set words so close that a reader of PDFs may run them together
    font.setPixelSize(1)  # of the empty lines that Qt keeps around tables
    text = QTextDocument(useDesignMetrics=True, defaultFont=font, textWidth=width)
    text.setResourceProvider(lambda url: images[url.toString()])
    text.setHtml(html)
    text.setDocumentMargin(0)
    return text


def pdf_writer(file: QBuffer, paper: QPageSize.PageSizeId, title: str, creator: str) -> QPdfWriter:
    """It measures in points, from the paper's very corner."""
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    writer.setPageSize(QPageSize(paper))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(72)
    writer.setTitle(title)
    writer.setCreator(creator)
    return writer
