import pytest

from tabletop.decks.custom_deck import new_card
from tabletop.decks.shelf import Shelf
from tabletop.widgets.cardroom.deck_search import NumberedCard, SearchableDeck, open_deck


@pytest.fixture
def standard(tmp_path):
    return open_deck(Shelf(tmp_path), "standard")


def found(deck, query, notes=None):
    return [entry.number for entry in deck.search(query, notes or {})]


def deck_of(*titles):
    return SearchableDeck(cards=[NumberedCard(number, new_card(title), None) for number, title in enumerate(titles, 1)])


@pytest.mark.parametrize(
    "query",
    [
        "63",
        "№63",
        "063",
        "TOLL bri",
        "exact change",
        "striped barrier",
        "ПЛАТНЫЙ МОСТ",
        "далекая башня шлагбаум",
        "toll коза",
    ],
)
def test_a_card_is_found_by_number_title_text_or_detail_in_either_language(standard, query):
    assert found(standard, query) == [63]


def test_yo_and_ye_are_one_letter_however_they_are_encoded():
    deck = deck_of("Ёжик", "Ежевика", "Уж")
    assert found(deck, "еж") == found(deck, "ЁЖ") == found(deck, "е\u0308ж") == [1, 2]


def test_a_whole_word_comes_before_a_beginning_and_that_before_a_middle():
    assert found(deck_of("Щекотка", "Котёл", "Пёс", "Кот"), "кот") == [4, 2, 1]


def test_another_form_of_a_word_is_found_after_the_form_typed():
    deck = deck_of("Кот в мешке", "Щекотать", "Карета", "Wolf", "У кота")
    assert [found(deck, query) for query in ("кота", "мешок котов", "wolves", "карта")] == [[5, 1, 2], [1], [4], []]


@pytest.mark.parametrize(
    ("query", "number"),
    [
        ("драконы", 12),
        ("драконов", 12),
        ("dragons", 12),
        ("гуси", 14),
        ("привидения", 10),
        ("петухи", 1),
        ("ведьмы", 8),
    ],
)
def test_any_form_of_a_word_finds_the_card_that_has_it_in_its_title_first(standard, query, number):
    assert found(standard, query)[0] == number


def test_a_number_finds_its_card_before_a_card_that_mentions_it():
    assert found(deck_of("3 bears", "33 knights", "A goat"), "3") == [3, 1]


def test_an_apostrophe_may_be_curly_or_left_out():
    deck = deck_of("Witch's Soup", "Stew")
    assert found(deck, "witch’s") == found(deck, "witchs") == [1]


def test_signs_are_searched_for_as_they_are():
    deck = deck_of("What (now)?", "🐐", "Plain")
    assert [found(deck, query) for query in ("(", "🐐", ".*", "  ")] == [[1], [2], [], [1, 2, 3]]


def test_notes_are_searched_too(standard):
    assert found(standard, "шашлык у пети", {"standard/toll-bridge": "Шашлык у Пети"}) == [63]


def test_a_deck_that_is_gone_gives_way_to_the_standard_one(tmp_path):
    assert open_deck(Shelf(tmp_path), "gone").id == "standard"
