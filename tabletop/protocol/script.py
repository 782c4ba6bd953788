"""The referee's script: a round as its rolls and moves."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from tabletop.protocol.journal import Entry, Event, Player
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


def move_of(event: Event) -> Move:
    """The move that an entry's first event records."""
    do = Do(event.kind)
    by = event.by if do in GOBLIN_MOVES else LORD
    return Move(by, do, event.goblin if do in AIMED_MOVES else "", event.cards, plain(event.text))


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
    setup = next(event.setup for entry in entries for event in entry.events if event.setup)
    moves = [move_of(entry.events[0]) for entry in entries if entry.is_move]
    return Script(
        mode=Mode(setup.mode),
        deck_size=setup.deck_size,
        goblins=tuple(names[goblin] for goblin in setup.goblins),
        rolls=tuple(roll for entry in entries for roll in entry.rolls),
        moves=tuple(
            ScriptMove(
                names[move.by],
                move.do,
                goblin=names.get(move.goblin),
                cards=move.cards if move.do is Do.TELL else None,
                card=move.cards[0] if move.do is Do.INTERRUPT else None,
                text=move.text or None,
            )
            for move in moves
        ),
    )
