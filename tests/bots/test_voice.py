import random
import re
from string import Template

import msgspec
import pytest

from tabletop.bots.script import LANGUAGES, Bags, load_script
from tabletop.bots.voice import Phrasebook, bot_names, sentence_starters
from tabletop.protocol.cards import CardWords
from tabletop.resources import resource

DECK = [
    msgspec.json.decode(path.read_bytes(), type=dict[str, CardWords])
    for path in sorted(resource("cards").glob("[0-9]*.json"))
]
BRIDGE = {
    "en": CardWords(
        "Toll Bridge",
        "Exact change, or one goat.",
        ("a troll in a peaked cap", "a goblin swimming underneath", "two wolves", "a fairy"),
        ("It was declared oversized luggage.",),
    ),
    "ru": CardWords(
        "Платный мост",
        "Готовьте мелочь. Или козу.",
        ("тролль в фуражке", "мешок", "далёкая башня", "ёж", "лёд"),
        ("Нашу ношу объявили негабаритным багажом.",),
    ),
}
ODD_CARDS = [
    CardWords(),
    CardWords(title="Teapot"),
    CardWords(title="Ой"),
    CardWords(title="It"),
    CardWords(title="🐸"),
    CardWords(text="Осторожно, ступенька!"),
    CardWords(details=("", "a lone sock")),
    CardWords(excuses=("The ladder was shy",)),
    CardWords(title=" ", text="\n", details=(" ",), excuses=("",)),
    CardWords(title="very long " * 500, excuses=("on and on " * 500,)),
    *BRIDGE.values(),
]

both_languages = pytest.mark.parametrize("language", LANGUAGES)


def phrasebook(language, seed=1):
    book = Phrasebook(language, random.Random(seed))
    book.new_round(1)
    return book


def every_post(book, temperament, card, name="Ann", mission="Steal the Moon", story="We fell into a pond"):
    goblin, lord = book.goblin(temperament), book.lord()
    return [
        goblin.tell(card, mission, None, True),
        goblin.tell(card, mission, name, True),
        goblin.tell(card, mission, name, False),
        goblin.blame(name, card, mission),
        goblin.blame(name, None, mission),
        goblin.interrupt(name, card, False),
        goblin.interrupt(name, card, True),
        goblin.answer(name, card),
        goblin.answer(None, None),
        goblin.plead(0),
        goblin.plead(2),
        lord.summon(name, mission),
        lord.judge(name, story, [card]).words,
        lord.whim(name, story),
        lord.demand(name, story),
        lord.pardon(name, story),
        lord.execute(name, story),
    ]


def test_there_are_sixty_short_missions_in_both_languages():
    missions = msgspec.json.decode(resource("cards", "missions.json").read_bytes())
    for language in LANGUAGES:
        orders = {mission[language] for mission in missions}
        assert len(orders) == 60
        assert all(len(order) <= 70 and not order.endswith(".") for order in orders)


@both_languages
def test_names_and_starters(language):
    assert len(set(bot_names(language))) == 12
    assert len(set(sentence_starters(language))) >= 20
    assert all(starter.endswith(" ") for starter in sentence_starters(language))


def test_an_unknown_language_is_spoken_as_english():
    assert every_post(phrasebook("de"), 0, BRIDGE["en"]) == every_post(phrasebook("en"), 0, BRIDGE["en"])


@both_languages
def test_no_line_has_a_misspelt_slot_or_an_unquoted_mission(language):
    script = load_script(language)
    groups = [script.goblin, script.lord, *script.temperaments.values()]
    for line in (line for group in groups for bag in group.values() for line in bag):
        assert Template(line).is_valid(), line
        slots = set(Template(line).get_identifiers())
        assert slots <= {"name", "mission", "title", "line", "detail", "other", "quote", "count"}, line
        assert not re.search(r"(?<![«“])\$mission|\$mission(?![»”])", line), line


def test_a_bag_is_emptied_before_anything_comes_back():
    bags = Bags(random.Random(1))
    dealt = [bags.deal("abc", "de") for _ in range(10)]
    assert [set(dealt[:3]), set(dealt[3:5]), set(dealt[5:])] == [set("abc"), set("de"), set("abcde")]
    assert bags.deal("abc", once=True) == ""


@both_languages
@pytest.mark.parametrize("card", [CardWords(), BRIDGE["ru"]])
def test_no_post_is_repeated_even_when_the_lines_run_out(language, card):
    book = phrasebook(language)
    posts = [post for _ in range(25) for post in every_post(book, 0, card, story="")]
    assert len(set(posts)) == len(posts)


@both_languages
def test_a_long_round_never_reuses_a_line(language):
    # With one card and one name throughout, a line that came back would come back word for word.
    book, card = phrasebook(language), CardWords("Kettle", "Mind the spout", ("steam",))
    posts = []
    for turn in range(24):
        goblin = book.goblin(turn % 3)
        posts += [goblin.tell(card, "Boil", "Ann", True), goblin.blame("Ann", card, "Boil")]
        if turn % 2:
            posts += [book.goblin(turn % 3 + 1).interrupt("Ann", card, False), goblin.answer("Ann", card)]
    sentences = [sentence for post in posts for sentence in re.split(r"(?<=[.!?…]) ", post) if " " in sentence]
    assert len(set(sentences)) == len(sentences)


def test_only_a_new_round_forgets():
    book, card = phrasebook("en"), BRIDGE["en"]

    def times_the_excuse_is_told():
        return sum(card.excuses[0] in book.goblin(0).tell(card, "Boil", None, True) for _ in range(15))

    assert times_the_excuse_is_told() == 1
    book.new_round(1)
    assert times_the_excuse_is_told() == 0
    book.new_round(2)
    assert times_the_excuse_is_told() == 1


def test_any_number_is_a_temperament():
    pleas = [phrasebook("en").goblin(temperament).plead(0) for temperament in (0, 1, 2, 3, 4, -1)]
    assert len(set(pleas)) == 4
    assert pleas[4:] == [pleas[0], pleas[3]]


@both_languages
def test_a_bots_story_always_satisfies_the_dark_lord(language):
    book = phrasebook(language)
    for number, card in enumerate([card[language] for card in DECK] + ODD_CARDS * 10):
        story = book.goblin(number).tell(card, "Boil", "Ann", number % 3 > 0)
        assert book.lord().judge("Bob", story, [card]).fault is None, story


@both_languages
@pytest.mark.parametrize("card", ODD_CARDS)
def test_odd_cards_leave_no_holes(language, card):
    book = phrasebook(language)
    for temperament in range(4):
        for post in every_post(book, temperament, card, mission="", story=""):
            assert 10 < len(post) < 600
            assert not re.search(r"\$|«»|“”|  | [,.]|\n|None", post), post


@both_languages
def test_names_and_missions_stay_text(language):
    name, mission = "<b>{0}$mission", "Fetch ${name} and {x} **now** \\1"
    book = phrasebook(language)
    goblin, lord = book.goblin(1), book.lord()
    for _ in range(15):
        summons = lord.summon(name, mission)
        assert f"«{mission}»" in summons or f"“{mission}”" in summons
        assert name in summons
        assert name in goblin.blame(name, BRIDGE[language], mission)
        assert name in goblin.interrupt(name, BRIDGE[language], False)
        assert name in lord.execute(name, "")


@pytest.mark.parametrize(
    ("story", "fault"),
    [
        ("There were TROLLS all over the place", None),
        ("We went for a swim instead", None),
        ("Then a wolf ate our homework", None),
        ("It was all those fairies' doing", None),
        ("Honestly! It was declared oversized luggage. Sorry!", None),
        ("Нас не пустили из-за тролля", None),
        ("Мы весь день гонялись за КОЗОЙ", None),
        ("Мы сидели под мостом до утра", None),
        ("Нас накрыли пыльным мешком", None),
        ("Там было слишком много башен", None),
        ("Мы нечаянно сели на ежа", None),
        ("Мы долго лежали на льду", None),
        ("Путь оказался очень далеким", None),
        ("The goblin in a hat was underneath, or so we heard", "off_card"),
        ("The captain took our trolley away", "off_card"),
        ("Или гоблин проспал, или будильник в ремонте", "off_card"),
        ("Мы уехали в Москву за козырьком", "off_card"),
        ("The troll", "too_short"),
        ("Ну не вышло", "too_short"),
        ("", "too_short"),
        ("?!", "too_short"),
    ],
)
@both_languages
def test_judgement(language, story, fault):
    cards = sorted(BRIDGE.values(), key=lambda card: card != BRIDGE[language])
    assert phrasebook(language).lord().judge("Ann", story, cards).fault == fault


@pytest.mark.parametrize("cards", [[], [CardWords()], [BRIDGE["en"], CardWords(title="🐸")], [BRIDGE["ru"]]])
def test_a_story_he_cannot_compare_with_its_card_is_not_off_card(cards):
    assert phrasebook("en").lord().judge("Ann", "We overslept rather badly", cards).fault is None


@both_languages
@pytest.mark.parametrize("story", ["We overslept rather badly", "Oops"])
def test_a_fault_quotes_the_goblin(language, story):
    lord = phrasebook(language).lord()
    for _ in range(10):
        judgement = lord.judge("Ann", story + ".", [BRIDGE["en"]])
        assert judgement.fault
        assert story in judgement.words


def test_a_remark_quotes_the_goblin_or_names_the_detail_they_used():
    lord = phrasebook("ru").lord()
    story = "Сначала всё шло прекрасно. Мы полезли на далёкую башню. Потом наступил вечер."
    remarks = [lord.judge("Аня", story, [BRIDGE["ru"]]).words for _ in range(20)]
    quoting = {remark for remark in remarks if "«Мы полезли на далёкую башню»" in remark}
    naming = {remark for remark in remarks if "далёкая башня" in remark}
    assert quoting and naming
    assert quoting | naming == set(remarks)


def test_a_long_story_is_quoted_briefly():
    words = phrasebook("en").lord().judge("Ann", "we ran and ran " * 200, [BRIDGE["en"]]).words
    assert "we ran and ran" in words
    assert len(words) < 200
