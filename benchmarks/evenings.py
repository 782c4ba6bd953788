"""Counts the lines that return in evenings of ten rounds that bots play, for the table in docs/bots.md.

python -m benchmarks.evenings [EVENINGS] [--length LENGTH] [--rules RULES]
"""

import argparse
import itertools
import re
from collections import Counter

from tabletop.bots.auto_host import AutoHost
from tabletop.bots.phrasebook import EVENING, signature
from tabletop.bots.script import load_script
from tabletop.decks.standard import standard_deck
from tabletop.protocol.requests import AddBot, Prepare
from tabletop.rules.events import Moved
from tabletop.rules.house import Length
from tabletop.rules.moves import Do
from tabletop.text import plain
from tests.support.party import Party

_DAY = 24 * 3600  # on the party's own clock
_RULES = ("forum", "actions")
_FORMULAS = ("wait_a_minute", "echo", "echo_and_who", "who")  # a name or a title, said back
_QUOTING = (Do.REMARK, Do.DEMAND, Do.PARDON, Do.EXECUTE)  # the Dark Lord throws words back on purpose


def evening(rules: str, length: Length, goblins: int, seed: int) -> list[Moved]:
    party = Party(decks={"standard": standard_deck()}, seed=seed, pace=0.5, bot=True)
    party.own.must(Prepare(rules=rules, length=length))
    for _ in range(goblins):
        party.own.must(AddBot())
    party.own.play_by_itself(0.5, runs_the_table=AutoHost(goblins))
    party.clock.run(_DAY, until=lambda: party.own.view.round == EVENING and party.own.view.executed)
    if party.own.view.round != EVENING:
        raise SystemExit(f"An evening did not end: {rules}, {length}, {goblins} goblins, seed {seed}.")
    return [entry.lead for entry in party.journal.entries() if isinstance(entry.lead, Moved)]


def said(moves: list[Moved]) -> list[str]:
    texts = ((move.kind, plain(move.versions["en"])) for move in moves if move.text)
    return [re.sub("“.*?”", "“…”", text) if kind in _QUOTING else text for kind, text in texts]


def returns(posts: list[str]) -> Counter[str]:
    """How often each line came back. It reads the posts, and takes no word of the phrasebook's."""
    script = load_script()
    groups = (script.goblin, script.lord, *script.characters.values())
    lines = [line["en"] for group in groups for name, bag in group.items() if name not in _FORMULAS for line in bag]
    lines += [excuse for card in standard_deck().cards for excuse in card.read("en").excuses]
    posts = list(posts)
    heard: Counter[str] = Counter()
    # The longest first, each struck out once found, since a short line can be part of a longer one.
    for line in sorted(lines, key=lambda line: -len(signature(line))):
        mark, pattern = signature(line), "[^|]+?".join(map(re.escape, re.split(r"\$\w+", line)))
        for index, post in enumerate(posts):
            if mark in post and re.search(pattern, post):
                heard[line] += 1
                posts[index] = post.replace(mark, "|", 1)
    return heard - Counter(set(heard))


def wordless(moves: list[Moved]) -> list[Moved]:
    return [move for move in moves if move.kind in (Do.BLAME, Do.SUMMON) and not move.text]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("evenings", type=int, nargs="?", default=3, help="for each row")
    parser.add_argument("--length", type=Length, choices=list(Length), default=Length.USUAL)
    parser.add_argument("--rules", choices=_RULES)
    options = parser.parse_args()
    print(
        "| Rules | Goblins | Posts | Lines that returned | Blames and summonses without words |\n|---|---|---|---|---|"
    )
    for rules, goblins in itertools.product([options.rules] if options.rules else _RULES, (3, 5, 8)):
        played = (evening(rules, options.length, goblins, seed) for seed in range(options.evenings))
        counts = [(len(moves), returns(said(moves)).total(), len(wordless(moves))) for moves in played]
        cells = (", ".join(map(str, column)) for column in zip(*counts, strict=True))
        print(f"| {rules} | {goblins} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
