"""House rules, which work with every rule set, and the lengths of a round."""

from enum import StrEnum

from msgspec import Struct, structs

from tabletop.rules.events import Count

FEWEST_GOBLINS, MOST_GOBLINS = 2, 12
HAND_SIZES = range(2, 6)
PATIENCES = range(201)  # in blames; 0 is never
COUNTDOWNS = range(10, 601)  # in seconds


class House(Struct, frozen=True, omit_defaults=True):
    hand: Count = 3
    swap: bool = False
    patience: Count = 0
    fresh: bool = False
    countdown: Count = 0
    council: bool = False

    @property
    def is_in_range(self) -> bool:
        return self.hand in HAND_SIZES and self.patience in PATIENCES and self.countdown in (0, *COUNTDOWNS)


class Length(StrEnum):
    SHORT = "short"
    USUAL = "usual"
    ENDLESS = "endless"


def in_force(chosen: House, length: str, goblins: int) -> House:
    """A length sets patience, so that each goblin speaks about once, or about three times, before it runs out."""
    patience: dict[str, int] = {Length.SHORT: goblins + 3, Length.USUAL: 2 * goblins + 8}
    return structs.replace(chosen, patience=patience.get(length, chosen.patience))
