"""The card room, as a page or a window: the grid, and the way to its other two pages."""

import random
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QSize, Qt, Signal, Slot
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QPlainTextEdit, QStackedWidget, QWidget

from tabletop.decks.custom_deck import CustomDeck
from tabletop.protocol.cards import STANDARD_DECK
from tabletop.widgets import parts
from tabletop.widgets.cardroom.browser import Browser
from tabletop.widgets.cardroom.deck_search import SearchableDeck, open_deck
from tabletop.widgets.cardroom.keys import bind
from tabletop.widgets.cardroom.note_store import NoteStore
from tabletop.widgets.cardroom.toolbar import Toolbar
from tabletop.widgets.context import Context
from tabletop.widgets.double_clicks import guard_against_double_clicks
from tabletop.widgets.side_windows import show_side_window
from tabletop.wording.language import tr

if TYPE_CHECKING:
    from tabletop.widgets.cardroom.closeup import CloseUp
    from tabletop.widgets.cardroom.rehearsal import Rehearsal


class CardRoom(QWidget):
    first_page_drawn = Signal()  # every picture in sight is there
    resized = Signal(QSize)

    def __init__(
        self,
        context: Context,
        dice: random.Random | None = None,
        on_leave: Callable[[], object] | None = None,
        on_decks: Callable[[str], object] | None = None,
    ) -> None:
        """With `on_leave` it is a page, which has a way home. `on_decks` opens the editor at a deck."""
        super().__init__()
        self._context, self._on_leave, self._on_decks = context, on_leave, on_decks or self._open_editor
        self._dice = dice or random.SystemRandom()
        self._deck = SearchableDeck()
        self._wanted = STANDARD_DECK
        self._deck_trouble = ""
        self._closing = self._regardless = False
        self._close_up: CloseUp | None = None
        self._rehearsal: Rehearsal | None = None
        self._notes = NoteStore.of(context)

        # Qt deletes children in order, and the views must go before the model that they read.
        self._pages = QStackedWidget()
        self._bar = Toolbar(is_page=on_leave is not None)
        self._trouble = parts.label(look="trouble", name="trouble")
        self.setLayout(parts.column(self._bar, self._trouble, self._pages, spacing=0))
        self._browser = Browser(self._notes, self)
        self._grid = context.quick.view("cardroom/Gallery.qml", browser=self._browser)
        self._pages.addWidget(self._grid)
        self._connect()
        self._reword()
        if on_leave is None:
            guard_against_double_clicks(self)
        self.setMinimumSize(QSize(900, 440).boundedTo(parts.room_on_screen(self)))
        parts.fit_to_screen(self, 1280, 800)
        self._grid.setFocus()
        self._read_deck()

    def _connect(self) -> None:
        bar, gallery = self._bar, cast(Any, self._grid.rootObject())
        gallery.opened.connect(self._look_closer)
        gallery.typed.connect(self._begin_search)
        gallery.filled.connect(self._settle)
        gallery.unmarked.connect(self._browser.refilter, Qt.ConnectionType.QueuedConnection)
        bar.home.clicked.connect(self.leave)
        bar.back.clicked.connect(self._show_grid)
        bar.decks.currentIndexChanged.connect(self._choose_deck)
        bar.search.textChanged.connect(self._browser.search)
        bar.search.returnPressed.connect(self._leave_search)
        bar.favourites.toggled.connect(self._browser.keep_to_favourites)
        bar.roll.clicked.connect(self._roll)
        bar.my_decks.clicked.connect(self._edit_decks)
        bar.print.clicked.connect(self._print)
        bind(self, bar.print.click, "Ctrl+P")
        bind(self, self._go_back, "Esc")
        bind(self, self._find, "Ctrl+F")
        bind(self, bar.roll.click, "Ctrl+R")
        bind(self, self.leave, "Ctrl+W")
        bind(self._grid, bar.favourites.toggle, "Ctrl+Shift+D")
        bind(self._grid, lambda: gallery.toggleFavourite(), "Ctrl+D")
        bind(self._grid, lambda: gallery.zoom(1), "Ctrl++", "Ctrl+=")
        bind(self._grid, lambda: gallery.zoom(-1), "Ctrl+-")
        bind(bar.search, self._grid.setFocus, "Down").setContext(Qt.ShortcutContext.WidgetShortcut)
        self._browser.listed.connect(self._leave_empty_close_up)
        self._notes.state_changed.connect(self._show_trouble)
        self._notes.state_changed.connect(self._finish_closing, Qt.ConnectionType.QueuedConnection)
        self._context.decks_changed.connect(self._read_deck)
        self._context.restyled.connect(self._reword)
        self._context.zoomed.connect(self._reword)

    def _reword(self) -> None:
        self.setWindowTitle(tr("Card room"))
        self._grid.setAccessibleName(tr("All cards"))
        self._bar.show_deck(self._deck)
        self._browser.reword()
        self._name_page()
        self._show_trouble()

    def _choose_deck(self) -> None:
        self._wanted = self._bar.decks.currentData()
        self._read_deck()

    def _read_deck(self) -> None:
        work = partial(open_deck, self._context.shelf, self._wanted)
        self._context.in_background(work, self, self._show_deck, self._deck_failed)

    def _show_deck(self, deck: SearchableDeck) -> None:
        self._deck, self._deck_trouble = deck, ""
        self._bar.show_deck(deck)
        self._browser.show_deck(deck)
        self._show_trouble()

    def _deck_failed(self, error: BaseException) -> None:
        self._wanted = self._deck.id
        self._deck_trouble = tr("That deck cannot be read ({error}).").format(error=error)
        self._bar.show_deck(self._deck)
        self._show_trouble()

    def _settle(self) -> None:
        self.first_page_drawn.emit()
        self._notes.catch_up()  # not sooner: loading SQLAlchemy would hold the pictures up

    def _show_trouble(self) -> None:
        parts.show_if_any(self._trouble, self._notes.trouble or self._deck_trouble)

    def _turn_to(self, page: QWidget) -> None:
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        page.setFocus()
        self._name_page()

    def _name_page(self) -> None:
        page = self._pages.currentWidget()
        title = tr("Rehearsal") if page is self._rehearsal else tr("Card room")
        self._bar.show_page("" if page is self._grid else title)

    def _show_grid(self) -> None:
        if self._rehearsal is not None:
            self._rehearsal.keep()
        self._turn_to(self._grid)
        self._browser.refilter()

    def _look_closer(self) -> None:
        from tabletop.widgets.cardroom.closeup import CloseUp

        if self._browser.selected is not None:
            self._notes.catch_up()
            self._close_up = self._close_up or CloseUp(self._context, self._browser, self._notes)
            self._close_up.stage.give("magnified", False)
            self._turn_to(self._close_up)

    def _leave_empty_close_up(self) -> None:
        if self._browser.selected is None and self._pages.currentWidget() is self._close_up:
            self._turn_to(self._grid)

    def _roll(self) -> None:
        from tabletop.widgets.cardroom.rehearsal import Rehearsal

        self._rehearsal = self._rehearsal or Rehearsal(self._context, self._notes, self._dice)
        self._turn_to(self._rehearsal)
        self._rehearsal.roll(self._deck)

    def _go_back(self) -> None:
        page = self._pages.currentWidget()
        if page is not None and isinstance(self.focusWidget(), QPlainTextEdit):
            page.setFocus()
            return
        if page is self._grid and self._bar.search.text():
            self._bar.search.clear()
        elif page is self._grid and self._bar.favourites.isChecked():
            self._bar.favourites.setChecked(False)
        elif page is self._grid and self._on_leave:
            self.leave()
            return
        self._show_grid()

    def _find(self) -> None:
        self._show_grid()
        self._bar.search.setFocus()
        self._bar.search.selectAll()

    @Slot(str)
    def _begin_search(self, text: str) -> None:
        self._find()
        self._bar.search.insert(text)

    def _leave_search(self) -> None:
        if self._browser.selected is not None:
            self._grid.setFocus()
            self._look_closer()

    def _print(self) -> None:
        from tabletop.widgets.deck_printing import ask_how_to_print

        cards, missions = tuple(entry.card for entry in self._deck.cards), tuple(map(dict, self._deck.missions))
        ask_how_to_print(self._context, self, CustomDeck(self._bar.decks.currentText(), cards, missions))

    def _edit_decks(self) -> None:
        self._on_decks(self._deck.id)

    def _open_editor(self, deck: str) -> None:
        from tabletop.widgets.editor.window import DeckEditor

        show_side_window(DeckEditor, self._context, deck)

    def leave(self) -> None:
        """Once the notes are saved, or the player has agreed to go without."""
        if self._on_leave is None:
            self.close()
        elif self._may_go():
            self._on_leave()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit(event.size())

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._may_go())

    def _may_go(self) -> bool:
        if self._rehearsal is not None:
            self._rehearsal.keep()
        # The room stays for the moment that saving takes, so that a failure is seen.
        free = self._notes.saved or self._regardless
        self._closing = not free and not self._notes.stuck
        if not free and self._notes.stuck:
            warning, go = tr("If you quit the game before they are saved, they will be lost."), self._leave_regardless
            parts.confirm(self, tr("Your latest changes are not saved"), warning, tr("Close anyway"), go)
        return free

    def _finish_closing(self) -> None:
        if self._closing:
            self.leave()

    def _leave_regardless(self) -> None:
        self._notes.catch_up()
        self._regardless = True
        self.leave()
        self._regardless = False
