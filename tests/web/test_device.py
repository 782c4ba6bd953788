"""Calling a guest to their turn, and telling them what their browser cannot do."""

import re

import pytest
from playwright.sync_api import expect

from tabletop.protocol.requests import Start
from tests.support.browsers import NOTE_CHIMES
from tests.support.phones import play

GRUB, SNIK = "p2", "p3"
CHROME = "Mozilla/5.0 (Linux; Android 9) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/{}.0.1.2 Mobile Safari/537.36"
NO_ASPECT_RATIO = "CSS.supports = (property) => property !== 'aspect-ratio'"
NO_DIALOG = "for (const name of ['showModal', 'close', 'open']) delete HTMLDialogElement.prototype[name]"


def test_a_turn_chimes_until_that_is_switched_off_and_shows_in_the_title(party, new_phone):
    host, phone = party.host(), new_phone()
    phone.page.add_init_script(NOTE_CHIMES)
    phone.scan(host.address.port).join("Grub")
    snik = party.join(host.address).seated()
    host.ask(Start(1))
    play(host, "summon", SNIK)
    phone.shows(".prompt", "Snik")
    assert (phone.page.title(), phone.page.evaluate("notes.begun")) == ("Yes, Dark Lord!", 0)

    play(snik, "tell", cards=snik.view.hand[:1], text="It rained.")
    play(snik, "blame", GRUB)
    expect(phone.page).to_have_title("Your turn! · Yes, Dark Lord!")
    phone.page.wait_for_function("() => notes.ended === 2")
    assert phone.page.evaluate("notes.begun") == 2

    phone.tap("Menu")
    phone.press(phone.page.get_by_label("Chime on my turn"))
    play(host, "silence")
    expect(phone.page).to_have_title("Yes, Dark Lord!")
    play(host, "resume")
    expect(phone.page).to_have_title(re.compile("^Your turn!"))
    assert phone.page.evaluate("notes.begun") == 2


def test_a_page_whose_socket_cannot_open_says_what_to_try_and_joins_once_it_can(party, new_phone):
    host, phone = party.host(), new_phone()
    closed = party.closed_port().port
    phone.page.add_init_script(
        f"""window.blocked = true;
        window.WebSocket = class extends WebSocket {{
            constructor(url) {{ super(blocked ? url.replace(location.port, {closed}) : url); }}
        }}"""
    )
    phone.scan(host.address.port).shows("[role=alert]", "Turn off any VPN")
    expect(phone("body")).not_to_contain_text("firewall")
    phone.page.evaluate("blocked = false")
    phone("#name").wait_for()
    expect(phone("body")).not_to_contain_text("VPN")
    phone.join("Grub")
    # The page's own policy is what refused that port, and says so.
    phone.errors[:] = [error for error in phone.errors if f":{closed}/" not in error]


@pytest.mark.parametrize(
    ("chrome", "script", "told"), [(100, "", False), (99, "", True), (100, NO_ASPECT_RATIO, True)], ids=str
)
def test_a_browser_that_is_too_old_is_told_so_in_both_languages(party, new_phone, chrome, script, told):
    phone = new_phone(user_agent=CHROME.format(chrome))
    phone.page.add_init_script(script or ";")
    phone.scan(party.host().address.port)
    for words in ("This browser is too old", "Этот браузер слишком стар"):
        expect(phone.page.get_by_text(words)).to_be_visible(visible=told)
    if told:
        phone.page.get_by_role("button", name="Try anyway").tap()
    phone.join("Grub")


def test_a_sheet_opens_and_closes_without_the_dialog_element(party, new_phone):
    phone = new_phone()
    phone.page.add_init_script(NO_DIALOG)
    phone.scan(party.host().address.port).join("Grub")
    phone.tap("Menu", "Rules", "Close")
    phone.settled()
