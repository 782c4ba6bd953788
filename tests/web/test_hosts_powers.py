"""A host who has moved their seat to a phone keeps order from there."""

from playwright.sync_api import expect

from tabletop.client.notices import Parted
from tabletop.protocol.requests import Crown, Start, Trust
from tabletop.protocol.table_offers import request_of
from tests.support.phones import play

RIGOR, LORD, ANN, BOB = "p1", "p2", "p3", "p4"


def test_the_hosts_phone_lets_a_bot_stand_in_grants_a_claim_and_removes_a_player(party, new_phone):
    host = party.host(pace=3600)
    lord, ann, bob = (party.join(host.address, home=name, name=name).seated() for name in ("Lord", "Ann", "Bob"))
    assert host.ask(Crown(0, LORD)) is None
    phone = new_phone().scan(host.address.port).join("My phone")
    move = host.until(lambda: [offer for offer in host.view.may("move_seat") if offer.other == "p5"])[0]
    assert host.ask(request_of(move)) is lord.ask(Start(1)) is None
    play(lord, "summon", ANN)

    ann.hang_up(for_good=False)
    phone.shows(".decision", "Ann is away.")
    phone.tap("Let a bot play")
    host.until(lambda: host.view.seat(ANN).stand_in)
    again = party.join(host.address, home="borrowed", name="Ann").seated()
    assert again.ask(request_of(again.view.decisions[0].offers[0])) is None
    phone.tap("Give it")
    again.until(lambda: again.view.you == ANN)

    phone.tap_seat(BOB)
    phone.tap("Remove from the table")
    phone.shows("dialog", "Bob will be disconnected.")
    phone.tap("Remove")
    assert bob.hears(Parted).why == "kicked"

    phone.settled()
    phone.tap_seat(ANN)
    phone.shows("dialog", "Remove from the table")
    assert host.ask(Trust(RIGOR, False)) is None
    expect(phone("dialog")).not_to_contain_text("Remove from the table")
