"""How a bot plays a goblin."""

import random
from dataclasses import replace

from tabletop.bots.memory import Memory
from tabletop.bots.phrasebook import Phrasebook
from tabletop.bots.script import clip
from tabletop.bots.voice import LONGEST_SLOT, GoblinVoice, Topic
from tabletop.client.transcript import Post
from tabletop.protocol.requests import Step
from tabletop.protocol.view import Seat
from tabletop.rules.moves import Do, Why
from tabletop.rules.offers import Offer
from tabletop.rules.piles import EITHER, PASS, kind_of
from tabletop.text import plain

_SECOND_HINT_ODDS = 0.1
_FREE_INTERRUPTION_ODDS = 0.9
_INTERRUPTION_ODDS = 0.25
_SWAP_ODDS = 0.1
_PEOPLE_ARE_BLAMED_MORE = 2  # they came to play
_TURNS_WITHOUT_THE_MISSION = 4


class GoblinMind:
    def __init__(self, memory: Memory, book: Phrasebook, rng: random.Random) -> None:
        self._memory, self._book, self._rng = memory, book, rng
        self._voices: dict[str, GoblinVoice] = {}  # by name, which it learns from the table
        self._weighed: object = None  # the turn that it last thought of interrupting

    @property
    def _voice(self) -> GoblinVoice:
        name = self._memory.view.name_of(self._memory.view.you)
        return self._voices.setdefault(name, GoblinVoice(self._book, name, self._memory.language))

    def choose(self) -> Step | None:
        memory, view = self._memory, self._memory.view
        me = view.seat(view.you)
        if me is None:
            return None
        if (plea := view.offer(Do.PLEAD)).why is None:
            return None if view.pleaded else memory.step(plea, self._voice.plead(self._topic(), me.pardons > 0))
        if view.offer(Do.TELL).why is not None:
            return self._interrupt()
        # At a spoken table nothing is owed, but a question still deserves its answer.
        challenge = self._challenge(memory.moves if me.owes else memory.turn)
        return self._answer(challenge) if me.owes or challenge else self._take_turn()

    def _topic(self, goblin: str = "", card: int = 0) -> Topic:
        memory = self._memory
        topic = Topic(memory.view.name_of(goblin), mission=memory.mission)
        return replace(topic, card=memory.card(card)) if card else topic

    def _challenge(self, moves: list[Post]) -> Post | None:
        """The latest interruption or demand that it has not answered."""
        me = self._memory.view.you
        for move in reversed(moves):
            if move.by == me and move.kind == Do.TELL:
                break
            if move.goblin == me and move.kind in (Do.INTERRUPT, Do.DEMAND):
                return move
        return None

    def _answer(self, challenge: Post | None) -> Step:
        topic = self._topic(challenge.by, *challenge.cards[:1]) if challenge else self._topic()
        return self._memory.step(self._memory.view.offer(Do.TELL), self._voice.answer(topic))

    def _take_turn(self) -> Step | None:
        memory, view, rng = self._memory, self._memory.view, self._rng
        played = [card for move in memory.turn if move.by == view.you and move.kind == Do.TELL for card in move.cards]
        hints = [offer for offer in view.open_offers(Do.TELL) if offer.card]
        blames = view.open_offers(Do.BLAME)
        if (swap := view.offer(Do.SWAP)).why is None and (len(view.retold) > 1 or rng.random() < _SWAP_ODDS):
            return memory.step(swap)
        if view.offer(Do.BLAME).why == Why.NO_ACTION:
            return memory.step(view.offer(Do.CONCEDE), self._voice.concede(self._topic()))
        if hints and (not blames or (len(view.hand) > 2 and len(played) < 2 and rng.random() < _SECOND_HINT_ODDS)):
            return self._tell(rng.choice([o for o in hints if o.card not in view.retold] or hints), first=not played)
        if not blames:
            return None
        blame = rng.choices(blames, [self._appeal(view.seat(offer.goblin)) for offer in blames])[0]
        topic = replace(self._topic(blame.goblin, *played[-1:]), mission_due=self._mission_is_due())
        return memory.step(blame, self._voice.blame(topic))

    def _tell(self, hint: Offer, first: bool) -> Step:
        memory = self._memory
        topic = replace(self._topic(card=hint.card), mission_due=self._mission_is_due())
        began = next(iter(memory.turn), None)
        if first and began is not None and began.kind == Do.BLAME:
            told = (m for m in reversed(memory.moves) if m.n < began.n and m.by == began.by and m.kind == Do.TELL)
            theirs = next((move.cards[-1] for move in told if move.cards), 0)
            topic = replace(topic, name=memory.view.name_of(began.by), theirs=memory.card(theirs))
            return memory.step(hint, self._voice.tell(topic, "accused"))
        occasion = "more" if not first else "summoned" if memory.view.turn <= 1 else "recalled"
        return memory.step(hint, self._voice.tell(topic, occasion))

    def _mission_is_due(self) -> bool:
        """When no goblin has named it for a few turns."""
        memory = self._memory
        mission = clip(memory.mission[memory.language], LONGEST_SLOT)
        posts = (move for move in reversed(memory.moves) if move.kind in (Do.TELL, Do.BLAME))
        named = next((move for move in posts if mission in plain(move.text_in(memory.language))), None)
        return named is None or memory.turns_since(named) >= _TURNS_WITHOUT_THE_MISSION

    def _appeal(self, seat: Seat | None) -> float:
        """It grows while a goblin waits. The bots do not gang up: a person is not their choice twice running."""
        memory = self._memory
        if seat is None or seat.missing:
            return 1e-12
        id, starts = seat.player.id, [move for move in reversed(memory.moves) if move.kind in (Do.SUMMON, Do.BLAME)]
        waited = (1 + memory.turns_since(next((move for move in starts if move.goblin == id), None))) ** 2
        if memory.is_bot(id):
            return waited
        last_choice = next((move.goblin for move in starts if move.kind == Do.BLAME and memory.is_bot(move.by)), "")
        return 1e-6 if id == last_choice else waited * _PEOPLE_ARE_BLAMED_MORE

    def _interrupt(self) -> Step | None:
        memory, view = self._memory, self._memory.view
        chances = [o for o in view.open_offers(Do.INTERRUPT) if o.glare_after is None and o.goblin == view.speaker]
        last = next((move for move in reversed(memory.moves) if move.kind != Do.REMARK), None)
        just_told = last is not None and last.kind == Do.TELL and last.cards
        if not chances or not just_told or self._weighed == (view.round, view.turn) or not self._is_the_heckler():
            return None
        self._weighed = (view.round, view.turn)
        chance = max(chances, key=lambda offer: (offer.free, self._rng.random()))
        passes = sum(kind_of(action) in (PASS, EITHER) for action in view.actions)
        if chance.actions and (len(view.hand) < 2 or (chance.actions[0] == EITHER and passes < 2)):
            return None  # it would have no hint to tell or no pass to blame with
        if self._rng.random() >= (_FREE_INTERRUPTION_ODDS if chance.free else _INTERRUPTION_ODDS):
            return None
        return memory.step(chance, self._voice.interrupt(self._topic(chance.goblin, chance.card), chance.free))

    def _is_the_heckler(self) -> bool:
        """One bot a turn. Each draws the same lot, so they agree even when they run in different programs."""
        memory, view = self._memory, self._memory.view
        if any(move.kind == Do.INTERRUPT and memory.is_bot(move.by) for move in memory.turn):
            return False
        bots = [seat.player.id for seat in view.goblins if memory.is_bot(seat.player.id)]
        lot = random.Random(f"{view.round} {view.turn}")
        return lot.choice([bot for bot in bots if bot != view.speaker]) == view.you
