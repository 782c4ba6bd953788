"""`tabletop games` and `tabletop export`."""

from argparse import Namespace
from datetime import datetime

import msgspec

from tabletop.cli.console import Complaint, print_json
from tabletop.protocol.cards import in_language
from tabletop.protocol.script import script_of
from tabletop.protocol.text import one_line
from tabletop.store.archive import list_rounds, read_round
from tabletop.store.database import Database
from tabletop.store.folders import folders
from tabletop.wording.language import language, tr


def games(options: Namespace) -> int:
    with Database(folders().data) as database:
        labels = list_rounds(database)
    rows = [
        {
            "id": label.id,
            "mission": in_language(label.setup.mission, language()) or "",
            "finished": label.finished,
            "moves": label.moves,
            "began": datetime.fromtimestamp(label.began).astimezone().isoformat(timespec="seconds"),
            "table": label.table,
            "round": label.number,
            "hosted": label.hosted,
        }
        for label in labels
    ]
    if options.json:
        print_json(rows)
    else:
        for row in rows:
            print(row["id"], row["began"], one_line(str(row["mission"])), sep="  ")
    return 0


def export(options: Namespace) -> int:
    with Database(folders().data) as database:
        saved = read_round(database, int(options.id)) if options.id.isdecimal() else None
    if saved is None:
        raise Complaint(tr("There is no round “{id}”: “tabletop games” lists those there are.").format(id=options.id))
    if not saved.label.hosted:
        raise Complaint(tr("Only the host has every roll, so only the host can export a script."))
    script = script_of(saved.entries, saved.players.values())
    options.output.write_bytes(msgspec.json.format(msgspec.json.encode(script)))
    return 0
