"""What the scripted goblins and Dark Lord say, in every language at once. Which move they make is decided elsewhere."""

import re
import zlib
from dataclasses import dataclass, field, replace

from tabletop.bots.judgement import quote
from tabletop.bots.phrasebook import Phrasebook, Slots, fill, in_each_language, join, slots_of
from tabletop.bots.script import LANGUAGES, Words, clip, load_script, vocabulary
from tabletop.protocol.cards import Card

LONGEST_SLOT = 120
_LONGEST_EXCUSE = 300
_ROOM_FOR_A_LAST_WORD = 230  # letters
_MAIN_DETAIL_ODDS = 0.7  # a card's first detail is what it is about
_EXCUSE_ODDS = 0.85
_OWN_LINE_ODDS = 0.6
_INNER_QUOTES = str.maketrans("“”«»", "‘’„“")
_NO_CARD = Card("", {})


def bot_names(language: str) -> tuple[str, ...]:
    return vocabulary(language).names


def character_of(name: str) -> str:
    """It goes with the name, so a bot is itself again after a restart and on another evening."""
    characters = list(load_script().characters)
    places = (bot_names(language).index(name) for language in LANGUAGES if name in bot_names(language))
    return characters[next(places, zlib.crc32(name.encode())) % len(characters)]


def sentence_starters(language: str) -> tuple[str, ...]:
    """Openings for a tongue-tied player. Each ends in a space, ready to be typed after."""
    return vocabulary(language).starters


def plea_starters(language: str) -> tuple[str, ...]:
    """The same for one who pleads: the lines that the bots' own pleas open with."""
    pleas = (line.get(language, line["en"]) for lines in load_script().characters.values() for line in lines["plea"])
    return tuple(f"{line} " for line in pleas if "$" not in line)


@dataclass(frozen=True)
class Topic:
    """What a post may speak of."""

    name: str = ""  # of the goblin spoken to, or of
    card: Card = _NO_CARD
    theirs: Card = _NO_CARD  # the accuser's
    mission: Words = field(default_factory=dict)
    said: Words = field(default_factory=dict)  # words to throw back
    mission_due: bool = False

    def suits(self, line: Words) -> bool:
        return ("mission" in slots_of(line["en"])) == self.mission_due

    def slots(self, detail: int = 0) -> Slots:
        return {
            "name": in_each_language(lambda _: self.name),
            "mission": {language: clip(text, LONGEST_SLOT) for language, text in self.mission.items()},
            "quote": {language: quote(text) for language, text in self.said.items()},
            "their": in_each_language(lambda language: _title(self.theirs, language)),
            "title": in_each_language(lambda language: _title(self.card, language)),
            "line": in_each_language(lambda language: _quotable(self.card.read(language).saying)),
            "detail": in_each_language(lambda language: _detail(self.card, language, detail)),
        }


class GoblinVoice:
    """A post is a retort, the matter itself, and sometimes a last word in the goblin's own character."""

    def __init__(self, book: Phrasebook, name: str, language: str) -> None:
        self._book, self._language = book, language
        self._own, self._common = load_script().characters[character_of(name)], load_script().goblin
        self._detail = 0  # the blame goes on about the same thing as the story

    def tell(self, topic: Topic, occasion: str) -> Words:
        """`occasion` is `summoned`, `recalled`, `accused` or `more`."""
        self._detail = 0 if self._chance(_MAIN_DETAIL_ODDS) else self._book.rng.randint(1, 2)
        opening = self._retort(topic) if occasion == "accused" else self._opening(occasion, topic)
        if occasion == "summoned":
            topic = replace(topic, mission_due=False)  # the summons has just named it
        return self._round_off(join(opening, self._story(topic, occasion == "more")), "after_story")

    def blame(self, topic: Topic) -> Words:
        return self._round_off(self._line("blame", topic, needed=True), "after_blame")

    def interrupt(self, topic: Topic, duplicate: bool) -> Words:
        self._detail = 0
        opening = self._opening("interrupt", topic) or fill(self._common["wait_a_minute"][0], topic.slots())
        objection = self._line("duplicate", topic) if duplicate else {}
        objection = objection or self._line("objection", topic) or self._line("objection_without_words", topic)
        again = "objection" if all(topic.slots()["detail"].values()) else "objection_without_words"
        return join(opening, objection or self._line(again, topic, needed=True))

    def answer(self, topic: Topic) -> Words:
        """To an interruption, which has a card, or to the Dark Lord's demand."""
        self._detail, interrupted = 0, topic.card is not _NO_CARD
        opening = self._opening("challenged" if interrupted else "demanded", topic)
        rebuttal = self._line("rebuttal", topic) if interrupted else {}
        return join(opening, rebuttal or self._line("explanation", topic, needed=True))

    def concede(self, topic: Topic) -> Words:
        return self._line("concede", topic)

    def plead(self, topic: Topic, pardoned: bool) -> Words:
        bargain = self._line("plea_again", topic) if pardoned else {}
        return join(self._book.line(self._own["plea"], {}), bargain or self._line("bargain", topic, needed=True))

    def _story(self, topic: Topic, goes_on: bool) -> Words:
        # A card's own excuses are its best jokes.
        if self._chance(_EXCUSE_ODDS) and (excuse := self._excuse(topic.card)):
            return excuse
        slots = dict(topic.slots(self._detail))
        if not all(slots["detail"].values()):
            if story := self._line("story_without_words", topic):
                return story
            slots["detail"] = in_each_language(lambda language: vocabulary(language).pictured)
        # A sequel is brisker, for a turn's second hint. Either kind stands in when the other is spent.
        first, second = ("sequel", "story") if goes_on else ("story", "sequel")
        return (
            self._book.line(self._common[first], slots, topic.suits)
            or self._excuse(topic.card)
            or self._book.line(self._common[second], slots, topic.suits)
            or self._book.line(self._common[first], slots, needed=True)
        )

    def _retort(self, topic: Topic) -> Words:
        """It names the accuser and their card. A line that lacks the card gets an echo of its title."""
        slots, retort = topic.slots(), self._opening("accused", topic)
        if not all(slots["their"].values()) or slots["their"]["en"] in retort.get("en", ""):
            return retort or fill(self._common["who"][0], slots)
        return join(fill(self._common["echo" if retort else "echo_and_who"][0], slots), retort)

    def _opening(self, occasion: str, topic: Topic) -> Words:
        def own() -> Words:
            return self._book.line(self._own.get(occasion, ()), topic.slots(), rationed=True)

        return (own() if self._chance(_OWN_LINE_ODDS) else {}) or self._line(occasion, topic) or own()

    def _line(self, occasion: str, topic: Topic, needed: bool = False) -> Words:
        return self._book.line(self._common[occasion], topic.slots(self._detail), topic.suits, needed=needed)

    def _round_off(self, post: Words, occasion: str) -> Words:
        if post and len(post["en"]) < _ROOM_FOR_A_LAST_WORD and self._chance(_OWN_LINE_ODDS):
            return join(post, self._book.line(self._own[occasion], {}, rationed=True))
        return post

    def _excuse(self, card: Card) -> Words:
        """One that is new tonight and that the table can read."""
        versions = zip(*(card.read(language).excuses for language in LANGUAGES), strict=False)
        excuses = [dict(zip(LANGUAGES, map(_sentence, texts), strict=True)) for texts in versions]
        letters = vocabulary(self._language).letters
        usable = [e for e in excuses if len(e["en"]) <= _LONGEST_EXCUSE and re.search(letters, e[self._language])]
        self._book.rng.shuffle(usable)
        if excuse := self._book.fresh(usable):
            self._detail = 0
        return excuse

    def _chance(self, odds: float) -> bool:
        return self._book.rng.random() < odds


class LordVoice:
    def __init__(self, book: Phrasebook) -> None:
        self._book, self._lines = book, load_script().lord

    def summon(self, topic: Topic, first: bool) -> Words:
        if not first:
            return self.say("recall", topic, needed=True)
        order = self._book.line(
            self._lines["order"], topic.slots(), replace(topic, mission_due=True).suits, needed=True
        )
        return join(order, self.say("summon", topic, needed=True))

    def remark(self, topic: Topic) -> Words:
        return self._book.line(self._lines["remark"], topic.slots(), rationed=True)

    def verdict(self, occasion: str, topic: Topic) -> Words:
        """`occasion` is `pardon`, `gamble` or `execute`."""
        feeling = self.say("unmoved" if occasion == "execute" else "moved", topic) or self.say("deliberation", topic)
        return join(feeling, self.say(occasion, topic))

    def say(self, occasion: str, topic: Topic, needed: bool = False) -> Words:
        return self._book.line(self._lines[occasion], topic.slots(), needed=needed)


def _quotable(text: str) -> str:
    """A line puts it in quotation marks, so its own become the inner kind."""
    return clip(text, LONGEST_SLOT).translate(_INNER_QUOTES)


def _title(card: Card, language: str) -> str:
    words = card.read(language)
    return clip(words.title, LONGEST_SLOT) or clip(words.saying, LONGEST_SLOT)


def _detail(card: Card, language: str, index: int) -> str:
    details = [clipped for detail in card.read(language).details if (clipped := clip(detail, LONGEST_SLOT))]
    if details:
        return details[index % len(details)]
    title = _title(card, language)
    return vocabulary(language).quoted.format(title) if title else ""


def _sentence(text: str) -> str:
    text = " ".join(text.split())
    return text + "." if text[-1:].isalnum() else text
