"""The decks and missions to choose from. What has been chosen is in the journal."""

from tabletop.host.ports import Refusal, Shelf, require
from tabletop.host.table import Table, mission_key
from tabletop.protocol import limits, wire
from tabletop.protocol.cards import STANDARD_DECK, Deck
from tabletop.protocol.events import Mission
from tabletop.protocol.reasons import Reason
from tabletop.rules.moves import Die


class Lobby:
    def __init__(self, table: Table, shelf: Shelf) -> None:
        self._table, self._shelf = table, shelf
        self._mixed: dict[tuple[str, ...], Deck] = {}
        try:
            self.mix(table.choices.decks)
        except Refusal:
            # A resumed table's deck may have been deleted since.
            table.choices.decks = (STANDARD_DECK,)
            self.mix(table.choices.decks)

    @property
    def deck(self) -> Deck:
        return self._mixed[self._table.choices.decks]

    def mix(self, ids: tuple[str, ...]) -> Deck:
        """Read these decks anew: they may have been edited."""
        if not ids or (deck := self._shelf(ids)) is None:
            raise Refusal(Reason.NO_SUCH_DECK)
        require(len(deck.cards) >= limits.FEWEST_CARDS, Reason.TOO_FEW_CARDS)
        fits = len(deck.cards) <= limits.MOST_CARDS and wire.size(deck.cards) <= limits.DECK_BYTES
        require(fits, Reason.TOO_MANY_CARDS)
        self._mixed = {key: old for key, old in self._mixed.items() if key == self._table.choices.decks} | {ids: deck}
        return deck

    def roll_mission(self, die: Die) -> Mission:
        """No mission comes up twice until all have, and the guests' own come first."""
        seen = self._table.missions_seen
        written = self._table.handmade.missions
        missions = [mission for mission in written if not seen[mission_key(mission)]] or [*self.deck.missions, *written]
        times = [seen[mission_key(mission)] for mission in missions]
        fewest = min(times)
        unused = [mission for mission, count in zip(missions, times, strict=True) if count == fewest]
        return unused[die(len(unused)) - 1]
