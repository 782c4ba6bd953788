"""What the scripted goblins and Dark Lord say. Which move they make is decided elsewhere."""

import random
import re
from collections import Counter
from collections.abc import Callable, Sequence
from string import Template

from tabletop.bots.judgement import Judgement, quote, read_story
from tabletop.bots.script import Bags, Lines, clip, load_script
from tabletop.protocol.cards import CardWords

Slots = dict[str, str]

MOST_SENTENCES = 3
_LONGEST_SLOT = 120
_LONGEST_EXCUSE = 300
_TRIES = 20
_SENTENCE_END = re.compile(r"[.!?…][»”\"]?(?=\s|$)")


def bot_names(language: str) -> tuple[str, ...]:
    return load_script(language).names


def sentence_starters(language: str) -> tuple[str, ...]:
    """Openings for a tongue-tied player. Each ends in a space, ready to be typed after."""
    return load_script(language).starters


def plea_starters(language: str) -> tuple[str, ...]:
    """The same for one who pleads: the lines that the bots' own pleas open with."""
    temperaments = load_script(language).temperaments.values()
    return tuple(f"{line} " for lines in temperaments for line in lines["plea"] if "$" not in line)


class Phrasebook:
    """One per table, shared by its bots, so that none repeats what another has said this round."""

    def __init__(self, language: str, rng: random.Random) -> None:
        self._script = load_script(language)
        self._rng = rng
        self._round_number: int | None = None
        self._bags = Bags(rng)
        self._said: Counter[str] = Counter()

    def new_round(self, round_number: int) -> None:
        if round_number != self._round_number:
            self._round_number = round_number
            self._bags = Bags(self._rng)
            self._said.clear()

    def goblin(self, temperament: int) -> "GoblinVoice":
        temperaments = list(self._script.temperaments.values())
        return GoblinVoice(self, temperaments[temperament % len(temperaments)], self._script.goblin)

    def lord(self) -> "LordVoice":
        return LordVoice(self, self._script.lord)

    def _line(self, slots: Slots, *bags: Sequence[str], once: bool = False) -> str:
        """The next line whose slots can all be filled, or "" if there is none."""

        def fits(line: str) -> bool:
            return all(slots.get(slot) for slot in Template(line).get_identifiers())

        return Template(self._bags.deal(*bags, fits=fits, once=once)).substitute(slots)

    def _card_slots(self, card: CardWords | None) -> Slots:
        if card is None:
            return {}
        details = [clip(detail, _LONGEST_SLOT) for detail in card.details]
        detail = self._bags.deal(details)
        others = [other for other in details if other and other != detail]
        return {
            "title": clip(card.title, _LONGEST_SLOT),
            "line": clip(card.text, _LONGEST_SLOT),
            "detail": detail,
            "other": self._rng.choice(others) if others else "",
        }

    def _excuse(self, card: CardWords) -> str:
        """One of the card's own excuses that is new this round and in the table's language, or ""."""
        usable = [
            text for text in card.excuses if len(text) <= _LONGEST_EXCUSE and re.search(self._script.letters, text)
        ]
        excuse = " ".join(self._bags.deal(usable, once=True).split())
        return excuse + "." if excuse[-1:].isalnum() else excuse

    def _chance(self, odds: float) -> bool:
        return self._rng.random() < odds

    def _say(self, compose: Callable[[], str]) -> str:
        """A post that has not been made this round."""
        for _ in range(_TRIES):
            post = compose()
            if post not in self._said:
                break
        self._said[post] += 1
        if self._said[post] > 1:
            return _join(post, Template(self._script.again).substitute(count=self._said[post]))
        return post


class GoblinVoice:
    """A post is an opening in the goblin's temperament, the matter itself, and sometimes a last word."""

    def __init__(self, book: Phrasebook, own: Lines, common: Lines) -> None:
        self._book = book
        self._own = own
        self._common = common

    def tell(self, card: CardWords, mission: str, accuser: str | None, first: bool) -> str:
        opening = "more" if not first else "accused" if accuser else "summoned"

        def compose() -> str:
            slots = self._slots(accuser, card, mission)
            # A card's own excuses are its best jokes, but a regular has heard them, so they are not a certainty.
            story = (
                (self._book._chance(0.7) and self._book._excuse(card))
                or self._line("story", slots)
                or self._line("hearsay", {"quote": clip(next(iter(card.excuses), ""), _LONGEST_EXCUSE)})
                or self._line("story_without_words", slots)
            )
            return self._round_off(_join(self._line(opening, slots), story), "after_story")

        return self._book._say(compose)

    def blame(self, victim: str, card: CardWords | None, mission: str) -> str:
        def compose() -> str:
            slots = self._slots(victim, card, mission)
            kinds = ["blame_by_card", "blame"] if self._book._chance(0.6) else ["blame", "blame_by_card"]
            charge = self._book._line(slots, *(self._common[kind] for kind in kinds))
            return self._round_off(charge, "after_blame")

        return self._book._say(compose)

    def interrupt(self, teller: str, card: CardWords, duplicate: bool) -> str:
        def compose() -> str:
            slots = self._slots(teller, card)
            objection = self._line("duplicate" if duplicate else "objection", slots)
            return _join(self._line("interrupt", slots), objection or self._line("objection_without_words", slots))

        return self._book._say(compose)

    def answer(self, challenger: str | None, card: CardWords | None) -> str:
        def compose() -> str:
            slots = self._slots(challenger, card)
            opening = self._line("challenged" if challenger else "demanded", slots)
            return _join(opening, self._line("rebuttal", slots) or self._line("explanation", slots))

        return self._book._say(compose)

    def plead(self, pardons: int) -> str:
        slots = {"count": str(pardons)}
        reason = "plea_again" if pardons > 0 else "bargain"
        return self._book._say(lambda: _join(self._line("plea", slots), self._line(reason, slots)))

    def _slots(self, name: str | None, card: CardWords | None, mission: str = "") -> Slots:
        return {"name": name or "", "mission": clip(mission, _LONGEST_SLOT), **self._book._card_slots(card)}

    def _line(self, occasion: str, slots: Slots, once: bool = False) -> str:
        return self._book._line(slots, self._own.get(occasion, ()), self._common.get(occasion, ()), once=once)

    def _round_off(self, post: str, occasion: str) -> str:
        if len(_SENTENCE_END.findall(post)) < MOST_SENTENCES and self._book._chance(0.6):
            return _join(post, self._line(occasion, {}, once=True))
        return post


class LordVoice:
    def __init__(self, book: Phrasebook, lines: Lines) -> None:
        self._book = book
        self._lines = lines

    def summon(self, goblin: str, mission: str) -> str:
        slots = {"name": goblin, "mission": clip(mission, _LONGEST_SLOT)}
        return self._say(slots, "order" if slots["mission"] else "order_unnamed", "summon")

    def judge(self, goblin: str, story: str, cards: Sequence[CardWords]) -> Judgement:
        reading = read_story(story, cards)
        slots = {
            "name": goblin,
            "quote": reading.quote,
            "detail": clip(reading.detail, _LONGEST_SLOT),
            "title": clip(cards[0].title, _LONGEST_SLOT) if cards else "",
        }
        occasion = (reading.fault or "remark") if reading.quote else "nothing_said"
        return Judgement(reading.fault, self._say(slots, occasion))

    def whim(self, goblin: str, story: str) -> str:
        return self._say({"name": goblin, "quote": quote(story)}, "whim")

    def demand(self, goblin: str, story: str) -> str:
        return self._say({"name": goblin, "quote": quote(story)}, "demand")

    def pardon(self, goblin: str, plea: str) -> str:
        slots = {"name": goblin, "quote": quote(plea)}
        return self._say(slots, "moved" if slots["quote"] else "no_plea", "pardon")

    def execute(self, goblin: str, plea: str) -> str:
        slots = {"name": goblin, "quote": quote(plea)}
        return self._say(slots, "unmoved" if slots["quote"] else "no_plea", "execute")

    def _say(self, slots: Slots, *occasions: str) -> str:
        book = self._book
        return book._say(lambda: _join(*(book._line(slots, self._lines[occasion]) for occasion in occasions)))


def _join(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
