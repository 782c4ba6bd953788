"""The cards and missions that guests have made at this table."""

from tabletop.host.ports import require
from tabletop.protocol import events as t
from tabletop.protocol import limits
from tabletop.protocol.cards import Card
from tabletop.protocol.journal import Entry, Private
from tabletop.protocol.reasons import Reason
from tabletop.protocol.view import Made
from tabletop.rules.events import Interrupted, Told


class Handmade:
    def __init__(self) -> None:
        self.allowed = True
        self.made: dict[int, Made] = {}  # by entry
        self._in_play: dict[int, Made] = {}  # by their numbers in the round's deck
        self.played: set[int] = set()

    def apply(self, entry: Entry, private: Private) -> None:
        match event := entry.lead:
            case t.CardMade(card=Card()):
                self.made[entry.n] = Made(entry.n, event.by, card=event.card)
            case t.MissionWritten() if event.mission:
                self.made[entry.n] = Made(entry.n, event.by, mission=event.mission)
            case t.Discarded():
                self.made.pop(event.post, None)
            case t.Kicked():
                self.made = {n: made for n, made in self.made.items() if made.by != event.goblin}
            case t.MakingAllowed():
                self.allowed = event.allowed
            case t.RoundBegan(setup=t.Setup(deck_size=size)):
                numbered = enumerate(private.made, size - len(private.made) + 1)
                self._in_play = {number: self.made[n] for number, n in numbered if n in self.made}
            case Told() | Interrupted():
                self.played.update(self._in_play[card].post for card in event.cards if card in self._in_play)

    @property
    def missions(self) -> list[t.Mission]:
        return [made.mission for made in self.made.values() if made.mission and self.allowed]

    @property
    def favoured(self) -> list[int]:
        """The numbers of those in this round that the table has yet to see, and that are still wanted."""
        return [number for number, made in self._in_play.items() if self.is_new(made.post) and self.allowed]

    def is_new(self, post: int) -> bool:
        return post in self.made and post not in self.played

    def makers_of(self, cards: tuple[int, ...]) -> list[str]:
        return list(dict.fromkeys(self._in_play[card].by for card in cards if card in self._in_play))

    def cards_to_mix_into(self, deck: tuple[Card, ...]) -> dict[int, Card]:
        """By entry. The host may have kept them as a deck, and chosen that."""
        ids = {card.id for card in deck}
        new = [(n, made.card) for n, made in self.made.items() if made.card and made.card.id not in ids]
        return dict(new[: limits.MOST_CARDS - len(deck)] if self.allowed else ())

    def check_room(self, maker: str, for_a_card: bool) -> None:
        makers = [made.by for made in self.made.values() if bool(made.card) == for_a_card]
        require(self.allowed, Reason.MAKING_IS_OFF)
        require(makers.count(maker) < limits.MADE_BY_A_GUEST, Reason.MADE_ENOUGH)
        require(len(makers) < limits.MADE_AT_A_TABLE, Reason.TABLE_MADE_ENOUGH)
