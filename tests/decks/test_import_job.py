import stat
import struct
import unicodedata
import zipfile
from contextlib import closing

import pytest

from tabletop.decks.custom_deck import DeckError
from tabletop.decks.importers import file_tree
from tabletop.decks.importers.import_job import Cancelled, Import
from tabletop.decks.shelf import Shelf
from tabletop.protocol import limits
from tests.support.decks import DRAWING, album, files_under, folder_of, photo, put_on, read, titles, zip_of
from tests.support.systems import needs_links


@pytest.fixture(params=[folder_of, zip_of])
def pack(request, tmp_path):
    return lambda files: request.param(tmp_path / "Holiday", files)


def test_pictures_come_in_natural_order_with_titles_from_their_names(pack):
    names = ["cat 10.JPG", "Cat 2.png", "cat.jpeg", "яма.jpg", "ёж.webp", "old/big_goose.jpg", "мои\u0306.jpg"]
    job = read(pack({name: photo(n, kind=name.rpartition(".")[2]) for n, name in enumerate(names)}))
    assert titles(job.deck) == ["cat", "Cat 2", "cat 10", "big goose", "ёж", "мой", "яма"]
    assert len({card.picture for card in job.deck.cards}) == len(names)
    assert (job.deck.name, job.notes) == ("Holiday", [])


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["10 - Cat", "02_Goose"], ["Goose", "Cat"]),
        (["3 pigs", "Wolf"], ["3 pigs", "Wolf"]),
        (["10", "9"], ["9", "10"]),
    ],
)
def test_numbers_that_only_keep_the_order_are_not_titles(pack, names, expected):
    assert titles(read(pack({f"{name}.jpg": photo() for name in names})).deck) == expected


def test_litter_is_ignored_and_other_files_are_named(pack):
    litter = ["__MACOSX/a.jpg", "._a.jpg", ".DS_Store", "Thumbs.db", "desktop.ini", ".thumbs/a.jpg", "~$cards.xlsx"]
    job = read(pack({"a.jpg": photo(), "b.mov": "?", "bills.csv": "tea,3\njam,4", **dict.fromkeys(litter, "junk")}))
    assert titles(job.deck) == ["a"]
    assert job.notes == ["Files left out (2): b.mov, bills.csv"]


@pytest.mark.parametrize(("encoding", "form"), [("cp866", "NFC"), ("utf-8", "NFD")], ids=["Windows", "macOS"])
def test_names_in_an_archive_that_does_not_say_how_they_are_spelt(tmp_path, encoding, form):
    name = unicodedata.normalize(form, "Мой кот").encode(encoding)
    path = zip_of(tmp_path / "a.zip", {"x" * len(name) + ".jpg": photo()})
    path.write_bytes(path.read_bytes().replace(b"x" * len(name), name))
    assert titles(read(path).deck) == ["Мой кот"]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"b.png": DRAWING}, "No cards were found. b.png: This is not a JPEG, PNG, WebP"),
        ({"a.svg": DRAWING}, r"No cards were found. Files left out \(1\): a.svg"),
        ({"a.csv": "title\nA", "b.csv": "title\nB"}, "There are several lists of cards here: a.csv, b.csv"),
        ({"a.jpg": photo(), "a.csv": "title,text\nA,b,c"}, "No cards were found. row 2: Left out"),
    ],
)
def test_a_failed_import_names_the_cause_and_changes_nothing(pack, home, files, message):
    with pytest.raises(DeckError, match=f"^Holiday: {message}"):
        put_on(Shelf(home), pack(files))
    assert files_under(home) == {}


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.pdf", "%PDF", "Import takes pictures"),
        ("a.zip", "half", "The archive is damaged"),
        ("other", "", "There is no such file"),
    ],
)
def test_files_that_are_no_deck(tmp_path, name, data, message):
    with pytest.raises(DeckError, match=message):
        read(folder_of(tmp_path, {name: data}) / name.replace("other", "missing.csv"))


def test_a_text_document_is_not_taken_for_an_archive_of_its_pictures(tmp_path):
    with pytest.raises(DeckError, match="office document"):
        read(zip_of(tmp_path / "a.docx", {"[Content_Types].xml": "", "word/media/image1.jpg": photo()}))


@pytest.mark.parametrize("path", ["../secret.jpg", "a/../../secret.jpg", "..\\secret.jpg", "C:\\secret.jpg", "{full}"])
def test_paths_that_leave_the_folder_are_not_followed(tmp_path, path):
    secret = folder_of(tmp_path, {"secret.jpg": photo()}) / "secret.jpg"
    path = path.format(full=secret)
    files = {"a.csv": f"title,picture\nA,{path}"}
    for job in (
        read(folder_of(tmp_path / "deck", files)),
        read(zip_of(tmp_path / "b.zip", files), outside_pictures=True),
    ):
        assert (job.deck.cards[0].picture, len(job.notes)) == (None, 1)
    with pytest.raises(DeckError, match="leads out of the deck's folder"):
        read(zip_of(tmp_path / "a.zip", {path: photo()}))


@pytest.mark.parametrize("path", ["../art/goose.jpg", "..\\art\\goose.jpg", "{full}", "{address}"])
def test_pictures_outside_the_folder_are_used_when_a_person_says_so(tmp_path, path):
    goose = folder_of(tmp_path, {"art/goose.jpg": photo()}) / "art/goose.jpg"
    table = folder_of(
        tmp_path / "deck", {"a.csv": f"title,picture\nA,{path.format(full=goose, address=goose.as_uri())}"}
    )
    assert read(table).plan.outside_pictures == 1
    job = read(table, outside_pictures=True)
    assert job.deck.cards[0].picture
    assert job.notes == []


def test_a_path_from_another_computer_finds_its_picture_beside_the_table(pack):
    job = read(
        pack(
            {
                "a.csv": "title,picture\nA,C:\\Users\\Ann\\art\\a.jpg\nB,b.jpg",
                "art/a.jpg": photo(),
                "art/b.jpg": photo(),
            }
        )
    )
    assert [bool(card.picture) for card in job.deck.cards] == [True, True]


@pytest.mark.parametrize("target", ["outside/photo 1.jpg", "outside"])
@needs_links
def test_links_that_leave_the_folder_are_left_out(tmp_path, target):
    album(tmp_path / "outside", 1)
    (album(tmp_path / "deck", 1) / "link.jpg").symlink_to(tmp_path / target)
    job = read(tmp_path / "deck")
    assert titles(job.deck) == ["photo 1"]
    assert "link.jpg: This path leads out" in job.notes[0]


@needs_links
def test_a_link_back_into_the_folder_is_not_followed_for_ever(tmp_path):
    (album(tmp_path / "deck", 1) / "again").symlink_to(tmp_path / "deck")
    assert titles(read(tmp_path / "deck").deck) == ["photo 1"]


def test_a_link_in_an_archive_is_refused(tmp_path):
    link = zipfile.ZipInfo("a.jpg")
    link.external_attr = stat.S_IFLNK << 16
    with pytest.raises(DeckError, match="leads out"):
        read(zip_of(tmp_path / "a.zip", {link: "../b.jpg"}))


def altered(path, offset, layout, value):
    """Change a field of the last entry in an archive's directory."""
    data = bytearray(path.read_bytes())
    struct.pack_into(layout, data, data.rindex(b"PK\x01\x02") + offset, value)
    path.write_bytes(data)
    return path


def test_an_archive_is_refused_by_its_unpacked_size(tmp_path):
    path, room = zip_of(tmp_path / "a.zip", {"a.jpg": photo(), "b.mp4": ""}), limits.IMPORT_BYTES - len(photo())
    assert titles(read(altered(path, 24, "<I", room)).deck) == ["a"]
    with pytest.raises(DeckError, match="Unpacked, this is larger than 4000 MB"):
        read(altered(path, 24, "<I", room + 1))


@pytest.mark.parametrize(
    ("offset", "layout", "value", "message"),
    [
        (8, "<H", 1, "has a password"),
        (10, "<H", zipfile.ZIP_BZIP2, "unusual way"),
        (24, "<I", 10, "archive is damaged"),
    ],
)
def test_archives_that_cannot_be_read(tmp_path, offset, layout, value, message):
    with pytest.raises(DeckError, match=message):
        read(altered(zip_of(tmp_path / "a.zip", {"a.jpg": photo()}), offset, layout, value))


def test_one_picture_is_limited_in_bytes(tmp_path):
    path = album(tmp_path, 1) / "photo 1.jpg"
    with path.open("ab") as file:
        file.truncate(limits.PICTURE_BYTES)
        assert titles(read(path).deck) == ["photo 1"]
        file.truncate(limits.PICTURE_BYTES + 1)
    with pytest.raises(DeckError, match=r"photo 1\.jpg: .*The file is larger than 50 MB"):
        read(path)


def test_the_number_of_files_is_limited(pack, monkeypatch):
    monkeypatch.setattr(file_tree, "MOST_FILES", 3)
    assert len(read(pack({f"{n}.jpg": photo() for n in range(3)})).deck.cards) == 3
    with pytest.raises(DeckError, match="more than 3 files"):
        read(pack({f"{n}.jpg": photo() for n in range(4)}))


def test_progress_is_told_and_cancelling_stops_at_the_next_picture(tmp_path):
    told = []

    def report(done, total):
        told.append((done, total))
        if done == 2:
            job.cancel()

    with closing(job := Import(report)), pytest.raises(Cancelled):
        job.read([album(tmp_path, 6)])
    assert told == [(0, 6), (1, 6), (2, 6)]
    assert not job.pictures.folder.exists()


def test_when_the_deck_cannot_be_saved_only_its_new_pictures_are_taken_back(tmp_path, home):
    shelf = Shelf(folder_of(home, {"decks": "a file where the folder should be"}))
    with closing(Import()) as job:
        job.read([album(tmp_path / "a", 3)])
        shelf.pictures.add(job.pictures.find(job.deck.cards[0].picture).read_bytes())
        before = files_under(home)
        with pytest.raises(DeckError, match="disk reports an error"), job.keeping(shelf.pictures):
            shelf.add(job.deck)
    assert files_under(home) == before
