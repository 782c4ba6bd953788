"""What each event does to a round: live, resuming or replaying, under any rules.

It judges nothing, so a changed rule never changes a saved round. It also takes events as a guest saw them, and a
journal with an entry missing.
"""

from dataclasses import replace
from typing import Any

from tabletop.rules import events as e
from tabletop.rules.moves import Mode
from tabletop.rules.round import LAST_GLARE, UNSEEN, Debt, Goblin, Round, Slip, Story
from tabletop.text import plain

_LARGEST_HAND = 9  # whatever a journal says


def apply(round: Round, event: e.Event) -> Round:
    if isinstance(event, e.TookBack):
        return replace(round.slip.before if round.slip else round, moves=round.moves + 1)
    if isinstance(event, e.Moved) and not (isinstance(event, e.Glared) and event.automatic):
        # 29: these three can be taken back, once. Only a plea may come between.
        slip = round.slip if isinstance(event, e.Pleaded) else None
        if isinstance(event, e.Glared | e.Pardoned | e.Executed):
            slip = Slip(event, replace(round, slip=None), round.moves + 1)
        round = replace(round, moves=round.moves + 1, slip=slip)
    return _effect(round, event)


def _effect(round: Round, event: e.Event) -> Round:
    match event:
        case e.Rolled(goblin=name):
            rolled = event.cards or (UNSEEN,) * min(event.count, _LARGEST_HAND)
            return _change(round, name, hand=(_goblin(round, name).hand + rolled)[-_LARGEST_HAND:])
        case e.Told(by=name, cards=cards):
            round = _change(_post(round, name, cards), name, owes=None)
            return _change(replace(round, hint_played=True), name, has_told=True) if cards else round
        case e.Blamed(by=name):
            round = _change(_post(round, name, ()), name, blamed=(*_goblin(round, name).blamed[-1:], event.goblin))
            return _begin_turn(round, event.goblin)
        case e.Interrupted(by=name):
            # 13: an interruption always starts a new last story.
            round = _post(replace(round, story=None), name, event.cards)
            round = _indebt(round if event.free else _change(round, name, token=False), event.goblin, Debt.INTERRUPTED)
            return _indebt(round, name, None if plain(event.text).strip() else Debt.WORDS)
        case e.Glared(goblin=name, level=level):
            # 20: a new hand and the token come with every glare.
            round = _change(round, name, glares=min(level, LAST_GLARE), hand=(), token=True)
            last = level >= LAST_GLARE
            return replace(round, pleading=name, plea_began=round.moves, pleaded=False) if last else round
        case e.Pleaded():
            return replace(round, pleaded=True)
        case e.Pardoned(goblin=name):
            round = _change(round, name, glares=LAST_GLARE - 1, pardons=_goblin(round, name).pardons + 1)
            return replace(round, pleading=None)
        case e.Executed():
            return replace(round, over=True, pleading=None, executed=event.goblin)
        case e.Adjourned():
            return replace(round, over=True, pleading=None)
        case e.Summoned():
            return _begin_turn(round, event.goblin)
        case e.Demanded():
            return _indebt(round, event.goblin, Debt.DEMANDED)
        case e.Benched():
            return _bench(round, event.goblin)
        case e.Seated():
            return _change(round, event.goblin, seated=True)
        case e.Silenced() | e.Resumed():
            return replace(round, silence=isinstance(event, e.Silenced))
        case e.CircleCompleted():
            return replace(round, circle_complete=True)
    return round


def _goblin(round: Round, name: str) -> Goblin:
    return round.goblins.get(name) or Goblin()


def _change(round: Round, name: str, **changes: Any) -> Round:
    return replace(round, goblins={**round.goblins, name: replace(_goblin(round, name), **changes)})


def _begin_turn(round: Round, name: str) -> Round:
    return _change(replace(round, speaker=name, hint_played=False, turn=round.turn + 1), name, last_turn=round.turn + 1)


def _post(round: Round, name: str, cards: tuple[int, ...]) -> Round:
    # 12: posts by one goblin in a row are one story.
    earlier = round.story.cards if round.story is not None and round.story.teller == name else ()
    hand = list(_goblin(round, name).hand)
    for card in cards[: len(hand)]:
        hand.pop(hand.index(card) if card in hand else 0)
    round = replace(round, story=Story(name, earlier + cards), told=round.told.union(cards))
    return _change(round, name, hand=tuple(hand))


def _indebt(round: Round, name: str, debt: Debt | None) -> Round:
    # 18: posts are owed at a written table only.
    return _change(round, name, owes=debt) if round.mode is Mode.WRITTEN else round


def _bench(round: Round, name: str) -> Round:
    round = _change(round, name, seated=False, owes=None)
    if round.story is not None and round.story.teller == name:
        round = replace(round, story=None)
    # 27: the turn ends with no blame, which also breaks a run of blames (11).
    if round.speaker == name:
        round = _change(replace(round, speaker=None, hint_played=False), name, blamed=())
    return round
