import pytest
from PySide6.QtWidgets import QLabel

from tabletop.wording.help import EXAMPLE, TIPS
from tests.support.windows import OFFSCREEN_CHATTER, until

pytestmark = pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)


def shown(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]


def test_practice_as_the_dark_lord_opens_with_his_own_moves_and_not_the_goblins_lesson(party):
    ann = party.computer("Ann")
    ann.press("lord")
    ann.widget("done")
    assert {"Demand", "Silence!", "Bench", "Seat", "Adjourn", "Take back"} <= set(shown(ann.window))
    assert not {words for _, _, words in EXAMPLE} & set(shown(ann.window))
    ann.press("done")
    until(lambda: ann.game and ann.view.in_play)
    assert (ann.view.role, ann.view.tips[0]) == ("lord", "lord_summon")
    until(lambda: TIPS["lord_summon"] in shown(ann.window))
