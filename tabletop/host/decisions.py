"""What a seat should hear of at once, and may have to decide: absent players, claims and names."""

from collections.abc import Iterator

from tabletop.host.connection import Connection
from tabletop.host.permissions import allows
from tabletop.host.roster import Roster, name_key
from tabletop.protocol import requests as r
from tabletop.protocol.table_offers import table_offer
from tabletop.protocol.view import Decision, View

_WAYS_ON = ("bench", "stand_in", "end_round")


def decisions(roster: Roster, asker: Connection, view: View) -> Iterator[Decision]:
    """`view` has its table offers."""
    table, me = roster.table, asker.player
    if seat := table.claims.get(me):
        withdraw = table_offer("withdraw_claim", r.Claim())
        yield Decision("claim_blocked" if roster.is_here(seat) else "claiming", me, seat, offers=(withdraw,))
    elif wanted := table.wanted.get(me):
        theirs = [o for o in view.may("claim") if name_key(view.name_of(o.player)) == name_key(wanted)]
        keep = table_offer("new_here" if theirs else "keep_name", r.Claim())
        yield Decision("name_taken", me, wanted=wanted, offers=(*theirs, *view.may("rename"), keep))
    if not roster.can_draw(me):
        yield Decision("cannot_draw", me)
    if not asker.host and me != table.lord:
        return
    for player, seat in table.claims.items():
        if allows(roster, asker, grant := r.SettleClaim(player, seat)):
            offers = (table_offer("grant_claim", grant), table_offer("refuse_claim", r.SettleClaim(player)))
            yield Decision("claim", player, seat, offers=offers)
    for player, presence, overdue in roster.hold_ups:
        if ways := tuple(o for o in view.table_offers if o.player == player and o.do in _WAYS_ON):
            yield Decision(presence, player, overdue=overdue, offers=ways)
    for player in roster.people:
        if player != me and table.wants_to_play(player) and not roster.can_draw(player):
            yield Decision("guest_cannot_draw", player)
