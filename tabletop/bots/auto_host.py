"""Running a table with nobody at the keyboard. It only picks among the host's offers."""

from tabletop.protocol.requests import Play, Request, Step
from tabletop.protocol.table_offers import request_of
from tabletop.protocol.view import LEFT, LOBBY, NO_VOTERS, View
from tabletop.rules.house import FEWEST_GOBLINS
from tabletop.rules.moves import Do

_WAYS = {LEFT: ("bench", "stand_in"), NO_VOTERS: ("end_round",)}


def way_on(view: View) -> Request | None:
    """For a player who holds up play. One who may yet come back keeps their place, with a bot in it."""
    for decision in view.decisions:
        for do in _WAYS.get(decision.code, ("stand_in", "bench")):
            if decision.overdue and (offers := [offer for offer in decision.offers if offer.do == do]):
                return request_of(offers[0])
    return None


def seating(view: View) -> Request | None:
    """For a latecomer, by the Dark Lord or by the chair of a Council."""
    waiting = {seat.player.id for seat in view.seats if seat.waiting}
    offer = next((offer for offer in view.open_offers(Do.SEAT) if offer.goblin in waiting), None)
    return Play(view.round, (Step(Do.SEAT, offer.goblin, aim=offer.aim),)) if offer else None


class AutoHost:
    def __init__(self, goblins: int = FEWEST_GOBLINS) -> None:
        """The first round starts once `goblins` are seated."""
        self._goblins = goblins

    def __call__(self, view: View) -> Request | None:
        offers = [o for d in view.decisions for o in d.offers if o.do == "grant_claim" and d.overdue and view.host]
        if view.ceremony:
            offers += view.may("play_on") if view.host else []
        elif view.phase != LOBBY or any(
            d.code == "guest_cannot_draw" and d.player == view.lord for d in view.decisions
        ):
            offers += view.may("crown") + view.may("next_round")
        # The first round is the host's to start: only it knows how many are expected.
        elif view.round or (view.host and len(view.goblins) >= self._goblins):
            offers += view.may("start")
        return request_of(offers[0]) if offers else way_on(view) or seating(view)
