import itertools
import re
import xml.etree.ElementTree as ET

import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QObject, Qt, QUrl
from PySide6.QtGui import QImage, QPainter
from PySide6.QtQml import QQmlComponent
from PySide6.QtSvg import QSvgRenderer

from tabletop.decks.built_in import built_in_deck, drawing_of, drawings, for_download
from tabletop.protocol.cards import BUILT_IN_DECKS, CASTLE_DECK, STANDARD_DECK
from tabletop.resources import resource
from tabletop.widgets.qml_types import to_qml
from tabletop.widgets.quick import card_face

CARDS = [card for deck in BUILT_IN_DECKS for card in built_in_deck(deck).cards]
MISSIONS = [mission for deck in BUILT_IN_DECKS for mission in built_in_deck(deck).missions]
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
        QSvgRenderer(str(drawing_of(card))).render(painter)
    return image


def repeated(texts):
    texts = [text.casefold() for text in texts]
    return {text for text in texts if texts.count(text) > 1}


@pytest.mark.parametrize(("deck", "missions"), [(STANDARD_DECK, 60), (CASTLE_DECK, 40)])
def test_there_are_77_cards_numbered_as_their_files_and_the_missions(deck, missions):
    files = list(drawings(deck).values())
    assert [int(path.name[:2]) for path in files] == list(range(1, 78))
    assert sorted(files[0].parent.glob("*.svg")) == files
    assert len(built_in_deck(deck).missions) == missions


def test_copies_of_the_two_decks_share_no_id():
    assert not repeated(card.id.partition("/")[2] for card in CARDS)


def test_each_castle_drawing_has_a_copy_that_looks_like_it(qapp):
    for card in built_in_deck(CASTLE_DECK).cards:
        drawn = render(card, 400, 320).convertToFormat(QImage.Format.Format_RGB888)
        small = Image.frombytes("RGB", (400, 320), bytes(drawn.constBits())).reduce(8)
        with Image.open(for_download(drawing_of(card))) as copy:
            extremes = ImageChops.difference(small, copy.reduce(16)).getextrema()
        assert max(most for _, most in extremes) < 40, f"run packaging/dev/castle_copies.py on {drawing_of(card)}"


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
    assert not repeated(mission[language] for mission in MISSIONS)


@each_language
def test_every_mission_is_written_in(language):
    for mission in MISSIONS:
        assert 0 < len(mission[language].strip()) <= 70 and not mission[language].endswith(".")
        assert not FOREIGN_LETTERS[language].search(mission[language])


@each_card
def test_a_picture_uses_only_what_qt_draws(card):
    source = drawing_of(card).read_text(encoding="utf-8")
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
            # With lines set close, Qt counts a little of the empty room under the last one.
            assert words.property("contentHeight") <= words.property("height") + width / 100, where
        item.deleteLater()
