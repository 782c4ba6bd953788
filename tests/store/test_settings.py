import json
import sys

import pytest

from tabletop.store.folders import folders
from tabletop.store.settings import Settings, load_settings, save_settings


def test_settings_are_remembered(tmp_path):
    settings = Settings(name="Тёмный <b>Властелин", portrait=3, language="ru", text_size=150, tips_seen=["drag"])
    save_settings(tmp_path / "new", settings)

    assert load_settings(tmp_path / "new") == settings
    assert json.loads((tmp_path / "new/settings.json").read_bytes())["version"] == 1


@pytest.mark.parametrize("junk", [b"", b"[1]", b"\xff\xfe{", b'{"name": "Sn', b"[" * 100_000], ids=range(5))
def test_a_damaged_file_gives_the_defaults(tmp_path, junk):
    (tmp_path / "settings.json").write_bytes(junk)

    assert load_settings(tmp_path) == Settings()


def test_a_senseless_value_costs_no_other(tmp_path):
    saved = {"name": "Snik", "text_size": 9000, "mute": "yes", "portrait": 2**40, "tips_seen": [1], "gpu": True}
    (tmp_path / "settings.json").write_text(json.dumps(saved))

    assert load_settings(tmp_path) == Settings(name="Snik", gpu=True)


def test_what_a_later_version_wrote_is_kept(tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 7, "hat": "tall"}')

    save_settings(tmp_path, Settings(name="Snik"))

    assert json.loads((tmp_path / "settings.json").read_bytes()).items() >= {"version": 7, "hat": "tall"}.items()


def test_tabletop_home_holds_every_folder(home):
    assert {folder.parent for folder in vars(folders()).values()} == {home}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not take their folders from the environment")
def test_otherwise_the_system_s_folders_are_used(tmp_path, monkeypatch):
    monkeypatch.delenv("TABLETOP_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    assert folders().data == tmp_path / "yes-dark-lord"
