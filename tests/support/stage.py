"""The big screen, as a test reads it."""

from tabletop.widgets.game.big_screen import BigScreen
from tests.support.windows import find_item, items


def big_screen(player):
    screen = BigScreen(player.state, player.window)
    screen.resize(1366, 768)
    screen.show()
    return screen


def speech(screen):
    return find_item(screen.table, "speech").property("html")


def written_on(view):
    return {item.property("html") or item.property("text") for item in items(view.rootObject())} - {None}
