"""The cards on show, and which one is being looked at. The grid and the large view both bind to it."""

from PySide6.QtCore import Property, QObject, Signal, Slot

from tabletop.store.card_notes import Favourite
from tabletop.widgets.cardroom.deck_search import NumberedCard, SearchableDeck
from tabletop.widgets.cardroom.note_store import NoteStore
from tabletop.widgets.qml_types import Record, qml_model, record_property
from tabletop.widgets.quick import Face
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

    def __init__(self, notes: NoteStore, parent: QObject) -> None:
        super().__init__(parent)
        self.deck: SearchableDeck | None = None
        self.shown: list[NumberedCard] = []
        self.row = 0
        self._notes = notes
        self._query = ""
        self._only_favourites = False
        notes.changed.connect(self._show_marks)
        notes.opened.connect(self._take_notes)
        self.moved.connect(self.marked)

    @property
    def selected(self) -> NumberedCard | None:
        return self.shown[self.row] if self.shown else None

    def show_deck(self, deck: SearchableDeck) -> None:
        same = self.deck is not None and self.deck.id == deck.id
        self.deck = deck
        self._list(stay=same, afresh=True)

    def search(self, query: str) -> None:
        self._query = query
        self._list(stay=not query.strip())

    def keep_to_favourites(self, only: bool) -> None:
        self._only_favourites = only
        self._list(stay=True)

    def refilter(self) -> None:
        """Drop what no longer belongs. Not done at once, so that a card does not vanish from under its reader."""
        self._list(stay=True)

    def reword(self) -> None:
        self._list(stay=True, afresh=True)

    def _list(self, stay: bool, afresh: bool = False) -> None:
        found = self.deck.search(self._query, self._notes.texts) if self.deck else []
        if self._only_favourites:
            found = [entry for entry in found if entry.card.id in self._notes.favourites]
        row = 0
        if stay and self.selected is not None:
            ids = [entry.card.id for entry in found]
            if self.selected.card.id in ids:
                row = ids.index(self.selected.card.id)
            elif len(found) == len(self.shown) - 1:
                row = max(0, min(self.row, len(found) - 1))
        if afresh or found != self.shown:
            self.beginResetModel()
            self.shown, self.row = found, row
            self.endResetModel()
        self.row = row
        self.listed.emit()
        self.moved.emit()

    def _take_notes(self) -> None:
        self._show_marks()
        if self._only_favourites or self._query:
            self.refilter()

    def _show_marks(self) -> None:
        if self.shown:
            self.dataChanged.emit(self.index(0), self.index(len(self.shown) - 1))
            self.marked.emit()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.shown)

    def record(self, row: int) -> TileRow:
        card, notes = self.shown[row].card.id, self._notes
        annotated = bool(notes.texts.get(card, "").strip() or notes.excuses.get(card))
        return TileRow(self.shown[row].face, card in notes.favourites, annotated)

    def _neighbours(self) -> Neighbours:
        return Neighbours(*(self.shown[(self.row + step) % len(self.shown)].face for step in (-1, 0, 1) if self.shown))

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
        if self.selected is not None:
            self._notes.add(Favourite(self.selected.card.id, not self._is_favourite()))

    def _is_favourite(self) -> bool:
        return self.selected is not None and self.selected.card.id in self._notes.favourites

    def _why_empty(self) -> str:
        if self.shown or self.deck is None:
            return ""
        if not self.deck.cards:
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
