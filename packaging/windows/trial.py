"""Install the game, play, upgrade and uninstall it, and try the portable zip. For Windows' Python, also under Wine.

py packaging\\windows\\trial.py INSTALLER ZIP [--guest]

With --guest it also opens a table, prints its address, and waits for another system's guest to play a round.
"""

import argparse
import ctypes
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import winreg
from collections.abc import Callable
from ctypes import wintypes
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import smoke
from smoke import Fault, Game, Run, expect

ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\yes-dark-lord"
OPENS_DECKS = r"Software\Classes\YesDarkLord.Deck\shell\open\command"
MENU = Path(os.environ["APPDATA"], r"Microsoft\Windows\Start Menu\Programs")
SAVED = Path(os.environ["LOCALAPPDATA"], "yes-dark-lord")
WINDOWED = "Yes Dark Lord.exe"
_WM_CLOSE = 0x10
_user = ctypes.WinDLL("user32")


def registered(key: str, name: str = "") -> str | None:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return winreg.QueryValueEx(opened, name)[0]
    except FileNotFoundError:
        return None


def contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def windows_of(run: Run) -> dict[str, wintypes.HWND]:
    """The visible ones, by title."""
    found = {}

    @ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)
    def look(handle: int, _: int) -> bool:
        window, owner, title = wintypes.HWND(handle), wintypes.DWORD(), ctypes.create_unicode_buffer(200)
        _user.GetWindowThreadProcessId(window, ctypes.byref(owner))
        if owner.value == run.process.pid and _user.IsWindowVisible(window):
            _user.GetWindowTextW(window, title, len(title))
            found[title.value] = window
        return True

    _user.EnumWindows(look, 0)
    return found


def window(run: Run, title: str) -> wintypes.HWND:
    return run.until(lambda: windows_of(run).get(title), f"the window “{title}”")


def close(run: Run, title: str) -> None:
    _user.PostMessageW(window(run, title), _WM_CLOSE, 0, 0)
    run.until(lambda: title not in windows_of(run), f"“{title}” to close")


def soon(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + smoke.PATIENCE
    while not condition():
        expect(time.monotonic() < deadline, what)
        time.sleep(0.2)


class Trial:
    def __init__(self, installer: Path, archive: Path, folder: Path) -> None:
        self.installer, self.archive, self.folder = installer, archive, folder
        self.place = folder / "Мои игры" / "yes-dark-lord"
        self.shortcut = Path()

    def game(self, program: Path) -> Game:
        return Game(program, self.folder)

    def install(self) -> None:
        # As one string, because /D takes no quotes.
        expect(subprocess.call(f'"{self.installer}" /S /D={self.place}') == 0, "the installer to succeed")
        self.shortcut = MENU / f"{registered(ENTRY, 'DisplayName')}.lnk"
        expect(self.shortcut.is_file(), "an entry in the Start menu")
        expect(registered(ENTRY, "UninstallString") == f'"{self.place / "uninstall.exe"}"', "an uninstaller")
        expect(registered(ENTRY, "FirewallRule") is None, "a silent install to leave the firewall alone")
        expect((self.place / "licences" / "Qt" / "THIRD-PARTY.txt").is_file(), "the licences")

    def play(self) -> None:
        with self.game(self.place / "tabletop.exe") as game:
            for part in (smoke.headless_round, smoke.exports_and_decks, smoke.windows):
                part(game)

    def host_a_guest(self) -> None:
        with self.game(self.place / "tabletop.exe") as game:
            before = len(json.loads(game.run("host", "games", "--json")))
            host, address = game.open_table(pace="0")
            print(f"{smoke.INVITATION}{address}", flush=True)
            host.finish()
            rounds = json.loads(game.run("host", "games", "--json"))
            expect(len(rounds) == before + 1 and rounds[0]["finished"], "the host to save the guest's round")

    def open_a_deck(self) -> None:
        """After `play`, which wrote the file."""
        deck = (self.folder / "copy.deck").rename(self.folder / "Колода от друга.deck")
        command = f'"{self.place / WINDOWED}" deck open "%1"'
        expect(registered(OPENS_DECKS) == command, ".deck files to open in the game")
        with self.game(self.place / WINDOWED) as game:
            editor = game.start("solo", "deck", "open", str(deck), "--lang", "en")
            close(editor, "Import cards")
            close(editor, "Yes, Dark Lord!")
            editor.finish()

    def upgrade(self) -> None:
        (stale := self.place / "_internal" / "older.dll").touch()
        (self.place / "mine.deck").touch()
        with self.game(self.place / WINDOWED) as game:
            home = game.start("solo", "--lang", "ru")
            window(home, "Да, Тёмный Властелин!")
            refused = subprocess.call([self.installer, "/S"]) != 0
            expect(refused and stale.exists(), "the installer to leave a game that is open alone")
            close(home, "Да, Тёмный Властелин!")
            home.finish()
        soon(lambda: subprocess.call([self.installer, "/S"]) == 0, "the upgrade to succeed")
        expect(not stale.exists() and self.shortcut.is_file(), "the upgrade to replace the game where it is")
        with self.game(self.place / "tabletop.exe") as game:
            expect(game.has_finished_a_round("host"), "the upgraded game to read its rounds")

    def uninstall(self) -> None:
        subprocess.call([self.place / "uninstall.exe", "/S"])  # which hands over to a copy of itself
        soon(lambda: registered(OPENS_DECKS) is None, "the uninstaller to give up .deck files")
        expect(registered(ENTRY, "DisplayName") is None and not self.shortcut.exists(), "its entries to be gone")
        expect([path.name for path in self.place.iterdir()] == ["mine.deck"], "only the player's own file to stay")

    def unzip(self) -> None:
        shutil.unpack_archive(self.archive, portable := self.folder / "Флешка")
        with Game(portable / "yes-dark-lord" / "tabletop.exe", portable) as game:
            smoke.headless_round(game)
        with Game(portable / "yes-dark-lord" / WINDOWED, portable) as game:
            close(home := game.start("solo", "--lang", "en"), "Yes, Dark Lord!")
            home.finish()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("installer", type=Path)
    parser.add_argument("zip", type=Path)
    parser.add_argument("--guest", action="store_true")
    options = parser.parse_args()
    sys.stdout.reconfigure(encoding="utf-8")
    sys.stderr.reconfigure(encoding="utf-8")
    if registered(ENTRY, "DisplayName"):
        sys.exit("The game is installed here, and the trial would replace it. Uninstall it first: saved games stay.")

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        trial = Trial(options.installer, options.zip, Path(folder))
        steps = [trial.install, trial.play, *([trial.host_a_guest] if options.guest else []), trial.open_a_deck]
        steps += [trial.upgrade, trial.uninstall, trial.unzip]
        if lent := not SAVED.exists():
            SAVED.mkdir()
            (SAVED / "evening").write_text("stands in for saved games")
        saved = contents(SAVED)
        try:
            for step in steps:
                step()
                expect(contents(SAVED) == saved, "saved games to be untouched")
                print(f"{step.__name__} passed", flush=True)
        except Fault as fault:
            sys.exit(f"{step.__name__} failed. {fault}")
        finally:
            if lent:
                shutil.rmtree(SAVED)
            if (uninstaller := trial.place / "uninstall.exe").exists():
                subprocess.call(f'"{uninstaller}" /S _?={trial.place}')  # _? makes it work in place, and be waited for


if __name__ == "__main__":
    main()
