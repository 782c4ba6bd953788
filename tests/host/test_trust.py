"""The host's powers on a phone, by a grant that only the host's own window can give."""

import pytest

from tabletop.protocol import requests as r


@pytest.fixture
def moved(party):
    """The host plays a goblin from a phone, and the laptop only watches."""
    lord, ann, _ = party.gather(3)
    party.own.must(r.Crown(0, lord.id))
    phone = party.join("My phone", phone=True)
    party.own.must(r.GiveSeat(party.own.id, phone.id, trusted=True))
    party.start(lord)
    lord.play("summon", ann)
    return phone, lord, ann


def test_the_phone_lets_a_bot_stand_in_grants_a_claim_and_removes_a_player_also_after_a_resume(party, moved):
    phone, lord, ann = moved
    party.crash_and_resume()
    for guest in (phone, lord):
        guest.hang_up()
        guest.connect()
    assert phone.matters == [("away", ann.id, ["bench", "stand_in"])]
    phone.accept("stand_in", ann)
    again = party.join("Goblin 2")
    again.accept("claim")
    phone.accept("grant_claim")
    assert again.id == ann.id
    phone.accept("kick", again)
    assert again.parted == "kicked"


def test_the_phone_cannot_pass_its_powers_on_or_turn_them_on_the_host(party, moved):
    phone, _, ann = moved
    beyond = (r.Trust(ann.id, True), r.GiveSeat(phone.id, ann.id, True), r.Lock(True), r.NewCode(), r.ChooseDecks())
    assert {phone.ask(request) for request in beyond} == {ann.ask(r.Trust(ann.id, True))} == {"not_the_host"}
    assert phone.ask(r.Kick(party.own.id)) == "no_such_player"
    assert {offer.player for offer in phone.view.may("kick")}.isdisjoint({party.own.id, phone.id})


def test_the_window_takes_the_powers_back(party, moved):
    phone, _, ann = moved
    party.own.accept("distrust", phone)
    assert (phone.view.may("kick"), phone.ask(r.Kick(ann.id))) == ([], "not_the_host")


def test_the_powers_do_not_go_with_the_seat_to_another_device(party, moved):
    phone, lord, ann = moved
    phone.hang_up()
    thief = party.join("Rigor")
    thief.accept("claim")
    lord.accept("grant_claim")
    assert thief.ask(r.Kick(ann.id)) == phone.connect().ask(r.Kick(ann.id)) == "not_the_host"


@pytest.mark.parametrize("by_claim", [False, True])
def test_the_windows_own_ways_of_moving_the_seat_lend_them(party, by_claim):
    phone = party.join("Rigor", phone=True)
    if by_claim:
        phone.accept("claim")
    party.own.accept("grant_claim" if by_claim else "move_seat")
    assert (phone.view.role, phone.seat_of(phone).trusted) == ("lord", True)
