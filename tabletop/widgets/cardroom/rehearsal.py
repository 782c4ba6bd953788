"""A practice hand and a mission, with nobody to glare at you."""

import random
import time

from PySide6.QtCore import Property, QObject, Qt, Signal, Slot
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tabletop.protocol.cards import in_language
from tabletop.store.card_notes import Excuse
from tabletop.widgets import parts
from tabletop.widgets.cardroom.deck_search import NumberedCard, SearchableDeck
from tabletop.widgets.cardroom.note_store import NoteStore
from tabletop.widgets.context import Context
from tabletop.widgets.qml_types import Record, qml_model, record_property
from tabletop.widgets.quick import Face
from tabletop.widgets.theme import scaled
from tabletop.wording.language import language, tr

HINTS = 3


class Deal(Record, frozen=True):
    mission: str
    faces: tuple[Face, ...]


@qml_model
class Hand(QObject):
    rolled = Signal()
    changed = Signal()
    picked = Signal()

    def __init__(self, dice: random.Random, parent: QObject) -> None:
        super().__init__(parent)
        self.cards: list[NumberedCard] = []
        self.place = 0
        self._dice = dice
        self._mission: dict[str, str] = {}

    def roll(self, deck: SearchableDeck) -> None:
        """As at the table, each hint is a roll of its own, so a card may come up twice."""
        self.cards = self._dice.choices(deck.cards, k=HINTS)
        self._mission = dict(self._dice.choice([m for m in deck.missions if m != self._mission] or deck.missions))
        self.changed.emit()
        self.pick(0)
        self.rolled.emit()

    @Slot(int)
    def pick(self, place: int) -> None:
        self.place = place % HINTS
        self.picked.emit()

    def read_mission(self) -> str:
        return in_language(self._mission, language()) or ""

    def _deal(self) -> Deal:
        return Deal(self.read_mission(), tuple(entry.face for entry in self.cards))

    deal = record_property(Deal, _deal, changed)
    chosen = Property(int, lambda self: self.place, notify=picked)


class _ExcuseField(QPlainTextEdit):
    finished = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not enter or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            super().keyPressEvent(event)
        elif not self.textCursor().block().layout().preeditAreaText():  # an input method is still composing
            self.finished.emit()


class Rehearsal(QWidget):
    def __init__(self, context: Context, notes: NoteStore, dice: random.Random) -> None:
        super().__init__()
        self._context, self._notes = context, notes
        self.hand = Hand(dice, self)
        self.stage = context.quick.view("cardroom/Rehearsal.qml", hand=self.hand)
        self.setFocusProxy(self.stage)
        self._prompt = parts.prose(look="strong", name="prompt")
        self._excuse = parts.named(_ExcuseField(tabChangesFocus=True), "excuse")
        self._keep = parts.button("", self.keep, "primary", "keep")
        form = parts.column(self._prompt, parts.row(self._excuse, self._keep, spacing=12), margin=14)
        self.setLayout(parts.column(self.stage, parts.frame(form, "bar"), spacing=0, grow=self.stage))

        self._excuse.finished.connect(self.keep)
        self._excuse.textChanged.connect(self._invite)
        self.hand.picked.connect(self._invite)
        self.stage.rootObject().typed.connect(self._begin_writing)  # type: ignore[attr-defined]
        context.restyled.connect(self._reword)
        context.zoomed.connect(self._reword)
        self._reword()

    def roll(self, deck: SearchableDeck) -> None:
        self.keep()  # it was written for the hand that is about to go
        self.hand.roll(deck)

    def keep(self) -> None:
        if text := self._excuse.toPlainText().strip():
            entry = self.hand.cards[self.hand.place]
            self._notes.add(Excuse(entry.card.id, self.hand.read_mission(), text, time.time()))
            self.stage.setFocus()
            self._excuse.clear()
            self._prompt.setText(tr("Kept with “{card}”. Try another card, or deal again.").format(card=entry.name))
            self.stage.rootObject().kept.emit()  # type: ignore[attr-defined]

    @Slot(str)
    def _begin_writing(self, text: str) -> None:
        self._excuse.setFocus()
        self._excuse.insertPlainText(text)

    def _invite(self) -> None:
        self._keep.setEnabled(bool(self._excuse.toPlainText().strip()))
        if self.hand.cards:
            card = self.hand.cards[self.hand.place].name
            self._prompt.setText(tr("Your card: “{card}”. So why did the mission fail?").format(card=card))

    def _reword(self) -> None:
        self._excuse.setFixedHeight(scaled(32 + 0.4 * self._context.settings.text_size))
        self._excuse.setAccessibleName(tr("Your excuse"))
        self._excuse.setPlaceholderText(tr("It was all going so well, Your Vileness, and then…"))
        self._keep.setText(tr("Keep this excuse"))
        self.stage.setAccessibleName(tr("Your practice hand"))
        self.hand.changed.emit()
        self._invite()
