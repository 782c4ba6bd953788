import itertools
import re
import xml.etree.ElementTree as ET

import pytest
from PySide6.QtCore import QObject, Qt, QUrl
from PySide6.QtGui import QImage, QPainter
from PySide6.QtQml import QQmlComponent
from PySide6.QtSvg import QSvgRenderer

from tabletop.decks.standard import standard_deck, standard_pictures
from tabletop.resources import resource
from tabletop.widgets.qml_types import to_qml
from tabletop.widgets.quick import card_face

CARDS = standard_deck().cards
each_card = pytest.mark.parametrize("card", CARDS, ids=lambda card: card.id.partition("/")[2])
each_language = pytest.mark.parametrize("language", ["en", "ru"])
FOREIGN_LETTERS = {"en": re.compile("[а-яё]", re.IGNORECASE), "ru": re.compile("[a-z]", re.IGNORECASE)}

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
ELEMENTS_QT_DRAWS = SHAPES | {"svg", "title", "g", "defs", "use", "linearGradient", "radialGradient", "stop"}
ATTRIBUTES_QT_IGNORES = {"clip-path", "filter", "mask", "paint-order", "pathLength", "transform-origin", "style"}


def render(card, width, height):
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(standard_pictures()[card.id])).render(painter)
    return image


def repeated(texts):
    texts = [text.casefold() for text in texts]
    return {text for text in texts if texts.count(text) > 1}


def test_there_are_77_cards_numbered_as_their_files_and_60_missions():
    assert [int(path.name[:2]) for path in standard_pictures().values()] == list(range(1, 78))
    assert sorted(resource("cards").glob("*.svg")) == list(standard_pictures().values())
    assert len({card.id for card in CARDS}) == 77
    assert len(standard_deck().missions) == 60


@each_card
def test_a_card_is_complete_in_both_languages(card):
    assert set(card.words) == {"en", "ru"}
    for language, words in card.words.items():
        assert 1 <= len(words.title.split()) <= 4
        assert len(set(words.details)) == len(words.details) >= 4
        assert len(words.excuses) == 2
        for line in (words.title, words.text, *words.details, *words.excuses):
            assert line and line == line.strip()
            assert not FOREIGN_LETTERS[language].search(line)


@each_language
def test_nothing_is_said_twice(language):
    words = [card.words[language] for card in CARDS]
    assert not repeated(one.title for one in words)
    assert not repeated(one.text for one in words)
    assert not repeated(excuse for one in words for excuse in one.excuses)
    assert not repeated(mission[language] for mission in standard_deck().missions)


@each_language
def test_every_mission_is_written_in(language):
    for mission in standard_deck().missions:
        assert mission[language].strip()
        assert not FOREIGN_LETTERS[language].search(mission[language])


@each_card
def test_a_picture_uses_only_what_qt_draws(card):
    source = standard_pictures()[card.id].read_text(encoding="utf-8")
    root = ET.fromstring(source)
    assert root.get("viewBox") == "0 0 400 320"
    assert {element.tag.rpartition("}")[2] for element in root.iter()} <= ELEMENTS_QT_DRAWS
    assert not {name for element in root.iter() for name in element.attrib} & ATTRIBUTES_QT_IGNORES
    assert "var(" not in source
    ids = [element.get("id") for element in root.iter() if element.get("id")]
    assert not repeated(ids)
    assert set(re.findall(r'(?:url\(|href=")#?([^)"]+)', source)) <= set(ids)


@each_card
def test_a_picture_renders_without_warnings_and_fills_its_frame(qapp, qtlog, card):
    image = render(card, 200, 160).convertToFormat(QImage.Format.Format_Alpha8)
    assert not qtlog.records
    assert min(bytes(image.constBits())) >= 250


def test_no_picture_is_another_or_another_recoloured(qapp):
    def ink(card):
        """Where the outlines are, whatever the colours between them."""
        grey = render(card, 200, 160).convertToFormat(QImage.Format.Format_Grayscale8)
        pixels = bytes(grey.constBits())
        return {at for at, (left, right) in enumerate(itertools.pairwise(pixels)) if right < 40 and left > right + 25}

    inks = {card.id: ink(card) for card in CARDS}
    for one, other in itertools.combinations(inks, 2):
        assert len(inks[one] & inks[other]) < 0.3 * min(len(inks[one]), len(inks[other])), (one, other)


@each_language
@pytest.mark.parametrize("width", [110, 124, 150, 190, 260, 420, 700])
def test_no_title_or_line_is_clipped(context, language, width):
    context.change(language=language)
    component = QQmlComponent(context.quick.engine, QUrl.fromLocalFile(resource("qml", "Card.qml")))
    for number, card in enumerate(CARDS, 1):
        face = to_qml(card_face(number, card, resource("art", "tick.svg")), context.quick.engine)
        item = component.createWithInitialProperties({"face": face, "width": width})
        item.setParent(context)
        for name in ("title", "line"):
            words = item.findChild(QObject, name)
            where = (card.id, name)
            assert not words.property("truncated"), where
            assert 0 < words.property("contentWidth") <= words.property("width") + 0.5, where
            assert words.property("contentHeight") <= words.property("height") + 0.5, where
        item.deleteLater()
