"""The moves open to a seat, and the reason for those that are not, so that no client holds a rule."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar

from tabletop.rules.moves import AIMED_MOVES, GOBLIN_MOVES, LORD, LORD_MOVES, Do, Move, Why
from tabletop.rules.play import replay
from tabletop.rules.refusals import card_refusal, moment_refusal, needs_words, target_refusal
from tabletop.rules.round import Round

TELL_AND_BLAME = "tell_and_blame"  # a blame sent together with a story that plays a hint


@dataclass(slots=True)
class Offer:
    """The verdict on a move. With no goblin or card, it holds for all that have no offer of their own."""

    do: str
    goblin: str = ""
    card: int = 0
    why: str | None = None
    aim: str = ""
    needs_words: bool = False
    free: bool = False
    glare_after: int | None = None  # playing this many cards with it brings an automatic glare


class _Verdict(Protocol):
    @property
    def do(self) -> str: ...
    @property
    def goblin(self) -> str: ...
    @property
    def card(self) -> int: ...


V = TypeVar("V", bound=_Verdict)


def find_offer(offers: Iterable[V], do: str, goblin: str = "", card: int = 0) -> V | None:
    """The most specific offer that covers this move."""
    covering = [o for o in offers if o.do == do and o.goblin in ("", goblin) and o.card in (0, card)]
    return max(covering, key=lambda o: (bool(o.goblin), bool(o.card)), default=None)


def aim(round: Round, do: Do, goblin: str = "", with_cards: bool = False) -> str:
    """Names the moment that a move is meant for, so that a late or doubled one cannot land on another."""
    match do:
        case Do.GLARE:
            return f"glare {round.goblins[goblin].glares + 1}.{round.goblins[goblin].pardons}"
        case Do.PARDON | Do.EXECUTE | Do.PLEAD:
            return f"plea {round.plea_began}"
        case Do.TAKE_BACK if round.slip is not None:
            return f"move {round.slip.move}"
        case Do.BLAME | Do.SUMMON:
            return f"turn {round.turn}"
        case Do.TELL if with_cards:
            return f"turn {round.turn}"
    return ""


def offers(round: Round, by: str, newcomers: Sequence[str] = ()) -> list[Offer]:
    found: list[Offer] = []
    for do in LORD_MOVES if by == LORD else GOBLIN_MOVES:
        if why := moment_refusal(round, by, do):
            found.append(Offer(do, why=why))
        elif do is Do.TELL:
            found += _tells(round, by)
        elif do is Do.INTERRUPT:
            found += _interruptions(round, by)
        elif do in AIMED_MOVES:
            found += _aimed(round, by, do, newcomers)
        else:
            found.append(Offer(do, aim=aim(round, do), needs_words=needs_words(round, Move(by, do))))
    if by != LORD:
        found += _blames_after_a_story(round, by)
    return found


def _aimed(round: Round, by: str, do: Do, newcomers: Sequence[str] = ()) -> Iterator[Offer]:
    yield Offer(do, why=Why.NOT_SEATED)
    emptied = do is Do.BLAME and round.first_turn and not round.goblins[by].hand
    for name in (*round.goblins, *newcomers):
        why = target_refusal(round, by, do, name)
        if why is None:
            yield Offer(do, name, aim=aim(round, do, name), glare_after=0 if emptied else None)
        elif why is not Why.NOT_SEATED:
            yield Offer(do, name, why=why)


def _tells(round: Round, by: str) -> Iterator[Offer]:
    yield Offer(Do.TELL, needs_words=True)
    hand = round.goblins[by].hand
    for card in dict.fromkeys(hand):
        move = Move(by, Do.TELL, cards=(card,))
        yield Offer(
            Do.TELL,
            card=card,
            why=card_refusal(round, move),
            aim=aim(round, Do.TELL, with_cards=True),
            needs_words=needs_words(round, move),
            # 9, 21: the glare comes only with the blame, but by then it cannot be avoided.
            glare_after=len(hand) if round.first_turn else None,
        )


def _interruptions(round: Round, by: str) -> Iterator[Offer]:
    yield Offer(Do.INTERRUPT, why=Why.TOO_LATE)
    hand = round.goblins[by].hand
    # 9, 21: a speaker who has told is refilled by the blame, except on the first turn.
    last_hint = len(hand) == 1 and (round.first_turn or not round.may_hold_nothing(by))
    for name in round.goblins:
        why = target_refusal(round, by, Do.INTERRUPT, name)
        if why is not Why.TOO_LATE:
            yield Offer(Do.INTERRUPT, name, why=why or Why.CARD_NOT_HELD)
        if why is None:
            for card in dict.fromkeys(hand):
                yield Offer(
                    Do.INTERRUPT,
                    name,
                    card,
                    why=card_refusal(round, Move(by, Do.INTERRUPT, name, (card,))),
                    free=round.is_duplicate(name, card),
                    glare_after=1 if last_hint else None,
                )


def _blames_after_a_story(round: Round, by: str) -> Iterator[Offer]:
    hand = round.goblins[by].hand if by in round.goblins else ()
    story = Move(by, Do.TELL, cards=hand[:1])
    why = moment_refusal(round, by, Do.TELL) or card_refusal(round, story) or (None if hand else Why.CARD_NOT_HELD)
    if why:
        yield Offer(TELL_AND_BLAME, why=why)
        return
    told = replay(round, story, lambda faces: faces).round  # the speaker's story never rolls
    for offer in _aimed(told, by, Do.BLAME):
        yield replace(offer, do=TELL_AND_BLAME, glare_after=len(hand) if round.first_turn else None)
