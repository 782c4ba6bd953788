"""All the decks on this computer."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tabletop.decks.pictures import Pictures
from tabletop.decks.standard import standard_deck, standard_missions, standard_pictures
from tabletop.protocol.cards import STANDARD_DECK, Deck
from tabletop.wording.language import tr


@dataclass(frozen=True)
class DeckLabel:
    id: str
    name: str
    cards: int


class Shelf:
    def __init__(self, data_folder: Path) -> None:
        self.pictures = Pictures(data_folder / "pictures")

    def labels(self) -> list[DeckLabel]:
        return [DeckLabel(STANDARD_DECK, tr("Standard deck"), len(standard_pictures()))]

    def deck(self, id: str) -> Deck | None:
        return standard_deck() if id == STANDARD_DECK else None

    def mix(self, ids: Sequence[str]) -> Deck | None:
        """One deck of them all. If none brings missions, the standard ones serve."""
        ids = list(dict.fromkeys(ids))
        decks = [deck for id in ids if (deck := self.deck(id))]
        if len(decks) < len(ids):
            return None
        missions = tuple(mission for deck in decks for mission in deck.missions)
        return Deck(tuple(card for deck in decks for card in deck.cards), missions or standard_missions())
