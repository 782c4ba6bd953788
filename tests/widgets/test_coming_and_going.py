import socket
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QListWidget, QPushButton

from tabletop.protocol.journal import NotSaved
from tabletop.protocol.requests import AddBot, Claim
from tabletop.session.launch_options import HostOptions
from tabletop.store.settings import load_settings
from tabletop.widgets.game.sounds import sounds_of
from tabletop.wording.reasons import sentence
from tests.support.systems import needs_refusals
from tests.support.windows import (
    LEFT,
    OFFSCREEN_CHATTER,
    banner,
    deed,
    find_item,
    items,
    press_on_banner,
    scanned,
    until,
)

pytestmark = pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)


def test_a_guest_picks_the_table_from_the_live_list_and_needs_the_code(party):
    lord, ann = party.host(code="0042"), party.computer("Ann")
    ann.press("join")
    tables = ann.window.findChild(QListWidget, "tables")
    (ours,) = until(lambda: tables.findItems(lord.view.addresses[0], Qt.MatchFlag.MatchEndsWith))
    tables.scrollToItem(ours)
    QTest.mouseClick(tables.viewport(), LEFT, pos=tables.visualItemRect(ours).center())
    ann.enter("1111")
    until(lambda: ann.window.joining.message.text() == sentence("wrong_code"))
    ann.enter("0042")
    until(lambda: ann.game and len(lord.view.goblins) == 1)
    assert (
        until(lambda: ann.in_lobby("prompt")).property("text") == "Wait for the Dark Lord, Rigor, to start the round."
    )


@needs_refusals
def test_a_failure_to_join_is_explained_and_offers_the_doctor(party):
    ann = party.computer("Ann")
    ann.press("join")
    ann.widget("address").setFocus()
    ann.enter("999.1.1")
    assert "not an address" in ann.window.joining.message.text()
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        ann.widget("address").setText(f"127.0.0.1:{unused.getsockname()[1]}")
        ann.enter()
        until(lambda: ann.window.joining.message.text() == sentence("connection_refused"))
        ann.press("why")
        assert ann.dialog()


def test_the_qr_code_leads_to_the_table_from_the_lobby_and_in_mid_game(party):
    lord = party.host()
    (link,) = until(lambda: scanned(lord.window))
    ann = party.computer("Ann")
    ann.press("join")
    ann.widget("address").setFocus()
    ann.enter(link)
    until(lambda: ann.game)
    lord.ask(AddBot())
    party.start()
    lord.game.show_players()
    lord.dialog().findChild(QPushButton, "new-code").click()
    until(lambda: lord.view.code not in link and lord.widget("qr"))
    assert scanned(lord.widget("qr").window()) == [f"http://{lord.view.addresses[0]}/#code={lord.view.code}"]


def test_the_big_screen_shows_the_table_and_no_hand(table, party):
    _, ann, _ = table
    watcher = party.join("TV", watch=True)
    ann.window.open_big_screen()
    ann.drag(ann.hint(), "slot")
    ann.type("For all to see")
    assert find_item(ann.window.big_screen.table, "speech").property("html") == "For all to see"
    ann.enter()
    ann.sees(lambda view: view.story)
    assert not watcher.game.story.isVisible()
    (note,) = ann.window.big_screen.findChildren(QLabel)
    assert note.text().startswith("Big screen: Esc") and note.size() == note.sizeHint()
    assert note.height() < 3 * note.fontMetrics().height()
    for screen in (ann.window.big_screen, watcher.game.screen_view):
        names = [item.objectName() for item in items(screen.table.rootObject())]
        assert f"told-{ann.view.story[0]}" in names
        assert not [name for name in names if name.startswith("hint-")]
        assert "For all to see" in find_item(screen.table, "speech").property("html")
    until(lambda: scanned(watcher.window) == [f"http://{ann.view.addresses[0]}/#code={ann.view.code}"])


def test_a_host_who_moves_to_another_device_is_left_with_the_big_screen(table, party):
    lord, _, _ = table
    throne, phone = lord.id, party.extra("Phone")
    deed(lord, throne, "Move my seat to the device of Phone")
    until(lambda: phone.view.role == "lord" and lord.game.screen_view)
    assert (phone.id, lord.view.host, lord.view.offers[0].why) == (throne, True, "not_seated")


def test_a_guest_who_restarts_comes_back_by_themselves_to_seat_and_draft(table, party):
    lord, ann, _ = table
    seat, hand, story = ann.id, ann.view.hand, list(ann.state.posts)
    ann.drag(ann.hint(1), "slot")
    ann.type("Unsent words")
    party.switch_off(ann)
    until(lambda: banner(lord) == "Ann is away.")
    assert lord.game.model.seats.rows[0].tag == "away"
    assert lord.prompt == "The game is waiting: Ann is not at the table."
    press_on_banner(lord, "Not now")
    assert not banner(lord)

    again = party.computer(ann.context)
    until(lambda: again.game)
    assert (again.id, again.view.hand, again.state.posts) == (seat, hand, story)
    assert again.sheet.toPlainText() == "Unsent words"
    assert [hint.number for hint in again.game.draft.waiting] == [hand[1]]


def test_the_host_hands_an_absent_seat_to_a_bot_and_then_to_its_new_device(party):
    lord, ann = party.host(pace=3600), party.extra("Ann")
    party.extra("Bob")
    party.start()
    lord.move("summon", ann)
    seat, hand = ann.id, ann.view.hand
    party.switch_off(ann)
    until(lambda: banner(lord))
    press_on_banner(lord, "Let a bot play")
    until(lambda: lord.view.seat(seat).stand_in)
    borrowed = party.join("Ann again")
    borrowed.ask(Claim(seat))
    until(lambda: banner(lord) == "Ann again asks for the seat of Ann.")
    press_on_banner(lord, "Give it")
    until(lambda: borrowed.id == seat and borrowed.has(f"hint-{hand[0]}"))


def test_a_kicked_guest_is_told(table):
    lord, ann, _ = table
    deed(lord, ann.id, "Remove from the table…")
    lord.choose("Remove")
    until(lambda: banner(ann) == sentence("kicked"))
    ann.drag(ann.hint(), QPoint(ann.table.width() // 2, ann.table.height() // 3))
    assert (ann.prompt, ann.game.draft.waiting) == (sentence("kicked"), [])


def test_closing_the_hosts_window_asks_tells_the_guests_and_can_be_resumed(table, party, monkeypatch):
    monkeypatch.setattr("tabletop.net.client._LOOK_AGAIN_MS", 50)
    lord, ann, _ = table
    code, hand = lord.view.code, ann.view.hand
    assert not lord.window.close()
    lord.choose("Cancel")
    assert lord.window.isVisible()
    lord.window.close()
    lord.choose("Close the table")
    until(lambda: banner(ann) == sentence("closed"))
    party.switch_off(lord)

    party.lord = again = party.computer(lord.context)
    again.press("resume")
    until(lambda: again.game)
    assert (again.view.code, again.view.speaker) == (code, ann.id)
    until(lambda: not banner(ann) and not again.view.seat(ann.id).away)
    assert (ann.view.hand, ann.prompt.startswith("Your turn!")) == (hand, True)


def test_the_firewall_is_explained_once_and_a_lonely_host_gets_help(party):
    lord = party.computer("Rigor")
    lord.window.firewall_asks = True
    lord.press("host")
    assert lord.window.session is None
    lord.choose("Open the table")
    until(lambda: lord.game)
    lord.game.lobby.model.lonely.start(0)
    lord.press("nobody")
    assert lord.dialog().windowTitle() == "Nobody can connect?"
    lord.dialog().close()
    lord.window.leave()
    lord.press("host")
    until(lambda: lord.game)


@pytest.mark.parametrize("role", ["goblin", "lord"])
def test_practice_deals_at_once_and_opens_no_port(party, role):
    alone = party.computer("")
    alone.press(role)
    alone.choose("Start the round")
    until(lambda: alone.game and alone.view.round == 1)
    assert (alone.view.role, len(alone.view.goblins), alone.view.addresses) == (role, 3, ())
    assert until(lambda: find_item(alone.game.story.pages, "example"))
    assert [row.tag for row in alone.game.model.seats.rows].count("bot") == (2 if role == "goblin" else 3)


def test_language_and_text_size_change_in_mid_game_and_are_remembered(table):
    _, ann, _ = table
    ann.drag(ann.hint(), "slot")
    ann.type("Still here")
    size = ann.item("prompt").property("font").pixelSize()
    for choice in ("language-ru", "text_size-130"):
        page = ann.game
        ann.window.menuBar().findChild(QAction, choice).trigger()
        until(lambda page=page: ann.game is not page)
    assert ann.prompt.startswith("Напишите историю")
    until(lambda: ann.item("prompt").property("font").pixelSize() > size)
    assert (ann.sheet.toPlainText(), len(ann.game.draft.waiting)) == ("Still here", 1)
    folder = ann.context.folders.config
    until(
        lambda: (saved := load_settings(folder)) and (saved.name, saved.language, saved.text_size) == ("Ann", "ru", 130)
    )


def test_the_blamed_hear_a_chime_and_their_window_calls_them(table, monkeypatch):
    lord, ann, bob = table
    alerted = []
    monkeypatch.setattr("tabletop.widgets.game.game_session.QApplication.alert", alerted.append)
    ann.move("tell", cards=ann.view.hand[:1], text="So.")
    ann.move("blame", bob)
    bob.move("tell", cards=bob.view.hand[:1], text="So.")
    assert not alerted
    bob.move("blame", ann)
    assert alerted == [ann.window]
    assert [sounds_of(player.state.posts[-1:], player.id) for player in (ann, lord)] == [["turn"], ["blame"]]


def test_the_game_plays_on_where_sound_cannot_load(table, monkeypatch, caplog):
    lord, ann, _ = table
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    ann.context.change(mute=False)
    lord.move("glare", ann)
    until(lambda: "Playing without sound" in caplog.text)
    lord.move("glare", ann)
    assert ann.view.seat(ann.id).glares == 2


def test_practice_that_cannot_be_saved_says_so_and_goes_on(party, monkeypatch):
    def full_disk(*arguments):
        raise NotSaved("disk full")

    monkeypatch.setattr("tabletop.store.places.SavedJournal.freeze", full_disk)
    alone = party.computer("Ann", at_home=False)  # as `tabletop practice` starts
    alone.window.host(HostOptions(practice=True, bots=2))
    assert sentence("story_not_saved", "disk full") in [label.text() for label in alone.dialog().findChildren(QLabel)]
    assert alone.window.game.state.view.in_play


def test_the_window_opens_on_the_chamber_and_then_has_its_buttons(party):
    alone = party.computer("Ann", at_home=False)
    alone.window.come_home()
    assert alone.window.home is None
    assert alone.widget("host")


def test_no_empty_frame_can_come_between_two_pages(party):
    alone = party.computer("Ann")
    alone.window.show_joining()
    assert alone.window.joining.isVisible()


def test_a_crowd_sits_down_after_the_room_is_made(party):
    alone = party.computer("Ann")
    alone.window.host(HostOptions(practice=True, bots=12))
    until(lambda: alone.game)
    assert len({alone.item(f"seat-{seat.player.id}") for seat in alone.view.goblins}) == 12
