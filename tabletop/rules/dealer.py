"""Where a live round's cards come from."""

from collections.abc import Sequence

from tabletop.rules.moves import Die
from tabletop.rules.piles import NEW_ACTIONS
from tabletop.rules.round import Round


class Dealer:
    def __init__(self, die: Die, favoured: Sequence[int] = ()) -> None:
        """While some `favoured` hint is to be had and is in no hand, one hint in three is such a one."""
        self._die, self._favoured = die, favoured

    def hints(self, round: Round, count: int) -> tuple[int, ...]:
        pile, held, dealt = round.hint_pile, round.hints_held, list[int]()
        for _ in range(count):
            due = [card for card in self._favoured if card not in held and (pile is None or card in pile.left)]
            if due and self._die(3) == 1:
                card = due[self._die(len(due)) - 1]
            else:
                card = self._die(round.deck_size) if pile is None else pile.draw(1, held, self._die)[0]
            pile = pile and pile.without((card,), held)
            held.append(card)
            dealt.append(card)
        return tuple(dealt)

    def actions(self, round: Round, count: int) -> tuple[str, ...]:
        return (round.action_pile or NEW_ACTIONS).draw(count, round.actions_held, self._die)
