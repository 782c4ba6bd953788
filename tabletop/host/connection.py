"""The host's record of one connection, and the paced delivery of the journal to it."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from msgspec import Struct

from tabletop.host.ports import Journal
from tabletop.host.table import Table
from tabletop.protocol import limits, wire
from tabletop.protocol.cards import Card
from tabletop.protocol.journal import Entry
from tabletop.protocol.ports import Link
from tabletop.protocol.proofs import new_challenge
from tabletop.protocol.rate_limit import RateLimit
from tabletop.protocol.replies import Cards, Update
from tabletop.protocol.view import Writing

_ENTRIES_READ_AT_ONCE = 200


@dataclass(eq=False)
class Connection:
    link: Link
    address: str
    opened: float
    heard: float
    host: bool = False  # the host's own window
    bot_for: str = ""  # one of the host's bots, summoned for this seat
    challenge: str = field(default_factory=new_challenge)
    player: str = ""  # empty until admitted
    pass_: str = ""  # its device's token for HTTP; the host's bots have none
    sent: int = 0  # the last entry that it has
    decks: set[str] = field(default_factory=set)
    unsent_cards: deque[Cards] = field(default_factory=deque)
    done: list[str] = field(default_factory=list)
    behind: bool = False  # it is owed entries or a view
    choked_since: float | None = None
    writing: Writing | None = None
    upload: bytearray = field(default_factory=bytearray)  # the picture for its next card
    draws: Sequence[str] = ()  # the rule sets that it can show
    takes: Sequence[str] = ()  # the messages that are sent only to those who ask
    rate: RateLimit = field(default_factory=lambda: RateLimit(limits.MESSAGES, limits.MESSAGES_SECONDS))

    @property
    def local(self) -> bool:
        return self.host or bool(self.bot_for)

    @property
    def choked(self) -> bool:
        return self.link.unsent() > limits.BYTES_UNSENT

    @property
    def lags(self) -> bool:
        return self.behind or self.choked

    def send(self, message: Struct) -> None:
        self.link.send(wire.write(message))

    def owe_cards(self, deck: str, journal: Journal) -> None:
        if deck not in self.decks:
            self.decks.add(deck)
            self.unsent_cards += _in_pieces(deck, journal.cards(deck))

    def catch_up(self, journal: Journal, table: Table, fresh: Sequence[Entry]) -> list[Entry] | None:
        """Send all but the last piece of what it lacks, and return that piece. None if it must read first."""
        last = table.n
        while not self.choked:
            if self.unsent_cards:
                self.send(self.unsent_cards.popleft())
                continue
            if self.sent >= last:
                return []
            up_to_date = bool(fresh) and fresh[0].n == self.sent + 1
            piece = self._piece(fresh if up_to_date else journal.entries(self.sent, _ENTRIES_READ_AT_ONCE), journal)
            if self.unsent_cards:
                continue
            self.sent = piece[-1].n if piece else last
            if self.sent >= last:
                return piece
            self.send(Update(tuple(piece), finales=table.finales_among(piece)))
        return None

    def _piece(self, entries: Sequence[Entry], journal: Journal) -> list[Entry]:
        piece, size = [], 0
        for entry in entries:
            if entry.setup is not None:
                self.owe_cards(entry.setup.deck, journal)
            if self.unsent_cards:
                break
            piece.append(entry.seen_by(self.player))
            size += wire.size(piece[-1])
            if size > limits.BYTES_IN_A_PIECE:
                break
        return piece


def _in_pieces(deck: str, cards: Sequence[Card]) -> Iterator[Cards]:
    start = size = 0
    for end, card in enumerate(cards, 1):
        size += wire.size(card)
        if size > limits.BYTES_IN_A_PIECE or end == len(cards):
            yield Cards(deck, start, len(cards), tuple(cards[start:end]))
            start, size = end, 0
