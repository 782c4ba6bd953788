"""What each event does to a round: live, resuming or replaying, under any rules.

It judges nothing, so a changed rule never changes a saved round. It also takes events as a guest saw them, and a
journal with an entry missing.
"""

from dataclasses import replace
from functools import reduce
from typing import Any

from tabletop.rules import events as e
from tabletop.rules.moves import Mode
from tabletop.rules.piles import NEW_ACTIONS, Pile, less
from tabletop.rules.round import LAST_GLARE, UNSEEN, UNSEEN_ACTION, Debt, Goblin, Round, Slip, Story
from tabletop.text import plain

_LARGEST_HAND, _LARGEST_DECK = 9, 100_000  # whatever a journal says


def apply(round: Round, event: e.Event) -> Round:
    if isinstance(event, e.TookBack):
        return replace(_take_back(round, round.slip.before) if round.slip else round, moves=round.moves + 1)
    if isinstance(event, e.Moved) and not (isinstance(event, e.Glared) and event.automatic):
        # 29: these three can be taken back, once. Only a plea may come between. A9: a card turned up is final.
        slip = round.slip if isinstance(event, e.Pleaded) else None
        if isinstance(event, e.Glared) or (isinstance(event, e.Judged) and not event.card):
            slip = Slip(event, replace(round, slip=None), round.moves + 1)
        round = replace(round, moves=round.moves + 1, slip=slip)
    if isinstance(event, e.Judged) and event.card:
        round = _take_actions(round, (event.card,))
    return _effect(round, event)


def _effect(round: Round, event: e.Event) -> Round:
    match event:
        case e.Rolled(goblin=name):
            rolled = event.cards or (UNSEEN,) * min(event.count, _LARGEST_HAND)
            if round.hint_pile is not None:
                round = replace(round, hint_pile=round.hint_pile.without(rolled, round.hints_held))
            return _change(round, name, hand=(_goblin(round, name).hand + rolled)[-_LARGEST_HAND:])
        case e.Drew(goblin=name):
            drawn = event.actions or (UNSEEN_ACTION,) * min(event.count, _LARGEST_HAND)
            return _change(_take_actions(round, drawn), name, actions=_goblin(round, name).actions + drawn)
        case e.Stacked():
            pack, packs = tuple(range(1, min(round.deck_size or 1, _LARGEST_DECK) + 1)), round.packs_needed
            return replace(round, hint_pile=Pile(pack, packs, event.cards or (pack * packs)[: event.count]))
        case e.Told(by=name, cards=cards):
            round = _change(_post(round, name, cards), name, owes=None)
            round = replace(round, hints_played=round.hints_played + len(cards))
            return _change(round, name, has_told=True) if cards else round
        case e.Blamed(by=name):
            round = _change(_post(round, name, ()), name, blamed=(*_goblin(round, name).blamed[-1:], event.goblin))
            return _begin_turn(replace(_spend(round, name, event.action), blames=round.blames + 1), event.goblin)
        case e.Interrupted(by=name):
            # 13: an interruption always starts a new last story.
            round = _spend(_post(replace(round, story=None), name, event.cards), name, event.action)
            round = _indebt(round if event.free else _change(round, name, token=False), event.goblin, Debt.INTERRUPTED)
            return _indebt(round, name, None if plain(event.text).strip() else Debt.WORDS)
        case e.Glared(goblin=name, level=level):
            # 20: a new hand and the token come with every glare.
            round = _change(round, name, glares=min(level, LAST_GLARE), hand=(), actions=(), token=True)
            round = _end_turn(round, name) if event.ends_turn else round
            last = level >= LAST_GLARE
            return replace(round, pleading=name, plea_began=round.moves, pleaded=False) if last else round
        case e.Swapped(by=name):
            return _change(round, name, hand=(), swapped=True)
        case e.PatienceRanOut():
            goblins = {name: replace(g, glares=max(g.glares, LAST_GLARE - 1)) for name, g in round.goblins.items()}
            return replace(round, goblins=goblins, out_of_patience=True)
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
            return _seat(round, event.goblin)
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
    return _change(replace(round, speaker=name, hints_played=0, turn=round.turn + 1), name, last_turn=round.turn + 1)


def _post(round: Round, name: str, cards: tuple[int, ...]) -> Round:
    # 12: posts by one goblin in a row are one story.
    earlier = round.story.cards if round.story is not None and round.story.teller == name else ()
    hand = reduce(less, cards, _goblin(round, name).hand)
    round = replace(round, story=Story(name, earlier + cards), told=round.told.union(cards))
    return _change(round, name, hand=hand)


def _indebt(round: Round, name: str, debt: Debt | None) -> Round:
    # 18: posts are owed at a written table only.
    return _change(round, name, owes=debt) if round.mode is Mode.WRITTEN else round


def _bench(round: Round, name: str) -> Round:
    round = _change(round, name, seated=False, owes=None)
    if round.story is not None and round.story.teller == name:
        round = replace(round, story=None)
    return _end_turn(round, name) if round.speaker == name else round


def _end_turn(round: Round, name: str) -> Round:
    # 27, A8: the turn ends with no blame, which also breaks a run of blames (11).
    return _change(replace(round, speaker=None, hints_played=0), name, blamed=())


def _seat(round: Round, name: str) -> Round:
    # H3: once patience has run out, a newcomer starts on two.
    if round.out_of_patience and name not in round.goblins:
        round = _change(round, name, glares=LAST_GLARE - 1)
    round = _change(round, name, seated=True)
    if (pile := round.hint_pile) is None:
        return round
    return replace(round, hint_pile=replace(pile, packs=max(pile.packs, round.packs_needed)))


def _spend(round: Round, name: str, action: str) -> Round:
    return _change(round, name, actions=less(_goblin(round, name).actions, action)) if action else round


def _take_actions(round: Round, drawn: tuple[str, ...]) -> Round:
    return replace(round, action_pile=(round.action_pile or NEW_ACTIONS).without(drawn, round.actions_held))


def _take_back(round: Round, before: Round) -> Round:
    # What was dealt since has been seen, so it goes to the discards and not back on its pile.
    return replace(
        before,
        hint_pile=round.hint_pile and round.hint_pile.apart_from(before.hints_held),
        action_pile=round.action_pile and round.action_pile.apart_from(before.actions_held),
    )
