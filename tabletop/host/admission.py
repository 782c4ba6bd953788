"""Who is let in, and to which seat."""

import hashlib
import hmac
import secrets
from collections.abc import Collection

from tabletop.host.ports import Refusal
from tabletop.host.table import Table
from tabletop.protocol import limits
from tabletop.protocol.journal import Player
from tabletop.protocol.rate_limit import RateLimit
from tabletop.protocol.reasons import Reason
from tabletop.protocol.requests import Hello
from tabletop.text import one_line, visible


def new_code(unlike: str = "") -> str:
    while (code := f"{secrets.randbelow(10**limits.CODE_DIGITS):0{limits.CODE_DIGITS}}") == unlike:
        pass
    return code


def fingerprint(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def checked_name(name: str) -> str:
    name = one_line(name)
    if not visible(name):
        raise Refusal(Reason.NAME_NEEDED)
    if len(name) > limits.NAME:
        raise Refusal(Reason.NAME_TOO_LONG)
    return name


def distinct_name(table: Table, name: str, own_seat: str = "") -> str:
    """Two players may ask for one name, but the table must be able to tell them apart."""
    taken = {p.name.casefold() for p in table.players.values() if p.id != own_seat and table.is_present(p.id)}
    chosen, number = name, 1
    while chosen.casefold() in taken:
        number += 1
        chosen = f"{name[: limits.NAME - len(str(number)) - 1]} {number}"
    return chosen


def newcomer(table: Table, name: str, portrait: int | None = None, **traits: bool) -> Player:
    if portrait is None:
        worn = [p.portrait for p in table.players.values() if table.is_present(p.id)]
        portrait = min(range(limits.PORTRAITS), key=worn.count)
    return Player(f"p{len(table.players) + 1}", distinct_name(table, checked_name(name)), portrait, **traits)


class Admission:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._wrong_codes: dict[str, RateLimit] = {}

    def known(self, hello: Hello) -> str | None:
        """The seat that this secret opens, past any lock or new code."""
        if len(hello.secret) < limits.SHORTEST_SECRET:
            raise Refusal(Reason.MALFORMED)
        player = self._table.secrets.get(fingerprint(hello.secret))
        if player in self._table.kicked:
            raise Refusal(Reason.KICKED)
        return player

    def check_stranger(self, hello: Hello, address: str, now: float, listed: Collection[str]) -> None:
        self._check_code(hello.code, address, now)
        if self._table.locked:
            raise Refusal(Reason.LOCKED)
        self.check_room(hello.watch, listed)

    def check_room(self, watching: bool, listed: Collection[str]) -> None:
        table = self._table
        goblins = table.round.seated if table.round else table.lineup()
        watchers = sum(player != table.lord and player not in goblins for player in listed)
        would_watch = watching or table.round is not None or len(goblins) >= limits.GOBLINS
        if would_watch and watchers >= limits.WATCHERS:
            raise Refusal(Reason.FULL)

    def _check_code(self, code: str, address: str, now: float) -> None:
        self._wrong_codes = {a: tries for a, tries in self._wrong_codes.items() if not tries.is_idle(now)}
        tries = self._wrong_codes.setdefault(address, RateLimit(limits.WRONG_CODES, limits.WRONG_CODES_SECONDS))
        if tries.wait(now):
            raise Refusal(Reason.TOO_MANY_TRIES)
        if not hmac.compare_digest(code.encode(), self._table.code.encode()):
            # No code is no guess: a returning guest tries its secret alone first.
            if code:
                tries.count(now)
            raise Refusal(Reason.WRONG_CODE)
