"""Which prompt and which tips fit a view. `tabletop.wording` has the sentence for each code."""

from tabletop.protocol import limits
from tabletop.protocol.view import BENCHED_ROLE, GOBLIN_ROLE, LOBBY, LORD_ROLE, WATCHER_ROLE, Prompt, Seat, View
from tabletop.rules.actions import ACTION_CARDS
from tabletop.rules.house import FEWEST_GOBLINS, MOST_GOBLINS
from tabletop.rules.moves import Do, Mode, Why
from tabletop.rules.round import Phase

# Those that speak of the Dark Lord, and have another wording under a Council.
_OF_THE_LORD = ("heir_awaited", "pleading", "start_awaited", "name_heir", "benched", "unseated", "beg_more")
_SHORT_OF: dict[str | None, str] = {Why.ONE_MORE_HINT: "one_more", Why.NO_ACTION: "no_pass"}
# Tips that are worded otherwise with action cards.
_WITH_ACTIONS = {
    "blame": "pass",
    "interrupt": "freeze",
    "glared": "glared_actions",
    "last_hint": "no_hint_left",
    "plea": "plea_actions",
}


def announcement(view: View) -> Prompt:
    return _for_this_table(view, _announcement(view))


def prompt(view: View) -> Prompt:
    """`view` has its offers and table offers."""
    return _for_this_table(view, _prompt(view))


def _for_this_table(view: View, prompt: Prompt) -> Prompt:
    return (
        Prompt(f"{prompt.code}_council", prompt.player)
        if view.house.council and prompt.code in _OF_THE_LORD
        else prompt
    )


def _announcement(view: View) -> Prompt:
    if view.ceremony:
        return Prompt("awards")
    if not view.in_play:
        return Prompt("scan" if view.phase == LOBBY else "heir_awaited")
    on_the_lord = view.pleaded if view.pleading else view.silence or not view.speaker
    if (awaited := view.seat(view.lord if on_the_lord else view.pleading or view.speaker)) and awaited.missing:
        return Prompt("missing", awaited.player.id)
    if view.pleading:
        return Prompt("pleading", view.pleading)
    if view.silence:
        return Prompt("silence")
    return Prompt("floor", view.speaker) if view.speaker else Prompt("look_busy")


def _prompt(view: View) -> Prompt:
    me = view.seat(view.you)
    if view.ceremony:
        return Prompt("awards")
    if view.may("vote_pardon"):
        return Prompt("voted" if view.council and view.council.vote else "vote", view.pleading)
    if me is not None and me.role != GOBLIN_ROLE and view.may("frown"):
        return Prompt("frown", view.speaker)
    if me is not None and me.player.watching and (view.in_play or not view.presides):
        return Prompt("watching")
    if view.phase == LOBBY and not view.presides:
        left_out = me and me.role == WATCHER_ROLE and len(view.goblins) >= MOST_GOBLINS
        return Prompt("no_room") if left_out else Prompt("start_awaited", view.lord)
    if view.phase == LOBBY:
        too_few = sum(not (s.player.bot or s.missing) for s in view.seats) < limits.COUNCIL_PEOPLE
        # Not every seat that looks like a person's has a vote.
        if view.house.council and (too_few or (len(view.goblins) >= FEWEST_GOBLINS and not view.may("start"))):
            return Prompt("need_people")
        return Prompt("need_goblins" if len(view.goblins) < FEWEST_GOBLINS else "prepare")
    if view.phase == Phase.OVER and view.presides:
        return Prompt("name_heir")
    if view.phase == Phase.OVER or me is None or me.claims:
        return announcement(view)
    if me.role == LORD_ROLE:
        return _for_the_lord(view)
    if me.role == GOBLIN_ROLE:
        return _for_a_goblin(view, me)
    return Prompt("benched" if me.role == BENCHED_ROLE else "unseated")


def _for_the_lord(view: View) -> Prompt:
    if view.pleading:
        return Prompt("judge", view.pleading)
    if view.silence or not view.speaker:
        return Prompt("hushed" if view.silence else "summon")
    if (general := announcement(view)).code == "missing":
        return general
    waiting = next((seat.player.id for seat in view.seats if seat.waiting), None)
    return Prompt("seat", waiting) if waiting else Prompt("glare", view.speaker)


def _for_a_goblin(view: View, me: Seat) -> Prompt:
    aloud = "_aloud" if view.mode == Mode.SPOKEN else ""
    if view.pleading == view.you:
        return Prompt("beg_more" if view.pleaded else f"plead{aloud}")
    if view.pleading or view.silence:
        return announcement(view)
    with_card = "write_story" if view.speaker == view.you else ""
    interruptions = sorted(view.open_offers(Do.INTERRUPT), key=lambda o: (not o.free, o.goblin != view.teller))
    if me.owes:
        return Prompt(f"owes_{me.owes}")
    if interruptions and interruptions[0].free:
        return Prompt("tell_or_interrupt" if with_card else "interrupt_free", interruptions[0].goblin, with_card)
    if view.speaker != view.you:
        if interruptions:
            return Prompt("freeze" if interruptions[0].actions else "interrupt", interruptions[0].goblin)
        general = announcement(view)
        return Prompt("frown", view.speaker) if general.code == "floor" and view.may("frown") else general
    if code := _SHORT_OF.get(view.offer(Do.BLAME).why):
        return Prompt(code, with_card=with_card)
    if any(offer.actions for offer in view.open_offers(Do.BLAME)):
        return Prompt("pass", with_card=with_card)
    if not view.open_offers(Do.BLAME):
        return Prompt(f"tell{aloud}", with_card=with_card)
    code = "blame" if not view.hand else "more_first_circle" if view.first_circle else "more"
    return Prompt(code, with_card=with_card)


def tips(view: View) -> tuple[str, ...]:
    """The most pressing first. A client shows each until its player has seen it once."""
    me = view.seat(view.you)
    if me is None or me.player.watching or me.role not in (LORD_ROLE, GOBLIN_ROLE) or not view.in_play:
        return ()
    if me.role == LORD_ROLE:
        due: dict[str, object] = {
            "lord_gamble": view.pleading and view.rules == ACTION_CARDS,
            "lord_verdict": view.pleading and view.rules != ACTION_CARDS,
            "lord_summon": view.phase == Phase.SUMMONS,
            "lord_take_back": view.open_offers(Do.TAKE_BACK),
            "lord_seat": any(seat.waiting for seat in view.seats),
            "lord_bench": any(seat.missing for seat in view.goblins),
            "lord_glare": view.phase == Phase.EXCUSES,
            "lord_demand": view.turn >= 3 and not view.pleading,
            "lord_silence": view.turn >= 5,
            "lord_adjourn": view.turn >= 8,
        }
    else:
        refusals = {offer.why for offer in view.offers if offer.do == Do.BLAME}
        interruptions = view.open_offers(Do.INTERRUPT)
        due = {
            "plea": view.pleading == view.you,
            "concede": Why.NO_ACTION in refusals,
            "silence": view.silence,
            "owes": me.owes,
            "duplicate": any(offer.free for offer in interruptions),
            "no_more_than_two": Why.NO_MORE_THAN_TWO in refusals,
            "first_circle": Why.FIRST_CIRCLE in refusals,
            "blame": view.open_offers(Do.BLAME),
            "glared": me.glares,
            "last_hint": len(view.hand) == 1,
            "hints": view.speaker == view.you or view.turn <= 1,
            "interrupt": interruptions,
            "frown": view.may("frown"),
            "swap": view.open_offers(Do.SWAP),
            "retold": view.retold,
        }
    other = _WITH_ACTIONS if view.rules == ACTION_CARDS else {}
    return tuple(other.get(tip, tip) for tip, fits in due.items() if fits)
