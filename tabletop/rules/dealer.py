"""Where a live round's cards come from."""

from tabletop.rules.moves import Die
from tabletop.rules.piles import NEW_ACTIONS
from tabletop.rules.round import Round


class Dealer:
    def __init__(self, die: Die) -> None:
        self._die = die

    def hints(self, round: Round, count: int) -> tuple[int, ...]:
        if round.hint_pile is None:
            return tuple(self._die(round.deck_size) for _ in range(count))
        return round.hint_pile.draw(count, round.hints_held, self._die)

    def actions(self, round: Round, count: int) -> tuple[str, ...]:
        return (round.action_pile or NEW_ACTIONS).draw(count, round.actions_held, self._die)
