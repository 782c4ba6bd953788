"""The import dialog: progress, then the cards as they will look. Nothing is kept until the player says so."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, Qt, QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QProgressBar, QWidget

from tabletop.decks.custom_deck import CustomDeck, DeckError, merged
from tabletop.decks.importers.import_job import Cancelled, Import
from tabletop.lifetime import discard_when_closed
from tabletop.widgets.context import Context
from tabletop.widgets.editor.card_grid import CardGridModel, quick_view
from tabletop.widgets.parts import STRETCH, button, column, label, picture, row, show_if_any
from tabletop.wording.language import tr

_PROGRESS_MS = 100


class ImportDialog(QDialog):
    kept = Signal(object, bool)  # the cards, and whether they are a deck of their own

    def __init__(self, context: Context, read: Callable[[Import], None], into: CustomDeck, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import cards"))
        discard_when_closed(self)
        self._context, self._into = context, into
        self._progress = (0, 0)
        self._job = job = Import(self._note_progress)
        self.destroyed.connect(job.cancel)
        self._model = CardGridModel(job.pictures, self)
        self._view = quick_view(context, "CardGrid.qml", tr("Cards to import"), model=self._model, editable=False)
        self._heading = label(tr("The goblins are carrying it in…"), "heading")
        self._waiting_picture = picture("goblins/03-1", 120)
        self._bar = QProgressBar()
        self._bar.setAccessibleName(tr("Import cards"))
        self._notes = label(look="quiet")
        self._trouble = label(look="trouble")
        self._trouble.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._titles = QCheckBox(tr("Titles from file names"))
        self._titles.setChecked(True)
        self._titles.toggled.connect(self._lay_out)
        self._add = button(tr("Add to this deck"), lambda: self._keep(apart=False), "primary", "add")
        self._apart = button(tr("Make a new deck"), lambda: self._keep(apart=True), name="apart")
        self._cancel = button(tr("Cancel"), self.reject, name="cancel")
        choices = row(self._titles, STRETCH, self._add, self._apart, self._cancel)
        parts = (self._heading, self._waiting_picture, self._bar, self._view, self._notes, self._trouble, choices)
        self.setLayout(column(*parts, spacing=12, margin=20))
        for later in (self._view, self._notes, self._trouble, self._titles, self._add, self._apart):
            later.hide()
        self.setMinimumWidth(520)
        self._ticker = QTimer(self, interval=_PROGRESS_MS)
        self._ticker.timeout.connect(self._show_progress)
        self._ticker.start()
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.reject)
        self.open()
        context.in_background(lambda: read(job), self, lambda _: self._preview(), self._failed, long=True)

    def done(self, result: int) -> None:
        if self.isVisible():
            self._job.cancel()
            self._view.unload()
            self._context.in_background(self._job.close, self._context)
        super().done(result)

    def _note_progress(self, done: int, total: int) -> None:
        self._progress = (done, total)  # from the reading thread, which may outlive the dialog

    def _show_progress(self) -> None:
        done, total = self._progress
        self._bar.setMaximum(max(total, 1))
        self._bar.setValue(done)
        self._bar.setFormat(tr("Pictures: {done} of {total}").format(done=done, total=total) if total else "")

    def _cards(self) -> CustomDeck:
        return self._job.deck if self._titles.isChecked() else self._job.without_titles()

    def _lay_out(self) -> None:
        self._model.lay_out(self._cards().cards)

    def _stop_waiting(self) -> None:
        self._ticker.stop()
        self._bar.hide()
        self._waiting_picture.hide()

    def _preview(self) -> None:
        if not self.isVisible():
            return
        job = self._job
        self._stop_waiting()
        self._lay_out()
        heading = tr("Cards: {cards}, missions: {missions}") if job.deck.missions else tr("Cards: {cards}")
        self._heading.setText(heading.format(cards=len(job.deck.cards), missions=len(job.deck.missions)))
        show_if_any(self._notes, "\n".join(job.notes[:6]))
        self._titles.setVisible(bool(job.photos))
        self._apart.setVisible(bool(self._into.cards or self._into.missions))
        self._view.show()
        self._add.show()
        self._add.setDefault(True)
        self._add.setFocus()
        if (editor := self.parentWidget()) is not None:
            self.setGeometry(editor.geometry().adjusted(60, 50, -60, -30))

    def _failed(self, error: BaseException) -> None:
        if isinstance(error, Cancelled):
            return
        if not isinstance(error, DeckError):
            self.reject()
            raise error
        self._stop_waiting()
        if self._view.isHidden():
            self._heading.setText(tr("Nothing was imported"))
            self._cancel.setText(tr("Close"))
        show_if_any(self._trouble, str(error))
        self._allow_keeping(True)

    def _allow_keeping(self, allowed: bool) -> None:
        self._add.setEnabled(allowed)
        self._apart.setEnabled(allowed)

    def _keep(self, apart: bool) -> None:
        job, cards, into, pictures = self._job, self._cards(), self._into, self._context.shelf.pictures

        def copy() -> None:
            with job.keeping(pictures):
                merged(CustomDeck("") if apart else into, cards)  # whether they fit

        def copied(_: None) -> None:
            if self.isVisible():
                self.accept()
                self.kept.emit(cards, apart)

        self._allow_keeping(False)
        self._progress = (0, 0)
        self._show_progress()
        self._ticker.start()
        self._bar.show()
        self._context.in_background(copy, self, copied, self._failed, long=True)
