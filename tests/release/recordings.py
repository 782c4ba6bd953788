"""What the releases wrote and said, and how today's program may differ from it: only by growing."""

import json
import lzma
import shutil
from datetime import datetime
from pathlib import Path

from tests.support.programs import Program

FIXTURES = Path(__file__).with_name("fixtures")


def recorded(name, release=FIXTURES):
    return json.loads((release / f"{name}.json").read_bytes())


def recorded_lines(name, release=FIXTURES):
    """In a conversation, each is a `frame` that came `from` or went `to` the guest named. Heartbeats are left out."""
    return [json.loads(line) for line in lzma.decompress((release / f"{name}.jsonl.xz").read_bytes()).splitlines()]


def copy_home(whose, home, release=FIXTURES):
    return shutil.copytree(release / whose, home, dirs_exist_ok=True)


def in_any_zone(games):
    return [row | {"began": datetime.fromisoformat(row["began"])} for row in games]


def without_growth(today, released):
    """`today` with only the keys that `released` has."""
    if isinstance(today, dict) and isinstance(released, dict):
        return {key: without_growth(today[key], released[key]) for key in released if key in today}
    if isinstance(today, list) and isinstance(released, list) and len(today) == len(released):
        return list(map(without_growth, today, released))
    return today


def idle_host(home, *arguments):
    """Its bots think for an hour, so that only the guests move."""
    idle = ("--headless", "--port", 0, "--pace", 3600, "--rounds", 1000)
    return Program(home, "host", *idle, *arguments, environment={"PYTHONPATH": str(FIXTURES.with_name("loaded_dice"))})
