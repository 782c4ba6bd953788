"""A guest draws one card and photographs another, in each real browser."""

import threading

import pytest
from playwright.sync_api import expect

from tabletop.decks import photos
from tabletop.palette import Colour
from tabletop.protocol.requests import AllowMaking, Start
from tests.support.browsers import Firefox, WebKit, browser
from tests.support.drawings import BLUE, RED, camera_file, camera_photo, has_colours, kept_file
from tests.support.phones import Finger, play

__all__ = ["browser"]

BOX = [(0.3, 0.3), (0.7, 0.3), (0.7, 0.7), (0.3, 0.7), (0.3, 0.28)]
DRAWN = (0.5, 0.5, Colour.BLOOD), (0.5, 0.3, Colour.INK), (0.1, 0.1, Colour.PARCHMENT)
UPRIGHT = (0.5, 0.2, RED), (0.5, 0.8, BLUE)
_CANVAS = "const { x, y, width, height } = document.querySelector('canvas').getBoundingClientRect();"


def on_canvas(rect, points):
    x, y, width, height = rect
    return [(x + across * width, y + down * height) for across, down in points]


def made(host, number):
    host.until(lambda: len(host.view.made) > number)
    return kept_file(host.folders, host.view.made[number])


def deal_them(host, party, rolls):
    """The mission, and then the first goblin is dealt both."""
    party.join(host.address).seated()
    rolls.extend([1, 1, 1, 1, 1, 5])
    host.ask(Start(1))
    play(host, "summon", "p2")


def draw(phone, *points):
    finger, box = Finger(phone), phone("canvas").bounding_box()
    first, *rest = ({"x": x, "y": y} for x, y in on_canvas(box.values(), points))
    finger.down(first)
    for spot in rest:
        finger.slide(spot)
    finger.up()


def test_by_finger_and_nothing_is_lost_on_the_way(party, new_phone, rolls):
    host = party.host()
    phone = new_phone().scan(host.address.port).join("Grub")
    phone.tap("Make your own card", "Broad brush", "Ink line")
    draw(phone, *BOX)
    phone.tap("Red", "Fill")
    draw(phone, (0.1, 0.1))
    phone.tap("Undo")
    draw(phone, (0.5, 0.5))
    phone("#title").fill("<b>A box")
    phone.page.reload()
    phone.tap("Make your own card")
    host.ask(AllowMaking(False))
    phone.tap("Into the deck")
    phone.shows(".toast", "turned guests' cards and missions off")
    host.ask(AllowMaking(True))
    phone.tap("Into the deck")
    assert has_colours(made(host, 0), *DRAWN)

    expect(phone("#title")).to_have_value("")
    phone("[type=file]").set_input_files({**camera_file(), "buffer": b"not a photo"})
    phone.shows(".toast", "cannot open that picture")
    phone("[type=file]").set_input_files(camera_file())
    phone.shows(".kit", "Drag the photo")
    draw(phone, (0.5, 0.1), (0.5, 0.5), (0.5, 0.9))
    phone.tap("Crop")
    phone("#title").fill("A flag")
    phone.tap("Into the deck")
    assert has_colours(made(host, 1), (0.5, 0.75, RED), (0.5, 0.95, BLUE))

    phone.tap("Close")
    deal_them(host, party, rolls)
    phone.holds(78, 79, 5)
    phone.has_loaded(".hand .picture")
    phone.play_hint(78)
    phone("#post").fill("It fell on me.")
    phone.tap("Tell it")
    phone.tab("Story")
    phone.shows(".post", "Card by Grub.")


def test_what_is_drawn_while_a_card_is_on_its_way_stays(party, new_phone, monkeypatch):
    arrived, develop = threading.Event(), photos.scaled_down
    monkeypatch.setattr(photos, "scaled_down", lambda *picture: arrived.wait(30) and develop(*picture))
    host = party.host()
    phone = new_phone().scan(host.address.port).join("Grub")
    phone.tap("Make your own card")
    draw(phone, *BOX)
    phone("#title").fill("A box")
    phone.tap("Into the deck", "Red", "Fill")
    draw(phone, (0.5, 0.5))
    arrived.set()
    phone.shows(".toast", "It is in")
    phone.tap("Into the deck")
    assert has_colours(made(host, 1), *DRAWN)


@pytest.mark.parametrize("browser", [WebKit, Firefox], indirect=True)
def test_in_the_other_browsers(party, rolls, browser, tmp_path):
    host = party.host()
    browser.scan(host.address.port)
    browser.write("Your name", "Grub")
    browser.tap("Join", "Make your own card", "Broad brush", "Ink line")
    rect = browser.js(f"{_CANVAS} return [x, y, width, height]")
    browser.drag(*on_canvas(rect, BOX))
    browser.tap("Red", "Fill")
    browser.drag(*on_canvas(rect, [(0.5, 0.5)]))
    browser.write("The card's title", "A box")
    browser.tap("Into the deck")
    assert has_colours(made(host, 0), *DRAWN)

    browser.shows("Make another?")
    (photo := tmp_path / "IMG_1.jpg").write_bytes(camera_photo())
    browser.choose(photo)
    browser.tap("Crop")
    browser.write("The card's title", "A flag")
    browser.tap("Into the deck")
    assert has_colours(made(host, 1), *UPRIGHT)

    browser.tap("Close")
    deal_them(host, party, rolls)
    browser.tap(r"A flag \(79\)", "Play this hint")
    browser.write("Your excuse", "We waved it.")
    browser.tap("Tell it")
    host.until(lambda: host.view.story == (79,))
    assert browser.js("return errors") == []
