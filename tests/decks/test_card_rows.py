import csv
import io
import unicodedata
from contextlib import closing

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop.decks.custom_deck import DeckError
from tabletop.decks.importers import card_rows, columns, delimited, lines
from tabletop.decks.importers.import_job import Import
from tabletop.protocol import limits
from tests.support.decks import folder_of, ods, photo, read, titles, words, xlsx, zip_of

RUSSIAN = [("Сонный петух", "Проспал, как всегда; не виноват"), ("Йети", 'Сказал "ой"\nи ушёл'), ("", "Только текст")]
WESTERN = [("Café", "Crème brûlée, twice"), ("Wizard’s cat", "“Not me” – he says…"), ("Goose", "")]
HEADER = ("title", "text")


def separated(rows, delimiter=",", **options):
    csv.writer(file := io.StringIO(), delimiter=delimiter, **options).writerows(rows)
    return file.getvalue()


@pytest.fixture
def load(tmp_path):
    def loaded(data, name="cards.csv", beside=(), **choices):
        return read(folder_of(tmp_path, {name: data, **dict(beside)}) / name, **choices)

    return loaded


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    ("cards", "encoding"),
    [
        *((RUSSIAN, name) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1251")),
        (WESTERN, "cp1252"),
    ],
)
def test_every_encoding_and_delimiter_gives_the_same_cards(load, cards, encoding, delimiter):
    assert words(load(separated([HEADER, *cards], delimiter).encode(encoding)).deck) == cards


def test_emoji_are_utf8(load):
    cards = [*RUSSIAN, ("Café", "Bata 👨‍🔬 ✅")]
    job = load(separated([HEADER, *cards]))
    assert (words(job.deck), job.notes) == (cards, [])


def test_utf16_with_no_mark_is_read_when_it_is_named(load):
    data = separated([HEADER, *RUSSIAN]).encode("utf-16-le")
    with pytest.raises(DeckError, match="choose its encoding"):
        load(data)
    assert words(load(data, encoding="utf-16-le").deck) == RUSSIAN


WRITERS = {
    "cards.csv": lambda *rows: separated(rows, ";"),
    "CARDS.TSV": lambda *rows: separated(rows, "\t"),
    "cards.txt": lambda *rows: separated(rows, "\t").encode("utf-16"),  # a spreadsheet's "Unicode text"
    "cards.xlsx": xlsx,
    "cards.ods": ods,
}
ONE_LINERS = [("Сонный петух", "Проспал, как всегда"), ("Йети", "")]
LAYOUTS = {
    "clean": [HEADER, *ONE_LINERS],
    "other English names": [("Name", "DESCRIPTION"), *ONE_LINERS],
    "Russian names": [(" Название ", "ТЕКСТ:"), *ONE_LINERS],
    "other order": [("описание", "картинка", "название"), *((text, "", title) for title, text in ONE_LINERS)],
    "title above": [("Наша колода, 2-е издание",), (), HEADER, *ONE_LINERS],
    "title that looks like a heading": [("Name",), HEADER, *ONE_LINERS],
    "empty rows": [(), HEADER, ("", ""), ONE_LINERS[0], (), (" ", ""), ONE_LINERS[1], ()],
    "empty column first": [("", *row) for row in (HEADER, *ONE_LINERS)],
    "header repeated": [HEADER, ONE_LINERS[0], HEADER, ONE_LINERS[1]],
    "decomposed": [HEADER, *(tuple(unicodedata.normalize("NFD", cell) for cell in row) for row in ONE_LINERS)],
    "unbreakable spaces": [HEADER, *(tuple(cell.replace(" ", "\xa0") for cell in row) for row in ONE_LINERS)],
}


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_in_every_format_gives_the_same_cards(load, name, layout):
    assert words(load(WRITERS[name](*LAYOUTS[layout]), name).deck) == ONE_LINERS


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\r\ntitle;text\r\nGoose;Late, again\r\n",
        'title , text\rGoose , "Late, again" \r',
        '```csv\ntitle,text\nGoose,"Late, again"\n```',
        'title,text,\nGoose,"Late, again",,,\n',
    ],
)
def test_tables_that_were_typed_or_copied(load, text):
    assert words(load(text).deck) == [("Goose", "Late, again")]


def test_a_million_empty_rows_under_a_table_are_passed_over(load):
    assert words(load("title;text\r\nGoose;\r\n" + ";\r\n" * 1_000_000).deck) == [("Goose", "")]


def test_quotation_marks_in_unquoted_tab_separated_text_stay(load):
    assert titles(load('title\ttext\n"Honest" merchant\tSure\n', "a.tsv").deck) == ['"Honest" merchant']


@pytest.mark.parametrize("header", ["", "Название\n"])
def test_one_column_needs_no_header_and_keeps_its_commas(load, header):
    assert titles(load(header + "Goose\nLate, again\nCat\n").deck) == ["Goose", "Late, again", "Cat"]


def test_numbers_read_as_the_spreadsheet_shows_them(load):
    assert words(load(xlsx(HEADER, (1984, 0.1 + 0.2)), "a.xlsx").deck) == [("1984", "0.3")]


def test_sheets_with_a_header_are_joined_and_the_rest_are_named(load):
    job = load(xlsx(HEADER, ("Goose",), Errands=[("Задание",), ("Украсть Луну",)], Budget=[("Tea", 3)]), "a.xlsx")
    assert titles(job.deck) == ["Goose"]
    assert job.deck.missions == ({"*": "Украсть Луну"},)
    assert job.notes == ["The sheet “Budget” is left out."]


def test_what_is_left_out_is_named(load):
    job = load("Our deck\nNo.,title,author\n1,Goose,me\n")
    assert job.notes == ["Left out, above the header: Our deck", "Columns left out: No., author"]


@pytest.mark.parametrize("on_disk", ["NFC", "NFD"])
@pytest.mark.parametrize("typed", ["фото/Мой.jpg", "Фото\\мой.JPG", "./фото/Мой", "фото/Мои\u0306.jpg"])
def test_a_picture_is_found_however_its_name_is_spelt(load, on_disk, typed):
    beside = {unicodedata.normalize(on_disk, "фото/Мой.jpg"): photo(1), "фото/Чужой.jpg": photo(2), "a.jpg": photo(1)}
    first, second = load(f"title,image\n,{typed}\n,a.jpg\n", beside=beside).deck.cards
    assert first.picture == second.picture is not None


@pytest.mark.parametrize("pack", [folder_of, zip_of])
def test_a_table_among_pictures_decides_the_cards(tmp_path, pack):
    files = {"d/a.jpg": photo(1), "d/b.jpg": photo(2), "d/cards.csv": "title,picture\nCat,b.jpg", "read me.txt": "Hi"}
    job = read(pack(tmp_path / "pack", files))
    assert titles(job.deck) == ["Cat"]
    assert job.deck.cards[0].picture
    assert job.notes == ["Files left out (2): d/a.jpg, read me.txt"]


def test_pictures_chosen_together_with_their_table_are_not_doubled(tmp_path):
    files = {"a.jpg": photo(1), "more/b.jpg": photo(2), "c.jpg": photo(3), "t.csv": "title,picture\nA,a\nB,more/b"}
    assert titles(read(*folder_of(tmp_path / "d", files).iterdir()).deck) == ["A", "B", "c"]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Goose,Late again\nCat,Early", [("Goose", "Late again"), ("Cat", "Early")]),
        ("title,name\nA,B", [("A", "")]),
        ("#,Qty,Card name,Flavor text\n1,2,Goose,Honks", [("Goose", "Honks")]),
        ("Тип;Намёк;Эффект\nзверь;Гусь;Шипит", [("Гусь", "Шипит")]),
        ("Sorszám,Cím,Leírás\n1,Liba,Nagyon hangos\n2,Zokni,Vizes", [("Liba", "Nagyon hangos"), ("Zokni", "Vizes")]),
        ("| Card | Effect |\n|---|---|\n| Goose | Honks |", [("Goose", "Honks")]),
    ],
)
def test_no_table_is_refused_for_its_headings(load, text, cards):
    job = load(text)
    assert words(job.deck) == cards
    assert job.notes


@pytest.mark.parametrize(
    ("row", "card", "note"),
    [
        ("A,Late, again,x", None, "row 3: Left out: there are more cells than columns"),
        ('A,"never closed', ("A", '"never closed'), "row 3: A quotation mark is not closed"),
        ("A,#REF!", ("A", ""), "cell B3: A formula has left the error #REF!"),
        ("A,,gone.jpg", ("A", ""), "row 3: gone.jpg: There is no such file"),
        (",,gone.jpg", None, "row 3: gone.jpg: There is no such file"),
        ("A,,twin", ("A", ""), "row 3: twin: Several files fit this name: twin.jpg, twin.png"),
        ("A,,cards.csv", ("A", ""), "row 3: cards.csv: This is not a JPEG, PNG, WebP"),
        ("A,,https://example.org/a.jpg", ("A", ""), "row 3: https://example.org/a.jpg: Links are not downloaded"),
    ],
)
def test_a_bad_row_is_named_and_costs_no_other(load, row, card, note):
    beside = {"twin.jpg": photo(1), "twin.png": photo(2, kind="png")}
    job = load(f"title,text,picture\nGoose,Honks\n{row}\nCat,Purrs", beside=beside)
    assert words(job.deck) == [("Goose", "Honks"), *filter(None, [card]), ("Cat", "Purrs")]
    assert [one[: len(note)] for one in job.notes] == [note]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title,text\n", "No cards were found"),
        ("", "No cards were found"),
        (b"title,text\nGoose,On guard\0\n", "This is not a text file"),
        (b"title\0\0\0\0\x01", "This is not a text file"),
    ],
)
def test_a_file_with_no_cards_is_refused(load, text, message):
    with pytest.raises(DeckError, match=f"^cards.csv: {message}"):
        load(text)


def test_a_note_on_a_workbook_names_the_sheet(load):
    (note,) = load(xlsx(HEADER, ("A",), More=[(), HEADER, (), ("B", "x" * 501)]), "a.xlsx").notes
    assert note.startswith("sheet “More”, row 4: There are 501 characters")


@pytest.mark.parametrize(("column", "most"), [("text", limits.CARD_TEXT), ("mission", limits.MISSION)])
def test_words_are_never_cut_short_in_silence(load, column, most):
    assert "я" * most in repr(load(f"{column}\n{'я' * most}").deck)
    job = load(f"{column}\n{'я' * (most + 1)}")
    assert "я" * (most - 1) + "…" in repr(job.deck)
    assert job.notes == [f"row 2: There are {most + 1} characters, and only the first {most} fit."]


def test_the_number_of_cards_is_limited(load):
    assert len(load("goose\n" * limits.MOST_CARDS, "a.txt").deck.cards) == limits.MOST_CARDS
    with pytest.raises(DeckError, match="1001 cards, and a deck holds at most 1000"):
        load("goose\n" * (limits.MOST_CARDS + 1), "a.txt")


def test_a_stray_cell_in_the_far_corner_costs_nothing(load):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["A2"], book.active["XFD1048576"] = "title", "Goose", "oops"
    book.save(file := io.BytesIO())
    job = load(file.getvalue(), "a.xlsx")
    assert (titles(job.deck), job.notes) == (["Goose"], ["Columns left out: column XFD"])


@pytest.mark.parametrize("spoil", [lambda data: data[:900], lambda data: b"title,text", lambda data: b""])
@pytest.mark.parametrize("name", ["cards.xlsx", "cards.ods"])
def test_a_damaged_workbook_is_refused(load, name, spoil):
    with pytest.raises(DeckError, match="damaged"):
        load(spoil(WRITERS[name](HEADER)), name)


def test_plain_lines_are_cards_whether_pasted_or_saved(load):
    long = "A story " * 12 + "too long for a title"
    text = f'  Goose \r\n\r\n"Late", again; sorry\nCat\tNot me\n{long}\n<b>Мой</b>'
    cards = [("Goose", ""), ('"Late", again; sorry', ""), ("Cat", "Not me"), ("", long), ("<b>Мой</b>", "")]
    with closing(Import()) as pasted:
        pasted.read_lines(text)
    assert words(pasted.deck) == words(load(text, "a.txt").deck) == cards


@given(st.lists(st.sampled_from(["title", "text", "picture", *',;\t"\n\r a\0й'])).map("".join))
def test_any_text_gives_rows_with_something_in_them(text):
    for sheet in (lines.read(text), delimited.read(text)):
        if sheet.rows:
            assert all(row.title or row.text or row.picture for row in card_rows.read(sheet, columns.guess(sheet)).rows)
