"""How a bot plays a goblin."""

import random

from tabletop.bots.memory import Memory, step
from tabletop.bots.voice import GoblinVoice
from tabletop.protocol.requests import Step
from tabletop.protocol.view import Seat
from tabletop.rules.moves import Do, Why
from tabletop.rules.piles import EITHER, PASS, kind_of

_SECOND_HINT_ODDS = 0.15
_FREE_INTERRUPTION_ODDS = 0.85
_INTERRUPTIONS_A_STORY = 0.35  # by the whole table, however many bots sit at it
_SWAP_ODDS = 0.1
_PEOPLE_ARE_BLAMED_MORE = 3  # they came to play


class GoblinMind:
    def __init__(self, memory: Memory, voice: GoblinVoice, rng: random.Random) -> None:
        self._memory, self._voice, self._rng = memory, voice, rng
        self._weighed: object = None  # the story that it last thought of interrupting

    def choose(self) -> Step | None:
        view = self._memory.view
        me = view.seat(view.you)
        if me is None:
            return None
        if (plea := view.offer(Do.PLEAD)).why is None:
            return None if view.pleaded else step(plea, self._voice.plead(me.pardons))
        if view.offer(Do.TELL).why is not None:
            return self._interrupt()
        return self._answer() if me.owes else self._take_turn()

    def _answer(self) -> Step:
        memory, view = self._memory, self._memory.view
        challenges = (m for m in reversed(memory.moves) if m.goblin == view.you and m.kind in (Do.INTERRUPT, Do.DEMAND))
        challenge = next(challenges, None)
        if challenge is None or not challenge.cards:
            return step(view.offer(Do.TELL), self._voice.answer(None, None))
        answer = self._voice.answer(view.name_of(challenge.by), memory.words(challenge.cards[0]))
        return step(view.offer(Do.TELL), answer)

    def _take_turn(self) -> Step | None:
        memory, view, rng = self._memory, self._memory.view, self._rng
        turn = memory.since(Do.SUMMON, Do.BLAME)
        played = [card for move in turn if move.by == view.you and move.kind == Do.TELL for card in move.cards]
        hints = [offer for offer in view.open_offers(Do.TELL) if offer.card]
        blames = view.open_offers(Do.BLAME)
        if (swap := view.offer(Do.SWAP)).why is None and (len(view.retold) > 1 or rng.random() < _SWAP_ODDS):
            return step(swap)
        if view.offer(Do.BLAME).why == Why.NO_ACTION:
            return step(view.offer(Do.CONCEDE))
        if hints and (not blames or (len(view.hand) > 2 and len(played) < 2 and rng.random() < _SECOND_HINT_ODDS)):
            hint = rng.choice([offer for offer in hints if offer.card not in view.retold] or hints)
            accuser = view.name_of(turn[0].by) if turn and turn[0].kind == Do.BLAME else None
            return step(hint, self._voice.tell(memory.words(hint.card), memory.mission, accuser, first=not played))
        if not blames:
            return None
        blame = rng.choices(blames, [_appeal(view.seat(offer.goblin)) for offer in blames])[0]
        card = memory.words(played[-1]) if played else None
        return step(blame, self._voice.blame(view.name_of(blame.goblin), card, memory.mission))

    def _interrupt(self) -> Step | None:
        memory, view = self._memory, self._memory.view
        chances = [o for o in view.open_offers(Do.INTERRUPT) if o.glare_after is None and o.goblin == view.teller]
        story = (view.round, view.turn, view.teller, view.story)
        just_told = bool(view.story and memory.moves) and memory.moves[-1].kind == Do.TELL
        if not chances or not just_told or story == self._weighed:
            return None
        self._weighed = story
        chance = max(chances, key=lambda offer: (offer.free, self._rng.random()))
        passes = sum(kind_of(action) in (PASS, EITHER) for action in view.actions)
        if chance.actions and (len(view.hand) < 2 or (chance.actions[0] == EITHER and passes < 2)):
            return None  # it would have no hint to tell or no pass to blame with
        odds = _FREE_INTERRUPTION_ODDS if chance.free else _INTERRUPTIONS_A_STORY / max(1, len(view.goblins) - 1)
        if self._rng.random() >= odds:
            return None
        return step(chance, self._voice.interrupt(view.name_of(chance.goblin), memory.words(chance.card), chance.free))


def _appeal(seat: Seat | None) -> float:
    if seat is None or seat.missing:
        return 0.01
    return 1 if seat.player.bot or seat.stand_in else _PEOPLE_ARE_BLAMED_MORE
