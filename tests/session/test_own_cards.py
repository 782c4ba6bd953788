"""Guests' pictures over real sockets, through the host's darkroom."""

import threading

from tabletop.client.notices import Pictured
from tabletop.decks import photos
from tabletop.protocol.requests import MakeCard
from tests.support.drawings import BLUE, RED, camera_photo, has_colours, kept_file


def send(player, picture, id="card"):
    player.table_thread.ask(MakeCard("A flag", id=id), picture)


def test_only_the_pixels_are_kept_and_a_broken_file_is_named(party):
    host = party.host()
    guest = party.join(host.address).seated()
    for id, picture in (("cut", camera_photo()[:5000]), ("svg", b"<svg xmlns='http://www.w3.org/2000/svg'/>")):
        send(guest, picture, id)
        assert guest.answer_to(id) == "bad_picture"
    send(guest, camera_photo())
    guest.hears(Pictured)
    file = kept_file(guest.folders, guest.view.made[0])
    assert has_colours(file, (0.5, 0.2, RED), (0.5, 0.8, BLUE))
    assert b"Spyglass" not in file.read_bytes()


def test_the_table_goes_on_while_twelve_pictures_wait_to_be_decoded(party, monkeypatch):
    go_on, decode = threading.Event(), photos.scaled_down
    monkeypatch.setattr(photos, "scaled_down", lambda *picture: go_on.wait() and decode(*picture))
    host = party.host()
    guests = [party.join(host.address, home=f"guest{n}", name=f"Guest {n}") for n in range(12)]
    try:
        photo = camera_photo()
        for guest in guests:
            send(guest.seated(), photo)
        assert [guest.say("Still here") for guest in guests] == [None] * 12
        assert host.view.made == ()
    finally:
        go_on.set()
    assert [guest.answer_to("card") for guest in guests] == [None] * 12
