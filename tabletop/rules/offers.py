"""The verdict on a move before it is made, so that no client holds a rule."""

from collections.abc import Iterable

from msgspec import Struct

from tabletop.rules.events import ActionCards, Count, Id
from tabletop.rules.moves import Do
from tabletop.rules.round import Round

TELL_AND_BLAME = "tell_and_blame"  # a blame sent together with a story that plays a hint


class Offer(Struct, omit_defaults=True):
    """With no goblin or card, it holds for all that have no offer of their own."""

    do: str
    goblin: Id = ""
    card: Count = 0
    why: str | None = None
    aim: Id = ""
    needs_words: bool = False
    free: bool = False
    glare_after: Count | None = None  # playing this many cards with it brings an automatic glare
    actions: ActionCards = ()  # the kinds in hand that can pay for it, the likeliest first
    most_cards: Count = 0  # 0 is any number


def find_offer(offers: Iterable[Offer], do: str, goblin: str = "", card: int = 0) -> Offer | None:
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
        case Do.BLAME | Do.SUMMON | Do.CONCEDE:
            return f"turn {round.turn}"
        case Do.TELL if with_cards:
            return f"turn {round.turn}"
    return ""
