"""A real host and real guests, joined in memory on a clock that the test turns."""

import hashlib
import heapq
import itertools
import json
import random
from collections import deque

import msgspec

from tabletop.bots.bot import Bot
from tabletop.bots.host_bots import HostBots
from tabletop.client.guest import Guest, NoTicketStore, new_request_id, new_secret
from tabletop.client.notices import Admitted, Answer, News, Parted
from tabletop.host.host import Host
from tabletop.host.local_link import link_locally
from tabletop.protocol import limits
from tabletop.protocol.cards import Card, CardWords, Deck
from tabletop.protocol.journal import NotSaved, Record
from tabletop.protocol.reasons import Reason
from tabletop.protocol.requests import Hello, Leave, Play, Start, Step
from tabletop.protocol.table_offers import request_of
from tabletop.protocol.view import Writing
from tabletop.rules.moves import Do
from tabletop.rules.sets import DRAWN
from tabletop.text import words
from tabletop.wording.glares import stock_reasons

TABLE = "ab" * 16
CODE = "4821"
UNANSWERED = "unanswered"


def deck_of(size, **card_words):
    cards = tuple(Card(f"c{n}", {"en": CardWords(f"Card {n}", **card_words)}) for n in range(1, size + 1))
    return Deck(cards, tuple({"en": f"Steal moon {n}"} for n in range(3)))


SMALL_DECK = deck_of(20)


class Clock:
    def __init__(self):
        self._now = 1000.0
        self._due = []
        self._order = itertools.count()

    def now(self):
        return self._now

    def date(self):
        return self._now + 1e9

    def later(self, seconds, action):
        heapq.heappush(self._due, (self._now + seconds, next(self._order), action))

    def run(self, seconds=0.0, until=lambda: False):
        end = self._now + seconds
        for _ in range(1_000_000):
            if until():
                return
            if not self._due or self._due[0][0] > end:
                self._now = end
                return
            self._now, _, action = heapq.heappop(self._due)
            action()
        raise AssertionError("The table never comes to rest.")


class MemoryJournal:
    def __init__(self, records=(), decks=()):
        self.saved = list(records)
        self.decks = dict(decks)
        self.full, self.kept = False, b""

    def append(self, records):
        if self.full:
            raise NotSaved("disk full")
        self.saved += msgspec.json.decode(msgspec.json.encode(records), type=list[Record])

    def records(self, after=0):
        return self.saved[after:]

    def checkpoint(self):
        return self.kept

    def keep_checkpoint(self, checkpoint):
        self.kept = checkpoint

    def entries(self, after=0, most=None):
        return [record.entry for record in self.saved[after:][:most]]

    def freeze(self, deck, cards):
        if self.full:
            raise NotSaved("disk full")
        self.decks[deck] = cards

    def cards(self, deck):
        return self.decks.get(deck, ())


class Pipe:
    """One direction of a connection. A stalled one keeps what it is given, as a socket that nobody reads does."""

    def __init__(self, clock, deliver, hang_up=lambda: None):
        self.carried = []
        self.stalled = self.closed = False
        self._clock, self._deliver, self._hang_up = clock, deliver, hang_up
        self._waiting = deque()

    def send(self, message):
        if not self.closed:
            self.carried.append(message)
            self._waiting.append(message)
            self._clock.later(0, self._flow)

    def close(self):
        if not self.closed:
            self.closed = True
            self._clock.later(0, lambda: self.stalled or self._hang_up())

    def flush(self):
        pass

    def unsent(self):
        return sum(len(message.encode()) for message in self._waiting)

    def take_one(self):
        self._deliver(self._waiting.popleft())

    def unstall(self):
        self.stalled = False
        self._clock.later(0, self._flow)

    def _flow(self):
        while self._waiting and not self.stalled:
            self.take_one()


class Saved(NoTicketStore):
    def __init__(self, ticket):
        self._ticket = ticket

    def ticket(self, table, name):
        return self._ticket


class Peer:
    """A player, with all that their guest was told."""

    def __init__(self, party, name, code=CODE, tickets=None, **hello):
        self.party = party
        self.notices, self.story, self.received, self.decks, self.answers = [], [], [], {}, {}
        self.id, self.view, self.parted, self.bot = "", None, None, None
        hello = Hello(limits.PROTOCOL, "", name, code=code, **{"draws": DRAWN} | hello)
        self.guest = Guest(hello, tickets or NoTicketStore(), party.clock, self._hear)
        receive = self.guest.receive
        self.guest.receive = lambda data: (self.received.append(data), receive(data))

    def connect(self, address="10.0.0.2"):
        host, clock = self.party.host, self.party.clock

        def deliver(data):
            if self.down is down:
                self.guest.receive(data)
            host.drained(connection)

        down = self.down = Pipe(clock, deliver)
        connection = host.connect(down, address)
        self.up = Pipe(clock, lambda data: host.receive(connection, data), lambda: host.disconnect(connection))
        self.guest.linked(self.up)
        clock.run()
        return self

    def hang_up(self):
        self.guest.unlinked(Reason.LINK_LOST)
        self.party.clock.run()

    def lose_link(self):
        """The host is left holding a dead socket."""
        self.up.stalled = self.down.stalled = True
        self.hang_up()

    def play_by_itself(self, pace=1.0, **options):
        host_bots = self.party.host_bots
        self.bot = Bot(host_bots.phrasebook, self.party.language, self.party.rng, self.party.clock, pace, **options)
        self.bot.guest = self.guest
        for notice in self.notices:
            self.bot.hear(notice)

    def ask(self, request):
        """None if it was done, else why not."""
        request.id = request.id or new_request_id()
        self.answers.pop(request.id, None)
        self.guest.ask(request)
        self.party.clock.run()
        return self.answers.get(request.id, UNANSWERED)

    def must(self, request):
        assert self.ask(request) is None

    def step(self, do, goblin=None, cards=(), text="So."):
        goblin = goblin.id if goblin else ""
        aim = self.view.offer(do, goblin, cards[0] if cards else 0).aim
        return Step(Do(do), goblin, tuple(cards), words(text), aim)

    def move(self, *step, **details):
        return Play(self.view.round, (self.step(*step, **details),))

    def play(self, *step, **details):
        self.must(self.move(*step, **details))

    def tell(self, **details):
        self.play("tell", cards=self.view.hand[:1], **details)

    def accept(self, do, about=None):
        """Take the host's offer, from the view or from one of its decisions."""
        offers = (*(o for decision in self.view.decisions for o in decision.offers), *self.view.table_offers)
        self.must(request_of(next(o for o in offers if o.do == do and (about is None or o.player == about.id))))

    @property
    def matters(self):
        return [(d.code, d.player, [offer.do for offer in d.offers]) for d in self.view.decisions]

    def go_home(self):
        self.must(Leave())
        self.hang_up()

    def seat_of(self, other):
        return self.view.seat(other.id)

    @property
    def kinds(self):
        return [entry.lead.kind for entry in self.story]

    @property
    def writings(self):
        return [notice for notice in self.notices if isinstance(notice, Writing)]

    def _hear(self, notice):
        self.notices.append(notice)
        match notice:
            case Admitted():
                self.id, self.pass_ = notice.you, notice.pass_
                self.story, self.parted = [] if notice.afresh else self.story, None
            case News():
                self.story += notice.entries
                self.decks.update(notice.decks)
                self.view = notice.view or self.view
            case Answer():
                self.answers[notice.id] = notice.why
            case Parted():
                self.parted = notice.why
        if self.bot is not None:
            self.bot.hear(notice)


class Raw:
    """A connection that sends whatever the test likes, and nothing by itself."""

    def __init__(self, party, address="10.0.0.9"):
        self.party = party
        self.down = Pipe(party.clock, lambda data: party.host.drained(self.connection))
        self.connection = party.host.connect(self.down, address)

    def send(self, message):
        self.party.host.receive(self.connection, message if isinstance(message, str) else json.dumps(message))
        self.party.clock.run()
        return self

    def hello(self, **fields):
        return self.send({"type": "hello", "protocol": 1, "secret": new_secret(), "name": "Raw", "code": CODE} | fields)

    @property
    def messages(self):
        return [json.loads(message) for message in self.down.carried]

    @property
    def types(self):
        return [message["type"] for message in self.messages]

    @property
    def farewell(self):
        return self.messages[-1]["why"] if self.down.closed else None


class Party:
    """`own` is the host's own seat."""

    def __init__(self, journal=None, seed=1, decks=(), language="en", pace=1.0, die=None, own_seat=True, bot=False):
        self.clock, self.rng, self.language = Clock(), random.Random(seed), language
        self.journal = journal or MemoryJournal()
        self.decks = {"standard": SMALL_DECK, **dict(decks)}
        self.unsaved = []
        self._pace, self._die = pace, die or (lambda faces: self.rng.randint(1, faces))
        self._start_host()
        if own_seat:
            self.host.open(CODE)
            self.own = Peer(self, "Rigor", draws=DRAWN, bot=bot)
            link_locally(self.own.guest, self.host, self.clock)
            self.clock.run()

    def _start_host(self):
        self.host_bots = HostBots(self.language, self.rng, self.clock, self._pace)
        self.host = self.host_bots.host = Host(
            TABLE,
            self.journal,
            lambda ids: self.decks.get(ids[0]),
            self.host_bots,
            self.develop,
            self._die,
            self.clock,
            self.unsaved.append,
            stock_reasons(),
        )

    def develop(self, data, done):
        """A darkroom that takes a second."""
        self.clock.later(1, lambda: done(hashlib.sha256(data).hexdigest()))

    def crash_and_resume(self, downtime=0.0):
        """All that survives is the journal. Guests must connect again."""
        self.clock._due.clear()
        self.clock.run(downtime)
        self._start_host()
        self.host.open()
        self.own.guest.unlinked(Reason.LINK_LOST)
        link_locally(self.own.guest, self.host, self.clock)
        self.clock.run()

    def join(self, name, address="10.0.0.2", **hello):
        return Peer(self, name, **hello).connect(address)

    def gather(self, count):
        return [self.join(f"Goblin {n}") for n in range(1, count + 1)]

    def start(self, lord=None):
        lord = lord or self.own
        lord.must(Start(lord.view.round + 1))

    def begin(self, count=3):
        """A round in which the first goblin has been summoned."""
        goblins = self.gather(count)
        self.start()
        self.own.play("summon", goblins[0])
        return goblins

    def condemn(self, goblin, lord=None):
        for _ in range(3):
            (lord or self.own).play("glare", goblin)
