"""Leaving, dozing, watching, claims and names: the phone shows what the host sends, and nobody is stuck."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tabletop.protocol import limits
from tabletop.protocol.requests import Crown, Kick, Lock, Start
from tabletop.protocol.table_offers import request_of
from tabletop.protocol.view import LEFT
from tests.support.phones import Router, play

RIGOR, LORD, CAT, SNIK = "p1", "p2", "p3", "p4"


@pytest.fixture
def game(party, new_phone, rolls):
    """A phone is the Dark Lord, and Cat, on a phone behind a router, has the floor."""
    host = party.host()
    lord = new_phone().scan(host.address.port).join("Morg")
    router = party.closing(Router(host.address.port))
    cat = new_phone().scan(router.port).join("Cat")
    party.join(host.address).seated()
    assert host.ask(Crown(0, LORD)) is None
    rolls.extend([1, 2, 3, 4, 63, 12, 40])  # the mission, Rigor's hand and Cat's
    lord.tap("Start the round", "Summon")
    lord.tap_seat(CAT)
    cat.shows(".prompt", "Your turn!")
    return SimpleNamespace(host=host, lord=lord, cat=cat, router=router)


def test_one_who_leaves_is_seen_to_and_can_come_back_to_watch_and_then_to_play(game):
    host, lord, cat = game.host, game.lord, game.cat
    lord("#post").fill("Well")
    cat.tap("Menu", "Leave the table", "Leave")
    lord.shows(".decision", "Cat has left the game.")
    lord.shows(f"[data-seat={CAT}] .tag", "has left")
    lord.page.keyboard.type("?")
    expect(lord("#post")).to_have_value("Well?")
    lord.tap("Send to the bench")
    expect(lord(".decision")).to_have_count(0)

    host.ask(Lock(True))
    cat.page.reload()
    cat.tap("Just watch")
    cat.shows(".dock", "Join the game")
    expect(cat("#post")).to_have_count(0)
    cat.tap("Join the game")
    lord.shows(f"[data-seat={CAT}] .tag", "wants a seat")
    lord.order(CAT, "Seat")
    cat.holds(63, 12, 40)
    cat.tap("Menu", "Just watch")
    cat.shows(".dock", "Join the game")
    cat.tap("Menu", "Leave the table", "Leave", "Join again")
    lord.shows(".prompt", "Pick a goblin")
    lord.shows(f"[data-seat={CAT}] .tag", "wants a seat")
    expect(lord(".strip .name")).to_have_text(["Rigor", "Cat", "Snik"])


def test_a_dozing_speaker_is_offered_a_bot_and_not_now_lasts_a_minute(game, monkeypatch):
    lord, cat = game.lord, game.cat
    lord.page.clock.install()
    game.router.cut()
    lord.shows(f"[data-seat={CAT}] .tag", "phone asleep")
    expect(lord(".decision")).to_have_count(0)
    monkeypatch.setattr(limits, "HOLD_UP_SECONDS", 0)
    lord.tap("Not now")
    expect(lord(".decision")).to_have_count(0)
    lord.tap_seat(CAT)
    expect(lord("dialog").get_by_role("button", name="bench")).to_have_count(1)
    lord.shows("dialog", "Let a bot play")
    lord.tap("Close")
    lord.page.clock.fast_forward(61_000)
    lord.shows(".decision", "whose phone is asleep")
    lord.tap("Let a bot play")
    lord.shows(f"[data-seat={CAT}] .tag", "a bot stands in")
    game.router.mend()
    expect(lord(f"[data-seat={CAT}]")).not_to_contain_text("a bot stands in")
    cat.shows(".own", "Cat")


def test_a_decision_does_not_catch_the_tap_that_was_on_its_way(game):
    tap_at_once = """new MutationObserver(() => document.querySelector(".decision button:not([data-tried])")
        ?.toggleAttribute("data-tried") && document.querySelector(".decision button").click()
    ).observe(document.body, { subtree: true, childList: true })"""
    game.lord.page.evaluate(tap_at_once)
    game.cat.tap("Menu", "Leave the table", "Leave")
    expect(game.lord(".decision [data-tried]").first).to_be_enabled()
    seat = game.host.until(lambda: game.host.view.seat(CAT).presence == LEFT and game.host.view.seat(CAT))
    assert (seat.role, seat.stand_in) == ("goblin", False)


def test_a_claim_survives_a_reload_and_the_dark_lord_grants_it(game, new_phone):
    host, lord = game.host, game.lord
    game.router.close()
    lord.shows(f"[data-seat={CAT}] .tag", "phone asleep")
    cat = new_phone().scan(host.address.port).join("Cat")
    cat.shows(".decision", "The name “Cat” is taken at this table, so you are Cat 2.")
    cat.tap("I am Cat")
    lord.shows(".decision", "Cat 2 asks for the seat of Cat.")
    lord.tap("Refuse")
    cat.tap("I already have a seat", "I am Cat")
    cat.settled()
    cat.page.reload()
    cat.shows(".decision", "You have asked for the seat of Cat.")
    expect(lord(".strip")).not_to_contain_text("Cat 2")
    lord.tap("Give it")
    cat.holds(63, 12, 40)
    cat("#post").fill("It is I.")
    expect(cat(".decision")).to_have_count(0)
    expect(lord(".strip .name")).to_have_text(["Rigor", "Cat", "Snik"])


def test_a_claimant_who_withdraws_is_seated_with_a_text_box(game, new_phone):
    lord = game.lord
    game.router.close()
    lord.shows(f"[data-seat={CAT}] .tag", "phone asleep")
    other = new_phone().scan(game.host.address.port).join("Cat")
    other.tap("I am Cat", "Play as someone new")
    lord.order("p5", "Seat")
    lord.order(CAT, "Bench")
    lord.order("p5", "Summon")
    other("#post").fill("I am another Cat.")


def test_a_taken_name_is_explained_and_a_blank_one_is_refused(party, new_phone):
    host = party.host(name="Ann")
    phone = new_phone().scan(host.address.port)
    phone("#name").fill("\u3164")
    phone.tap("Join")
    phone.shows(".trouble", "Choose a name first.")
    phone.join("Ann").shows(".decision", "so you are Ann 2")
    phone.tap("Change my name or face…", "Save")
    phone.settled()
    phone.tap("No, I am new here")
    expect(phone(".decision")).to_have_count(0)
    phone.tab("Chat")
    phone.shows("[data-kind=joined]", "The name “Ann” was taken.")


@pytest.mark.parametrize("locale", ["en-GB", "ru-RU"])
def test_the_longest_name_leaves_every_answer_in_reach(party, new_phone, locale):
    host, name = party.host(), "Ш" * limits.NAME
    party.join(host.address, name=name).seated().hang_up(for_good=False)
    host.until(lambda: host.view.seat("p2") and host.view.seat("p2").away)
    answers = new_phone(locale=locale).scan(host.address.port).join(name)(".decision button")
    expect(answers).to_have_count(3)
    for answer in answers.all():
        expect(answer).to_be_in_viewport(ratio=0.99)


def test_a_lost_tab_makes_room_and_finds_its_place_again(party, new_phone, monkeypatch):
    host = party.host()
    router = party.closing(Router(host.address.port))
    lost = new_phone().scan(router.port).join("Grub")
    monkeypatch.setattr(limits, "FORGET_SECONDS", 0)
    router.cut()
    host.until(lambda: len(host.view.seats) == 1)
    router.mend()
    host.until(lambda: [seat.player.id for seat in host.view.seats] == [RIGOR, "p2"])
    lost.shows(".own", "Grub")


def test_removing_a_player_at_the_finale_brings_no_bot_into_the_story(party, new_phone):
    host = party.host()
    phone = new_phone().scan(host.address.port).join("Grub")
    party.join(host.address).seated()
    host.ask(Start(1))
    play(host, "adjourn")
    assert host.ask(Kick("p3")) is None
    phone.tab("Chat")
    phone.shows(".feed", "Snik is shown the door")
    phone.tab("Story")
    phone.shows(".feed .post:last-of-type", "adjourned")


def test_a_retried_roll_counts_once_and_the_mission_shown_is_the_one_played(party, new_phone, rolls):
    host = party.host()
    router = party.closing(Router(host.address.port))
    lord = new_phone().scan(router.port).join("Morg")
    host.ask(Crown(0, LORD))
    lord.tap("Start the round")
    lord.shows(".toast", "goblins")
    lord.tap("Add a bot")
    expect(lord(".seat")).to_have_count(3)

    router.passes_replies = False
    lord.tap("Roll one")
    rolled = host.until(lambda: host.view.mission)["en"]
    router.cut()
    router.mend()
    expect(lord("#mission")).to_have_value(rolled)

    lord("#mission").fill("Fetch my slippers")
    host.until(lambda: "Fetch my slippers" in host.view.mission.values())
    lord("#mission").blur()
    router.cut()
    host.hang_up(for_good=False)
    host = party.host(resume=True)
    router.host_port = host.address.port
    router.mend()
    host.until(lambda: not host.view.seat(LORD).away)
    expect(lord("#mission")).to_have_value("Fetch my slippers")
    lord.tap("Start the round")
    lord.shows("[data-phase=summons] .mission", "Fetch my slippers")


def test_under_a_bot_dark_lord_a_changed_phone_gets_its_own_seat_and_no_second_one(party, new_phone):
    host = party.host(as_goblin=True, bots=2, pace=0.2)
    old = new_phone().scan(host.address.port).join("Cat")
    host.ask(Start(1))
    old.shows(".hand", "·")
    cat = old(".own").get_attribute("data-seat")
    old.page.goto("about:blank")
    host.until(lambda: host.view.seat(cat).away)
    new = new_phone().scan(host.address.port).join("Cat")
    new.tap("I am Cat")
    new.page.reload()
    claim = host.until(lambda: [decision for decision in host.view.decisions if decision.code == "claim"])[0]
    assert host.ask(request_of(claim.offers[0])) is None
    expect(new(".own")).to_have_attribute("data-seat", cat)
    expect(new(".strip")).not_to_contain_text("Cat 2")
