"""What a seat should hear of at once, and may have to decide: absent players, claims and names."""

from collections.abc import Iterator

from tabletop.host.connection import Connection
from tabletop.host.permissions import allows
from tabletop.host.roster import CROWDED, Roster
from tabletop.protocol import requests as r
from tabletop.protocol.table_offers import table_offer
from tabletop.protocol.view import NO_VOTERS, Decision, View


def decisions(roster: Roster, asker: Connection, view: View) -> Iterator[Decision]:
    """`view` has its table offers."""
    table, me = roster.table, asker.player
    if seat := table.claims.get(me):
        withdraw = table_offer("withdraw_claim", r.Claim())
        yield Decision("claim_blocked" if roster.is_here(seat) else "claiming", me, seat, offers=(withdraw,))
    elif me in table.wanted and me not in table.answered:
        claim = r.Claim(roster.namesakes.get(me, ""))
        theirs = [table_offer("claim", claim, claim.seat)] if claim.seat and allows(roster, asker, claim) else []
        keep = table_offer("new_here" if theirs else "keep_name", r.Claim())
        yield Decision("name_taken", me, wanted=table.wanted[me], offers=(*theirs, *view.may("rename"), keep))
    if not roster.can_draw(me):
        yield Decision("cannot_draw", me)
    for player, seat in table.claims.items():
        answers = (("grant_claim", r.SettleClaim(player, seat)), ("refuse_claim", r.SettleClaim(player)))
        offers = tuple(table_offer(do, request) for do, request in answers if allows(roster, asker, request))
        if offers and player in roster.people:
            overdue = player in roster.likely_claims and not roster.is_here(seat)
            yield Decision("claim", player, seat, overdue=overdue, offers=offers)
    if not roster.keeps_order(asker) and me != table.lord:
        return
    for player, why, overdue in roster.hold_ups:
        wanted = ("bench",) if why == CROWDED else ("bench", "stand_in", "end_round")
        ways = tuple(o for o in view.table_offers if o.player == player and o.do in wanted)
        if why == NO_VOTERS:
            ways = (table_offer("end_round", r.EndRound(view.round), player),)
        if ways:
            yield Decision(why, player, overdue=overdue, offers=ways)
    for player in roster.people:
        if player != me and table.wants_to_play(player) and not roster.can_draw(player):
            yield Decision("guest_cannot_draw", player)
