from tests.support.peers import LOOPBACK
from tests.support.phones import HOST_NAME
from tests.support.windows import Party, scanned, until


def test_the_qr_code_in_a_screenshot_of_the_lobby_seats_a_phone(qtbot, tmp_path, new_phone):
    party = Party(tmp_path)
    try:
        lord = party.host()
        (link,) = until(lambda: scanned(lord.window))
        phone = new_phone()
        phone.page.goto(link.replace(LOOPBACK, HOST_NAME))
        phone.join("Ann")
        (seat,) = until(lambda: lord.view.goblins)
        assert (seat.player.name, seat.player.phone) == ("Ann", True)
    finally:
        party.end()
