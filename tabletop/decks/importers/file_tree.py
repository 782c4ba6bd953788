"""Folders and ZIP archives as one kind of tree, which nothing in an import can climb out of."""

import posixpath
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath
from typing import IO

from tabletop.decks.custom_deck import DeckError, at
from tabletop.text import one_line
from tabletop.wording.language import tr

MOST_FILES = 20_000  # system files and subfolders included
_SYSTEM_FILES = {"__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini", "@eadir", "$recycle.bin", "icon"}


@dataclass(frozen=True)
class Source:
    """A file, which has `open`, or a folder, which has `children`."""

    path: PurePosixPath  # as it is shown to the player
    size: int = 0
    open: Callable[[], IO[bytes]] | None = None
    children: Callable[[], list["Source"]] = list

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    @contextmanager
    def opened(self) -> Iterator[IO[bytes]]:
        if self.open is None:
            raise DeckError(tr("This is not an ordinary file."))
        with unpacking(), self.open() as file:
            yield file

    def read(self, most: int) -> bytes:
        if self.size <= most:
            with self.opened() as file:
                if len(data := file.read(most + 1)) <= most:
                    return data
        raise DeckError(tr("The file is larger than {most} MB.").format(most=most // 10**6))


def tidy(text: str) -> str:
    """macOS spells й as и and a breve."""
    return unicodedata.normalize("NFC", text)


def shown(path: Path) -> PurePosixPath:
    return PurePosixPath(one_line(tidy(path.name)))


def natural(path: PurePosixPath) -> list[list[str | int]]:
    """So that 2 comes before 10, and ё beside е."""
    parts = (*path.parent.parts, path.stem, path.suffix)
    pieces = (re.split(r"(\d+)", part.casefold().replace("ё", "е")) for part in parts)
    return [[int(piece) if n % 2 else piece for n, piece in enumerate(part)] for part in pieces]


def is_system_file(name: str) -> bool:
    return name.startswith((".", "~$")) or name.casefold() in _SYSTEM_FILES


def walk(folder: Source, tick: Callable[[], None], notes: list[str]) -> list[tuple[Source, Source]]:
    """Every file, with the folder that it lies in, in natural order. A subfolder that is shut gets a note."""
    files, waiting, seen = [], [folder], 0
    while waiting:
        tick()
        try:
            children = (parent := waiting.pop()).children()
        except DeckError as error:
            if parent is folder:
                raise
            notes.append(str(error))
            continue
        check_files(seen := seen + len(children))
        for child in children:
            if is_system_file(child.path.name):
                continue
            if child.open is None:
                waiting.append(child)
            else:
                files.append((child, parent))
    return sorted(files, key=lambda pair: (natural(pair[0].path), pair[0].path))


def inner_path(written: str) -> PurePosixPath:
    path = PurePosixPath(posixpath.normpath(one_line(tidy(written)).replace("\\", "/")))
    if path.is_absolute() or ".." in path.parts or re.match(r"[A-Za-z]:/", str(path)):
        raise path_leads_out()
    return path


def path_leads_out() -> DeckError:
    return DeckError(tr("This path leads out of the deck's folder."))


def check_files(count: int) -> None:
    if count > MOST_FILES:
        raise DeckError(tr("There are more than {most} files here.").format(most=MOST_FILES))


def check_size(unpacked: int, most: int) -> None:
    if unpacked > most:
        raise DeckError(tr("Unpacked, this is larger than {most} MB.").format(most=most // 10**6))


def on_disk(path: Path) -> Source:
    """A file or folder that the player chose. Links inside a folder must stay within it."""
    path.stat()  # a missing file or a loop of links fails here, as an OSError
    return _disk_source(path.resolve(), path.resolve(), PurePosixPath() if path.is_dir() else shown(path))


def _disk_source(path: Path, root: Path, name: PurePosixPath) -> Source:
    def check() -> None:
        path.stat()
        if not path.resolve().is_relative_to(root):
            raise path_leads_out()

    def open_file() -> IO[bytes]:
        check()
        if not path.is_file():
            raise DeckError(tr("This is not an ordinary file."))  # reading a pipe would never end
        return path.open("rb")

    @cache
    def children() -> list[Source]:
        with at(name if name.name else root.name):
            check()
            if path.is_symlink():
                return []  # what it points to is in the tree already
            return [_disk_source(child, root, name / shown(child)) for child in path.iterdir()]

    if path.is_dir():
        return Source(name, children=children)
    return Source(name, path.stat().st_size if path.is_file() else 0, open_file)


@contextmanager
def unpacking() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise DeckError(tr("The archive is damaged or was not copied to its end.")) from error
