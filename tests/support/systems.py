"""Marks for tests that a system cannot run, through no fault of the game's."""

import ctypes
import sys
import tempfile
from pathlib import Path

import pytest

WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


def _makes_links():
    """Windows lets only an administrator, and Wine 10 reports success and makes nothing."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            (link := Path(folder, "link")).symlink_to("nowhere")
        except OSError:
            return False
        return link.is_symlink()


needs_links = pytest.mark.skipif(not _makes_links(), reason="this system makes no symbolic links")
needs_refusals = pytest.mark.skipif(WINE, reason="under Wine, Qt is never told that a connection was refused")
