"""What is printed on the game's own cards, and the rules for a table with no computer."""

from tabletop.rules.piles import EITHER, FREEZE, PASS
from tabletop.wording.language import QT_TR_NOOP

GLARES = (
    QT_TR_NOOP("He has noticed you."),
    QT_TR_NOOP("Something smells of burning."),
    QT_TR_NOOP("Start begging."),
)
ACTION_CARDS = {
    PASS: (QT_TR_NOOP("Pass the Buck"), QT_TR_NOOP("Blame another goblin.")),
    FREEZE: (QT_TR_NOOP("Freeze!"), QT_TR_NOOP("Interrupt the speaker with a hint.")),
    EITHER: (QT_TR_NOOP("Pass or Freeze"), QT_TR_NOOP("Blame or interrupt, as you please.")),
}

TOKEN_RULES = (
    (
        QT_TR_NOOP("Set the table"),
        QT_TR_NOOP(
            "One player is the Dark Lord, and keeps the glares. The other 2 to 12 are goblins: each takes a token and "
            "three secret hints from the shuffled pile. When the pile runs out, shuffle the discards."
        ),
    ),
    (
        QT_TR_NOOP("The mission has failed"),
        QT_TR_NOOP("The Dark Lord picks a mission from the list or makes one up, and summons any goblin to explain."),
    ),
    (
        QT_TR_NOOP("Tell, then blame"),
        QT_TR_NOOP(
            "Play one hint or more, and make an excuse from its title, its line or anything in its picture. Then blame "
            "another goblin, who speaks next, and draw back up to three hints. The round's very first speaker draws "
            "none. Until everyone has had a turn, blame someone who has not. Never blame the same goblin on three of "
            "your turns in a row."
        ),
    ),
    (
        QT_TR_NOOP("Wait a Minute!"),
        QT_TR_NOOP(
            "Give up your token and play a hint to interrupt whoever told the last story. They must wriggle out. The "
            "turn stays where it was, and you draw nothing."
        ),
    ),
    (
        QT_TR_NOOP("The Withering Glare"),
        QT_TR_NOOP(
            "The Dark Lord glares at anyone, at any time, for any reason. Take your next glare card, three new hints "
            "in place of your hand, and your token back. An empty hand earns a glare by itself, unless you are in the "
            "middle of your own story."
        ),
    ),
    (
        QT_TR_NOOP("Mercy"),
        QT_TR_NOOP(
            "The third glare stops play, and that goblin pleads. A pardon takes them back to two glares. An execution "
            "ends the round."
        ),
    ),
)
ACTION_RULES = (
    (
        QT_TR_NOOP("Your hand"),
        QT_TR_NOOP("Put the tokens away, and deal each goblin three secret action cards as well as three hints."),
    ),
    (
        QT_TR_NOOP("Pass the Buck"),
        QT_TR_NOOP(
            "Tell two hints, or your last one, then spend a Pass the Buck to blame. You draw up to three hints, on the "
            "first turn too, and the blamed goblin draws an action. Until everyone has had a turn, blaming spends and "
            "brings no action. With no Pass left, concede and take a glare."
        ),
    ),
    (
        QT_TR_NOOP("Freeze"),
        QT_TR_NOOP("Once the speaker has played a hint, spend a Freeze and a hint of your own to interrupt them."),
    ),
    (
        QT_TR_NOOP("The Withering Glare"),
        QT_TR_NOOP(
            "A glare replaces your hints and actions. If you were speaking, the Dark Lord summons any goblin. An empty "
            "hand earns a glare only when your turn starts."
        ),
    ),
    (
        QT_TR_NOOP("Mercy"),
        QT_TR_NOOP("A pardon is a gamble: it turns up the top action card, and a skull executes the goblin after all."),
    ),
)
