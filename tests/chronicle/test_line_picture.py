from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from PySide6.QtGui import QImage

from tabletop import typefaces
from tabletop.chronicle.export import export_line
from tabletop.chronicle.line_picture import line_picture
from tabletop.chronicle.story_document import tell
from tabletop.decks.pictures import Pictures
from tabletop.resources import art_file
from tabletop.text import words
from tests.support.chronicle import Evening, png, saved_round


@pytest.fixture
def pictures(home, qapp):
    typefaces.register()
    with Evening(home) as evening:
        evening.round()
    return Pictures(home / "data" / "pictures")


@pytest.fixture
def best(home, pictures):
    return tell(saved_round(home), pictures).best


def has(image, colour):
    points = ((x, y) for x in range(0, image.width(), 20) for y in range(0, image.height(), 20))
    return any(image.pixelColor(*point).name() == colour for point in points)


def test_a_post_is_drawn_off_the_gui_thread_with_its_card(home, pictures, best):
    with ThreadPoolExecutor(1) as worker:
        drawn = worker.submit(export_line, saved_round(home), best.n, pictures).result()
    assert has(QImage.fromData(drawn, "PNG"), "#ff00ff")
    assert export_line(saved_round(home), 1, pictures) is None


def test_every_part_of_a_line_shows(best):
    line, whole = best.line, line_picture(best.line)
    assert (line.teller, line.mission, line.applause) == ("Snik", "Steal the Moon", 2)
    changes = {"teller": "Ugg", "portrait": art_file("lord"), "occasion": "So", "text": words("No."), "applause": 3}
    assert [part for part, value in changes.items() if line_picture(replace(line, **{part: value})) == whole] == []


def test_a_spoken_line_is_its_card_and_a_long_one_is_not_cut(best):
    assert has(line_picture(replace(best.line, text=())), "#ff00ff")
    first, second = (line_picture(replace(best.line, text=words("And then. " * 399 + end))) for end in ("Yes", "No"))
    assert first != second and first.height() > first.width()


def test_typed_text_brings_no_local_file_into_the_picture(best, tmp_path):
    (tmp_path / "secret.png").write_bytes(png("cyan"))
    typed = f'<img src="{tmp_path / "secret.png"}" width=90 height=90>'
    line = replace(best.line, teller=typed, occasion=typed, text=words(typed), mission=typed)
    assert not has(line_picture(line), "#00ffff")
