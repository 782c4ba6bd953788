"""What the built-in decks are called."""

from collections.abc import Collection

from tabletop.protocol.cards import BUILT_IN_DECKS, CASTLE_DECK, STANDARD_DECK
from tabletop.wording.language import tr


def built_in_names() -> dict[str, str]:
    return {STANDARD_DECK: tr("Standard deck"), CASTLE_DECK: tr("Castle deck")}


def mix_in_brief(decks: Collection[str]) -> str:
    """Follows the number of cards."""
    if not set(decks) <= set(BUILT_IN_DECKS):
        return tr("with our own")
    if CASTLE_DECK not in decks:
        return tr("the standard deck")
    return tr("both decks") if STANDARD_DECK in decks else tr("the castle deck")
