import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QTextDocumentFragment, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFrame, QLabel

from tabletop.decks.custom_deck import CustomDeck, new_card
from tabletop.protocol.requests import Applaud, Crown, EndEvening, Prepare, Say
from tabletop.session.launch_options import HostOptions
from tabletop.text import Run, words
from tabletop.widgets.game.story_model import StoryModel
from tabletop.widgets.game.story_pane import DICE, DISCUSSION
from tabletop.wording.help import TIPS
from tests.support.decks import photo
from tests.support.windows import LEFT, OFFSCREEN_CHATTER, centre, find_item, items, read, until

pytestmark = pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)

MARKUP = "<b>x</b> <3 &amp; <img src=/missing.png>"
NAME = "<b>A&amp;B</b> <3 %1 {0}"


def shown(view):
    """Every text in a QML view, as a reader sees it."""
    texts = []
    for item in items(view.rootObject()):
        if item.inherits("QQuickText") and (text := item.property("text")):
            rich = item.property("html") is not None
            assert rich or read(item, "textFormat === Text.PlainText")
            texts.append(QTextDocumentFragment.fromHtml(text).toPlainText() if rich else text)
    return texts


def click(player, name):
    pages = player.game.story.pages
    QTest.mouseClick(pages, LEFT, pos=centre(pages, until(lambda: find_item(pages, name))))


def test_what_players_type_stays_text_everywhere(party):
    lord, ann, bob = party.host(), party.join(NAME), party.extra("Bob")
    lord.ask(Prepare(mission=MARKUP))
    assert until(lambda: ann.in_lobby("mission")).property("text") == MARKUP
    party.start()
    lord.move("summon", ann)
    ann.drag(ann.hint(), "slot")
    ann.enter(MARKUP)
    ann.sees(lambda view: view.teller)
    lord.click("demand")
    lord.click(ann)

    assert shown(lord.table).count(MARKUP) == 2  # the mission, and the latest words
    assert {NAME, f"Demand an explanation from {NAME}"} <= set(shown(lord.table))
    assert NAME in lord.prompt
    until(lambda: shown(lord.game.story.pages).count(MARKUP) == 2)
    assert f"The Dark Lord summons {NAME}" in shown(lord.game.story.pages)
    lord.game.show_players()
    tile = lord.widget(f"player-{ann.id}")
    assert QTextDocumentFragment.fromHtml(tile.toolTip()).toPlainText().startswith(NAME)
    assert "&&amp;" in tile.text()
    assert {label.textFormat() for label in lord.window.findChildren(QLabel) if label.text()} == {
        Qt.TextFormat.PlainText
    }
    assert bob.view.name_of(ann.id) == NAME


def test_bold_italic_and_strike_travel_and_pasted_markup_does_not(table):
    lord, ann, _ = table
    ann.drag(ann.hint(), "slot")
    ann.type("a")
    for style, letter in (("bold", "b"), ("italic", "c"), ("strike", "d")):
        ann.press(style)
        ann.type(letter)
        ann.press(style)
    pasted = QMimeData()
    pasted.setHtml("<h1>big</h1><img src=/missing.png>")
    pasted.setText("big")
    ann.sheet.insertFromMimeData(pasted)
    ann.key(Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    ann.enter("🐸")
    ann.sees(lambda view: view.teller)
    expected = (Run("a"), Run("b", bold=True), Run("c", italic=True), Run("d", strike=True), Run("big\n🐸"))
    assert lord.state.posts[-1].text == expected
    assert lord.game.model.shown["words"].html == "a<b>b</b><i>c</i><s>d</s>big<br>🐸"


def test_a_spoiler_opens_to_the_picture_and_a_post_can_be_applauded(table):
    lord, ann, _ = table
    ann.move("tell", cards=ann.view.hand[:1], text="So.")
    pages = lord.game.story.pages
    assert not find_item(pages, "opened")
    click(lord, "spoiler")
    assert read(until(lambda: find_item(pages, "opened")), "face.picture").endswith(".svg")
    click(lord, "applaud")
    until(lambda: (claps := find_item(ann.game.story.pages, "applaud")) and claps.property("claps") == 1)


def test_an_untitled_card_shows_its_picture_and_not_its_number(party):
    lord = party.lord = party.computer("Rigor")
    shelf = lord.context.shelf
    scans = CustomDeck("Scans", tuple(new_card(picture=shelf.pictures.add(photo())) for _ in range(10)))
    lord.window.host(HostOptions(port=0, decks=(shelf.add(scans),)))
    until(lambda: lord.game)
    ann, _ = party.extra("Ann"), party.extra("Bob")
    party.start()
    lord.move("summon", ann)
    ann.move("tell", cards=ann.view.hand[:1], text="So.")
    assert until(lambda: find_item(lord.game.story.pages, "thumbnail")).width() > 150
    assert not [text for text in shown(lord.game.story.pages) if "Hint" in text]


def test_the_story_follows_new_posts_unless_the_reader_has_scrolled_up(table):
    lord, ann, _ = table
    pages = ann.game.story.pages
    for number in range(20):
        lord.move("remark", text=f"Remark {number}")
    until(lambda: "Remark 19" in shown(pages))
    at = QPointF(pages.rect().center())
    no_keys = Qt.KeyboardModifier.NoModifier
    up = QWheelEvent(
        at, at, QPoint(), QPoint(0, 480), Qt.MouseButton.NoButton, no_keys, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(pages, up)
    place = find_item(pages, "list").property("contentY")
    lord.move("remark", text="The latest")
    until(lambda: find_item(pages, "newer"))
    assert find_item(pages, "list").property("contentY") == place
    click(ann, "newer")
    until(lambda: "The latest" in shown(pages))


def test_discussion_and_own_dice_have_their_tabs(table):
    lord, ann, bob = table
    ann.type("My excuse")
    bob.ask(Say(words("Pizza is here")))
    tabs = ann.game.story.tabs
    assert tabs.tabText(DISCUSSION) == "Chat (1)"
    tabs.setCurrentIndex(DISCUSSION)
    ann.enter("Coming")
    until(lambda: {"Pizza is here", "Coming"} <= set(shown(ann.game.story.pages)))
    assert ann.sheet.toPlainText() == "My excuse"

    for player, rolls in ((ann, 1), (lord, 0)):
        player.game.story.tabs.setCurrentIndex(DICE)
        until(lambda p=player, rolls=rolls: shown(p.game.story.pages).count("Round 1: your new hints") == rolls)
    assert "The hints that you are dealt appear here. Nobody else sees them." in shown(lord.game.story.pages)


def test_each_tip_comes_once_as_its_rule_comes_up(table):
    lord, ann, bob = table

    def tip(player):
        tips = player.game.story.findChild(QFrame, "tips")
        return tips.findChildren(QLabel)[-1].text() if tips.isVisible() else ""

    assert (tip(lord), tip(ann)) == (TIPS["lord_glare"], TIPS["hints"])
    ann.move("tell", cards=ann.view.hand[:1], text="So.")
    assert tip(ann) == TIPS["blame"]
    ann.move("blame", bob)
    bob.move("tell", cards=bob.view.hand[:1], text="So.")
    assert tip(ann) == TIPS["interrupt"]
    bob.move("blame", ann)
    assert tip(ann) not in (TIPS["hints"], TIPS["blame"])


def test_a_tongue_tied_goblin_gets_a_start(table):
    _, ann, _ = table
    ann.press("bulb")
    first = ann.sheet.toPlainText()
    ann.press("bulb")
    assert first
    assert not ann.sheet.toPlainText().startswith(first)
    assert ann.sheet.hasFocus()


def test_old_rounds_leave_the_story_and_their_best_line_still_has_its_award(party, monkeypatch):
    monkeypatch.setattr("tabletop.widgets.game.table_state.ROUNDS_KEPT", 2)
    lord, ann, bob = party.host(), party.extra("Ann"), party.extra("Bob")
    for round in (1, 2, 3):
        party.start()
        lord.move("summon", ann)
        ann.move("tell", cards=ann.view.hand[:1], text=f"Excuse {round}")
        until(lambda round=round: f"Excuse {round}" in shown(lord.game.story.pages))
        if round != 2:
            bob.ask(Applaud(bob.state.last_line.n))
        lord.move("adjourn")
        lord.ask(Crown(round, lord.id))

    story = lord.game.story.findChildren(StoryModel)[0]
    told = [row for row in map(story.record, range(story.rowCount())) if row.kind == "tell"]
    assert [(row.html, row.claps) for row in told] == [("Excuse 2", 0), ("Excuse 3", 1)]
    lord.ask(EndEvening())
    lines = lord.game.awards.model.shown.lines
    assert [(line.html, line.applause) for line in lines] == [("Excuse 3", 1), ("Excuse 1", 1), ("Excuse 2", 0)]
