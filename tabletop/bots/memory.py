"""What a bot remembers of the round."""

from dataclasses import dataclass, field

from tabletop.protocol.cards import Card, CardWords, in_language
from tabletop.protocol.journal import Entry, Event
from tabletop.protocol.requests import Step
from tabletop.protocol.view import Offer, View
from tabletop.rules.moves import Do
from tabletop.text import plain, words


def step(offer: Offer, text: str = "") -> Step:
    return Step(Do(offer.do), offer.goblin, (offer.card,) if offer.card else (), words(text), offer.aim)


@dataclass
class Memory:
    language: str
    decks: dict[str, tuple[Card, ...]] = field(default_factory=dict)
    view: View = field(default_factory=lambda: View(you=""))
    moves: list[Event] = field(default_factory=list)

    def note(self, entry: Entry) -> None:
        if entry.events[0].setup is not None:
            self.moves = []
        elif entry.is_move:
            self.moves.append(entry.events[0])

    @property
    def mission(self) -> str:
        return in_language(self.view.mission, self.language) or ""

    def card(self, number: int) -> Card:
        cards = self.decks.get(self.view.deck, ())
        return cards[number - 1] if 0 < number <= len(cards) else Card("", {})

    def words(self, number: int) -> CardWords:
        return self.card(number).read(self.language)

    def since(self, *kinds: str) -> list[Event]:
        """The latest move of one of these kinds and all that followed; everything, if there was none."""
        start = max((index for index, move in enumerate(self.moves) if move.kind in kinds), default=0)
        return self.moves[start:]

    def last_words(self, player: str, kind: str, among: list[Event] | None = None) -> str:
        moves = self.moves if among is None else among
        return next((plain(move.text) for move in reversed(moves) if move.by == player and move.kind == kind), "")

    def pleas(self) -> list[Event]:
        """Of the plea now being heard."""
        return [move for move in self.since(Do.GLARE, Do.PARDON, Do.BLAME, Do.INTERRUPT) if move.kind == Do.PLEAD]
