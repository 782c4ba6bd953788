"""Files in the shapes that people really publish, each made for this project."""

from contextlib import closing

import pytest
from PIL import Image

from tabletop.decks.cut import Cut
from tabletop.decks.importers.import_job import Import
from tests.support.decks import SAMPLES, read, titles, words

GOOSE, SOCK, LADDER, DRAGON = "Lost goose", "Wet sock", "Old ladder", "Tiny dragon"
PHOTOS = ["IMG 0001", "IMG 0002"]
# The titles, how many cards have a picture, and a part of each note.
RESULTS = {
    "front-back.csv": ([GOOSE, SOCK], 0, ["Front → Title, Back → Text"]),
    "one-column-trailing-commas.csv": ([GOOSE, SOCK, LADDER], 0, []),
    "art-column": ([GOOSE], 1, ["Art → Picture"]),
    "list-with-the-word-mission.csv": ([GOOSE, SOCK, "Mission", LADDER, DRAGON], 0, []),
    "one-column-heading-title.txt": ([GOOSE, SOCK], 0, []),
    "word-list.txt": ([GOOSE, SOCK, LADDER], 0, ["column B → Title", "left out: column A"]),
    "long-title.csv": (["", SOCK], 0, []),
    "number-names": (["3 little pigs", "7 dwarfs", "40 thieves"], 3, []),
    "formatted-cells.xlsx": (
        ["100%", "50%", "007", "$9.50", "2024-03-08", "0.5", "3:00", "TRUE"],
        0,
        ["A6", "A7", "A8"],
    ),
    "formula-error.xlsx": ([GOOSE, SOCK, LADDER], 0, ["B3: A formula has left the error #N/A", "A5: A formula"]),
    "formula-uncached.xlsx": ([GOOSE], 0, ["B2: The formula has no value", "A3: The formula has no value"]),
    "picture-in-cell.xlsx": ([GOOSE], 1, []),
    "old-excel.xls": ([GOOSE], 0, []),
    "deck.json": ([GOOSE, SOCK, LADDER, DRAGON], 0, []),
    "iphone": (PHOTOS, 2, []),
    "heic-with-readme": (PHOTOS, 2, ["notes.txt"]),
    "goose.gif": (["goose"], 1, []),
    "goose.tiff": (["goose"], 1, []),
    "one-cut-photo": (["goose", "ladder"], 2, ["sock.jpg: The picture is damaged"]),
    "one-missing-picture": ([GOOSE, SOCK], 1, ["row 3: sock.jpg: There is no such file"]),
}


@pytest.mark.parametrize("name", RESULTS)
def test_a_file_gives_its_cards_and_says_what_it_guessed_or_left_out(name):
    expected, pictures, notes = RESULTS[name]
    job = read(SAMPLES / name)
    assert titles(job.deck) == expected
    assert sum(bool(card.picture) for card in job.deck.cards) == pictures
    assert all(part in note for part, note in zip(notes, job.notes, strict=True))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("front-back.csv", "Honks loudly"),
        ("art-column", "Honks loudly"),
        ("old-excel.xls", "Honks"),
        ("long-title.csv", "A goose that has been following us since Tuesday and will not say what it wants from us"),
    ],
)
def test_the_first_card_has_its_text(name, text):
    assert words(read(SAMPLES / name).deck)[0][1] == text


@pytest.mark.parametrize(
    ("name", "encoding", "card", "notes"),
    [
        ("polish-1250.csv", "cp1250", ("Gęś", "Żółta łódź"), []),
        ("utf8-with-one-ansi-line.csv", "utf-8", ("Гусь", "Шипит"), ["Some letters"]),
    ],
)
def test_a_guessed_encoding_is_named_and_another_can_be_chosen(name, encoding, card, notes):
    assert read(SAMPLES / name).notes == [f"{name} is not in Unicode, and was read as Windows-1251."]
    job = read(SAMPLES / name, encoding=encoding)
    assert (words(job.deck)[0], [note[:12] for note in job.notes]) == (card, notes)


def test_a_turned_png_stands_upright():
    with closing(Import()) as job:
        job.read([SAMPLES / "turned-png.png"])
        with Image.open(job.pictures.of(job.deck.cards[0])) as picture:
            red, green, blue = picture.getpixel((5, 5))
            assert picture.size == (120, 80)
    assert red > 150 > max(green, blue)


def test_a_sprite_sheet_is_cut_by_its_grid():
    assert len(read(SAMPLES / "sprite-sheet.png", cuts=[Cut(10, 7)]).deck.cards) == 70
