"""The player's name and preferences, in one JSON file."""

import contextlib
import json
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from tabletop.protocol import limits
from tabletop.protocol.cards import STANDARD_DECK
from tabletop.rules.house import COUNTDOWNS, FEWEST_GOBLINS, HAND_SIZES, House
from tabletop.text import leaves_ink, one_line

_VERSION = 1

_Rules = Literal["forum", "actions"]
_Decks = Annotated[tuple[str, ...], Meta(min_length=1, max_length=64)]


class Settings(Struct):
    name: str = ""
    portrait: Annotated[int, Meta(ge=0, lt=limits.PORTRAITS)] | None = None
    language: str = ""  # empty follows the system
    spoken: bool = False
    rules: _Rules = "forum"
    length: Literal["short", "usual", "endless"] = "endless"
    decks: _Decks = (STANDARD_DECK,)
    hand: Annotated[int, Meta(ge=HAND_SIZES[0], le=HAND_SIZES[-1])] = House().hand
    swap: bool = False
    fresh: bool = False
    countdown: int = 0  # seconds
    council: bool = False
    practice_rules: _Rules = "forum"
    practice_mode: Literal["written", "spoken"] = "written"
    practice_bots: Annotated[int, Meta(ge=FEWEST_GOBLINS, le=limits.GOBLINS)] = 3
    practice_decks: _Decks = (STANDARD_DECK,)
    hide_typing: bool = False
    mute: bool = False
    read_aloud: bool = False
    reduced_motion: bool = False
    text_size: Annotated[int, Meta(ge=50, le=300)] = 100  # per cent
    gpu: bool = False
    tips_seen: list[str] = []
    window: str = ""  # Qt's saved geometry, in base 64


def usable_name(name: str) -> str:
    """One that a table will take, or else none."""
    name = one_line(name)[: limits.NAME].rstrip()
    return name if leaves_ink(name) else ""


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
            setattr(settings, field.name, msgspec.convert(saved[field.name], field.type, strict=False))
    settings.name = usable_name(settings.name)
    if settings.countdown not in COUNTDOWNS:
        settings.countdown = 0
    return settings


def save_settings(folder: Path, old: Settings, new: Settings) -> None:
    """Only what has changed, since another open copy or a later version may have written the rest."""
    import sqlite3  # these two are slow to load, and the first frame can do without them

    from tabletop.files import write_whole

    path, before, after = folder / "settings.json", msgspec.to_builtins(old), msgspec.to_builtins(new)
    changes = {key: value for key, value in after.items() if value != before[key]}
    folder.mkdir(parents=True, exist_ok=True)
    # An empty database is the standard library's one portable lock, and it ends with its program.
    with contextlib.closing(sqlite3.connect(folder / "settings.lock")) as lock:
        lock.execute("BEGIN IMMEDIATE")
        if set(new.tips_seen) > set(old.tips_seen):
            added = [tip for tip in new.tips_seen if tip not in old.tips_seen]
            changes["tips_seen"] = list(dict.fromkeys(load_settings(folder).tips_seen + added))
        if not (saved := _read(path)) and path.exists():
            path.replace(folder / "settings-damaged.json")  # it may be an edit with one comma too many
        write_whole(path, json.dumps({"version": _VERSION} | after | saved | changes, indent=2).encode())
