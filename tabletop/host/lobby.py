"""What the Dark Lord has chosen for the next round. It reaches the journal when the round starts."""

from tabletop.host.ports import Refusal, Shelf
from tabletop.protocol import limits, wire
from tabletop.protocol.cards import ANY_LANGUAGE, STANDARD_DECK, Deck
from tabletop.protocol.journal import Mission
from tabletop.protocol.reasons import Reason
from tabletop.rules.moves import Die, Mode
from tabletop.text import sanitize


class Lobby:
    def __init__(self, shelf: Shelf, die: Die, mode: Mode, decks: tuple[str, ...]) -> None:
        self._shelf = shelf
        self._die = die
        self._rolled: list[Mission] = []
        self.mode = mode
        self.mission: Mission = {}
        try:
            self.choose_decks(decks)
        except Refusal:
            # A resumed table's deck may have been deleted since.
            self.choose_decks((STANDARD_DECK,))

    def choose_decks(self, ids: tuple[str, ...]) -> None:
        deck = self._shelf(ids)
        if deck is None:
            raise Refusal(Reason.NO_SUCH_DECK)
        if len(deck.cards) < limits.FEWEST_CARDS:
            raise Refusal(Reason.TOO_FEW_CARDS)
        if len(deck.cards) > limits.MOST_CARDS or wire.size(deck.cards) > limits.DECK_BYTES:
            raise Refusal(Reason.TOO_MANY_CARDS)
        self.decks: tuple[str, ...] = ids
        self.deck: Deck = deck

    def write_mission(self, text: str) -> None:
        text = sanitize(text).strip()
        if len(text) > limits.MISSION:
            raise Refusal(Reason.MISSION_TOO_LONG)
        self.mission = {ANY_LANGUAGE: text} if text else {}

    def roll_mission(self) -> None:
        """No mission comes up twice until all have."""
        missions = self.deck.missions
        if not (unused := [mission for mission in missions if mission not in self._rolled]):
            self._rolled, unused = [], list(missions)
        self.mission = unused[self._die(len(unused)) - 1]
        self._rolled.append(self.mission)
