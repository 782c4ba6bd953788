"""The first page: host, join, practise, cards, chronicle."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal, Slot
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QPushButton, QSizePolicy, QToolButton, QWidget

from tabletop.lifetime import discard
from tabletop.resources import art_file
from tabletop.widgets.context import Context
from tabletop.widgets.identity import Identity
from tabletop.widgets.parts import art, button, label, named, row, show_if_any
from tabletop.widgets.shell.backdrop import Backdrop
from tabletop.wording.choices import MODES, RULE_SETS
from tabletop.wording.language import LANGUAGES, language, tr

if TYPE_CHECKING:
    from tabletop.session.unfinished import UnfinishedTable


class _Title(QWidget):
    """Lettered, and as large as the other controls leave room for."""

    def __init__(self) -> None:
        super().__init__()
        self._lettering = QSvgRenderer(str(art_file(f"title-{language()}")), self)
        self._lettering.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
        self.setAccessibleName(tr("Yes, Dark Lord!"))
        self.setObjectName("title")

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._lettering.render(painter, self.rect())


class Home(Backdrop):
    chosen = Signal(str)  # the name of the button
    resumed = Signal(object)  # an `UnfinishedTable`
    dismissed = Signal(object)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.identity = Identity(context, context.settings.name, context.settings.portrait)
        self.message = label(look="trouble")
        self.message.hide()
        self._list: QWidget | None = None

        def choice(name: str, caption: str, look: str = "") -> QPushButton:
            return button(caption, partial(self._choose, name), look, name)

        def thing(name: str, caption: str, picture: str, action: Callable[[], object] | None = None) -> QToolButton:
            made = named(QToolButton(), name, caption)
            made.setText(caption)
            made.setIcon(art(picture))
            made.setProperty("look", "thing")
            made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            made.setCursor(Qt.CursorShape.PointingHandCursor)
            made.clicked.connect(lambda: action() if action else self._choose(name))
            return made

        host = choice("host", tr("Host a table"), "grand")
        self._practice = button("", self._offer_practice, "link", "practice")
        self._practice.setIcon(art("robot"))
        self._practice.setAccessibleDescription(tr("Practise against bots"))
        context.settings_changed.connect(self._describe_practice)
        self._describe_practice()
        other = next(code for code in LANGUAGES if code != language())
        self.set_controls(
            title := _Title(),
            label(tr("The mission has failed. It was somebody else's fault."), "story", centred=True),
            self.identity,
            self.message,
            host,
            choice("join", tr("Join a table"), "grand"),
            row(
                choice("goblin", tr("Practise as a goblin")),
                choice("lord", tr("…or as the Dark Lord")),
            ),
            self._practice,
            row(
                thing("cards", tr("Card room"), "back"),
                thing("decks", tr("My decks"), "quill"),
                thing("chronicle", tr("Chronicle"), "book"),
                thing("rules", tr("Rules"), "scroll"),
                thing(f"language-{other}", LANGUAGES[other], "speech", partial(context.change, language=other)),
                spacing=0,
            ),
            grow=title,
        )
        self.setFocusProxy(host if context.settings.name else self.identity.field)

    def say(self, text: str) -> None:
        show_if_any(self.message, text)

    def offer(self, tables: "list[UnfinishedTable]") -> None:
        from tabletop.widgets.shell.unfinished_list import unfinished_list

        if self._list is not None:
            self._list.hide()
            discard(self._list)
        self._list = unfinished_list(tables, self.resumed.emit, self.dismissed.emit) if tables else None
        if self._list is not None:
            self.over_picture.addWidget(self._list)

    def _offer_practice(self) -> None:
        from tabletop.widgets.shell.practice import show_practice_choices

        show_practice_choices(self, self._context)

    @Slot()
    def _describe_practice(self) -> None:
        settings = self._context.settings
        facts = (
            tr(RULE_SETS[settings.practice_rules][1]),
            tr(MODES[settings.practice_mode][1]),
            tr("Bots: {count}").format(count=settings.practice_bots),
        )
        self._practice.setText("  ·  ".join(facts))

    def _choose(self, name: str) -> None:
        self.identity.name()
        self.chosen.emit(name)
