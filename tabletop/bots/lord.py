"""How a bot plays the Dark Lord. He glares for what he can see or on a whim, and counts turns, never seconds."""

import random
from dataclasses import replace

from tabletop.bots.judgement import fault_of
from tabletop.bots.memory import Memory, said_in
from tabletop.bots.voice import LordVoice, Topic
from tabletop.client.transcript import Post
from tabletop.protocol.requests import Step
from tabletop.protocol.view import Seat
from tabletop.rules.actions import ACTION_CARDS
from tabletop.rules.moves import Do, Mode
from tabletop.text import plain

_TURNS_BETWEEN_WHIMS = 3  # at the least
_WHIM_ODDS = 0.6
_TURNS_BETWEEN_GLARES_WHEN_BORED = 2
_REMARK_ODDS = 0.12  # on a bot's story
_DEMAND_ODDS = 0.07
_CARD_QUESTION_ODDS = 0.15  # on a person's story, whatever its words, so that copying the card earns nothing
_PARDON_ODDS = 0.5


class LordMind:
    def __init__(self, memory: Memory, voice: LordVoice, rng: random.Random) -> None:
        self._memory, self._voice, self._rng = memory, voice, rng
        self._judged = 0  # the entry of the last story that he weighed

    def choose(self) -> Step | None:
        memory, view = self._memory, self._memory.view
        if (pleader := view.seat(view.pleading)) is not None:
            return self._verdict(pleader)
        if view.silence:
            return memory.step(view.offer(Do.RESUME))
        if waiting := next((seat for seat in view.seats if seat.waiting), None):
            return memory.step(view.offer(Do.SEAT, waiting.player.id))
        if view.open_offers(Do.SUMMON) and view.goblins:
            return self._summon()
        story = next((move for move in reversed(memory.moves) if move.kind == Do.TELL and move.cards), None)
        if story is None or story.n <= self._judged:
            return None
        self._judged = story.n
        return self._judge(story) if view.offer(Do.GLARE, story.by).why is None else None

    def _topic(self, goblin: str, post: Post | None = None) -> Topic:
        memory = self._memory
        topic = Topic(memory.view.name_of(goblin), mission=memory.mission, said=said_in(post))
        return replace(topic, card=memory.card(post.cards[0])) if post and post.cards else topic

    def _summon(self) -> Step:
        view = self._memory.view
        self._judged = self._memory.transcript.n  # the turn that was cut short is done with
        due = view.waited_longest if view.turn else ""
        # A bot goes first where there is one, so that newcomers see how it is done.
        seat = max(view.goblins, key=lambda s: (not s.away, s.player.id == due, s.player.bot, self._rng.random()))
        words = self._voice.summon(self._topic(seat.player.id), first=not view.turn)
        return self._memory.step(view.offer(Do.SUMMON, seat.player.id), words)

    def _judge(self, story: Post) -> Step | None:
        memory, view, voice, rng = self._memory, self._memory.view, self._voice, self._rng
        topic, written, person = self._topic(story.by, story), view.mode == Mode.WRITTEN, not story.versions
        earlier = (plain(move.text) for move in memory.moves if move.kind == Do.TELL and move.n < story.n)
        if written and story.text and (fault := fault_of(plain(story.text), earlier)):
            return memory.step(view.offer(Do.GLARE, story.by), voice.say(fault, topic, needed=True))
        if victim := self._whim(story.by):
            return memory.step(view.offer(Do.GLARE, victim), voice.say("whim", self._topic(victim), needed=True))
        if written and view.speaker == story.by and not any(move.kind == Do.DEMAND for move in memory.turn):
            asks = "card_question" if person and rng.random() < _CARD_QUESTION_ODDS else ""
            if (asks or rng.random() < _DEMAND_ODDS) and (question := voice.say(asks or "demand", topic)):
                return memory.step(view.offer(Do.DEMAND, story.by), question)
        if story.text and (person or rng.random() < _REMARK_ODDS) and (remark := voice.remark(topic)):
            return memory.step(view.offer(Do.REMARK), remark)
        return None

    def _is_bored(self) -> bool:
        """Then he goes for whoever is nearest the block, so that even an endless round ends."""
        view = self._memory.view
        return view.turn > max(3 * len(view.goblins) + 12, view.house.patience + 4)

    def _whim(self, teller: str) -> str:
        memory = self._memory
        calm = memory.turns_since(memory.last(Do.GLARE, Do.CONCEDE))
        if not self._is_bored():
            return teller if calm > _TURNS_BETWEEN_WHIMS and self._rng.random() < _WHIM_ODDS else ""
        if calm < _TURNS_BETWEEN_GLARES_WHEN_BORED:
            return ""
        return max(memory.view.goblins, key=lambda seat: (seat.glares, seat.player.id == teller)).player.id

    def _verdict(self, pleader: Seat) -> Step | None:
        memory, view, id = self._memory, self._memory.view, pleader.player.id
        if not view.pleaded:
            return None
        topic = self._topic(id, memory.last(Do.PLEAD, by=id))
        spares_a_bot = not memory.last(Do.PARDON) and self._rng.random() < _PARDON_ODDS
        if pleader.pardons or (pleader.player.bot and not spares_a_bot):
            return memory.step(view.offer(Do.EXECUTE), self._voice.verdict("execute", topic))
        # With action cards he cannot know how his pardon will turn out.
        occasion = "gamble" if view.rules == ACTION_CARDS else "pardon"
        return memory.step(view.offer(Do.PARDON), self._voice.verdict(occasion, topic))
