import pytest

from tabletop.decks.custom_deck import CustomDeck, DeckError, merged, new_card
from tabletop.decks.shelf import DeckLabel, Shelf
from tabletop.decks.standard import standard_deck, standard_missions
from tests.support.decks import album, folder_of, put_on, titles


@pytest.fixture
def shelf(home):
    return Shelf(home)


def test_own_decks_stand_after_the_standard_one_without_their_blank_cards(shelf):
    shelf.add(CustomDeck("Наши шутки!", (new_card("Гусь"), new_card(" ", "\n"))))
    shelf.add(CustomDeck("Cats"))
    assert shelf.labels()[2:] == [DeckLabel("cats", "Cats", 0), DeckLabel("наши-шутки", "Наши шутки!", 1)]
    assert titles(shelf.deck("наши-шутки")) == ["Гусь"]


def test_a_mix_has_every_card_and_the_missions_that_its_decks_bring(shelf):
    plain = shelf.add(CustomDeck("Plain", (new_card("A"),)))
    errands = shelf.add(CustomDeck("Errands", (new_card("B"),), ({"*": "Go"},)))
    assert shelf.mix([plain]).missions == standard_missions()
    assert shelf.mix([plain, errands]).missions == ({"*": "Go"},)
    assert titles(shelf.mix([errands, "standard", plain])) == ["B", *titles(standard_deck()), "A"]
    assert shelf.mix([plain, "gone"]) is None


def test_a_new_deck_never_takes_anothers_id(shelf):
    names = ["Standard", "Cats", "CATS", "???", "x" * 60, "x" * 60]
    assert [shelf.add(CustomDeck(name)) for name in names][:4] == ["standard-2", "cats", "cats-2", "deck"]
    assert len(shelf.own_decks()) == len(names)
    for taken in ("Cats", "standard"):
        with pytest.raises(DeckError, match="already a deck"):
            shelf.add(CustomDeck("Dogs"), taken)


@pytest.mark.parametrize("id", ["../up", "a/b", "a\n", "-a", "x" * 41])
def test_an_id_is_never_a_path(shelf, id):
    assert shelf.deck(id) is None
    with pytest.raises(DeckError, match="letters, digits and hyphens"):
        shelf.add(CustomDeck("A"), id)


def test_pictures_outlive_their_deck(shelf, tmp_path):
    id = put_on(shelf, album(tmp_path / "a", 1))
    (card,) = shelf.deck(id).cards
    shelf.delete(id)
    assert shelf.deck(id) is None
    assert shelf.pictures.of(card).is_file()


@pytest.mark.parametrize("content", [b"{", b"\xff", b'{"version": 2, "deck": {"name": "Later"}}'])
def test_an_unreadable_deck_is_named_and_left_alone(shelf, home, content):
    folder_of(home, {"decks/deck-cats.json": content})
    assert shelf.add(CustomDeck("Cats")) == "cats-2"
    assert [label.id for label in shelf.labels()] == ["standard", "dark.castle", "cats-2"]
    assert ["deck-cats.json" in sentence for sentence in shelf.unreadable()] == [True]


def test_cards_added_twice_get_ids_of_their_own():
    deck = CustomDeck("A", (new_card("Goose"),), ({"*": "Go"},))
    twice = merged(deck, deck)
    assert titles(twice) == ["Goose", "Goose"]
    assert twice.cards[0].id == deck.cards[0].id != twice.cards[1].id
    assert twice.missions == deck.missions


def test_an_own_deck_called_castle_stands_beside_the_built_in_one(shelf):
    assert shelf.add(CustomDeck("Castle")) == "castle"
    assert [label.id for label in shelf.labels()] == ["standard", "dark.castle", "castle"]
    assert len(shelf.mix(["dark.castle"]).missions) == 40
    assert len(shelf.mix(["standard", "dark.castle"]).missions) == 100
