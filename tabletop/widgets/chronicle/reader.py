"""The window's right-hand side: one round, in four tabs."""

from functools import partial
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtWidgets import QTabBar, QWidget

from tabletop.chronicle.story_document import Captions, Passage
from tabletop.widgets import parts
from tabletop.widgets.chronicle.rows import PassageRow, RoundFacts, Rows, passage_row, round_facts
from tabletop.widgets.context import Context
from tabletop.wording.language import tr

if TYPE_CHECKING:
    from tabletop.widgets.chronicle.queries import Reading


class Reader(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.reading: Reading | None = None
        self._matches: list[tuple[int, int]] = []  # tab and row
        self._match = -1
        self.tabs = QTabBar(drawBase=False, expanding=False)
        for _ in range(4):
            self.tabs.addTab("")
        self._lists = story, whispers = Rows(self), Rows(self)
        self.view = context.quick.view("chronicle/Reader.qml", story=story, whispers=whispers, facts=RoundFacts())
        self._root = cast(Any, self.view.rootObject())
        self.setLayout(parts.column(self.tabs, self.view, spacing=0))
        self.tabs.currentChanged.connect(lambda tab: self._root.setProperty("tab", tab))

    def reword(self) -> None:
        captions = Captions()
        for tab, caption in enumerate((captions.story, tr("Discussion and dice"), tr("Finale"), captions.hall)):
            self.tabs.setTabText(tab, caption)
        self.view.setAccessibleName(captions.story)

    def show_round(self, reading: "Reading") -> None:
        old, self.reading = self.reading, reading
        same = old is not None and old.id == reading.id
        self.view.give("facts", round_facts(reading.document, reading.evening))
        passages = (reading.document.story, reading.document.whispers)
        for rows, told, found in zip(self._lists, passages, reading.found, strict=True):
            rows.fill(len(told), partial(_row, told, set(found)), in_place=same)
        self._matches = [(tab, row) for tab, found in enumerate(reading.found) for row in found]
        if not same:
            self._root.rewind()
        if old is None or not same or old.query != reading.query:
            self._match = -1
            self.next_match()

    def next_match(self) -> None:
        if self._matches:
            self._match = (self._match + 1) % len(self._matches)
            tab, row = self._matches[self._match]
            self.tabs.setCurrentIndex(tab)
            self._root.reveal(row)


def _row(passages: list[Passage], found: set[int], row: int) -> PassageRow:
    return passage_row(passages[row], row in found)
