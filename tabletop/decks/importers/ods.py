"""ODS. Each cell holds its text as it is shown, and the pictures that are tied to it."""

from collections.abc import Callable
from xml.etree.ElementTree import Element, iterparse

from tabletop.decks.importers.file_tree import Source
from tabletop.decks.importers.sheet import Cell, Sheet
from tabletop.wording.language import tr

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_LINK = "{http://www.w3.org/1999/xlink}href"
_VALUES = ("string-value", "value", "date-value", "boolean-value")


def read(parts: dict[str, Source], tick: Callable[[], None]) -> list[Sheet]:
    sheets, hidden, sheet, row = [], set(), Sheet(), 0
    merged: list[tuple[Cell, Cell]] = []
    with parts["content.xml"].opened() as file:
        for _, element in iterparse(file):
            if element.tag == f"{_STYLE}style" and element.find(f"*[@{_TABLE}display='false']") is not None:
                hidden.add(element.get(f"{_STYLE}name"))
            elif element.tag == f"{_TABLE}shapes" and element.find(".//{*}image") is not None:
                sheet.notes.append(tr("A picture that is tied to no cell is left out."))
            elif element.tag == f"{_TABLE}table-row":
                tick()
                repeats = _count(element, "rows-repeated")
                for again in range(row, row + repeats):
                    _read_row(sheet, again, element, parts, merged)
                    if again not in sheet.rows:  # a sheet ends with a million empty ones
                        break
                row += repeats
                element.clear()
            elif element.tag == f"{_TABLE}table":
                for first, last in merged:
                    sheet.merge(first, last)
                sheet.name = element.get(f"{_TABLE}name", "")
                if element.get(f"{_TABLE}style-name") not in hidden:
                    sheets.append(sheet)
                sheet, row, merged = Sheet(), 0, []
    return sheets


def _read_row(
    sheet: Sheet, row: int, cells: Element, parts: dict[str, Source], merged: list[tuple[Cell, Cell]]
) -> None:
    column = 0
    for cell in cells:
        text = "\n".join(map(_text, cell.iterfind(f"{_TEXT}p")))
        text = text or next(filter(None, (cell.get(_OFFICE + name) for name in _VALUES)), "")
        repeats = _count(cell, "columns-repeated")
        if text.strip() and cell.tag == f"{_TABLE}table-cell":
            for again in range(column, column + min(repeats, 1024)):
                sheet.put(row, again, text)
        elif f"{_TABLE}formula" in cell.attrib and cell.find(f"{_TEXT}p") is None:
            sheet.remark(row, column, tr("The formula has no value yet. Open the spreadsheet and save it again."))
        for frame in cell.iterfind(".//{*}frame"):
            # A drawing comes with a second image, which is a picture of it.
            images = [parts.get(image.get(_LINK, "").casefold()) for image in frame.iterfind("{*}image")]
            if images and (picture := images[-1]):
                sheet.place(row, column, picture)
        if (spanned := _count(cell, "rows-spanned")) > 1:
            merged.append(((row, column), (row + spanned - 1, column)))
        column += repeats


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _text(element: Element) -> str:
    if element.tag == f"{_TEXT}s":
        return " " * min(int(element.get(f"{_TEXT}c", 1)), 100)
    own = {f"{_TEXT}line-break": "\n", f"{_TEXT}tab": "\t"}.get(element.tag, element.text or "")
    return own + "".join(_text(child) + (child.tail or "") for child in element)
