"""The controls of a sheet of choices. They show what a `Chooser` says is chosen, and ask it for changes."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QSize, Qt, Signal, Slot
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLabel, QPushButton, QSizePolicy, QWidget

from tabletop.lifetime import discard
from tabletop.protocol.cards import CASTLE_DECK, STANDARD_DECK
from tabletop.widgets.context import Context
from tabletop.widgets.parts import STRETCH, column, label, named, picture, prose, row
from tabletop.widgets.theme import scaled
from tabletop.wording.language import tr

if TYPE_CHECKING:
    from tabletop.decks.shelf import DeckLabel

Described = tuple[str, str, str]  # as in `wording/choices.py`


class Chooser(QObject):
    changed = Signal()

    def chosen(self, name: str) -> Any:
        raise NotImplementedError

    def choose(self, name: str, value: Any) -> None:
        raise NotImplementedError

    def may_choose(self, name: str) -> bool:
        return True


class _Option(QPushButton):
    """It is lit by the chooser alone, so a choice that was refused never looks made."""

    def __init__(
        self, chooser: Chooser, name: str, is_lit: Callable[[Any], bool], picked: Callable[[Any], object], look: str
    ) -> None:
        super().__init__()
        self._chooser, self._name, self._is_lit, self._picked = chooser, name, is_lit, picked
        self.setCheckable(True)
        self.setAutoDefault(True)
        self.setProperty("look", look)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        chooser.changed.connect(self._refresh)
        self._refresh()

    def nextCheckState(self) -> None:
        self._chooser.choose(self._name, self._picked(self._chooser.chosen(self._name)))

    @Slot()
    def _refresh(self) -> None:
        self.setChecked(self._is_lit(self._chooser.chosen(self._name)))
        self.setEnabled(self._chooser.may_choose(self._name))


class _Card(_Option):
    """A picture, a name and a sentence."""

    def describe(self, name: str, art: str, title: str, sentence: str, large: bool = False) -> "_Card":
        words = column(prose(title, "name"), *([prose(sentence, "quiet")] if sentence else []), spacing=0)
        if large:
            (emblem := picture(art, 84)).setMinimumHeight(scaled(84))  # so that the names stand in line
            self.face: QBoxLayout = column(emblem, words, STRETCH, margin=12)
        else:
            words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
            self.face = row(picture(art, 40), words, spacing=10, margin=8, grow=words)
        self.setLayout(self.face)
        for text in self.findChildren(QLabel) if large else ():
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAccessibleDescription(sentence)
        return named(self, name, title)

    def sizeHint(self) -> QSize:
        return self.face.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.face.minimumSize()


def _is(value: object) -> tuple[Callable[[Any], bool], Callable[[Any], object]]:
    return lambda chosen: bool(chosen == value), lambda _: value


def one_of(chooser: Chooser, name: str, options: Mapping[str, Described], large: bool = True) -> QBoxLayout:
    cards = row()
    for value, (art, title, sentence) in options.items():
        card = _Card(chooser, name, *_is(value), "option")
        cards.addWidget(card.describe(f"{name}-{value}", art, tr(title), tr(sentence), large), 1)
    return cards


def switch(chooser: Chooser, name: str, described: Described) -> QWidget:
    art, title, sentence = described
    card = _Card(chooser, name, bool, lambda on: not on, "option")
    tick = _Option(chooser, name, bool, lambda on: not on, "tick")
    tick.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    card.describe(name, art, tr(title), tr(sentence)).face.addWidget(tick)
    return card


def number(chooser: Chooser, name: str, described: Described, captions: Mapping[int, str]) -> QBoxLayout:
    art, title, sentence = described
    pips = row(spacing=4)
    for value, caption in captions.items():
        pip = named(_Option(chooser, name, *_is(value), "pip"), f"{name}-{value}", f"{tr(title)}: {caption}")
        pip.setText(caption)
        pips.addWidget(pip)
    words = column(prose(tr(title), "name"), *([prose(tr(sentence), "quiet")] if sentence else []), spacing=0)
    return row(8, picture(art, 40), 2, words, pips, margin=2, grow=words)


class Decks(QWidget):
    """Any of the decks on this computer, and at least one."""

    def __init__(self, context: Context, chooser: Chooser) -> None:
        super().__init__()
        self._context, self._chooser = context, chooser
        self._grid = QGridLayout()
        self.setLayout(column(self._grid, label(tr("Pick several to shuffle them together."), "quiet")))
        context.decks_changed.connect(self._read)
        self._read()

    @Slot()
    def _read(self) -> None:
        self._context.in_background(self._context.shelf.labels, self, self._show)

    def _show(self, decks: "Sequence[DeckLabel]") -> None:
        for old in self.findChildren(_Card):
            old.hide()
            discard(old)

        def toggled(deck: str, chosen: Sequence[str]) -> tuple[str, ...]:
            return tuple(other.id for other in decks if (other.id in chosen) != (other.id == deck)) or (deck,)

        for place, deck in enumerate(decks):
            card = _Card(self._chooser, "decks", partial(_holds, deck.id), partial(toggled, deck.id), "option")
            size = tr("Cards: {count}").format(count=deck.cards)
            art = {STANDARD_DECK: "back", CASTLE_DECK: "castle"}.get(deck.id, "quill")
            card.describe(f"deck-{deck.id}", art, deck.name, size)
            self._grid.addWidget(card, *divmod(place, 2))
            self._grid.setColumnStretch(place % 2, 1)


def _holds(deck: str, chosen: Sequence[str]) -> bool:
    return deck in chosen
