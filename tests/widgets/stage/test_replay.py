import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton, QWidget

from tabletop.client.notices import News
from tabletop.host.replay import Replay
from tabletop.rules.events import Rolled
from tabletop.store import archive
from tabletop.store.database import Database
from tabletop.text import as_html
from tabletop.widgets.game.big_screen import BigScreen
from tabletop.widgets.game.replay_window import SPEEDS, open_replay
from tabletop.widgets.quick import QuickView
from tests.release.recordings import copy_home
from tests.support.windows import LEFT, OFFSCREEN_CHATTER, find_item, until

pytestmark = pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)


def released_rounds(whose, folder):
    with Database(copy_home(whose, folder) / "data") as database:
        return [archive.read_round(database, label.id) for label in archive.list_rounds(database)]


@pytest.mark.parametrize("whose", ["host", "guest"])
def test_every_released_round_replays_with_no_roll_but_the_seats_own(whose, tmp_path):
    own = others = 0
    for saved in released_rounds(whose, tmp_path / "old"):
        replay = Replay(saved.label.setup, saved.entries, saved.players.values(), saved.cards, saved.label.you)
        news = [notice for step in range(replay.last + 1) for notice in replay.go_to(step)]
        assert (news[-1].view.phase == "over") == saved.label.finished
        for roll in (e for told in news for entry in told.entries for e in entry.events if isinstance(e, Rolled)):
            mine = roll.goblin == saved.label.you
            assert bool(roll.cards) == mine
            own, others = own + mine, others + (not mine)
        middle = replay.last // 2
        jumped = replay.go_to(middle)[-1]
        assert isinstance(jumped, News) and not jumped.live and jumped.view == news[middle].view
    assert own and others


def test_the_controls_play_pause_step_and_seek_on_the_table_and_the_big_screen(context, qtbot, tmp_path):
    context.change(mute=True, reduced_motion=True)
    saved = next(s for s in released_rounds("host", tmp_path / "old") if s.label.last_move == "execute")
    qtbot.addWidget(parent := QWidget())
    window = open_replay(context, saved, parent)
    replay = window.replay

    def press(name):
        QTest.mouseClick(window.findChild(QPushButton, name), LEFT)

    window.speed.setCurrentIndex(len(SPEEDS) - 1)
    until(lambda: replay.step >= 1)
    press("play")
    at = replay.step
    assert not window.playing
    press("step-forward")
    press("step-forward")
    press("step-back")
    assert window.slider.value() == replay.step == at + 1

    table = window.shown.findChildren(QuickView)[0]
    QTest.keyClick(window.slider, Qt.Key.Key_End)
    until(lambda: find_item(table, "finale"))
    press("switch-view")
    assert isinstance(window.shown, BigScreen) and until(lambda: find_item(window.shown.table, "finale"))
    press("play")
    assert window.playing and replay.step == 0 and not find_item(window.shown.table, "finale")
    for _ in range(2):
        press("step-forward")
        while not window.state.transcript.moves[-1].text:
            press("step-forward")
        assert find_item(window.shown.table, "speech").property("html") == as_html(
            window.state.transcript.moves[-1].text
        )
    window.close()
