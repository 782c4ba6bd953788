"""Help for newcomers: the example, a tip for each rule as it first comes up, and the rules in short."""

from collections.abc import Collection

from tabletop.wording.language import QT_TR_NOOP

# Picture under resources/, heading, words.
EXAMPLE = (
    (
        "cards/63-toll-bridge.svg",
        QT_TR_NOOP("1. Make an excuse"),
        QT_TR_NOOP("“We had the Moon, master, but this troll called it oversized luggage…”"),
    ),
    (
        "art/blame.svg",
        QT_TR_NOOP("2. Shift the blame"),
        QT_TR_NOOP("“…and it was Grub who spent the toll money on pies!” Now Grub must explain."),
    ),
    (
        "art/glare-3.svg",
        QT_TR_NOOP("3. Dodge the glare"),
        QT_TR_NOOP("A poor excuse earns a Withering Glare. After three, only begging can save you."),
    ),
)

TIPS = {
    "hints": QT_TR_NOOP("Any detail of a hint will do for an excuse: its title, its line, or anything in the picture."),
    "blame": QT_TR_NOOP("Your turn ends only when you shift the blame. Say what the other goblin did wrong."),
    "first_circle": QT_TR_NOOP("In the first circle, the blame must go to someone who has not had a turn."),
    "no_more_than_two": QT_TR_NOOP("You may not blame the same goblin on three of your turns in a row."),
    "interrupt": QT_TR_NOOP(
        "“Wait a Minute!” lets you butt in with a hint. You have one, until a glare brings it back."
    ),
    "duplicate": QT_TR_NOOP("Holding a hint that was just played? Interrupting with it costs no token."),
    "owes": QT_TR_NOOP("You owe a post. Just write and send it: no card is needed, even out of turn."),
    "retold": QT_TR_NOOP("One of your hints has been told already. Play it with new facts."),
    "last_hint": QT_TR_NOOP("Mind your last hint: a goblin left with an empty hand gets a glare."),
    "glared": QT_TR_NOOP("A glare brings three new hints and your token back. The third glare may be your last."),
    "plea": QT_TR_NOOP("Flatter, weep, promise anything. A pardon takes you back to two glares."),
    "silence": QT_TR_NOOP("While the Dark Lord calls for silence, only the chat stays open."),
    "lord_summon": QT_TR_NOOP("You are the Dark Lord, and your mission has failed. Summon any goblin to explain."),
    "lord_glare": QT_TR_NOOP(
        "Glare when a story is inconsistent, has nothing to do with the card, or is dull, insulting or too slow. "
        "About one glare every few turns keeps a round lively."
    ),
    "lord_take_back": QT_TR_NOOP(
        "A slip of the hand? Take back undoes your latest glare or verdict, until the next move."
    ),
    "lord_verdict": QT_TR_NOOP("Pardon a plea that makes you laugh, and play goes on. An execution ends the round."),
}

RULES = (
    (
        QT_TR_NOOP("The mission has failed"),
        QT_TR_NOOP(
            "One player is the Dark Lord, and the rest are goblins who botched his mission. Each goblin has three "
            "secret hints and one “Wait a Minute!” token. The Dark Lord summons one of them to explain."
        ),
    ),
    (
        QT_TR_NOOP("Tell, then blame"),
        QT_TR_NOOP(
            "The speaker makes an excuse from one hint or more, then blames another goblin, who speaks next. After "
            "blaming you roll back up to three hints, except on the round's very first turn. Until everyone has had "
            "a turn, blame someone who has not. Never blame the same goblin three times running."
        ),
    ),
    (
        QT_TR_NOOP("Wait a Minute!"),
        QT_TR_NOOP(
            "Spend your token and a hint to interrupt whoever told the last story. The turn stays where it was. If "
            "you hold a hint that was played in that story, interrupting with it is free. At a written table, whoever "
            "is interrupted owes an answer."
        ),
    ),
    (
        QT_TR_NOOP("The Withering Glare"),
        QT_TR_NOOP(
            "The Dark Lord glares at anyone, at any time, for any reason. A glare replaces your hand and gives your "
            "token back. An empty hand earns a glare by itself, unless you are in the middle of your own story."
        ),
    ),
    (
        QT_TR_NOOP("Mercy"),
        QT_TR_NOOP(
            "The third glare stops play, and that goblin pleads. A pardon takes them back to two glares. An execution "
            "ends the round, and the Dark Lord names his heir."
        ),
    ),
)


def is_newcomer(tips_seen: Collection[str]) -> bool:
    """Until they have once blamed or glared."""
    return "blame" not in tips_seen and "lord_take_back" not in tips_seen
