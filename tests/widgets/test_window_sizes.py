import pytest

from tabletop.widgets.cardroom.window import CardRoom
from tabletop.widgets.chronicle.window import ChronicleWindow
from tabletop.widgets.editor.window import DeckEditor


@pytest.mark.parametrize("kind", [CardRoom, DeckEditor, ChronicleWindow])
def test_a_side_window_leaves_room_for_its_frame_on_a_small_screen(kind, context, qtbot):
    qtbot.addWidget(window := kind(context))
    screen = window.screen().availableSize()  # the offscreen platform's is 800 pixels square
    assert window.width() <= screen.width() - 16 and window.height() <= screen.height() - 40
