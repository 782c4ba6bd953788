"""The bots' lines as they are kept in resources/bots, and the shuffled bags they are dealt from.

A line is a `string.Template`. It is dealt only when every slot that it names has something to fill it:
$name (the goblin spoken to or of), $mission, $title, $line, $detail and $other (a second detail), $quote, $count.
Russian lines keep every slot in the nominative, and give neither the speaker nor the goblin named a gender.
"""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

import msgspec

from tabletop.resources import resource

LANGUAGES = ("en", "ru")

Lines = dict[str, tuple[str, ...]]  # by occasion


class Script(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    names: tuple[str, ...]
    starters: tuple[str, ...]
    letters: str  # a pattern that tells this language's text from the other's
    stop_words: str
    again: str  # added when every way of saying a thing is spent
    goblin: Lines  # for every temperament, once its own lines for the occasion are spent
    temperaments: dict[str, Lines]
    lord: Lines


@cache
def load_script(language: str) -> Script:
    """The script in that language, else the English one."""
    name = language if language in LANGUAGES else "en"
    return msgspec.json.decode(resource("bots", f"{name}.json").read_bytes(), type=Script)


def clip(text: str, limit: int) -> str:
    """The text on one line, fit to stand inside a sentence."""
    text = " ".join(text.split())
    if len(text) > limit:
        return text[:limit].rsplit(" ", 1)[0].rstrip(".,;:…") + "…"
    return text if text.endswith("..") else text.removesuffix(".")


class Bags:
    """Deals at random, but nothing comes back until all else that fits has been dealt."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._dealt: Counter[str] = Counter()

    def deal(self, *bags: Sequence[str], fits: Callable[[str], bool] = bool, once: bool = False) -> str:
        """An item that fits, from the first bag with one due, or "". With `once`, only one never dealt before."""
        fitting = [[item for item in bag if fits(item)] for bag in bags]
        fewest = 0 if once else min((self._dealt[item] for bag in fitting for item in bag), default=0)
        for bag in fitting:
            if due := [item for item in bag if self._dealt[item] == fewest]:
                item = self._rng.choice(due)
                self._dealt[item] += 1
                return item
        return ""
