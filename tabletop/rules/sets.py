"""The rule sets that this version can play, by id."""

from tabletop.rules.forum import Forum
from tabletop.rules.rule_set import RuleSet

RULE_SETS: dict[str, RuleSet] = {rules.id: rules for rules in (Forum(),)}
