"""What the entries of one table add up to, for a round or a whole evening. What was taken back does not count."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from tabletop.protocol import journal
from tabletop.protocol.journal import Entry
from tabletop.rules.moves import Do


@dataclass
class Shame:
    executions: int = 0
    glares: int = 0
    pardons: int = 0
    blame_given: int = 0
    blame_taken: int = 0


def standing(entries: Iterable[Entry]) -> list[Entry]:
    """All but the glares, pardons and executions that the Dark Lord took back (29)."""
    kept: dict[int, Entry] = {}
    latest: dict[str, int] = {}
    for entry in entries:
        event = entry.events[0]
        if event.kind == Do.TAKE_BACK and event.undone in latest:
            kept.pop(latest.pop(event.undone), None)
        kept[entry.n] = entry
        latest[event.kind] = entry.n
    return list(kept.values())


def applause(entries: Iterable[Entry]) -> Counter[int]:
    """How many applauded each post, by its entry's number."""
    entries = list(entries)
    taken_back = {entry.n for entry in entries} - {entry.n for entry in standing(entries)}
    events = (entry.events[0] for entry in entries)
    return Counter(event.post for event in events if event.kind == journal.APPLAUSE and event.post not in taken_back)


def best_loved(entries: Iterable[Entry]) -> tuple[Entry, int] | None:
    """The post with the most applause, and how much. A tie goes to one with words, then to the earliest."""
    entries = list(entries)
    hands = applause(entries)
    loved = (entry for entry in entries if hands[entry.n])
    best = max(loved, key=lambda entry: (hands[entry.n], bool(entry.events[0].text)), default=None)
    return None if best is None else (best, hands[best.n])


def blames(entries: Iterable[Entry]) -> Counter[tuple[str, str]]:
    """How often one goblin blamed another, by (blamer, blamed)."""
    return Counter((event.by, event.goblin) for entry in entries for event in entry.events if event.kind == Do.BLAME)


def hall_of_shame(entries: Iterable[Entry]) -> dict[str, Shame]:
    """Everyone who sat as a goblin, by id, the most shameful first."""
    hall: defaultdict[str, Shame] = defaultdict(Shame)
    for event in (event for entry in standing(entries) for event in entry.events):
        match event.kind:
            case journal.ROUND if event.setup is not None:
                hall.update({goblin: hall[goblin] for goblin in event.setup.goblins})
            case Do.SEAT:
                hall.setdefault(event.goblin, Shame())
            case Do.EXECUTE:
                hall[event.goblin].executions += 1
            case Do.GLARE:
                hall[event.goblin].glares += 1
            case Do.PARDON:
                hall[event.goblin].pardons += 1
            case Do.BLAME:
                hall[event.by].blame_given += 1
                hall[event.goblin].blame_taken += 1
    return dict(sorted(hall.items(), key=lambda row: (-row[1].executions, -row[1].glares, -row[1].blame_taken)))
