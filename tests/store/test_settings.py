import json
import subprocess
import sys

import pytest

from tabletop.store.folders import folders
from tabletop.store.settings import Settings, load_settings, save_settings


def test_settings_are_remembered(tmp_path):
    settings = Settings(name="Тёмный <b>Властелин", portrait=3, language="ru", text_size=150, tips_seen=["drag"])
    save_settings(tmp_path / "new", Settings(), settings)

    assert load_settings(tmp_path / "new") == settings
    assert json.loads((tmp_path / "new/settings.json").read_bytes())["version"] == 1


@pytest.mark.parametrize("junk", [b"", b"[1]", b"\xff\xfe{", b'{"name": "Sn', b"[" * 100_000], ids=range(5))
def test_a_damaged_file_gives_the_defaults_and_is_set_aside(tmp_path, junk):
    (tmp_path / "settings.json").write_bytes(junk)

    assert load_settings(tmp_path) == Settings()
    save_settings(tmp_path, Settings(), Settings(mute=True))
    assert (load_settings(tmp_path).mute, (tmp_path / "settings-damaged.json").read_bytes()) == (True, junk)


def test_a_number_may_be_quoted_or_have_a_point(tmp_path):
    (tmp_path / "settings.json").write_text('{"portrait": "3", "text_size": 130.0}')

    assert load_settings(tmp_path) == Settings(portrait=3, text_size=130)


def test_a_senseless_value_costs_no_other(tmp_path):
    saved = {"name": "Snik", "text_size": 9000, "mute": "yes", "portrait": 2**40, "tips_seen": [1], "gpu": True}
    (tmp_path / "settings.json").write_text(json.dumps(saved))

    assert load_settings(tmp_path) == Settings(name="Snik", gpu=True)


def test_what_a_later_version_wrote_is_kept(tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 7, "hat": "tall"}')

    save_settings(tmp_path, Settings(), Settings(name="Snik"))

    assert json.loads((tmp_path / "settings.json").read_bytes()).items() >= {"version": 7, "hat": "tall"}.items()


@pytest.mark.parametrize(
    ("saved", "name"),
    [("x" * 25, "x" * 24), ("x" * 23 + " y", "x" * 23), (" A\n\tB\x00", "A B"), ("\u200b ", ""), ("\u0301", "")],
)
def test_the_name_is_one_that_a_table_takes(tmp_path, saved, name):
    (tmp_path / "settings.json").write_text(json.dumps({"name": saved}))

    assert load_settings(tmp_path).name == name


def test_tips_shown_again_stay_so_while_another_copy_sees_one_more(tmp_path):
    both = Settings(tips_seen=["drag"])
    save_settings(tmp_path, both, Settings(tips_seen=[]))
    save_settings(tmp_path, both, Settings(tips_seen=["drag", "blame"]))

    assert load_settings(tmp_path).tips_seen == ["blame"]


def test_two_programs_that_write_at_once_lose_nothing(tmp_path):
    script = """
import pathlib, sys
from tabletop.store.settings import Settings, save_settings
print(flush=True)
sys.stdin.read()
for n in range(40):
    save_settings(pathlib.Path(sys.argv[1]), Settings(), Settings(tips_seen=[f"{sys.argv[2]}{n}"]))
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        subprocess.Popen([sys.executable, "-c", script, tmp_path, "a"], **pipes) as first,
        subprocess.Popen([sys.executable, "-c", script, tmp_path, "b"], **pipes) as second,
    ):
        assert first.stdout.readline() and second.stdout.readline()
        first.stdin.close()
        second.stdin.close()

    assert sorted(load_settings(tmp_path).tips_seen) == sorted(f"{who}{n}" for who in "ab" for n in range(40))


def test_tabletop_home_holds_every_folder(home):
    assert {folder.parent for folder in vars(folders()).values()} == {home}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not take their folders from the environment")
def test_otherwise_the_system_s_folders_are_used(tmp_path, monkeypatch):
    monkeypatch.delenv("TABLETOP_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    assert folders().data == tmp_path / "yes-dark-lord"
