"""The heading of each post in a story. Russian cannot decline a typed name, so names stand alone."""

from collections.abc import Mapping

from tabletop.client.transcript import Post
from tabletop.protocol import events
from tabletop.rules.events import CircleCompleted, PatienceRanOut, TookBack
from tabletop.rules.moves import Do
from tabletop.wording.language import QT_TR_NOOP, tr

_NAMING_WORDS = 4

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
    Do.CONCEDE: QT_TR_NOOP("{by} runs out of excuses"),
    Do.SWAP: QT_TR_NOOP("{by} swaps a bad hand"),
    PatienceRanOut.kind: QT_TR_NOOP("Patience has run out: everyone is on two glares"),
    events.Explained.kind: QT_TR_NOOP("The Dark Lord to {goblin}"),
    CircleCompleted.kind: QT_TR_NOOP("Everyone has had a turn: now anyone may be blamed"),
    events.RoundBegan.kind: QT_TR_NOOP("Round {round}. Dark Lord: {by}"),
    events.Crowned.kind: QT_TR_NOOP("{goblin} is the next Dark Lord"),
    events.LordReplaced.kind: QT_TR_NOOP("{goblin} takes over as Dark Lord"),
    events.Joined.kind: QT_TR_NOOP("{by} arrives"),
    events.Left.kind: QT_TR_NOOP("{goblin} leaves"),
    events.Returned.kind: QT_TR_NOOP("{goblin} is back"),
    events.Kicked.kind: QT_TR_NOOP("{goblin} is shown the door"),
    events.StoodIn.kind: QT_TR_NOOP("A bot stands in for {goblin}"),
    events.SeatGiven.kind: QT_TR_NOOP("{goblin} moves to another device"),
    events.Renamed.kind: QT_TR_NOOP("{by} is a new name at the table"),
    events.CardMade.kind: QT_TR_NOOP("{by} slips a new card into the deck"),
    events.MissionWritten.kind: QT_TR_NOOP("{by} thinks up a mission"),
    events.Damaged.kind: QT_TR_NOOP("Something was lost here: the saved entry is damaged"),
}
# Where nobody made the move.
BY_THE_COUNCIL: dict[str, str] = {
    Do.SUMMON: QT_TR_NOOP("The Council summons {goblin}"),
    events.RoundBegan.kind: QT_TR_NOOP("Round {round}. The Council judges"),
}
# Where it spent or turned up an action card.
WITH_AN_ACTION: dict[str, str] = {
    Do.BLAME: QT_TR_NOOP("{by} passes the buck to {goblin}"),
    Do.INTERRUPT: QT_TR_NOOP("{by} to {goblin}: Freeze!"),
    Do.PARDON: QT_TR_NOOP("No skull: {goblin} is spared"),
    Do.EXECUTE: QT_TR_NOOP("The pardon turns up a skull: {goblin} is executed"),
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
# By the field of an event that calls for it. The first that does is shown.
FOOTNOTES = {
    "conceded": QT_TR_NOOP("For conceding."),
    "automatic": QT_TR_NOOP("For an empty hand."),
    "credit": QT_TR_NOOP("Card by {credit}."),
    "free": QT_TR_NOOP("A duplicate, so it is free."),
    "retold": QT_TR_NOOP("This hint was told before: it needs new facts."),
    "wanted": QT_TR_NOOP("The name “{wanted}” was taken."),
}


def heading(post: Post, players: Mapping[str, events.Player]) -> str:
    """Plain text. Empty for a roll."""
    by, goblin = (players[id].name if id in players else "?" for id in (post.by, post.goblin))
    if post.kind in (Do.TELL, events.Said.kind):
        return by
    if post.kind == Do.GLARE:
        template: str | None = GLARES[min(max(post.level, 1), len(GLARES)) - 1]
    elif post.action and post.kind in WITH_AN_ACTION:
        template = WITH_AN_ACTION[post.kind]
    elif not post.by and post.kind in BY_THE_COUNCIL:
        template = BY_THE_COUNCIL[post.kind]
    else:
        template = TAKEN_BACK.get(post.event.undone) if isinstance(post.event, TookBack) else HEADINGS.get(post.kind)
    return tr(template).format(by=by, goblin=goblin, round=post.round) if template else ""


def footnote(post: Post) -> str:
    facts = ((field, value) for field in FOOTNOTES if (value := getattr(post.event, field, None)))
    return next((tr(FOOTNOTES[field]).format(**{field: value}) for field, value in facts), "")


def card_label(number: int, title: str, text: str) -> str:
    """A card with no title goes by its first words, and one with no words by the number on its face."""
    first = text.split()
    name = title or " ".join(first[:_NAMING_WORDS]) + "…" * (len(first) > _NAMING_WORDS)
    return f"{name} ({number})" if name else tr("Hint {number}").format(number=number)
