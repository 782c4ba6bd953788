from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop.stems import mentions, stems


@pytest.mark.parametrize(
    "forms",
    [
        "fairy fairies",
        "swim swimming swims",
        "sneeze sneezing sneezed",
        "wolf wolves",
        "knife knives",
        "коза козой козами",
        "далёкий далёкая далеким",
        "канал канала каналом",
        "мешок мешка мешками",
        "башня башен башней",
        "конёк конька коньками",
        "лёд льду льда",
        "гусь гуси гусем гусями",
        "герой героя героями",
        "кровать кровати кроватях",
        "пёс псом псами",
        "день дня",
        "дно дна",
        "заяц зайца зайцами",
    ],
)
def test_each_form_of_a_word_finds_every_other(forms):
    assert [(a, b) for a, b in permutations(forms.split(), 2) if not mentions(f"Ох, {a.upper()}!", b)] == []


@pytest.mark.parametrize("pair", ["карта карета", "лес лось", "кот кто", "коза козырьком", "trolls trolley", "12 21"])
def test_words_that_only_look_alike_stay_apart(pair):
    a, b = pair.split()
    assert not mentions(a, b)
    assert not mentions(b, a)


def test_a_phrase_keeps_its_order_and_may_follow_a_false_start():
    assert mentions("Хитрый, хитрый тролль", "хитрого тролля")
    assert not mentions("Тролль хитрый", "хитрого тролля")
    assert not mentions("Хитрый старый тролль", "хитрого тролля")


@given(st.text(), st.text(max_size=8), st.text())
def test_any_query_is_safe_and_finds_itself(before, query, after):
    mentions(before, query)
    assert mentions(f"{before} x{query} {after}", f"x{query}")


def test_threads_stem_side_by_side():
    words = [f"{'б' * n}{ending}" for n in range(1, 200) for ending in ("олотами", "егущий")]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(stems.__wrapped__, words)) == list(map(stems, words))
