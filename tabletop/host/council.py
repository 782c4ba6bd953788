"""The Council: the table's frowns and votes, and the Dark Lord's moves that come of them.

They are secret, so they are kept in memory and never in the journal: after a restart, people frown again.
"""

from math import ceil

from tabletop.host.roster import Roster
from tabletop.protocol import limits
from tabletop.protocol.ports import Clock
from tabletop.protocol.view import Poll
from tabletop.rules.moves import LORD, Do, Move


class Council:
    def __init__(self, roster: Roster, clock: Clock) -> None:
        self._roster, self._clock = roster, clock
        self._question = ""
        self._ballots: dict[str, str] = {}  # by voter: the move that they ask for
        self._first_cast = 0.0

    def cast(self, voter: str, do: str) -> None:
        """With no move, it takes the voter's frown back."""
        self._lapse()
        if not self._ballots:
            self._first_cast = self._clock.now()
        self._ballots[voter] = do

    def poll(self, voter: str = "") -> Poll | None:
        """The counts, and that voter's own ballot."""
        table = self._roster.table
        if table.playing is None or not table.has_a_council:
            return None
        self._lapse()
        voters = self._roster.voters
        cast = [self._ballots.get(each) for each in voters]
        own = self._ballots.get(voter, "") if voter in voters else ""
        left = self._first_cast + limits.VOTE_SECONDS - self._clock.now()
        return Poll(
            question=self._question,
            voters=len(voters),
            needed=len(voters) // 2 + 1,
            frowns=cast.count(Do.GLARE),
            for_pardon=cast.count(Do.PARDON),
            for_execution=cast.count(Do.EXECUTE),
            seconds_left=max(0, ceil(left)) if table.playing.pleading and self._ballots else None,
            frowning=own == Do.GLARE,
            vote="" if own == Do.GLARE else own,
        )

    def move_due(self) -> Move | None:
        round, poll = self._roster.table.playing, self.poll()
        if round is None or poll is None:
            return None
        if round.pleading is not None:
            decided = max(poll.for_pardon, poll.for_execution) >= poll.needed or poll.seconds_left == 0
            return Move(LORD, Do.EXECUTE if poll.for_execution > poll.for_pardon else Do.PARDON) if decided else None
        if round.speaker is None:
            return Move(LORD, Do.SUMMON, round.waited_longest() or "")
        return Move(LORD, Do.GLARE, round.speaker) if poll.frowns >= poll.needed else None

    def _lapse(self) -> None:
        if self._question != (question := self._roster.table.question):
            self._question, self._ballots = question, {}
