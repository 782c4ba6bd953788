"""How each execution is announced. The ids are those of `resources/art/ends/ends.json`."""

from tabletop.wording.language import QT_TR_NOOP

ENDS = {
    "cauldron": QT_TR_NOOP("Soup of the day: {goblin}"),
    "catapult": QT_TR_NOOP("{goblin} is sent to inspect the Moon"),
    "trapdoor": QT_TR_NOOP("{goblin} is transferred to the crocodile department"),
    "dragon": QT_TR_NOOP("{goblin} is having dinner with the dragon"),
    "frog": QT_TR_NOOP("{goblin} starts a new life in the pond"),
    "anvil": QT_TR_NOOP("{goblin} feels the full weight of responsibility"),
}
