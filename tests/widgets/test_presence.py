"""What the window shows and offers when people leave, watch, claim a seat or share a name."""

import pytest
from PySide6.QtWidgets import QPushButton

from tabletop.protocol import limits
from tabletop.protocol.requests import Applaud, Crown, Lock, Start
from tabletop.wording.reasons import sentence
from tests.support.windows import OFFSCREEN_CHATTER, banner, deed, find_item, press_on_banner, scanned, until

pytestmark = pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)


def choices(player):
    return [button.text() for button in player.game.banner.findChildren(QPushButton)]


def test_a_player_who_leaves_is_benched_from_the_banner_and_returns_to_watch_and_to_play(party):
    lord, ann = party.host(), party.join("Ann")
    party.extra("Bob")
    party.extra("Cy")
    party.start()
    lord.ask(Lock(True))
    seat = ann.id
    ann.window.leave()
    until(lambda: banner(lord) == "Ann has left the game.")
    assert choices(lord) == ["Send to the bench", "Let a bot play", "Not now"]
    assert lord.game.model.seats.rows[0].tag == "has left"
    press_on_banner(lord, "Send to the bench")
    until(lambda: not banner(lord) and len(lord.view.goblins) == 2)

    until(lambda: not ann.window.findChildren(type(lord.state.table_thread)))
    ann.window.connect_to(party.way_in("Ann", watch=True))
    until(lambda: ann.game and ann.game.screen_view)
    assert ann.id == seat
    ann.press("play")
    until(lambda: lord.view.seat(seat).waiting)
    lord.move("seat", ann)
    until(lambda: ann.has(ann.hint()))
    assert ann.sheet.isVisible()


def test_a_player_goes_over_to_watching_from_their_own_tile(party):
    lord, ann = party.host(), party.join("Ann")
    deed(ann, ann.id, "Just watch")
    until(lambda: ann.game.screen_view and not lord.view.goblins)
    assert ann.widget("play").size() == ann.widget("play").sizeHint()
    ann.press("play")
    until(lambda: ann.game.lobby.isVisible() and lord.view.goblins)


def test_a_namesake_is_told_why_and_gets_their_seat_from_a_dark_lord_who_is_not_the_host(party):
    host, lord, cat = party.host(), party.join("Lord"), party.extra("Cat")
    host.ask(Crown(0, lord.id))
    lord.ask(Start(1))
    seat, hand = cat.id, cat.view.hand
    party.switch_off(cat)
    until(lambda: lord.view.seat(seat).away)
    again = party.join("Cat")
    until(lambda: banner(again) == "The name “Cat” is taken at this table, so you are Cat 2.")
    assert choices(again) == ["I am Cat", "Change my name or face…", "No, I am new here"]
    press_on_banner(again, "I am Cat")
    until(lambda: banner(lord) == banner(host) == "Cat 2 asks for the seat of Cat.")
    until(lambda: choices(again) == ["Play as someone new"])
    press_on_banner(lord, "Give it")
    until(lambda: again.id == seat and again.has(f"hint-{hand[0]}"))
    assert (banner(again), again.sheet.isVisible()) == ("", True)


@pytest.mark.parametrize("why", ["closed", "table_gone"])
def test_the_big_screen_says_that_the_table_is_no_more(table, party, monkeypatch, why):
    monkeypatch.setattr(limits, "GIVE_UP_SECONDS", 0.5)
    lord, ann, _ = table
    tv = party.join("TV", watch=True)
    ann.window.open_big_screen()
    if why == "table_gone":
        monkeypatch.setattr("tabletop.host.host.Host.close", lambda host: None)  # nobody hears a goodbye
    party.switch_off(lord)
    for screen in (tv.game.screen_view, ann.window.big_screen):
        until(lambda screen=screen: find_item(screen.table, "prompt").property("text") == sentence(why))
    until(lambda: not scanned(tv.window))


def test_an_earlier_rounds_post_keeps_its_applause_and_takes_no_more(table, party):
    lord, ann, bob = table
    ann.move("tell", cards=ann.view.hand[:1], text="So.")
    bob.ask(Applaud(post := ann.state.posts[-1].n))
    assert post in lord.state.applaudable
    lord.move("adjourn")
    lord.ask(Crown(1, lord.id))
    party.start()
    assert (lord.state.applaudable, lord.state.transcript.tally.applause_for(post)) == (set(), 1)


@pytest.mark.parametrize("size", [(1280, 720), (900, 600)])
@pytest.mark.parametrize("text_size", [100, 150])
def test_the_fullest_banner_fits_in_russian(party, size, text_size):
    lord, long_name = party.host(), "Длинношеий Жужжальщик II"
    party.switch_off(party.extra(long_name))
    until(lambda: lord.view.goblins[0].away)
    again = party.join(long_name)
    again.context.change(language="ru", text_size=text_size)
    again.window.resize(*size)
    shown = until(lambda: banner(again).startswith("Имя") and again.game.banner)
    assert shown.parentWidget().rect().contains(shown.geometry())
    for part in (shown.text, *shown.findChildren(QPushButton)):
        assert shown.rect().contains(part.geometry())
        assert part.width() >= (200 if part is shown.text else part.sizeHint().width())
    assert shown.text.height() >= shown.text.heightForWidth(shown.text.width())
