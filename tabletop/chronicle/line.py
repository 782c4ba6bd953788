"""One post with all that it needs to stand alone: its teller, its cards and the mission."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tabletop.client.transcript import Post
from tabletop.decks.pictures import Pictures
from tabletop.protocol.cards import Card
from tabletop.protocol.events import Player, Said
from tabletop.resources import art_file
from tabletop.rules.moves import GOBLIN_MOVES, Do
from tabletop.text import Text
from tabletop.wording.language import language, tr
from tabletop.wording.story import card_label, heading


@dataclass(frozen=True)
class Hint:
    number: int
    card: Card
    label: str
    title: str
    text: str
    picture: Path | None

    @property
    def caption(self) -> str:
        """Beside its picture, which names an untitled card better than its number does."""
        return self.label if self.title or not self.picture else ""


@dataclass(frozen=True)
class Line:
    teller: str
    portrait: Path
    occasion: str  # such as "Snik blames Grub"; empty for a plain excuse
    text: Text
    hints: tuple[Hint, ...]
    mission: str
    applause: int


def line_of(
    post: Post,
    players: Mapping[str, Player],
    cards: Sequence[Card],
    pictures: Pictures,
    mission: str = "",
    applause: int = 0,
) -> Line:
    """In the current language. `cards` is the round's deck."""
    hints = tuple(hint_of(number, cards, pictures) for number in post.cards)
    return line_with(post, players, hints, mission, applause)


def line_with(post: Post, players: Mapping[str, Player], hints: tuple[Hint, ...], mission: str, applause: int) -> Line:
    is_goblin = post.kind in GOBLIN_MOVES or isinstance(post.event, Said)
    judge = art_file("lord" if post.by else "frown")
    portrait = portrait_of(players, post.by, 3 if post.kind == Do.PLEAD else 0) if is_goblin else judge
    teller, occasion = name_of(players, post.by) if post.by else tr("The Council"), heading(post, players)
    text = post.text_in(language())
    return Line(teller, portrait, "" if occasion == teller else occasion, text, hints, mission, applause)


def hint_of(number: int, cards: Sequence[Card], pictures: Pictures) -> Hint:
    card = cards[number - 1] if 0 < number <= len(cards) else Card("", {})
    words = card.read(language())
    return Hint(number, card, card_label(number, words.title, words.text), words.title, words.text, pictures.of(card))


def name_of(players: Mapping[str, Player], id: str) -> str:
    return players[id].name if id in players else "?"


def portrait_of(players: Mapping[str, Player], id: str, fright: int = 0) -> Path:
    return art_file(f"goblins/{players[id].portrait if id in players else 0:02}-{fright}")
