"""The file that a table names as a card's picture."""

import re
from contextlib import suppress
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from tabletop.decks import photos
from tabletop.decks.custom_deck import DeckError
from tabletop.decks.importers.file_tree import Source, inner_path, is_system_file, on_disk
from tabletop.text import one_line
from tabletop.wording.language import tr

_MOST_SUBFOLDERS = 100


class Outside(DeckError):
    """The picture is on this computer, and would be used if a person said so."""


class PictureFinder:
    """A table may come from a stranger, and its pictures go to every guest. So it keeps to its own folder."""

    def __init__(self, folder: Source, on_disk: Path | None = None, outside_too: bool = False) -> None:
        self._folder, self._on_disk, self._outside_too = folder, on_disk, outside_too
        self._names: dict[Source, dict[str, list[Source]]] = {}

    def exactly(self, written: str) -> Source:
        """Give or take capitals, the kind of slash and the extension."""
        if found := self._within(self._folder, inner_path(written)):
            return found
        raise DeckError(tr("There is no such file in the deck's folder."))

    def find(self, written: str) -> Source:
        """A path from another computer, or a bare name, also finds that name in the folder or its subfolders."""
        written = one_line(written).strip('"').replace("\\", "/")
        if written.startswith("file:///"):
            written = re.sub(r"^/(?=[A-Za-z]:)", "", unquote(written.removeprefix("file://")))
        if "://" in written or written.startswith("//"):
            raise DeckError(tr("Links are not downloaded. Save the picture beside the table and give its file name."))
        try:
            path = inner_path(written)
        except DeckError:
            if found := self._outside(written):
                return found
            path = PurePosixPath(*(part for part in written.split("/") if part != ".."))
        tails = [PurePosixPath(*path.parts[start:]) for start in range(len(path.parts))[-8:]]
        if found := next(filter(None, (self._within(self._folder, tail) for tail in [path, *tails])), None):
            return found
        nearby: list[Source] = []
        for folder in self._subfolders():
            with suppress(DeckError):
                nearby += filter(None, [self._within(folder, PurePosixPath(path.name))])
        if found := _only(nearby):
            return found
        raise DeckError(tr("There is no such file in the deck's folder."))

    def _outside(self, written: str) -> Source | None:
        if self._on_disk is None:
            return None
        path = self._on_disk / written
        try:
            if path.suffix.lower() not in photos.SUFFIXES or not path.is_file():
                return None
        except OSError:
            return None
        if not self._outside_too and not path.resolve().is_relative_to(self._on_disk.resolve()):
            raise Outside(tr("This path leads out of the deck's folder."))
        return on_disk(path)

    def _subfolders(self) -> list[Source]:
        return self._listing(self._folder).get("/", [])[:_MOST_SUBFOLDERS]

    def _within(self, folder: Source, path: PurePosixPath) -> Source | None:
        *folders, name = path.parts or ("",)
        for part in folders:
            if (inner := self._named(folder, part, ("/",))) is None:
                return None
            folder = inner
        return self._named(folder, name, ("", *photos.SUFFIXES))

    def _named(self, folder: Source, name: str, endings: tuple[str, ...]) -> Source | None:
        listing = self._listing(folder)
        found = [source for ending in endings for source in listing.get(name.casefold() + ending, ())]
        return _only([source for source in found if source.path.name == name] or found)

    def _listing(self, folder: Source) -> dict[str, list[Source]]:
        """By name in small letters, which for a folder ends in a slash. Under a lone slash are all the folders."""
        if folder not in self._names:
            names = self._names[folder] = {}
            for child in folder.children():
                names.setdefault(child.path.name.casefold() + ("" if child.open else "/"), []).append(child)
                if child.open is None and not is_system_file(child.path.name):
                    names.setdefault("/", []).append(child)
        return self._names[folder]


def _only(found: list[Source]) -> Source | None:
    if len(found) > 1:
        names = ", ".join(sorted(str(source.path) for source in found)[:5])
        raise DeckError(tr("Several files fit this name: {names}.").format(names=names))
    return found[0] if found else None
