"""A saved round, worded in the reader's language. The window and every format lay out this one reading of it."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import astuple
from PySide6.QtCore import QDateTime, QLocale

from tabletop.chronicle.diagram import Diagram, draw_blames
from tabletop.chronicle.ends import end_for, still
from tabletop.chronicle.line import Hint, Line, hint_of, line_with, name_of, portrait_of
from tabletop.client.tally import Tally
from tabletop.client.transcript import Post, Section, Transcript
from tabletop.decks.pictures import Pictures
from tabletop.palette import Colour
from tabletop.protocol.cards import in_language
from tabletop.protocol.events import Explained, Player, RoundBegan, Said, Setup
from tabletop.protocol.journal import Entry
from tabletop.resources import art_file
from tabletop.rules.events import Drew, PatienceRanOut
from tabletop.rules.moves import GOBLIN_MOVES, Do
from tabletop.rules.piles import EITHER, FREEZE, PASS, has_skull, kind_of
from tabletop.rules.round import LAST_GLARE
from tabletop.text import Text
from tabletop.wording.choices import rules_in_force
from tabletop.wording.language import QT_TR_NOOP, language, tr
from tabletop.wording.story import footnote, heading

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
_LORD_SPEAKS = (Do.SUMMON, Do.DEMAND, Do.REMARK, Do.SILENCE, Do.RESUME, Explained.kind)
_MARKED: dict[str, tuple[Look, str]] = {
    Do.PARDON: (Look.MERCY, "heart"),
    Do.EXECUTE: (Look.WRATH, "skull"),
    Do.ADJOURN: (Look.MERCY, "hourglass"),
    PatienceRanOut.kind: (Look.WRATH, "hourglass"),
}
_ACTIONS = {PASS: QT_TR_NOOP("Pass the Buck"), FREEZE: QT_TR_NOOP("Freeze!"), EITHER: QT_TR_NOOP("Pass or Freeze")}


@dataclass(frozen=True)
class Action:
    """The action card that a move spent or a pardon turned up, or those that the reader was dealt."""

    caption: str
    pictures: tuple[Path, ...]  # its own, and its skull


@dataclass(frozen=True)
class Passage:
    look: Look
    icon: Path | None
    heading: str
    text: Text = ()
    footnote: str = ""
    hints: tuple[Hint, ...] = ()
    applause: int = 0
    n: int = 0  # of its entry
    line: Line | None = None  # if it has words or cards to make a picture of
    action: Action | None = None

    @property
    def notes(self) -> str:
        """The footnote, with the action card and the applause for a format that has no badges."""
        notes = (self.action and self.action.caption, self.footnote, self.applause and applauded(self.applause))
        return " ".join(note for note in notes if note)


@dataclass(frozen=True)
class Culprit:
    """A row of the hall of shame. Its figures follow `Captions.shame_columns`."""

    id: str
    name: str
    portrait: Path
    figures: tuple[int, ...]


@dataclass(frozen=True)
class Scene:
    svg: bytes
    caption: str = ""
    shape: float = 5 / 4  # its width by its height


@dataclass(frozen=True)
class StoryDocument:
    name: str  # such as "Round 2"
    mission: str
    byline: str
    cast: str
    rules: str
    crest: Path  # whoever judged
    story: list[Passage]
    whispers: list[Passage]  # the discussion and the reader's own cards, which are no part of any export
    ending: str
    scene: Scene
    best: Passage | None
    blames: list[str]  # the diagram in words, the most frequent first
    diagram: Diagram | None
    hall: list[Culprit]

    @property
    def credits(self) -> tuple[str, ...]:
        """The lines under the mission."""
        return self.byline, self.cast, self.rules

    @property
    def short_mission(self) -> str:
        return textwrap.shorten(self.mission, 90, placeholder="…").rstrip(".")


class Captions:
    def __init__(self) -> None:
        self.game = tr("Yes, Dark Lord!")
        self.story = tr("The story")
        self.best = tr("The best-loved line")
        self.blames = tr("Who blamed whom")
        self.hall = tr("Hall of shame")
        self.standings = tr("The evening's standings")
        self.awards = tr("Awards")
        self.top = tr("The evening's best lines")
        self.no_applause = tr("Nobody applauded. Tough crowd.")
        self.rounds = tr("Round by round")
        self.goblin = tr("Goblin")
        self.shame_columns = [
            (tr("Executions"), art_file("skull")),
            (tr("Glares"), art_file("eye-2")),
            (tr("Pardons"), art_file("heart")),
            (tr("Blame given"), art_file("blame")),
            (tr("Blame taken"), art_file("goblins/00-3")),
        ]
        self.standings_columns = [*self.shame_columns, (tr("Applause"), art_file("clap"))]


def applauded(count: int) -> str:
    return tr("Applause: {count}").format(count=count)


def mission_of(label: "RoundLabel") -> str:
    return (in_language(label.setup.mission, language()) or "").strip()


def date_of(seconds: float, form: str = "d MMMM yyyy") -> str:
    return QLocale(language()).toString(QDateTime.fromSecsSinceEpoch(int(seconds)), form)


def culprits(entries: Sequence[Entry], players: Mapping[str, Player]) -> list[Culprit]:
    return [
        Culprit(
            shame.player,
            name_of(players, shame.player),
            portrait_of(players, shame.player, LAST_GLARE if shame.executions else min(shame.glares, LAST_GLARE - 1)),
            astuple(shame)[1:],
        )
        for shame in Tally(entries).hall_of_shame()
    ]


def tell(saved: "SavedRound", pictures: Pictures) -> StoryDocument:
    label, players = saved.label, saved.players
    entries, transcript = [entry.seen_by(label.you) for entry in saved.entries], Transcript()
    transcript.hidden.update(saved.hidden)
    posts = [post for post in transcript.add(entries) if not isinstance(post.event, RoundBegan)]
    builder, summary = _PassageBuilder(saved, transcript.tally, pictures), transcript.tally.summary()
    last = transcript.move(summary.verdict)
    # What follows the verdict is the coming and going of the next lobby.
    story = [(p.n, builder.passage(p)) for p in posts if not _is_a_whisper(p) and (last is None or p.n <= last.n)]
    blames, hall = {(g.by, g.goblin): g.count for g in summary.grudges}, culprits(entries, players)
    goblins = list(dict.fromkeys([*label.setup.goblins, *(culprit.id for culprit in hall)]))
    faces = {culprit.id: (culprit.name, culprit.portrait) for culprit in hall}
    whispers = [(p.n, builder.whisper(p)) for p in posts if _is_a_whisper(p) and p.n not in transcript.hidden]
    whispers += [(e.n, _drawn(d)) for e in entries for d in e.events if isinstance(d, Drew) and d.actions]
    name = tr("Round {number}").format(number=label.number)
    return StoryDocument(
        name=name,
        mission=mission_of(label),
        byline=f"{name} · {date_of(label.began)}",
        cast=_cast(label.setup, goblins, players),
        rules=rules_in_force(label.setup.rules, label.setup.house),
        crest=art_file("council" if label.setup.house.council else "lord"),
        story=[passage for _, passage in story],
        whispers=[passage for _, passage in sorted(whispers, key=lambda whisper: whisper[0])],
        ending=heading(last, players) if last else tr("This round has no ending yet"),
        scene=_scene(last, players),
        best=next((passage for n, passage in story if n == summary.best_loved), None),
        blames=[f"{name_of(players, by)} → {name_of(players, whom)}: {n}" for (by, whom), n in blames.items()],
        diagram=draw_blames({id: faces[id] for id in goblins}, blames) if blames else None,
        hall=hall,
    )


def _cast(setup: Setup, goblins: Sequence[str], players: Mapping[str, Player]) -> str:
    cast = tr("Goblins: {goblins}.") if setup.house.council else tr("Dark Lord: {lord}. Goblins: {goblins}.")
    return cast.format(lord=name_of(players, setup.lord), goblins=", ".join(name_of(players, id) for id in goblins))


def _action(post: Post) -> Action | None:
    if (kind := kind_of(post.action)) not in _ACTIONS:
        return None
    card, pictures = tr(_ACTIONS[kind]), [art_file(f"actions/{kind}")]
    if post.kind not in (Do.PARDON, Do.EXECUTE):  # a skull matters only on the pardon's draw
        return Action(tr("Card played: “{card}”.").format(card=card), (*pictures,))
    if has_skull(post.action):
        caption = tr("Card turned up: “{card}”, with a skull.")
        return Action(caption.format(card=card), (*pictures, art_file("actions/skull")))
    return Action(tr("Card turned up: “{card}”.").format(card=card), (*pictures,))


def _drawn(drew: Drew) -> Passage:
    kinds = [kind for kind in map(kind_of, drew.actions) if kind in _ACTIONS]
    cards = Action(" · ".join(tr(_ACTIONS[kind]) for kind in kinds), tuple(art_file(f"actions/{k}") for k in kinds))
    return Passage(Look.ASIDE, art_file("actions/back"), tr("You are dealt"), action=cards)


def _scene(verdict: Post | None, players: Mapping[str, Player]) -> Scene:
    if verdict is None or verdict.kind == Do.ADJOURN:
        return Scene(art_file("adjourned" if verdict else "no-picture").read_bytes())
    end, loser = end_for(verdict.round, verdict.n), portrait_of(players, verdict.goblin, LAST_GLARE)
    return Scene(still(end, loser), in_language(end.caption, language()) or "", 16 / 9)


def _is_a_whisper(post: Post) -> bool:
    return post.section is Section.DICE or isinstance(post.event, Said)


class _PassageBuilder:
    def __init__(self, saved: "SavedRound", tally: Tally, pictures: Pictures) -> None:
        self._saved, self._tally, self._pictures = saved, tally, pictures
        self._mission = mission_of(saved.label)
        self._fright: dict[str, int] = {}
        self._hints: dict[int, Hint] = {}

    def passage(self, post: Post) -> Passage:
        look, icon = self._look_and_icon(post, post.n not in self._tally.taken_back)
        hands = self._tally.applause_for(post.n) if post.is_move else 0
        players, hints = self._saved.players, self._cards(post)
        line = line_with(post, players, hints, self._mission, hands) if post.text or hints else None
        is_hidden = post.n in self._tally.hidden and (post.is_move or isinstance(post.event, Explained))
        note, text = tr("The words are hidden.") if is_hidden else footnote(post), post.text_in(language())
        return Passage(look, icon, heading(post, players), text, note, hints, hands, post.n, line, _action(post))

    def whisper(self, post: Post) -> Passage:
        players = self._saved.players
        if post.section is Section.DICE:
            return Passage(Look.ASIDE, art_file("back"), tr("You are dealt"), hints=self._cards(post))
        name, text = name_of(players, post.by), post.text_in(language())
        if post.by == self._saved.label.setup.lord:
            return Passage(Look.LORD, art_file("lord"), name, text)
        return Passage(Look.GOBLIN, portrait_of(players, post.by), name, text)

    def _look_and_icon(self, post: Post, stands: bool) -> tuple[Look, Path | None]:
        if post.kind in GOBLIN_MOVES:
            look = Look.INTERRUPTION if post.kind == Do.INTERRUPT else Look.GOBLIN
            return look, portrait_of(self._saved.players, post.by, self._fright.get(post.by, 0))
        level = min(max(post.level, 1), LAST_GLARE)
        if stands and post.kind in (Do.GLARE, Do.PARDON):
            self._fright[post.goblin] = level if post.kind == Do.GLARE else LAST_GLARE - 1
        if post.kind == Do.GLARE:
            return Look.WRATH, art_file(f"eye-{level}")
        if post.kind in _MARKED:
            look, icon = _MARKED[post.kind]
            return look, art_file(icon)
        judge = art_file("frown" if self._saved.label.setup.house.council else "lord")
        return (Look.LORD, judge) if post.kind in _LORD_SPEAKS or post.text else (Look.ASIDE, None)

    def _cards(self, post: Post) -> tuple[Hint, ...]:
        for number in set(post.cards) - self._hints.keys():
            self._hints[number] = hint_of(number, self._saved.cards, self._pictures)
        return tuple(self._hints[number] for number in post.cards)
