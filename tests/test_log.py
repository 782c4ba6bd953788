import logging
import subprocess
import sys
import threading

import pytest

from tabletop.client.guest import new_secret
from tabletop.log import log_errors
from tabletop.protocol.requests import Hello


@pytest.fixture
def start_log(monkeypatch):
    """Gives the list of reports. Whatever `log_errors` replaces is put back afterwards."""
    logger = logging.getLogger("tabletop")
    for owner, name in (
        (sys, "excepthook"),
        (threading, "excepthook"),
        (logging, "raiseExceptions"),
        (logger, "propagate"),
    ):
        monkeypatch.setattr(owner, name, getattr(owner, name))
    monkeypatch.setattr(logger, "handlers", [])

    def start(folder):
        log_errors(folder, (reports := []).append)
        return reports

    yield start
    logger.handlers[0].close()


def blunder(text):
    def trip_over_a_very_long_and_tangled_rope():
        raise ValueError(text)

    thread = threading.Thread(target=trip_over_a_very_long_and_tangled_rope)
    thread.start()
    thread.join()


def test_an_error_is_logged_with_its_place_and_without_secrets(tmp_path, start_log):
    reports, secret = start_log(tmp_path / "logs"), new_secret()
    assert not (tmp_path / "logs").exists()

    blunder(f"{Hello(1, secret, 'Шнырь', code='4821')} http://192.168.1.5:47713/#code=4821")

    (path,) = reports
    text = path.read_text("utf-8").replace(str(__file__), "")
    assert "trip_over_a_very_long_and_tangled_rope" in text
    assert "ValueError" in text and "Шнырь" in text and "192.168.1.5:47713" in text
    assert secret not in text and "4821" not in text


def test_the_log_rotates_and_stays_small(tmp_path, start_log):
    start_log(tmp_path)
    for _ in range(30):
        blunder("oh no " * 20_000)

    sizes = [file.stat().st_size for file in tmp_path.glob("tabletop.log*")]
    assert len(sizes) == 4
    assert max(sizes) <= 512 * 1024


def test_an_error_is_reported_even_if_it_cannot_be_logged(tmp_path, start_log):
    (tmp_path / "file").touch()
    reports = start_log(tmp_path / "file/logs")

    blunder("oh no")

    assert len(reports) == 1


def test_sounds_and_pictures_are_both_kept_quiet():
    script = """
from PySide6.QtCore import QCoreApplication, QLoggingCategory
import tabletop.decks.photos
from tabletop.widgets.game.sounds import _SoundPlayer
application = QCoreApplication([])
_SoundPlayer().play("card")
print([QLoggingCategory(name).isWarningEnabled() for name in ("qt.gui.imageio.jpeg", "qt.multimedia.ffmpeg", "qt.qml")])
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)
    assert ran.stdout == "[False, False, True]\n", ran.stderr
