"""The base of every rule set: what is refused, what a move brings about, and from those two, what is offered."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec import structs

from tabletop.rules.dealer import Dealer
from tabletop.rules.moves import AIMED_MOVES, GOBLIN_MOVES, LORD, LORD_MOVES, Do, Move, Why
from tabletop.rules.offers import TELL_AND_BLAME, Offer, aim
from tabletop.rules.play import Play
from tabletop.rules.round import Round


class RuleSet(Play):
    id: ClassVar[str]  # permanent: saved rounds name it
    has_tokens: ClassVar[bool] = True
    has_piles: ClassVar[bool] = False

    def offers(self, round: Round, by: str, newcomers: Sequence[str] = ()) -> list[Offer]:
        found: list[Offer] = []
        for do in LORD_MOVES if by == LORD else GOBLIN_MOVES:
            if not self.has_move(round, do):
                continue
            if why := self.moment_refusal(round, by, do):
                found.append(Offer(do, why=why))
            elif do is Do.TELL:
                found += self._tells(round, by)
            elif do is Do.INTERRUPT:
                found += self._interruptions(round, by)
            elif do in AIMED_MOVES:
                found += self._aimed(round, by, do, newcomers)
            else:
                found.append(Offer(do, aim=aim(round, do), needs_words=self.needs_words(round, Move(by, do))))
        if by != LORD:
            found += self._blames_after_a_story(round, by)
        return found

    def glare_after(self, round: Round, by: str, do: Do) -> int | None:
        """How many hints, played with this move, would bring an automatic glare."""
        return None

    def priced(self, round: Round, by: str, offer: Offer) -> Offer:
        """An allowed move's offer, with what it costs."""
        return offer

    def _aimed(self, round: Round, by: str, do: Do, newcomers: Sequence[str] = ()) -> Iterator[Offer]:
        yield Offer(do, why=Why.NOT_SEATED)
        danger = self.glare_after(round, by, do)
        for name in (*round.goblins, *newcomers):
            why = self.target_refusal(round, by, do, name)
            if why is None:
                yield self.priced(round, by, Offer(do, name, aim=aim(round, do, name), glare_after=danger))
            elif why is not Why.NOT_SEATED:
                yield Offer(do, name, why=why)

    def _tells(self, round: Round, by: str) -> Iterator[Offer]:
        yield Offer(Do.TELL, needs_words=True)
        aimed, danger = aim(round, Do.TELL, with_cards=True), self.glare_after(round, by, Do.TELL)
        for card in dict.fromkeys(round.goblins[by].hand):
            move = Move(by, Do.TELL, cards=(card,))
            why, needs_words = self.card_refusal(round, move), self.needs_words(round, move)
            yield self.priced(round, by, Offer(Do.TELL, "", card, why, aimed, needs_words, glare_after=danger))

    def _interruptions(self, round: Round, by: str) -> Iterator[Offer]:
        yield Offer(Do.INTERRUPT, why=Why.TOO_LATE)
        danger = self.glare_after(round, by, Do.INTERRUPT)
        for name in round.goblins:
            if name != by and round.is_seated(name) and not self.can_be_interrupted(round, name):
                continue  # most of them, for every seat after every move
            why = self.target_refusal(round, by, Do.INTERRUPT, name)
            yield Offer(Do.INTERRUPT, name, why=why or Why.CARD_NOT_HELD)
            for card in dict.fromkeys(round.goblins[by].hand) if why is None else ():
                move = Move(by, Do.INTERRUPT, name, (card,))
                refused, free = self.card_refusal(round, move), self.is_free(round, move)
                yield self.priced(round, by, Offer(Do.INTERRUPT, name, card, refused, free=free, glare_after=danger))

    def _blames_after_a_story(self, round: Round, by: str) -> Iterator[Offer]:
        hand = round.goblins[by].hand if by in round.goblins else ()
        told = self.decide(round, Move(by, Do.TELL, cards=hand[:1], text="…"), Dealer(lambda faces: faces))
        if why := told.why or (self.moment_refusal(told.round, by, Do.BLAME) if hand else Why.CARD_NOT_HELD):
            yield Offer(TELL_AND_BLAME, why=why)
            return
        for offer in self._aimed(told.round, by, Do.BLAME):
            yield structs.replace(offer, do=TELL_AND_BLAME, glare_after=self.glare_after(round, by, Do.TELL))
