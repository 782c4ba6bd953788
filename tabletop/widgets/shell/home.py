"""The first page: host, join, practise, cards, chronicle."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from tabletop.lifetime import discard
from tabletop.widgets.context import Context
from tabletop.widgets.identity import Identity
from tabletop.widgets.parts import STRETCH, button, label, row, show_if_any
from tabletop.widgets.shell.backdrop import Backdrop
from tabletop.wording.language import LANGUAGES, language, tr

if TYPE_CHECKING:
    from tabletop.session.unfinished import UnfinishedTable


class Home(Backdrop):
    chosen = Signal(str)  # the name of the button
    resumed = Signal(object)  # an `UnfinishedTable`
    dismissed = Signal(object)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.identity = Identity(context, context.settings.name, context.settings.portrait)
        self.message = label(look="trouble")
        self.message.hide()
        self._list: QWidget | None = None

        def choice(name: str, caption: str, look: str = "") -> QPushButton:
            return button(caption, partial(self._choose, name), look, name)

        host = choice("host", tr("Host a table"), "grand")
        languages = []
        for code, name in LANGUAGES.items():
            languages.append(button(name, partial(context.change, language=code), "quiet", f"language-{code}"))
            languages[-1].setCheckable(True)
            languages[-1].setChecked(code == language())
        self.set_controls(
            label(tr("Yes, Dark Lord!"), "code", centred=True),
            label(tr("The mission has failed. It was somebody else's fault."), "story", centred=True),
            6,
            self.identity,
            self.message,
            host,
            choice("join", tr("Join a table"), "grand"),
            4,
            label(tr("Practise against bots"), "quiet", centred=True),
            row(choice("goblin", tr("As a goblin")), choice("lord", tr("As the Dark Lord"))),
            4,
            row(choice("cards", tr("Card room")), choice("chronicle", tr("Chronicle")), choice("rules", tr("Rules"))),
            6,
            row(STRETCH, *languages, STRETCH),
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

    def _choose(self, name: str) -> None:
        self.identity.name()
        self.chosen.emit(name)
