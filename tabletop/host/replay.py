"""A saved round played again, as the news that one seat was given. The host's own table and views draw it."""

from collections.abc import Iterable, Sequence

from tabletop.client.notices import Admitted, News, Notice
from tabletop.client.paging import pages, reading_seconds
from tabletop.host.lobby import Lobby
from tabletop.host.roster import Roster
from tabletop.host.table import Table
from tabletop.host.views import public_view
from tabletop.protocol import limits
from tabletop.protocol.cards import Card, Deck
from tabletop.protocol.events import Applauded, Crowned, Explained, Joined, Player, RoundBegan, Setup
from tabletop.protocol.journal import Entry, Private, Record
from tabletop.protocol.view import HERE, LEFT, View
from tabletop.rules import events as e

_APPLAUSE_SECONDS, _MOVE_SECONDS, _CARD_SECONDS, _VERDICT_SECONDS = 0.7, 2.0, 4.0, 7.0
_NO_DECK = Deck((Card("", {}),) * limits.FEWEST_CARDS)  # for a lobby that is never shown


class _StoppedClock:
    def now(self) -> float:
        return 0

    def date(self) -> float:
        return 0

    def later(self, seconds: float, action: object) -> None: ...


class _Cast(Roster):
    """The journal does not say who was connected, so whoever had a part is there until they leave."""

    def _presence(self, player: str) -> str:
        return LEFT if self.table.has_gone(player) else HERE

    def _listed(self, now: float) -> list[str]:
        return [p for p in self.table.players if p == self.table.lord or self.table.holds_a_hand(p)]


class Replay:
    """It goes by steps: the deal, and then each move, reason or applause. At step 0 the cards have been dealt."""

    def __init__(
        self, setup: Setup, entries: Sequence[Entry], players: Iterable[Player], cards: tuple[Card, ...], seat: str
    ) -> None:
        first, *rest = (entry.seen_by(seat) for entry in entries)
        if first.setup is None:  # damaged
            first = Entry(first.n, first.at, first.round, (RoundBegan(setup=setup),))
        seats = {goblin: place for place, goblin in enumerate(setup.goblins)}
        players = sorted(players, key=lambda player: seats.get(player.id, len(seats)))
        arrivals = [Entry(0, first.at, 0, (Joined(player.id, player),)) for player in players]
        self._steps = [[*arrivals, first]]
        for entry in rest:
            if isinstance(entry.lead, Crowned):  # which clears the table
                break
            if isinstance(entry.lead, e.Moved | Applauded | Explained):
                self._steps.append([])
            self._steps[-1].append(entry)
        self._decks = {setup.deck: cards}
        self._table = Table("")
        self.step = -1

    @property
    def last(self) -> int:
        return len(self._steps) - 1

    @property
    def seconds(self) -> float:
        """How long the step that it is at deserves."""
        lead = self._steps[self.step][0].lead
        if isinstance(lead, Applauded):
            return _APPLAUSE_SECONDS
        reading = sum(map(reading_seconds, pages(lead.text))) if isinstance(lead, e.Worded) else 0
        if isinstance(lead, e.Executed | e.Pardoned):
            return max(reading, _VERDICT_SECONDS)
        return max(reading, _CARD_SECONDS if isinstance(lead, e.Told | e.Interrupted) else _MOVE_SECONDS)

    def go_to(self, step: int) -> list[Notice]:
        """What a screen must hear to get there. Only the very next step happens before its eyes."""
        step = max(0, min(step, self.last))
        if step == self.step:
            return []
        notices: list[Notice] = []
        live = step == self.step + 1 and step > 0
        if step < self.step:
            self._table, self.step = Table(""), -1
            notices.append(Admitted("", afresh=True))
        entries = tuple(entry for entries in self._steps[self.step + 1 : step + 1] for entry in entries)
        for entry in entries:
            self._table.apply(Record(entry, Private()))
        self.step = step
        return [*notices, News(entries, self._view(entries[-1].at), self._decks, live)]

    def _view(self, now: float) -> View:
        view = public_view(_Cast(self._table, _StoppedClock()), Lobby(self._table, lambda ids: _NO_DECK), (), now)
        view.clock_runs = False
        view.announcement = view.announcement if view.in_play else None  # no heir is awaited
        return view
