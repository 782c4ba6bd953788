import os
import shutil
import subprocess

import pytest

from environment import ROOT
from tabletop.cli.window import APPLICATION_ID

ENTRY = ROOT / "packaging" / f"{APPLICATION_ID}.desktop"
pytestmark = pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="desktop-file-utils is not installed")


def faults(entry):
    done = subprocess.run(["desktop-file-validate", entry], capture_output=True, text=True)
    return done.stdout + done.stderr


def test_the_entry_is_valid_and_matches_the_window():
    assert faults(ENTRY) == ""
    assert {f"Icon={APPLICATION_ID}", f"StartupWMClass={APPLICATION_ID}"} <= set(ENTRY.read_text("utf-8").splitlines())


def test_a_bundle_adds_itself_to_the_menu_from_any_folder(tmp_path):
    bundle, data = tmp_path / 'Мои "игры" за $5', tmp_path / "data"
    bundle.mkdir()
    shutil.copy(ENTRY, bundle)
    shutil.copy(ROOT / "resources" / "art" / "icon.svg", bundle / f"{APPLICATION_ID}.svg")
    script = shutil.copy(ROOT / "packaging" / "bundle" / "add-to-menu.sh", bundle)

    subprocess.run([script], env={**os.environ, "XDG_DATA_HOME": str(data)}, check=True, capture_output=True)

    entry = data / "applications" / ENTRY.name
    assert faults(entry) == ""
    assert rf'Exec="{tmp_path}/Мои \\"игры\\" за \\$5/tabletop"' in entry.read_text("utf-8").splitlines()
    assert (data / "icons" / "hicolor" / "scalable" / "apps" / f"{APPLICATION_ID}.svg").is_file()
