"""A bot in a seat: it hears the news, thinks for a while, and asks."""

import random
from collections.abc import Callable

from tabletop.bots.auto_host import way_on
from tabletop.bots.goblin import GoblinMind
from tabletop.bots.lord import LordMind
from tabletop.bots.manners import PACE_FOR_PEOPLE, floor_seconds, reading_seconds
from tabletop.bots.memory import Memory
from tabletop.bots.phrasebook import Phrasebook
from tabletop.bots.script import LANGUAGES
from tabletop.bots.voice import LordVoice
from tabletop.client.guest import Guest
from tabletop.client.notices import Admitted, Answer, News, Notice
from tabletop.protocol.ports import Clock
from tabletop.protocol.reasons import Reason
from tabletop.protocol.requests import Draft, EndEvening, Play, Request, Step
from tabletop.protocol.view import GOBLIN_ROLE, LORD_ROLE, View, Writing
from tabletop.rules.moves import Do
from tabletop.rules.round import Phase
from tabletop.text import Text, plain, words

_MOST_POSTPONEMENTS = 2  # or a lively table would never hear from it
_KEYSTROKE_BURSTS = 6
_AFTER_A_REFUSAL_SECONDS = 0.2
_AFTER_A_FAILED_SAVE_SECONDS = 10.0  # the host is told of each one
AWARDS_SECONDS = 120.0  # that they show at a table which a bot runs
# In paces. The others are quicker than the speaker, so that they get a word in.
_LORD_THINKS, _LISTENER_THINKS, _SPEAKER_THINKS = 0.5, 0.7, 1.0

RunsTheTable = Callable[[View], Request | None]
"""Asked before each move. Any bot may be Dark Lord, and so be offered a way on."""


def _typed(text: Text, burst: int) -> Text:
    whole = plain(text)
    return words(whole[: len(whole) * burst // _KEYSTROKE_BURSTS])


class Bot:
    def __init__(
        self,
        phrasebook: Phrasebook,
        language: str,
        rng: random.Random,
        clock: Clock,
        pace: float,
        runs_the_table: RunsTheTable = way_on,
    ) -> None:
        self.guest: Guest | None = None
        self._phrasebook, self._clock, self._pace, self._runs_the_table = phrasebook, clock, pace, runs_the_table
        self._memory = Memory(language if language in LANGUAGES else "en")
        self._goblin = GoblinMind(self._memory, phrasebook, rng)
        self._lord = LordMind(self._memory, LordVoice(phrasebook), rng)
        self._busy = False  # thinking, typing or waiting for an answer
        self._view_is_fresh = False
        self._postponed = 0
        self._read_at = 0.0  # when people will have read the latest post
        self._awards_end = 0.0
        self._stirred_at = clock.now()  # of the latest move, or keystroke of one who owes words
        self._alarm = 0.0

    def hear(self, notice: Notice) -> None:
        match notice:
            case Admitted():
                self._view_is_fresh = False
            case News():
                self._memory.decks.update(notice.decks)
                posts = self._memory.transcript.add(notice.entries)
                self._phrasebook.overhear(notice.entries)
                if notice.live and any(post.is_move for post in posts):
                    self._stirred_at = self._clock.now()
                    self._read_at = self._stirred_at + reading_seconds(self._memory, self._pace)
                self._view_is_fresh = notice.view is not None
                if notice.view is not None:
                    if notice.view.ceremony and not self._memory.view.ceremony:
                        self._awards_end = self._clock.now() + AWARDS_SECONDS
                        self._clock.later(AWARDS_SECONDS, self.stir)
                    self._memory.view = notice.view
                    self._phrasebook.new_round(notice.view.round, notice.view.house.council)
                    self.stir()
            case Writing(player=player) if (seat := self._memory.view.seat(player)) and seat.owes:
                self._stirred_at = self._clock.now()
            case Answer(why=why):
                self._busy = False
                if why is not None and self.guest is not None:
                    self.guest.draft(Draft())
                    self.stir(_AFTER_A_FAILED_SAVE_SECONDS if why == Reason.NOT_SAVED else _AFTER_A_REFUSAL_SECONDS)

    def stir(self, delay: float = 0.0) -> None:
        """Have it look at the table again."""
        if not self._busy:
            self._busy = True
            read_at = self._read_at
            reading = max(0.0, read_at - self._clock.now())
            self._clock.later(delay + reading + self._pace * self._haste(), lambda: self._think(read_at))

    def _haste(self) -> float:
        view = self._memory.view
        if view.speaker == view.you or view.pleading:
            return _SPEAKER_THINKS
        return _LORD_THINKS if view.lord == view.you else _LISTENER_THINKS

    def _think(self, read_at: float) -> None:
        view, guest = self._memory.view, self.guest
        self._busy = False
        if guest is None or guest.gone or not self._view_is_fresh:
            return
        self._postponed = (self._postponed + 1) % (_MOST_POSTPONEMENTS + 1) if read_at != self._read_at else 0
        if self._postponed:
            self.stir()  # there is something new to read first
        elif request := self._runs_the_table(view):
            if not isinstance(request, EndEvening) or self._clock.now() >= self._awards_end:
                self._busy = True
                guest.ask(request)
        elif self._clock.now() < (free_at := self._stirred_at + floor_seconds(self._memory, self._pace)):
            if free_at != self._alarm:
                self._alarm = free_at
                self._clock.later(free_at - self._clock.now(), self._wake)
        elif move := self._choose(view):
            self._busy = True
            typed = move.do in (Do.TELL, Do.PLEAD) and self._pace >= PACE_FOR_PEOPLE
            self._type(guest, view.round, len(self._memory.moves), move, 1 if typed else _KEYSTROKE_BURSTS + 1)

    def _wake(self) -> None:
        self._alarm = 0.0
        self.stir()

    def _choose(self, view: View) -> Step | None:
        if view.phase == Phase.OVER or all(offer.why for offer in view.offers):
            return None
        if view.role == LORD_ROLE:
            return self._lord.choose()
        return self._goblin.choose() if view.role == GOBLIN_ROLE else None

    def _type(self, guest: Guest, round: int, since: int, move: Step, burst: int) -> None:
        if any(post.kind in (Do.INTERRUPT, Do.DEMAND) for post in self._memory.moves[since:]):
            # These words would pass for the answer, or come between a question and its answer.
            self._busy = False
            guest.draft(Draft())
            self.stir()
            return
        if burst > _KEYSTROKE_BURSTS:
            guest.ask(Play(round, (move,)))
            return
        versions = {language: _typed(text, burst) for language, text in move.versions.items()}
        guest.draft(Draft(move.cards, _typed(move.text, burst), versions=versions))
        self._clock.later(self._pace / _KEYSTROKE_BURSTS, lambda: self._type(guest, round, since, move, burst + 1))
