"""Spreadsheets, each by its content, since an `.xls` is often something else renamed.

XLSX and ODS are read from their XML. No library gives their pictures in cells; calamine also gives no number formats
or failed formulas, and ends the whole program on a 2 KB file whose cells lie far apart, or on a spoilt XLS.
"""

import io
from collections.abc import Callable
from contextlib import ExitStack
from xml.etree.ElementTree import ParseError

from tabletop.decks.custom_deck import DeckError
from tabletop.decks.importers import ods, xls, xlsx
from tabletop.decks.importers.file_tree import Source, check_size, walk
from tabletop.decks.importers.sheet import Sheet
from tabletop.decks.importers.zip_archive import opened_archive
from tabletop.wording.language import tr

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
WORKBOOK_BYTES = 500 * 1000 * 1000  # with its pictures
CELL_BYTES = 50 * 1000 * 1000  # without them, unpacked


def read(file: Source, archives: ExitStack, tick: Callable[[], None]) -> list[Sheet]:
    """The visible sheets that have something in them. Their pictures can be read until `archives` closes."""
    data = file.read(CELL_BYTES if file.suffix == ".xls" else WORKBOOK_BYTES)
    try:
        sheets = _zipped(data, archives, tick) if data.startswith(b"PK") else xls.read(data, tick)
    except (ParseError, LookupError, ValueError, OverflowError, RecursionError) as error:
        sentence = tr("This spreadsheet is damaged or has a password. Save it again as XLSX, ODS or CSV.")
        raise DeckError(sentence) from error
    sheets = [sheet for sheet in sheets if sheet.rows]
    if len(sheets) == 1:
        sheets[0].name = ""
    return sheets


def _zipped(data: bytes, archives: ExitStack, tick: Callable[[], None]) -> list[Sheet]:
    root = archives.enter_context(opened_archive(io.BytesIO(data), WORKBOOK_BYTES))
    parts = {str(file.path).casefold(): file for file, _ in walk(root, tick, [])}
    check_size(sum(file.size for file in parts.values() if file.suffix in (".xml", ".rels")), CELL_BYTES)
    return ods.read(parts, tick) if "content.xml" in parts else xlsx.read(parts, tick)
