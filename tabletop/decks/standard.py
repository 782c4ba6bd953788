"""The first deck, which serves wherever no other is chosen."""

from tabletop.decks.built_in import built_in_deck, built_in_missions
from tabletop.protocol.cards import STANDARD_DECK, Deck


def standard_missions() -> tuple[dict[str, str], ...]:
    return built_in_missions(STANDARD_DECK)


def standard_deck() -> Deck:
    return built_in_deck(STANDARD_DECK)
