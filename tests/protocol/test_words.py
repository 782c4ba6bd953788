import unicodedata

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop.protocol import limits
from tabletop.protocol.cards import Card, CardWords, in_language
from tabletop.text import Run, as_html, clipped, ending, one_line, plain, sanitize

OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


@given(st.text(st.characters() | st.sampled_from(f"\r\n \x00\x85\ud800{OVERRIDES}")))
def test_harmless_text_has_no_controls_overrides_or_surrogates(text):
    safe = sanitize(text)
    assert [c for c in safe if c not in "\n\t" and (unicodedata.category(c) in ("Cc", "Cs") or c in OVERRIDES)] == []
    assert sanitize(safe) == safe


@pytest.mark.parametrize("text", ["<b>&amp; <3", "Тёмный\n\nВластелин", "👨\u200d👩\u200d👧 ❤\ufe0f", "שלום"])
def test_what_people_write_is_left_alone(text):
    assert sanitize(text) == text


def test_line_breaks_are_tidied():
    assert sanitize("a\r\nb\u2028c\n \n\n\nd") == "a\nb\nc\n\nd"
    assert one_line(" a\n\tb ") == "a b"


@given(st.lists(st.builds(Run, st.text("ab", max_size=4), st.booleans())).map(tuple), st.integers(1, 10))
def test_runs_are_cut_like_their_text(text, most):
    assert plain(clipped(text, most)) == plain(text)[:most]
    assert plain(ending(text, most)) == plain(text)[-most:]


def test_markup_in_a_run_stays_text():
    assert (
        as_html([Run('<img src="x">\n', True, True, True)]) == "<s><i><b>&lt;img src=&quot;x&quot;&gt;<br></b></i></s>"
    )


def test_a_reader_gets_their_language_else_english_else_any():
    assert [in_language({"ru": "да", "en": "yes"}, language) for language in ("ru", "de")] == ["да", "yes"]
    assert (in_language({"*": "ja"}, "ru"), in_language({}, "ru")) == ("ja", None)


@pytest.mark.parametrize("extra", [0, 1])
def test_a_cards_words_are_cut_to_their_limits(extra):
    title, text, count = "t" * limits.CARD_TITLE, "x" * limits.CARD_TEXT, limits.CARD_EXTRAS
    lines = (text + "x" * extra,) * (count + extra)
    card = CardWords(title + "t" * extra, lines[0], lines, lines)
    assert (card.title, card.text, card.details, card.excuses) == (title, text, (text,) * count, (text,) * count)


def test_a_card_has_only_so_many_languages():
    words = {str(n): {} for n in range(limits.CARD_LANGUAGES)}
    assert len(msgspec.convert({"id": "c", "words": words}, Card).words) == limits.CARD_LANGUAGES
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"id": "c", "words": words | {"ru": {}}}, Card)
