import itertools
import random
import re
from string import Template

import msgspec
import pytest

from benchmarks.evenings import returns
from tabletop.bots.judgement import fault_of, quote
from tabletop.bots.phrasebook import EVENING, Phrasebook, signature, slots_of
from tabletop.bots.script import LANGUAGES, load_script
from tabletop.bots.voice import GoblinVoice, LordVoice, Topic, bot_names, character_of, sentence_starters
from tabletop.decks.standard import standard_deck
from tabletop.protocol.cards import Card, CardWords
from tabletop.resources import resource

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

SCRIPT = load_script()
BAGS = [bag for group in (SCRIPT.goblin, SCRIPT.lord, *SCRIPT.characters.values()) for bag in group.values()]
LINES = [line for bag in BAGS for line in bag]

both_languages = pytest.mark.parametrize("language", LANGUAGES)


def every_post(book, topic, name="Snivet", language="en"):
    goblin, lord = GoblinVoice(book, name, language), LordVoice(book)
    return [
        *(goblin.tell(topic, occasion) for occasion in ("summoned", "recalled", "accused", "more")),
        *(goblin.interrupt(topic, duplicate) for duplicate in (False, True)),
        *(goblin.plead(topic, pardoned) for pardoned in (False, True)),
        goblin.blame(topic),
        goblin.answer(topic),
        goblin.concede(topic),
        *(lord.summon(topic, first) for first in (False, True)),
        *(lord.verdict(occasion, topic) for occasion in ("pardon", "gamble", "execute")),
        *(lord.say(occasion, topic) for occasion in ("whim", "demand", "card_question", "repeated")),
    ]


def test_there_are_sixty_short_missions_in_both_languages():
    missions = msgspec.json.decode(resource("cards", "missions.json").read_bytes())
    for language in LANGUAGES:
        orders = {mission[language] for mission in missions}
        assert len(orders) == 60
        assert all(len(order) <= 70 and not order.endswith(".") for order in orders)


@both_languages
def test_names_and_starters(language):
    assert len(set(bot_names(language))) >= 12
    assert len(set(sentence_starters(language))) >= 20
    assert all(starter.endswith(" ") for starter in sentence_starters(language))


@both_languages
def test_any_eight_bots_that_join_in_a_row_differ_in_character(language):
    characters = [character_of(name) for name in bot_names(language)] * 2
    assert all(len(set(characters[start : start + 8])) == 8 for start in range(len(bot_names(language))))


def test_every_line_is_in_both_languages_with_the_same_slots_and_is_written_once():
    for line in LINES:
        assert tuple(line) == LANGUAGES
        assert slots_of(line["en"]) == slots_of(line["ru"]), line
        assert slots_of(line["en"]) <= {"name", "mission", "title", "their", "line", "detail", "quote"}, line
        assert all(Template(text).is_valid() for text in line.values()), line
        assert not re.search("[A-Za-z]", re.sub(r"\$\w+", "", line["ru"])), line
    assert all(len({line[language] for line in LINES}) == len(LINES) for language in LANGUAGES)


def test_no_line_needs_a_noun_to_be_a_creature_a_place_or_a_thing_to_hold():
    bodily = r"(creep\w* past|hid\w* behind|sit\w* on|danc\w+ with|tied .* to|owes .* to|arm with|spoke to) \$detail"
    assert [line for line in LINES if re.search(bodily, line["en"])] == []


def test_russian_lines_decline_nothing_and_give_no_player_a_gender():
    prepositions = "в|во|на|за|про|с|со|о|об|от|до|из|у|к|по|для|без|над|под|при|перед|насчёт"
    declined = rf"(?i)\b({prepositions}) (\$(name|detail)|«\$(their|title)»)"
    gendered = r"(\b(я|ты)|\$name) (не |уже |же )?([а-яё]+[аеиыя]л(а|ся|ась)?|сама?|рада?|готова?|должен|должна)\b"
    allowed = "там за \\$detail|О \\$name"
    assert [line for line in LINES if re.search(f"{declined}|{gendered}", re.sub(allowed, "", line["ru"]))] == []


@pytest.mark.parametrize("words", ODD_CARDS)
def test_odd_cards_leave_no_holes(words):
    book, card = Phrasebook(random.Random(1)), Card("odd", {"*": words})
    for name, language in (("Snivet", "en"), ("Пузо", "ru")):
        for post in every_post(book, Topic("Ann", card, card), name, language):
            assert tuple(post) == LANGUAGES
            for text in post.values():
                assert 5 < len(text) < 700
                assert not re.search(r"\$|«»|“”|  | [,.]|\n|None", text), text


def test_a_cards_own_quotation_marks_go_inside_a_lines():
    card = Card("", {"en": CardWords(text="It says “push”."), "ru": CardWords(text="Написано: «от себя».")})
    assert Topic(card=card).slots()["line"] == {"en": "It says ‘push’", "ru": "Написано: „от себя“"}


def test_names_and_missions_stay_text():
    name, mission = "<b>{0}$mission", "Fetch ${name} and {x} **now** \\1"
    book, topic = Phrasebook(random.Random(1)), Topic(name, mission=dict.fromkeys(LANGUAGES, mission))
    for _ in range(10):
        for text in LordVoice(book).summon(topic, first=True).values():
            assert mission in text and name in text
        assert all(name in text for text in GoblinVoice(book, "Snivet", "en").blame(topic).values())


def test_a_line_rests_for_an_evening_and_only_needed_words_come_back_sooner():
    book, bag = Phrasebook(random.Random(1)), [{"en": word, "ru": word} for word in "abc"]
    dealt = [book.line(bag, {}) for _ in range(3)]
    assert sorted(line["en"] for line in dealt) == list("abc")
    book.new_round(EVENING)
    assert (book.line(bag, {}), book.line(bag, {}, needed=True)) == ({}, dealt[0])
    book.new_round(EVENING + 1)
    assert book.line(bag, {}) in dealt[1:]


def test_a_blame_and_a_summons_have_words_even_when_every_line_is_spent():
    book, topic = Phrasebook(random.Random(1)), Topic("Ann")
    goblin, lord = GoblinVoice(book, "Snivet", "en"), LordVoice(book)
    for bag in (SCRIPT.goblin["blame"], SCRIPT.lord["recall"]):
        while book.fresh(bag):
            pass
    assert "Ann" in goblin.blame(topic)["ru"] and "Ann" in lord.summon(topic, first=False)["ru"]


def test_the_stock_covers_the_busiest_evening_of_the_usual_length():
    """Eight bots, with two stories to a turn under action cards. `benchmarks.evenings` plays it out."""
    voice = GoblinVoice(Phrasebook(random.Random(1)), "Snivet", "en")
    cards = itertools.cycle(standard_deck().cards)
    posts = []
    for _ in range(31 * EVENING):
        topic = Topic("Ann", next(cards), mission=dict.fromkeys(LANGUAGES, "Steal the moon"))
        posts += [voice.tell(topic, "recalled"), voice.tell(topic, "more"), voice.blame(topic)]
    assert returns([post["en"] for post in posts]) == {}


def test_a_character_speaks_in_its_own_lines_to_the_last_round_and_never_in_anothers():
    book, topic = Phrasebook(random.Random(1)), Topic("Ann", Card("", BRIDGE), Card("", BRIDGE))
    voice = GoblinVoice(book, "Mudge", "en")
    marks = {
        character: [mark for bag in bags.values() for line in bag if len(mark := signature(line["en"])) > 12]
        for character, bags in SCRIPT.characters.items()
    }
    for round in range(1, EVENING + 1):
        book.new_round(round)
        said = " ".join(post["en"] for _ in range(5) for post in (voice.tell(topic, "accused"), voice.blame(topic)))
        assert {each for each, own in marks.items() if any(mark in said for mark in own)} == {"glutton"}


def test_nobody_calls_a_council_master():
    book, topic = Phrasebook(random.Random(1)), Topic("Ann", Card("", BRIDGE), Card("", BRIDGE))
    book.new_round(EVENING, council=True)
    voice = GoblinVoice(book, "Snivet", "en")
    posts = [post for _ in range(20) for post in (voice.tell(topic, "accused"), voice.plead(topic, False))]
    assert not re.search("Master|Властелин", str(posts))


@pytest.mark.parametrize(
    ("story", "fault"),
    [
        ("Our getaway lizard caught the flu", None),
        ("Мы уехали в Москву за козырьком", None),
        ("我们的逃跑蜥蜴得了流感所以我们全都迟到了", None),
        ("We fell into a POND!", "repeated"),
        ("The troll", "too_short"),
        ("Ну не вышло", "too_short"),
        ("?!", "too_short"),
    ],
)
def test_the_faults_that_he_can_see(story, fault):
    assert fault_of(story, ["We fell into a pond."]) == fault


def test_a_quotation_is_short_and_whole_where_it_can_be():
    assert quote("Всё шло прекрасно. Мы полезли на далёкую башню. Увы!") == "Мы полезли на далёкую башню"
    assert quote("we ran and ran " * 200) == "we ran and ran we ran and ran we ran…"
