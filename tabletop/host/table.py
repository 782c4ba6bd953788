"""A table's state, which is nothing but its journal's events applied from the start."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import structs

from tabletop.client.tally import Tally
from tabletop.host.handmade import Handmade
from tabletop.protocol import events as t
from tabletop.protocol.cards import STANDARD_DECK
from tabletop.protocol.journal import Entry, Private, Record
from tabletop.protocol.proofs import fingerprint
from tabletop.protocol.view import Finale
from tabletop.rules import events as e
from tabletop.rules.apply import apply
from tabletop.rules.house import Length, in_force
from tabletop.rules.round import Phase, Round
from tabletop.rules.rule_set import RuleSet
from tabletop.rules.sets import RULE_SETS, needed_to_play

_REMEMBERED_REQUESTS = 256  # per player; far more than a guest can have unanswered


def mission_key(mission: t.Mission) -> str:
    """Without its words, which a checkpoint must not keep."""
    return fingerprint(ascii(mission))


class Table:
    def __init__(self, id: str) -> None:
        self.id = id
        self.n = 0
        self.code = ""
        self.locked = False
        self.players: dict[str, t.Player] = {}
        self.secrets: dict[str, str] = {}  # a secret's hash: whose seat it opens
        self.left: set[str] = set()
        self.kicked: set[str] = set()
        self.stand_ins: set[str] = set()
        self.trusted: set[str] = set()  # whose devices have some of the host's powers
        self.spare: set[str] = set()  # devices whose player has moved to another
        self.excused: set[str] = set()  # benched for being absent
        self.claims: dict[str, str] = {}  # who asks for which seat
        self.wanted: dict[str, str] = {}  # who asked for a name that was taken
        self.answered: set[str] = set()  # who has said whether a seat is theirs
        self.last_heard: dict[str, float] = {}  # by the date
        self.throne = ""  # the Dark Lord, or who would be but for a Council
        self.choices = t.Prepared(decks=(STANDARD_DECK,))  # for the next round
        self.missions_seen: Counter[str] = Counter()
        self.undealt: dict[str, frozenset[int]] = {}  # what each deck's pile still holds, the latest deck last
        self.evening_ended = 0  # at which entry, while the awards show
        self.round_number = 0
        self.round_began = 0  # at which entry
        self.round: Round | None = None  # None in the lobby
        self.setup: t.Setup | None = None  # of the latest round
        self.tally, self.handmade = Tally(), Handmade()
        self.worded: set[int] = set()  # the entries that have words to hide
        self.finales: dict[int, Finale] = {}  # by round
        self.damaged: list[int] = []  # the round of each entry that could not be read
        self.requests: defaultdict[str, dict[str, str]] = defaultdict(dict)  # by sender: each id's digest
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
    def rules_id(self) -> str:
        return (self.round or self.choices).rules

    @property
    def rules(self) -> RuleSet:
        return RULE_SETS[self.rules_id]

    @property
    def needed_to_play(self) -> set[str]:
        """Of a client, under the rules in force."""
        if self.round is not None:
            return needed_to_play(self.round.rules, self.round.house)
        return needed_to_play(self.choices.rules, in_force(self.choices.house, self.choices.length, 0))

    @property
    def has_a_council(self) -> bool:
        return (self.round or self.choices).house.council

    @property
    def lord(self) -> str:
        return "" if self.has_a_council else self.throne

    @property
    def question(self) -> str:
        """What a Council is asked now. Ballots lapse when it changes: with the turn, a glare or a verdict."""
        round = self.playing
        if round is None or (accused := round.pleading or round.speaker) is None:
            return ""
        goblin = round.goblins[accused]
        return f"{self.round_number}.{round.turn}.{round.plea_began}.{goblin.glares}.{goblin.pardons}"

    @property
    def clock_runs(self) -> bool:
        return self.round is not None and self.round.phase is Phase.EXCUSES and not self.round.silence

    def clock(self, now: float) -> float:
        """How long the speaker has taken, not counting pleas, silences and the time that the host was down."""
        return self._taken + (max(0.0, now - self._last_at) if self.clock_runs else 0.0)

    def has_gone(self, player: str) -> bool:
        return player not in self.players or player in self.left or player in self.kicked

    def wants_to_play(self, player: str) -> bool:
        return not self.has_gone(player) and not self.players[player].watching

    def is_host_bot(self, player: str) -> bool:
        return self.players[player].bot and player not in self.secrets.values()

    def is_playing(self, player: str) -> bool:
        """Whether the round on the table needs this player."""
        return self.round is not None and (player == self.lord != "" or self.round.is_seated(player))

    def holds_a_hand(self, player: str) -> bool:
        return self.round is not None and player in self.round.goblins

    def apply(self, record: Record) -> None:
        entry, private = record.entry, record.private
        if not isinstance(entry.lead, t.Damaged):
            now = entry.at if private.steady is None else private.steady
            if not isinstance(entry.lead, t.Reopened):
                self._taken = self.clock(now)
            self._last_at = now
        self.n, self.code = entry.n, private.code or self.code
        if private.request:
            (done := self.requests[private.sender]).pop(private.request, None)
            done[private.request] = private.digest
            if len(done) > _REMEMBERED_REQUESTS:
                del done[next(iter(done))]
        if isinstance(entry.lead, e.Act):
            self.last_heard[entry.lead.by] = entry.at
        if entry.round > self.round_number:
            self._begin_round(entry, private)
        if isinstance(entry.lead, e.Worded) and entry.lead.text:
            self.worded.add(entry.n)
        elif isinstance(entry.lead, t.Hidden):
            self.worded.discard(entry.lead.post)
        self.tally.add(entry)
        self.handmade.apply(entry, private)
        self._note_finale(entry)
        self._change_company(entry, private)
        if self.round is not None:
            turn = self.round.turn
            for event in entry.events:
                self.round = apply(self.round, event)
            self._taken = self._taken if self.round.turn == turn else 0.0
            if self.round.hint_pile is not None and self.setup is not None:
                self.undealt.pop(self.setup.deck, None)
                self.undealt[self.setup.deck] = frozenset(self.round.hint_pile.left)

    def finales_among(self, entries: Iterable[Entry]) -> tuple[Finale, ...]:
        """Each travels with the entry that last changed it, so a guest that has caught up has them all."""
        return tuple(f for entry in entries if (f := self.finales.get(entry.round)) and f.edition == entry.n)

    def _note_finale(self, entry: Entry) -> None:
        known = self.finales.get(entry.round)
        changes = known and known.summary and isinstance(entry.lead, e.Moved | t.Applauded | t.Hidden)
        if changes or isinstance(entry.lead, e.Executed | e.Adjourned):
            summary = self.tally.summary()
            self.finales[entry.round] = Finale(entry.round, entry.n, summary if summary.verdict else None)

    def _begin_round(self, entry: Entry, private: Private) -> None:
        """A round whose first entry was damaged, or which the host has deleted, leaves the table in the lobby."""
        self.round_number, self.round_began, self._taken = entry.round, entry.n, 0.0
        self.evening_ended = 0
        self.round, self.stand_ins, self.excused, self.setup = None, set(), set(), entry.setup
        if setup := entry.setup:
            self.throne, self.round = setup.lord or self.throne, setup.round() if setup.mission else None
            self.choices = t.Prepared(
                mode=setup.mode,
                decks=private.decks or self.choices.decks,
                rules=setup.rules,
                length=private.length or ("" if setup.house.patience else Length.ENDLESS.value),
                house=structs.replace(setup.house, patience=0) if private.length else setup.house,
            )
            self.missions_seen[mission_key(setup.mission)] += 1

    def _change_company(self, entry: Entry, private: Private) -> None:
        match event := entry.lead:
            case t.Named(player=t.Player() as player):
                self._introduce(player, private.secret)
                self.wanted.pop(player.id, None)
                if event.wanted:
                    self.wanted[player.id] = event.wanted
                    self.answered.discard(player.id)
            case t.Damaged():
                self.damaged.append(entry.round)
                if event.was == t.Joined.kind:
                    lost = t.Player(f"p{len(self.players) + 1}", f"?{len(self.players) + 1}", bot=not private.secret)
                    self._introduce(lost, private.secret)
            case t.Prepared():
                if event.mission != self.choices.mission:
                    self.missions_seen[mission_key(event.mission)] += 1
                self.choices = event
                self._fill_the_throne(event.by)
            case t.Left():
                self.left.add(event.goblin)
                self.claims.pop(event.goblin, None)
            case t.Returned():
                self.left.discard(event.goblin)
                self.stand_ins.discard(event.goblin)
                self._fill_the_throne(event.goblin)
            case t.Kicked():
                self.kicked.add(event.goblin)
                self.claims = {p: seat for p, seat in self.claims.items() if event.goblin not in (p, seat)}
            case t.StoodIn() if self.round is not None:
                self.stand_ins.add(event.goblin)
            case t.Claimed():
                self.answered.add(event.by)
                self.claims.pop(event.by, None)
                self.claims |= {event.by: event.goblin} if event.goblin else {}
            case t.Trusted():
                (self.trusted.add if event.trusted else self.trusted.discard)(event.goblin)
            case t.Locked() | t.Unlocked():
                self.locked = isinstance(event, t.Locked)
            case t.SeatGiven() if {event.goblin, event.by} <= self.players.keys():
                self._swap_devices(event.goblin, event.by)
            case t.Crowned():
                self.evening_ended = 0 if self.round else self.evening_ended
                self.throne, self.round = event.goblin or self.throne, None
                self.stand_ins.clear()
            case t.LordReplaced():
                self.stand_ins.discard(self.lord)
                self.throne = event.goblin
            case t.EveningEnded() | t.PlayedOn():
                self.evening_ended = entry.n if isinstance(event, t.EveningEnded) else 0
            case e.TookBack():  # the last round goes on after all
                self.evening_ended = 0
            case e.Benched(absent=True):
                self.excused.add(event.goblin)
                self.stand_ins.discard(event.goblin)
            case e.Seated():
                self.excused.discard(event.goblin)

    def _introduce(self, player: t.Player, secret: str) -> None:
        self.players[player.id] = player
        self.throne = self.throne or player.id
        if not player.watching:
            self.spare.discard(player.id)
        self._fill_the_throne(player.id)
        if secret:
            self.secrets[secret] = player.id

    def _fill_the_throne(self, player: str) -> None:
        """The first to come after a Dark Lord who went with no heir is the next."""
        if self.round is None and not self.wants_to_play(self.throne) and self.wants_to_play(player):
            self.throne = player

    def _swap_devices(self, seat: str, newcomer: str) -> None:
        """The newcomer's device takes the seat. The seat's old device is left with a watcher's place."""
        swap = {seat: newcomer, newcomer: seat}
        self.secrets = {secret: swap.get(player, player) for secret, player in self.secrets.items()}
        old, new = self.players[seat], self.players[newcomer]
        self.players[seat] = structs.replace(old, phone=new.phone, bot=new.bot)
        self.players[newcomer] = structs.replace(new, phone=old.phone, bot=old.bot, watching=True)
        self.trusted -= {seat, newcomer}
        self.spare.add(newcomer)
        self.left.discard(seat)
        self.stand_ins.discard(seat)
        self.answered.add(newcomer)
        self.claims.pop(newcomer, None)
