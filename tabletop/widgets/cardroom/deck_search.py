"""A deck laid out for browsing, and searching it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path

from tabletop.decks.shelf import DeckLabel, Shelf
from tabletop.decks.standard import standard_missions
from tabletop.protocol.cards import STANDARD_DECK, Card
from tabletop.stems import folded, has_forms
from tabletop.widgets.quick import Face, card_face
from tabletop.wording.language import language, tr

_WORD = re.compile(r"\w+")


def _words(text: str) -> list[str]:
    return _WORD.findall(folded(text.replace("№", " ")).replace("'", "").replace("’", ""))


def _searchable(*texts: str) -> str:
    return f" {' '.join(_words(' '.join(texts)))} "


def _begins(text: str, word: str) -> Iterator[bool]:
    """The ways for a word of the text to begin like this one, the closest first."""
    yield f" {word} " in text
    yield has_forms(text, word)
    yield f" {word}" in text


@dataclass(frozen=True)
class NumberedCard:
    number: int
    card: Card
    picture: Path | None

    @property
    def name(self) -> str:
        return self.card.read(language()).title or tr("Card {number}").format(number=self.number)

    @property
    def face(self) -> Face:
        return card_face(self.number, self.card, self.picture)

    @property
    def written(self) -> str:
        return "".join(words.title + words.text for words in self.card.words.values())

    @cached_property
    def titles(self) -> str:
        return _searchable(*(words.title for words in self.card.words.values()))

    @cached_property
    def lines(self) -> str:
        return _searchable(*(line for words in self.card.words.values() for line in (words.text, *words.details)))

    def rank(self, word: str, note: str) -> int | None:
        """Lower is better: «кот» finds the cat before «котёл», and that before «щекотка».

        Any form of the word in a title comes before the very word in another card's line.
        """
        if word.isdecimal() and word.lstrip("0") == str(self.number):
            return 0
        texts = (self.titles, self.lines, note)
        hits: Iterable[bool] = (f" {word} " in text for text in texts)
        if not word.isdecimal():
            hits = chain(chain.from_iterable(_begins(text, word) for text in texts), (word in text for text in texts))
        return next((rank for rank, hit in enumerate(hits, 1) if hit), None)


@dataclass(frozen=True)
class SearchableDeck:
    id: str = STANDARD_DECK
    cards: Sequence[NumberedCard] = ()
    missions: Sequence[Mapping[str, str]] = ()
    shelf: Sequence[DeckLabel] = ()

    def search(self, query: str, notes: Mapping[str, str]) -> list[NumberedCard]:
        """The cards that have every word of the query, best first."""
        words = set(_words(query))
        if not words:
            sign = query.strip()  # such as "?" or an emoji
            return [entry for entry in self.cards if sign in entry.written + notes.get(entry.card.id, "")]
        found = []
        for entry in self.cards:
            note = _searchable(notes[entry.card.id]) if entry.card.id in notes else ""
            ranks = [rank for word in words if (rank := entry.rank(word, note)) is not None]
            if len(ranks) == len(words):
                found.append((sum(ranks), entry))
        return [entry for _, entry in sorted(found, key=lambda pair: pair[0])]


def open_deck(shelf: Shelf, id: str) -> SearchableDeck:
    """Reads the disk. A deck that has been deleted gives way to the standard one."""
    deck = shelf.deck(id)
    if deck is None:
        return open_deck(shelf, STANDARD_DECK)
    cards = [NumberedCard(number, card, shelf.pictures.of(card)) for number, card in enumerate(deck.cards, 1)]
    return SearchableDeck(id, cards, deck.missions or standard_missions(), shelf.labels())
