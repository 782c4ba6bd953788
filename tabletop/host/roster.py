"""Who is at the table now: each seat's one presence, and all that follows from it."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from tabletop.host.connection import Connection
from tabletop.host.table import Table
from tabletop.protocol import limits
from tabletop.protocol.ports import Clock
from tabletop.protocol.view import AWAY, DOZING, HERE, LEFT
from tabletop.text import visible

_ROOM = 1 + limits.GOBLINS + limits.WATCHERS


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Equal for names that would look alike."""
    return unicodedata.normalize("NFKC", visible(name)).casefold()


class HoldUp(NamedTuple):
    player: str
    presence: str
    overdue: bool


class Roster:
    """`refresh` it after any change to the table, the connections or the time."""

    def __init__(self, table: Table, clock: Clock) -> None:
        self.table, self._clock = table, clock
        self.people: dict[str, Connection] = {}
        self.bots: dict[str, Connection] = {}  # the host's, by the seat that they play
        self._came: dict[str, float] = {}  # first, since the table was opened
        self._seen = dict.fromkeys(table.players, clock.now())  # last
        self._awaited_since: dict[str, float] = {}
        self.refresh()

    def refresh(self) -> None:
        table, now = self.table, self._clock.now()
        for player in self.people:
            self._came.setdefault(player, now)
            self._seen[player] = now
        self.presence = {player: self._presence(player) for player in table.players}
        self.listed = self._listed(now)
        # Those who could be given a hand. A claim must never turn into a second seat.
        self.candidates = [
            p
            for p in self.listed
            if table.wants_to_play(p) and p != table.lord and p not in table.claims and self.can_draw(p)
        ]
        self.lineup = self._lineup() if table.round is None else []
        self.waiting = self._waiting(now)
        self.hold_ups = self._hold_ups(now)

    @property
    def connections(self) -> list[Connection]:
        return [*self.people.values(), *self.bots.values()]

    @property
    def outlook(self) -> object:
        """All that changes with the time alone."""
        return self.listed, self.waiting, self.hold_ups

    def is_here(self, player: str) -> bool:
        return self.presence.get(player) == HERE

    def can_draw(self, player: str) -> bool:
        return player not in self.people or self.table.rules_id in self.people[player].draws

    def presides(self, connection: Connection) -> bool:
        """Between rounds the host acts for a Dark Lord who is a bot or absent, so the table never waits for good."""
        lord = self.table.lord
        vacant = not self.is_here(lord) or not self.table.wants_to_play(lord)
        return connection.player == lord or (connection.host and (vacant or self.table.players[lord].bot))

    def _presence(self, player: str) -> str:
        table = self.table
        if table.has_gone(player) or (table.players[player].watching and table.is_playing(player)):
            return LEFT
        if player in self.people:
            return HERE if self.can_draw(player) or not table.is_playing(player) else AWAY
        return HERE if table.is_host_bot(player) else DOZING if table.players[player].phone else AWAY

    def _listed(self, now: float) -> list[str]:
        """Whoever is connected or needed. The other absent ones stay for a while, as far as there is room."""
        table = self.table
        claimed = {seat for asker, seat in table.claims.items() if asker in self.people}
        chosen = {
            p
            for p in table.players
            if p in self.people
            or self.is_here(p)
            or p == table.lord
            or table.is_playing(p)
            or p in claimed
            or (table.holds_a_hand(p) and table.wants_to_play(p))
        }
        names = {name_key(table.players[p].name) for p in chosen}
        for p in sorted(self._seen.keys() - chosen, key=lambda p: (-self._seen[p], p)):
            name, recent = name_key(table.players[p].name), now - self._seen[p] < limits.FORGET_SECONDS
            if recent and len(chosen) < _ROOM and table.wants_to_play(p) and name not in names:
                chosen.add(p)
                names.add(name)
        return [p for p in table.players if p in chosen]

    def _lineup(self) -> list[str]:
        """The next round's goblins. At a full table the absent yield, then bots, then the old Dark Lord (25)."""
        table = self.table
        old_lord = table.setup.lord if table.setup else ""
        ranked = sorted(self.candidates, key=lambda p: (not self.is_here(p), table.is_host_bot(p), p == old_lord))
        return [p for p in self.candidates if p in ranked[: limits.GOBLINS]]

    def _waiting(self, now: float) -> list[str]:
        """For a seat in this round. Someone who came under a player's name may be that player, and is given time."""
        table, round = self.table, self.table.playing
        if round is None or len(round.seated) >= limits.GOBLINS:
            return []
        people = (p for p in table.wanted if p in self._came and not table.players[p].bot)
        namesakes = {p for p in people if now - self._came[p] < limits.NAMESAKE_SECONDS}
        unseated = (p for p in self.candidates if p in table.excused or p not in round.goblins)
        return [p for p in unseated if self.is_here(p) and p not in namesakes]

    def _hold_ups(self, now: float) -> list[HoldUp]:
        """Players who have left their seats, and absent ones whom play waits on."""
        table, round = self.table, self.table.playing
        if round is None:
            self._awaited_since = {}
            return []
        goblin = (None if round.pleaded else round.pleading) if round.pleading else not round.silence and round.speaker
        patience = {table.lord: limits.IDLE_LORD_SECONDS, goblin or table.lord: limits.HOLD_UP_SECONDS}
        self._awaited_since = {p: self._awaited_since.get(p, now) for p in patience if not self.is_here(p)}
        found = []
        for p in (p for p in (table.lord, *round.seated) if p in self.presence and p not in table.stand_ins):
            if (presence := self.presence[p]) == LEFT:
                found.append(HoldUp(p, presence, True))
            elif p in self._awaited_since:
                overdue = now - self._awaited_since[p] >= (
                    patience[p] if presence == DOZING else limits.HOLD_UP_SECONDS
                )
                if overdue or presence == AWAY:
                    found.append(HoldUp(p, presence, overdue))
        return found
