"""Messages made at random from the protocol's own types, sent to a real host by strangers and by seated guests."""

import json
import random
from collections import Counter
from typing import get_args

from msgspec import inspect

from tabletop.client.guest import new_secret
from tabletop.protocol import requests as r
from tabletop.rules.moves import Do
from tabletop.rules.sets import DRAWN
from tabletop.text import words
from tests.support.mangle import ODD_VALUES
from tests.support.party import CODE, Party

MESSAGES = [inspect.type_info(message) for message in get_args(r.ToHost)]
WORDS = ["", "p1", "p2", "p3", "p4", "p9", "lord", "turn 1", "actions", "hand", "pass", "QQ==", "x" * 70, "\ud800", *Do]
# These would be taken from anyone, any number of times, and a table rightly keeps what it takes.
ALWAYS_GOOD = ("say", "leave", "watch", "write_mission", "claim", "rename")


def example(kind, rng):
    """Mostly of the right type, so that it gets past the reader."""
    if rng.random() < 0.03:
        return rng.choice(ODD_VALUES)
    match kind:
        case inspect.StructType():
            made = {field.encode_name: example(field.type, rng) for field in kind.fields if rng.random() < 0.9}
            return made | ({kind.tag_field: kind.tag} if kind.tag else {})
        case inspect.UnionType():
            return example(rng.choice(kind.types), rng)
        case inspect.VarTupleType():
            return [example(kind.item_type, rng) for _ in range(rng.choice((0, 1, 1, 1, 2, 3)))]
        case inspect.DictType():
            return {rng.choice(WORDS): example(kind.value_type, rng) for _ in range(rng.randrange(2))}
        case inspect.IntType():
            return rng.choice((0, 1, 1, 1, 2, rng.randrange(25), 2**31 - 1))
        case inspect.BoolType():
            return rng.random() < 0.5
        case inspect.NoneType():
            return None
    return rng.choice(WORDS)


class _Ear:
    """A link that keeps only the latest message."""

    last, closed = "", False

    def send(self, message):
        self.last = message

    def close(self):
        self.closed = True

    def flush(self):
        pass

    def unsent(self):
        return 0


class Fuzzer:
    def __init__(self, seed):
        self.rng, self.outcomes, self.bad = random.Random(seed), Counter(), 0
        self.party = party = Party(seed=seed)
        party.own.must(r.Prepare(rules="actions", house={"swap": True}))
        self._secrets = [new_secret() for _ in range(3)]
        self._seats = [self._connect(secret) for secret in self._secrets]
        party.start()
        party.own.must(r.Play(1, (r.Step("summon", "p2", aim="turn 0"),)))

    def _connect(self, secret=""):
        connection = self.party.host.connect(_Ear(), f"10.0.0.{self.rng.randrange(250)}")
        if secret:
            since = {"you": f"p{self._secrets.index(secret) + 2}", "since": self.party.host.table.n}
            hello = {"type": "hello", "protocol": 1, "secret": secret, "name": "Raw", "code": CODE, "draws": DRAWN}
            self.party.host.receive(connection, json.dumps(hello | since))
        return connection

    def _message(self):
        rng, message = self.rng, example(self.rng.choice(MESSAGES), self.rng)
        if isinstance(message, dict) and "type" in message:
            message["id"] = str(rng.random())
            if message["type"] in ALWAYS_GOOD and rng.random() < 0.995:
                message["type"] += "?"
        text = json.dumps(message)
        return text[: rng.randrange(len(text))] if rng.random() < 0.01 else text

    def send_one(self):
        host, seat = self.party.host, self.rng.randrange(len(self._seats) + 1)
        if seat < len(self._seats) and self._seats[seat].link.closed:
            self._seats[seat] = self._connect(self._secrets[seat])
        connection = self._seats[seat] if seat < len(self._seats) else self._connect()
        connection.link.last, written = "", host.table.n
        host.receive(connection, self._message())
        answer = json.loads(connection.link.last or "{}")
        outcome = answer.get("why") or ("taken" if host.table.n > written else "passed over")
        self.outcomes[outcome] += 1
        self.bad += "why" in answer
        if seat == len(self._seats):
            host.disconnect(connection)
        self.party.clock.run(0.03)
        for kept in (self.party.own.received, self.party.own.notices):  # by the test's own seat, not by the host
            kept.clear()

    def check_the_table(self):
        """It still seats a guest, who is told the whole journal."""
        late = self.party.join("Late")
        late.must(r.Say(words("Hello")))
        assert late.story == [entry.seen_by(late.id) for entry in self.party.journal.entries()]
