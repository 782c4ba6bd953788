"""What a scripted Dark Lord can see in a story: its length, a repetition, and a few words to throw back.

He cannot tell what it means, so he never compares it with its card.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import Literal

from tabletop.bots.script import LANGUAGES, clip, vocabulary
from tabletop.stems import folded

Fault = Literal["too_short", "repeated"]

SHORTEST_STORY = 4  # words,
_LONG_ENOUGH = 16  # or letters, for a language that has no spaces
LONGEST_QUOTE = 11  # words

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?…])\s")
_CLAUSE_BREAK = re.compile(r"[.,;:!?…]+(?:\s|$)|[«»“”\"()]|\s[—–-]\s")


def fault_of(story: str, earlier: Iterable[str]) -> Fault | None:
    words = _words(story)
    if len(words) < SHORTEST_STORY and sum(map(len, words)) < _LONG_ENOUGH:
        return "too_short"
    return "repeated" if any(_words(other) == words for other in earlier) else None


def quote(story: str) -> str:
    """A few of the story's own words: a short sentence if it has one, or else a clause."""
    story = " ".join(story.split())
    sentences = [s.rstrip(".!?…") for s in _SENTENCE_BREAK.split(story) if not re.search(r"[«»“”\"?]", s)]
    whole = [s for s in sentences if 3 <= len(s.split()) <= LONGEST_QUOTE and len(_key_words(s)) >= 2]
    if whole:
        return clip(whole[-1], 90)  # the last is where the joke usually is

    def merit(clause: str) -> tuple[bool, ...]:
        words = clause.split()
        heard = " ".join(words[:LONGEST_QUOTE])
        tells = len(words) >= 3 and len(_key_words(heard)) >= 2
        return tells, heard[:1].isupper(), len(words) <= LONGEST_QUOTE, bool(words)

    clause = max(reversed(_CLAUSE_BREAK.split(story)), key=merit).strip() or story
    if clause[:1].islower() and not story.startswith(clause):
        clause = "…" + clause
    words = clause.split()
    if len(words) <= LONGEST_QUOTE:
        return clip(clause, 90)
    words = words[:LONGEST_QUOTE]
    while len(words) > 3 and not _key_words(words[-1]):  # never trail off on "of the"
        words.pop()
    return clip(" ".join(words) + "…", 90)


def _words(text: str) -> list[str]:
    return _WORD.findall(folded(text).replace("’", "'"))


def _key_words(text: str) -> list[str]:
    return [word for word in _words(text) if len(word) > 1 and word not in _stop_words()]


@cache
def _stop_words() -> frozenset[str]:
    return frozenset(word for language in LANGUAGES for word in _words(vocabulary(language).stop_words))
