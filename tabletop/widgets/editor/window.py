"""The editor's window: which deck is open, and decks coming in, going out and being deleted."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QMainWindow, QMenu, QWidget

from tabletop.decks.custom_deck import CustomDeck, playable
from tabletop.decks.exporters import deck_file
from tabletop.decks.importers.import_job import Import
from tabletop.widgets import parts
from tabletop.widgets.context import Context
from tabletop.widgets.deck_printing import ask_how_to_print
from tabletop.widgets.editor import choosers
from tabletop.widgets.editor.deck_document import DeckDocument
from tabletop.widgets.editor.editor_pane import EditorPane
from tabletop.widgets.editor.import_dialog import ImportDialog
from tabletop.wording.language import tr

_ROOM_FOR_STATUS = 1000  # in a narrower window the buttons need the whole bar


class DeckEditor(QMainWindow):
    """Opens the own deck with this id, or else a new one. There is no Save button: every change is saved."""

    def __init__(
        self,
        context: Context,
        deck_id: str = "",
        on_leave: Callable[[], object] | None = None,
        on_try: Callable[[str], object] | None = None,
    ) -> None:
        """With `on_leave` it is a page, and closing it leads there. `on_try` starts practice with a deck's id."""
        super().__init__()
        # Wide enough for the bar from the start: a window that grows once it is placed runs off the screen.
        parts.fit_to_screen(self, max(1200, 7 * context.settings.text_size), 690)
        self._context, self._on_leave, self._on_try = context, on_leave, on_try
        self._documents: list[DeckDocument] = []  # each keeps its undo history, and whatever could not be saved
        self._lines = ""  # a typed list outlives its dialog, in case the import finds a fault in it
        self._damaged: list[str] = []
        self._closing = False
        self.document: DeckDocument | None = None  # until the shelf has been read
        self.pane: EditorPane | None = None
        self._wanted = deck_id
        context.restyled.connect(self._build)
        context.decks_changed.connect(self._read_shelf)
        self.setWindowTitle(tr("Deck editor"))
        self._read_shelf()

    def import_files(self, paths: list[Path]) -> None:
        self._import(lambda job: job.read(paths))

    def import_scans(self, paths: list[Path]) -> None:
        self._import(lambda job: job.read(paths), scans=True)

    def import_lines(self, text: str) -> None:
        self._import(lambda job: job.read_lines(text), typed=text == self._lines)

    def leave(self) -> None:
        self.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        if any(document.trouble for document in self._documents):
            event.ignore()
            question = tr("The latest changes could not be saved. Export the deck to another disk to keep them.")
            parts.confirm(self, tr("Close without saving?"), question, tr("Close anyway"), self._give_up)
            return
        for import_dialog in self.findChildren(ImportDialog):
            import_dialog.reject()
        self._save_all()
        # The window stays for the moment that saving takes, so that a failure is seen and loses nothing.
        self._closing = not all(document.is_saved for document in self._documents)
        event.setAccepted(not self._closing)
        if not self._closing and self._on_leave is not None:
            self._on_leave()

    def _give_up(self) -> None:
        for document in self._documents:
            if document.trouble:
                document.abandon()
        self.close()

    def _read_shelf(self) -> None:
        shelf = self._context.shelf
        self._context.in_background(lambda: (shelf.own_decks(), shelf.unreadable()), self, self._shelf_read)

    def _shelf_read(self, found: tuple[dict[str, CustomDeck], list[str]]) -> None:
        decks, self._damaged = found
        known = {document.id: document for document in self._documents}
        for id, deck in decks.items():
            if id in known:
                known[id].follow(deck)
            else:
                known[id] = self._add_document(id, deck)
        if self.document is None:
            self._switch(known.get(self._wanted))
        else:
            self._refresh()

    def _add_document(self, id: str, deck: CustomDeck) -> DeckDocument:
        self._documents.append(document := DeckDocument(self._context, id, deck, self))
        document.changed.connect(self._refresh)
        document.saving_changed.connect(self._saving_changed)
        return document

    def _switch(self, document: DeckDocument | None) -> None:
        """To this deck, or to a new one."""
        if (old := self.document) is not None and old is not document:
            old.save()
            if not old.id and old.is_saved and old in self._documents:
                self._documents.remove(old)  # nothing was ever put in it
        self.document = document or self._add_document("", CustomDeck(self._fresh_name()))
        self._build()

    def _fresh_name(self) -> str:
        names = [tr("My deck"), *(f"{tr('My deck')} {n + 2}" for n in range(len(self._documents)))]
        return next(name for name in names if all(document.deck.name != name for document in self._documents))

    def _build(self) -> None:
        if self.document is None:
            return
        self.setWindowTitle(tr("Deck editor"))
        self._decks = QComboBox(minimumContentsLength=18)
        self._decks.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._decks.setMinimumWidth(120)
        self._decks.setAccessibleName(tr("Decks"))
        # Queued: switching replaces the box that is sending the signal.
        self._decks.activated.connect(self._deck_chosen, Qt.ConnectionType.QueuedConnection)
        importing = parts.button(tr("Import…"), name="import")
        importing.setMenu(menu := QMenu(importing))
        menu.addAction(tr("Photos, a ZIP, a table or a deck…"), lambda: choosers.choose_files(self, self.import_files))
        menu.addAction(tr("A whole folder…"), lambda: choosers.choose_folder(self, self.import_files))
        menu.addAction(tr("Scanned sheets of cards…"), lambda: choosers.choose_scans(self, self.import_scans))
        menu.addAction(tr("A list of cards…"), self._ask_for_lines)
        self._export = parts.button(tr("Export…"), self._ask_where, name="export")
        self._print = parts.button(tr("Print…"), self._ask_to_print, name="print")
        self._delete = parts.button(tr("Delete deck"), self._ask_to_delete, "quiet", "delete_deck")
        self._status = parts.label(look="quiet", wrap=False)
        new = parts.button(tr("New deck"), lambda: self._switch(None), name="new_deck")
        done = parts.button(tr("Done"), self.close, "primary", "done")
        tools = (self._decks, new, importing, self._export, self._print, self._delete)
        bar = parts.frame(parts.row(*tools, parts.STRETCH, self._status, done, margin=10), "bar")
        self._trouble = parts.label()
        self._retry = parts.button(tr("Try again"), self._save_all, name="retry")
        self._banner = parts.frame(parts.row(self._trouble, self._retry, margin=10, grow=self._trouble), "banner")
        self.pane = EditorPane(self._context, self.document, can_try=self._on_try is not None)
        self.pane.try_wanted.connect(self._try)
        self.pane.files_brought.connect(self.import_files)
        self.pane.lines_brought.connect(self.import_lines)
        page = QWidget()
        page.setLayout(parts.column(bar, self._banner, self.pane, spacing=0))
        parts.replace_page(self, page)
        self._refresh()
        self.pane.form.title.setFocus()

    def _deck_chosen(self, index: int) -> None:
        self._switch(self._documents[index])
        self._decks.setFocus()

    def _save_all(self) -> None:
        for document in self._documents:
            document.save()

    def _saving_changed(self) -> None:
        self._refresh()
        if self._closing:
            self._closing = False
            self.close()

    def _refresh(self) -> None:
        if (document := self.document) is None:
            return
        names = [one.deck.name or one.id for one in self._documents]
        if names != [self._decks.itemText(index) for index in range(self._decks.count())]:
            self._decks.clear()
            self._decks.addItems(names)
        self._decks.setCurrentIndex(self._documents.index(document))
        self._export.setEnabled(bool(document.deck.cards or document.deck.missions))
        self._print.setEnabled(bool(playable(document.deck).cards))
        self._delete.setEnabled(bool(document.id) or not document.is_saved)
        saving = "" if document.trouble else tr("Saving…")
        self._status.setText((tr("Saved") if document.id else "") if document.is_saved else saving)
        self._status.setVisible(self.width() >= _ROOM_FOR_STATUS)
        sentence = tr("“{name}” is not saved yet. {cause}")
        unsaved = [sentence.format(name=one.deck.name, cause=one.trouble) for one in self._documents if one.trouble]
        self._trouble.setText("\n".join(unsaved + self._damaged))
        self._retry.setVisible(bool(unsaved))
        self._banner.setVisible(bool(unsaved or self._damaged))

    def _try(self) -> None:
        if (document := self.document) is None or (on_try := self._on_try) is None:
            return
        document.save()
        # This runs after the saving, which gives a new deck its id. A failure has its banner by then.
        self._context.in_background(lambda: None, self, lambda _: document.trouble or on_try(document.id))

    def _ask_for_lines(self) -> None:
        def remember(text: str) -> None:
            self._lines = text

        choosers.ask_for_lines(self, self._lines, remember, lambda: self.import_lines(self._lines))

    def _import(self, read: Callable[[Import], None], typed: bool = False, scans: bool = False) -> None:
        def keep(cards: CustomDeck, apart: bool) -> None:
            if apart:
                self._switch(None)
            if self.document is not None:
                self.document.add(cards)
            if typed:
                self._lines = ""

        into = self.document.deck if self.document else CustomDeck("")
        ImportDialog(self._context, read, into, self, scans).kept.connect(keep)

    def _ask_where(self) -> None:
        if (document := self.document) is None:
            return

        def export(path: Path) -> None:
            shelf, deck = self._context.shelf, playable(document.deck)
            advice = tr("Send {file} to a friend, who can drop it on this window.").format(file=path)
            self._context.in_background(
                lambda: deck_file.export(shelf, document.id, deck, path),
                self,
                lambda _: parts.inform(self, tr("The deck is packed"), advice),
                choosers.report(self, tr("The deck was not exported")),
            )

        choosers.choose_export(self, document.id or "deck", export)

    def _ask_to_print(self) -> None:
        if self.document is not None:
            ask_how_to_print(self._context, self, playable(self.document.deck))

    def _ask_to_delete(self) -> None:
        if (document := self.document) is None:
            return
        shelf = self._context.shelf

        def deleted(_: None) -> None:
            document.abandon()
            self._documents.remove(document)
            if self.document is document:
                self._switch(next(iter(self._documents), None))
            self._context.decks_changed.emit()

        def delete() -> None:
            document.save()  # so that no later save brings it back, and nothing is lost if it cannot be deleted
            failed = choosers.report(self, tr("The deck was not deleted"))
            self._context.in_background(
                lambda: shelf.delete(document.id) if document.id else None, self, deleted, failed
            )

        question = tr("“{name}” will be gone for good. Rounds already played keep their cards.")
        text = question.format(name=document.deck.name)
        parts.confirm(self, tr("Delete this deck?"), text, tr("Delete deck"), delete)
