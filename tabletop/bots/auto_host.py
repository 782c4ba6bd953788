"""Running a table with nobody at the keyboard. It only picks among the host's offers."""

from tabletop.protocol.requests import Request
from tabletop.protocol.table_offers import request_of
from tabletop.protocol.view import LEFT, LOBBY, View
from tabletop.rules.round import FEWEST_GOBLINS


def way_on(view: View) -> Request | None:
    """For a player who holds up play. One who may yet come back keeps their place, with a bot in it."""
    for decision in view.decisions:
        for do in ("bench", "stand_in") if decision.code == LEFT else ("stand_in", "bench"):
            if decision.overdue and (offers := [offer for offer in decision.offers if offer.do == do]):
                return request_of(offers[0])
    return None


class AutoHost:
    def __init__(self, goblins: int = FEWEST_GOBLINS) -> None:
        """The first round starts once `goblins` are seated."""
        self._goblins = goblins

    def __call__(self, view: View) -> Request | None:
        offers = [o for d in view.decisions for o in d.offers if o.do == "grant_claim" and d.overdue and view.host]
        if view.phase != LOBBY:
            offers += view.may("crown")
        # The first round is the host's to start: only it knows how many are expected.
        elif view.round or (view.host and len(view.goblins) >= self._goblins):
            offers += view.may("start")
        return request_of(offers[0]) if offers else way_on(view)
