"""The bar across the top of the card room."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit

from tabletop.widgets import parts
from tabletop.widgets.cardroom.deck_search import SearchableDeck
from tabletop.widgets.cardroom.keys import with_key
from tabletop.widgets.theme import scaled
from tabletop.wording.decks import built_in_names
from tabletop.wording.language import tr

_ROOMY = 64  # line heights; in a narrower bar, the heart and the printer go without their words
_CRAMPED = 56


class Toolbar(QFrame):
    def __init__(self, is_page: bool) -> None:
        super().__init__()
        self.setProperty("look", "bar")
        self._is_page = is_page
        self.home = parts.button("", look="quiet", name="back")
        self.back = parts.button("", look="quiet", name="all cards")
        self.decks = QComboBox(minimumContentsLength=16)
        self.decks.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.decks.setMinimumWidth(130)
        self.search = parts.named(QLineEdit(clearButtonEnabled=True, maxLength=100), "search")
        self.search.setMinimumWidth(110)
        self.favourites = parts.button("", look="quiet", name="favourites")
        self.favourites.setCheckable(True)
        self.roll = parts.button("", look="primary", name="roll")
        self.my_decks = parts.button("", name="my decks")
        self.print = parts.button("", look="quiet", name="print")
        for button, art in ((self.favourites, "heart"), (self.print, "printer"), (self.roll, "back")):
            button.setIcon(parts.art(art))
        self._title = parts.label(look="heading", wrap=False, centred=True)
        self._title.setMinimumWidth(1)
        row = parts.row(spacing=10, margin=10)
        left = (self.home, self.back, self.decks, self.search)
        right = (self.favourites, self.print, self.my_decks, self.roll)
        for widget in (*left, self._title, *right):
            row.addWidget(widget, int(widget in (self.search, self._title)), Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(row)
        self.show_page("")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        lines = self.width() / self.fontMetrics().height()
        roomy = lines >= _ROOMY
        self.favourites.setText(tr("Favourites") if roomy else "")
        self.print.setText(tr("Print…") if roomy else "")
        self.roll.setText(" " + (tr("Deal") if lines < _CRAMPED else tr("Deal three cards")))

    def show_page(self, title: str) -> None:
        """The grid has no title, and the other pages have no search."""
        self._title.setText(title)
        self.home.setVisible(self._is_page and not title)
        for widget in (self.decks, self.search, self.favourites) if title else (self.back, self._title):
            widget.hide()
        for widget in (self.back, self._title) if title else (self.decks, self.search, self.favourites):
            widget.show()

    def show_deck(self, deck: SearchableDeck) -> None:
        for button in (self.favourites, self.print, self.roll):
            button.setIconSize(QSize(scaled(20), scaled(20)))
        self.home.setText("← " + tr("Home"))
        self.back.setText("← " + tr("All cards"))
        self.back.setToolTip(with_key(tr("All cards"), "Esc"))
        self.decks.setAccessibleName(tr("Deck"))
        self.search.setAccessibleName(tr("Search"))
        self.search.setPlaceholderText(tr("A number, a title, or anything in the picture"))
        self.search.setToolTip(with_key(tr("Search"), "Ctrl+F"))
        self.favourites.setAccessibleName(tr("Favourites"))
        self._fit()
        self.favourites.setToolTip(with_key(tr("Show only your favourites"), "Ctrl+Shift+D"))
        self.roll.setAccessibleName(tr("Deal three cards"))
        self.roll.setToolTip(with_key(tr("Practise with three cards and a mission"), "Ctrl+R"))
        self.roll.setEnabled(bool(deck.cards))
        self.print.setAccessibleName(tr("Print the deck"))
        self.print.setToolTip(with_key(tr("Print the deck"), "Ctrl+P"))
        self.print.setEnabled(bool(deck.cards))
        self.my_decks.setText(tr("My decks"))
        with QSignalBlocker(self.decks):
            self.decks.clear()
            for label in deck.shelf:
                self.decks.addItem(built_in_names().get(label.id, label.name), label.id)
            self.decks.setCurrentIndex(self.decks.findData(deck.id))
