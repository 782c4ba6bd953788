import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QInputMethodEvent
from PySide6.QtWidgets import QApplication

from tabletop.text import Run
from tabletop.widgets.quick import QuickView
from tests.support.windows import OFFSCREEN_CHATTER, items, until

pytestmark = pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)

Key = Qt.Key
CTRL = Qt.KeyboardModifier.ControlModifier


def focused(player):
    widget = player.window.focusWidget()
    if not isinstance(widget, QuickView):
        return widget.objectName()
    return next((i.objectName() for i in reversed(list(items(widget.rootObject()))) if i.hasActiveFocus()), "")


def tab_to(player, name):
    for _ in range(60):
        player.activate()
        if focused(player) == name:
            return
        player.key(Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {name}")


def test_a_round_is_played_by_keyboard_alone(party):
    lord, ann, bob = party.host(), party.join("Ann"), party.join("Bob")
    tab_to(lord, "start")
    lord.enter()
    lord.sees(lambda view: view.phase == "summons")
    tab_to(lord, f"seat-{ann.id}")
    lord.enter()
    lord.sees(lambda view: view.speaker)

    tab_to(ann, ann.hint(1))
    ann.enter()
    assert focused(ann) == "slot"
    ann.enter()
    ann.enter("Мы заблудились")
    ann.sees(lambda view: view.story)

    bob.type("Враньё")
    bob.key(Key.Key_F2)
    bob.key(Key.Key_Right)
    second = bob.view.hand[1]
    bob.enter()
    bob.sees(lambda view: view.story == (second,))
    bob.enter("!")
    bob.sees(lambda view: not view.seat(bob.id).owes)
    assert bob.state.posts[-1].text == (Run("Враньё!"),)

    ann.key(Key.Key_1, CTRL)
    ann.type("Ещё как")
    ann.key(Key.Key_F3)
    ann.enter()
    ann.enter("Он нёс карту")
    ann.sees(lambda view: view.speaker == bob.id)

    for level in (1, 2, 3):
        lord.key(Key.Key_F4)
        lord.key(Key.Key_Right)
        assert focused(lord) == f"seat-{bob.id}"
        lord.enter()
        lord.sees(lambda view, level=level: view.seat(bob.id).glares == level)
    bob.enter("Пощады")
    until(lambda: lord.state.posts[-1].kind == "plead")
    tab_to(lord, "execute")
    lord.enter()
    lord.sees(lambda view: view.executed)
    tab_to(lord, f"crown-{bob.id}")
    lord.enter()
    lord.sees(lambda view: view.lord == bob.id)


def test_plain_letters_never_play_a_card(table):
    _, ann, _ = table
    tab_to(ann, ann.hint())
    ann.type("1bи")
    assert ann.sheet.toPlainText() == "1bи"
    assert not ann.game.draft.waiting
    assert ann.game.gestures.held is None


def test_enter_during_composition_does_not_send(table):
    _, ann, _ = table
    ann.key(Key.Key_1, CTRL)
    ann.type("So")
    QApplication.sendEvent(ann.sheet, QInputMethodEvent("に", []))
    ann.enter()
    assert not ann.game.draft.sending
    commit = QInputMethodEvent()
    commit.setCommitString("に")
    QApplication.sendEvent(ann.sheet, commit)
    ann.enter()
    ann.sees(lambda view: view.teller)
    assert ann.state.posts[-1].text == (Run("Soに"),)


def test_cards_seats_and_meters_have_accessible_names(table):
    lord, ann, bob = table
    lord.move("glare", bob)

    def spoken(name):
        return QAccessible.queryAccessibleInterface(ann.item(name)).text(QAccessible.Text.Name)

    assert spoken(f"seat-{bob.id}") == "Bob, glares: 1 of 3, hints: 3, has the token"
    assert spoken(ann.hint()).startswith(ann.state.face(ann.view.hand[0]).title)
    assert (spoken("blame"), spoken("token")) == ("Blame", "Wait a Minute!")


def test_the_rules_are_one_key_away(table):
    _, ann, _ = table
    ann.key(Key.Key_F1)
    assert ann.dialog().windowTitle() == "How to play"


def test_the_choice_of_an_interruption_goes_when_its_moment_does(table):
    lord, ann, bob = table
    ann.move("tell", cards=ann.view.hand[:1], text="So.")
    ann.move("blame", bob)
    bob.move("tell", cards=bob.view.hand[:1], text="So.")
    ann.key(Key.Key_F2)
    assert ann.has("question")
    lord.move("silence")
    assert (ann.has("question"), ann.remark) == (False, "The Dark Lord has called for silence.")
