"""The real program in real processes, and what it has saved."""

import os
import re
import subprocess
import sys
import threading
from pathlib import Path

from tabletop.store.database import Database
from tabletop.store.places import Role, SavedJournal, find_places

ROOT = Path(__file__).resolve().parents[2]
CODE = "4821"
PATIENCE = 60.0


class Program:
    """`tabletop ARGUMENTS`, killed on leaving a `with` block. Only inside a namespace may it leave loopback."""

    def __init__(self, home, *arguments, computer=None, environment=None, module="tabletop"):
        self.home = home
        self.lines, self.complaints = [], []
        self._news = threading.Condition()
        self._open_streams = 2
        own = {"TABLETOP_HOME": str(home), "TABLETOP_LOOPBACK": "0" if computer else "1", "LANGUAGE": "en"}
        self.process = subprocess.Popen(
            [*(computer.enter if computer else ()), sys.executable, "-m", module, *map(str, arguments)],
            env={name: value for name, value in (os.environ | own | (environment or {})).items() if value},
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        for stream, lines in ((self.process.stdout, self.lines), (self.process.stderr, self.complaints)):
            threading.Thread(target=self._read, args=(stream, lines), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()

    def _read(self, stream, lines):
        with stream:
            for line in stream:
                with self._news:
                    lines.append(line.rstrip("\n"))
                    self._news.notify_all()
        with self._news:
            self._open_streams -= 1
            self._news.notify_all()

    def until(self, condition):
        with self._news:
            self._news.wait_for(lambda: condition() or not self._open_streams, PATIENCE)
            result = condition()
        assert result, (self.process.args, self.lines[-5:], self.complaints)
        return result

    def says(self, pattern):
        return self.until(lambda: re.search(pattern, "\n".join(self.lines + self.complaints)))

    @property
    def invitation(self):
        """A host's addresses, likeliest first, and its code."""
        addresses, code = self.says(r"Join at (.*) with the code (\d+)").groups()
        return addresses.split(", "), code

    @property
    def port(self):
        return int(self.invitation[0][0].rpartition(":")[2])

    @property
    def announced(self):
        """The numbers of the entries that it has narrated."""
        return [int(match[1]) for line in list(self.lines) if (match := re.match(r" *(\d+)  ", line))]

    def hears_past(self, n):
        self.until(lambda: max(self.announced, default=0) > n)

    def exit_code(self):
        self.until(lambda: not self._open_streams)
        return self.process.wait(PATIENCE)

    def stop(self):
        self.process.terminate()
        return self.exit_code()

    def kill(self):
        self.process.kill()
        self.exit_code()


def saved(home, role):
    """The one place that this home has in this role, and its entries."""
    with Database(home / "data") as database:
        (place,) = find_places(database, role)
        return place, SavedJournal(database, place.id).entries()


def story_is_the_journal(guest_home, host_home):
    place, story = saved(guest_home, Role.GUEST)
    return story == [entry.seen_by(place.you) for entry in saved(host_home, Role.HOST)[1]]
