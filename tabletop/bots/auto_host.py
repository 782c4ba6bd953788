"""Running a table with nobody at the keyboard."""

from tabletop.protocol.ports import Clock
from tabletop.protocol.requests import Crown, Request, StandIn, Start
from tabletop.protocol.view import GOBLIN_ROLE, LOBBY, LORD_ROLE, View
from tabletop.rules.round import FEWEST_GOBLINS, Phase

WAIT_FOR_THE_ABSENT_SECONDS = 60.0


class AutoHost:
    def __init__(self, clock: Clock, goblins: int = FEWEST_GOBLINS) -> None:
        """The first round starts once `goblins` are seated."""
        self._clock, self._goblins = clock, goblins
        self._away_since: dict[str, float] = {}

    def __call__(self, view: View) -> Request | None:
        if view.phase == LOBBY:
            enough = len(view.goblins) >= (FEWEST_GOBLINS if view.round else self._goblins)
            # The first round is the host's to start: only it knows how many are expected.
            return Start(view.round + 1) if view.presides and enough and (view.host or view.round) else None
        if view.phase == Phase.OVER:
            heirs = [seat for seat in view.seats if not seat.away and not seat.player.watching]
            heir = max(heirs, key=lambda seat: (seat.player.id == view.executed, seat.role == LORD_ROLE), default=None)
            return Crown(view.round, heir.player.id) if view.presides and heir else None
        return self._replace_the_absent(view) if view.host else None

    def _replace_the_absent(self, view: View) -> Request | None:
        now = self._clock.now()
        absent = [s.player.id for s in view.seats if s.away and not s.stand_in and s.role in (GOBLIN_ROLE, LORD_ROLE)]
        self._away_since = {player: self._away_since.get(player, now) for player in absent}
        overdue = (player for player, since in self._away_since.items() if now - since >= WAIT_FOR_THE_ABSENT_SECONDS)
        return next((StandIn(player) for player in overdue), None)
