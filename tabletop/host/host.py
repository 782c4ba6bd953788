"""The one authority at a table: every message comes here, is decided, saved, and only then announced."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from msgspec import structs

from tabletop.client.awards import ceremony
from tabletop.host import admission, views
from tabletop.host.checkpoint import Checkpoints
from tabletop.host.connection import Connection
from tabletop.host.council import Council
from tabletop.host.lobby import Lobby
from tabletop.host.ports import BotPool, Darkroom, Journal, Refusal, Shelf, require
from tabletop.host.request_handler import PendingEntry, RequestHandler, entries
from tabletop.host.roster import Roster
from tabletop.host.uploads import Uploads
from tabletop.protocol import events, limits, proofs, requests, wire
from tabletop.protocol.journal import Entry, NotSaved, Private, Record
from tabletop.protocol.ports import Clock, Link
from tabletop.protocol.reasons import Reason
from tabletop.protocol.replies import APPLAUSE, Applause, Farewell, Greeting, Pong, Refused, Update, Welcome, Writes
from tabletop.protocol.view import Ceremony, Summary, View, Writing
from tabletop.rules.events import Versions
from tabletop.rules.moves import Die
from tabletop.rules.sets import RULE_SETS

_WATCH_SECONDS = 1.0


class Host:
    def __init__(
        self,
        table_id: str,
        journal: Journal,
        shelf: Shelf,
        bots: BotPool,
        darkroom: Darkroom,
        die: Die,
        clock: Clock,
        on_not_saved: Callable[[NotSaved], None],
        stock_reasons: Sequence[Versions] = (),
    ) -> None:
        self._checkpoints = Checkpoints(journal)
        self.table = self._checkpoints.replay(table_id)
        require(self.table.rules_id in RULE_SETS, Reason.DATABASE_TOO_NEW)
        self.use_a_browser: Callable[[], events.Mission] = dict  # for a guest that cannot draw the rules in force
        self._journal, self._bots, self._clock, self._on_not_saved = journal, bots, clock, on_not_saved
        self._lobby, self._roster = Lobby(self.table, shelf), Roster(self.table, clock)
        self._connections: set[Connection] = set()
        self._summoned: set[str] = set()
        self._passes: dict[str, str] = {}
        self._addresses: tuple[str, ...] = ()
        self._council = Council(self._roster, clock)
        self._ceremony: Ceremony | None = None
        self._announced = self._outlook
        self._open = False
        self._uploads = Uploads(darkroom)
        self._admission = admission.Admission(self._roster)
        self._handler = RequestHandler(self._roster, self._lobby, self._council, journal, bots, die, stock_reasons)

    def open(self, code: str = "", **choices: object) -> None:
        """Open the table, or reopen it with its old code. Raises `NotSaved`, or `Refusal` of the lobby's choices."""
        table, chosen = self.table, self._handler.choose("", **choices)
        private = Private(code=code or table.code or admission.new_code())
        self._commit([PendingEntry([(events.Reopened if table.n else events.Opened)(proves=True)], private), *chosen])
        # A round's damaged list of cards is mended from the shelf, if the deck there is still the same.
        if table.setup and not self._journal.cards(table.setup.deck):
            self._journal.freeze(wire.deck_hash(self._lobby.deck.cards), self._lobby.deck.cards)
        self._open = True
        self._settle_company()
        self._watch()

    def close(self) -> None:
        if not self._open:
            return
        self._open = False
        try:
            self._announce(self._commit(entries(events.Closed())))
        except NotSaved as error:
            self._on_not_saved(error)
        for connection in list(self._connections):
            self._dismiss(connection, Reason.CLOSED)

    def greeting(self) -> Greeting:
        return Greeting(limits.PROTOCOL, self.table.id, self.table.name, len(self._roster.listed))

    def set_addresses(self, addresses: Sequence[str]) -> None:
        if (shown := tuple(addresses[: limits.ADDRESSES])) != self._addresses:
            self._addresses = shown
            self._announce()

    def has_phones(self) -> bool:
        return any(self.table.players[player].phone for player in self._roster.people)

    def holder_of(self, pass_: str) -> str | None:
        """The admitted player whom this HTTP token was given to."""
        holders = (p for p, given in self._passes.items() if secrets.compare_digest(given.encode(), pass_.encode()))
        return next(holders, None)

    def latest_entries(self, most: int) -> Iterator[Entry]:
        after = max(0, self.table.n - most)
        while piece := self._journal.entries(after, most):
            yield from piece
            after = piece[-1].n

    def connect(self, link: Link, address: str = "", *, host: bool = False, bot_for: str = "") -> Connection:
        now = self._clock.now()
        connection = Connection(link, address, now, now, host, bot_for)
        self._connections.add(connection)
        if not self._open:
            self._dismiss(connection, Reason.CLOSED)
        elif surplus := admission.one_too_many(self._connections, connection):
            self._dismiss(surplus, Reason.FULL)
        if connection in self._connections:
            connection.send(structs.replace(self.greeting(), challenge=connection.challenge))
        return connection

    def disconnect(self, connection: Connection) -> None:
        if self._forget(connection):
            self._announce()

    def drained(self, connection: Connection) -> None:
        """The other end has read something."""
        connection.choked_since = None
        if connection.behind and connection in self._connections and not connection.choked:
            self._update(connection, self._public_view(), ())

    def receive(self, connection: Connection, data: str) -> None:
        if connection not in self._connections:
            return
        connection.heard = now = self._clock.now()
        try:
            if connection.rate.wait(now) and not connection.local:
                raise Refusal(Reason.FLOODING)
            connection.rate.count(now)
            self._handle(connection, wire.read_from_guest(data))
        except wire.Malformed:
            self._drop(connection, Reason.MALFORMED)
        except Refusal as refusal:
            self._drop(connection, refusal.why)
        except NotSaved as error:
            self._on_not_saved(error)
            self._drop(connection, Reason.NOT_SAVED)

    def _handle(self, connection: Connection, message: requests.ToHost | wire.Unknown) -> None:
        if not connection.player:
            if not isinstance(message, requests.Hello):
                raise Refusal(Reason.MALFORMED)
            self._admit(connection, message)
            return
        match message:
            case requests.Ping():
                connection.send(Pong())
            case requests.Draft():
                self._pass_on(connection, message)
            case requests.Piece():
                self._uploads.collect(connection, message)
            case requests.MakeCard() if self.table.requests[connection.player].get(message.id) != "":
                self._make_card(connection, message)
            case requests.Request():
                self._answer(connection, message)
            case wire.Unknown() if message.id:
                connection.send(Refused(message.id, Reason.UNKNOWN_REQUEST))

    def _admit(self, connection: Connection, hello: requests.Hello) -> None:
        table, roster, fresh = self.table, self._roster, []
        key = "" if connection.bot_for else self._admission.key(hello, connection.challenge)
        if connection.bot_for:
            self._summoned.discard(connection.bot_for)
            require(connection.bot_for in self._seats_for_bots(), Reason.REPLACED)
            # A bot has no use for the rounds gone by.
            player, since = connection.bot_for, max(0, table.round_began - 1)
        elif known := self._admission.known(key):
            watching = hello.watch if known in table.left else table.players[known].watching
            if not (connection.host or known in roster.people or known == table.lord or table.holds_a_hand(known)):
                self._admission.check_room(watching)
            fresh = self._commit(self._handler.come_back(known, watching))
            player, since = known, hello.since if hello.you == known and hello.since <= table.n else 0
        else:
            if not connection.host:
                self._admission.check_stranger(hello, connection.address, self._clock.now())
            traits = {"bot": hello.bot, "phone": hello.phone, "watching": hello.watch}
            joined = admission.newcomer(roster, hello.name, hello.portrait, **traits)
            fresh = self._commit([PendingEntry([joined], Private(secret=key))])
            player, since = joined.by, 0
        connection.decks, connection.draws, connection.takes = set(hello.decks), hello.draws, hello.takes
        connection.pass_ = key and proofs.pass_for(key)
        if table.setup is not None and since >= table.round_began:
            connection.owe_cards(table.setup.deck, self._journal)
        self._welcome(
            connection, player, since, hello.proof and proofs.proof(key, "host", connection.challenge, hello.challenge)
        )
        self._settle_company()
        self._announce(fresh)

    def _welcome(self, connection: Connection, player: str, since: int, proof: str = "") -> None:
        # The old connection may be a dead socket that has not timed out yet.
        if old := self._seats_like(connection).get(player):
            self._dismiss(old, Reason.REPLACED)
        connection.player, connection.sent, connection.writing = player, since, None
        self._seats_like(connection)[player] = connection
        self._roster.refresh()
        if connection.pass_:
            self._passes[player] = connection.pass_
        connection.send(Welcome(player, since, connection.pass_, limits.BYTES_TO_HOST, proof))

    def _seats_like(self, connection: Connection) -> dict[str, Connection]:
        return self._roster.bots if connection.bot_for else self._roster.people

    def _make_card(self, connection: Connection, request: requests.MakeCard) -> None:
        player = connection.player

        def developed(picture: str | Refusal) -> None:
            latest = self._roster.people.get(player, connection)
            if isinstance(picture, Refusal):
                latest.send(Refused(request.id, picture.why))
            elif self._open and latest.player == player and player not in self.table.kicked:
                self._answer(latest, request, picture)

        try:
            self._handler.decide(connection, request)
            self._uploads.develop(connection, request, developed)
        except Refusal as refusal:
            connection.send(Refused(request.id, refusal.why))

    def _answer(self, connection: Connection, request: requests.Request, picture: str = "") -> None:
        fresh, digest = [], ""
        # The first release did these again when their id was repeated, so a program may give them all one id.
        if isinstance(request, requests.Prepare | requests.Claim | requests.ChooseDecks):
            digest = proofs.fingerprint(wire.write(request))
        # Coming back to repeat a goodbye undoes the first one.
        if isinstance(request, requests.Leave) or self.table.requests[connection.player].get(request.id) != digest:
            try:
                pending = self._handler.decide(connection, request, picture)
                for first in pending[:1]:
                    first.private.sender, first.private.request = connection.player, request.id
                    first.private.digest = digest
                fresh = self._commit(pending)
            except Refusal as refusal:
                connection.send(Refused(request.id, refusal.why))
                return
            except NotSaved as error:
                self._on_not_saved(error)
                connection.send(Refused(request.id, Reason.NOT_SAVED))
                return
        connection.done.append(request.id)
        if isinstance(request, requests.Play):
            connection.writing = None
        match fresh[0].lead if fresh else None:
            case events.RoundBegan():
                for other in self._connections:
                    other.writing = None
            case events.SeatGiven(by=newcomer, goblin=seat):
                self._swap_seats(seat, newcomer)
        self._settle_company()
        if fresh and isinstance(request, requests.Applaud):
            self._announce_applause(fresh[0])
        else:
            self._announce(fresh)

    def _swap_seats(self, seat: str, newcomer: str) -> None:
        old, new = self._roster.people.pop(seat, None), self._roster.people.pop(newcomer)
        self._passes.pop(seat, None)
        self._passes.pop(newcomer, None)
        self._welcome(new, seat, 0)
        if old:
            self._welcome(old, newcomer, 0)

    def _pass_on(self, connection: Connection, draft: requests.Draft) -> None:
        before = views.shown_writing(self.table, connection)
        versions = draft.versions if connection.bot_for or self.table.players[connection.player].bot else {}
        connection.writing = Writing(connection.player, draft.cards, 0, draft.text, draft.hidden, versions)
        if (after := views.shown_writing(self.table, connection)) != before:
            message = wire.write(Writes(after or Writing(connection.player)))
            # Bots wait while a person writes.
            for other in self._roster.people.values() if connection.bot_for else self._roster.connections:
                if other.choked:
                    other.behind = True
                elif other is not connection and not other.behind:
                    other.link.send(message)

    def _commit(self, pending: Sequence[PendingEntry]) -> list[Entry]:
        if not pending:
            return []
        table, date, now = self.table, self._clock.date(), self._clock.now()
        round = table.round_number + isinstance(pending[0].events[0], events.RoundBegan)
        records = [
            Record(Entry(n, date, round, tuple(each.events)), structs.replace(each.private, steady=now))
            for n, each in enumerate(pending, table.n + 1)
        ]
        self._journal.append(records)
        for record in records:
            self._checkpoints.keep_if_due(table, record.entry)
            table.apply(record)
            if not table.evening_ended or isinstance(record.entry.lead, events.Hidden | events.Applauded):
                self._ceremony = None
        self._roster.refresh()
        return [record.entry for record in records]

    def _seats_for_bots(self) -> set[str]:
        table = self.table
        return table.stand_ins | {p for p in table.players if not table.has_gone(p) and table.is_host_bot(p)}

    def _settle_company(self) -> None:
        """Make the connections agree with the journal: the kicked go, and bots come and go."""
        wanted, people, bots = self._seats_for_bots(), self._roster.people, self._roster.bots
        for player in bots.keys() - wanted:
            self._dismiss(bots[player], Reason.REPLACED)
        for player in self.table.kicked:
            self._passes.pop(player, None)
            if player in people:
                self._dismiss(people[player], Reason.KICKED)
        for player in sorted(wanted - self._summoned - bots.keys()):
            self._summoned.add(player)
            self._bots.summon(player)

    def _public_view(self) -> View:
        if self.table.evening_ended and self._ceremony is None:
            self._ceremony = ceremony(record.entry for record in self._journal.records())
        now, poll = self._clock.now(), self._council.poll()
        return views.public_view(self._roster, self._lobby, self._addresses, now, poll, self._ceremony)

    @property
    def _outlook(self) -> object:
        return self._roster.outlook, self._council.poll()

    def _let_the_council_act(self) -> list[Entry]:
        """After anything at all: one who goes away changes the majority too."""
        made: list[Entry] = []
        try:
            while self._open and (due := self._handler.council_move()):
                made += self._commit(due)
        except NotSaved as error:
            self._on_not_saved(error)
        return made

    def _announce(self, fresh: Sequence[Entry] = ()) -> None:
        fresh = [*fresh, *self._let_the_council_act()]
        public, self._announced = self._public_view(), self._outlook
        # Those across the network first, and each at once: their news travels while the others' is made.
        for connection in sorted(self._roster.connections, key=lambda connection: connection.local):
            self._update(connection, public, fresh)
            connection.link.flush()

    def _announce_applause(self, entry: Entry) -> None:
        table = self.table
        if table.evening_ended or self._has_moved_on():
            self._announce([entry])
            return
        loved, public = Summary() if table.playing else table.tally.summary(), cache(self._public_view)
        for connection in self._roster.connections:
            if APPLAUSE in connection.takes and connection.sent == entry.n - 1 and not connection.lags:
                seen = entry.seen_by(connection.player)
                connection.send(Applause(seen, tuple(connection.done), loved.best_loved, loved.applause))
                connection.sent = entry.n
                connection.done.clear()
            else:
                self._update(connection, public(), [entry])

    def _has_moved_on(self) -> bool:
        """With the time alone, since the last views were sent."""
        return self._outlook != self._announced or self._council.move_due() is not None

    def _update(self, connection: Connection, public: View, fresh: Sequence[Entry]) -> None:
        piece = connection.catch_up(self._journal, self.table, fresh)
        connection.behind = piece is None
        if piece is not None:
            view = views.own_view(public, self._roster, self._council, connection, self.use_a_browser)
            connection.send(Update(tuple(piece), view, tuple(connection.done), self.table.finales_among(piece)))
            connection.done.clear()

    def _watch(self) -> None:
        if not self._open:
            return
        now = self._clock.now()
        for connection in [c for c in self._connections if not c.local]:
            if connection.choked and connection.choked_since is None:
                connection.choked_since = now
            if not connection.player and now - connection.opened > limits.GREETING_SECONDS:
                self._drop(connection, Reason.NO_GREETING)
            elif now - min(connection.heard, connection.choked_since or now) > limits.SILENCE_SECONDS:
                self._drop(connection, Reason.LINK_LOST)
        self._roster.refresh()
        if self._has_moved_on():
            self._announce()
        self._clock.later(_WATCH_SECONDS, self._watch)

    def _drop(self, connection: Connection, why: str) -> None:
        if self._dismiss(connection, why):
            self._announce()

    def _dismiss(self, connection: Connection, why: str) -> bool:
        connection.send(Farewell(why))
        connection.link.close()
        return self._forget(connection)

    def _forget(self, connection: Connection) -> bool:
        """Whether that left a seat empty."""
        self._connections.discard(connection)
        if self._seats_like(connection).get(connection.player) is not connection:
            return False
        del self._seats_like(connection)[connection.player]
        self._roster.refresh()
        return True
