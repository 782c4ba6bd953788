"""Piles of cards (A1), and the action cards that one of them holds (A2)."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from tabletop.rules.moves import Die

Card = TypeVar("Card", bound=Hashable)

PASS, FREEZE, EITHER = "pass", "freeze", "either"
_SKULL = " skull"
ACTIONS = tuple(
    kind + (_SKULL if copy < 4 else "")
    for kind, copies in ((PASS, 12), (FREEZE, 12), (EITHER, 13))
    for copy in range(copies)
)


@dataclass(frozen=True, slots=True)
class Pile(Generic[Card]):
    """It has no order to leak: each draw picks at random. What is neither here nor `held` in a hand is discarded.

    For one who may not see the cards, `left` holds stand-ins, and only the counts are true.
    """

    pack: tuple[Card, ...]
    packs: int
    left: tuple[Card, ...]

    def discarded(self, held: Sequence[Card]) -> int:
        return max(0, len(self.pack) * self.packs - len(self.left) - len(held))

    def draw(self, count: int, held: Sequence[Card], die: Die) -> tuple[Card, ...]:
        pile, drawn = self, list[Card]()
        for _ in range(count):
            pile = pile._ready((*held, *drawn))
            drawn.append(pile.left[die(len(pile.left)) - 1])
            pile = pile._less(drawn[-1])
        return tuple(drawn)

    def without(self, drawn: Sequence[Card], held: Sequence[Card]) -> Self:
        pile = self
        for at, card in enumerate(drawn):
            pile = pile._ready((*held, *drawn[:at]))._less(card)
        return pile

    def apart_from(self, held: Sequence[Card]) -> Self:
        """After a hand has come back from the discards, which may have been shuffled in since."""
        return replace(self, left=tuple((Counter(self.left) & Counter(self._unheld(held))).elements()))

    def _unheld(self, held: Sequence[Card]) -> tuple[Card, ...]:
        everything = self.pack * self.packs
        return tuple((Counter(everything) - Counter(held)).elements())[: max(0, len(everything) - len(held))]

    def _ready(self, held: Sequence[Card]) -> Self:
        if self.left:
            return self
        discards = self._unheld(held)
        return replace(self, left=discards) if discards else replace(self, packs=self.packs + 1, left=self.pack)

    def _less(self, card: Card) -> Self:
        return replace(self, left=less(self.left, card))


NEW_ACTIONS = Pile(ACTIONS, 1, ACTIONS)


def less(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """Without that card, or without any one where they are unseen."""
    at = cards.index(card) if card in cards else 0
    return cards[:at] + cards[at + 1 :]


def kind_of(action: str) -> str:
    return action.removesuffix(_SKULL)


def has_skull(action: str) -> bool:
    return action.endswith(_SKULL)
