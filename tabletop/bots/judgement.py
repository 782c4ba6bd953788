"""How a scripted Dark Lord reads a story: whether it touches its cards, and which words to throw back.

He compares word stems and cannot translate, so a story in another alphabet than its cards' is let pass.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from tabletop.bots.script import LANGUAGES, clip, load_script
from tabletop.protocol.cards import CardWords
from tabletop.stems import folded, stems

Fault = Literal["off_card", "too_short"]

SHORTEST_STORY = 4  # words
LONGEST_QUOTE = 11  # words

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_CLAUSE_BREAK = re.compile(r"[.,;:!?…]+(?:\s|$)|[«»“”\"()]|\s[—–-]\s")


@dataclass(frozen=True)
class Judgement:
    fault: Fault | None
    words: str


@dataclass(frozen=True)
class Reading:
    fault: Fault | None
    quote: str  # empty when the story is
    detail: str  # a card's detail that the story plainly names, or empty


def read_story(story: str, cards: Sequence[CardWords]) -> Reading:
    words = _words(story)
    if len(words) < SHORTEST_STORY:
        return Reading("too_short", clip(story, 60), "")
    phrases = [phrase for card in cards for phrase in (card.title, card.text, *card.details)]
    excuses = [excuse for card in cards for excuse in card.excuses]
    told = _key_stems(story)
    on_card = (
        not all(map(_has_words, cards))  # the story may be about a picture that he cannot see
        or not _alphabets(story) & _alphabets(" ".join((*phrases, *excuses)))  # no card, or none he can compare
        or any(told & _key_stems(phrase) for phrase in phrases)
        or any(_contains(words, _words(phrase)) for phrase in (*phrases, *excuses))
    )
    if not on_card:
        return Reading("off_card", quote(story), "")
    shares = {detail: _share_named(detail, told) for card in cards for detail in card.details}
    detail = max(shares, key=shares.__getitem__, default="")
    return Reading(None, quote(story, " ".join(phrases)), detail if shares.get(detail, 0) > 0.5 else "")


def _has_words(card: CardWords) -> bool:
    return any(_words(phrase) for phrase in (card.title, card.text, *card.details, *card.excuses))


def quote(story: str, about: str = "") -> str:
    """A few of the story's own words: a short clause if it has one, and one that touches `about` if possible."""
    wanted = _key_stems(about)

    def merit(clause: str) -> tuple[bool, ...]:
        words = clause.split()
        heard = " ".join(words[:LONGEST_QUOTE])
        opens_sentence = heard[:1].isupper()
        return (
            len(words) >= 3 and len(_key_words(heard)) >= 2,
            bool(wanted & _key_stems(heard)),
            opens_sentence,
            len(words) <= LONGEST_QUOTE,
            bool(words),
        )

    # Among equals the last clause wins: that is where the joke usually is.
    clause = max(reversed(_CLAUSE_BREAK.split(story)), key=merit).strip() or story.strip()
    if clause[:1].islower() and not story.lstrip().startswith(clause):
        clause = "…" + clause
    words = clause.split()
    if len(words) <= LONGEST_QUOTE:
        return clip(" ".join(words), 90)
    words = words[:LONGEST_QUOTE]
    while len(words) > 3 and not _key_words(words[-1]):  # never trail off on "of the"
        words.pop()
    return clip(" ".join(words) + "…", 90)


def _words(text: str) -> list[str]:
    return _WORD.findall(folded(text).replace("’", "'"))


def _alphabets(text: str) -> set[str]:
    return {language for language in LANGUAGES if re.search(load_script(language).letters, text)}


def _key_words(text: str) -> list[str]:
    return [word for word in _words(text) if len(word) > 1 and word not in _stop_words()]


def _key_stems(text: str) -> set[str]:
    return {stem for word in _key_words(text) for stem in stems(word)}


def _contains(words: list[str], phrase: list[str]) -> bool:
    return bool(phrase) and f" {' '.join(phrase)} " in f" {' '.join(words)} "


def _share_named(detail: str, told: set[str]) -> float:
    words = _key_words(detail)
    return sum(bool(stems(word) & told) for word in words) / len(words) if words else 0


@cache
def _stop_words() -> frozenset[str]:
    return frozenset(word for language in LANGUAGES for word in _words(load_script(language).stop_words))
