"""What a bot remembers of the round."""

from dataclasses import dataclass, field

from tabletop.client.transcript import Post, Transcript
from tabletop.protocol.cards import Card, CardWords, in_language
from tabletop.protocol.requests import Step
from tabletop.protocol.view import View
from tabletop.rules.offers import Offer
from tabletop.text import plain, words


def step(offer: Offer, text: str = "") -> Step:
    return Step(offer.do, offer.goblin, (offer.card,) if offer.card else (), words(text), offer.aim)


@dataclass
class Memory:
    language: str
    decks: dict[str, tuple[Card, ...]] = field(default_factory=dict)
    view: View = field(default_factory=lambda: View(you=""))
    transcript: Transcript = field(default_factory=Transcript)

    @property
    def moves(self) -> list[Post]:
        return self.transcript.moves

    @property
    def mission(self) -> str:
        return in_language(self.view.mission, self.language) or ""

    def card(self, number: int) -> Card:
        cards = self.decks.get(self.view.deck, ())
        return cards[number - 1] if 0 < number <= len(cards) else Card("", {})

    def words(self, number: int) -> CardWords:
        return self.card(number).read(self.language)

    def since(self, *kinds: str) -> list[Post]:
        """The latest move of one of these kinds and all that followed; everything, if there was none."""
        start = max((index for index, move in enumerate(self.moves) if move.kind in kinds), default=0)
        return self.moves[start:]

    def last_words(self, player: str, kind: str) -> str:
        return next((plain(move.text) for move in reversed(self.moves) if move.by == player and move.kind == kind), "")
