"""Reloads, dropped links, new addresses and closed doors."""

import re
import time
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tabletop.protocol.requests import GiveSeat, Kick, Lock, Start
from tabletop.text import plain
from tests.support.phones import Phone, Router, play
from tests.support.programs import CODE

GRUB = "p2"


@pytest.fixture
def game(party, new_phone, rolls):
    """It is Grub's turn, on a phone behind a router."""
    host = party.host()
    router = party.closing(Router(host.address.port))
    phone = new_phone().scan(router.port).join("Grub")
    party.join(host.address).seated()
    rolls.extend([1, 63, 12, 40])
    host.ask(Start(1))
    play(host, "summon", GRUB)
    phone.shows(".prompt", "Your turn!")
    return SimpleNamespace(host=host, router=router, phone=phone)


def told(host):
    return [(event.cards, plain(event.text)) for entry in host.story for event in entry.events if event.kind == "tell"]


def test_a_reload_and_a_dropped_link_in_mid_turn_lose_nothing(game):
    host, router, phone = game.host, game.router, game.phone
    phone.play_hint(63)
    phone("#post").fill("The troll")
    phone.page.reload()
    expect(phone("#post")).to_have_value("The troll")
    phone.shows(".waits", "Toll Bridge")
    phone.holds(12, 40)

    phone("#post").focus()
    phone.page.keyboard.press("End")
    router.cut()
    host.until(lambda: host.view.seat(GRUB).away)
    play(host, "remark", text="I am waiting.")
    phone.page.keyboard.type(" took")
    router.mend()
    phone.shows(".latest", "I am waiting.")
    phone.page.keyboard.type(" it.")
    expect(phone(".trouble, .toast")).to_have_count(0)

    # The host takes the move, and its answer is lost.
    router.passes_replies = False
    phone.tap("Tell it")
    host.until(lambda: told(host))
    router.cut()
    router.mend()
    phone.page.reload()
    phone.shows("[data-kind=tell]", "The troll took it.")
    expect(phone("#post")).to_have_value("")

    # The move itself is lost, on a socket that still looks open when the phone wakes.
    phone.play_hint(12)
    phone("#post").fill("Then it sneezed.")
    router.passes_requests = False
    phone.tap("Tell it")
    router.strand()
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone("#post")).to_have_value("", timeout=12_000)  # sooner than the 15 s of silence
    phone.holds(40)
    host.until(lambda: told(host)[1:])
    assert told(host) == [((63,), "The troll took it."), ((12,), "Then it sneezed.")]
    assert len(host.view.seats) == 3


def test_after_the_address_changes_a_new_scan_leads_back_to_the_seat(game):
    host, phone = game.host, game.phone
    game.router.close()
    phone.scan(host.address.port).join("grub")
    phone.shows(".decision", "so you are grub 2")
    phone.tap("I am Grub")
    phone.shows(".decision", "You have asked for the seat of Grub.")
    claimant = host.until(lambda: [seat for seat in host.view.seats if seat.claims == GRUB])[0]
    assert host.ask(GiveSeat(GRUB, claimant.player.id)) is None
    phone.holds(63, 12, 40)
    phone.has_loaded(".hand .picture")
    phone.page.reload()
    phone.shows(".prompt", "Your turn!")


def on_a_test_clock(phone):
    phone.page.clock.install()
    phone.page.reload()
    phone.shows(".prompt", "Your turn!")
    return phone.page.clock


def test_a_phone_that_missed_the_closing_gives_up_and_still_finds_the_resumed_table(game, party):
    router, phone = game.router, game.phone
    clock = on_a_test_clock(phone)
    router.cut()
    game.host.hang_up()
    phone.shows(".prompt", "Reconnecting")
    clock.fast_forward("30:00")  # asleep, which is not trying
    clock.run_for(90_000)
    phone.shows(".prompt", "scan the code again")
    clock.run_for(30_000)
    phone.shows(".trouble", "The host may have closed it.")
    phone.tap("Try again")
    phone.shows(".toast", "has not reopened")

    router.host_port = party.host(resume=True).address.port
    router.mend()
    clock.run_for(10_000)
    phone.shows(".prompt", "Your turn!")
    phone.holds(63, 12, 40)


@pytest.mark.parametrize("resume", [True, False])
def test_after_a_clean_close_the_phone_finds_whichever_table_opens(game, party, resume):
    router, phone = game.router, game.phone
    clock = on_a_test_clock(phone)
    game.host.hang_up()
    phone.shows(".trouble", "The host has closed the table.")
    router.cut()
    tries = []
    phone.page.on("websocket", lambda socket: tries.append(socket))
    clock.run_for(60_000)
    phone.shows(".trouble", "The host has closed the table.")
    assert 1 <= len(tries) <= 7

    router.host_port = party.host(resume=resume).address.port
    router.mend()
    clock.run_for(10_000)
    if resume:
        phone.shows(".prompt", "Your turn!")
    else:
        expect(phone(".door #code")).to_have_value("")
    expect(phone(".trouble")).to_have_count(0)


def test_the_speakers_clock_ignores_the_calendar_and_is_asked_for_again_after_a_sleep(game):
    phone = game.phone
    clock = on_a_test_clock(phone)
    clock.set_system_time(time.time() + 3600)
    clock.fast_forward(2_000)
    expect(phone(".speaker .tag")).to_have_text(re.compile(r"^0:\d\d$"))
    # To the page, a sleep is just that: the calendar has run ahead of its own clock.
    with phone.page.expect_websocket():
        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.play_hint(63)


def test_a_second_tab_takes_the_seat_and_the_first_says_so(game):
    first = game.phone
    first("#post").fill("So far")
    second = Phone(first.page.context.new_page()).scan(game.router.port)
    first.shows(".trouble", "open on another screen")
    second("#post").fill("So far, so good")
    first.page.bring_to_front()
    first.tap("Join again")
    expect(first("#post")).to_have_value("So far, so good")

    first.tap("Menu", "Leave the table", "Leave")
    first.shows(".door", "You have left the table.")
    first.tap("Join again")
    first.holds(63, 12, 40)
    game.host.ask(Kick(GRUB))
    first.shows(".trouble", "removed you")


def test_the_door_asks_for_the_code_and_says_what_is_wrong(party, new_phone):
    host = party.host()
    phone = new_phone(locale="ru-RU").scan(host.address.port, code="")
    expect(phone("h1 img")).to_have_attribute("alt", "Да, Тёмный Властелин!")
    phone.tap("English", "Join")
    phone.shows(".trouble", "Choose a name first.")
    phone("#name").fill("Grub")
    phone("#code").fill("0000")
    phone.tap("Join")
    phone.shows(".trouble", "not the join code")
    host.ask(Lock(True))
    phone("#code").fill(CODE)
    phone.tap("Join")
    phone.shows(".trouble", "The table is locked.")
    host.ask(Lock(False))
    phone.tap("Just watch")
    phone.shows(".example", "Make an excuse")
    assert host.until(lambda: host.view.seat(GRUB)).player.watching
    assert not phone.page.evaluate("isSecureContext")
    expect(phone("#awake")).to_have_js_property("readyState", 4)
    expect(phone("#awake")).to_have_js_property("paused", False)
    host.hang_up()
    phone.shows(".trouble", "The host has closed the table.")
    expect(phone("#awake")).to_have_js_property("paused", True)


def test_the_controls_stay_in_reach_of_a_keyboard(game):
    phone = game.phone
    phone.play_hint(63)
    phone.tap("Stuck? Get a few words to start with")
    expect(phone("#post")).to_be_focused()
    expect(phone("#post")).not_to_have_value("")
    phone("#post").fill("A very long excuse. " * 40)
    for width, height in ((360, 640), (360, 300), (640, 360), (1280, 720)):
        phone.page.set_viewport_size({"width": width, "height": height})
        for control in ("#post", ".dock .plum", ".dock .blood", ".waits"):
            expect(phone(control)).to_be_in_viewport(ratio=0.99)
        expect(phone("#post")).to_be_focused()


def test_the_story_follows_new_posts_unless_the_reader_has_scrolled_up(game):
    host, phone = game.host, game.phone
    phone.tab("Chat")
    for number in range(70):
        host.say(f"line {number}.")
    expect(phone.page.get_by_text("line 69.")).to_be_in_viewport()
    expect(phone.page.get_by_text("line 0.")).to_have_count(0)
    phone.tap("Earlier posts")
    host.say("one more")
    expect(phone.page.get_by_text("one more")).not_to_be_in_viewport()
    expect(phone("[data-kind=say]")).to_have_count(71)
    expect(phone.page.get_by_text("line 10.")).to_be_in_viewport()
