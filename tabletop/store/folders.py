"""Where data, settings, cache and logs live."""

import contextlib
import os
import stat
from dataclasses import dataclass
from pathlib import Path

from platformdirs import PlatformDirs


@dataclass(frozen=True)
class Folders:
    data: Path
    config: Path
    cache: Path
    logs: Path


def folders() -> Folders:
    if home := os.environ.get("TABLETOP_HOME"):
        root = Path(home).expanduser().absolute()
        return Folders(root / "data", root / "config", root / "cache", root / "logs")
    system = PlatformDirs("yes-dark-lord", appauthor=False)
    return Folders(system.user_data_path, system.user_config_path, system.user_cache_path, system.user_log_path)


def make_private(folder: Path) -> None:
    """Makes it if need be, and shuts other users out. On Windows the user's profile does that."""
    folder.mkdir(parents=True, exist_ok=True)
    with contextlib.suppress(OSError):  # a read-only disk, or one with no permissions, still holds games
        if (mode := stat.S_IMODE(folder.stat().st_mode)) & (others := stat.S_IRWXG | stat.S_IRWXO):
            folder.chmod(mode & ~others)
