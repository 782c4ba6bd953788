"""`tabletop games` and `tabletop export`."""

import sys
import textwrap
from argparse import Namespace

import msgspec
from PySide6.QtCore import QDateTime, Qt

from tabletop.chronicle.export import export_evening, export_round, write_export
from tabletop.chronicle.story_document import date_of, mission_of
from tabletop.cli.console import load_fonts, print_json
from tabletop.decks.shelf import Shelf
from tabletop.protocol.events import Damaged
from tabletop.protocol.reasons import Reason
from tabletop.protocol.script import script_of
from tabletop.rules.house import House
from tabletop.rules.round import FORUM
from tabletop.store.archive import RoundLabel, SavedRound, list_rounds, read_evening, read_round
from tabletop.store.database import Database
from tabletop.store.folders import folders
from tabletop.text import one_line
from tabletop.wording.choices import rules_in_force
from tabletop.wording.complaint import Complaint
from tabletop.wording.language import tr
from tabletop.wording.reasons import sentence

_LONGEST_ID = 18  # digits that SQLite's integers always hold
_MISSION_WIDTH = 70


def games(options: Namespace) -> None:
    with _database() as database:
        labels = list_rounds(database)
    if options.json:
        print_json([_as_json(label) for label in labels])
    elif labels:
        rows = [["ID", tr("Began"), tr("Hosted by"), tr("Round"), tr("Moves"), tr("Mission")], *map(_as_row, labels)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            print("  ".join(map(str.ljust, row, widths)).rstrip())
    else:
        print(tr("No rounds are saved yet."))


def export(options: Namespace) -> None:
    id = options.id
    if options.evening and options.format == "script":
        raise Complaint(tr("A script holds one round: leave out --evening, or choose another format."))
    with _database() as database:
        saved = read_round(database, int(id)) if id.isdecimal() and len(id) <= _LONGEST_ID else None
        evening = read_evening(database, saved.label.place) if saved and options.evening else []
    if saved is None:
        raise Complaint(tr("There is no round “{id}”: “tabletop games” lists those there are.").format(id=id))
    if options.format == "pdf":
        load_fonts()
    pictures = Shelf(folders().data).pictures
    if evening:
        data = export_evening(evening, options.format, pictures)
    else:
        data = _script(saved) if options.format == "script" else export_round(saved, options.format, pictures)
    if options.output.is_dir():
        raise Complaint(tr("“{file}” is a folder: name a file to write.").format(file=options.output))
    write_export(options.output, data)


def _database() -> Database:
    database = Database(folders().data)
    if database.set_aside:
        print(sentence(Reason.DATABASE_DAMAGED, str(database.set_aside)), file=sys.stderr)
    return database


def _as_json(label: RoundLabel) -> dict[str, object]:
    began = QDateTime.fromSecsSinceEpoch(int(label.began))
    return {
        "id": label.id,
        "mission": mission_of(label),
        "finished": label.finished,
        "moves": label.moves,
        "began": began.toOffsetFromUtc(began.offsetFromUtc()).toString(Qt.DateFormat.ISODate),
        "table": label.table,
        "round": label.number,
        "hosted": label.hosted,
        "rules": label.setup.rules,
        "house": msgspec.structs.asdict(label.setup.house),
    }


def _as_row(label: RoundLabel) -> list[str]:
    mission = "".join(textwrap.wrap(one_line(mission_of(label)), _MISSION_WIDTH, max_lines=1, placeholder="…"))
    if (label.setup.rules, label.setup.house) != (FORUM, House()):
        mission += f" [{rules_in_force(label.setup.rules, label.setup.house)}]"
    if not label.finished:
        mission += f" ({tr('unfinished')})"
    began = date_of(label.began, "yyyy-MM-dd HH:mm")
    return [str(label.id), began, one_line(label.table), str(label.number), str(label.moves), mission]


def _script(saved: SavedRound) -> bytes:
    if not saved.label.hosted:
        raise Complaint(tr("Only the host has every roll, so only the host can export a script."))
    if any(isinstance(entry.lead, Damaged) for entry in saved.entries):
        raise Complaint(tr("An entry of this round is damaged, and a script needs them all."))
    return msgspec.json.format(msgspec.json.encode(script_of(saved.entries, saved.players.values())))
