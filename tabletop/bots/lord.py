"""How a bot plays the Dark Lord. His patience runs out by moves made, never by the clock."""

import random

from tabletop.bots.memory import Memory, step
from tabletop.bots.voice import LordVoice
from tabletop.client.transcript import Post
from tabletop.protocol.requests import Step
from tabletop.protocol.view import Seat
from tabletop.rules.moves import Do
from tabletop.text import plain

_MOVES_BETWEEN_WHIMS = 11
_PATIENCE = 60  # moves; after these he goes for whoever is nearest the block
_MOVES_BETWEEN_GLARES_WHEN_IMPATIENT = 6
_LAST_MERCY = 75  # moves; a pardon after these would take the round past a hundred
_REMARK_ODDS = 0.2
_DEMAND_ODDS = 0.07
_PARDON_ODDS = 0.6


class LordMind:
    def __init__(self, memory: Memory, voice: LordVoice, rng: random.Random) -> None:
        self._memory, self._voice, self._rng = memory, voice, rng
        self._judged: Post | None = None

    def choose(self) -> Step | None:
        memory, view = self._memory, self._memory.view
        if (pleader := view.seat(view.pleading)) is not None:
            return self._verdict(pleader)
        if view.silence:
            return step(view.offer(Do.RESUME))
        if waiting := next((seat for seat in view.seats if seat.waiting), None):
            return step(view.offer(Do.SEAT, waiting.player.id))
        if view.open_offers(Do.SUMMON) and view.goblins:
            # A bot goes first where there is one, so that newcomers see how it is done.
            due = view.waited_longest if view.turn else ""
            first = max(
                view.goblins, key=lambda s: (not s.away, s.player.id == due, s.player.bot, self._rng.random())
            ).player
            return step(view.offer(Do.SUMMON, first.id), self._voice.summon(first.name, memory.mission))
        story = next((move for move in reversed(memory.moves) if move.kind == Do.TELL and move.cards), None)
        if story is None or story is self._judged or (teller := view.seat(story.by)) is None:
            return None
        self._judged = story
        return self._judge(story, teller) if view.offer(Do.GLARE, story.by).why is None else None

    def _judge(self, story: Post, teller: Seat) -> Step | None:
        memory, view, name, text = self._memory, self._memory.view, teller.player.name, plain(story.text)
        cards = [memory.card(number) for number in story.cards]
        # In every language, the table's first: a goblin may answer in another.
        versions = [card.read(memory.language) for card in cards] + [w for card in cards for w in card.words.values()]
        judgement = self._voice.judge(name, text, list(dict.fromkeys(versions))) if text else None
        if judgement is not None and judgement.fault and view.mode == "written":
            return step(view.offer(Do.GLARE, story.by), judgement.words)
        if victim := self._whim(teller):
            reason = self._voice.whim(victim.player.name, memory.last_words(victim.player.id, Do.TELL))
            return step(view.offer(Do.GLARE, victim.player.id), reason)
        if view.mode == "written" and view.speaker == story.by and self._rng.random() < _DEMAND_ODDS:
            return step(view.offer(Do.DEMAND, story.by), self._voice.demand(name, text))
        if judgement and not judgement.fault and (not teller.player.bot or self._rng.random() < _REMARK_ODDS):
            return step(view.offer(Do.REMARK), judgement.words)
        return None

    def _whim(self, teller: Seat) -> Seat | None:
        memory = self._memory
        calm = len(memory.since(Do.GLARE))
        if len(memory.moves) < _PATIENCE:
            return teller if calm >= _MOVES_BETWEEN_WHIMS else None
        if calm < _MOVES_BETWEEN_GLARES_WHEN_IMPATIENT:
            return None
        return max(memory.view.goblins, key=lambda seat: (seat.glares, seat is teller), default=None)

    def _verdict(self, pleader: Seat) -> Step | None:
        memory, view, name = self._memory, self._memory.view, pleader.player.name
        if not view.pleaded:
            return None
        plea = memory.last_words(pleader.player.id, Do.PLEAD)
        merciful = len(memory.moves) < _LAST_MERCY and not pleader.pardons
        if merciful and (not pleader.player.bot or self._rng.random() < _PARDON_ODDS):
            return step(view.offer(Do.PARDON), self._voice.pardon(name, plea))
        return step(view.offer(Do.EXECUTE), self._voice.execute(name, plea))
