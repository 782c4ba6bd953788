"""For the soak: `tabletop join --headless`, but seated as a person, who also frowns, votes and makes cards."""

import random
import sys
from dataclasses import replace

from tabletop.cli import headless
from tabletop.cli.main import main
from tabletop.client.notices import Notice
from tabletop.protocol.requests import Discard, MakeCard
from tabletop.protocol.table_offers import request_of
from tabletop.protocol.view import View
from tabletop.resources import resource

ODDS = {"frown": 0.05, "vote_pardon": 0.2, "vote_execute": 0.2}
CARD_ODDS = 0.01
PICTURE = next(resource().rglob("*.webp")).read_bytes()


class Person(headless._Seat):
    def __init__(self, launch, *rest) -> None:
        super().__init__(replace(launch, bot=False), *rest)

    def _hear(self, notice: Notice) -> None:
        super()._hear(notice)
        if isinstance(view := getattr(notice, "view", None), View) and notice.entries and not self._stopping:
            guest = self.table.guest
            for offer in view.table_offers:
                if random.random() < ODDS.get(offer.do, 0):
                    guest.ask(request_of(offer))
            if len(view.made) > 5:
                guest.ask(Discard(view.made[0].post))
            if random.random() < CARD_ODDS:
                guest.make_card(MakeCard("A card"), PICTURE)


if __name__ == "__main__":
    headless._Seat = Person
    sys.exit(main())
