"""The system's own WebKit and Firefox at a phone's size, which Playwright cannot drive. Controls go by their names."""

import contextlib
import json
import os
import select
import shutil
import signal
import socket
import socketserver
import subprocess
import threading
import time
from http.client import HTTPConnection
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication

from tests.support.peers import LOOPBACK
from tests.support.programs import CODE, PATIENCE

# A browser trusts 127.0.0.1 as it would HTTPS. Under this name the page gets no more than it does on a LAN.
HOST_NAME = "table.test"
WIDTH, HEIGHT = 390, 664
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_LISTEN = """
window.taken = [];
addEventListener("click", () => taken.push(true));
window.errors = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(kind, (event) => errors.push(`${event.message ?? event.reason ?? event.blockedURI}`));"""
NOTE_CHIMES = """
const notes = window.notes = { begun: 0, ended: 0 }, start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (time) {
    notes.begun++;
    this.onended = () => notes.ended++;
    start.call(this, time);
};"""
# What a finger could press: named so, in the open sheet if there is one, at rest, and with nothing over it.
_FIND = """
const name = (each) => each.getAttribute("aria-label") ?? each.innerText.trim();
const found = [...(document.querySelector("dialog") ?? document).querySelectorAll("button, a, label, input, textarea")]
    .find((each) => each.getClientRects().length && new RegExp(`^(${arguments[0]})$`, "s").test(name(each)));
if (!found || found.disabled || found.closest("[aria-disabled=true], [aria-busy=true]")) return null;
found.scrollIntoView({ block: "nearest", inline: "nearest" });
const { x, y, width, height } = found.getBoundingClientRect(), before = found.dataset.testPlace;
found.dataset.testPlace = [x, y, width, height];
const uncovered = found.contains(document.elementFromPoint(x + width / 2, y + height / 2));
return before === found.dataset.testPlace && uncovered ? found : null;"""


def installed(*names):
    """The first of these programs on PATH. Under CI a missing one fails the test."""
    path = next(filter(None, map(shutil.which, names)), None)
    return path or (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not on PATH")


class _Socks(socketserver.StreamRequestHandler):
    """A browser's only way out: it leads HOST_NAME to loopback, and nothing else anywhere."""

    rbufsize = 0

    def handle(self):
        near, read = self.connection, self.rfile.read
        with contextlib.suppress(OSError, IndexError):
            read(read(2)[1])
            near.sendall(b"\5\0")
            if read(4) != b"\5\1\0\3" or read(read(1)[0]) != HOST_NAME.encode():
                return
            with socket.create_connection((LOOPBACK, int.from_bytes(read(2)))) as far:
                near.sendall(b"\5\0\0\1" + bytes(6))
                while data := (source := select.select([near, far], [], [])[0][0]).recv(65536):
                    (far if source is near else near).sendall(data)


class Browser(contextlib.ExitStack):
    """Subclasses have `open`, `go`, `js`, `click` and `keys`."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        folder.mkdir()
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}
        proxy = self.enter_context(socketserver.ThreadingTCPServer((LOOPBACK, 0), _Socks))
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        self.callback(proxy.shutdown)
        self.proxy_port = proxy.server_address[1]

    def start(self, *command):
        log = self.enter_context((self.folder / f"{Path(command[0]).name}.log").open("w+"))
        process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log, start_new_session=True)
        self.callback(process.wait)
        self.callback(os.killpg, process.pid, signal.SIGTERM)
        return Path(log.name)

    def until(self, condition, what=None):
        """Browsers signal nothing over these protocols, so they are asked again and again."""
        end = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert time.monotonic() < end, what or f"{condition} never held"
            QCoreApplication.processEvents()
            time.sleep(0.05)
        return result

    def scan(self, port):
        self.go(f"http://{HOST_NAME}:{port}/#code={CODE}")
        self.js(_LISTEN)

    def _on_page(self, script, pattern):
        try:
            return self.until(lambda: self.js(script, pattern))
        except AssertionError:
            pytest.fail(f"no {pattern!r} among {self.js('return [document.body.innerText, errors]')}")

    def tap(self, *names):
        """Each name is a regular expression. A tap that news from the host made the page refuse is made again."""

        def lands():
            self.click(self._on_page(_FIND, name)[_ELEMENT])
            return self.js("return taken.splice(0).length")

        for name in names:
            self.until(lands, f"{name!r} takes no tap")

    def write(self, name, text):
        self.keys(self._on_page(_FIND, name)[_ELEMENT], text)

    def drag(self, *points):
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points)
        steps = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        self.perform([{"type": "pointer", "id": "finger", "actions": steps}])
        self.js("taken.splice(0)")

    def choose(self, file):
        self.keys(self.js("return document.querySelector('[type=file]')")[_ELEMENT], str(file))

    def shows(self, text):
        self._on_page("return document.body.innerText.includes(arguments[0])", text)


class WebKit(Browser):
    """WebKitGTK, over WebDriver, with a screen and a session bus of its own."""

    def open(self):
        def first_line(log, start):
            lines = log.read_text().splitlines(keepends=True)
            return next((line.strip() for line in lines if line.startswith(start) and line.endswith("\n")), None)

        driver, bus, server = (installed(name) for name in ("WebKitWebDriver", "dbus-daemon", "Xvfb"))
        screen = self.start(server, "-displayfd", "1", "-screen", "0", "800x800x24", "-nolisten", "tcp")
        told = self.start(bus, "--session", "--nofork", "--print-address")
        self.bus = self.until(lambda: first_line(told, "unix:"))
        self.environment |= {
            "DISPLAY": ":" + self.until(lambda: first_line(screen, tuple("0123456789"))),
            "DBUS_SESSION_BUS_ADDRESS": self.bus,
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # there is no graphics card
        }
        # Else its toolbar is wider than a phone.
        (styles := self.folder / ".config" / "gtk-3.0").mkdir(parents=True)
        (styles / "gtk.css").write_text("* { min-width: 0; padding-left: 0; padding-right: 0; }")
        with socket.create_server((LOOPBACK, 0)) as free:
            self.port, self.session = free.getsockname()[1], "/session"
        self.start(driver, f"--port={self.port}", f"--host={LOOPBACK}")
        self.until(self._listens)
        arguments = ["--automation", f"--proxy=socks5://{LOOPBACK}:{self.proxy_port}"]
        options = {"binary": str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))), "args": arguments}
        session = self.call("", capabilities={"alwaysMatch": {"webkitgtk:browserOptions": options}})
        self.session += f"/{session['sessionId']}"
        self.call("/window/rect", width=WIDTH, height=HEIGHT + 38)  # with its toolbar

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.port)) == 0

    def call(self, path, **body):
        with contextlib.closing(HTTPConnection(LOOPBACK, self.port, timeout=PATIENCE)) as connection:
            connection.request("POST", self.session + path, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def go(self, url):
        self.call("/url", url=url)

    def js(self, script, *arguments):
        return self.call("/execute/sync", script=script, args=arguments)

    def click(self, element):
        self.call(f"/element/{element}/click")

    def perform(self, actions):
        self.call("/actions", actions=actions)

    def keys(self, element, text):
        self.call(f"/element/{element}/value", text=text)


class Firefox(Browser):
    """Headless, over Marionette."""

    def open(self):
        preferences = {
            "marionette.port": 0,
            "network.proxy.type": 1,
            "network.proxy.socks": LOOPBACK,
            "network.proxy.socks_port": self.proxy_port,
            "network.proxy.socks5_remote_dns": True,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            "network.dns.disabled": True,
            "network.trr.mode": 5,
            "network.manage-offline-status": False,
            "ui.primaryPointerCapabilities": 1,  # a finger
            "ui.allPointerCapabilities": 1,
        }
        lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items())
        (self.folder / "user.js").write_text("".join(lines))
        options = ("--headless", "--marionette", "--remote-allow-system-access", "--no-remote")
        self.start(installed("firefox-esr", "firefox"), *options, "--profile", self.folder)
        note = self.folder / "MarionetteActivePort"
        port = self.until(lambda: note.exists() and note.read_text())
        connection = self.enter_context(socket.create_connection((LOOPBACK, int(port)), PATIENCE))
        self.wire = self.enter_context(connection.makefile("rwb"))
        self._read()
        self.call("WebDriver:NewSession")
        # The window cannot be made so narrow, but the page in it can.
        self.call("Marionette:SetContext", value="chrome")
        size = f"min-width: {WIDTH}px; max-width: {WIDTH}px; min-height: {HEIGHT}px; max-height: {HEIGHT}px"
        self.js("gBrowser.selectedBrowser.style.cssText = arguments[0]", size)
        self.call("Marionette:SetContext", value="content")

    def _read(self):
        length = b""
        while (digit := self.wire.read(1)).isdigit():
            length += digit
        return json.loads(self.wire.read(int(length)))

    def call(self, command, **parameters):
        message = json.dumps([0, 1, command, parameters]).encode()
        self.wire.write(b"%d:%s" % (len(message), message))
        self.wire.flush()
        _, _, error, result = self._read()
        assert not error, error
        return result.get("value")

    def go(self, url):
        self.call("WebDriver:Navigate", url=url)

    def js(self, script, *arguments):
        return self.call("WebDriver:ExecuteScript", script=script, args=arguments)

    def click(self, element):
        self.call("WebDriver:ElementClick", id=element)

    def perform(self, actions):
        self.call("WebDriver:PerformActions", actions=actions)

    def keys(self, element, text):
        self.call("WebDriver:ElementSendKeys", id=element, text=text)


@pytest.fixture
def browser(request, tmp_path, qapp):
    """Its parameter is `WebKit` or `Firefox`. Any error in the page fails the test."""
    with request.param(tmp_path / "browser") as made:
        made.open()
        yield made
        errors = made.js("return window.errors")
        assert errors == [], errors
