"""What there is to print: a deck's hints, and the game's own cards and tokens."""

from dataclasses import dataclass
from pathlib import Path

from tabletop.decks.custom_deck import CustomDeck, DeckError
from tabletop.decks.pictures import Pictures
from tabletop.palette import Colour
from tabletop.protocol import limits
from tabletop.protocol.cards import Card
from tabletop.resources import art_file
from tabletop.rules.piles import ACTIONS, EITHER, FREEZE, PASS, has_skull, kind_of
from tabletop.wording.language import language, tr
from tabletop.wording.paper import ACTION_CARDS, GLARES

_ACTION_PAPERS = {PASS: Colour.BLAME_PAPER, FREEZE: Colour.FREEZE_PAPER, EITHER: Colour.PLEA_PAPER}
_GLARE_PAPERS = (Colour.WINE, Colour.GARNET, Colour.CRIMSON)
_LAST_GLARES = 3  # play stops at a third glare, so only one is ever out; the others fill the page


@dataclass(frozen=True)
class Face:
    title: str
    line: str
    picture: Path | None
    number: int = 0
    back: str = "back"  # in `resources/art/`; with none, both sides are the same
    paper: Colour = Colour.PARCHMENT
    ink: Colour = Colour.INK
    skull: bool = False


class Tokens:
    """Two of them, in the place of one card."""


def picture_of(pictures: Pictures, number: int, card: Card) -> Path | None:
    file = pictures.of(card)
    if file is None and card.picture:
        sentence = tr("The picture of card {number}, “{title}”, is gone from this computer. Give it another.")
        raise DeckError(sentence.format(number=number, title=card.read(language()).title))
    return file


def hints(pictures: Pictures, deck: CustomDeck) -> list[Face]:
    if not deck.cards:
        raise DeckError(tr("This deck has no cards yet."))
    read = [(number, card, card.read(language())) for number, card in enumerate(deck.cards, 1)]
    return [Face(words.title, words.text, picture_of(pictures, number, card), number) for number, card, words in read]


def kit() -> list[Face | Tokens]:
    """Enough for a full table, under either rule set."""
    pieces: list[Face | Tokens] = []
    for level, (line, paper) in enumerate(zip(GLARES, _GLARE_PAPERS, strict=True), 1):
        glare = Face(tr("Withering Glare"), tr(line), art_file(f"glare-{level}"), level, "", paper, Colour.PARCHMENT)
        pieces += [glare] * (limits.GOBLINS if level < len(GLARES) else _LAST_GLARES)
    return [*pieces, *map(_action, ACTIONS), *[Tokens()] * (limits.GOBLINS // 2)]


def _action(card: str) -> Face:
    kind = kind_of(card)
    title, line = map(tr, ACTION_CARDS[kind])
    picture = art_file(f"actions/{kind}")
    return Face(title, line, picture, back="actions/back", paper=_ACTION_PAPERS[kind], skull=has_skull(card))
