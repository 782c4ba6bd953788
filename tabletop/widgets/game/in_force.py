"""What the rules in force put on the table, as records for QML: the decree, piles, gauges and action cards."""

from collections.abc import Collection, Sequence

from tabletop.protocol.view import View
from tabletop.rules.actions import ACTION_CARDS
from tabletop.rules.house import House
from tabletop.rules.piles import EITHER, has_skull, kind_of
from tabletop.widgets.game.records import ActionLook, ActionRow, PileRow, Reading
from tabletop.wording import paper
from tabletop.wording.choices import HOUSE_RULES, RULE_SETS
from tabletop.wording.language import tr

ACTION = "action:"  # begins the key of an action card in the hand


def decree(view: View) -> tuple[str, ...]:
    """The rule set, then the house rules that have no gauge or figure to show for themselves."""
    house = view.house
    lines = (
        tr(RULE_SETS[view.rules][1]) if view.rules in RULE_SETS else "",
        _hand_size(view),
        tr(HOUSE_RULES["swap"][1]) if house.swap else "",
        tr(HOUSE_RULES["fresh"][1]) if house.fresh else "",
    )
    return tuple(filter(None, lines))


def explanation(view: View) -> str:
    """A sentence for each rule in force."""
    house = view.house
    rules = [RULE_SETS[view.rules]] if view.rules in RULE_SETS else []
    rules += [rule for name, rule in HOUSE_RULES.items() if name != "hand" and getattr(house, name)]
    patience = tr("Patience runs out at blame number {count}: then everyone has two glares.")
    lines = [f"{tr(title)}. {tr(sentence)}" for _, title, sentence in rules]
    lines += [_hand_size(view), patience.format(count=house.patience) if house.patience else ""]
    return "\n".join(f"• {line}" for line in lines if line)


def _hand_size(view: View) -> str:
    return f"{tr(HOUSE_RULES['hand'][1])}: {view.house.hand}" if view.house.hand != House().hand else ""


def piles(view: View) -> tuple[PileRow, ...]:
    if (counts := view.piles) is None:
        return ()

    def pair(name: str, art: str, left: int, spent: int, spoken: Sequence[str]) -> tuple[PileRow, ...]:
        return (
            PileRow(name, art, left, spoken[0].format(count=left)),
            PileRow(f"{name}-discards", art, spent, spoken[1].format(count=spent), discards=True),
        )

    hints = tr("Hints in the pile: {count}"), tr("Discarded hints: {count}")
    actions = tr("Action cards in the pile: {count}"), tr("Discarded action cards: {count}")
    found = pair("hints", "back", counts.hints, counts.hint_discards, hints)
    if view.rules == ACTION_CARDS:
        found += pair("actions", "actions/back", counts.actions, counts.action_discards, actions)
    return found


def patience(view: View) -> Reading:
    if not view.house.patience or not view.in_play:
        return Reading()
    left = max(0, view.house.patience - view.blames)
    caption = tr("Patience: {count}").format(count=left) if left else tr("No patience left")
    return Reading(
        caption, left / view.house.patience, tr("Blames until patience runs out: {count}").format(count=left)
    )


def council(view: View) -> Reading:
    """How near the speaker is to a glare, or how the vote on a plea stands."""
    if (poll := view.council) is None or not view.in_play or not poll.voters:
        return Reading()
    if view.pleading:
        votes = poll.for_pardon + poll.for_execution
        caption = tr("Spare {spare} : {execute} Execute").format(spare=poll.for_pardon, execute=poll.for_execution)
        return Reading(caption, poll.for_pardon / votes if votes else 0.5, caption)
    caption = tr("Frowns: {count} of {needed}").format(count=poll.frowns, needed=poll.needed)
    return Reading(caption, min(1, poll.frowns / poll.needed), caption)


def action_look(card: str) -> ActionLook:
    kind = kind_of(card) if kind_of(card) in paper.ACTION_CARDS else EITHER
    title, line = paper.ACTION_CARDS[kind]
    return ActionLook(kind, tr(title), tr(line), has_skull(card))


def actions(view: View, playable: Collection[str]) -> list[ActionRow]:
    """Alike cards lie side by side. `playable` are the kinds that can pay for a move now."""
    cards, rows = sorted(view.actions, reverse=True), []
    for place, card in enumerate(cards):
        look = action_look(card)
        spoken = f"{look.title}. {look.line}" + (" " + tr("It bears a skull.") if look.skull else "")
        key = f"{ACTION}{card}/{cards[:place].count(card)}"
        rows.append(ActionRow(key, look, place, len(cards), look.kind in playable, spoken))
    return rows


def card_of(key: str) -> str:
    """The action card that a piece in the hand stands for. Empty for any other piece."""
    return key.removeprefix(ACTION).partition("/")[0] if key.startswith(ACTION) else ""
