"""One card, large, with its details, its sample excuses and what the player has written about it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from tabletop.lifetime import discard
from tabletop.store.card_notes import Excuse, Note, StruckOut
from tabletop.widgets import parts
from tabletop.widgets.cardroom.browser import Browser
from tabletop.widgets.cardroom.keys import bind, with_key
from tabletop.widgets.cardroom.note_store import NoteStore
from tabletop.widgets.context import Context
from tabletop.widgets.double_clicks import GUARDED
from tabletop.widgets.theme import scaled
from tabletop.wording.language import language, tr

_PANEL_SHARE = 0.32  # of the width


def _refill(box: QVBoxLayout, widgets: Sequence[QWidget]) -> None:
    while (item := box.takeAt(0)) is not None:
        if (old := item.widget()) is not None:
            old.hide()
            discard(old)
    for widget in widgets:
        box.addWidget(widget)
        widget.show()


class CloseUp(QWidget):
    def __init__(self, context: Context, browser: Browser, notes: NoteStore) -> None:
        super().__init__()
        self._context, self._browser, self._notes = context, browser, notes
        self._card = ""
        self._revealed = False
        self._listed: list[Excuse] = []
        self.stage = context.quick.view("cardroom/CloseUp.qml", browser=browser)
        self.stage.setProperty(GUARDED, True)  # a double click on a tile must not go on to hide the card's words
        self.setFocusProxy(self.stage)

        self._about, self._samples, self._kept = (parts.column(spacing=10) for _ in range(3))
        self._reveal = parts.button("", self._toggle_samples, name="reveal")
        self._note_heading = parts.label(look="heading")
        self._saved = parts.label(look="quiet", wrap=False, name="saved")
        self._note = parts.named(QPlainTextEdit(tabChangesFocus=True), "note")
        self._note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._note.textChanged.connect(self._save_note)
        heading = parts.row(self._note_heading, parts.STRETCH, self._saved)
        self._panel = QScrollArea(widgetResizable=True)
        self._panel.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._panel.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        content = (self._about, 4, self._reveal, self._samples, 8, heading, self._note, 8, self._kept, parts.STRETCH)
        self._panel.setWidget(parts.frame(parts.column(*content, spacing=10, margin=20)))
        self.setLayout(parts.row(self.stage, parts.frame(parts.row(self._panel), "bar"), spacing=0, grow=self.stage))

        bind(self, self._toggle_samples, "Ctrl+E")
        bind(self, self._begin_note, "Ctrl+N")
        bind(self, browser.toggleFavourite, "Ctrl+D")
        bind(self, partial(browser.turn, -1), "PgUp")
        bind(self, partial(browser.turn, 1), "PgDown")
        browser.moved.connect(self._show_card)
        notes.opened.connect(self._show_card)
        notes.changed.connect(self._show_notes)
        notes.state_changed.connect(self._show_saved)
        context.restyled.connect(self._reword)
        context.zoomed.connect(self._reword)
        self._reword()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._panel.setFixedWidth(round(self.width() * _PANEL_SHARE))

    def _reword(self) -> None:
        scale = self._context.settings.text_size / 100
        self._note.setFixedHeight(scaled(120 * scale))
        self._note_heading.setText(tr("My note"))
        self._note.setAccessibleName(tr("My note"))
        self._note.setPlaceholderText(with_key(tr("Only you will see it"), "Ctrl+N"))
        self._reveal.setToolTip(with_key(tr("Show sample excuses"), "Ctrl+E"))
        self.stage.setAccessibleName(tr("The card, large"))
        self._listed = []
        _refill(self._kept, [])
        self._show_card()

    def _show_card(self) -> None:
        if (entry := self._browser.selected) is None:
            return
        if entry.card.id != self._card:
            self._card, self._revealed = entry.card.id, False
            self._saved.clear()
            with QSignalBlocker(self._note):
                self._note.clear()  # with its undo history, which belongs to the last card
            self._panel.verticalScrollBar().setValue(0)
        words = entry.card.read(language())
        about = [parts.prose(entry.name, "heading")]
        if len(words.text) > 100:  # small on the card, or cut short
            about.append(parts.prose(words.text))
        if words.details:
            about.append(parts.prose(tr("Any of these could be to blame:"), "quiet"))
            about.append(parts.prose("\n".join(f"•  {detail}" for detail in words.details)))
        _refill(self._about, about)
        self._show_samples()
        self._show_notes()

    def _toggle_samples(self) -> None:
        self._revealed = not self._revealed
        self._show_samples()

    def _show_samples(self) -> None:
        samples = entry.card.read(language()).excuses if (entry := self._browser.selected) else ()
        self._reveal.setVisible(bool(samples))
        self._reveal.setText(tr("Hide sample excuses") if self._revealed else tr("Show sample excuses"))
        shown = [parts.prose(text, "story") for text in samples if self._revealed]
        _refill(self._samples, [parts.frame(parts.row(sample, margin=10), "panel") for sample in shown])

    def _begin_note(self) -> None:
        self._note.setFocus()
        self._note.moveCursor(QTextCursor.MoveOperation.End)
        self._panel.ensureWidgetVisible(self._note)

    def _save_note(self) -> None:
        self._saved.setText(tr("Saving…"))
        self._notes.add(Note(self._card, self._note.toPlainText()))

    def _show_saved(self) -> None:
        if self._saved.text():
            waiting = tr("Not saved") if self._notes.stuck else tr("Saving…")
            self._saved.setText(tr("Saved") if self._notes.saved else waiting)

    def _show_notes(self) -> None:
        # Until the saved note has been read, typing would write over it.
        self._note.setReadOnly(not self._notes.is_open)
        if (note := self._notes.texts.get(self._card, "")) != self._note.toPlainText():
            with QSignalBlocker(self._note):
                self._note.setPlainText(note)
        if (excuses := self._notes.excuses.get(self._card, [])) != self._listed:
            self._listed = list(excuses)
            heading = [parts.prose(tr("My excuses"), "heading")] if excuses else []
            _refill(self._kept, [*heading, *map(self._excuse_panel, reversed(excuses))])

    def _excuse_panel(self, excuse: Excuse) -> QWidget:
        delete = parts.button(tr("Delete"), partial(self._ask_to_delete, excuse), "quiet", "delete")
        delete.setAccessibleDescription(excuse.text)
        mission = parts.prose(tr("Mission: {mission}").format(mission=excuse.mission), "quiet")
        lines = parts.column(mission, parts.prose(excuse.text, "story"), parts.row(parts.STRETCH, delete), margin=10)
        return parts.frame(lines, "panel")

    def _ask_to_delete(self, excuse: Excuse) -> None:
        def delete() -> None:
            self.stage.setFocus()
            self._notes.add(StruckOut(excuse))

        parts.confirm(self, tr("Delete this excuse?"), tr("It cannot be brought back."), tr("Delete"), delete)
