"""The command line's grammar."""

import argparse
import math
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from tabletop import __version__
from tabletop.protocol import limits
from tabletop.rules.house import COUNTDOWNS, FEWEST_GOBLINS, HAND_SIZES, PATIENCES
from tabletop.rules.moves import Mode
from tabletop.wording.language import LANGUAGES, tr

if TYPE_CHECKING:
    from tabletop.protocol.address import Address

_HOME = "window:home"
# These were short forms in the first release, and later options would make them ambiguous.
_SHORT_FORMS = {
    "tabletop host": {"--c": "--code", "--co": "--code", "--n": "--name", "--pa": "--pace"},
    "tabletop practice": {"--h": "--help", "--n": "--name", "--p": "--pace", "--pa": "--pace", "--r": "--role"},
    "tabletop deck import": {"--h": "--help", "--he": "--help"},
}


class Parser(argparse.ArgumentParser):
    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        short, split = _SHORT_FORMS.get(self.prog, {}), (word.partition("=") for word in args)
        return super().parse_known_args([short.get(name, name) + sign + rest for name, sign, rest in split], namespace)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 10 and least <= int(text) <= most):
            sentence = tr("give a whole number from {least} to {most}")
            raise argparse.ArgumentTypeError(sentence.format(least=least, most=most))
        return int(text)

    return read


def _number_in(allowed: range) -> Callable[[str], int]:
    return _number(allowed[0], allowed[-1])


def _countdown(text: str) -> int:
    return 0 if text == "0" else _number_in(COUNTDOWNS)(text)


def _rules(text: str) -> str:
    from tabletop.rules.sets import RULE_SETS

    if text not in RULE_SETS:
        raise argparse.ArgumentTypeError(tr("give forum or actions"))
    return text


def _seconds(text: str) -> float:
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= 3600:
        raise argparse.ArgumentTypeError(tr("give a number of seconds from 0 to 3600"))
    return seconds


def _code(text: str) -> str:
    from tabletop.protocol.address import is_code

    if text and not is_code(text):
        raise argparse.ArgumentTypeError(tr("a join code is four digits"))
    return text


def _address(text: str) -> "Address":
    from tabletop.protocol.address import read_address

    if address := read_address(text):
        return address
    raise argparse.ArgumentTypeError(tr("give an address such as 192.168.1.5 or 192.168.1.5:47713"))


def _grid(text: str) -> tuple[int, int]:
    from tabletop.decks.cut import MOST_CELLS

    found = re.fullmatch(r"([1-9]\d?) ?[xх×*] ?([1-9]\d?)", text.lower())
    if found is None or max(map(int, found.groups())) > MOST_CELLS:
        sentence = tr("give columns and rows, such as 10x7, and at most {most} of each")
        raise argparse.ArgumentTypeError(sentence.format(most=MOST_CELLS))
    return int(found[1]), int(found[2])


def _encoding(text: str) -> str:
    try:
        b"ab".decode(text, "replace")
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(tr("give an encoding such as utf-8, cp1251 or cp1250")) from None
    return text


def _columns(text: str) -> list[str]:
    names = [name.strip().lower() for name in text.split(",")]
    if not {*names} <= {"title", "text", "picture", "mission", "skip", ""}:
        raise argparse.ArgumentTypeError(tr("give title, text, picture, mission or skip for each, with commas between"))
    return ["" if name == "skip" else name for name in names]


def language_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS, help=tr("the language to use"))


def chosen_language(arguments: Sequence[str]) -> str:
    if not arguments:
        return ""
    parser = Parser(prog="tabletop", add_help=False)
    language_option(parser)
    return getattr(parser.parse_known_args(arguments)[0], "lang", "")


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    # A double click brings no arguments, and need not wait for the grammar to be built.
    return build_parser().parse_args(arguments) if arguments else argparse.Namespace(run=_HOME)


def build_parser() -> Parser:
    parser = Parser(prog="tabletop", description=tr("Yes, Dark Lord! A card table for a storytelling party game."))
    parser.add_argument("--version", action="version", version=__version__)
    language_option(parser)
    parser.set_defaults(run=_HOME)
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(group: "argparse._SubParsersAction[Parser]", name: str, run: str, purpose: str) -> Parser:
        added = group.add_parser(name, help=purpose, description=purpose)
        added.set_defaults(run=run)
        language_option(added)
        return added

    def listing(added: Parser) -> Parser:
        added.add_argument("--json", action="store_true", help=tr("print JSON"))
        return added

    host = command(commands, "host", "play:host", tr("open a table as the Dark Lord"))
    join = command(commands, "join", "play:join", tr("join a table; with no address, find one"))
    practice = command(commands, "practice", "play:host", tr("play alone against bots"))
    host.set_defaults(role=None)
    practice.set_defaults(code="", headless=False, port=None, resume=False, council=None)
    join.add_argument("address", nargs="?", type=_address, metavar="ADDRESS[:PORT]")
    join.add_argument("--watch", action="store_true", help=tr("only watch, on the big screen"))
    for option in (host.add_argument, join.add_argument, practice.add_argument):
        option("--name", help=tr("your name"))
        option("--pace", type=_seconds, metavar="SECONDS", help=tr("how long a bot thinks over a move"))
    for option in (host.add_argument, join.add_argument):
        option("--code", type=_code, default="", metavar="DIGITS", help=tr("the four-digit join code"))
        option("--headless", action="store_true", help=tr("no window: a bot plays this seat"))
        option("--rounds", type=_number(1, 10**6), metavar="N", help=tr("with --headless, stop after N rounds"))
    switch = argparse.BooleanOptionalAction  # with --no-…, which a resumed table needs
    for option, least, usual in ((host.add_argument, 0, 0), (practice.add_argument, FEWEST_GOBLINS, 3)):
        option("--mode", choices=[mode.value for mode in Mode], help=tr("type the stories, or tell them aloud"))
        option("--bots", type=_number(least, limits.GOBLINS), default=usual, metavar="N", help=tr("seat N bots"))
        option("--deck", action="append", default=[], metavar="ID", help=tr("the deck; repeat to mix several"))
        option("--rules", type=_rules, metavar="forum|actions", help=tr("the forum rules, or action cards"))
        option("--hand", type=_number_in(HAND_SIZES), metavar="N", help=tr("how many hints a hand holds"))
        option("--swap", action=switch, help=tr("once a round, a goblin may swap their hints"))
        purpose = tr("with the Nth blame, put everyone on two glares; 0 is never")
        option("--patience", type=_number_in(PATIENCES), metavar="N", help=purpose)
        option("--fresh", action=switch, help=tr("no card returns until all have been seen"))
        purpose = tr("ring when a turn has run this long; 0 is never")
        option("--countdown", type=_countdown, metavar="SECONDS", help=purpose)
    host.add_argument("--council", action=switch, help=tr("no Dark Lord: the table votes"))
    option, goblins = host.add_argument, _number(FEWEST_GOBLINS, limits.GOBLINS)
    option("--port", type=_number(0, 65535), metavar="P", help=tr("the TCP port; if it is busy, another is taken"))
    option("--resume", action="store_true", help=tr("reopen the last table, with its port and code"))
    purpose = tr("with --headless, start once N goblins are seated")
    option("--goblins", type=goblins, default=FEWEST_GOBLINS, metavar="N", help=purpose)
    practice.add_argument("--role", choices=("goblin", "lord"), default="goblin", help=tr("whom you play"))

    listing(command(commands, "discover", "discover:discover", tr("list the tables on this network")))
    command(commands, "cards", "window:cards", tr("browse the cards"))
    referee = command(commands, "referee", "referee:referee", tr("play a script through the rules"))
    referee.add_argument("script", type=Path, metavar="SCRIPT")

    deck = command(commands, "deck", "decks:list_decks", tr("list, show, import and export decks"))
    deck.set_defaults(json=False)
    decks = deck.add_subparsers(metavar="ACTION")
    listing(command(decks, "list", "decks:list_decks", tr("list the decks")))
    listing(command(decks, "show", "decks:show_deck", tr("print a deck's cards"))).add_argument("id", metavar="ID")
    importing = command(
        decks, "import", "decks:import_deck", tr("make a deck from pictures, a table, lines or a deck file")
    )
    importing.add_argument("path", type=Path, metavar="PATH")
    importing.add_argument("--id", help=tr("the new deck's id"))
    option = importing.add_argument
    option("--grid", type=_grid, metavar="COLUMNSxROWS", help=tr("cut each picture into cards"))
    option("--encoding", type=_encoding, metavar="NAME", help=tr("a text file's encoding"))
    option("--columns", type=_columns, default=[], metavar="LIST", help=tr("what each column is, from the left"))
    option("--header", type=_number(0, 1000), metavar="ROW", help=tr("the row of headings, or 0 for none"))
    option("--outside-pictures", action="store_true", help=tr("use pictures from outside the table's folder"))
    opening = command(decks, "open", "window:open_deck", tr("show a deck file in the editor, ready to be added"))
    opening.add_argument("path", type=Path, metavar="PATH")
    deck_export = command(decks, "export", "decks:export_deck", tr("write a deck to one file"))
    option = deck_export.add_argument
    option("id", metavar="ID")
    option("--format", choices=("deck", "pdf", "tts"), default="deck", help=tr("tts is for Tabletop Simulator"))
    option("--paper", type=str.lower, choices=("a4", "letter"), help=tr("the PDF's paper; A4 by default"))
    option("--backs", action="store_true", help=tr("add the cards' backs to the PDF, for printing on both sides"))
    option("--kit", action="store_true", help=tr("add glares, tokens, action cards, rules and missions to the PDF"))

    listing(command(commands, "games", "chronicle:games", tr("list the saved rounds, newest first")))
    export = command(commands, "export", "chronicle:export", tr("write a saved round to a file"))
    export.add_argument("id", metavar="ID")
    export.add_argument("--format", choices=("html", "md", "bbcode", "dm", "pdf", "script"), default="html")
    export.add_argument("--evening", action="store_true", help=tr("write the whole evening that the round is part of"))
    for added in (deck_export, export):
        added.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help=tr("the file to write"))

    doctor = command(commands, "doctor", "doctor:doctor", tr("say why hosting or joining fails"))
    doctor.add_argument("address", nargs="?", type=_address, metavar="ADDRESS[:PORT]")
    return parser
