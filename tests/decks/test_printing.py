import json
import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QColor, QImage

from tabletop import typefaces
from tabletop.decks.custom_deck import CustomDeck, DeckError, new_card
from tabletop.decks.exporters import pdf, tts
from tabletop.decks.pictures import Pictures
from tabletop.palette import Colour
from tabletop.protocol import limits
from tabletop.wording.language import speaking, tr
from tests.support.decks import encoded
from tests.support.pdfs import poppler


@pytest.fixture
def pictures(qapp, tmp_path):
    typefaces.register()
    return Pictures(tmp_path / "pictures")


@pytest.fixture
def printed(pictures, tmp_path):
    def print_cards(*cards, missions=(), **options):
        pdf.export(pictures, CustomDeck("Ours", cards, missions), tmp_path / "a.pdf", pdf.Printing(**options))
        return (tmp_path / "a.pdf").read_bytes()

    return print_cards


def hue(number):
    return QColor.fromHsv(number * 5, 255, 255)


def coloured(pictures, count):
    image, cards = QImage(40, 32, QImage.Format.Format_RGB32), []
    for number in range(count):
        image.fill(hue(number))
        cards.append(new_card(f"Goose{number}", "", pictures.add(encoded(image, "png"))))
    return cards


def pages(data):
    return poppler("pdftotext", data, "-raw", "-enc", "UTF-8", "-", "-").decode().split("\f")[:-1]


def rendered(data, page):
    """One pixel to a point."""
    return QImage.fromData(poppler("pdftoppm", data, "-png", "-singlefile", "-r", "72", "-f", str(page), "-"))


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_nine_poker_cards_fill_a_page_and_each_has_a_back_behind_it(pictures, printed, paper, size):
    data = printed(*coloured(pictures, 13), paper=paper, backs=True)
    assert [len(re.findall("Goose", page)) for page in pages(data)] == [9, 0, 4, 0]
    front, back = rendered(data, 3), rendered(data, 4).flipped(Qt.Orientation.Horizontal)
    assert front.size().toTuple() == size
    left, top = (size[0] - 3 * 180) // 2, (size[1] - 3 * 252) // 2
    for cell in range(9):
        x, y = left + cell % 3 * 180, top + cell // 3 * 252
        if cell < 4:
            assert abs(front.pixelColor(x + 90, y + 126).hue() - hue(9 + cell).hue()) <= 1
            rim = {back.pixelColor(x + dx, y + dy).name() for dx in (-3, 3, 177, 183) for dy in (-3, 3, 249, 255)}
            assert rim == {Colour.GLOAMING}
        else:
            assert front.pixelColor(x + 90, y + 126) == back.pixelColor(x + 90, y + 126) == QColor("white")
    marks = [x for x in range(size[0]) if front.pixelColor(x, 6) != QColor("white")]
    assert {round((x - left) / 180, 1) for x in marks} == {0, 1, 2, 3}


@pytest.mark.parametrize("text", ["Ж" * limits.CARD_TEXT, "word " * 100, "a\n" * 250, "<b>fi</b> &amp; <img src=x>"])
def test_any_words_stay_whole_on_their_own_card(pictures, printed, text):
    title = "Щ" * limits.CARD_TITLE
    data = printed(new_card(title, text, coloured(pictures, 1)[0].picture), paper="letter")
    card = ("-x", "40", "-y", "22", "-W", "172", "-H", "244")
    read = poppler("pdftotext", data, "-raw", "-enc", "UTF-8", *card, "-", "-").decode()
    assert "".join(read.split()) == title + "".join(text.split()) + "·1·"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_kit_has_all_that_a_table_needs_and_its_rules_fit_one_page(printed, language):
    with speaking(language):
        data = printed(new_card("Goose"), missions=({"*": "Steal <the> Moon"},), paper="letter", kit=True)
        _, *cards, rules, missions = (" ".join(page.split()) for page in pages(data))
        counts = {"He has noticed you.": 12, "Start begging.": 3, "Pass the Buck": 12, "Pass or Freeze": 13}
        assert {words: " ".join(cards).count(tr(words)) for words in counts} == counts
        assert cards[-1].count(tr("Wait a Minute!")) == 12
        assert rules.startswith(tr("Yes, Dark Lord!"))
        assert tr("With action cards: what changes") in rules
        assert missions == tr("Missions") + " 1. Steal <the> Moon"


def test_each_card_of_a_saved_object_points_at_its_own_cell(pictures, tmp_path):
    tts.export(pictures, CustomDeck("Наши", tuple(coloured(pictures, 71))), tmp_path / "наши карты.json")
    (pile,) = json.loads((tmp_path / "наши карты.json").read_bytes())["ObjectStates"]
    sheets = pile["CustomDeck"]
    images = {key: QImage(QUrl(sheet["FaceURL"]).toLocalFile()) for key, sheet in sheets.items()}
    assert [(one["NumWidth"], one["NumHeight"], one["BackIsHidden"]) for one in sheets.values()] == [
        (10, 7, True),
        (2, 2, True),
    ]
    assert max(images["1"].size().toTuple()) <= 4096
    assert Path(QUrl(sheets["2"]["BackURL"]).toLocalFile()).is_file()
    assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]] == [*range(100, 170), 200]
    for number, card in enumerate(pile["ContainedObjects"]):
        key, cell = divmod(card["CardID"], 100)
        sheet, image = card["CustomDeck"][str(key)], images[str(key)]
        row, column = divmod(cell, sheet["NumWidth"])
        x, y = (column + 0.5) * image.width() / sheet["NumWidth"], (row + 0.5) * image.height() / sheet["NumHeight"]
        assert (card["Nickname"], image.pixelColor(int(x), int(y)).name()) == (f"Goose{number}", hue(number).name())


@pytest.mark.parametrize("cause", ["is gone", "is damaged"])
def test_a_spoilt_picture_is_named_and_the_old_file_stays(pictures, printed, tmp_path, cause):
    cards = coloured(pictures, 2)
    before, file = printed(*cards), pictures.of(cards[1])
    file.unlink() if cause == "is gone" else file.write_bytes(b"")
    with pytest.raises(DeckError, match=f"card 2, “Goose1”, {cause}"):
        printed(*cards)
    assert (tmp_path / "a.pdf").read_bytes() == before
