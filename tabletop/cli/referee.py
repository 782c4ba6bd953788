"""`tabletop referee`: plays a script through the real rules."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

import msgspec

from tabletop.protocol.script import Script
from tabletop.rules.moves import AIMED_MOVES, LORD, Do
from tabletop.rules.play import Outcome
from tabletop.rules.round import FORUM, Goblin, Round
from tabletop.rules.sets import RULE_SETS
from tabletop.wording.complaint import Complaint
from tabletop.wording.language import tr


def referee(options: Namespace) -> None:
    for line in judge(read_script(options.script)):
        print(json.dumps(line))


def read_script(path: Path) -> Script:
    try:
        script = msgspec.convert(json.loads(path.read_bytes()), Script)
    except OSError as error:
        raise Complaint(tr("{file} cannot be read: {cause}.").format(file=path, cause=error.strerror)) from error
    except UnicodeError as error:
        raise Complaint(tr("{file} is not Unicode text. Save it as UTF-8.").format(file=path)) from error
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise Complaint(tr("{file} is not a script: {cause}.").format(file=path, cause=error)) from error
    if LORD in script.goblins or len(set(script.goblins)) < len(script.goblins):
        raise Complaint(tr("Each goblin needs a different name, and none may be called “lord”."))
    for roll in script.rolls:
        if not 1 <= roll <= script.deck_size:
            raise Complaint(tr("A d{faces} cannot roll {roll}.").format(faces=script.deck_size, roll=roll))
    for number, move in enumerate(script.moves, 1):
        lacks_card = move.do is Do.INTERRUPT and not move.as_move().cards
        if lacks_card or (move.do in AIMED_MOVES and not move.goblin):
            key = "card" if lacks_card else "goblin"
            raise Complaint(tr("Move {number} needs “{key}”.").format(number=number, key=key))
    return script


def judge(script: Script) -> Iterator[dict[str, object]]:
    rolls = iter(script.rolls)

    def die(faces: int) -> int:
        if (roll := next(rolls, None)) is None:
            raise Complaint(tr("The script needs more rolls than the {count} it has.").format(count=len(script.rolls)))
        return roll

    rules = RULE_SETS[FORUM]
    outcome = rules.deal(Round(script.mode, script.deck_size, dict.fromkeys(script.goblins, Goblin())), die)
    for move in script.moves:
        outcome = rules.decide(outcome.round, move.as_move(), die)
        yield _line(outcome)


def _line(outcome: Outcome) -> dict[str, object]:
    round = outcome.round
    goblins = {
        name: {"hand": sorted(g.hand), "token": g.token, "glares": g.glares, "owes": bool(g.owes), "seated": g.seated}
        for name, g in round.goblins.items()
    }
    return {
        "ok": outcome.why is None,
        "why": outcome.why,
        "phase": round.phase,
        "speaker": round.speaker,
        "silence": round.silence,
        "goblins": goblins,
    }
