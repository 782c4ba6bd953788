"""The story, the discussion and the dice as lists for QML. A row is worded only when it is shown."""

from collections import Counter
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Qt, Signal, Slot

from tabletop.protocol import journal
from tabletop.protocol.cards import in_language
from tabletop.protocol.journal import Entry, Event
from tabletop.protocol.requests import Applaud
from tabletop.rules.moves import GOBLIN_MOVES, ROLL
from tabletop.text import as_html, plain, words
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.keyed_list_model import ROOT, Index, Row, RowModel
from tabletop.widgets.parts import portrait_art
from tabletop.wording.language import language, tr
from tabletop.wording.story import HEADINGS, card_label, footnote, heading

Belongs = Callable[[TableState, Entry, Event], bool]

_COMPANY = (journal.JOINED, journal.LEFT, journal.RETURNED, journal.KICKED, journal.SEAT_GIVEN)


def in_story(state: TableState, entry: Entry, event: Event) -> bool:
    deleted = event.setup is not None and not event.setup.mission  # all that the host's chronicle left of a round
    if deleted or in_discussion(state, entry, event):
        return False
    return event.kind in HEADINGS or heading(entry, event, state.players) is not None  # the first is much quicker


def in_discussion(state: TableState, entry: Entry, event: Event) -> bool:
    return event.kind == journal.SAY or event.kind in _COMPANY


def in_dice(state: TableState, entry: Entry, event: Event) -> bool:
    return event.kind == ROLL and bool(event.cards)


class StoryModel(RowModel):
    arrived = Signal(int)  # how many things other players have just said

    def __init__(self, state: TableState, belongs: Belongs, parent: QObject) -> None:
        super().__init__(parent)
        self._state, self._belongs = state, belongs
        self._posts: list[tuple[Entry, Event]] = []
        self._row_of: dict[int, int] = {}
        self._open: set[tuple[int, int]] = set()
        self._claps: Counter[int] = Counter()
        self._clapped: set[tuple[str, int]] = set()
        state.story_reset.connect(self._reset)
        state.story_grew.connect(self._add)
        state.pictured.connect(self._redraw_open)
        self._add(state.entries, False)

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self._posts)

    def data(self, index: Index, role: int = Qt.ItemDataRole.UserRole) -> Row | None:
        if not 0 <= (row := index.row()) < len(self._posts):
            return None
        state, (entry, event) = self._state, self._posts[row]
        text = words(in_language(event.setup.mission, language()) or "") if event.setup else event.text
        title = heading(entry, event, state.players) or ""
        if event.kind == ROLL:
            dice = f"{len(event.cards)}d{state.faces_of_die(entry.round)}"
            title = tr("Round {round}: you rolled {dice}").format(round=entry.round, dice=dice)
        author = state.players.get(event.by) if event.kind in (*GOBLIN_MOVES, journal.SAY) else None
        faces = [state.face(number, entry.round) for number in event.cards]
        return {
            "kind": event.kind,
            "heading": title,
            "html": as_html(text),
            "spoken": f"{title}. {plain(text)}",
            "footnote": footnote(event),
            "level": event.level,
            "portrait": portrait_art(author.portrait) if author else "",
            "cards": [
                {"face": face, "label": card_label(face["number"], face["title"]), "open": (row, place) in self._open}
                for place, face in enumerate(faces)
            ],
            "count": tr("hints: {count}").format(count=len(faces)) if len(faces) > 1 and event.kind != ROLL else "",
            "applaudable": entry.is_move and event is entry.events[0] and bool(event.text or event.cards),
            "own": event.by == state.view.you,
            "claps": self._claps[entry.n],
            "clapped": (state.view.you, entry.n) in self._clapped,
        }

    @Slot(int, int)
    def toggle(self, row: int, card: int) -> None:
        self._open ^= {(row, card)}
        self._redraw(row)

    @Slot(int)
    def applaud(self, row: int) -> None:
        entry = self._posts[row][0]
        if (self._state.view.you, entry.n) not in self._clapped:
            self._state.ask(Applaud(entry.n))

    @Slot(object, bool)
    def _add(self, entries: Sequence[Entry], live: bool) -> None:
        new = [
            (entry, event) for entry in entries for event in entry.events if self._belongs(self._state, entry, event)
        ]
        if new:
            self.beginInsertRows(ROOT, len(self._posts), len(self._posts) + len(new) - 1)
            for entry, event in new:
                self._row_of.setdefault(entry.n, len(self._posts))
                self._posts.append((entry, event))
            self.endInsertRows()
        for event in (entry.events[0] for entry in entries if entry.events[0].kind == journal.APPLAUSE):
            if event.post in self._row_of:
                self._claps[event.post] += 1
                self._clapped.add((event.by, event.post))
                self._redraw(self._row_of[event.post])
        if live and (said := sum(bool(event.text) and event.by != self._state.view.you for _, event in new)):
            self.arrived.emit(said)

    @Slot()
    def _reset(self) -> None:
        self.beginResetModel()
        self._posts, self._row_of, self._open, self._claps, self._clapped = [], {}, set(), Counter(), set()
        self.endResetModel()

    @Slot()
    def _redraw_open(self) -> None:
        for row, _ in self._open:
            self._redraw(row)

    def _redraw(self, row: int) -> None:
        self.dataChanged.emit(self.index(row), self.index(row))
