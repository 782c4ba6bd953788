"""The rule sets that this version can play, by id."""

from tabletop.rules.actions import Actions
from tabletop.rules.forum import Forum
from tabletop.rules.house import House
from tabletop.rules.rule_set import RuleSet

RULE_SETS: dict[str, RuleSet] = {rules.id: rules for rules in (Forum(), Actions())}

_HOUSE, _COUNCIL = "house", "council"
DRAWN = (*RULE_SETS, _HOUSE, _COUNCIL)  # what this version's clients say that they can show


def needed_to_play(rules: str, house: House) -> set[str]:
    """What a client must be able to show. Fresh cards ask nothing of it."""
    has_house_rules = House(house.hand, house.swap, house.patience, countdown=house.countdown) != House()
    return {rules, *([_HOUSE] if has_house_rules else []), *([_COUNCIL] if house.council else [])}
