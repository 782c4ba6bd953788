"""The import dialog: progress, then the cards as they will look. Nothing is kept until the player says so."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QCoreApplication, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QPlainTextEdit, QProgressBar, QWidget

from tabletop.decks.custom_deck import CustomDeck, DeckError, merged
from tabletop.decks.cut import Cut
from tabletop.decks.importers.import_job import Cancelled, Import
from tabletop.lifetime import discard_when_closed
from tabletop.widgets.context import Context
from tabletop.widgets.double_clicks import guard_against_double_clicks
from tabletop.widgets.editor.card_grid import CardGridModel, quick_view
from tabletop.widgets.editor.cut_dialog import SheetsDialog
from tabletop.widgets.editor.reading_panel import ReadingPanel
from tabletop.widgets.parts import STRETCH, button, column, label, named, picture, row, show_if_any
from tabletop.wording.language import tr

_PROGRESS_MS = 100


class ImportDialog(QDialog):
    kept = Signal(object, bool)  # the cards, and whether they are a deck of their own

    def __init__(
        self, context: Context, read: Callable[[Import], None], into: CustomDeck, parent: QWidget, scans: bool = False
    ) -> None:
        """With `scans`, it goes straight on to cutting them."""
        super().__init__(parent)
        self.setWindowTitle(tr("Import cards"))
        discard_when_closed(self)
        guard_against_double_clicks(self)
        self._context, self._into, self._read, self._scans = context, into, read, scans
        self._cuts: list[Cut] = []
        self._reading = self._enlarged = False
        self._progress = (0, 0)
        self._job = job = Import(self._note_progress)
        self.destroyed.connect(job.cancel)
        self._model = CardGridModel(job.pictures, self)
        self._view = quick_view(context, "CardGrid.qml", tr("Cards to import"), model=self._model, editable=False)
        self._heading = label(tr("The goblins are carrying it in…"), "heading")
        self._waiting_picture = picture("goblins/03-1", 120)
        self._bar = QProgressBar()
        self._bar.setAccessibleName(tr("Import cards"))
        self._notes = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), "notes", tr("Notes on the import"))
        self._notes.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextBrowserInteraction | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self._panel = ReadingPanel()
        self._panel.changed.connect(self._start_reading)
        self._cut = button(tr("Cut into cards…"), self._ask_for_cuts, name="cut")
        self._uncut = button(tr("Leave whole"), lambda: self._cut_by([]), "quiet", "uncut")
        self._trouble = label(look="trouble")
        self._trouble.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._titles = named(QCheckBox(tr("Titles from file names")), "titles")
        self._titles.setChecked(True)
        self._titles.toggled.connect(self._lay_out)
        self._add = button(tr("Add to this deck"), lambda: self._keep(apart=False), "primary", "add")
        self._apart = button(tr("Make a new deck"), lambda: self._keep(apart=True), name="apart")
        self._cancel = button(tr("Cancel"), self.reject, name="cancel")
        choices = row(self._cut, self._uncut, self._titles, STRETCH, self._add, self._apart, self._cancel)
        cards = column(self._view, self._trouble, self._notes, self._panel.outside)
        parts = (self._heading, self._waiting_picture, self._bar, body := row(cards, self._panel, spacing=12), choices)
        self._layout = column(*parts, spacing=12, margin=20, grow=body)
        self.setLayout(self._layout)
        options = (self._panel, self._panel.outside, self._cut, self._uncut, self._titles)
        for later in (self._view, self._notes, self._trouble, *options, self._add, self._apart):
            later.hide()
        self.setMinimumWidth(520)
        self._ticker = QTimer(self, interval=_PROGRESS_MS)
        self._ticker.timeout.connect(self._show_progress)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.reject)
        self.open()
        self._start_reading()

    def done(self, result: int) -> None:
        if self.isVisible():
            self._job.cancel()
            self._view.unload()
            self._context.in_background(self._job.close, self._context)
        super().done(result)

    def _start_reading(self) -> None:
        """One reading at a time. A choice that is made meanwhile is taken up when it ends."""
        if not self._reading:
            job, read = self._job, self._read
            self._reading, job.choices = True, replace(self._panel.choices, cuts=self._cuts)
            self._wait()
            self._context.in_background(lambda: read(job), self, self._read_ended, self._read_ended, long=True)

    def _read_ended(self, error: BaseException | None) -> None:
        self._reading = False
        if error is not None and not isinstance(error, DeckError):
            self._failed(error)
        elif self.isVisible() and self._job.choices != replace(self._panel.choices, cuts=self._cuts):
            self._start_reading()
        elif self.isVisible():
            self._preview(str(error or ""))

    def _ask_for_cuts(self) -> None:
        files = [file for photo in self._job.photos if (file := self._job.pictures.find(photo))]
        SheetsDialog(self._context, files, self._cuts, self).chosen.connect(self._cut_by)

    def _cut_by(self, cuts: list[Cut]) -> None:
        self._cuts = cuts
        self._start_reading()

    def _note_progress(self, done: int, total: int) -> None:
        self._progress = (done, total)  # from the reading thread, which may outlive the dialog

    def _show_progress(self) -> None:
        done, total = self._progress
        self._bar.setVisible(True)
        self._bar.setMaximum(max(total, 1))
        self._bar.setValue(done)
        self._bar.setFormat(tr("Pictures: {done} of {total}").format(done=done, total=total) if total else "")

    def _cards(self) -> CustomDeck:
        return self._job.deck if self._titles.isChecked() else self._job.without_titles()

    def _lay_out(self) -> None:
        self._model.lay_out(self._cards().cards)

    def _wait(self) -> None:
        """The bar comes with the first tick, so that quick work does not jolt the cards."""
        self._allow_keeping(False)
        self._progress = (0, 0)
        self._ticker.start()

    def _stop_waiting(self) -> None:
        self._ticker.stop()
        self._bar.hide()
        self._waiting_picture.hide()

    def _preview(self, trouble: str) -> None:
        """Even when nothing came of it, another encoding, other columns or another cut may help."""
        job = self._job
        self._stop_waiting()
        self._lay_out()
        heading = tr("Cards: {cards}, missions: {missions}") if job.deck.missions else tr("Cards: {cards}")
        heading = heading.format(cards=len(job.deck.cards), missions=len(job.deck.missions))
        self._heading.setText(tr("Nothing was imported") if trouble else heading)
        self._cancel.setText(tr("Close") if trouble else tr("Cancel"))
        show_if_any(self._trouble, trouble)
        untold = [note for note in job.notes[:3] if note.rpartition(": ")[2] not in trouble]  # it may quote these
        self._show_notes(untold + job.notes[3:])
        self._panel.follow(job.plan)
        self._cut.setVisible(bool(job.photos))
        self._uncut.setVisible(bool(self._cuts))
        self._titles.setVisible(bool(job.photos) and not self._cuts)
        self._allow_keeping(not trouble)
        if not self._enlarged and (not trouble or self._panel.isVisible()):
            self._enlarge()
        elif not self._enlarged:
            self._layout.activate()
            self.resize(self.width(), self._layout.totalHeightForWidth(self.width()))
        if not trouble and self.focusWidget() in (self._cancel, self._cut):
            self._add.setFocus()  # it fell to Cancel while the cards were being read
        if self._scans and job.photos:
            self._scans = False
            self._ask_for_cuts()

    def _show_notes(self, notes: list[str]) -> None:
        self._notes.setPlainText("\n".join(notes))
        self._notes.setFixedHeight(self._notes.fontMetrics().lineSpacing() * min(len(notes) + 1, 6) + 28)
        self._notes.setVisible(bool(notes))

    def _enlarge(self) -> None:
        self._enlarged = True
        self._apart.setVisible(bool(self._into.cards or self._into.missions))
        self._view.show()
        self._add.show()
        self._add.setDefault(True)
        self._add.setFocus()
        if (editor := self.parentWidget()) is not None:
            self.setGeometry(QRect(editor.mapToGlobal(QPoint()), editor.size()).adjusted(60, 40, -60, -20))

    def _failed(self, error: BaseException) -> None:
        if isinstance(error, Cancelled):
            return
        if not isinstance(error, DeckError):
            self.reject()
            raise error
        self._stop_waiting()
        show_if_any(self._trouble, str(error))
        self._allow_keeping(True)
        self._allow_choosing(True)

    def _allow_keeping(self, allowed: bool) -> None:
        self._add.setEnabled(allowed)
        self._apart.setEnabled(allowed)

    def _allow_choosing(self, allowed: bool) -> None:
        for option in (self._panel, self._panel.outside, self._cut, self._uncut):
            option.setEnabled(allowed)

    def _keep(self, apart: bool) -> None:
        job, cards, into, pictures = self._job, self._cards(), self._into, self._context.shelf.pictures

        def copy() -> None:
            with job.keeping(pictures):
                merged(CustomDeck("") if apart else into, cards)  # whether they fit

        def copied(_: None) -> None:
            if self.isVisible():
                self.accept()
                self.kept.emit(cards, apart)

        self._wait()
        self._allow_choosing(False)
        self._context.in_background(copy, self, copied, self._failed, long=True)
