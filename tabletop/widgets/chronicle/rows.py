"""Rounds and passages as QML shows them. A row is worded only when it comes into sight."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl

from tabletop.chronicle import diagram
from tabletop.chronicle.evening_document import EveningDocument
from tabletop.chronicle.story_document import INKS, Captions, Passage, StoryDocument, date_of, mission_of
from tabletop.resources import art_file
from tabletop.rules.moves import Do
from tabletop.text import as_html, one_line, plain
from tabletop.widgets.qml_types import Record
from tabletop.widgets.quick import LabelledFace, card_face, file_url
from tabletop.widgets.row_model import ROOT, Index, RowModel
from tabletop.wording.language import tr

if TYPE_CHECKING:
    from tabletop.store.archive import RoundLabel

_SEALS: dict[str, str] = {Do.EXECUTE: "skull", Do.ADJOURN: "heart"}


class RoundRow(Record, frozen=True):
    evening: str  # over its first round only
    table: str
    mission: str
    facts: str
    seal: str


class PassageRow(Record, frozen=True):
    paper: str
    heading_ink: str
    words_ink: str
    icon: str
    heading: str
    words: str
    html: str
    footnote: str
    action: str
    action_pictures: tuple[str, ...]
    cards: tuple[LabelledFace, ...]
    applause: int
    found: bool
    quotable: bool


class RingSpot(Record, frozen=True):
    name: str
    portrait: str
    colour: str
    x: float
    y: float
    name_top: float
    name_above: bool


class BlameRing(Record, frozen=True):
    arrows: str
    summary: str
    side: int
    spots: tuple[RingSpot, ...]
    face: int = diagram.FACE
    name_width: int = diagram.NAME_WIDTH
    name_height: int = diagram.NAME_HEIGHT
    name_size: int = diagram.NAME_SIZE


class ShameColumn(Record, frozen=True):
    caption: str
    icon: str


class ShameRow(Record, frozen=True):
    name: str
    portrait: str
    figures: tuple[int, ...]


class AwardRow(Record, frozen=True):
    name: str
    portrait: str
    trophy: str
    title: str
    citation: str


class RoundFacts(Record, frozen=True):
    """All that the reader shows beside the passages."""

    mission: str = ""
    byline: str = ""
    crest: str = ""
    ending: str = ""
    scene: str = ""
    scene_shape: float = 1
    scene_caption: str = ""
    best_caption: str = ""
    best: tuple[PassageRow, ...] = ()  # one at most
    blames_caption: str = ""
    blames: tuple[BlameRing, ...] = ()  # one at most


class EveningFacts(Record, frozen=True):
    byline: str = ""
    awards_caption: str = ""
    awards: tuple[AwardRow, ...] = ()
    standings_caption: str = ""
    columns: tuple[ShameColumn, ...] = ()
    standings: tuple[ShameRow, ...] = ()
    top_caption: str = ""
    top: tuple[PassageRow, ...] = ()


class Rows(RowModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._count = 0
        self._row: Callable[[int], Record] = lambda _: Record()

    def fill(self, count: int, row: Callable[[int], Record], in_place: bool = False) -> None:
        """`in_place` keeps the reader's place in a list that was reworded or has grown."""
        old = self._count
        if not (in_place and 0 < old <= count):
            self.beginResetModel()
            self._count, self._row = count, row
            self.endResetModel()
            return
        self._row = row
        self.dataChanged.emit(self.index(0), self.index(old - 1))
        if count > old:
            self.beginInsertRows(ROOT, old, count - 1)
            self._count = count
            self.endInsertRows()

    def rowCount(self, parent: Index = ROOT) -> int:
        return self._count

    def record(self, row: int) -> Record:
        return self._row(row)


def round_row(labels: Sequence["RoundLabel"], index: int) -> RoundRow:
    label = labels[index]
    opens_evening = index == 0 or labels[index - 1].place != label.place
    facts = [tr("Round {number}").format(number=label.number), date_of(label.began, "HH:mm")]
    return RoundRow(
        evening=date_of(label.began) if opens_evening else "",
        table=tr("Practice") if label.role == "practice" else tr("Host: {name}").format(name=one_line(label.table)),
        mission=one_line(mission_of(label)),
        facts=" · ".join(facts if label.finished else [*facts, tr("unfinished")]),
        seal=file_url(art_file(_SEALS.get(label.last_move, "hourglass"))),
    )


def passage_row(passage: Passage, found: bool = False) -> PassageRow:
    return PassageRow(
        *INKS[passage.look],
        icon=file_url(passage.icon),
        heading=passage.heading,
        words=plain(passage.text),
        html=as_html(passage.text),
        footnote=passage.footnote,
        action=passage.action.caption if passage.action else "",
        action_pictures=tuple(map(file_url, passage.action.pictures)) if passage.action else (),
        cards=tuple(
            LabelledFace(card_face(hint.number, hint.card, hint.picture), hint.label) for hint in passage.hints
        ),
        applause=passage.applause,
        found=found,
        quotable=passage.line is not None,
    )


def round_facts(document: StoryDocument) -> RoundFacts:
    captions = Captions()
    return RoundFacts(
        mission=one_line(document.mission),
        byline="\n".join(document.credits),
        crest=file_url(document.crest),
        ending=document.ending,
        scene=_svg_url(document.scene.svg.decode()),
        scene_shape=document.scene.shape,
        scene_caption=document.scene.caption,
        best_caption=captions.best,
        best=(passage_row(document.best),) if document.best else (),
        blames_caption=captions.blames,
        blames=(_blames(document, document.diagram),) if document.diagram else (),
    )


def evening_facts(evening: EveningDocument) -> EveningFacts:
    captions = Captions()
    return EveningFacts(
        byline=f"{evening.byline}\n{evening.cast}",
        awards_caption=captions.awards,
        awards=tuple(
            AwardRow(one.name, file_url(one.portrait), file_url(one.trophy), one.title, one.citation)
            for one in evening.awards
        ),
        standings_caption=captions.standings,
        columns=tuple(ShameColumn(caption, file_url(icon)) for caption, icon in captions.standings_columns),
        standings=tuple(ShameRow(one.name, file_url(one.portrait), one.figures) for one in evening.standings),
        top_caption=captions.top,
        top=tuple(map(passage_row, evening.top)),
    )


def _svg_url(svg: str) -> str:
    return "data:image/svg+xml," + QUrl.toPercentEncoding(svg).toStdString()


def _blames(document: StoryDocument, drawn: diagram.Diagram) -> BlameRing:
    spots = (RingSpot(s.name, file_url(s.portrait), s.colour, s.x, s.y, s.name_top, s.name_above) for s in drawn.spots)
    return BlameRing(_svg_url(drawn.svg), "; ".join(document.blames), drawn.side, tuple(spots))
