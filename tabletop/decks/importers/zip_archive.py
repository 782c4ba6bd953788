"""A ZIP as a file tree."""

import stat
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import PurePosixPath
from typing import IO

from tabletop.decks.custom_deck import DeckError, at
from tabletop.decks.importers.file_tree import Source, check_files, check_size, inner_path, path_leads_out, unpacking
from tabletop.decks.importers.text_encoding import ZIP_NAMES, guess
from tabletop.protocol import limits
from tabletop.text import one_line
from tabletop.wording.language import tr

_DEEPEST = 32
_UTF8_NAMES, _ENCRYPTED = 0x800, 0x1  # a ZIP entry's flags


@contextmanager
def opened_archive(file: IO[bytes], most: int = limits.IMPORT_BYTES) -> Iterator[Source]:
    """Nothing is unpacked to the disk, and nothing is read past the size that the archive declares."""
    with unpacking():
        archive = zipfile.ZipFile(file)
    with archive:
        entries = archive.infolist()
        check_files(len(entries))
        check_size(sum(entry.file_size for entry in entries), most)
        contents: dict[PurePosixPath, dict[str, Source]] = {PurePosixPath(): {}}

        def folder(path: PurePosixPath) -> Source:
            return Source(path, children=lambda: list(contents[path].values()))

        for entry, name in zip(entries, _names(entries), strict=True):
            with at(one_line(name)[:200]):
                path = inner_path(name)
                _check_entry(entry, path)
            if not name.endswith(("/", "\\")):
                source = Source(path, entry.file_size, partial(archive.open, entry))
                for parent in path.parents:
                    # Names that differ only in their spaces or their й are still two files.
                    contents.setdefault(parent, {})[name if source.open else source.path.name + "/"] = source
                    source = folder(parent)
        yield folder(PurePosixPath())


def _check_entry(entry: zipfile.ZipInfo, path: PurePosixPath) -> None:
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise path_leads_out()
    if len(path.parts) > _DEEPEST or any(len(part) > 255 for part in path.parts):
        raise DeckError(tr("This path is too long."))
    if entry.flag_bits & _ENCRYPTED:
        raise DeckError(tr("The archive has a password. Unpack it and import the folder."))
    # Python unpacks the other kinds without a limit on memory.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise DeckError(tr("The archive is packed in an unusual way. Unpack it and import the folder."))


def _names(entries: list[zipfile.ZipInfo]) -> list[str]:
    """Windows writes names in its DOS code page, and macOS writes UTF-8 without saying so."""
    unmarked = {
        entry: entry.filename.encode("cp437", "replace") for entry in entries if not entry.flag_bits & _UTF8_NAMES
    }
    encoding = guess(b"\n".join(unmarked.values()), ZIP_NAMES)
    return [unmarked[entry].decode(encoding, "replace") if entry in unmarked else entry.filename for entry in entries]
