"""A table's state, which is nothing but its journal read from the start."""

from collections import defaultdict, deque

from msgspec import structs

from tabletop.protocol import journal, limits
from tabletop.protocol.cards import STANDARD_DECK
from tabletop.protocol.journal import Entry, Event, Player, Private, Record, Setup
from tabletop.protocol.script import move_of
from tabletop.rules.moves import Mode
from tabletop.rules.play import deal, replay
from tabletop.rules.round import Phase, Round

_REMEMBERED_REQUESTS = 256  # per player; far more than a guest can have unanswered


class Table:
    def __init__(self, id: str) -> None:
        self.id = id
        self.n = 0
        self.code = ""
        self.locked = False
        self.players: dict[str, Player] = {}
        self.secrets: dict[str, str] = {}  # a secret's hash: whose seat it opens
        self.left: set[str] = set()
        self.kicked: set[str] = set()
        self.stand_ins: set[str] = set()
        self.lord = ""
        self.decks: tuple[str, ...] = (STANDARD_DECK,)
        self.round_number = 0
        self.round_began = 0  # at which entry
        self.round: Round | None = None  # None in the lobby
        self.setup: Setup | None = None  # of the latest round
        self.posts: dict[int, str] = {}  # this round's entries that can be applauded, and their authors
        self.applause: set[tuple[str, int]] = set()
        self.requests: defaultdict[str, deque[str]] = defaultdict(lambda: deque(maxlen=_REMEMBERED_REQUESTS))
        self._taken = 0.0
        self._last_at = 0.0

    @property
    def name(self) -> str:
        """A table is known by its host."""
        return next((player.name for player in self.players.values()), "")

    @property
    def playing(self) -> Round | None:
        return self.round if self.round is not None and not self.round.over else None

    @property
    def clock_runs(self) -> bool:
        return self.round is not None and self.round.phase is Phase.EXCUSES and not self.round.silence

    def clock(self, date: float) -> float:
        """How long the speaker has taken, not counting pleas, silences and the time that the host was down."""
        return self._taken + (max(0.0, date - self._last_at) if self.clock_runs else 0.0)

    def is_present(self, player: str) -> bool:
        return player in self.players and player not in self.left and player not in self.kicked

    def is_host_bot(self, player: str) -> bool:
        return self.players[player].bot and player not in self.secrets.values()

    def is_playing(self, player: str) -> bool:
        """Whether the round on the table needs this player."""
        return self.round is not None and (player == self.lord or self.round.is_seated(player))

    def candidates(self) -> list[str]:
        """Everyone who could be a goblin."""
        return [p.id for p in self.players.values() if self.is_present(p.id) and not p.watching and p.id != self.lord]

    def lineup(self) -> list[str]:
        """The next round's goblins. At a full table the old Dark Lord watches (25), and bots yield to people."""
        old_lord = self.setup.lord if self.setup else ""
        candidates = self.candidates()
        chosen = sorted(candidates, key=lambda p: (self.is_host_bot(p), p == old_lord))[: limits.GOBLINS]
        return [player for player in candidates if player in chosen]

    def apply(self, record: Record) -> None:
        entry, private = record.entry, record.private
        if entry.events[0].kind != journal.REOPENED:
            self._taken = self.clock(entry.at)
        self.n, self._last_at = entry.n, entry.at
        if private.request:
            self.requests[private.sender].append(private.request)
        if entry.is_move:
            self._move(entry)
        elif entry.events[0].setup is not None:
            self._begin_round(entry, entry.events[0].setup)
            self.decks = private.decks or self.decks
        else:
            self._change_company(entry.events[0], private)

    def _move(self, entry: Entry) -> None:
        assert self.round is not None
        rolls, turn = iter(entry.rolls), self.round.turn
        self.round = replay(self.round, move_of(entry.events[0]), lambda _: next(rolls)).round
        if self.round.turn != turn:
            self._taken = 0.0
        self.posts[entry.n] = entry.events[0].by

    def _begin_round(self, entry: Entry, setup: Setup) -> None:
        rolls = iter(entry.rolls)
        self.round = deal(Mode(setup.mode), setup.deck_size, setup.goblins, lambda _: next(rolls)).round
        self.setup, self.round_number, self.round_began = setup, entry.round, entry.n
        self.posts, self.applause, self._taken = {}, set(), 0.0

    def _change_company(self, event: Event, private: Private) -> None:
        match event.kind:
            case journal.OPENED | journal.NEW_CODE | journal.REOPENED:
                self.code = private.code or self.code
            case journal.JOINED | journal.RENAMED if event.player is not None:
                self.players[event.player.id] = event.player
                # The first to come is the Dark Lord, and so is the first after one who went with no heir.
                vacant = self.round is None and not self.is_present(self.lord) and not event.player.watching
                if vacant or not self.lord:
                    self.lord = event.player.id
                if private.secret:
                    self.secrets[private.secret] = event.player.id
            case journal.LEFT:
                self.left.add(event.goblin)
            case journal.RETURNED:
                self.left.discard(event.goblin)
                self.stand_ins.discard(event.goblin)
            case journal.KICKED:
                self.kicked.add(event.goblin)
            case journal.STAND_IN:
                self.stand_ins.add(event.goblin)
            case journal.LOCKED | journal.UNLOCKED:
                self.locked = event.kind == journal.LOCKED
            case journal.SEAT_GIVEN:
                self._swap_devices(event.goblin, event.by)
            case journal.CROWNED:
                self.lord, self.round = event.goblin, None
                self.stand_ins.clear()
            case journal.LORD_REPLACED:
                self.stand_ins.discard(self.lord)
                self.lord = event.goblin
            case journal.APPLAUSE:
                self.applause.add((event.by, event.post))

    def _swap_devices(self, seat: str, newcomer: str) -> None:
        """The newcomer's device takes the seat. The seat's old device is left with a watcher's place."""
        swap = {seat: newcomer, newcomer: seat}
        self.secrets = {secret: swap.get(player, player) for secret, player in self.secrets.items()}
        old, new = self.players[seat], self.players[newcomer]
        self.players[seat] = structs.replace(old, phone=new.phone, bot=new.bot)
        self.players[newcomer] = structs.replace(new, name=old.name, phone=old.phone, bot=old.bot, watching=True)
        self.left.discard(seat)
        self.stand_ins.discard(seat)
