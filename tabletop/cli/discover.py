"""`tabletop discover`: lists the tables that answer."""

from argparse import Namespace

from tabletop.cli.console import event_loop, print_json
from tabletop.lifetime import later
from tabletop.net.discovery import Finder, FoundTable
from tabletop.protocol.reasons import Reason
from tabletop.wording.language import tr
from tabletop.wording.reasons import sentence

_LISTEN_MS = 1500  # long enough to ask twice


def find_tables() -> list[FoundTable]:
    with event_loop() as loop:
        finder = Finder(loop)
        finder.start()
        later(_LISTEN_MS, loop, loop.quit)
        loop.exec()
        return finder.tables


def discover(options: Namespace) -> None:
    rows = [
        {
            "name": found.name,
            "address": found.addresses[0].host,
            "port": found.addresses[0].port,
            "players": found.heads,
            "protocol": found.protocol,
        }
        for found in find_tables()
    ]
    if options.json:
        print_json(rows)
    else:
        lines = (tr("{address}:{port}  {name}  (players: {players})").format(**row) for row in rows)
        print("\n".join(lines) or sentence(Reason.NO_TABLE_FOUND))
