"""The chronicle, as a page or a window: the saved rounds on the left, and the chosen one on the right."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar, cast

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QStackedWidget, QWidget

from tabletop.chronicle.story_document import mission_of
from tabletop.text import one_line
from tabletop.widgets import parts
from tabletop.widgets.cardroom.keys import bind
from tabletop.widgets.chronicle import errands, sharing
from tabletop.widgets.chronicle.reader import Reader
from tabletop.widgets.chronicle.rows import Rows, round_row
from tabletop.widgets.context import Context
from tabletop.widgets.double_clicks import guard_against_double_clicks
from tabletop.wording.language import tr

if TYPE_CHECKING:
    from tabletop.store.archive import RoundLabel
    from tabletop.widgets.chronicle.queries import Contents, Queries

T = TypeVar("T")

_TYPING_PAUSE_MS = 250
_LIST_SHARE = 0.26  # of the width


class ChronicleWindow(QWidget):
    def __init__(self, context: Context, on_leave: Callable[[], object] | None = None) -> None:
        """With `on_leave` it is a page, which has a way home."""
        super().__init__()
        self._context, self._on_leave = context, on_leave
        self._contents: Contents | None = None
        self._chosen: RoundLabel | None = None
        self._turns = {"contents": 0, "reading": 0, "evening": 0}
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._build()
        self._connect()
        self._reword()
        if on_leave is None:
            guard_against_double_clicks(self)
        parts.fit_to_screen(self, 1200, 800)

    def leave(self) -> None:
        (self._on_leave or self.close)()

    def _build(self) -> None:
        self._home = parts.button("", self.leave, "quiet", "back")
        self._title = parts.label(look="heading", wrap=False)
        self._search = QLineEdit(clearButtonEnabled=True)
        self._export = parts.button("", look="primary", name="export")
        self._export.setMenu(menu := QMenu(self._export))
        self._round_menu, self._evening_menu = menu.addMenu(""), menu.addMenu("")
        self._delete = parts.button("", self._ask_to_delete, "quiet", "delete")
        self._replay = parts.button("", self._watch_again, name="replay")
        tools = (self._home, self._title, 8, self._search, 8, self._delete, self._replay, self._export)
        self._trouble = parts.label(look="trouble", name="trouble")
        self._trouble.hide()

        self._rows = Rows(self)
        self._list = self._context.quick.view("chronicle/Rounds.qml", rounds=self._rows)
        self._reader = Reader(self._context)
        self._blank_title = parts.label(look="heading", centred=True, name="blank")
        self._blank_words = parts.label(look="story", centred=True)
        blank = (parts.picture("adjourned", 300, 240), 10, self._blank_title, self._blank_words)
        self._pages = QStackedWidget()
        self._pages.addWidget(parts.frame(parts.column(parts.STRETCH, *blank, parts.STRETCH, margin=24)))
        self._pages.addWidget(parts.frame(parts.row(self._list, self._reader, spacing=0)))
        layout = parts.column(parts.frame(parts.row(*tools, margin=10), "bar"), self._trouble, spacing=0)
        layout.addWidget(parts.frame(parts.column(self._pages)), stretch=1)
        self.setLayout(layout)
        self._home.setVisible(self._on_leave is not None)

    def _connect(self) -> None:
        rounds = cast(Any, self._list.rootObject())
        rounds.chosen.connect(self._choose)
        rounds.deleteRequested.connect(self._ask_to_delete)
        self._search.textChanged.connect(lambda: self._pause.start())
        self._search.returnPressed.connect(self._reader.next_match)
        self._pause.timeout.connect(self.refresh)
        self._reader.evening_wanted.connect(self._fetch_evening)
        self._context.restyled.connect(self._reword)
        bind(self, self._begin_search, "Ctrl+F")
        bind(self, self._reader.next_match, "F3")
        bind(self, self.refresh, "F5")
        bind(self, self._export.click, "Ctrl+S")
        bind(self, self._replay.click, "Ctrl+R")
        bind(self, self._go_back, "Esc")
        bind(self, self.leave, "Ctrl+W")

    def _reword(self) -> None:
        self.setWindowTitle(tr("Chronicle"))
        self._home.setText("← " + tr("Home"))
        self._title.setText(tr("Chronicle"))
        self._search.setPlaceholderText(tr("Search missions, names and posts"))
        self._search.setAccessibleName(self._search.placeholderText())
        self._delete.setText(tr("Delete…"))
        self._replay.setText(tr("Replay"))
        self._export.setText(tr("Take it home…"))
        for menu, title, story in (
            (self._round_menu, tr("This round"), lambda: sharing.round_story(self._label)),
            (self._evening_menu, tr("The whole evening"), self._evening_story),
        ):
            menu.clear()
            menu.setTitle(title)
            sharing.fill_menu(menu, self._context, self, story)
        self._list.setAccessibleName(tr("Saved rounds"))
        self._reader.reword()
        self._show_list(in_place=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._list.setFixedWidth(round(self.width() * _LIST_SHARE))

    # A game may be going on in another window.

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.refresh()

    def refresh(self) -> None:
        self._pause.stop()  # or the same search would overtake this one
        query = self._search.text().strip()
        self._fetch("contents", lambda queries: queries.contents(query), self._take_contents)

    def _take_contents(self, contents: "Contents") -> None:
        old, self._contents = self._contents, contents
        if contents != old:
            self._show_list(in_place=old is not None and old.query == contents.query)
        if old is None and contents.found:
            self._list.setFocus()

    def _show_list(self, in_place: bool) -> None:
        found = self._contents.found if self._contents else []
        self._rows.fill(len(found), partial(round_row, found), in_place)
        self._pages.setCurrentIndex(int(bool(found)))
        self._pages.setVisible(self._contents is not None)
        if self._contents and self._contents.saved:
            self._blank_title.setText(tr("Nothing found"))
            self._blank_words.setText(tr("The goblins deny ever having said that. Try fewer words."))
        else:
            self._blank_title.setText(tr("No excuses on record"))
            self._blank_words.setText(tr("Play a round, and every word of it will be kept here as evidence."))
        for control in (self._export, self._replay, self._delete):
            control.setEnabled(bool(found))
        rows = {label.id: row for row, label in enumerate(found)}
        # When the chosen round has gone, its neighbour takes its place.
        neighbour = min(max(self._list.rootObject().property("current"), 0), len(found) - 1) if in_place else 0
        self._choose(rows.get(self._chosen.id, neighbour) if self._chosen else 0)

    def _choose(self, row: int) -> None:
        if self._contents is None or not self._contents.found:
            self._chosen = None
            return
        self._chosen = self._contents.found[row]
        self._list.give("current", row)
        id, query = self._chosen.id, self._contents.query
        self._fetch("reading", lambda queries: queries.read(id, query), self._reader.show_round)
        self._fetch_evening()

    def _fetch_evening(self) -> None:
        """Only when it is looked at, since it takes every round of the table."""
        if (label := self._chosen) and self._reader.shows_evening:
            self._fetch("evening", lambda queries: queries.read_evening(label.place), self._reader.show_evening)

    def _begin_search(self) -> None:
        self._search.setFocus()
        self._search.selectAll()

    def _go_back(self) -> None:
        if self._reader.put_cards_back():
            return
        if self._search.text():
            self._search.clear()
        elif self._on_leave:
            self.leave()

    @property
    def _label(self) -> "RoundLabel":
        assert self._chosen is not None  # or the buttons would be disabled
        return self._chosen

    def _evening_story(self) -> sharing.Story:
        return sharing.evening_story(self._label.place, self._label.began)

    def _watch_again(self) -> None:
        from tabletop.widgets.game.replay_window import open_replay

        context, id = self._context, self._label.id
        errands.act(context, self, lambda queries: queries.round(id), lambda saved: open_replay(context, saved, self))

    def _ask_to_delete(self) -> None:
        if label := self._chosen:
            warning = tr("“{mission}”\n\nIts story will be erased from this computer for good. Others keep theirs.")
            delete = partial(
                errands.act, self._context, self, lambda queries: queries.delete(label), lambda _: self.refresh()
            )
            text = warning.format(mission=one_line(mission_of(label)))
            parts.confirm(self, tr("Delete this round?"), text, tr("Delete"), delete)

    def _fetch(self, what: str, query: Callable[["Queries"], T], done: Callable[[T], None]) -> None:
        """Only the latest wish counts: one that another has overtaken is dropped, begun or not."""
        turns = self._turns
        turn = turns[what] = turns[what] + 1

        def arrived(result: T | None) -> None:
            if result is not None and turn == turns[what]:
                self._trouble.hide()
                done(result)

        failed = partial(parts.show_if_any, self._trouble)
        errands.run(
            self._context, self, lambda queries: query(queries) if turn == turns[what] else None, arrived, failed
        )
