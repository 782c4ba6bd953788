"""A double click is one move, and words go only where they were meant."""

import itertools

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QPushButton

from tabletop.bots.voice import plea_starters
from tabletop.protocol.requests import Crown, Leave, Say
from tabletop.text import plain, words
from tabletop.widgets.game.story_pane import DISCUSSION
from tabletop.wording.reasons import sentence
from tests.support.windows import LEFT, OFFSCREEN_CHATTER, banner, until

pytestmark = pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)


def moves(player):
    """Once the host has dealt with all that this window has sent."""
    player.ask(Say(words("Done")))
    return [(post.kind, plain(post.text)) for post in player.state.transcript.moves]


_SECONDS = itertools.count(1000, 10)


def click(player, place, at):
    """Through the window, as the system delivers it."""
    window = player.window.windowHandle()
    for kind, held in ((QEvent.Type.MouseButtonPress, LEFT), (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton)):
        event = QMouseEvent(kind, QPointF(place), QPointF(window.mapToGlobal(place)), LEFT, held, Qt.NoModifier)
        event.setTimestamp(at)
        QApplication.sendEvent(window, event)


def double_click(player, target, between, gap=250):
    """The finger slips a little. `between` is what the first click must bring about."""
    player.activate()
    if isinstance(target, QPushButton):
        place = target.mapTo(player.window, target.rect().center())
    elif player.in_lobby(target):
        view, at = player.control(target)
        place = view.mapTo(player.window, at)
    else:
        place = player.table.mapTo(player.window, player.place(target))
    click(player, place, at := next(_SECONDS) * 1000)
    until(between)
    click(player, place + QPoint(4, 3), at + gap)


@pytest.fixture
def lord(party):
    lord = party.host()
    lord.goblins = [party.extra(name) for name in ("Ann", "Bob", "Cy", "Dan")]
    return lord


@pytest.mark.parametrize(("gap", "made"), [(120, ["silence"]), (250, ["silence"]), (600, ["silence", "resume"])])
def test_silence_does_not_also_resume(party, lord, gap, made):
    party.start()
    double_click(lord, "silence", lambda: lord.view.silence, gap)
    assert [kind for kind, _ in moves(lord)] == made


def test_no_double_click_of_the_dark_lords_does_more_than_one_click(party, lord):
    ann, bob, *_ = lord.goblins
    double_click(lord, "add-bot", lambda: len(lord.view.goblins) == 5)
    double_click(lord, "start", lambda: lord.table.isVisible())
    double_click(lord, ann, lambda: lord.view.speaker)
    assert (len(lord.view.goblins), lord.game.gestures.question) == (5, None)
    double_click(lord, "glare", lambda: lord.game.gestures.held)
    assert lord.game.gestures.held
    double_click(lord, bob, lambda: lord.view.seat(bob.id).glares)
    assert (lord.game.gestures.question, lord.game.gestures.held) == (None, None)
    lord.move("glare", bob)
    lord.move("glare", bob)
    double_click(lord, "pardon", lambda: not lord.view.pleading)
    lord.move("glare", bob)
    double_click(lord, "execute", lambda: lord.view.executed)
    made = [kind for kind, _ in moves(lord) if kind != "interrupt"]
    assert (made, lord.view.phase) == (["summon", *["glare"] * 3, "pardon", "glare", "execute"], "over")


def test_a_double_click_on_a_banner_settles_one_matter(party, lord):
    party.start()
    for goblin in lord.goblins[:2]:
        goblin.ask(Leave())
    until(lambda: len(lord.view.decisions) == 2)
    double_click(lord, lord.game.banner.findChild(QPushButton), lambda: "Bob" in banner(lord))
    assert moves(lord) == [("bench", "")]


def test_a_story_is_put_aside_for_a_plea_and_an_unsent_plea_goes_nowhere(table, party):
    lord, ann, _ = table
    ann.type("My story")
    for _ in range(3):
        lord.move("glare", ann)
    assert (ann.sheet.toPlainText(), ann.remark) == ("", "Your story is put aside until after the plea.")
    ann.type("Mercy")
    lord.move("pardon")
    assert ann.sheet.toPlainText() == "My story"
    lord.move("glare", ann)
    assert ann.sheet.toPlainText() == "Mercy"
    lord.move("execute")
    lord.ask(Crown(1, ann.id))
    ann.press("start")
    ann.sees(lambda view: view.round == 2)
    ann.click(lord)
    assert (ann.sheet.toPlainText(), moves(ann)) == ("", [("summon", "")])


def test_the_bulb_suggests_a_plea_to_one_who_pleads(table):
    lord, ann, _ = table
    for _ in range(3):
        lord.move("glare", ann)
    ann.press("bulb")
    assert ann.sheet.toPlainText() in plea_starters("en")


def test_words_put_aside_outlast_a_restart(table, party):
    lord, ann, _ = table
    ann.type("My story")
    for _ in range(3):
        lord.move("glare", ann)
    ann.type("Mercy")
    party.switch_off(ann)
    again = party.computer(ann.context)
    until(lambda: again.game and again.sheet.toPlainText() == "Mercy")
    lord.move("pardon")
    assert again.sheet.toPlainText() == "My story"


def test_words_behind_the_discussion_are_shown_before_they_go_with_a_move(party, lord):
    party.start()
    lord.type("Where is my Moon?")
    lord.game.story.tabs.setCurrentIndex(DISCUSSION)
    lord.click(lord.goblins[0])
    assert (moves(lord), lord.remark, lord.sheet.isVisible()) == ([], sentence("words_unseen"), True)
    lord.click(lord.goblins[0])
    assert moves(lord) == [("summon", "Where is my Moon?")]


def test_a_demand_abandoned_for_one_goblin_does_not_turn_up_on_another(party, lord):
    ann, bob, *_ = lord.goblins
    party.start()
    lord.move("summon", ann)
    lord.click("demand")
    lord.click(ann)
    lord.type("Well?")
    lord.click("cancel")
    lord.click("demand")
    lord.click(bob)
    assert lord.item("words").property("text") == ""
