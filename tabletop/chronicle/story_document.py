"""A saved round, worded in the reader's language. The window and every format lay out this one reading of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QDateTime, QLocale

from tabletop.chronicle import tally
from tabletop.chronicle.diagram import Diagram, draw_blames
from tabletop.decks.pictures import Pictures
from tabletop.palette import Colour
from tabletop.protocol import journal
from tabletop.protocol.cards import Card, in_language
from tabletop.protocol.journal import Entry, Event, Player
from tabletop.resources import resource
from tabletop.rules.moves import GOBLIN_MOVES, ROLL, Do
from tabletop.rules.round import LAST_GLARE
from tabletop.text import Text
from tabletop.wording.language import language, tr
from tabletop.wording.story import card_label, footnote, heading

if TYPE_CHECKING:
    from tabletop.store.archive import RoundLabel, SavedRound


class Look(StrEnum):
    GOBLIN = "goblin"
    LORD = "lord"
    INTERRUPTION = "interruption"
    WRATH = "wrath"
    MERCY = "mercy"
    ASIDE = "aside"


class Inks(NamedTuple):
    paper: str
    heading: str
    words: str


INKS = {
    Look.GOBLIN: Inks("transparent", Colour.TELL_INK, Colour.INK),
    Look.LORD: Inks("transparent", Colour.LORD_INK, Colour.INK),
    Look.INTERRUPTION: Inks(Colour.INTERRUPT_PAPER, Colour.INTERRUPT_INK, Colour.INK),
    Look.WRATH: Inks(Colour.WINE, Colour.GOLD, Colour.PARCHMENT),
    Look.MERCY: Inks(Colour.PARDON_PAPER, Colour.PINE, Colour.INK),
    Look.ASIDE: Inks("transparent", Colour.ASIDE_INK, Colour.INK),
}
_LORD_SPEAKS = (Do.SUMMON, Do.DEMAND, Do.REMARK, Do.SILENCE, Do.RESUME)
_VERDICTS: dict[str, tuple[Look, str]] = {
    Do.PARDON: (Look.MERCY, "heart"),
    Do.EXECUTE: (Look.WRATH, "skull"),
    Do.ADJOURN: (Look.MERCY, "hourglass"),
}
_ENDINGS: dict[str, str] = {Do.EXECUTE: "execution", Do.ADJOURN: "adjourned"}


@dataclass(frozen=True)
class Hint:
    number: int
    card: Card
    label: str
    title: str
    text: str
    picture: Path | None


@dataclass(frozen=True)
class Passage:
    look: Look
    icon: Path | None
    heading: str
    text: Text = ()
    footnote: str = ""
    hints: tuple[Hint, ...] = ()
    applause: int = 0

    @property
    def notes(self) -> str:
        """The footnote and the applause, for a format that has no badge for it."""
        return f"{self.footnote} {applauded(self.applause)}".strip() if self.applause else self.footnote


@dataclass(frozen=True)
class Culprit:
    """A row of the hall of shame. Its figures follow `shame_columns`."""

    id: str
    name: str
    portrait: Path
    figures: tuple[int, ...]


@dataclass(frozen=True)
class StoryDocument:
    mission: str
    byline: str
    cast: str
    story: list[Passage]
    whispers: list[Passage]  # the discussion and the reader's own rolls, which are no part of any export
    ending: str
    ending_picture: Path
    best: Passage | None
    blames: list[str]  # the diagram in words, the most frequent first
    diagram: Diagram | None
    hall: list[Culprit]


class Captions:
    def __init__(self) -> None:
        self.game = tr("Yes, Dark Lord!")
        self.story = tr("The story")
        self.best = tr("The best-loved line")
        self.blames = tr("Who blamed whom")
        self.hall = tr("Hall of shame")
        self.goblin = tr("Goblin")


def art(name: str) -> Path:
    return resource("art", f"{name}.svg")


def applauded(count: int) -> str:
    return tr("Applause: {count}").format(count=count)


def shame_columns() -> list[tuple[str, Path]]:
    return [
        (tr("Executions"), art("skull")),
        (tr("Glares"), art("eye-2")),
        (tr("Pardons"), art("heart")),
        (tr("Blame given"), art("blame")),
        (tr("Blame taken"), art("goblins/00-3")),
    ]


def mission_of(label: "RoundLabel") -> str:
    return (in_language(label.setup.mission, language()) or "").strip()


def date_of(seconds: float, form: str = "d MMMM yyyy") -> str:
    return QLocale(language()).toString(QDateTime.fromSecsSinceEpoch(int(seconds)), form)


def culprits(entries: Sequence[Entry], players: Mapping[str, Player]) -> list[Culprit]:
    return [
        Culprit(
            id,
            _name(players, id),
            _portrait(players, id, LAST_GLARE if shame.executions else min(shame.glares, LAST_GLARE - 1)),
            astuple(shame),
        )
        for id, shame in tally.hall_of_shame(entries).items()
    ]


def tell(saved: "SavedRound", pictures: Pictures) -> StoryDocument:
    label, players = saved.label, saved.players
    entries = [entry.seen_by(label.you) for entry in saved.entries]
    teller = _Teller(saved, entries, pictures)
    moves = [entry for entry in entries if entry.is_move]
    last = moves[-1] if moves and moves[-1].events[0].kind in _ENDINGS else None
    # What follows the verdict is the coming and going of the next lobby.
    told = {entry.n: list(teller.story(entry)) for entry in entries if last is None or entry.n <= last.n}
    best, blames, hall = tally.best_loved(entries), tally.blames(entries), culprits(entries, players)
    goblins = list(dict.fromkeys([*label.setup.goblins, *(culprit.id for culprit in hall)]))
    faces = {culprit.id: (culprit.name, culprit.portrait) for culprit in hall}
    return StoryDocument(
        mission=mission_of(label),
        byline=tr("Round {number}").format(number=label.number) + " · " + date_of(label.began),
        cast=tr("Dark Lord: {lord}. Goblins: {goblins}.").format(
            lord=_name(players, label.setup.lord), goblins=", ".join(_name(players, id) for id in goblins)
        ),
        story=[passage for passages in told.values() for passage in passages],
        whispers=[passage for entry in entries for passage in teller.whispers(entry)],
        ending=(last and heading(last, last.events[0], players)) or tr("This round has no ending yet"),
        ending_picture=art(_ENDINGS[last.events[0].kind] if last else "no-picture"),
        best=next(iter(told.get(best[0].n, ())), None) if best else None,
        blames=[f"{_name(players, by)} → {_name(players, whom)}: {n}" for (by, whom), n in blames.most_common()],
        diagram=draw_blames({id: faces[id] for id in goblins}, blames) if blames else None,
        hall=hall,
    )


def _name(players: Mapping[str, Player], id: str) -> str:
    return players[id].name if id in players else "?"


def _portrait(players: Mapping[str, Player], id: str, fright: int = 0) -> Path:
    return art(f"goblins/{players[id].portrait if id in players else 0:02}-{fright}")


class _Teller:
    def __init__(self, saved: "SavedRound", entries: Sequence[Entry], pictures: Pictures) -> None:
        self._saved, self._pictures = saved, pictures
        self._applause = tally.applause(entries)
        self._standing = {entry.n for entry in tally.standing(entries)}
        self._fright: dict[str, int] = {}
        self._hints: dict[int, Hint] = {}

    def story(self, entry: Entry) -> Iterator[Passage]:
        for index, event in enumerate(entry.events):
            words = heading(entry, event, self._saved.players)
            if words is not None and event.kind not in (journal.ROUND, journal.SAY):
                look, icon = self._dress(event, entry.n in self._standing)
                hands = 0 if index else self._applause[entry.n]
                yield Passage(look, icon, words, event.text, footnote(event), self._cards(event), hands)

    def whispers(self, entry: Entry) -> Iterator[Passage]:
        players, lord = self._saved.players, self._saved.label.setup.lord
        for event in entry.events:
            if event.kind == journal.SAY and event.by == lord:
                yield Passage(Look.LORD, art("lord"), _name(players, lord), event.text)
            elif event.kind == journal.SAY:
                yield Passage(Look.GOBLIN, _portrait(players, event.by), _name(players, event.by), event.text)
            elif event.kind == ROLL and event.cards:
                yield Passage(Look.ASIDE, art("die"), tr("Your roll"), hints=self._cards(event))

    def _dress(self, event: Event, stands: bool) -> tuple[Look, Path | None]:
        if event.kind in GOBLIN_MOVES:
            look = Look.INTERRUPTION if event.kind == Do.INTERRUPT else Look.GOBLIN
            return look, _portrait(self._saved.players, event.by, self._fright.get(event.by, 0))
        level = min(max(event.level, 1), LAST_GLARE)
        if stands and event.kind in (Do.GLARE, Do.PARDON):
            self._fright[event.goblin] = level if event.kind == Do.GLARE else LAST_GLARE - 1
        if event.kind == Do.GLARE:
            return Look.WRATH, art(f"eye-{level}")
        if event.kind in _VERDICTS:
            look, icon = _VERDICTS[event.kind]
            return look, art(icon)
        return (Look.LORD, art("lord")) if event.kind in _LORD_SPEAKS or event.text else (Look.ASIDE, None)

    def _cards(self, event: Event) -> tuple[Hint, ...]:
        for number in set(event.cards) - self._hints.keys():
            cards = self._saved.cards
            card = cards[number - 1] if 0 < number <= len(cards) else Card("", {})
            words, picture = card.read(language()), self._pictures.of(card)
            self._hints[number] = Hint(number, card, card_label(number, words.title), words.title, words.text, picture)
        return tuple(self._hints[number] for number in event.cards)
