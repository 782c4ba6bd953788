"""Help for newcomers: the example, a tip for each rule as it first comes up, and the rules in short."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec import structs

from tabletop.rules.house import House
from tabletop.wording.language import QT_TR_NOOP, tr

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

# The Dark Lord's own.
LORDS_EXAMPLE = (
    (
        "art/lord-looming.svg",
        QT_TR_NOOP("1. Summon a goblin"),
        QT_TR_NOOP("Your mission has failed. Pick a goblin to explain, and hear them blame each other."),
    ),
    (
        "art/glare-2.svg",
        QT_TR_NOOP("2. Glare"),
        QT_TR_NOOP("Dull, slow or nothing to do with the card? Glare. One every few turns keeps them lively."),
    ),
    (
        "art/pardon.svg",
        QT_TR_NOOP("3. Pardon or execute"),
        QT_TR_NOOP("After three glares a goblin begs. Pardon a plea that amuses you, or end the round."),
    ),
)
HOUSEKEEPING = (  # under a Council, these are the host's
    (QT_TR_NOOP("Bench"), QT_TR_NOOP("Take a goblin who has wandered off out of play.")),
    (QT_TR_NOOP("Seat"), QT_TR_NOOP("Let a latecomer or a benched goblin in.")),
    (QT_TR_NOOP("Adjourn"), QT_TR_NOOP("End the round with nobody executed.")),
)
LORDS_MOVES = (
    (QT_TR_NOOP("Demand"), QT_TR_NOOP("Ask any goblin a question that they must answer.")),
    (QT_TR_NOOP("Silence!"), QT_TR_NOOP("Stop play while you speak.")),
    (QT_TR_NOOP("Take back"), QT_TR_NOOP("Undo a glare or a verdict that slipped out.")),
    *HOUSEKEEPING,
)

TIPS = {
    "hints": QT_TR_NOOP("Any detail of a hint will do for an excuse: its title, its line, or anything in the picture."),
    "blame": QT_TR_NOOP("Your turn ends only when you shift the blame. Say what the other goblin did wrong."),
    "first_circle": QT_TR_NOOP("Until everyone has had a turn, the blame must go to someone who has not."),
    "no_more_than_two": QT_TR_NOOP("You may not blame the same goblin on three of your turns in a row."),
    "interrupt": QT_TR_NOOP(
        "“Wait a Minute!” lets you butt in with a hint. You have one, until a glare brings it back."
    ),
    "duplicate": QT_TR_NOOP("Holding a hint that was just played? Interrupting with it costs no token."),
    "owes": QT_TR_NOOP("They are waiting for your answer. Just write it: no card is needed, even out of turn."),
    "retold": QT_TR_NOOP("One of your hints has been told already. Play it with new facts."),
    "last_hint": QT_TR_NOOP("Mind your last hint: a goblin left with an empty hand gets a glare."),
    "glared": QT_TR_NOOP("A glare brings a new hand and your token back. The third glare may be your last."),
    "plea": QT_TR_NOOP("Flatter, weep, promise anything. A pardon takes you back to two glares."),
    "silence": QT_TR_NOOP("While the Dark Lord calls for silence, only the chat stays open."),
    "pass": QT_TR_NOOP("After two hints, pass the buck. It costs a card, but not until everyone has had a turn."),
    "freeze": QT_TR_NOOP("A Freeze lets you butt in on the speaker with one of your hints. They must wriggle out."),
    "concede": QT_TR_NOOP("With no Pass the Buck you cannot blame. Conceding costs a glare, and brings new cards."),
    "plea_actions": QT_TR_NOOP("Flatter, weep, promise anything. Even a pardon turns up a card: pray for no skull."),
    "glared_actions": QT_TR_NOOP("A glare brings new hints and actions. The third glare may be your last."),
    "no_hint_left": QT_TR_NOOP("Mind your last hint: a goblin who is blamed with an empty hand gets a glare."),
    "swap": QT_TR_NOOP("Nothing to say about these hints? Once a round you may swap them all."),
    "frown": QT_TR_NOOP("You sit on the Council. Frown at a poor excuse: nobody learns who did."),
    "lord_gamble": QT_TR_NOOP("A pardon turns up the top action card, and a skull executes the goblin after all."),
    "lord_seat": QT_TR_NOOP("Somebody wants to play. Seat deals them in, even in the middle of a round."),
    "lord_bench": QT_TR_NOOP("A goblin has wandered off. Bench takes them out of play until you seat them again."),
    "lord_demand": QT_TR_NOOP("Something does not add up? Demand puts a question to any goblin, who must answer."),
    "lord_silence": QT_TR_NOOP("Want the last word? Silence stops play until you let it resume."),
    "lord_adjourn": QT_TR_NOOP("Had enough of this mission? Adjourn ends the round with nobody executed."),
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


class Lesson(NamedTuple):
    title: str
    text: str  # may name {hand}, {patience} and {countdown}
    needs: tuple[str, ...] = ()  # all of these must be in force


# What may be in force: a rule set's id; "lord" or "council"; "swap", "patience", "fresh" and "countdown".
LESSONS = (
    Lesson(
        QT_TR_NOOP("The mission has failed"),
        QT_TR_NOOP(
            "One player is the Dark Lord, and the rest are goblins who botched his mission. He summons one of them "
            "to explain."
        ),
        ("lord",),
    ),
    Lesson(
        QT_TR_NOOP("The mission has failed"),
        QT_TR_NOOP(
            "You are all goblins who botched a mission, and you are also the Council that judges them. It summons "
            "whoever has waited longest."
        ),
        ("council",),
    ),
    Lesson(
        QT_TR_NOOP("Your hand"),
        QT_TR_NOOP("Each goblin has {hand} secret hints and one “Wait a Minute!” token."),
        ("forum",),
    ),
    Lesson(
        QT_TR_NOOP("Your hand"),
        QT_TR_NOOP(
            "Each goblin has {hand} secret hints and three secret action cards. An action is a Pass the Buck, a "
            "Freeze, or a card that is either."
        ),
        ("actions",),
    ),
    Lesson(
        QT_TR_NOOP("Tell, then blame"),
        QT_TR_NOOP(
            "The speaker makes an excuse from one hint or more, then blames another goblin, who speaks next. After "
            "blaming you get a full hand again, except on the round's very first turn. Until everyone has had "
            "a turn, blame someone who has not. Never blame the same goblin three times running."
        ),
        ("forum",),
    ),
    Lesson(
        QT_TR_NOOP("Tell, then pass the buck"),
        QT_TR_NOOP(
            "The speaker tells two hints, one at a time, then spends a Pass the Buck to blame another goblin, who "
            "draws an action and speaks next. You draw a full hand of hints again. Until everyone has had a turn, "
            "blaming is free, and goes to someone who has not. Never blame the same goblin three times running. "
            "With no Pass left, concede and take a glare."
        ),
        ("actions",),
    ),
    Lesson(
        QT_TR_NOOP("Wait a Minute!"),
        QT_TR_NOOP(
            "Spend your token and a hint to interrupt whoever told the last story. The turn stays where it was. If "
            "you hold a hint that was played in that story, interrupting with it is free. At a written table, whoever "
            "is interrupted owes an answer."
        ),
        ("forum",),
    ),
    Lesson(
        QT_TR_NOOP("Freeze"),
        QT_TR_NOOP(
            "Once the speaker has played a hint, spend a Freeze and a hint of your own to interrupt them. The turn "
            "stays where it was. At a written table, the speaker must answer."
        ),
        ("actions",),
    ),
    Lesson(
        QT_TR_NOOP("The Withering Glare"),
        QT_TR_NOOP("The Dark Lord glares at anyone, at any time, for any reason."),
        ("lord",),
    ),
    Lesson(
        QT_TR_NOOP("The Withering Glare"),
        QT_TR_NOOP(
            "Frown at a speaker who displeases you; watchers may too. Nobody learns who frowned. When more than half "
            "frown, a glare lands."
        ),
        ("council",),
    ),
    Lesson(
        QT_TR_NOOP("The Withering Glare"),
        QT_TR_NOOP(
            "A glare replaces your hand and gives your token back. An empty hand earns a glare by itself, unless you "
            "are in the middle of your own story."
        ),
        ("forum",),
    ),
    Lesson(
        QT_TR_NOOP("The Withering Glare"),
        QT_TR_NOOP(
            "A glare replaces your hints and actions, and ends your turn. Starting a turn with no hint earns a glare "
            "by itself."
        ),
        ("actions",),
    ),
    Lesson(
        QT_TR_NOOP("Mercy"),
        QT_TR_NOOP(
            "The third glare stops play, and that goblin pleads. A pardon takes them back to two glares. An execution "
            "ends the round."
        ),
    ),
    Lesson(
        QT_TR_NOOP("Mercy"),
        QT_TR_NOOP("A pardon is a gamble: it turns up the top action card, and a skull executes the goblin after all."),
        ("actions",),
    ),
    Lesson(QT_TR_NOOP("Mercy"), QT_TR_NOOP("The Dark Lord judges the plea, and afterwards names his heir."), ("lord",)),
    Lesson(QT_TR_NOOP("Mercy"), QT_TR_NOOP("The others vote on the plea, and a tie pardons."), ("council",)),
    Lesson(
        QT_TR_NOOP("Patience runs out"),
        QT_TR_NOOP(
            "With the round's blame number {patience}, everyone is put on two glares. The next may be the last."
        ),
        ("patience",),
    ),
    Lesson(
        QT_TR_NOOP("Swap a bad hand"),
        QT_TR_NOOP(
            "Once a round you may trade all your hints for new ones: on your own turn, only before you play one."
        ),
        ("swap",),
    ),
    Lesson(QT_TR_NOOP("Fresh cards"), QT_TR_NOOP("No card comes back tonight until all have been seen."), ("fresh",)),
    Lesson(
        QT_TR_NOOP("Countdown"),
        QT_TR_NOOP("A bell rings after {countdown} s of a turn. It never glares by itself."),
        ("countdown",),
    ),
    Lesson(
        QT_TR_NOOP("Which edition is this?"),
        QT_TR_NOOP(
            "These are the forum rules, by which the game is played by post: there are no action cards to run out "
            "of. For Pass the Buck, Freeze and the skull of the boxed game, choose “Action cards” before a round."
        ),
        ("forum",),
    ),
    Lesson(
        QT_TR_NOOP("Which edition is this?"),
        QT_TR_NOOP(
            "These rules follow the boxed game, with our own rulings where its sources were silent, so they are not "
            "the official ones. For the simpler game that is played by post, choose “Forum rules” before a round."
        ),
        ("actions",),
    ),
)


def lessons(rules: str, house: House) -> dict[str, str]:
    """By title. Lessons with the same title make one paragraph."""
    figures = structs.asdict(house)
    in_force = {rules, *(name for name, value in figures.items() if value), "council" if house.council else "lord"}
    found: dict[str, list[str]] = {}
    for lesson in LESSONS:
        if all(need in in_force for need in lesson.needs):
            found.setdefault(tr(lesson.title), []).append(tr(lesson.text).format(**figures))
    return {title: " ".join(texts) for title, texts in found.items()}


def is_newcomer(tips_seen: Collection[str]) -> bool:
    """Until they have once blamed or glared."""
    return {"blame", "pass", "lord_take_back"}.isdisjoint(tips_seen)
