"""The first page: host, join, practise, cards, chronicle."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from tabletop.widgets.context import Context
from tabletop.widgets.identity import Identity
from tabletop.widgets.parts import STRETCH, button, label, literal, row
from tabletop.widgets.shell.backdrop import Backdrop
from tabletop.wording.language import LANGUAGES, language, tr

if TYPE_CHECKING:
    from tabletop.session.unfinished import Unfinished


class Home(Backdrop):
    chosen = Signal(str)  # the name of the button

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.identity = Identity(context, context.settings.name, context.settings.portrait)
        self.message = label(look="trouble")
        self.message.hide()

        def choice(name: str, caption: str, look: str = "") -> QPushButton:
            return button(caption, partial(self._choose, name), look, name)

        self._resume, self._return = choice("resume", tr("Resume your table"), "grand"), choice("return", "", "grand")
        self._resume.hide()
        self._return.hide()
        host = choice("host", tr("Host a table"), "grand")
        languages = []
        for code, name in LANGUAGES.items():
            languages.append(button(name, partial(context.change, language=code), "quiet", f"language-{code}"))
            languages[-1].setCheckable(True)
            languages[-1].setChecked(code == language())
        self.furnish(
            label(tr("Yes, Dark Lord!"), "title", centred=True),
            label(tr("The mission has failed. It was somebody else's fault."), "story", centred=True),
            6,
            self.identity,
            self.message,
            self._resume,
            self._return,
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
        self.message.setText(text)
        self.message.setVisible(bool(text))

    def offer(self, unfinished: "Unfinished") -> None:
        self._resume.setVisible(unfinished.hosted)
        self._return.setVisible(unfinished.joined is not None)
        self._return.setText(literal(tr("Back to the table of {name}").format(name=unfinished.joined_name)))

    def _choose(self, name: str) -> None:
        self.identity.name()
        self.chosen.emit(name)
