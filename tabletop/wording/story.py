"""The heading of each event in a story. Russian cannot decline a typed name, so names stand alone."""

from collections.abc import Mapping

from tabletop.protocol import journal
from tabletop.protocol.journal import Entry, Event, Player
from tabletop.rules.moves import CIRCLE_COMPLETE, Do
from tabletop.wording.language import QT_TR_NOOP, tr

HEADINGS: dict[str, str] = {
    Do.SUMMON: QT_TR_NOOP("The Dark Lord summons {goblin}"),
    Do.DEMAND: QT_TR_NOOP("The Dark Lord demands an explanation from {goblin}"),
    Do.BENCH: QT_TR_NOOP("{goblin} is sent to the bench"),
    Do.SEAT: QT_TR_NOOP("{goblin} takes a seat"),
    Do.REMARK: QT_TR_NOOP("The Dark Lord"),
    Do.SILENCE: QT_TR_NOOP("The Dark Lord calls for silence"),
    Do.RESUME: QT_TR_NOOP("The Dark Lord lets play resume"),
    Do.PARDON: QT_TR_NOOP("{goblin} is pardoned"),
    Do.EXECUTE: QT_TR_NOOP("{goblin} is executed"),
    Do.ADJOURN: QT_TR_NOOP("The round is adjourned, and nobody is executed"),
    Do.BLAME: QT_TR_NOOP("{by} blames {goblin}"),
    Do.INTERRUPT: QT_TR_NOOP("{by} to {goblin}: Wait a Minute!"),
    Do.PLEAD: QT_TR_NOOP("{by} pleads for mercy"),
    CIRCLE_COMPLETE: QT_TR_NOOP("The first circle is complete: anyone may be blamed"),
    journal.ROUND: QT_TR_NOOP("Round {round}. Dark Lord: {by}"),
    journal.CROWNED: QT_TR_NOOP("{goblin} is the next Dark Lord"),
    journal.LORD_REPLACED: QT_TR_NOOP("{goblin} takes over as Dark Lord"),
    journal.JOINED: QT_TR_NOOP("{by} arrives"),
    journal.LEFT: QT_TR_NOOP("{goblin} leaves"),
    journal.RETURNED: QT_TR_NOOP("{goblin} is back"),
    journal.KICKED: QT_TR_NOOP("{goblin} is shown the door"),
    journal.STAND_IN: QT_TR_NOOP("A bot stands in for {goblin}"),
    journal.SEAT_GIVEN: QT_TR_NOOP("{goblin} moves to another device"),
}
GLARES = (
    QT_TR_NOOP("First glare at {goblin}"),
    QT_TR_NOOP("Second glare at {goblin}"),
    QT_TR_NOOP("Third glare at {goblin}"),
)
TAKEN_BACK: dict[str, str] = {
    Do.GLARE: QT_TR_NOOP("The glare at {goblin} is taken back"),
    Do.PARDON: QT_TR_NOOP("The pardon of {goblin} is taken back"),
    Do.EXECUTE: QT_TR_NOOP("The execution of {goblin} is taken back"),
}


def heading(entry: Entry, event: Event, players: Mapping[str, Player]) -> str | None:
    """Plain text. None for an event that is no part of the story, or that this version does not know."""
    by, goblin = (players[id].name if id in players else "?" for id in (event.by, event.goblin))
    if event.kind in (Do.TELL, journal.SAY):
        return by
    if event.kind == Do.GLARE:
        template: str | None = GLARES[min(max(event.level, 1), len(GLARES)) - 1]
    else:
        template = TAKEN_BACK.get(event.undone) if event.kind == Do.TAKE_BACK else HEADINGS.get(event.kind)
    return tr(template).format(by=by, goblin=goblin, round=entry.round) if template else None


def footnote(event: Event) -> str:
    """What the rules have to add, or nothing."""
    if event.automatic:
        return tr("For an empty hand.")
    if event.free:
        return tr("A duplicate, so it is free.")
    return tr("This hint was told before: it needs new facts.") if event.retold else ""


def card_label(number: int, title: str) -> str:
    return f"{title} ({number})" if title else tr("Hint {number}").format(number=number)
