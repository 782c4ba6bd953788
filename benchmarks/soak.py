"""Plays through random kills and link cuts, then compares every guest's story with the host's journal.

    python -m benchmarks.soak [--guests 12] [--faults 100] [--seed 1]

Needs Linux and root: each program runs on its own computer, made of namespaces, and nothing reaches a real network.
"""

import argparse
import random
import re
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tabletop.cli.referee import judge
from tabletop.client.transcript import Transcript
from tabletop.protocol import limits
from tabletop.protocol.script import script_of
from tabletop.store.archive import list_rounds, read_round
from tabletop.store.database import Database
from tabletop.store.places import Role, SavedJournal
from tabletop.wording.story import heading
from tests.support.lan import Computer, Lan, NoNamespaces
from tests.support.programs import CODE, Program, saved, story_is_the_journal

PACE = 0.15
SECONDS_BETWEEN_FAULTS = (0.5, 5.0)
SECONDS_DOWN = (0.0, 4.0)
SECONDS_CUT = (1.0, limits.SILENCE_SECONDS + 7)  # some pass unnoticed, and some outlast the silence limit
HOST_S_SHARE = 0.2


class Machine:
    """One player's computer, and every run of the program on it."""

    def __init__(self, lan: Lan, home: Path, address: str, *arguments: object) -> None:
        self.lan, self.home, self.arguments = lan, home, arguments
        self.computer: Computer = lan.computer(eth0=f"{address}/24")
        self.runs: list[Program] = []
        self.mend_at: float | None = None
        self.killed = False
        self.start()

    @property
    def program(self) -> Program:
        return self.runs[-1]

    def start(self) -> None:
        resume = ("--resume",) if self.runs and self.arguments[0] == "host" else ()
        options = ("--headless", "--pace", PACE, *resume)
        self.runs.append(self.lan.enter_context(Program(self.home, *self.arguments, *options, computer=self.computer)))

    def harm(self, rng: random.Random) -> str:
        assert self.program.process.poll() is None, (self.home.name, "ended by itself", self.program.complaints)
        fault = rng.choice(("kill", "kill", "drop", "reset"))
        self.killed = fault == "kill"
        if self.killed:
            self.program.kill()
        elif fault == "drop":
            self.computer.firewall("iifname eth0 drop")
        else:
            self.computer.firewall("iifname eth0 meta l4proto tcp reject with tcp reset")
        self.mend_at = time.monotonic() + rng.uniform(*(SECONDS_CUT if fault == "drop" else SECONDS_DOWN))
        return fault

    def mend(self) -> None:
        self.mend_at = None
        if self.killed:
            self.start()
        else:
            self.computer.firewall()


def pass_time(seconds: float, machines: list[Machine]) -> None:
    end = time.monotonic() + seconds
    while (now := time.monotonic()) < end:
        for machine in machines:
            if machine.mend_at is not None and machine.mend_at <= now:
                machine.mend()
        time.sleep(0.1)


def torment(host: Machine, guests: list[Machine], faults: int, rng: random.Random) -> Counter[str]:
    done: Counter[str] = Counter()
    while done.total() < faults:
        pass_time(rng.uniform(*SECONDS_BETWEEN_FAULTS), [host, *guests])
        victim = host if rng.random() < HOST_S_SHARE else rng.choice(guests)
        if victim.mend_at is None:
            done[f"{victim.harm(rng)} {'host' if victim is host else 'guest'}"] += 1
    while any(machine.mend_at is not None for machine in (host, *guests)):
        pass_time(0.5, [host, *guests])
    return done


def close(host: Machine, guests: list[Machine]) -> None:
    """Everyone must come back by themselves, and hear a move made after the last fault."""
    last = max(n for run in host.runs for n in run.announced)
    for guest in guests:
        guest.program.hears_past(last)
    assert [host.program.stop(), *(guest.program.exit_code() for guest in guests)] == [0] * (len(guests) + 1)


def verify(host: Machine, guests: list[Machine]) -> dict[str, bool]:
    place, entries = saved(host.home, Role.HOST)
    transcript = Transcript()
    posts, players = transcript.add(entries), transcript.players
    lines = {f"{post.n:>4}  {heading(post, players)}" for post in posts}
    heard = {line for m in (host, *guests) for run in m.runs for line in run.lines if re.match(r" *\d+  ", line)}
    with Database(host.home / "data") as database:
        privates = [record.private for record in SavedJournal(database, place.id).records()]
        rounds = [saved_round for label in list_rounds(database) if (saved_round := read_round(database, label.id))]
    requests = [(private.sender, private.request) for private in privates if private.request]
    verdicts = [line["ok"] for r in rounds for line in judge(script_of(r.entries, r.players.values()))]
    stand_ins = sum(entry.lead.kind == "stand_in" for entry in entries)
    print(f"{len(entries)} entries, {len(verdicts)} moves, {len(rounds)} rounds, {stand_ins} stand-ins")
    return {
        "every guest's story equals the journal": all(story_is_the_journal(g.home, host.home) for g in guests),
        "everything announced is in the journal": heard <= lines,
        "no request counted twice": len(set(requests)) == len(requests),
        "nobody got a second seat": len(players) == len(guests) + 1,
        "the referee accepts every move": all(verdicts),
        "no unexpected error was logged": not any((machine.home / "logs").exists() for machine in (host, *guests)),
    }


def soak(lan: Lan, folder: Path, options: argparse.Namespace) -> bool:
    table = ("--code", CODE, "--goblins", options.guests, "--rounds", 10**6)
    host = Machine(lan, folder / "host", "192.168.7.1", "host", *table)
    guests = [
        Machine(lan, folder / f"guest{n}", f"192.168.7.{n + 2}", "join", "--code", CODE, "--name", "Goblin")
        for n in range(options.guests)
    ]
    host.program.says("Round 1")
    began = time.monotonic()
    done = torment(host, guests, options.faults, random.Random(options.seed))
    close(host, guests)
    print(f"{time.monotonic() - began:.0f} s:", ", ".join(f"{fault} {n}" for fault, n in sorted(done.items())))
    checks = verify(host, guests)
    for check, passed in checks.items():
        print("ok    " if passed else "FAILED", check)
    return all(checks.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--guests", type=int, choices=range(2, limits.GOBLINS + 1), default=limits.GOBLINS)
    parser.add_argument("--faults", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1, help="chooses the faults; the dice and the timing stay random")
    options = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory() as folder, Lan() as lan:
            return 0 if soak(lan, Path(folder), options) else 1
    except NoNamespaces as error:
        sys.exit(f"Network namespaces cannot be made here: {error}")


if __name__ == "__main__":
    sys.exit(main())
