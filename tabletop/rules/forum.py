"""The forum's rules: the token and its duplicates, no roll after the first turn, and a glare for an empty hand."""

from tabletop.rules.moves import Do, Move, Why
from tabletop.rules.round import FORUM, Round
from tabletop.rules.rule_set import RuleSet


class Forum(RuleSet):
    id = FORUM

    def draws_after_blaming(self, round: Round) -> bool:
        # 9: no roll follows the very first turn.
        return round.turn != 1

    def is_free(self, round: Round, interruption: Move) -> bool:
        # 15: a duplicate of a hint in the last story.
        story = round.story
        return story is not None and story.teller == interruption.goblin and interruption.cards[0] in story.cards

    def card_refusal(self, round: Round, move: Move) -> Why | None:
        if (why := super().card_refusal(round, move)) or move.do is not Do.INTERRUPT:
            return why
        # 13: it takes the token, unless it is free.
        return None if round.goblins[move.by].token or self.is_free(round, move) else Why.NO_TOKEN

    def earns_a_glare(self, round: Round, name: str) -> bool:
        # 21: an empty hand, unless in the middle of one's own story.
        return not round.goblins[name].hand and not (name == round.speaker and round.hint_played)

    def glare_after(self, round: Round, by: str, do: Do) -> int | None:
        if do not in (Do.TELL, Do.BLAME, Do.INTERRUPT):
            return None
        held, draws = len(round.goblins[by].hand), self.draws_after_blaming(round)
        if do is Do.INTERRUPT:
            saved_by_the_blame = draws and by == round.speaker and round.hint_played
            return 1 if held == 1 and not saved_by_the_blame else None
        # 9, 21: the glare comes only with the blame, but by then it cannot be avoided.
        return None if draws or (do is Do.BLAME and held) else held
