"""Who is let in, and to which seat."""

import hmac
import secrets
from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from msgspec import structs

from tabletop.host.connection import Connection
from tabletop.host.ports import Refusal, require
from tabletop.host.roster import Roster, name_key
from tabletop.protocol import limits, proofs
from tabletop.protocol.events import Joined, Player, Renamed
from tabletop.protocol.rate_limit import RateLimit
from tabletop.protocol.reasons import Reason
from tabletop.protocol.requests import Hello
from tabletop.text import leaves_ink, one_line

N = TypeVar("N", Joined, Renamed)


def new_code(unlike: str = "") -> str:
    while (code := f"{secrets.randbelow(10**limits.CODE_DIGITS):0{limits.CODE_DIGITS}}") == unlike:
        pass
    return code


def checked_name(name: str) -> str:
    name = one_line(name)
    require(leaves_ink(name), Reason.NAME_NEEDED)
    require(len(name) <= limits.NAME, Reason.NAME_TOO_LONG)
    return name


def named(event: type[N], roster: Roster, player: Player) -> N:
    """Two players may ask for one name, but the table must be able to tell them apart."""
    table = roster.table
    others = (p for p in table.players.values() if p.id in roster.listed or table.holds_a_hand(p.id))
    taken = {name_key(other.name) for other in others if other.id != player.id}
    name, number = player.name, 1
    while name_key(name) in taken:
        number += 1
        name = f"{player.name[: limits.NAME - len(str(number)) - 1]} {number}"
    return event(player.id, structs.replace(player, name=name), player.name if number > 1 else "")


def newcomer(roster: Roster, name: str, portrait: int | None = None, **traits: bool) -> Joined:
    players = roster.table.players
    if portrait is None:
        # When all are worn, the Dark Lord's is the one that nobody sees.
        worn = {p: players[p].portrait for p in roster.listed}
        faces = [*worn.values(), *(face for p, face in worn.items() if p != roster.table.lord)]
        portrait = min(range(limits.PORTRAITS), key=faces.count)
    return named(Joined, roster, Player(f"p{len(players) + 1}", checked_name(name), portrait, **traits))


def one_too_many(connections: Iterable[Connection], newest: Connection) -> Connection | None:
    """At a full table, the address with the most silent sockets gives one up, so that it cannot keep others out."""
    remote = [connection for connection in connections if not connection.local]
    silent = Counter(connection.address for connection in remote if not connection.player)
    if newest.local or (len(remote) <= limits.WEBSOCKETS and silent[newest.address] <= limits.SILENT_WEBSOCKETS):
        return None
    ((address, count),) = silent.most_common(1)
    theirs = (connection for connection in remote if connection.address == address and not connection.player)
    return newest if count == silent[newest.address] else min(theirs, key=lambda connection: connection.opened)


class Admission:
    def __init__(self, roster: Roster) -> None:
        self._roster, self._table = roster, roster.table
        self._wrong_codes: dict[str, RateLimit] = {}

    def key(self, hello: Hello, challenge: str) -> str:
        """The fingerprint of the secret that this guest has sent, or has proved that it knows."""
        if not hello.proof:
            require(len(hello.secret) >= limits.SHORTEST_SECRET, Reason.MALFORMED)
            return proofs.fingerprint(hello.secret)
        for key in self._table.secrets:
            if proofs.agree(hello.proof, proofs.proof(key, "guest", challenge, hello.challenge)):
                return key
        raise Refusal(Reason.UNPROVEN)

    def known(self, key: str) -> str | None:
        """The seat that it opens, past any lock or new code."""
        player = self._table.secrets.get(key)
        require(player not in self._table.kicked, Reason.KICKED)
        return player

    def check_stranger(self, hello: Hello, address: str, now: float) -> None:
        self._check_code(hello.code, address, now)
        require(not self._table.locked, Reason.LOCKED)
        self.check_room(hello.watch)

    def check_room(self, watching: bool) -> None:
        """Only those who are connected take up room."""
        table, roster = self._table, self._roster
        goblins = table.round.seated if table.round else list(filter(roster.is_here, roster.lineup))
        watchers = sum(player != table.lord and player not in goblins for player in roster.people)
        would_watch = watching or table.round is not None or len(goblins) >= limits.GOBLINS
        require(not would_watch or watchers < limits.WATCHERS, Reason.FULL)

    def _check_code(self, code: str, address: str, now: float) -> None:
        self._wrong_codes = {a: tries for a, tries in self._wrong_codes.items() if not tries.is_idle(now)}
        tries = self._wrong_codes.setdefault(address, RateLimit(limits.WRONG_CODES, limits.WRONG_CODES_SECONDS))
        require(not tries.wait(now), Reason.TOO_MANY_TRIES)
        if not hmac.compare_digest(code.encode(), self._table.code.encode()):
            # No code is no guess: a returning guest tries its secret alone first.
            if code:
                tries.count(now)
            raise Refusal(Reason.WRONG_CODE)
