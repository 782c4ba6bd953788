"""Excel 97 to 2003."""

import io
from collections.abc import Callable, Iterator
from typing import Any

import xlrd

from tabletop.decks.importers.number_formats import BUILT_IN, put_number
from tabletop.decks.importers.sheet import Sheet
from tabletop.wording.language import tr

_PICTURE_MARKS = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff\xe0", b"\xff\xd8\xff\xe1")


def read(data: bytes, tick: Callable[[], None]) -> list[Sheet]:
    """Raises `ValueError` for a spoilt file."""
    sheets = []
    for book, page in _pages(data):
        sheets.append(sheet := Sheet(page.name))
        for row in range(page.nrows):
            tick()
            for column, (kind, value) in enumerate(zip(page.row_types(row), page.row_values(row), strict=True)):
                if kind in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                    key = book.xf_list[page.cell_xf_index(row, column)].format_key
                    code = BUILT_IN.get(key) or book.format_map[key].format_str or "?"
                    put_number(sheet, row, column, value, code, bool(book.datemode))
                elif kind == xlrd.XL_CELL_ERROR:
                    sheet.put(row, column, xlrd.error_text_from_code[value])
                elif kind == xlrd.XL_CELL_BOOLEAN:
                    sheet.put(row, column, "TRUE" if value else "FALSE")
                elif value:
                    sheet.put(row, column, value)
        for top, below, left, beyond in page.merged_cells:
            sheet.merge((top, left), (below - 1, beyond - 1))
    if sheets and any(mark in data for mark in _PICTURE_MARKS):
        sheets[0].notes.append(tr("Pictures in an XLS file are left out. Save it as XLSX to bring them."))
    return sheets


def _pages(data: bytes) -> Iterator[tuple[Any, Any]]:
    """One sheet at a time and with no padding, so that memory stays in step with the file's size."""
    try:
        book = xlrd.open_workbook(
            file_contents=data or b"\0", logfile=io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
        )
        for index in range(book.nsheets):
            if not (page := book.sheet_by_index(index)).visibility:
                yield book, page
            book.unload_sheet(index)
    except Exception as error:  # it meets a spoilt file with anything from `assert` to `struct.error`
        raise ValueError("not a workbook") from error
