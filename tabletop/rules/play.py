"""What each move does to a round."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from tabletop.rules.moves import CIRCLE_COMPLETE, LORD, ROLL, Die, Do, Event, Mode, Move, Why
from tabletop.rules.refusals import refusal
from tabletop.rules.round import HAND_SIZE, LAST_GLARE, Debt, Goblin, Round, Slip, Story


@dataclass(frozen=True, slots=True)
class Outcome:
    round: Round
    events: tuple[Event, ...] = ()
    why: Why | None = None


def deal(mode: Mode, deck_size: int, goblins: Iterable[str], die: Die) -> Outcome:
    """Start a round: three hints, a token and no glares each (3, 4)."""
    table = _Table(Round(mode, deck_size, {name: Goblin() for name in goblins}), die)
    for name in table.round.goblins:
        table.refill(name)
    return Outcome(table.round, tuple(table.events))


def play(round: Round, move: Move, die: Die) -> Outcome:
    """Make the move, or say why not. A refused move changes nothing and rolls nothing."""
    why = refusal(round, move)
    return Outcome(round, why=why) if why else replay(round, move, die)


def replay(round: Round, move: Move, die: Die) -> Outcome:
    """Make a move that was once accepted, so that a rule corrected since cannot undo a saved game."""
    table = _Table(replace(round, moves=round.moves + 1, slip=round.slip if move.do is Do.PLEAD else None), die)
    match move.do:
        case Do.TELL:
            table.tell(move)
        case Do.BLAME:
            table.blame(move)
        case Do.INTERRUPT:
            table.interrupt(move)
        case Do.GLARE:
            table.glare(move.goblin)
        case Do.PARDON | Do.EXECUTE:
            table.judge(move.do)
        case Do.TAKE_BACK:
            table.take_back(round.slip)
        case _:
            table.preside(move)
    # 29: these three can be taken back, once.
    if move.do in (Do.GLARE, Do.PARDON, Do.EXECUTE):
        table.set(slip=Slip(table.events[0], replace(round, slip=None), table.round.moves))
    table.settle()
    return Outcome(table.round, tuple(table.events))


class _Table:
    """One move in the making."""

    def __init__(self, round: Round, die: Die) -> None:
        self.round = round
        self.events: list[Event] = []
        self._die = die

    def set(self, **changes: Any) -> None:
        self.round = replace(self.round, **changes)

    def set_goblin(self, name: str, **changes: Any) -> None:
        goblins = self.round.goblins
        self.set(goblins={**goblins, name: replace(goblins.get(name, Goblin()), **changes)})

    def refill(self, name: str) -> None:
        hand = self.round.goblins[name].hand
        if rolled := tuple(self._die(self.round.deck_size) for _ in range(HAND_SIZE - len(hand))):
            self.set_goblin(name, hand=hand + rolled)
            self.events.append(Event(ROLL, goblin=name, cards=rolled))

    def tell(self, move: Move) -> None:
        self.events.append(Event(Do.TELL, move.by, cards=move.cards, retold=self._retold(move)))
        self._post(move.by, move.cards)
        self.set_goblin(move.by, owes=None)
        if move.cards:
            self.set_goblin(move.by, has_told=True)
            self.set(hint_played=True)

    def blame(self, move: Move) -> None:
        self.events.append(Event(Do.BLAME, move.by, move.goblin))
        self._post(move.by, ())
        self.set_goblin(move.by, blamed=(*self.round.goblins[move.by].blamed[-1:], move.goblin))
        # 9: no roll follows the very first turn.
        if not self.round.first_turn:
            self.refill(move.by)
        self._begin_turn(move.goblin)

    def interrupt(self, move: Move) -> None:
        free = self.round.is_duplicate(move.goblin, move.cards[0])
        self.events.append(Event(Do.INTERRUPT, move.by, move.goblin, move.cards, free=free, retold=self._retold(move)))
        # 13: an interruption always starts a new last story.
        self.set(story=None)
        self._post(move.by, move.cards)
        if not free:
            self.set_goblin(move.by, token=False)
        self._indebt(move.goblin, Debt.INTERRUPTED)
        self._indebt(move.by, None if move.has_words else Debt.WORDS)

    def glare(self, name: str, automatic: bool = False) -> None:
        # 20: a new hand and the token come with every glare.
        level = self.round.goblins[name].glares + 1
        self.events.append(Event(Do.GLARE, LORD, name, level=level, automatic=automatic))
        self.set_goblin(name, glares=level, hand=(), token=True)
        self.refill(name)
        if level >= LAST_GLARE:
            self.set(pleading=name, plea_began=self.round.moves)

    def judge(self, verdict: Do) -> None:
        name = self.round.pleading
        assert name is not None
        self.events.append(Event(verdict, LORD, name))
        self.set(pleading=None)
        if verdict is Do.PARDON:
            self.set_goblin(name, glares=LAST_GLARE - 1, pardons=self.round.goblins[name].pardons + 1)
        else:
            self.set(over=True, executed=name)

    def take_back(self, slip: Slip | None) -> None:
        assert slip is not None
        self.events.append(Event(Do.TAKE_BACK, LORD, slip.event.goblin, undone=slip.event.kind))
        self.round = replace(slip.before, moves=self.round.moves)

    def preside(self, move: Move) -> None:
        """The moves that play no card and pass no judgement."""
        aimed = move.do in (Do.SUMMON, Do.DEMAND, Do.BENCH, Do.SEAT)
        self.events.append(Event(move.do, move.by, move.goblin if aimed else ""))
        match move.do:
            case Do.SUMMON:
                self._begin_turn(move.goblin)
            case Do.DEMAND:
                self._indebt(move.goblin, Debt.DEMANDED)
            case Do.BENCH:
                self._bench(move.goblin)
            case Do.SEAT:
                self.set_goblin(move.goblin, seated=True)
                self.refill(move.goblin)
            case Do.SILENCE | Do.RESUME:
                self.set(silence=move.do is Do.SILENCE)
            case Do.ADJOURN:
                self.set(over=True, pleading=None)

    def settle(self) -> None:
        """What follows from any move by itself."""
        seated = self.round.seated
        # 10: once complete, the circle stays complete.
        if not self.round.circle_complete and all(self.round.goblins[name].has_told for name in seated):
            self.set(circle_complete=True)
            self.events.append(Event(CIRCLE_COMPLETE))
        # 21: an empty hand draws a glare.
        for name in seated:
            if not self.round.goblins[name].hand and not self.round.may_hold_nothing(name):
                self.glare(name, automatic=True)

    def _begin_turn(self, name: str) -> None:
        self.set(speaker=name, hint_played=False, turn=self.round.turn + 1)
        self.set_goblin(name, last_turn=self.round.turn)

    def _post(self, name: str, cards: tuple[int, ...]) -> None:
        # 12: posts by one goblin in a row are one story.
        story = self.round.story
        earlier = story.cards if story is not None and story.teller == name else ()
        hand = list(self.round.goblins[name].hand)
        for card in cards:
            hand.remove(card)
        self.set_goblin(name, hand=tuple(hand))
        self.set(story=Story(name, earlier + cards), told=self.round.told.union(cards))

    def _retold(self, move: Move) -> tuple[int, ...]:
        return tuple(card for card in move.cards if card in self.round.told)

    def _indebt(self, name: str, debt: Debt | None) -> None:
        # 18: posts are owed at a written table only.
        if self.round.mode is Mode.WRITTEN:
            self.set_goblin(name, owes=debt)

    def _bench(self, name: str) -> None:
        self.set_goblin(name, seated=False, owes=None)
        if self.round.story is not None and self.round.story.teller == name:
            self.set(story=None)
        # 27: the turn ends with no blame, which also breaks a run of blames (11).
        if self.round.speaker == name:
            self.set_goblin(name, blamed=())
            self.set(speaker=None, hint_played=False)
