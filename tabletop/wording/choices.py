"""What a table may choose between rounds: each choice's picture in `resources/art/`, its name and its one sentence."""

from tabletop.rules.house import House
from tabletop.wording.language import QT_TR_NOOP, tr

RULE_SETS = {
    "forum": (
        "token",
        QT_TR_NOOP("Forum rules"),
        QT_TR_NOOP("The simplest: blame whenever you have told a story, and interrupt once with your token."),
    ),
    "actions": (
        "actions/back",
        QT_TR_NOOP("Action cards"),
        QT_TR_NOOP(
            "After the boxed game: blaming and interrupting each take a card, and a pardon may turn up a skull."
        ),
    ),
}
LENGTHS = {
    "short": (
        "axe",
        QT_TR_NOOP("Short round"),
        QT_TR_NOOP("Patience soon runs out, and then any glare may be your last."),
    ),
    "usual": (
        "hourglass",
        QT_TR_NOOP("Usual round"),
        QT_TR_NOOP("Everyone gets a few turns before patience runs out."),
    ),
    "endless": ("eye-0", QT_TR_NOOP("Endless round"), QT_TR_NOOP("No hurry: only glares bring the end nearer.")),
}
MODES = {
    "written": ("quill", QT_TR_NOOP("Typed"), QT_TR_NOOP("Everyone types their excuses, and the story is kept.")),
    "spoken": ("speech", QT_TR_NOOP("Told aloud"), QT_TR_NOOP("Excuses are told aloud in the room.")),
}
HOUSE_RULES = {
    "council": (
        "frown",
        QT_TR_NOOP("The Council"),
        QT_TR_NOOP("Nobody is Dark Lord: everyone plays, and glares and pardons go by vote. It takes three people."),
    ),
    "swap": (
        "die",
        QT_TR_NOOP("Swap a bad hand"),
        QT_TR_NOOP("Once a round, a goblin may trade all their hints for new ones."),
    ),
    "fresh": ("bulb", QT_TR_NOOP("Fresh cards"), QT_TR_NOOP("No card comes back tonight until all have been seen.")),
    "hand": ("back", QT_TR_NOOP("Hints in a hand"), QT_TR_NOOP("Fewer is harder; more gives a choice.")),
    "countdown": (
        "hourglass",
        QT_TR_NOOP("Countdown"),
        QT_TR_NOOP("A bell rings when the speaker's time is up. It never glares by itself."),
    ),
}


def clock_time(seconds: int) -> str:
    return "{}:{:02}".format(*divmod(seconds, 60))


def rules_in_force(rules: str, house: House) -> str:
    """One line, for a round that has been played. A later version's rules go by their id."""
    patience = [tr("Blames until patience runs out: {count}").format(count=house.patience)] if house.patience else []
    return " · ".join(
        [tr(RULE_SETS[rules][1]) if rules in RULE_SETS else rules, *house_rules_in_force(house), *patience]
    )


def house_rules_in_force(house: House) -> list[str]:
    """In a word or two each. Patience is the length's business."""
    names = {name: tr(title) for name, (_, title, _) in HOUSE_RULES.items()}
    found = [names[name] for name in ("council", "swap", "fresh") if getattr(house, name)]
    if house.hand != House().hand:
        found.append(f"{names['hand']}: {house.hand}")
    if house.countdown:
        found.append(f"{names['countdown']} {clock_time(house.countdown)}")
    return found
