"""The evening's titles, and what each was earned with. A count stands last, so that no language needs a plural."""

from collections.abc import Callable

from tabletop.protocol.view import Award
from tabletop.wording.language import QT_TR_NOOP, tr

TITLES = {
    "silver_tongue": QT_TR_NOOP("Silver Tongue"),
    "martyr": QT_TR_NOOP("Headless Hero"),
    "nine_lives": QT_TR_NOOP("Nine Lives"),
    "scapegoat": QT_TR_NOOP("Scapegoat"),
    "heckler": QT_TR_NOOP("Chief Heckler"),
    "iron_fist": QT_TR_NOOP("Iron Fist"),
    "grudge": QT_TR_NOOP("Keeper of Grudges"),
    "lightning_rod": QT_TR_NOOP("Lightning Rod"),
    "finger_pointer": QT_TR_NOOP("Finger Pointer"),
    "soft_heart": QT_TR_NOOP("Soft Heart"),
    "untouchable": QT_TR_NOOP("Untouchable"),
    "storyteller": QT_TR_NOOP("Spinner of Yarns"),
    "best_audience": QT_TR_NOOP("Best Audience"),
    "survivor": QT_TR_NOOP("Survivor"),
    "quiet_one": QT_TR_NOOP("The Quiet One"),
    "accomplice": QT_TR_NOOP("Faithful Accomplice"),
}
CITATIONS = {
    "silver_tongue": QT_TR_NOOP("Applause earned: {count}"),
    "martyr": QT_TR_NOOP("Heads lost: {count}"),
    "nine_lives": QT_TR_NOOP("Pardons begged: {count}"),
    "scapegoat": QT_TR_NOOP("Times blamed: {count}"),
    "heckler": QT_TR_NOOP("Stories interrupted: {count}"),
    "iron_fist": QT_TR_NOOP("Glares dealt out: {count}"),
    "grudge": QT_TR_NOOP("Favourite target: {other}. Blames: {count}"),
    "lightning_rod": QT_TR_NOOP("Glares endured: {count}"),
    "finger_pointer": QT_TR_NOOP("Blames shifted: {count}"),
    "soft_heart": QT_TR_NOOP("Goblins pardoned: {count}"),
    "untouchable": QT_TR_NOOP("Not one glare all evening"),
    "storyteller": QT_TR_NOOP("Hints turned into excuses: {count}"),
    "best_audience": QT_TR_NOOP("Applause given: {count}"),
    "survivor": QT_TR_NOOP("Rounds survived: {count}"),
    "quiet_one": QT_TR_NOOP("Said nothing that could be used in evidence"),
    "accomplice": QT_TR_NOOP("Was there, and saw everything"),
}


def title(award: Award) -> str:
    """A title from a later version is the plainest one."""
    return tr(TITLES.get(award.title, TITLES["accomplice"]))


def citation(award: Award, name_of: Callable[[str], str]) -> str:
    template = CITATIONS.get(award.title, CITATIONS["accomplice"])
    return tr(template).format(count=award.count, other=name_of(award.other) if award.other else "")
