"""Who is at the table now: each seat's one presence, and all that follows from it."""

import unicodedata
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from tabletop.host.connection import Connection
from tabletop.host.table import Table
from tabletop.protocol import limits
from tabletop.protocol.ports import Clock
from tabletop.protocol.view import AWAY, DOZING, HERE, LEFT, NO_VOTERS
from tabletop.text import visible

CROWDED = "crowded"
_ROOM = 1 + limits.GOBLINS + limits.WATCHERS


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Equal for names that would look alike."""
    return unicodedata.normalize("NFKC", visible(name)).casefold()


class HoldUp(NamedTuple):
    player: str
    why: str  # their presence, `CROWDED` or `NO_VOTERS`
    overdue: bool


class Roster:
    """`refresh` it after any change to the table, the connections or the time."""

    def __init__(self, table: Table, clock: Clock) -> None:
        self.table, self._clock = table, clock
        self.people: dict[str, Connection] = {}
        self.bots: dict[str, Connection] = {}  # the host's, by the seat that they play
        self._came: dict[str, float] = {}  # first, since the table was opened
        self._seen = {p: clock.now() - max(0, clock.date() - table.last_heard.get(p, 0)) for p in table.players}  # last
        self._awaited_since: dict[str, float] = {}
        self._plea_could_be_judged = clock.now()  # last
        self.refresh()

    def refresh(self) -> None:
        table, now = self.table, self._clock.now()
        for player in self.people:
            self._came.setdefault(player, now)
            self._seen[player] = now
        self._needed = table.needed_to_play
        self.presence = {player: self._presence(player) for player in table.players}
        self.namesakes = {p: seat for p in table.wanted if p in self.people and (seat := self._bearer(p))}
        self.listed = self._listed(now)
        # Those who could be given a hand. A claim must never turn into a second seat.
        self.candidates = [
            p
            for p in self.listed
            if table.wants_to_play(p) and p != table.lord and p not in table.claims and self.can_draw(p)
        ]
        self.councillors = [p for p in self.listed if self._sits_on_the_council(p)] if table.has_a_council else []
        accused = table.playing and (table.playing.pleading or table.playing.speaker)
        # A screen that has just gone dark must not turn one frown into a majority, or lose a vote.
        awake = (p for p in self.councillors if now - self._seen[p] < limits.DOZING_VOTER_SECONDS)
        self.voters = [p for p in awake if p != accused]
        self.lineup = self._lineup(now) if table.round is None else []
        waiting, round = self._waiting(now), table.playing
        full = round is not None and len(round.seated) >= limits.GOBLINS
        self.waiting, self.hold_ups = [] if full else waiting, self._hold_ups(now, crowded=full and bool(waiting))
        self.hold_ups += self._unheard_plea(now)
        # Those that a table with nobody at the keyboard grants.
        self.likely_claims = {
            p
            for p, seat in table.claims.items()
            if self.namesakes.get(p) == seat or now - self._seen.get(seat, now) >= limits.NAMESAKE_SECONDS
        }

    @property
    def connections(self) -> list[Connection]:
        return [*self.people.values(), *self.bots.values()]

    @property
    def outlook(self) -> object:
        """All that changes with the time alone."""
        return self.listed, self.lineup, self.waiting, self.hold_ups, self.likely_claims

    def is_here(self, player: str) -> bool:
        return self.presence.get(player) == HERE

    def can_draw(self, player: str) -> bool:
        return player not in self.people or self._needed.issubset(self.people[player].draws)

    def keeps_order(self, connection: Connection) -> bool:
        """The host, or a device that the host has trusted."""
        return connection.host or (connection.player in self.table.trusted and not connection.bot_for)

    def presides(self, connection: Connection) -> bool:
        """Between rounds the host acts for a Dark Lord who is a bot or absent, so the table never waits for good."""
        table, lord = self.table, self.table.lord
        if table.has_a_council:
            # Whoever called it can send it home again.
            called_it = connection.player == table.throne and not table.players[table.throne].bot
            return self.keeps_order(connection) or (called_it and not connection.bot_for and table.playing is None)
        vacant = not (self.is_here(lord) and table.wants_to_play(lord) and self.can_draw(lord))
        return connection.player == lord or (self.keeps_order(connection) and (vacant or self.table.players[lord].bot))

    def chairs(self, connection: Connection) -> bool:
        """Under a Council, the host seats, benches and adjourns."""
        return self.table.has_a_council and self.keeps_order(connection)

    def _presence(self, player: str) -> str:
        table = self.table
        if table.has_gone(player) or (table.players[player].watching and table.is_playing(player)):
            return LEFT
        if player in self.people:
            return HERE if self.can_draw(player) or not table.is_playing(player) else AWAY
        return HERE if table.is_host_bot(player) else DOZING if table.players[player].phone else AWAY

    def _sits_on_the_council(self, player: str) -> bool:
        is_a_person = not self.table.players[player].bot and player not in self.table.spare
        return is_a_person and self.presence[player] in (HERE, DOZING) and self.can_draw(player)

    def _bearer(self, namesake: str) -> str:
        """Whose name it is that this player asked for."""
        table, wanted = self.table, name_key(self.table.wanted[namesake])
        people = (p for p in table.players.values() if not (p.bot or p.watching or p.id in table.kicked))
        return next((p.id for p in reversed(list(people)) if p.id != namesake and name_key(p.name) == wanted), "")

    def _may_have_a_seat(self, player: str, now: float) -> bool:
        """A newcomer may be a player on another device, and is given time to say so."""
        table, since = self.table, now - self._came.get(player, now)
        if player in table.answered or table.players[player].bot or table.holds_a_hand(player):
            return False
        if player in self.namesakes:
            return since < limits.NAMESAKE_SECONDS and (bool(table.round) or not self.is_here(self.namesakes[player]))
        seats = table.round.goblins if table.round else ()
        return since < limits.HOLD_UP_SECONDS and any(self.presence.get(p) in (DOZING, AWAY) for p in seats)

    def _listed(self, now: float) -> list[str]:
        """Whoever is connected or needed. The other absent ones stay for a while, as far as there is room."""
        table = self.table
        claimed = {seat for asker, seat in table.claims.items() if asker in self.people}
        claimed.update(seat for p, seat in self.namesakes.items() if p not in table.answered)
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

    def _lineup(self, now: float) -> list[str]:
        """The next round's goblins. At a full table the absent yield, then bots, then the old Dark Lord (25)."""
        table = self.table
        old_lord = table.setup.lord if table.setup else ""
        settled = (p for p in self.candidates if not self._may_have_a_seat(p, now))
        ranked = sorted(settled, key=lambda p: (not self.is_here(p), table.is_host_bot(p), p == old_lord))
        return [p for p in self.candidates if p in ranked[: limits.GOBLINS]]

    def _waiting(self, now: float) -> list[str]:
        """For a seat in this round."""
        table = self.table
        unseated = (p for p in self.candidates if table.playing and (p in table.excused or not table.holds_a_hand(p)))
        return [p for p in unseated if self.is_here(p) and not self._may_have_a_seat(p, now)]

    def _hold_ups(self, now: float, crowded: bool) -> list[HoldUp]:
        """Players who have left their seats, absent ones whom play waits on, and one who keeps another out."""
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
        absent = (p for p in round.seated if crowded and p != round.pleading and not self.is_here(p))
        return found + [HoldUp(p, CROWDED, True) for p in islice(absent, 1)]

    def _unheard_plea(self, now: float) -> list[HoldUp]:
        pleader = self.table.playing and self.table.playing.pleading
        if not (pleader and self.table.has_a_council) or self.voters:
            self._plea_could_be_judged = now
            return []
        return [HoldUp(pleader, NO_VOTERS, now - self._plea_could_be_judged >= limits.IDLE_LORD_SECONDS)]
