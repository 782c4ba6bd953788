import math

from hypothesis import given
from hypothesis import strategies as st

from tabletop.client.paging import pages, reading_seconds
from tabletop.text import Run, plain, words

_RUNS = st.builds(Run, st.lists(st.sampled_from(["word ", "x" * 90, ". ", ", ", "\n", " "]), max_size=40).map("".join))


@given(st.lists(_RUNS, max_size=6).map(tuple))
def test_pages_lose_no_letter_and_none_is_too_full(text):
    paged = list(map(plain, pages(text)))
    assert "".join("".join(paged).split()) == "".join(plain(text).split())
    for page in paged:
        assert page == page.strip() != ""
        assert sum(max(1, math.ceil(len(line) / 46)) for line in page.split("\n")) <= 7


def test_a_page_ends_with_a_sentence_and_keeps_its_style():
    sentence = "The rooster was bribed, and overslept. "
    first, second = pages((Run(sentence * 4), Run(sentence * 6, bold=True)))
    assert first == (Run(sentence * 4), Run((sentence * 2).strip(), bold=True))
    assert second == (Run((sentence * 4).strip(), bold=True),)


def test_a_short_post_is_one_page_and_quicker_to_read():
    assert pages(words("No!")) == [words("No!")]
    assert reading_seconds(words("No!")) < 2 < 15 < reading_seconds(words("No! " * 60))
