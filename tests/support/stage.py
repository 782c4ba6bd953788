"""The big screen, as a test reads it."""

from tabletop.widgets.game.big_screen import BigScreen
from tests.support.windows import find_item


def big_screen(player):
    screen = BigScreen(player.state, player.window)
    screen.resize(1366, 768)
    screen.show()
    return screen


def speech(screen):
    return find_item(screen.table, "speech").property("html")
