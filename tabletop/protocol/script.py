"""The referee's script: a round as its rolls and moves."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from tabletop.protocol.events import Hidden, Player
from tabletop.protocol.journal import Entry
from tabletop.rules.events import Aimed, Blamed, Drew, Event, Executed, Interrupted, Judged, Moved, Rolled, Told
from tabletop.rules.house import FEWEST_GOBLINS, MOST_GOBLINS, House
from tabletop.rules.moves import AIMED_MOVES, GOBLIN_MOVES, LORD, Do, Mode, Move
from tabletop.rules.piles import kind_of
from tabletop.rules.round import FORUM
from tabletop.text import plain

Name = Annotated[str, Meta(min_length=1)]


class ScriptMove(Struct, omit_defaults=True):
    by: Name
    do: Do
    goblin: str | None = None
    cards: tuple[int, ...] | None = None
    card: int | None = None
    text: str | None = None
    action: str | None = None

    def as_move(self) -> Move:
        one = () if self.card is None else (self.card,)
        cards = one if self.do is Do.INTERRUPT and one else self.cards or one
        return Move(self.by, self.do, self.goblin or "", cards, self.text or "", self.action or "")


class Script(Struct, kw_only=True):
    rules: Any = UNSET
    house: House | UnsetType = UNSET
    mode: Mode = Mode.WRITTEN
    deck_size: Annotated[int, Meta(ge=1)] = 77
    goblins: Annotated[tuple[Name, ...], Meta(min_length=FEWEST_GOBLINS, max_length=MOST_GOBLINS)]
    rolls: tuple[int, ...]
    draws: tuple[str, ...] | UnsetType = UNSET
    moves: tuple[ScriptMove, ...]

    @property
    def rule_set(self) -> str:
        # The first release ignored the key, and its worked scripts list the numbers of the rules that they show there.
        return self.rules if isinstance(self.rules, str) else FORUM


def script_of(entries: Iterable[Entry], players: Iterable[Player]) -> Script:
    """One round of the host's own journal, in which every roll is known."""
    names = {LORD: LORD}
    for player in players:
        name, number = player.name, 1
        while name in names.values():
            number += 1
            name = f"{player.name} {number}"
        names[player.id] = name
    entries = list(entries)
    setup = next(entry.setup for entry in entries if entry.setup)
    hidden = {entry.lead.post for entry in entries if isinstance(entry.lead, Hidden)}
    # The others are no business of the referee's. A plain forum round is written as the first release wrote it.
    house = House(setup.house.hand, setup.house.swap, setup.house.patience)
    is_plain = setup.rules == FORUM and house == House()
    return Script(
        rules=UNSET if is_plain else setup.rules,
        house=UNSET if is_plain else house,
        draws=UNSET if is_plain else tuple(card for entry in entries for e in entry.events for card in _drawn(e)),
        mode=Mode(setup.mode),
        deck_size=setup.deck_size,
        goblins=tuple(names.get(goblin, goblin) for goblin in setup.goblins),
        rolls=tuple(roll for entry in entries for e in entry.events if isinstance(e, Rolled) for roll in e.cards),
        moves=tuple(
            ScriptMove(
                names.get(move.by, move.by) if move.kind in GOBLIN_MOVES else LORD,
                Do.PARDON if isinstance(move, Executed) and move.card else Do(move.kind),
                goblin=names.get(move.goblin, move.goblin)
                if isinstance(move, Aimed) and move.kind in AIMED_MOVES
                else None,
                cards=move.cards if isinstance(move, Told) else None,
                card=move.cards[0] if isinstance(move, Interrupted) else None,
                text="…" if entry.n in hidden else plain(move.text) or None,
                action=kind_of(move.action) or None if isinstance(move, Blamed | Interrupted) else None,
            )
            for entry in entries
            if isinstance(move := entry.lead, Moved)
        ),
    )


def _drawn(event: Event) -> Iterator[str]:
    if isinstance(event, Drew):
        yield from event.actions
    elif isinstance(event, Judged) and event.card:
        yield event.card
