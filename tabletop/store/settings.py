"""The player's name and preferences, in one JSON file."""

import contextlib
import json
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from tabletop.protocol import limits

_VERSION = 1


class Settings(Struct):
    name: str = ""
    portrait: Annotated[int, Meta(ge=0, lt=limits.PORTRAITS)] | None = None
    language: str = ""  # empty follows the system
    spoken: bool = False
    hide_typing: bool = False
    mute: bool = False
    reduced_motion: bool = False
    text_size: Annotated[int, Meta(ge=50, le=300)] = 100  # per cent
    gpu: bool = False
    tips_seen: list[str] = []
    window: str = ""  # Qt's saved geometry, in base 64


def _read(path: Path) -> dict[str, Any]:
    try:
        saved = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return saved if isinstance(saved, dict) else {}


def load_settings(folder: Path) -> Settings:
    """A value that makes no sense falls back to its default, and costs no other."""
    settings, saved = Settings(), _read(folder / "settings.json")
    for field in msgspec.structs.fields(Settings):
        with contextlib.suppress(KeyError, msgspec.ValidationError, UnicodeError):
            setattr(settings, field.name, msgspec.convert(saved[field.name], field.type))
    return settings


def save_settings(folder: Path, settings: Settings) -> None:
    """Keys written by a later version are kept. Raises `OSError`."""
    from tabletop.files import write_whole  # it loads OpenSSL, which the first frame can do without

    path = folder / "settings.json"
    saved = {"version": _VERSION} | _read(path) | msgspec.to_builtins(settings)
    write_whole(path, json.dumps(saved, indent=2).encode())
