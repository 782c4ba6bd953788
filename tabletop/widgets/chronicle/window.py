"""The chronicle's window: the saved rounds on the left, and the chosen one on the right."""

import logging
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from PySide6.QtCore import QEvent, QStandardPaths, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMainWindow, QMenu, QStackedWidget

from tabletop.chronicle.export import SUFFIXES
from tabletop.chronicle.story_document import date_of, mission_of
from tabletop.lifetime import discard_when_closed
from tabletop.protocol.reasons import Failure
from tabletop.text import one_line
from tabletop.widgets import parts
from tabletop.widgets.chronicle.reader import Reader
from tabletop.widgets.chronicle.rows import Rows, round_row
from tabletop.widgets.context import Context
from tabletop.wording.complaint import Complaint
from tabletop.wording.language import QT_TR_NOOP, tr
from tabletop.wording.reasons import sentence

if TYPE_CHECKING:
    from tabletop.store.archive import RoundLabel
    from tabletop.widgets.chronicle.queries import Contents, Queries

T = TypeVar("T")

_FORMATS = {
    "html": QT_TR_NOOP("Web page (HTML)"),
    "pdf": QT_TR_NOOP("For printing (PDF)"),
    "md": QT_TR_NOOP("Plain text (Markdown)"),
    "bbcode": QT_TR_NOOP("For a forum (BBCode)"),
}
_TYPING_PAUSE_MS = 250
_LIST_WIDTH = 330
_WORDS_IN_A_FILE_NAME = 50  # characters


class ChronicleWindow(QMainWindow):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._contents: Contents | None = None
        self._chosen: RoundLabel | None = None
        self._turns = {"contents": 0, "reading": 0}
        self._folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._build()
        self._connect()
        self._reword()
        parts.fit_to_screen(self, 1200, 800)

    def _build(self) -> None:
        self._title = parts.label(look="heading", wrap=False)
        self._search = QLineEdit(clearButtonEnabled=True)
        self._export = parts.button("", look="primary", name="export")
        self._export.setMenu(QMenu(self._export))
        self._delete = parts.button("", self._ask_to_delete, "quiet", "delete")
        tools = (self._title, 14, self._search, 14, self._delete, self._export)
        self._trouble = parts.label(look="trouble", name="trouble")
        self._trouble.hide()

        self._rows = Rows(self)
        self._list = self._context.quick.view("chronicle/Rounds.qml", rounds=self._rows)
        self._reader = Reader(self._context)
        self._blank_title = parts.label(look="heading", centred=True, name="blank")
        self._blank_words = parts.label(look="story", centred=True)
        blank = (parts.picture("adjourned", 375, 300), 10, self._blank_title, self._blank_words)
        self._pages = QStackedWidget()
        self._pages.addWidget(parts.frame(parts.column(parts.STRETCH, *blank, parts.STRETCH, margin=24)))
        self._pages.addWidget(parts.frame(parts.row(self._list, self._reader, spacing=0)))
        layout = parts.column(parts.frame(parts.row(*tools, margin=10), "bar"), self._trouble, spacing=0)
        layout.addWidget(parts.frame(parts.column(self._pages)), stretch=1)
        self.setCentralWidget(parts.frame(layout))

    def _connect(self) -> None:
        rounds = cast(Any, self._list.rootObject())
        rounds.chosen.connect(self._choose)
        rounds.deleteRequested.connect(self._ask_to_delete)
        self._search.textChanged.connect(lambda: self._pause.start())
        self._search.returnPressed.connect(self._reader.next_match)
        self._pause.timeout.connect(self.refresh)
        self._context.restyled.connect(self._reword)
        QShortcut(QKeySequence("Ctrl+F"), self).activated.connect(self._begin_search)
        QShortcut(QKeySequence("F3"), self).activated.connect(self._reader.next_match)
        QShortcut(QKeySequence("F5"), self).activated.connect(self.refresh)
        QShortcut(QKeySequence("Ctrl+S"), self).activated.connect(self._export.click)
        QShortcut(QKeySequence("Ctrl+W"), self).activated.connect(self.close)

    def _reword(self) -> None:
        self.setWindowTitle(tr("Chronicle"))
        self._title.setText(tr("Chronicle"))
        self._search.setPlaceholderText(tr("Search missions, names and posts"))
        self._search.setAccessibleName(self._search.placeholderText())
        self._delete.setText(tr("Delete…"))
        self._export.setText(tr("Take it home…"))
        menu = self._export.menu()
        menu.clear()
        for format, caption in _FORMATS.items():
            menu.addAction(tr(caption)).triggered.connect(partial(self._ask_where, format))
        menu.addSeparator()
        menu.addAction(tr("Copy as BBCode")).triggered.connect(self._copy)
        self._list.setAccessibleName(tr("Saved rounds"))
        self._list.setFixedWidth(round(_LIST_WIDTH * min(self._context.settings.text_size / 100, 1.4)))
        self._reader.reword()
        self._show_list(in_place=True)

    # A game may be going on in another window.

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.refresh()

    def refresh(self) -> None:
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
        for control in (self._export, self._delete):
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

    def _begin_search(self) -> None:
        self._search.setFocus()
        self._search.selectAll()

    def _ask_where(self, format: str) -> None:
        if (label := self._chosen) is None:
            return
        suffix = SUFFIXES[format]
        words = " ".join(re.findall(r"\w+", mission_of(label)))[:_WORDS_IN_A_FILE_NAME]
        name = f"{date_of(label.began, 'yyyy-MM-dd')} {words}".strip() + suffix
        dialog = QFileDialog(self, tr("Save the round"), str(self._folder), f"{tr(_FORMATS[format])} (*{suffix})")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
        dialog.selectFile(name)
        discard_when_closed(dialog)
        dialog.fileSelected.connect(lambda file: self._save(label.id, format, Path(file)))
        dialog.open()

    def _save(self, id: int, format: str, path: Path) -> None:
        def saved(_: None) -> None:
            open_it = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path))
            choices = [(tr("Close"), None, ""), (tr("Open the file"), open_it, "primary")]
            parts.dialog(self, tr("The round is saved"), parts.label(str(path)), choices=choices)

        self._folder = path.parent
        self._act(lambda queries: queries.save(id, format, path), saved)

    def _copy(self) -> None:
        def copied(data: bytes) -> None:
            QGuiApplication.clipboard().setText(data.decode())
            parts.inform(self, tr("The round is copied"), tr("Paste it into a forum post."))

        if label := self._chosen:
            self._act(lambda queries: queries.export(label.id, "bbcode"), copied)

    def _ask_to_delete(self) -> None:
        if label := self._chosen:
            warning = tr("“{mission}”\n\nIts story will be erased from this computer for good. Others keep theirs.")
            delete = partial(self._act, lambda queries: queries.delete(label), lambda _: self.refresh())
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

        def failed(error: BaseException) -> None:
            parts.show_if_any(self._trouble, _explain(error))

        self._run(lambda queries: query(queries) if turn == turns[what] else None, arrived, failed)

    def _act(self, query: Callable[["Queries"], T], done: Callable[[T], object]) -> None:
        def finished(result: T) -> None:
            self.unsetCursor()
            done(result)

        def failed(error: BaseException) -> None:
            self.unsetCursor()
            parts.inform(self, tr("That did not work"), _explain(error))

        self.setCursor(Qt.CursorShape.BusyCursor)
        self._run(query, finished, failed)

    def _run(
        self, query: Callable[["Queries"], T], done: Callable[[T], object], failed: Callable[[BaseException], None]
    ) -> None:
        folders, pictures = self._context.folders, self._context.shelf.pictures

        def work() -> tuple[T, str]:
            from tabletop.widgets.chronicle.queries import Queries

            queries = Queries(folders, pictures)
            return query(queries), queries.warning

        def returned(outcome: tuple[T, str]) -> None:
            result, warning = outcome
            if warning:
                parts.inform(self, tr("Chronicle"), warning)
            done(result)

        self._context.in_background(work, self, returned, failed, long=True)


def _explain(error: BaseException) -> str:
    if isinstance(error, Complaint):
        return str(error)
    if isinstance(error, Failure):
        return sentence(error.why, error.detail)
    logging.getLogger(__name__).error("The chronicle could not be read", exc_info=error)
    return tr("The chronicle could not be read. The details are in the log.")
