"""A host of the first release sends no presence, prompt, tips, table offers or summary. This fills them in."""

from tabletop.client.tally import Tally
from tabletop.protocol import prompts, requests
from tabletop.protocol.table_offers import table_offers
from tabletop.protocol.view import AWAY, DOZING, WATCHER_ROLE, View
from tabletop.rules.events import Pleaded
from tabletop.rules.house import FEWEST_GOBLINS
from tabletop.rules.moves import Do
from tabletop.rules.round import Phase

_UNKNOWN_TO_IT = (
    requests.Watch,
    requests.Relieve,
    requests.Hide,
    requests.EndEvening,
    requests.MakeCard,
    requests.WriteMission,
)


def complete(view: View, tally: Tally) -> None:
    def allowed(request: requests.Request) -> bool:
        too_few = isinstance(request, requests.Start) and len(view.goblins) < FEWEST_GOBLINS
        return not too_few and not isinstance(request, _UNKNOWN_TO_IT)

    for seat in view.seats:
        if seat.away:
            seat.presence = DOZING if seat.player.phone else AWAY
        elif seat.role == WATCHER_ROLE and not seat.claims:
            seat.waiting = view.offer(Do.SEAT, seat.player.id).why is None
    view.pleaded = isinstance(next(reversed(tally.moves.values()), None), Pleaded)
    view.summary = tally.summary() if view.phase == Phase.OVER else None
    view.table_offers = table_offers(view, tally.open_to_applause(view.you), allowed)
    view.prompt, view.announcement, view.tips = prompts.prompt(view), prompts.announcement(view), prompts.tips(view)
