"""The bots' lines as they are kept in resources/bots, and the shuffled bags they are dealt from.

A line is a `string.Template`. It is dealt only when every slot that it names has something to fill it:
$name (the goblin spoken to or of), $mission, $title, $line, $detail and $other (a second detail), $quote, $count.
Russian lines keep every slot in the nominative, and give neither the speaker nor the goblin named a gender.
"""

import random
from collections.abc import Callable, Hashable, Sequence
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
    endings: tuple[str, ...]
    again: str  # added when every way of saying a thing is spent
    goblin: Lines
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
        self._dealt: dict[Hashable, list[str]] = {}

    def deal(self, bag: Sequence[str], fits: Callable[[str], bool] = bool) -> str:
        """An item that fits, or "" if the bag holds none."""
        fitting = [item for item in bag if fits(item)]
        if not fitting:
            return ""
        dealt = self._dealt.setdefault(tuple(bag), [])
        times = {item: dealt.count(item) for item in fitting}
        fewest = min(times.values())
        due = [item for item in fitting if times[item] == fewest]
        item = self._rng.choice([item for item in due if [item] != dealt[-1:]] or due)
        dealt.append(item)
        return item
