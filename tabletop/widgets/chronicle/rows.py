"""Rounds and passages as QML shows them. A row is worded only when it comes into sight."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QAbstractListModel, QByteArray, QModelIndex, QObject, QPersistentModelIndex, Qt, QUrl

from tabletop.chronicle import diagram
from tabletop.chronicle.story_document import (
    INKS,
    Captions,
    Culprit,
    Passage,
    StoryDocument,
    art,
    date_of,
    mission_of,
    shame_columns,
)
from tabletop.rules.moves import Do
from tabletop.text import as_html, one_line, plain
from tabletop.widgets.quick import card_face, file_url
from tabletop.wording.language import tr

if TYPE_CHECKING:
    from tabletop.store.archive import RoundLabel

Row = dict[str, Any]
Index = QModelIndex | QPersistentModelIndex

_SEALS: dict[str, str] = {Do.EXECUTE: "skull", Do.ADJOURN: "heart"}


class Rows(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._count = 0
        self._row: Callable[[int], Row] = lambda _: {}

    def fill(self, count: int, row: Callable[[int], Row], in_place: bool = False) -> None:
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
            self.beginInsertRows(QModelIndex(), old, count - 1)
            self._count = count
            self.endInsertRows()

    def rowCount(self, parent: Index | None = None) -> int:
        return self._count

    def roleNames(self) -> dict[int, QByteArray]:
        return {Qt.ItemDataRole.UserRole: QByteArray(b"shown")}

    def data(self, index: Index, role: int = Qt.ItemDataRole.UserRole) -> Row | None:
        return self._row(index.row()) if role == Qt.ItemDataRole.UserRole and index.isValid() else None


def round_row(labels: Sequence["RoundLabel"], index: int) -> Row:
    label = labels[index]
    opens_evening = index == 0 or labels[index - 1].place != label.place
    facts = [tr("Round {number}").format(number=label.number), date_of(label.began, "HH:mm")]
    return {
        "evening": date_of(label.began) if opens_evening else "",
        "table": tr("Practice") if label.role == "practice" else tr("Host: {name}").format(name=one_line(label.table)),
        "mission": one_line(mission_of(label)),
        "facts": " · ".join(facts if label.finished else [*facts, tr("unfinished")]),
        "seal": file_url(art(_SEALS.get(label.last_move, "hourglass"))),
    }


def passage_row(passage: Passage, found: bool = False) -> Row:
    return {
        "inks": INKS[passage.look]._asdict(),
        "icon": file_url(passage.icon),
        "heading": passage.heading,
        "words": plain(passage.text),
        "html": f'<div style="white-space: pre-wrap">{as_html(passage.text)}</div>' if passage.text else "",
        "footnote": passage.footnote,
        "cards": [card_face(hint.number, hint.card, hint.picture) | {"label": hint.label} for hint in passage.hints],
        "applause": passage.applause,
        "found": found,
    }


def round_facts(document: StoryDocument, evening: Sequence[Culprit]) -> Row:
    """All that the reader shows beside the passages."""
    captions = Captions()
    return {
        "mission": one_line(document.mission),
        "byline": f"{document.byline}\n{document.cast}",
        "silence": tr("Nobody said a word, and you rolled no dice."),
        "ending": document.ending,
        "endingPicture": file_url(document.ending_picture),
        "bestCaption": captions.best,
        "best": [passage_row(document.best)] if document.best else [],
        "noApplause": tr("Nobody applauded. Tough crowd."),
        "blamesCaption": captions.blames,
        "blames": [_blames(document, document.diagram)] if document.diagram else [],
        "noBlame": tr("Nobody blamed anybody. Suspicious."),
        "hallCaption": tr("The evening's hall of shame"),
        "columns": [{"caption": caption, "icon": file_url(icon)} for caption, icon in shame_columns()],
        "hall": [{"name": c.name, "portrait": file_url(c.portrait), "figures": list(c.figures)} for c in evening],
    }


def _blames(document: StoryDocument, drawn: diagram.Diagram) -> Row:
    return {
        "arrows": "data:image/svg+xml," + QUrl.toPercentEncoding(drawn.svg).toStdString(),
        "summary": "; ".join(document.blames),
        "side": drawn.side,
        "face": diagram.FACE,
        "nameWidth": diagram.NAME_WIDTH,
        "nameHeight": diagram.NAME_HEIGHT,
        "nameSize": diagram.NAME_SIZE,
        "spots": [
            vars(spot) | {"portrait": file_url(spot.portrait), "name_top": spot.name_top} for spot in drawn.spots
        ],
    }
