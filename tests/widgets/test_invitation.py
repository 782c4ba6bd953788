"""What the QR codes say."""

import pytest

from tabletop.net import adapters
from tabletop.widgets.game.invitation import announcement
from tests.support.windows import find_item, scanned, until

PASSWORD = "сыр;луна:12"


def test_the_host_flips_through_the_addresses_and_every_screen_follows(party, monkeypatch):
    owned = ["127.0.0.1", "192.168.7.1", "fd07::1"]
    monkeypatch.setattr(adapters, "own_addresses", lambda: owned)
    lord = party.host()
    watcher = party.join("TV", watch=True)
    port, code = lord.view.addresses[0].rpartition(":")[2], lord.view.code

    for host in ("192.168.7.1", "[fd07::1]", "127.0.0.1"):
        lord.press("flip")
        link = f"http://{host}:{port}/#code={code}"
        until(lambda link=link: scanned(lord.window) == scanned(watcher.window) == [link])


def test_with_no_network_there_is_no_qr_code(party, monkeypatch):
    monkeypatch.setattr("tabletop.widgets.game.invitation.loopback_only", lambda: False)
    lord = party.host()

    assert not find_item(lord.game.lobby.view, "flip")
    assert lord.game.lobby.model.scene.value("way_in").startswith("No network")
    assert scanned(lord.window) == []
    assert announcement(lord.state).startswith("No network")


@pytest.mark.qt_log_ignore("propagateSizeHints", extend=True)  # the offscreen platform's own remark
def test_the_wifi_code_is_shown_and_its_password_goes_nowhere(party, tmp_path):
    lord = party.host()
    ann = party.join("Ann")
    lord.press("invite")
    lord.widget("wifi").click()
    lord.widget("wifi-name").setText("Замок")
    lord.widget("wifi-password").setText("short")
    lord.widget("wifi-show").click()
    assert "8 to 64" in lord.widget("wifi-trouble").text()

    lord.widget("wifi-password").setText(PASSWORD)
    lord.widget("wifi-show").click()

    network = r"WIFI:T:WPA;S:Замок;P:сыр\;луна\:12;;"
    until(lambda: network in scanned(lord.window) and network in scanned(lord.widget("wifi").window()))
    assert len(scanned(ann.window)) == 1
    assert PASSWORD not in repr((lord.view, lord.game.state.wifi))
    files = [file for file in tmp_path.rglob("*") if file.is_file() and not file.name.endswith("-shm")]
    assert files and not any(PASSWORD.encode() in file.read_bytes() for file in files if file.suffix != ".lock")

    lord.widget("wifi").click()
    lord.widget("wifi-remove").click()
    until(lambda: len(scanned(lord.window)) == 1)
