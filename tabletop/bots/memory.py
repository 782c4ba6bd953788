"""What a bot remembers of the round."""

from dataclasses import dataclass, field

from tabletop.bots.phrasebook import in_each_language
from tabletop.bots.script import Words
from tabletop.client.transcript import Post, Transcript
from tabletop.protocol.cards import Card, in_language
from tabletop.protocol.requests import Step
from tabletop.protocol.view import View
from tabletop.rules.moves import Do
from tabletop.rules.offers import Offer
from tabletop.text import plain, words


def said_in(post: Post | None) -> Words:
    return in_each_language(lambda language: plain(post.text_in(language))) if post else {}


@dataclass
class Memory:
    language: str  # the table's, for readers whose program knows nothing of versions
    decks: dict[str, tuple[Card, ...]] = field(default_factory=dict)
    view: View = field(default_factory=lambda: View(you=""))
    transcript: Transcript = field(default_factory=Transcript)

    @property
    def moves(self) -> list[Post]:
        return self.transcript.moves

    @property
    def turn(self) -> list[Post]:
        """The move that began this turn, and all that followed."""
        starts = (index for index, move in enumerate(self.moves) if move.kind in (Do.SUMMON, Do.BLAME))
        return self.moves[max(starts, default=0) :]

    @property
    def mission(self) -> Words:
        return in_each_language(lambda language: in_language(self.view.mission, language) or "")

    def card(self, number: int) -> Card:
        cards = self.decks.get(self.view.deck, ())
        return cards[number - 1] if 0 < number <= len(cards) else Card("", {})

    def is_bot(self, player: str) -> bool:
        seat = self.view.seat(player)
        return seat is not None and (seat.player.bot or seat.stand_in or player == self.view.you)

    def last(self, *kinds: str, by: str | None = None) -> Post | None:
        return next((move for move in reversed(self.moves) if move.kind in kinds and by in (None, move.by)), None)

    def turns_since(self, post: Post | None) -> int:
        return sum(move.kind in (Do.SUMMON, Do.BLAME) for move in self.moves if post is None or move.n > post.n)

    def step(self, offer: Offer, said: Words | None = None) -> Step:
        versions = {language: words(text) for language, text in (said or {}).items()}
        cards = (offer.card,) if offer.card else ()
        return Step(offer.do, offer.goblin, cards, versions.get(self.language, ()), offer.aim, versions=versions)
