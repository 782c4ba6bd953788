"""One deck being edited: its cards, its undo history, and saving it a moment after each change."""

from collections.abc import Hashable

from msgspec import structs
from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal
from shiboken6 import isValid

from tabletop.decks.custom_deck import CustomDeck, DeckError, merged, new_card, playable
from tabletop.protocol import limits
from tabletop.protocol.cards import ANY_LANGUAGE, Card, in_language
from tabletop.text import one_line
from tabletop.widgets.context import Context
from tabletop.wording.language import language

_SAVE_MS = 600


class DeckDocument(QObject):
    """`current` may be one past the last card. That is the next card: it joins the deck once it is written on."""

    changed = Signal()
    saving_changed = Signal()

    def __init__(self, context: Context, id: str, deck: CustomDeck, parent: QObject) -> None:
        super().__init__(parent)
        self.id = id  # a new deck gets one when it is first saved
        self.deck = self._saved = self._sent = deck
        self.current = 0
        self.trouble = ""  # why the last save failed
        self._context = context
        self._next = new_card()
        self._past: list[tuple[CustomDeck, int]] = []
        self._future: list[tuple[CustomDeck, int]] = []
        self._typing: Hashable = None
        self._timer = QTimer(self, singleShot=True, interval=_SAVE_MS)
        self._timer.timeout.connect(self.save)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.save)

    @property
    def card(self) -> Card:
        return self.deck.cards[self.current] if self.on_a_card else self._next

    @property
    def on_a_card(self) -> bool:
        return self.current < len(self.deck.cards)

    @property
    def is_full(self) -> bool:
        return len(self.deck.cards) >= limits.MOST_CARDS

    @property
    def is_saved(self) -> bool:
        return self.deck is self._sent is self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def mission_lines(self) -> list[str]:
        return [_line(mission) for mission in self.deck.missions]

    def choose(self, index: int) -> None:
        self._typing = None
        self._show(self.deck, index)

    def rename(self, name: str) -> None:
        self._change(structs.replace(self.deck, name=one_line(name)), self.current, typing="name")

    def write(self, **words: str) -> None:
        """Change the version that this player reads. A card's other languages stay."""
        card = self.card
        key = in_language({key: key for key in card.words}, language()) or ANY_LANGUAGE
        written = card.words | {key: structs.replace(card.read(key), **words)}
        self._put(structs.replace(card, words=written), typing=(card.id, *words))

    def set_picture(self, card: Card, picture: str | None) -> None:
        """A picture takes a moment to prepare, and `card` may have been changed, moved or left since."""
        latest = next((one for one in self.deck.cards if one.id == card.id), card)
        self._put(structs.replace(latest, picture=picture))

    def write_missions(self, text: str) -> None:
        known = dict(zip(self.mission_lines, self.deck.missions, strict=True))
        missions = tuple(known.get(line, {ANY_LANGUAGE: line}) for line in map(one_line, text.splitlines()) if line)
        self._change(structs.replace(self.deck, missions=missions), self.current, typing="missions")

    def add(self, more: CustomDeck) -> None:
        """Raises `DeckError` if they do not fit. A deck with nothing in it yet takes their name too."""
        deck = merged(self.deck, more)
        if not self.id and not self._past and more.name:
            deck = structs.replace(deck, name=more.name)
        self._change(deck, len(self.deck.cards))
        self.save()

    def move(self, index: int, to: int) -> None:
        cards = list(self.deck.cards)
        if 0 <= index < len(cards):
            to = min(max(to, 0), len(cards) - 1)
            cards.insert(to, cards.pop(index))
            self._change(structs.replace(self.deck, cards=tuple(cards)), to)

    def remove(self) -> None:
        cards = self.deck.cards[: self.current] + self.deck.cards[self.current + 1 :]
        self._change(structs.replace(self.deck, cards=cards), min(self.current, len(cards) - 1))

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def follow(self, on_disk: CustomDeck) -> None:
        """Take up what another window saved, so as not to write over it later."""
        if self.is_saved and on_disk != playable(self.deck):
            self._saved = self._sent = on_disk
            self._change(on_disk, self.current)

    def save(self) -> None:
        self._timer.stop()
        if self.deck is self._sent and not self.trouble:
            return
        deck, context, shelf = self.deck, self._context, self._context.shelf
        self._sent = deck

        def write() -> str:
            # Saves run in order on one thread, so the second one already sees the id that the first one got.
            try:
                if self.id:
                    shelf.save(self.id, deck)
                else:
                    self.id = shelf.add(deck)
            except DeckError as error:
                return str(error)
            return ""

        def written(trouble: str) -> None:
            if isValid(self):
                self.trouble, self._saved = trouble, self._saved if trouble else deck
                self.saving_changed.emit()
            if not trouble:
                context.decks_changed.emit()

        context.in_background(write, context, written)

    def abandon(self) -> None:
        """Save nothing more."""
        self._timer.stop()
        self._saved, self._sent, self.trouble = self.deck, self.deck, ""

    def _put(self, card: Card, typing: Hashable = None) -> None:
        cards, shown = {one.id: one for one in self.deck.cards}, self.card.id
        if card.id in cards or not self.is_full:
            cards[card.id] = card
            if card.id == self._next.id:
                self._next = new_card()
            current = list(cards).index(shown) if shown in cards else len(cards)
            self._change(structs.replace(self.deck, cards=tuple(cards.values())), current, typing)

    def _change(self, deck: CustomDeck, current: int, typing: Hashable = None) -> None:
        """Keystrokes in one field, one after another, are one step of undo."""
        if deck != self.deck:
            if typing is None or typing != self._typing:
                self._past.append((self.deck, self.current))
            self._future.clear()
            self._typing = typing
            self._show(deck, current)

    def _travel(self, source: list[tuple[CustomDeck, int]], target: list[tuple[CustomDeck, int]]) -> None:
        if source:
            target.append((self.deck, self.current))
            self._typing = None
            self._show(*source.pop())

    def _show(self, deck: CustomDeck, current: int) -> None:
        # Not restarted by each key, or a fast typist would never be saved.
        if deck is not self._sent and not self._timer.isActive():
            self._timer.start()
        self.deck, self.current = deck, max(0, min(current, len(deck.cards), limits.MOST_CARDS - 1))
        self.changed.emit()


def _line(mission: dict[str, str]) -> str:
    return one_line(in_language(mission, language()) or "")
