"""Getting a table ready while the player reads the home page, so that pressing a button finds it loaded."""

import importlib

from PySide6.QtCore import QObject

from tabletop.widgets.context import Context

_FOR_THE_WINDOW = ("tabletop.widgets.game.page", "tabletop.widgets.game.game_session", "segno")
_FOR_THE_HOST = ("tabletop.session.practice", "tabletop.session.hosting", "tabletop.session.joining", "wakepy")


def preload_the_table(context: Context, window: QObject) -> None:
    def go_on(_: None) -> None:
        compile_views(context)
        context.in_background(_load_the_host, window, long=True)

    context.in_background(lambda: _load(_FOR_THE_WINDOW), window, go_on, long=True)


def compile_views(context: Context, lobby: bool = True) -> None:
    from tabletop.widgets.game.page import VIEWS

    context.quick.prepare(*VIEWS, *["lobby/Lobby.qml"] * lobby)


def _load(modules: tuple[str, ...]) -> None:
    for module in modules:
        importlib.import_module(module)


def _load_the_host() -> None:
    from tabletop.bots.script import load_script
    from tabletop.decks.standard import standard_deck

    _load(_FOR_THE_HOST)
    standard_deck()
    load_script()
