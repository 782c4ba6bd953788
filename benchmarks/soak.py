"""Plays through random kills and link cuts, then compares every guest's story with the host's journal.

    python -m benchmarks.soak [--guests 12] [--phones 2] [--faults 100] [--pause 5] [--seed 1]

Needs Linux and root: each program runs on its own computer, made of namespaces, and nothing reaches a real network.
"""

import argparse
import json
import random
import re
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import msgspec

from tabletop.cli.referee import judge
from tabletop.client.transcript import Transcript
from tabletop.decks.shelf import Shelf
from tabletop.protocol import limits
from tabletop.protocol.script import script_of
from tabletop.store.archive import list_rounds, read_round
from tabletop.store.database import Database
from tabletop.store.places import Role, SavedJournal
from tabletop.wording.story import heading
from tests.support.lan import Computer, Lan, NoNamespaces
from tests.support.programs import CODE, Program, saved, story_is_the_journal

PACE = 0.15
SECONDS_DOWN = (0.0, 4.0)
SECONDS_CUT = (1.0, limits.SILENCE_SECONDS + 7)  # some pass unnoticed, and some outlast the silence limit
HOST_S_SHARE = 0.2
EVENINGS = (
    ("--rules", "forum"),
    ("--rules", "actions", "--swap", "--patience", 12),
    ("--rules", "actions", "--council", "--fresh", "--patience", 12),
)
PERSON, PHONE = "benchmarks.scripts.person", "benchmarks.scripts.phone"


class Machine:
    """One player's computer, and every run of the program on it."""

    def __init__(self, lan: Lan, home: Path, address: str, module: str, *arguments: object) -> None:
        self.lan, self.home, self.module, self.arguments = lan, home, module, arguments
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
        program = Program(self.home, *self.arguments, *options, computer=self.computer, module=self.module)
        self.runs.append(self.lan.enter_context(program))

    def harm(self, rng: random.Random) -> str:
        assert self.program.process.poll() is None, (self.home.name, "ended by itself", self.program.complaints)
        fault = rng.choice(("kill", "kill", "drop", "reset"))
        fault = "reload" if (fault, self.module) == ("kill", PHONE) else fault
        self.killed = fault == "kill"
        if fault == "reload":
            self.program.process.send_signal(signal.SIGUSR1)
        elif self.killed:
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


def torment(host: Machine, guests: list[Machine], faults: int, pause: float, rng: random.Random) -> Counter[str]:
    done: Counter[str] = Counter()
    while done.total() < faults:
        pass_time(rng.uniform(pause / 10, pause), [host, *guests])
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
    phones, desktops = [g for g in guests if g.module == PHONE], [g for g in guests if g.module != PHONE]
    heard = {line for m in (host, *desktops) for run in m.runs for line in run.lines if re.match(r" *\d+  ", line)}
    with Database(host.home / "data") as database:
        privates = [record.private for record in SavedJournal(database, place.id).records()]
        rounds = [saved_round for label in list_rounds(database) if (saved_round := read_round(database, label.id))]
    requests = [(private.sender, private.request) for private in privates if private.request]
    verdicts = [line["ok"] for r in rounds for line in judge(script_of(r.entries, r.players.values()))]
    kinds = Counter(entry.lead.kind for entry in entries)
    counts = ", ".join(f"{kinds[kind]} {kind}" for kind in ("round", "glare", "stand_in", "make_card"))
    print(f"{len(entries)} entries and {len(verdicts)} moves: {counts}")
    read = [json.loads((phone.home / "story.json").read_bytes()) for phone in phones]
    made = [entry.lead.card for entry in entries if entry.lead.kind == "make_card"]
    return {
        "every guest's story equals the journal": all(story_is_the_journal(g.home, host.home) for g in desktops),
        "so does every phone's": all(
            story == json.loads(msgspec.json.encode([entry.seen_by(you) for entry in entries])) for you, story in read
        ),
        "every card that was taken has its picture": all(map(Shelf(host.home / "data").pictures.of, made)),
        "everything announced is in the journal": heard <= lines,
        "no request counted twice": len(set(requests)) == len(requests),
        "nobody got a second seat": len(players) == len(guests) + 1,
        "the referee accepts every move": all(verdicts),
        "no unexpected error was logged": not any((machine.home / "logs").exists() for machine in (host, *guests)),
    }


def soak(lan: Lan, folder: Path, options: argparse.Namespace, evening: int) -> bool:
    print("Evening with", *EVENINGS[evening])
    table = ("--code", CODE, "--goblins", options.guests, "--rounds", 10**6, *EVENINGS[evening])
    host = Machine(lan, folder / "host", "192.168.7.1", "tabletop", "host", *table)
    address, guests = host.program.invitation[0][0], []
    for n in range(options.guests):
        # Of those at computers, every other one is a bot, which has no vote and makes no card.
        module = PHONE if n < options.phones else ("tabletop", PERSON)[n % 2]
        arguments = (address,) if module == PHONE else ("join", "--code", CODE, "--name", "Goblin")
        guests.append(Machine(lan, folder / f"guest{n}", f"192.168.7.{n + 2}", module, *arguments))
    host.program.says("Round 1")
    began, faults = time.monotonic(), len(range(evening, options.faults, len(EVENINGS)))
    done = torment(host, guests, faults, options.pause, random.Random(f"{options.seed} {evening}"))
    close(host, guests)
    print(f"{time.monotonic() - began:.0f} s:", ", ".join(f"{fault} {n}" for fault, n in sorted(done.items())))
    checks = verify(host, guests)
    for check, passed in checks.items():
        print("ok    " if passed else "FAILED", check)
    return all(checks.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--guests", type=int, choices=range(2, limits.GOBLINS + 1), default=limits.GOBLINS)
    parser.add_argument("--phones", type=int, default=2, help="how many of the guests are Chromium")
    parser.add_argument("--faults", type=int, default=100, help="shared among the evenings")
    parser.add_argument("--pause", type=float, default=5, help="the most seconds between two faults")
    parser.add_argument("--seed", type=int, default=1, help="chooses the faults; the dice and the timing stay random")
    options = parser.parse_args()
    try:
        for evening in range(len(EVENINGS)):
            with tempfile.TemporaryDirectory() as folder, Lan() as lan:
                if not soak(lan, Path(folder), options, evening):
                    return 1
        return 0
    except NoNamespaces as error:
        sys.exit(f"Network namespaces cannot be made here: {error}")


if __name__ == "__main__":
    sys.exit(main())
