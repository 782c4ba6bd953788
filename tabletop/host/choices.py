"""Changing the lobby's choices, and what they come to when a round starts."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import structs

from tabletop.host.ports import Journal, Refusal, require
from tabletop.host.table import Table
from tabletop.protocol.cards import Card
from tabletop.protocol.events import Prepared
from tabletop.protocol.reasons import Reason
from tabletop.rules.house import House, Length
from tabletop.rules.moves import Mode
from tabletop.rules.sets import RULE_SETS


def changed(old: Prepared, length: str | None = None, house: Mapping[str, int] | None = None, **rest: Any) -> Prepared:
    """A length and a number for patience are two ways to say one thing, so each replaces the other."""
    new, house = structs.replace(old, **rest), house or {}
    require(new.mode in list(Mode) and new.rules in RULE_SETS, Reason.UNKNOWN_REQUEST)
    require(length in (None, "", *Length) and house.keys() <= set(House.__struct_fields__), Reason.UNKNOWN_REQUEST)
    if length:
        new.length, new.house = length, structs.replace(new.house, patience=0)
    given = {name: value or getattr(House(), name) for name, value in house.items()}
    try:
        new.house = msgspec.convert(structs.asdict(new.house) | given, House)
    except msgspec.ValidationError as error:
        raise Refusal(Reason.BAD_HOUSE_RULE) from error
    require(new.house.is_in_range, Reason.BAD_HOUSE_RULE)
    if new.house.patience or not new.length:
        new.length = "" if new.house.patience else Length.ENDLESS.value
    elif "patience" in house and not length:
        new.length = Length.ENDLESS.value
    return new


def hint_pile(table: Table, journal: Journal, cards: Sequence[Card]) -> Sequence[int] | None:
    """For the next round: none if hints are rolled, and an empty one for the whole deck."""
    if not table.choices.house.fresh:
        return () if table.rules.has_piles else None
    # By id, so that a card stays seen when another deck is mixed in.
    is_fresh = {
        card.id: number in left
        for deck, left in table.undealt.items()
        for number, card in enumerate(journal.cards(deck), 1)
    }
    return [number for number, card in enumerate(cards, 1) if is_fresh.get(card.id, True)] or range(1, len(cards) + 1)
