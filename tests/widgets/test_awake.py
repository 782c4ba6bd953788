"""What a desktop is asked for, over a real D-Bus."""

import shutil
import subprocess
import sys
import threading

import pytest

from tests.support.windows import until

pytestmark = pytest.mark.skipif(sys.platform != "linux" or not shutil.which("dbus-daemon"), reason="needs D-Bus")

SLEEP, DISPLAY = "org.freedesktop.PowerManagement", "org.freedesktop.ScreenSaver"


@pytest.fixture
def held(monkeypatch):
    """The services that are inhibited just now."""
    from jeepney import HeaderFields, MessageType, message_bus, new_method_return
    from jeepney.io.blocking import open_dbus_connection

    inhibited = []

    def serve():
        while True:
            try:
                call = bus.receive()
            except OSError:
                return
            if call.header.message_type is MessageType.method_call:
                service, begins = call.header.fields[HeaderFields.destination], len(call.body) == 2
                bus.send(new_method_return(call, "u", (1,)) if begins else new_method_return(call))
                (inhibited.append if begins else inhibited.remove)(service)

    command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as daemon:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.stdout.readline().strip())
        monkeypatch.delenv("XDG_SESSION_DESKTOP", raising=False)
        with open_dbus_connection() as bus:
            for name in (SLEEP, DISPLAY):
                bus.send_and_get_reply(message_bus.RequestName(name))
            (desktop := threading.Thread(target=serve, daemon=True)).start()
            yield inhibited
            daemon.terminate()
            desktop.join()


def test_an_open_table_holds_off_sleep_and_the_big_screen_keeps_the_display_on(held, party):
    lord = party.host()
    until(lambda: held == [SLEEP])

    lord.window.open_big_screen()
    until(lambda: held == [SLEEP, DISPLAY])
    lord.window.big_screen.close()
    until(lambda: held == [SLEEP])

    lord.window.open_big_screen()
    until(lambda: held == [SLEEP, DISPLAY])
    lord.window.leave()
    until(lambda: held == [])
