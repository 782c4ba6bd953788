import os

import pytest
from hypothesis import settings

# Before Qt loads. Child processes inherit them.
os.environ["TABLETOP_LOOPBACK"] = "1"
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ.pop("DBUS_SESSION_BUS_ADDRESS", None)  # the desktop of whoever runs them is asked for nothing

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def threads_cannot_deadlock():
    """Tests start threads of their own, and each of pytest-qt's waits disconnects from a new timer."""
    from tabletop.lifetime import prepare_for_threads

    prepare_for_threads()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a home folder of its own, and starts in English."""
    from tabletop.wording.language import use_language

    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    use_language("en")
    return tmp_path / "home"


@pytest.fixture
def context(qapp, home):
    """What windows share. Windows given to `qtbot.addWidget` are gone before it is."""
    from PySide6.QtCore import QEvent

    from tabletop.store.folders import folders
    from tabletop.widgets.context import Context

    made = Context(folders(), qapp)
    yield made
    made.finish()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    made.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
