"""One seat's side of the conversation. It outlives its links: what was not answered is sent again."""

import secrets
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from msgspec import Struct, structs

from tabletop.client import older_host
from tabletop.client.notices import Admitted, Answer, Decks, News, Notice, Parted
from tabletop.client.tally import Tally
from tabletop.protocol import limits, proofs, replies, wire
from tabletop.protocol.cards import Card
from tabletop.protocol.events import Opening
from tabletop.protocol.journal import Entry
from tabletop.protocol.ports import Clock, Link
from tabletop.protocol.rate_limit import RateLimit
from tabletop.protocol.reasons import PASSING, Reason
from tabletop.protocol.requests import Draft, Hello, MakeCard, Piece, Ping, Play, Request
from tabletop.protocol.view import View
from tabletop.text import ending

_DECKS_NAMED_IN_HELLO = 64


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def new_request_id() -> str:
    return secrets.token_urlsafe(9)


@dataclass
class Ticket:
    """What a guest remembers of one table."""

    secret: str = field(default_factory=new_secret)
    you: str = ""
    entries: Sequence[Entry] = ()
    decks: Decks = field(default_factory=dict)
    proves: bool = False  # the table has been seen to


def has_proved(entries: Sequence[Entry]) -> bool:
    return any(isinstance(entry.lead, Opening) and entry.lead.proves for entry in entries)


class TicketStore(Protocol):
    def ticket(self, table: str, name: str) -> Ticket:
        """The ticket for this table, made and saved first if there is none."""

    def admitted(self, you: str, afresh: bool) -> None: ...

    def write(self, entries: Sequence[Entry], decks: Decks) -> None: ...


class NoTicketStore:
    """Keeps nothing."""

    def ticket(self, table: str, name: str) -> Ticket:
        return Ticket()

    def admitted(self, you: str, afresh: bool) -> None:
        pass

    def write(self, entries: Sequence[Entry], decks: Decks) -> None:
        pass


@dataclass
class _Arriving:
    """A deck, of which some pieces have come."""

    deck: str
    total: int
    cards: list[Card] = field(default_factory=list)
    size: int = 0


class Guest:
    def __init__(
        self, hello: Hello, tickets: TicketStore, clock: Clock, tell: Callable[[Notice], None], table: str = ""
    ) -> None:
        """`hello` says who is coming. With `table`, no other table will do."""
        self.table = table
        self.persistent = bool(table)  # it has a seat to come back to
        self.gone = False
        self._hello, self._tickets, self._clock, self._tell = hello, tickets, clock, tell
        self._link: Link | None = None
        self._local = self._greeted = self._admitted = self._live = self._flush_due = False
        self._heard = self._hopes_until = 0.0
        self._lost_at: float | None = None
        self._largest = limits.BYTES_TO_HOST
        self._proves, self._proof_due = False, ""
        self._tally = Tally()
        self._view: View | None = None
        self._decks: deque[str] = deque(maxlen=_DECKS_NAMED_IN_HELLO)
        self._arriving = _Arriving("", 0)
        self._unanswered: dict[str, str] = {}
        self._outbox: deque[str] = deque()
        self._draft: Draft | None = None
        self._draft_unsent = False
        self._rate = RateLimit(limits.OWN_MESSAGES, limits.MESSAGES_SECONDS)
        self._draft_rate = RateLimit(1, limits.DRAFT_SECONDS)

    @property
    def hopes(self) -> bool:
        """Its table has closed, and it is still worth looking now and then whether the host has resumed it."""
        return self._clock.now() < self._hopes_until

    def abandon(self) -> None:
        self.gone, self._hopes_until = True, 0.0

    def linked(self, link: Link, local: bool = False) -> None:
        self._link, self._local, self._heard = link, local, self._clock.now()
        self._greeted = False
        if not local:
            self._clock.later(limits.PING_SECONDS, lambda: self._beat(link))

    def unlinked(self, why: str, detail: str = "") -> None:
        """The link is gone, or could not be made."""
        if self._link is not None:
            self._link.close()
        self._link, self._admitted, self._live = None, False, False
        self._outbox.clear()
        now, passing = self._clock.now(), self.persistent and why in PASSING
        if self.hopes and (passing or why == Reason.CLOSED):
            self._tell(Parted(Reason.TABLE_GONE, True, again=True))
        elif self.hopes or not self.gone:
            self._lost_at = now if self._lost_at is None else self._lost_at
            if passing and now - self._lost_at >= limits.GIVE_UP_SECONDS:
                why, passing, detail = Reason.TABLE_GONE, False, ""
            closed = self.persistent and why in (Reason.CLOSED, Reason.TABLE_GONE)
            self.gone, self._hopes_until = not passing, now + limits.RESUME_SECONDS if closed else 0.0
            self._tell(Parted(why, self.gone, detail))

    def ask(self, request: Request) -> None:
        request.id = request.id or new_request_id()
        if wire.size(request) > self._largest:
            self._tell(Answer(request.id, Reason.MESSAGE_TOO_LARGE))
            return
        if isinstance(request, Play):
            # A draft that is waiting its turn would follow the post, and show it as still being typed.
            self._draft, self._draft_unsent = None, False
        self._unanswered[request.id] = message = wire.write(request)
        self._outbox.append(message)
        self._flush()

    def make_card(self, request: MakeCard, picture: bytes) -> None:
        """Only the request is sent again after a lost link, and the host then says that the picture was lost."""
        request.size = len(picture)
        for start in range(0, len(picture) if len(picture) <= limits.UPLOAD_BYTES else 0, limits.UPLOAD_PIECE):
            self._outbox.append(wire.write(Piece(start, picture[start : start + limits.UPLOAD_PIECE])))
        self.ask(request)

    def draft(self, draft: Draft) -> None:
        self._draft, self._draft_unsent = structs.replace(draft, text=ending(draft.text, limits.DRAFT)), True
        self._flush()

    def receive(self, data: str) -> None:
        if self._link is None:
            return
        self._heard = self._clock.now()
        try:
            message = wire.read_from_host(data)
        except wire.Malformed:
            self.unlinked(Reason.NOT_A_TABLE)
            return
        match message:
            case replies.Farewell(why=why):
                self.unlinked(why)
            case replies.Greeting() if not self._greeted:
                self._introduce(message)
            case replies.Welcome() if self._greeted:
                self._settle_in(message)
            case replies.Cards() if self._admitted:
                self._collect(message)
            case replies.Update() if self._admitted:
                self._read(message)
            case replies.Applause() if self._admitted and self._view is not None:
                self._read(replies.Update((message.entry,), message.amend(self._view), message.done), amended=True)
            case replies.Writes() if self._admitted:
                self._tell(message.writing)
            case replies.Refused() if self._admitted:
                self._answered(message.id, message.why)

    def _introduce(self, greeting: replies.Greeting) -> None:
        if self.table and greeting.table != self.table:
            self.unlinked(Reason.ANOTHER_TABLE)
            return
        if greeting.protocol < limits.PROTOCOL:
            self.unlinked(Reason.HOST_TOO_OLD)
            return
        if not self._hello.secret:
            self.table, ticket = greeting.table, self._tickets.ticket(greeting.table, greeting.name)
            since = ticket.entries[-1].n if ticket.entries else 0
            self._hello = structs.replace(self._hello, secret=ticket.secret, you=ticket.you, since=since)
            self._decks.extend(ticket.decks)
            self._tally, self._proves = Tally(ticket.entries), ticket.proves
            if ticket.entries:
                self._tell(Admitted(ticket.you, afresh=True))
                self._tell(News(tuple(ticket.entries), decks=ticket.decks))
        hello, self._proof_due = structs.replace(self._hello, decks=tuple(self._decks)), ""
        hello.takes = (replies.APPLAUSE,)
        if hello.you and greeting.challenge and not self._local:
            # A table's id is public, so whoever shows it is told neither the secret nor the join code.
            key, own = proofs.fingerprint(hello.secret), proofs.new_challenge()
            proof = proofs.proof(key, "guest", greeting.challenge, own)
            hello = structs.replace(hello, secret="", code="", challenge=own, proof=proof)
            self._proof_due = proofs.proof(key, "host", greeting.challenge, own)
        elif self._proves and not self._local:
            self.unlinked(Reason.UNPROVEN)
            return
        self._greeted, self._lost_at = True, None
        self._send(hello)

    def _settle_in(self, welcome: replies.Welcome) -> None:
        if self._proof_due and not proofs.agree(welcome.proof, self._proof_due):
            self.unlinked(Reason.UNPROVEN)
            return
        self._proof_due = ""
        afresh, self._largest = welcome.since == 0, welcome.largest
        self._hello = structs.replace(self._hello, you=welcome.you, since=welcome.since)
        if not self._admitted:
            self._outbox = deque(self._unanswered.values())
        self._admitted = self.persistent = True
        self.gone, self._hopes_until, self._tally = False, 0.0, Tally() if afresh else self._tally
        self._live, self._draft_unsent = False, self._draft is not None
        self._tickets.admitted(welcome.you, afresh)
        self._tell(Admitted(welcome.you, afresh, welcome.pass_))
        self._flush()

    def _collect(self, piece: replies.Cards) -> None:
        if piece.start == 0:
            self._arriving = _Arriving(piece.deck, piece.total)
        so_far = self._arriving
        in_order = (piece.deck, piece.total, piece.start) == (so_far.deck, so_far.total, len(so_far.cards))
        so_far.cards += piece.cards
        so_far.size += sum(map(wire.size, piece.cards))
        if not in_order or len(so_far.cards) > so_far.total or so_far.size > limits.DECK_BYTES:
            self._arriving = _Arriving("", 0)
            self.unlinked(Reason.NOT_A_TABLE)
        elif len(so_far.cards) == so_far.total:
            decks, self._arriving = {piece.deck: tuple(so_far.cards)}, _Arriving("", 0)
            self._decks.append(piece.deck)
            self._tickets.write((), decks)
            self._tell(News(decks=decks))

    def _read(self, update: replies.Update, amended: bool = False) -> None:
        entries = []
        for entry in update.entries:
            if entry.n > self._hello.since:
                self._hello.since = entry.n
                entries.append(entry)
                self._tally.add(entry)
        self._proves = self._proves or has_proved(entries)
        if update.view is not None and update.view.prompt is None:
            older_host.complete(update.view, self._tally)
        # Answers first, so that a player's own post is cleared away before the table changes.
        for id in update.done:
            self._answered(id, None)
        self._tell(News(tuple(entries), update.view, live=self._live, amended=amended))
        self._view = update.view or self._view
        self._live = self._live or update.view is not None
        if entries:
            self._tickets.write(entries, {})

    def _answered(self, id: str, why: str | None) -> None:
        if self._unanswered.pop(id, None) is not None:
            self._tell(Answer(id, why))

    def _flush(self) -> None:
        """Send what waits, no faster than the host allows."""
        while self._admitted and self._link is not None and (self._outbox or self._draft_unsent):
            now = self._clock.now()
            wait = 0.0 if self._local else self._rate.wait(now)
            if wait := wait or (0.0 if self._outbox else self._draft_rate.wait(now)):
                if not self._flush_due:
                    self._flush_due = True
                    self._clock.later(wait, self._flush_again)
                return
            self._rate.count(now)
            if self._outbox:
                self._link.send(self._outbox.popleft())
            elif self._draft is not None:
                self._draft_unsent = False
                self._draft_rate.count(now)
                self._send(self._draft)

    def _flush_again(self) -> None:
        self._flush_due = False
        self._flush()

    def _beat(self, link: Link) -> None:
        if link is not self._link:
            return
        silent = self._clock.now() - self._heard
        if silent >= limits.SILENCE_SECONDS:
            self.unlinked(Reason.LINK_LOST if self._admitted else Reason.NO_ANSWER)
            return
        if self._admitted:
            self._send(Ping())
        self._clock.later(min(limits.PING_SECONDS, limits.SILENCE_SECONDS - silent), lambda: self._beat(link))

    def _send(self, message: Struct) -> None:
        if self._link is not None:
            self._link.send(wire.write(message))
