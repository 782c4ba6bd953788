import io
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat

from tabletop import typefaces
from tabletop.decks import cutting
from tabletop.decks.custom_deck import CustomDeck, new_card
from tabletop.decks.cut import Cut
from tabletop.decks.exporters import tts
from tabletop.decks.importers.import_job import Import
from tabletop.decks.importers.plan import Choices
from tabletop.decks.shelf import Shelf
from tests.support.decks import COLOURS, colour_of, folder_of, photo, scan


def cut_up(path, cut):
    with closing(Import(choices=Choices(cuts=[cut]))) as job:
        job.read([path])
        return [io.BytesIO(job.pictures.of(card).read_bytes()) for card in job.deck.cards], job.notes


def test_sheets_are_cut_in_reading_order_and_a_bad_one_costs_no_other(tmp_path):
    files = {"1.png": scan(COLOURS, 3, 2), "2.png": scan(COLOURS)[:60], "10.png": scan(COLOURS[:1], 3, 2)}
    cards, notes = cut_up(folder_of(tmp_path, files), Cut(3, 2))
    assert list(map(colour_of, cards)) == [*COLOURS, COLOURS[0]]
    assert "2.png: The picture is damaged" in notes[0]
    assert notes[1] == "Blank cells left out: 7"


def test_further_pages_of_a_scan_are_not_lost_in_silence(tmp_path):
    page = Image.new("RGB", (20, 20), "red")
    page.save(tmp_path / "a.tiff", save_all=True, append_images=[page])
    cards, (note,) = cut_up(tmp_path / "a.tiff", Cut(2, 1))
    assert len(cards) == 2
    assert note.startswith("a.tiff: Only the first page")


def test_a_shadow_and_dust_are_blank_and_one_thin_word_is_not():
    sheet = Image.linear_gradient("L").resize((1500, 700)).point(lambda grey: 255 - grey // 8)
    sheet.paste(0, (200, 300, 202, 302))
    sheet.paste(0, (700, 340, 800, 343))
    sheet.paste(5, (1000, 0, 1500, 700))
    sheet.save(file := io.BytesIO(), "png")
    assert cutting.blanks(file.getvalue(), Cut(3, 1)) == [True, False, True]


def test_our_own_exported_sheet_gives_the_same_cards(tmp_path, qapp):
    typefaces.register()
    pictures = Shelf(tmp_path).pictures
    cards = [new_card(f"Goose {n}", "Honks", pictures.add(photo(n))) for n in range(10)] + [new_card("Words alone")]

    def alone(card):
        with Image.open(tts.export(pictures, CustomDeck("One", (card,)), tmp_path / "one.json")[1]) as sheet:
            return sheet.crop((0, 0, sheet.width // 2, sheet.height // 2)).convert("RGB")

    pieces, notes = cut_up(tts.export(pictures, CustomDeck("All", tuple(cards)), tmp_path / "all.json")[1], Cut(10, 2))
    assert (len(pieces), notes) == (11, ["Blank cells left out: 9"])
    for place in (0, 9, 10):
        face = alone(cards[place])
        unlike = [sum(ImageStat.Stat(ImageChops.difference(face, Image.open(piece))).mean) for piece in pieces]
        assert unlike[place] == min(unlike) < 8


@given(st.lists(st.tuples(st.integers(0, 1), st.integers(0, 5), st.floats(-1, 2), st.integers(0, 3)), max_size=6))
def test_however_it_is_dragged_the_cells_stay_on_the_sheet(drags):
    cut = Cut(3, 3)
    for axis, edge, to, turns in drags:
        cut = cut.dragged(axis, edge, to).turned(turns).moved(to, -to)
    assert all(
        -1e-9 < left < right < 1 + 1e-9 and -1e-9 < top < low < 1 + 1e-9 for left, top, right, low in cut.boxes()
    )


@pytest.mark.parametrize("edge", range(8))
def test_a_dragged_line_lands_under_the_pointer(edge):
    cut = Cut(4, 1, (0.1, 0, 0.9, 1), (0.04, 0))
    to = cut.edges(0)[edge] + 0.005
    assert cut.dragged(0, edge, to).edges(0)[edge] == pytest.approx(to)
