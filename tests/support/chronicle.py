"""Evenings played through a real host into a real database, for the chronicle to read."""

import random

from msgspec import structs
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage

from tabletop.client.guest import Ticket, new_secret
from tabletop.decks.pictures import Pictures
from tabletop.protocol.cards import Card, CardWords, Deck
from tabletop.protocol.journal import Entry, Private, Record
from tabletop.protocol.requests import Applaud, ChooseDecks, Crown, Play, Prepare, Say, Step
from tabletop.protocol.table_offers import request_of
from tabletop.rules.events import Told
from tabletop.rules.moves import Do
from tabletop.rules.offers import TELL_AND_BLAME
from tabletop.rules.round import FORUM
from tabletop.rules.sets import DRAWN
from tabletop.store.archive import list_rounds, read_evening, read_round
from tabletop.store.database import Database
from tabletop.store.places import Role, SavedJournal, add_place
from tabletop.text import words
from tests.support.party import TABLE, Party

NAMES = ("Snik", "Мымра", "Grub")
_KEENNESS = {Do.ADJOURN: 0, Do.EXECUTE: 0.2, Do.GLARE: 0.03, Do.CONCEDE: 0.1} | dict.fromkeys(
    (Do.BENCH, Do.DEMAND, Do.REMARK, Do.SILENCE, Do.TAKE_BACK), 0.02
)


def png(colour):
    image, file = QImage(50, 40, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor(colour))
    image.save(file, "PNG")
    return bytes(file.data().data())


def own_deck(home, title="Card {n}", text="Its line."):
    """Twenty cards that share one magenta picture."""
    picture = Pictures(home / "data" / "pictures").add(png("magenta"))
    cards = (Card(f"own/{n}", {"*": CardWords(title.replace("{n}", str(n)), text)}, picture) for n in range(1, 21))
    return Deck(tuple(cards), ({"*": "Do something"},))


def labels(home):
    with Database(home / "data") as database:
        return list_rounds(database)


def saved_round(home, id=None):
    with Database(home / "data") as database:
        return read_round(database, id or list_rounds(database)[0].id)


def saved_evening(home):
    with Database(home / "data") as database:
        return read_evening(database, list_rounds(database)[0].place)


def on_disk(home):
    """Every byte of the database, its write-ahead log included."""
    return b"".join(path.read_bytes() for path in (home / "data").glob("*.sqlite3*"))


class Copy:
    """A desktop guest's ticket store."""

    def __init__(self, home):
        self.database = Database(home / "data")
        self.place = add_place(self.database, Role.GUEST, TABLE, "Rigor", new_secret())
        self.journal = SavedJournal(self.database, self.place.id)
        self.you = ""

    def ticket(self, table, name):
        return Ticket(self.place.secret, self.you, self.journal.entries(), self.journal.decks())

    def admitted(self, you, afresh):
        self.you = you
        if afresh:
            self.journal.forget_story()
        self.journal.note(you=you, port=47713)

    def write(self, entries, decks):
        for deck, cards in decks.items():
            self.journal.freeze(deck, cards)
        if entries:
            self.journal.copy_down(entries, self.you)


class Evening:
    """Rigor hosts. The die counts 1, 2, 3 and so on, so the first goblin holds 1 to 3 and the second 4 to 6."""

    def __init__(self, home, names=NAMES, deck=None, role=Role.HOST, **choices):
        self.database = Database(home / "data")
        self.database.sql.exec_driver_sql("PRAGMA synchronous=OFF")
        self.place = add_place(self.database, role, TABLE, "Rigor", new_secret())
        self.journal = SavedJournal(self.database, self.place.id)
        self._rolled, self._copies = 0, []
        self.party = Party(self.journal, decks={"own": deck or own_deck(home)}, die=self._roll)
        self.host = self.lord = self.party.own
        self.journal.note(you=self.host.id, port=47713 if role is Role.HOST else 0)
        self.host.must(ChooseDecks(("own",)))
        if choices:
            self.host.must(Prepare(**choices))
        self.goblins = [self.party.join(name, portrait=seat, draws=DRAWN) for seat, name in enumerate(names)]

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for holder in (self, *self._copies):
            holder.database.close()

    def _roll(self, faces):
        self._rolled += 1
        return (self._rolled - 1) % faces + 1

    def join_from(self, home, name):
        """A guest who keeps a chronicle of their own."""
        self._copies.append(copy := Copy(home))
        self.goblins.append(guest := self.party.join(name, tickets=copy, draws=DRAWN))
        guest.copy = copy
        return guest

    def crown(self, heir):
        self.lord.must(Crown(self.lord.view.round, heir.id))
        self.goblins = [player for player in (*self.goblins, self.lord) if player is not heir]
        self.lord = heir

    def begin(self, mission="Steal the Moon"):
        if self.party.host.table.round is not None:
            self.crown(self.lord)
        self.lord.must(Prepare(mission=mission))
        self._rolled = 0
        self.party.start(self.lord)
        self.lord.play("summon", self.goblins[0], text="Well?")

    def tell(self, goblin, text):
        """`text` is a string or runs. Returns the post's number."""
        step = goblin.step("tell", cards=goblin.view.hand[:1])
        step = structs.replace(step, text=words(text) if isinstance(text, str) else text)
        goblin.must(Play(goblin.view.round, (step,)))
        return goblin.story[-1].n

    def execute(self, goblin):
        self.party.condemn(goblin, self.lord)
        self.lord.play("execute", text="Farewell.")

    def round(self, mission="Steal the Moon", excuse="It was cheese.", chat="Pass the crisps."):
        """The first goblin's excuse is applauded twice, the blame goes to the second and on, and the first dies."""
        self.begin(mission)
        first, second, third = self.goblins[:3]
        post = self.tell(first, excuse)
        second.must(Applaud(post))
        third.must(Applaud(post))
        first.play("blame", second, text="Ask her.")
        self.tell(second, "I was asleep.")
        second.play("blame", third, text="He woke me.")
        third.must(Say(words(chat)))
        self.execute(first)

    def play_at_random(self, seed):
        """A round to its verdict, in which anyone takes any move or vote that they are offered."""
        rng = random.Random(seed)
        verdict = "vote_execute" if self.host.view.rules == FORUM else "vote_pardon"  # a skull is sure to come
        self.party.start(self.lord)
        while self.host.view.in_play:
            self.party.clock.run(1)
            view = (player := rng.choice([self.host, *self.goblins])).view
            offers = [o for o in view.offers if not (o.why or o.do == TELL_AND_BLAME)]
            offers = [o for o in offers if rng.random() < _KEENNESS.get(o.do, 1)]
            votes = [o for o in view.table_offers if o.do in ("frown", verdict) and rng.random() < 0.2]
            if votes:
                player.must(request_of(votes[0]))
            elif offers:
                offer = rng.choice(offers)
                cards = [offer.card] if offer.card else view.hand[:1] if offer.do in (Do.TELL, Do.INTERRUPT) else ()
                step = Step(Do(offer.do), offer.goblin, tuple(cards), words("So."), offer.aim)
                player.ask(Play(view.round, (step,)))

    def long_round(self, posts):
        """Written straight into the journal: thousands of moves through the host would take a minute."""
        self.begin("Talk all night")
        table, by = self.party.host.table, self.goblins[0].id
        told = (Told(by, cards=(n % 20 + 1,), text=words(f"Excuse {n}. " + "And then… " * 12)) for n in range(posts))
        entries = (Entry(n, 1e9, table.round_number, (event,)) for n, event in enumerate(told, table.n + 1))
        self.journal.append([Record(entry, Private()) for entry in entries])

    def repeat_a_round(self, rounds):
        """One is played, and the rest are its copies in the journal."""
        self.round()
        played = [entry for entry in self.journal.entries() if entry.round == 1]
        copies = [(number, entry) for number in range(2, rounds + 1) for entry in played]
        entries = (Entry(n, e.at, number, e.events) for n, (number, e) in enumerate(copies, played[-1].n + 1))
        self.journal.append([Record(entry, Private()) for entry in entries])
