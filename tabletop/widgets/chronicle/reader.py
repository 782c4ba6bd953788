"""The window's right-hand side: one round, in four tabs."""

from functools import partial
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import Signal, Slot
from PySide6.QtWidgets import QTabBar, QWidget

from tabletop.chronicle.evening_document import EveningDocument
from tabletop.chronicle.story_document import Captions, Passage
from tabletop.widgets import parts
from tabletop.widgets.cardroom.keys import bind
from tabletop.widgets.chronicle.rows import (
    EveningFacts,
    PassageRow,
    RoundFacts,
    Rows,
    evening_facts,
    passage_row,
    round_facts,
)
from tabletop.widgets.chronicle.sharing import offer_picture
from tabletop.widgets.context import Context
from tabletop.widgets.double_clicks import GUARDED
from tabletop.wording.language import tr

if TYPE_CHECKING:
    from tabletop.widgets.chronicle.queries import Reading

_EVENING = 3  # its tab


class Reader(QWidget):
    evening_wanted = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.reading: Reading | None = None
        self._evening: EveningDocument | None = None
        self._matches: list[tuple[int, int]] = []  # tab and row
        self._match = -1
        self.tabs = QTabBar(drawBase=False, expanding=False)
        for _ in range(4):
            self.tabs.addTab("")
        self._lists = story, whispers = Rows(self), Rows(self)
        blank = {"facts": RoundFacts(), "evening": EveningFacts()}
        self.view = context.quick.view("chronicle/Reader.qml", story=story, whispers=whispers, **blank)
        self.view.setProperty(GUARDED, True)
        self._root = cast(Any, self.view.rootObject())
        self.setLayout(parts.column(self.tabs, self.view, spacing=0))
        self.tabs.currentChanged.connect(self._turn_to)
        self._root.pictureWanted.connect(self._offer_picture)
        bind(self, lambda: self._root.pictureChosen(), "Ctrl+P")

    @property
    def shows_evening(self) -> bool:
        return self.tabs.currentIndex() == _EVENING

    def put_cards_back(self) -> bool:
        """Returns whether any were being looked at."""
        return bool(self._root.putBack())

    def reword(self) -> None:
        captions = Captions()
        for tab, caption in enumerate(
            (captions.story, tr("Table talk and your cards"), tr("Finale"), tr("The evening"))
        ):
            self.tabs.setTabText(tab, caption)
        self.view.setAccessibleName(captions.story)

    def show_round(self, reading: "Reading") -> None:
        old, self.reading = self.reading, reading
        same = old is not None and old.id == reading.id
        self.view.give("facts", round_facts(reading.document))
        passages = (reading.document.story, reading.document.whispers)
        for rows, told, found in zip(self._lists, passages, reading.found, strict=True):
            rows.fill(len(told), partial(_row, told, set(found)), in_place=same)
        self._matches = [(tab, row) for tab, found in enumerate(reading.found) for row in found]
        if not same:
            self._root.rewind()
        if old is None or not same or old.query != reading.query:
            self._match = -1
            self.next_match()

    def show_evening(self, evening: EveningDocument) -> None:
        self._evening = evening
        self.view.give("evening", evening_facts(evening))

    def next_match(self) -> None:
        if self._matches:
            self._match = (self._match + 1) % len(self._matches)
            tab, row = self._matches[self._match]
            self.tabs.setCurrentIndex(tab)
            self._root.reveal(row)

    def _turn_to(self, tab: int) -> None:
        self._root.setProperty("tab", tab)
        self.evening_wanted.emit()

    @Slot(int)
    def _offer_picture(self, row: int) -> None:
        """`row` counts the passages of the tab that is open."""
        if self.reading is None:
            return
        story, top = self.reading.document, self._evening.top if self._evening else []
        passages = (story.story, story.whispers, [story.best] if story.best else [], top)[self.tabs.currentIndex()]
        if row < len(passages) and (line := passages[row].line):
            offer_picture(self._context, self, line)


def _row(passages: list[Passage], found: set[int], row: int) -> PassageRow:
    return passage_row(passages[row], row in found)
