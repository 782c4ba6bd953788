"""`tabletop referee`: plays a script through the real rules."""

import json
from argparse import Namespace
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import msgspec

from tabletop.protocol.script import Script
from tabletop.rules.dealer import Dealer
from tabletop.rules.house import HAND_SIZES, House
from tabletop.rules.moves import AIMED_MOVES, LORD, Do
from tabletop.rules.piles import ACTIONS, kind_of
from tabletop.rules.play import Outcome
from tabletop.rules.round import Goblin, Round
from tabletop.rules.sets import RULE_SETS
from tabletop.text import one_line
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
    if script.rule_set not in RULE_SETS:
        raise Complaint(_not_one_of("rules", script.rules, RULE_SETS))
    if script.house and script.house.hand not in HAND_SIZES:
        raise Complaint(_not_one_of("hand", script.house.hand, HAND_SIZES))
    for key, actions in (("draws", script.draws or ()), ("action", [m.action for m in script.moves if m.action])):
        for action in actions:
            if action not in ACTIONS:
                raise Complaint(_not_one_of(key, action, sorted(set(ACTIONS))))
    for roll in script.rolls:
        if not 1 <= roll <= script.deck_size:
            raise Complaint(tr("A d{faces} cannot roll {roll}.").format(faces=script.deck_size, roll=roll))
    for number, move in enumerate(script.moves, 1):
        lacks_card = move.do is Do.INTERRUPT and not move.as_move().cards
        if lacks_card or (move.do in AIMED_MOVES and not move.goblin):
            key = "card" if lacks_card else "goblin"
            raise Complaint(tr("Move {number} needs “{key}”.").format(number=number, key=key))
    return script


def _not_one_of(key: str, value: object, known: Iterable[object]) -> str:
    sentence = tr("“{value}” will not do for “{key}”. Use one of these: {known}.")
    return sentence.format(value=one_line(str(value)), key=key, known=", ".join(map(str, known)))


class _AsWritten(Dealer):
    def __init__(self, script: Script) -> None:
        self._script, self._rolls, self._draws = script, iter(script.rolls), iter(script.draws or ())

    def hints(self, round: Round, count: int) -> tuple[int, ...]:
        if len(rolled := tuple(islice(self._rolls, count))) < count:
            sentence = tr("The script needs more rolls than the {count} it has.")
            raise Complaint(sentence.format(count=len(self._script.rolls)))
        return rolled

    def actions(self, round: Round, count: int) -> tuple[str, ...]:
        if len(drawn := tuple(islice(self._draws, count))) < count:
            sentence = tr("The script needs more draws than the {count} it has.")
            raise Complaint(sentence.format(count=len(self._script.draws or ())))
        return drawn


def judge(script: Script) -> Iterator[dict[str, object]]:
    rules, dealer = RULE_SETS[script.rule_set], _AsWritten(script)
    goblins = dict.fromkeys(script.goblins, Goblin())
    outcome = rules.deal(Round(script.mode, script.deck_size, goblins, rules.id, script.house or House()), dealer)
    for move in script.moves:
        outcome = rules.decide(outcome.round, move.as_move(), dealer)
        yield _line(outcome)


def _line(outcome: Outcome) -> dict[str, object]:
    round = outcome.round
    has_tokens = RULE_SETS[round.rules].has_tokens
    goblins = {
        name: {"hand": sorted(g.hand), "token": g.token, "glares": g.glares, "owes": bool(g.owes), "seated": g.seated}
        | ({} if has_tokens else {"token": False, "actions": sorted(map(kind_of, g.actions))})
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
