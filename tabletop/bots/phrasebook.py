"""Deals the bots' lines, so that none is heard twice in an evening."""

import random
import re
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from string import Template

from tabletop.bots.script import LANGUAGES, Words, vocabulary
from tabletop.protocol.journal import Entry
from tabletop.rules.events import Worded
from tabletop.text import plain

Slots = Mapping[str, Words]

EVENING = 10  # rounds, after which a line may be heard again
POSTS_REMEMBERED = 1500
_EARLY_SHARE = 0.7  # under 1, the first rounds get more than their share of a rationed bag
_SLOT = re.compile(r"\$(\w+)")


class Phrasebook:
    """One for each table, shared by the bots of one program."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self._round = 1
        self._council = False
        self._dealt: dict[str, int] = {}  # the round of each line's last use, the oldest first
        self._heard: deque[tuple[int, str]] = deque(maxlen=POSTS_REMEMBERED)
        self._last_heard = 0

    def new_round(self, number: int, council: bool = False) -> None:
        self._round, self._council = max(number, 1), council

    def overhear(self, entries: Iterable[Entry]) -> None:
        """So it also knows what was said before a restart, or by a bot in another program."""
        for entry in entries:
            if entry.n > self._last_heard and isinstance(entry.lead, Worded) and "en" in entry.lead.versions:
                self._last_heard = entry.n
                self._heard.append((entry.round, plain(entry.lead.versions["en"])))

    def line(
        self,
        bag: Sequence[Words],
        slots: Slots,
        best: Callable[[Words], bool] = bool,
        rationed: bool = False,
        needed: bool = False,
    ) -> Words:
        """A line that is new tonight and whose slots can be filled, one of the `best` if possible, or else none.

        A `rationed` bag is made to last the evening. When words are `needed`, the oldest line comes back instead.
        """
        if rationed:
            spent = sum(map(self._was_dealt, bag))
            if spent >= max(1, round(len(bag) * (min(self._round, EVENING) / EVENING) ** _EARLY_SHARE)):
                return {}
        fitting = [line for line in bag if self._fits(line, slots)]
        self.rng.shuffle(fitting)
        fitting.sort(key=best, reverse=True)
        line = self.fresh(fitting)
        if not line and needed and fitting:
            ages = {key: index for index, key in enumerate(self._dealt)}
            line = self._deal(min(fitting, key=lambda each: ages[each["en"]]))
        return fill(line, slots)

    def fresh(self, lines: Sequence[Words]) -> Words:
        """The first of them that is new tonight, as it is, or none."""
        for line in lines:
            if not self._was_dealt(line) and not self._was_heard(line):
                return self._deal(line)
        return {}

    def _fits(self, line: Words, slots: Slots) -> bool:
        if self._council and any(re.search(vocabulary(each).dark_lord, line[each]) for each in LANGUAGES):
            return False
        return all(slots.get(slot) and all(slots[slot].values()) for slot in slots_of(line["en"]))

    def _is_tonight(self, round: int) -> bool:
        return self._round - round < EVENING

    def _was_dealt(self, line: Words) -> bool:
        return line["en"] in self._dealt and self._is_tonight(self._dealt[line["en"]])

    def _was_heard(self, line: Words) -> bool:
        words = signature(line["en"])
        for round, text in self._heard:
            if words in text and self._is_tonight(round):
                self._deal(line, round)
                return True
        return False

    def _deal(self, line: Words, round: int = 0) -> Words:
        self._dealt.pop(line["en"], None)
        self._dealt[line["en"]] = round or self._round
        return line


def fill(line: Words, slots: Slots) -> Words:
    return {
        language: Template(text).substitute({slot: slots[slot][language] for slot in slots_of(text)})
        for language, text in line.items()
    }


def join(*parts: Words) -> Words:
    said = [part for part in parts if part]
    return {language: " ".join(part[language] for part in said) for language in LANGUAGES} if said else {}


def in_each_language(word: Callable[[str], str]) -> Words:
    return {language: word(language) for language in LANGUAGES}


@lru_cache(maxsize=4096)
def slots_of(line: str) -> frozenset[str]:
    return frozenset(_SLOT.findall(line))


def signature(line: str) -> str:
    """Its longest run of fixed words, by which it is known in a post."""
    return max(_SLOT.split(line)[::2], key=len)
