"""What a table's entries add up to, for the latest round and for the evening. What was taken back does not count."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from itertools import filterfalse

from msgspec import structs

from tabletop.protocol import limits
from tabletop.protocol.events import Applauded, Explained, Hidden, RoundBegan
from tabletop.protocol.journal import Entry
from tabletop.protocol.view import Grudge, Shame, Summary
from tabletop.rules import events as e


class Tally:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.moves: dict[int, e.Moved] = {}  # of the latest round, by entry
        self.applause: defaultdict[int, set[str]] = defaultdict(set)  # who gave it, by entry
        self.taken_back: set[int] = set()
        self.hidden: set[int] = set()
        self.unexplained: tuple[int, str] | None = None  # the latest glare's entry and goblin, while it has no reason
        self.counts: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by goblin, and then by `Shame`'s field
        self._slip: Entry | None = None
        self._posts: deque[int] = deque(maxlen=limits.POSTS_TO_APPLAUD)  # the moves that are worth applauding
        self._closed_to: defaultdict[str, set[int]] = defaultdict(set)  # those that a player made or has applauded
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        match lead := entry.lead:
            case RoundBegan(setup=setup):
                self.moves, self._slip, self.unexplained = {}, None, None
                self._posts.clear()
                self._closed_to.clear()
                for goblin in setup.goblins if setup else ():
                    self.counts[goblin].update()
            case Applauded():
                self.applause[lead.post].add(lead.by)
                self._closed_to[lead.by].add(lead.post)
            case Explained():
                self.unexplained = None
            case Hidden():
                self._hide(lead.post)
            case e.TookBack() if self._slip is not None:
                self.taken_back.add(self._slip.n)
                self._count(self._slip, -1)
                self._slip = self.unexplained = None
            case e.Glared() | e.Pardoned() | e.Executed():
                self._slip = entry
                self.unexplained = (entry.n, lead.goblin) if isinstance(lead, e.Glared) and not lead.text else None
        if isinstance(lead, e.Moved):
            self.moves[entry.n] = lead
            self._count(entry, 1)
            if lead.text or isinstance(lead, e.Told | e.Interrupted):
                self._posts.append(entry.n)
                self._closed_to[lead.by].add(entry.n)

    def applause_for(self, post: int) -> int:
        return 0 if post in self.taken_back or post in self.hidden else len(self.applause.get(post, ()))

    def open_to_applause(self, player: str) -> list[int]:
        return list(filterfalse(self._closed_to[player].__contains__, self._posts))

    def hall_of_shame(self) -> list[Shame]:
        """Everyone who sat as a goblin, the most shameful first."""
        hall = [Shame(goblin, **counts) for goblin, counts in self.counts.items()]
        return sorted(hall, key=lambda shame: (-shame.executions, -shame.glares, -shame.blame_taken))

    def summary(self) -> Summary:
        """A tie in applause goes to a post with words, and then to the earliest."""
        moves = self.moves
        best = max(moves, key=lambda n: (self.applause_for(n), bool(moves[n].text)), default=0)
        blames = Counter((move.by, move.goblin) for move in moves.values() if isinstance(move, e.Blamed))
        summary = Summary(grudges=tuple(Grudge(*pair, count) for pair, count in blames.most_common()))
        if applause := self.applause_for(best):
            summary.best_loved, summary.applause = best, applause
        if moves and isinstance(moves[last := max(moves)], e.Executed | e.Adjourned):
            summary.verdict = last
            for n in reversed(moves):
                if not isinstance(moves[n], e.Pleaded | e.Executed | e.Adjourned):
                    break
                summary.last_words = summary.last_words or (n if moves[n].text else 0)
        return summary

    def _hide(self, post: int) -> None:
        self.hidden.add(post)
        if post in self.moves:
            self.moves[post] = structs.replace(self.moves[post], text=(), versions={})
        if post in self._posts:
            self._posts.remove(post)
        if self.unexplained and self.unexplained[0] == post:
            self.unexplained = None

    def _count(self, entry: Entry, step: int) -> None:
        counts = self.counts
        for event in entry.events:
            match event:
                case e.Seated():
                    counts[event.goblin].update()
                case e.Executed():
                    counts[event.goblin]["executions"] += step
                case e.Glared():
                    counts[event.goblin]["glares"] += step
                case e.Pardoned():
                    counts[event.goblin]["pardons"] += step
                case e.Blamed():
                    counts[event.by]["blame_given"] += step
                    counts[event.goblin]["blame_taken"] += step
