"""Whether a move is allowed. Each check is ordered so that the most useful reason comes first."""

from tabletop.rules.house import FEWEST_GOBLINS, MOST_GOBLINS
from tabletop.rules.moves import GOBLIN_MOVES, LORD, Do, Mode, Move, Why
from tabletop.rules.round import Round

_WAIT_FOR_THE_VERDICT = frozenset(
    {Do.SUMMON, Do.DEMAND, Do.GLARE, Do.TELL, Do.BLAME, Do.INTERRUPT, Do.CONCEDE, Do.SWAP}
)


class Refusals:
    def refusal(self, round: Round, move: Move) -> Why | None:
        return (
            self.moment_refusal(round, move.by, move.do)
            or self.target_refusal(round, move.by, move.do, move.goblin)
            or self.card_refusal(round, move)
            or (Why.TEXT_NEEDED if self.needs_words(round, move) and not move.has_words else None)
        )

    def has_move(self, round: Round, do: Do) -> bool:
        return round.house.swap if do is Do.SWAP else do is not Do.CONCEDE

    def moment_refusal(self, round: Round, by: str, do: Do) -> Why | None:
        """Why this player cannot make this kind of move now, whatever its goblin, cards and words."""
        if round.over and do is not Do.TAKE_BACK:
            return Why.ROUND_OVER
        if (by == LORD) == (do in GOBLIN_MOVES) or not self.has_move(round, do):
            return Why.NOT_YOUR_MOVE
        # 26: a benched goblin cannot move.
        if by != LORD and not round.is_seated(by):
            return Why.NOT_SEATED
        # 22: a third glare stops play.
        if round.pleading is not None and do in _WAIT_FOR_THE_VERDICT:
            return Why.PLEA_PENDING
        # 23: only a plea is heard through the silence.
        if round.silence and by != LORD and do is not Do.PLEAD:
            return Why.SILENCE
        match do:
            # 6, 27: he summons only when nobody is speaking.
            case Do.SUMMON if round.speaker is not None:
                return Why.ALREADY_SUMMONED
            # 7, 18: the speaker tells, and so does one who owes a post.
            case Do.TELL if by != round.speaker and round.goblins[by].owes is None:
                return Why.NOT_YOUR_TURN
            case Do.BLAME | Do.CONCEDE if by != round.speaker:
                return Why.NOT_YOUR_TURN
            # 8: a hint comes before the blame.
            case Do.BLAME if not round.hint_played:
                return Why.PLAY_A_HINT_FIRST
            # 18: a speaker who owes may not blame.
            case Do.BLAME if round.goblins[by].owes is not None:
                return Why.ANSWER_FIRST
            # H2: once a round, with hints to swap, and not in the middle of one's own story.
            case Do.SWAP if round.goblins[by].swapped or not round.goblins[by].hand:
                return Why.NOTHING_TO_DO
            case Do.SWAP if by == round.speaker and round.hint_played:
                return Why.NOTHING_TO_DO
            case Do.PLEAD if round.pleading != by:
                return Why.NO_PLEA
            case Do.PARDON | Do.EXECUTE if round.pleading is None:
                return Why.NO_PLEA
            case Do.SILENCE if round.silence:
                return Why.NOTHING_TO_DO
            case Do.RESUME if not round.silence:
                return Why.NOTHING_TO_DO
            case Do.TAKE_BACK if round.slip is None:
                return Why.NOTHING_TO_DO
        return None

    def target_refusal(self, round: Round, by: str, do: Do, goblin: str) -> Why | None:
        """Why this move cannot be aimed at that goblin."""
        match do:
            case Do.SEAT if goblin == LORD or round.is_seated(goblin):
                return Why.NOTHING_TO_DO
            # 1: twelve goblins at the most.
            case Do.SEAT if len(round.seated) >= MOST_GOBLINS:
                return Why.TABLE_FULL
            case Do.BLAME | Do.INTERRUPT if goblin == by:
                return Why.OWN_STORY
            case Do.SUMMON | Do.DEMAND | Do.GLARE | Do.BENCH | Do.BLAME | Do.INTERRUPT if not round.is_seated(goblin):
                return Why.NOT_SEATED
            # 26: not one who is pleading, and two must remain.
            case Do.BENCH if goblin == round.pleading:
                return Why.PLEA_PENDING
            case Do.BENCH if len(round.seated) <= FEWEST_GOBLINS:
                return Why.TOO_FEW_GOBLINS
            case Do.BLAME:
                return self.blame_refusal(round, by, goblin)
            # 17: it lands on the goblin it names, or not at all.
            case Do.INTERRUPT if not self.can_be_interrupted(round, goblin):
                return Why.TOO_LATE
        return None

    def card_refusal(self, round: Round, move: Move) -> Why | None:
        if move.do not in (Do.TELL, Do.INTERRUPT):
            return None
        goblin = round.goblins[move.by]
        # 18: a post out of turn has no cards.
        if move.do is Do.TELL and move.cards and move.by != round.speaker:
            return Why.NOT_YOUR_TURN
        if any(move.cards.count(card) > goblin.hand.count(card) for card in move.cards):
            return Why.CARD_NOT_HELD
        return Why.CARD_NOT_HELD if move.do is Do.INTERRUPT and len(move.cards) != 1 else None

    def needs_words(self, round: Round, move: Move) -> bool:
        if move.do is Do.REMARK or (move.do is Do.TELL and not move.cards):
            return True
        return round.mode is Mode.WRITTEN and move.do in (Do.TELL, Do.PLEAD)

    def blame_refusal(self, round: Round, by: str, goblin: str) -> Why | None:
        others = [name for name in round.seated if name != by]
        # 10: first those who have not told yet.
        if not round.circle_complete:
            others = [name for name in others if not round.goblins[name].has_told]
            if goblin not in others:
                return Why.FIRST_CIRCLE
        # 11: not three times running, unless there is nobody else.
        if round.goblins[by].blamed == (goblin, goblin) and len(others) > 1:
            return Why.NO_MORE_THAN_TWO
        return None

    def can_be_interrupted(self, round: Round, goblin: str) -> bool:
        # 13: the last teller; at a spoken table also a speaker who has played a hint.
        if round.story is not None and round.story.teller == goblin:
            return True
        return round.mode is Mode.SPOKEN and goblin == round.speaker and round.hint_played
