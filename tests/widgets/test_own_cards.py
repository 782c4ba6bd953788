import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from tabletop.palette import Colour
from tests.support.drawings import BLUE, RED, camera_photo, has_colours, kept_file
from tests.support.windows import OFFSCREEN_CHATTER, until

pytestmark = pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)


def draw(player, *points):
    canvas = player.widget("canvas")
    rect = canvas.picture_rect()
    spots = [(rect.topLeft() + QPointF(x * rect.width(), y * rect.height())).toPoint() for x, y in points]
    QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=spots[0])
    for spot in spots[1:]:
        QTest.mouseMove(canvas, spot)
    QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=spots[-1])


def enter(player, name, text):
    QTest.keyClicks(player.widget(name), text)
    QTest.keyClick(player.widget(name), Qt.Key.Key_Return)


def says(player, text):
    until(lambda: text in player.widget("note").text())


def test_a_guest_draws_a_card_and_crops_a_photo_and_the_host_keeps_them(party, tmp_path):
    lord, ann = party.host(), party.join("Ann")
    ann.press("make")
    ann.press("send-card")
    says(ann, "Draw something first")
    draw(ann, (0.3, 0.3), (0.7, 0.3), (0.7, 0.7), (0.3, 0.7), (0.3, 0.28))
    for control in ("paint-5", "bucket"):
        ann.press(control)
    draw(ann, (0.1, 0.1))
    for control in ("undo", "wipe", "undo"):
        ann.press(control)
    draw(ann, (0.5, 0.5))
    ann.press("send-card")
    says(ann, "Give the card a title")
    ann.press("close")
    ann.press("make")
    enter(ann, "title", "<b>A box")
    says(ann, "It is in")
    (photo := tmp_path / "IMG_1.jpg").write_bytes(camera_photo())
    ann.dialog().easel.open_photo(photo)
    for control in ("turn", "turn", "crop"):
        ann.press(control)
    enter(ann, "title", "A flag")
    until(lambda: ann.widget("made").count() == 2)
    enter(ann, "mission", "Feed the cat")
    QTest.keyClicks(ann.widget("mission"), " again")  # before the host has answered
    until(lambda: ann.widget("made").count() == len(lord.view.made) == 3)
    assert ann.widget("mission").text() == "Feed the cat again"
    ann.widget("mission").clear()
    box, flag, _ = (made.card and kept_file(lord.context.folders, made) for made in lord.view.made)
    assert has_colours(box, (0.5, 0.5, Colour.BLOOD), (0.5, 0.3, Colour.INK), (0.1, 0.1, Colour.PARCHMENT))
    assert has_colours(flag, (0.5, 0.2, BLUE), (0.5, 0.8, RED))

    lord.press("make")
    assert lord.widget("made").count() == 0
    QTest.keyClick(lord.widget("everyones"), Qt.Key.Key_Space)
    assert lord.widget("made").item(0).text() == "<b>A box\n— Ann"
    lord.widget("made").setCurrentRow(1)
    lord.press("remove")
    until(lambda: lord.widget("made").count() == 2)
    lord.press("keep")
    says(lord, "Kept among your decks")
    (deck,) = lord.context.shelf.own_decks().values()
    assert ([card.read("en").title for card in deck.cards], deck.missions) == (["<b>A box"], ({"*": "Feed the cat"},))
    QTest.keyClick(lord.widget("allowed"), Qt.Key.Key_Space)
    until(lambda: not ann.in_lobby("make"))
    enter(ann, "mission", "Too late")
    says(ann, "turned guests' cards and missions off")
    assert ann.widget("mission").text() == "Too late"
