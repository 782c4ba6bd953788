"""The bots that live in the host's program."""

import random
from collections.abc import Sequence

from tabletop.bots.bot import Bot
from tabletop.bots.phrasebook import POSTS_REMEMBERED, Phrasebook
from tabletop.bots.voice import bot_names
from tabletop.client.guest import Guest, NoTicketStore
from tabletop.host.host import Host
from tabletop.host.local_link import link_locally
from tabletop.protocol import limits
from tabletop.protocol.ports import Clock
from tabletop.protocol.requests import Hello
from tabletop.rules.sets import DRAWN


class HostBots:
    def __init__(self, language: str, rng: random.Random, clock: Clock, pace: float) -> None:
        self.host: Host | None = None
        self.phrasebook = Phrasebook(rng)
        self._language, self._rng, self._clock, self._pace = language, rng, clock, pace
        # Neighbours in the list differ in character, so it is cut like a deck and not shuffled.
        names = bot_names(language)
        cut = rng.randrange(len(names))
        self._names = names[cut:] + names[:cut]
        self._has_caught_up = False

    def names(self) -> Sequence[str]:
        return self._names

    def summon(self, player: str) -> None:
        assert self.host is not None
        if not self._has_caught_up:
            # A bot is told only of the current round, and the table may have been resumed.
            self._has_caught_up = True
            self.phrasebook.overhear(self.host.latest_entries(POSTS_REMEMBERED))
        bot = Bot(self.phrasebook, self._language, self._rng, self._clock, self._pace)
        hello = Hello(limits.PROTOCOL, "", bot=True, draws=DRAWN)
        bot.guest = Guest(hello, NoTicketStore(), self._clock, bot.hear)
        link_locally(bot.guest, self.host, self._clock, bot_for=player)
