"""The cards on show, and which one is being looked at. The grid and the large view both bind to it."""

from PySide6.QtCore import Property, QObject, Signal, Slot

from tabletop.store.card_notes import Favourite
from tabletop.widgets.cardroom.album import Album, Leaf
from tabletop.widgets.cardroom.notebook import Notebook
from tabletop.widgets.qml_types import Record, qml_model, record_property
from tabletop.widgets.quick import Face, card_face
from tabletop.widgets.row_model import ROOT, Index, RowModel
from tabletop.wording.language import tr


class TileRow(Record, frozen=True):
    face: Face
    favourite: bool
    annotated: bool


class Neighbours(Record, frozen=True):
    previous: Face = Face()
    current: Face = Face()
    next: Face = Face()


@qml_model
class Browser(RowModel):
    listed = Signal()  # other cards are on show
    moved = Signal()  # another card is current
    marked = Signal()  # so is it, or its heart has changed

    def __init__(self, notebook: Notebook, parent: QObject) -> None:
        super().__init__(parent)
        self.album: Album | None = None
        self.shown: list[Leaf] = []
        self.row = 0
        self._notebook = notebook
        self._query = ""
        self._only_favourites = False
        notebook.changed.connect(self._show_marks)
        notebook.opened.connect(self._take_notebook)
        self.moved.connect(self.marked)

    @property
    def leaf(self) -> Leaf | None:
        return self.shown[self.row] if self.shown else None

    def show_album(self, album: Album) -> None:
        same = self.album is not None and self.album.deck == album.deck
        self.album = album
        self._list(stay=same, afresh=True)

    def search(self, query: str) -> None:
        self._query = query
        self._list(stay=not query.strip())

    def keep_to_favourites(self, only: bool) -> None:
        self._only_favourites = only
        self._list(stay=True)

    def sift(self) -> None:
        """Drop what no longer belongs. Not done at once, so that a card does not vanish from under its reader."""
        self._list(stay=True)

    def reword(self) -> None:
        self._list(stay=True, afresh=True)

    def _list(self, stay: bool, afresh: bool = False) -> None:
        found = self.album.search(self._query, self._notebook.notes) if self.album else []
        if self._only_favourites:
            found = [leaf for leaf in found if leaf.card.id in self._notebook.favourites]
        row = 0
        if stay and self.leaf is not None:
            ids = [leaf.card.id for leaf in found]
            if self.leaf.card.id in ids:
                row = ids.index(self.leaf.card.id)
            elif len(found) == len(self.shown) - 1:
                row = max(0, min(self.row, len(found) - 1))
        if afresh or found != self.shown:
            self.beginResetModel()
            self.shown, self.row = found, row
            self.endResetModel()
        self.row = row
        self.listed.emit()
        self.moved.emit()

    def _take_notebook(self) -> None:
        self._show_marks()
        if self._only_favourites or self._query:
            self.sift()

    def _show_marks(self) -> None:
        if self.shown:
            self.dataChanged.emit(self.index(0), self.index(len(self.shown) - 1))
            self.marked.emit()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.shown)

    def record(self, row: int) -> TileRow:
        card, notebook = self.shown[row].card.id, self._notebook
        annotated = bool(notebook.notes.get(card, "").strip() or notebook.excuses.get(card))
        return TileRow(self._face(row), card in notebook.favourites, annotated)

    def _face(self, row: int) -> Face:
        leaf = self.shown[row % len(self.shown)]
        return card_face(leaf.number, leaf.card, leaf.picture)

    def _neighbours(self) -> Neighbours:
        return Neighbours(*(self._face(self.row + step) for step in (-1, 0, 1) if self.shown))

    @Slot(int)
    def go(self, row: int) -> None:
        row = max(0, min(row, len(self.shown) - 1))
        if row != self.row:
            self.row = row
            self.moved.emit()

    @Slot(int)
    def turn(self, step: int) -> None:
        """After the last card comes the first."""
        if self.shown:
            self.go((self.row + step) % len(self.shown))

    @Slot()
    def toggleFavourite(self) -> None:
        if self.leaf is not None:
            self._notebook.jot(Favourite(self.leaf.card.id, not self._is_favourite()))

    def _is_favourite(self) -> bool:
        return self.leaf is not None and self.leaf.card.id in self._notebook.favourites

    def _why_empty(self) -> str:
        if self.shown or self.album is None:
            return ""
        if not self.album.leaves:
            return tr("This deck has no cards yet. Add some in “My decks”.")
        if not self._query.strip():
            return tr("No favourites yet. Press the heart on a card that you like.")
        if self._only_favourites:
            return tr("Nothing like that among your favourites.")
        return tr("We looked everywhere, Your Vileness. There is no such card.")

    current = Property(int, lambda self: self.row, notify=moved)
    faces = record_property(Neighbours, _neighbours, moved)
    count = Property(int, lambda self: len(self.shown), notify=listed)
    favourite = Property(bool, _is_favourite, notify=marked)
    whyEmpty = Property(str, _why_empty, notify=listed)
