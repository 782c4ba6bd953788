"""Where data, settings, cache and logs live."""

import os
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
