import json
import re
import zipfile

import pytest
from msgspec import structs
from PySide6.QtGui import QImage

from environment import ROOT
from tabletop.decks import photos
from tabletop.decks.custom_deck import CustomDeck, DeckError, new_card
from tabletop.decks.exporters import deck_file
from tabletop.decks.shelf import Shelf
from tabletop.decks.standard import standard_deck
from tabletop.protocol.cards import Card, CardWords
from tests.support.decks import DRAWING, photo, put_on, read, zip_of


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path / "mine")


def filed(path, pictures=(), **changes):
    index = {"format": "yes-dark-lord-deck", "version": 1, "name": "Ours", "cards": [{"id": "a", "picture": "a.jpg"}]}
    return zip_of(path / "a.deck", {"deck.json": json.dumps(index | changes), "a.jpg": photo(), **dict(pictures)})


def test_a_deck_survives_export_and_import_unchanged(tmp_path, shelf):
    cat, goose = shelf.pictures.add(photo(1)), shelf.pictures.add(photo(2, kind="png"))
    bilingual = {"en": CardWords("Goose", "On guard", ("a gate",), ("It hissed.",)), "ru": CardWords("Гусь")}
    cards = (new_card("<b>Кот</b> 🐈", " two\nlines ", cat), new_card(picture=cat), Card("x", bilingual, goose))
    deck = CustomDeck("Наша колода", (*cards, new_card(text="Only words")), ({"*": "Go"}, {"en": "Run", "ru": "Беги"}))
    deck_file.export(shelf, "ours", deck, tmp_path / "first.deck")

    friend = Shelf(tmp_path / "friend")
    theirs = friend.own(put_on(friend, tmp_path / "first.deck"))
    assert theirs == deck
    deck_file.export(friend, "ours", theirs, tmp_path / "second.deck")
    assert (tmp_path / "second.deck").read_bytes() == (tmp_path / "first.deck").read_bytes()


def test_a_deck_file_that_was_unpacked_on_the_way_is_still_a_deck(tmp_path):
    with zipfile.ZipFile(filed(tmp_path)) as archive:
        archive.extractall(tmp_path / "unpacked" / "a")
    assert read(tmp_path / "unpacked").deck == read(tmp_path / "a.deck").deck


def test_standard_cards_leave_as_copies_with_raster_pictures(tmp_path, shelf):
    card = standard_deck().cards[0]
    deck_file.export(shelf, "standard", CustomDeck("Copy", (card,)), tmp_path / "a.deck")
    (copy,) = shelf.own(put_on(shelf, tmp_path / "a.deck")).cards
    assert copy == structs.replace(card, id=card.id.replace("standard/", "copy/"), picture=copy.picture)
    assert QImage(shelf.pictures.of(copy)).width() == photos.SIDE
    assert shelf.pictures.of(copy).suffix == ".jpg"


def test_an_oversized_picture_is_scaled_and_unknown_fields_are_ignored(tmp_path, shelf):
    path = filed(tmp_path, {"a.jpg": photo(size=(3000, 30))}, sparkle=True)
    assert QImage(shelf.pictures.of(shelf.own(put_on(shelf, path)).cards[0])).width() == photos.SIDE


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": 2, "cards": "something new"}, "newer version"),
        ({"format": "other"}, "not a deck of this game"),
        ({"cards": [{"id": "standard/goose"}]}, "Card 1 has an id that belongs to another"),
        ({"cards": [{"id": "a"}, {"id": "a"}]}, "Card 2 has an id that belongs to another"),
        ({"cards": [{"id": "a"}]}, "card 1: It has neither words nor a picture"),
        ({"cards": [{"id": "a", "picture": "../a.jpg"}]}, "card 1: This path leads out"),
        ({"cards": [{"id": "a", "picture": "b.jpg"}]}, "card 1: There is no such file"),
        ({"cards": [{"id": "a", "words": {"*": {"title": "x" * 81}}}]}, "card 1: “title” has more than 80 characters"),
        ({"pictures": {"a.jpg": DRAWING}}, "card 1: This is not a JPEG"),
    ],
)
def test_a_faulty_deck_file_is_refused(tmp_path, changes, message):
    with pytest.raises(DeckError, match=message):
        read(filed(tmp_path, **changes))


def card(id="a", **words):
    return {"id": id, "words": {"*": {"title": "Goose", **words}}}


def of_size(size):
    index = {"format": "yes-dark-lord-deck", "version": 1, "name": "Ours", "cards": [card()]}
    return {"pictures": {"deck.json": json.dumps(index).ljust(size)}}


SECTION = (ROOT / "docs" / "formats.md").read_text("utf-8").partition("## Limits of a deck file")[2].split("\n## ")[0]
STATED = {what: int(most.replace(",", "")) for what, most in re.findall(r"\| (.+) \| ([\d,]+) \|", SECTION)}
# For each row, a file with so many of them, and what its refusal says.
LIMITS = {
    "Bytes, unpacked": (of_size, "deck.json: The file is larger than 20 MB"),
    "Cards": (lambda n: {"cards": [card(str(id)) for id in range(n)]}, "1001 cards, and a deck holds at most 1000"),
    "Missions": (lambda n: {"missions": [{"*": "Go"}] * n}, "20001 missions, and a deck holds at most 20000"),
    "Characters in a mission": (lambda n: {"missions": [{"*": "я" * n}]}, "Mission 1 has more than 20000 characters"),
    "Characters in a card's id": (lambda n: {"cards": [card("я" * n)]}, "card 1: “id” has more than 64 characters"),
    "Languages of a card": (
        lambda n: {"cards": [{"id": "a", "words": {str(code): {"title": "Goose"} for code in range(n)}}]},
        "card 1: There are more than 8 languages",
    ),
    "Languages of a mission": (
        lambda n: {"missions": [dict.fromkeys(range(n), "Go")]},
        "mission 1: There are more than 8 languages",
    ),
    "Characters in a language's code": (
        lambda n: {"missions": [{"x" * n: "Go"}]},
        "mission 1: A language's code has more than 16",
    ),
    "Characters in a title": (lambda n: {"cards": [card(title="я" * n)]}, "“title” has more than 80 characters"),
    "Characters in a text": (lambda n: {"cards": [card(text="я" * n)]}, "“text” has more than 500 characters"),
    "Details of a card": (lambda n: {"cards": [card(details=["a"] * n)]}, "“details” has more than 12 lines"),
    "Excuses of a card": (lambda n: {"cards": [card(excuses=["a"] * n)]}, "“excuses” has more than 12 lines"),
    "Characters in a detail or an excuse": (
        lambda n: {"cards": [card(excuses=["я" * n])]},
        "“excuses” has more than 500 characters",
    ),
}


@pytest.mark.parametrize("what", STATED | LIMITS)
def test_a_file_may_reach_each_limit_in_the_manual_and_not_pass_it(tmp_path, what):
    changes, refusal = LIMITS[what]
    assert read(filed(tmp_path, **changes(STATED[what]))).deck.cards
    with pytest.raises(DeckError, match=refusal):
        read(filed(tmp_path, **changes(STATED[what] + 1)))


def test_an_oversized_index_is_refused_without_being_unpacked(tmp_path):
    path = filed(tmp_path, **of_size(STATED["Bytes, unpacked"] + 1))
    packed = path.read_bytes()
    path.write_bytes(packed[:50] + b"\xff" * 50 + packed[100:])  # unpacking would call it damaged
    with pytest.raises(DeckError, match="larger than 20 MB"):
        read(path)


def test_missions_that_the_first_release_could_write_open_whole(tmp_path):
    missions = [{"*": "я" * 600}, *({"*": f"Errand {n}"} for n in range(3000))]
    assert list(read(filed(tmp_path, missions=missions)).deck.missions) == missions


def test_cards_are_counted_before_any_is_read(tmp_path):
    with pytest.raises(DeckError, match="100000 cards"):
        read(filed(tmp_path, cards=[{}] * 100_000))  # reading one would find that it has no id


def test_a_long_name_is_cut(tmp_path):
    assert read(filed(tmp_path, name="я" * 61)).deck.name == "я" * 60


def test_a_deck_that_lost_a_picture_is_not_exported_without_it(tmp_path, shelf):
    with pytest.raises(DeckError, match="card 1, “Cat”, is gone"):
        deck_file.export(shelf, "a", CustomDeck("A", (new_card("Cat", picture="0" * 64),)), tmp_path / "a.deck")
    assert not (tmp_path / "a.deck").exists()
