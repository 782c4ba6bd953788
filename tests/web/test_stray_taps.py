"""Taps that were meant for something else, and the browser's Back."""

import time
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tabletop.protocol.requests import Start
from tabletop.protocol.view import HERE, LEFT
from tests.support.phones import Finger, play

GRUB, UGG, SNIK = "p2", "p3", "p4"


@pytest.fixture
def game(party, new_phone, rolls):
    """Ugg has just told a story, which Grub, on a phone, and Snik could both interrupt."""
    host = party.host()
    grub = new_phone().scan(host.address.port).join("Grub")
    ugg = party.join(host.address, home="ugg", name="Ugg").seated()
    snik = party.join(host.address).seated()
    rolls.extend([1, 63, 12, 40, 5, 6, 7, 8, 9, 10])
    host.ask(Start(1))
    play(host, "summon", UGG)
    play(ugg, "tell", cards=[5], text="It was the cheese.")
    grub.shows(".felt", "It was the cheese.")
    return SimpleNamespace(host=host, grub=grub, ugg=ugg, snik=snik)


def interruptions(game):
    game.grub.tap("Close")
    game.grub.tab("Chat")
    game.grub("#chat").fill("Done")
    game.grub.tap("Say")  # whatever the phone sent earlier has arrived before this
    game.host.until(lambda: game.host.said)
    return [(entry.lead.by, entry.lead.goblin) for entry in game.host.story if entry.lead.kind == "interrupt"]


def test_a_cards_interrupt_button_keeps_its_goblin_when_another_gets_in_first(game):
    grub, finger = game.grub, Finger(game.grub)
    grub.press(grub(".hand [data-card='12']"))
    spot = finger.aim(grub.page.get_by_role("button", name="Wait a Minute, Ugg!"))
    finger.down(spot)
    play(game.snik, "interrupt", UGG, [8])
    grub.shows("dialog", "Too late to interrupt: Ugg")
    expect(grub("[aria-disabled=true]")).to_have_count(0)
    finger.up()
    play(game.snik, "tell", text="There was no cheese.")
    grub.shows("dialog", "Wait a Minute, Snik!")
    expect(grub(".toast")).to_have_count(0)  # the tap that began before the change was not taken

    assert finger.aim(grub(".missed")) == pytest.approx(spot, abs=2)
    finger.tap(spot)
    grub.shows(".toast", "no story on the table to interrupt")
    assert interruptions(game) == [(SNIK, UGG)]


def test_a_tap_on_its_way_is_not_taken_by_what_the_host_has_put_there(game):
    grub, finger = game.grub, Finger(game.grub)
    grub.press(grub(".hand [data-card='12']"))
    grub.page.evaluate("""() => new MutationObserver((_, observer) => {
        if (!document.querySelector("dialog").innerText.includes("Snik!")) return;
        window.rose = (performance.timeOrigin + performance.now()) / 1000;
        observer.disconnect();
    }).observe(document.body, { subtree: true, childList: true })""")
    play(game.snik, "interrupt", UGG, [8])
    play(game.snik, "tell", text="There was no cheese.")
    spot = finger.aim(grub.page.get_by_role("button", name="Wait a Minute, Snik!"))
    finger.tap(spot, at=grub.page.evaluate("rose") + 0.2)
    assert interruptions(game) == [(SNIK, UGG)]


def test_quick_play_is_not_slowed(game):
    grub, finger = game.grub, Finger(game.grub)
    story, dice = (finger.aim(grub.page.get_by_role("tab", name=name)) for name in ("Story", "My cards"))
    finger.tap(story, at=(start := time.time() - 0.12))
    finger.tap(dice, at=start + 0.12)
    expect(grub("main")).to_have_attribute("data-tab", "dice")

    grub.tab("Table")
    grub.press(grub(".hand [data-card='63']"))
    finger.tap_twice(finger.aim(grub.page.get_by_role("button", name="Next hint")), 0.12)
    grub.shows("dialog .number", "40")

    grub.tap("Close", "Menu")
    switch = grub.page.get_by_label("Show tips")
    for checked in (False, True, False):
        switch.press("Space")
        assert switch.is_checked() == checked


def test_back_closes_a_sheet_and_then_asks_before_leaving(game):
    grub, host = game.grub, game.host
    for _ in range(3):  # however many sheets have come and gone
        grub.tap("Menu", "Close")
    grub.tap("Menu")
    grub.page.go_back()
    grub.settled()
    grub.page.go_back()
    grub.shows("dialog", "You are in the middle of a round.")
    grub.tap("Stay")
    grub.page.reload()
    grub.holds(63, 12, 40)
    assert host.until(lambda: host.view.seat(GRUB).presence == HERE)

    grub.page.evaluate("history.back()")
    grub.tap("Leave")
    host.until(lambda: host.view.seat(GRUB).presence == LEFT)
    grub.shows(".door", "You have left the table.")
    grub.page.evaluate("history.back()")
    grub.page.wait_for_url("about:blank")
