"""The referee's script: a round as its rolls and moves."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from tabletop.protocol.events import Player
from tabletop.protocol.journal import Entry
from tabletop.rules.events import Aimed, Interrupted, Moved, Rolled, Told
from tabletop.rules.moves import AIMED_MOVES, GOBLIN_MOVES, LORD, Do, Mode, Move
from tabletop.rules.round import FEWEST_GOBLINS, MOST_GOBLINS
from tabletop.text import plain

Name = Annotated[str, Meta(min_length=1)]


class ScriptMove(Struct, omit_defaults=True):
    by: Name
    do: Do
    goblin: str | None = None
    cards: tuple[int, ...] | None = None
    card: int | None = None
    text: str | None = None

    def as_move(self) -> Move:
        one = () if self.card is None else (self.card,)
        cards = one if self.do is Do.INTERRUPT and one else self.cards or one
        return Move(self.by, self.do, self.goblin or "", cards, self.text or "")


class Script(Struct, kw_only=True):
    mode: Mode = Mode.WRITTEN
    deck_size: Annotated[int, Meta(ge=1)] = 77
    goblins: Annotated[tuple[Name, ...], Meta(min_length=FEWEST_GOBLINS, max_length=MOST_GOBLINS)]
    rolls: tuple[int, ...]
    moves: tuple[ScriptMove, ...]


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
    return Script(
        mode=Mode(setup.mode),
        deck_size=setup.deck_size,
        goblins=tuple(names.get(goblin, goblin) for goblin in setup.goblins),
        rolls=tuple(roll for entry in entries for e in entry.events if isinstance(e, Rolled) for roll in e.cards),
        moves=tuple(
            ScriptMove(
                names.get(move.by, move.by) if move.kind in GOBLIN_MOVES else LORD,
                Do(move.kind),
                goblin=names.get(move.goblin, move.goblin)
                if isinstance(move, Aimed) and move.kind in AIMED_MOVES
                else None,
                cards=move.cards if isinstance(move, Told) else None,
                card=move.cards[0] if isinstance(move, Interrupted) else None,
                text=plain(move.text) or None,
            )
            for entry in entries
            if isinstance(move := entry.lead, Moved)
        ),
    )
