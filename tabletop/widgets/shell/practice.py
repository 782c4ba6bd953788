"""How practice is played. The choices are remembered, so that it starts in one click."""

from typing import Any

from PySide6.QtWidgets import QWidget

from tabletop.protocol import limits
from tabletop.rules.house import FEWEST_GOBLINS
from tabletop.widgets import options
from tabletop.widgets.context import Context
from tabletop.widgets.sheet import Sheet
from tabletop.wording.choices import MODES, RULE_SETS
from tabletop.wording.language import QT_TR_NOOP, tr

_BOTS = ("robot", QT_TR_NOOP("Bots"), "")


class _Practice(options.Chooser):
    def __init__(self, context: Context, page: QWidget) -> None:
        super().__init__(page)
        self._context = context

    def chosen(self, name: str) -> Any:
        return getattr(self._context.settings, f"practice_{name}")

    def choose(self, name: str, value: Any) -> None:
        self._context.change(**{f"practice_{name}": value})
        self.changed.emit()


def show_practice_choices(page: QWidget, context: Context) -> None:
    chooser = _Practice(context, page)
    Sheet(
        page,
        tr("Practise against bots"),
        options.one_of(chooser, "rules", RULE_SETS, large=False),
        options.one_of(chooser, "mode", MODES, large=False),
        options.number(
            chooser, "bots", _BOTS, {count: str(count) for count in range(FEWEST_GOBLINS, limits.GOBLINS + 1)}
        ),
        options.Decks(context, chooser),
        width=860,
    )
