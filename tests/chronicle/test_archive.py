import pytest

from tabletop.chronicle.evening_document import tell_evening
from tabletop.chronicle.story_document import tell
from tabletop.decks.custom_deck import CustomDeck
from tabletop.decks.pictures import Pictures
from tabletop.decks.shelf import Shelf
from tabletop.protocol.requests import Rename
from tabletop.rules.piles import kind_of
from tabletop.store.archive import find_round, list_rounds, read_evening, read_round, search_rounds
from tabletop.text import Run, plain
from tests.support.chronicle import Evening, labels, own_deck, png, saved_round


def tale_of(home, id=None):
    return tell(saved_round(home, id), Pictures(home / "data" / "pictures"))


def test_rounds_are_listed_newest_first(home):
    with Evening(home) as evening:
        evening.round("First")
        evening.begin("Second")
    listed = [(label.setup.mission["*"], label.number, label.moves, label.finished) for label in labels(home)]
    assert listed == [("Second", 2, 1, False), ("First", 1, 9, True)]


def test_a_guest_keeps_only_the_rounds_they_came_to(home, tmp_path):
    with Evening(home) as evening:
        evening.round("Before")
        evening.join_from(tmp_path / "guest", "Latecomer")
        evening.round("After")
    assert [label.setup.mission["*"] for label in labels(tmp_path / "guest")] == ["After"]


def test_a_round_keeps_the_names_it_was_played_under(home):
    with Evening(home) as evening:
        evening.round()
        evening.crown(evening.host)
        evening.goblins[0].must(Rename("Reborn", 0))
        evening.round()
    assert [tale_of(home, label.id).ending for label in labels(home)] == ["Reborn is executed", "Snik is executed"]


def test_a_round_keeps_its_cards_when_the_deck_is_edited_and_deleted(home):
    shelf = Shelf(home / "data")
    id = shelf.add(CustomDeck("Ours", own_deck(home).cards))
    with Evening(home, deck=shelf.mix([id])) as evening:
        evening.round()
    shelf.save(id, CustomDeck("Ours", own_deck(home, title="Changed").cards))
    shelf.delete(id)
    (hint,) = tale_of(home).best.hints
    assert (hint.label, hint.text, hint.picture.read_bytes()) == ("Card 1 (1)", "Its line.", png("magenta"))


def test_the_host_reads_only_their_own_rolls(home):
    with Evening(home) as evening:
        evening.round()
        evening.crown(evening.goblins[0])
        evening.begin()
        hand = evening.host.view.hand
    as_goblin, as_lord = (tale_of(home, label.id) for label in labels(home))
    assert [[hint.number for hint in passage.hints] for passage in as_goblin.whispers] == [list(hand)]
    assert [(plain(passage.text), passage.hints) for passage in as_lord.whispers] == [("Pass the crisps.", ())]


def test_the_host_reads_their_own_action_cards_after_their_hints(home):
    with Evening(home, rules="actions") as evening:
        evening.crown(evening.goblins[0])
        evening.begin()
        held = [kind_of(action) for action in evening.host.view.actions]
    hints, actions = tale_of(home).whispers
    assert len(hints.hints) == len(held) == 3
    assert [picture.stem for picture in actions.action.pictures] == held


def test_an_execution_taken_back_is_no_ending(home):
    with Evening(home) as evening:
        evening.round()
        evening.lord.play("take_back")
    assert not labels(home)[0].finished
    assert tale_of(home).ending == "This round has no ending yet"


def test_the_evening_adds_up_its_own_rounds_only(home):
    with Evening(home) as other:
        other.round()
    with Evening(home) as evening:
        evening.round()
        evening.round()
        hall = tell_evening(read_evening(evening.database, evening.place.id), Pictures(home)).standings
    assert [(culprit.name, culprit.figures) for culprit in hall] == [
        ("Snik", (2, 6, 0, 2, 0, 4)),
        ("Мымра", (0, 0, 0, 2, 2, 0)),
        ("Grub", (0, 0, 0, 0, 2, 0)),
    ]


def test_the_work_of_listing_and_searching_grows_no_faster_than_the_table(home):
    def steps(evening):
        """Of SQLite's own machine, which a busy computer does not stretch."""
        taken, sqlite = [], evening.database.sql.connection.driver_connection
        sqlite.set_progress_handler(lambda: taken.append(1), 100)
        search_rounds(evening.database, list_rounds(evening.database), "unicorn")
        read_round(evening.database, find_round(evening.database, evening.place.id, 1))
        sqlite.set_progress_handler(None, 0)
        return len(taken)

    with Evening(home) as few, Evening(home / "many") as many:
        few.repeat_a_round(10)
        many.repeat_a_round(100)
        assert steps(many) < 11 * steps(few)


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ("ЕЛКУ", [1]),
        ("мёдом", [2]),
        ("two   WORDS", [1]),
        ("crisps", [1]),
        ("risp", [1]),
        ("ёлкой", [1]),
        ("чаем с мёду", [2]),
        ("words two", []),
        ("чаи\u0306", [2]),
        ("latecomer", [2]),
        ("мымра", [2, 1]),
        ("", [2, 1]),
        ("%", []),
        ("bold", []),
    ],
)
def test_search_looks_through_missions_names_and_posts(home, query, numbers):
    with Evening(home) as evening:
        evening.round("Украсть ёлку", (Run("Two wo"), Run("rds", bold=True)))
        evening.crown(evening.host)
        evening.party.join("Latecomer")
        evening.round("Sleep", "Чай с медом", chat="Hush")
        found = search_rounds(evening.database, list_rounds(evening.database), query)
    assert [label.number for label in found] == numbers
