"""One deck's workspace: its name, its cards on the table, the forms, and what is dropped or pasted there."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDragMoveEvent, QDropEvent, QImage, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QButtonGroup, QStackedWidget, QWidget

from tabletop.decks import photos
from tabletop.decks.custom_deck import LONGEST_NAME, at, playable
from tabletop.decks.cut import Cut
from tabletop.decks.importers import file_tree
from tabletop.protocol import limits
from tabletop.widgets.context import Context
from tabletop.widgets.editor.card_grid import CardGridModel, quick_view
from tabletop.widgets.editor.choosers import choose_picture, report
from tabletop.widgets.editor.cut_dialog import CropDialog
from tabletop.widgets.editor.deck_document import DeckDocument
from tabletop.widgets.editor.fields import EditorKeys, has_image, line_field
from tabletop.widgets.editor.form import CardForm, MissionsForm
from tabletop.widgets.parts import art, button, column, frame, inform, label, row
from tabletop.wording.language import tr

_Key = QKeySequence.StandardKey


class EditorPane(QWidget):
    files_brought = Signal(list)
    lines_brought = Signal(str)
    try_wanted = Signal()

    def __init__(self, context: Context, document: DeckDocument, can_try: bool) -> None:
        super().__init__()
        self._context, self._document = context, document
        self.name = line_field(tr("Deck name"), tr("Name your deck"), LONGEST_NAME)
        self.name.setProperty("look", "code")
        self._undo = button(tr("Undo"), document.undo, "quiet", "undo")
        self._redo = button(tr("Redo"), document.redo, "quiet", "redo")
        self._model = CardGridModel(context.shelf.pictures, self)
        self.cards = quick_view(context, "CardGrid.qml", tr("The deck's cards"), model=self._model, editable=True)
        self.cards.give("invitation", tr("New card"))
        self._count = label(look="strong")
        self.form = CardForm(context, document, self.paste)
        self.missions = MissionsForm(document)
        self._pages = QStackedWidget()
        self._tabs = QButtonGroup(self)
        for page, caption, name in ((self.form, tr("Card"), "card"), (self.missions, tr("Missions"), "missions")):
            tab = button(caption, look="quiet", name=name)
            tab.setCheckable(True)
            self._tabs.addButton(tab, self._pages.addWidget(page))
        self._tabs.idToggled.connect(lambda: self._pages.setCurrentIndex(self._tabs.checkedId()))
        self._tabs.button(0).setChecked(True)
        self._panel = frame(column(row(*self._tabs.buttons()), self._pages, margin=12), "panel")
        self._panel.setFixedWidth(max(380, self._panel.minimumSizeHint().width()))
        hint = label(tr("Drop photos, a folder, a ZIP or a spreadsheet on the table, or paste a list."), "quiet")
        self._try = button(tr("Try this deck"), self.try_wanted.emit, name="try")
        self._try.setIcon(art("robot"))
        words = column(row(self._count, self._try, grow=self._count), hint, spacing=2)
        table = column(row(self.name, self._undo, self._redo), self.cards, words)
        self.setLayout(row(table, self._panel, spacing=14, margin=14))
        self.setAcceptDrops(True)
        self._try.setVisible(can_try)

        EditorKeys(self.name)
        self.name.textEdited.connect(document.rename)
        self.name.returnPressed.connect(self._open_card)
        self._model.chosen.connect(self._choose)
        self._model.opened.connect(self._open_card)
        self._model.moved.connect(document.move)
        self._model.removed.connect(document.remove)
        self.form.picture_wanted.connect(
            lambda: choose_picture(self, lambda path: self._give_picture(picture_reader(path)))
        )
        self.form.crop_wanted.connect(self._ask_to_crop)
        QShortcut(_Key.Undo, self).activated.connect(document.undo)
        QShortcut(_Key.Redo, self).activated.connect(document.redo)
        QShortcut(_Key.Paste, self).activated.connect(self._paste_clipboard)
        QShortcut(_Key.New, self).activated.connect(self._start_card)
        document.changed.connect(self._refresh)
        self._refresh()

    def paste(self, data: QMimeData) -> bool:
        return self._take(data, onto_card=True)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        event.setAccepted(data.hasUrls() or data.hasImage() or data.hasText())

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        onto_card = self._is_over_card(event) and _one_picture(event.mimeData()) is not None
        self._light_up(card=onto_card, table=not onto_card)
        _accept_copy(event)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._light_up(card=False, table=False)

    def dropEvent(self, event: QDropEvent) -> None:
        self._light_up(card=False, table=False)
        if self._take(event.mimeData(), self._is_over_card(event)):
            _accept_copy(event)

    def _is_over_card(self, event: QDropEvent) -> bool:
        return self.form.isVisible() and self._panel.geometry().contains(event.position().toPoint())

    def _light_up(self, card: bool, table: bool) -> None:
        self.form.preview.give("dropHint", tr("Drop to put it on this card") if card else "")
        self.cards.give("dropHint", tr("Drop to make new cards") if table else "")

    def _paste_clipboard(self) -> None:
        self.paste(QApplication.clipboard().mimeData())

    def _take(self, data: QMimeData, onto_card: bool) -> bool:
        picture, paths = _one_picture(data), _paths(data)
        if picture is not None and (onto_card or not paths):
            if not onto_card:
                self._start_card()
            self._give_picture(picture)
        elif paths:
            self.files_brought.emit(paths)
        elif data.hasUrls():
            inform(self, tr("This is only a link"), tr("Copy the picture itself, or save it and drop the file here."))
        elif data.text().strip():
            self.lines_brought.emit(data.text())
        else:
            return False
        return True

    def _give_picture(self, prepare: Callable[[], bytes]) -> None:
        document, card, pictures = self._document, self._document.card, self._context.shelf.pictures

        def keep() -> str:
            data = prepare()
            with at(pictures.folder):
                return pictures.add(data)

        self._tabs.button(0).setChecked(True)
        failed = report(self.window(), tr("This picture will not do"))
        self._context.in_background(keep, document, lambda picture: document.set_picture(card, picture), failed)

    def _ask_to_crop(self) -> None:
        file = self._context.shelf.pictures.find(self._document.card.picture or "")
        if file is None:
            inform(self, tr("Crop and turn"), tr("This picture is gone from this computer. Give the card another."))
        else:
            CropDialog(self._context, file, self.window()).chosen.connect(partial(self._crop, file))

    def _crop(self, file: Path, cut: Cut) -> None:
        def crop() -> bytes:
            from tabletop.decks import cutting

            with at(file):
                return cutting.cropped(file.read_bytes(), cut)

        self._give_picture(crop)

    def _choose(self, index: int) -> None:
        self._tabs.button(0).setChecked(True)
        self._document.choose(index)

    def _open_card(self) -> None:
        self._tabs.button(0).setChecked(True)
        self.form.title.setFocus()

    def _start_card(self) -> None:
        self._open_card()
        self.form.start_card()

    def _refresh(self) -> None:
        document, cards = self._document, self._document.deck.cards
        if self.name.text().split() != document.deck.name.split():
            self.name.setText(document.deck.name)
        self._model.lay_out(cards, min(max(len(cards) + 1, limits.FEWEST_CARDS), limits.MOST_CARDS))
        self.cards.give("cards", len(cards))
        self.cards.give("current", document.current)
        self._undo.setEnabled(document.can_undo)
        self._redo.setEnabled(document.can_redo)
        count = len(playable(document.deck).cards)
        self._try.setEnabled(count >= limits.FEWEST_CARDS)
        if count < limits.FEWEST_CARDS:
            sentence = tr("Cards: {count} of the {fewest} that a round needs. A small deck can be mixed with another.")
        elif document.is_full:
            sentence = tr("Cards: {count}. The deck is full.")
        else:
            sentence = tr("Cards: {count}. Ready to play: choose this deck when you host.")
        self._count.setText(sentence.format(count=count, fewest=limits.FEWEST_CARDS))


def _accept_copy(event: QDropEvent) -> None:
    event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the file manager would delete the original
    event.accept()


def _paths(data: QMimeData) -> Sequence[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def _one_picture(data: QMimeData) -> Callable[[], bytes] | None:
    """How to get the picture, if that is all there is."""
    if paths := _paths(data):
        return picture_reader(paths[0]) if len(paths) == 1 and paths[0].suffix.lower() in photos.SUFFIXES else None
    if has_image(data):
        image = QImage(data.imageData())
        return lambda: photos.from_image(image)
    return None


def picture_reader(path: Path) -> Callable[[], bytes]:
    def read() -> bytes:
        with at(file_tree.shown(path)):
            return photos.scaled_down(file_tree.on_disk(path).read(limits.PICTURE_BYTES))

    return read
