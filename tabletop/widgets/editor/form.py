"""The panel beside the cards: the chosen card as it will look, its words, and the deck's missions."""

from collections.abc import Callable

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QSizePolicy, QWidget

from tabletop.palette import Colour
from tabletop.protocol import limits
from tabletop.widgets.context import Context
from tabletop.widgets.editor.card_grid import quick_view
from tabletop.widgets.editor.deck_document import DeckDocument
from tabletop.widgets.editor.fields import EditorKeys, TextField, has_image, line_field
from tabletop.widgets.parts import STRETCH, button, column, label, row, show_if_any
from tabletop.widgets.quick import Face, card_face
from tabletop.widgets.theme import scaled
from tabletop.wording.language import language, tr


class CardForm(QWidget):
    picture_wanted = Signal()
    crop_wanted = Signal()

    def __init__(self, context: Context, document: DeckDocument, paste: Callable[[QMimeData], bool]) -> None:
        super().__init__()
        self._context, self._document = context, document
        self._writing = False
        invitation = tr("Type a title below, or drop or paste a picture here")
        self.preview = quick_view(
            context, "CardPreview.qml", tr("The card as it will look"), invitation=invitation, face=Face()
        )
        self.preview.setClearColor(QColor(Colour.DUSK))
        self.preview.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.preview.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.preview.setMinimumHeight(70)
        self.title = line_field(tr("Card title"), tr("Title. Enter starts the next card"), limits.CARD_TITLE)
        self.text = TextField(tr("Card text"), tr("A line or two, if you like"), limits.CARD_TEXT)
        self.text.setMinimumHeight(scaled(44 * context.settings.text_size / 100))
        self.text.setMaximumHeight(scaled(76 * context.settings.text_size / 100))
        self._note = label(look="trouble")
        picture = button(tr("Picture…"), self.picture_wanted.emit, name="picture")
        self._crop = button(tr("Crop…"), self.crop_wanted.emit, name="crop")
        self._no_picture = button(
            tr("No picture"), lambda: document.set_picture(document.card, None), "quiet", "no_picture"
        )
        self._earlier = button("←", lambda: document.move(document.current, document.current - 1), "quiet", "earlier")
        self._later = button("→", lambda: document.move(document.current, document.current + 1), "quiet", "later")
        for arrow, name in ((self._earlier, tr("Move the card earlier")), (self._later, tr("Move the card later"))):
            arrow.setAccessibleName(name)
            arrow.setToolTip(name)
        self._remove = button(tr("Delete card"), document.remove, "quiet", "delete_card")
        self._next = button(tr("New card"), self.start_card, "primary", "new_card")
        self.setLayout(
            column(
                self.preview,
                self.title,
                self.text,
                self._note,
                row(picture, self._crop, STRETCH, self._no_picture),
                row(self._next, STRETCH, self._earlier, self._later, self._remove),
            )
        )
        EditorKeys(self.title, lambda data: paste(data) if _has_picture(data) or _is_a_list(data) else False)
        EditorKeys(self.text, lambda data: paste(data) if _has_picture(data) else False)
        self.title.textEdited.connect(lambda title: self._write(title=title))
        self.title.returnPressed.connect(self.start_card)
        self.title.inputRejected.connect(lambda: self._too_long(limits.CARD_TITLE))
        self.text.edited.connect(lambda text: self._write(text=text))
        self.text.overflowed.connect(lambda: self._too_long(limits.CARD_TEXT))
        document.changed.connect(self._refresh)
        self._refresh()

    def start_card(self) -> None:
        self._document.choose(len(self._document.deck.cards))
        self.title.setFocus()

    def _write(self, **words: str) -> None:
        # The card tidies its spaces. The field must not, or nobody could type a second word.
        self._writing = True
        self._document.write(**words)
        self._writing = False

    def _too_long(self, most: int) -> None:
        show_if_any(self._note, tr("Only {most} characters fit here.").format(most=most))

    def _refresh(self) -> None:
        document, card = self._document, self._document.card
        words = card.read(language())
        if not self._writing:
            if self.title.text() != words.title:
                self.title.setText(words.title)
            self.text.show_text(words.text)
        face = card_face(document.current + 1, card, self._context.shelf.pictures.of(card))
        self.preview.give("face", face)
        self._note.hide()
        self._crop.setEnabled(bool(card.picture))
        self._no_picture.setEnabled(bool(card.picture))
        self._earlier.setEnabled(document.on_a_card and document.current > 0)
        self._later.setEnabled(document.current < len(document.deck.cards) - 1)
        self._remove.setEnabled(document.on_a_card)
        self._next.setEnabled(not document.is_full)


class MissionsForm(QWidget):
    def __init__(self, document: DeckDocument) -> None:
        super().__init__()
        self._document = document
        self._writing = False
        self.lines = TextField(tr("Missions"), tr("Steal the neighbour's Wi-Fi\nBring back last weekend"))
        self._note = label(look="trouble")
        about = tr("What were the goblins sent to do? One mission on each line. With none, the standard ones serve.")
        self.setLayout(column(label(about, "quiet"), self.lines, self._note))
        EditorKeys(self.lines)
        self.lines.edited.connect(self._write)
        document.changed.connect(self._refresh)
        self._refresh()

    def _write(self, text: str) -> None:
        self._writing = True
        self._document.write_missions(text)
        self._writing = False

    def _refresh(self) -> None:
        missions = self._document.mission_lines
        if not self._writing:
            self.lines.show_text("\n".join(missions))
        long = next((number for number, line in enumerate(missions, 1) if len(line) > limits.MISSION), 0)
        sentence = tr("Mission {number} is too long: the table will show its first {most} characters.")
        show_if_any(self._note, sentence.format(number=long, most=limits.MISSION) if long else "")


def _has_picture(data: QMimeData) -> bool:
    return any(url.isLocalFile() for url in data.urls()) or has_image(data)


def _is_a_list(data: QMimeData) -> bool:
    return len(data.text().strip().splitlines()) > 1
