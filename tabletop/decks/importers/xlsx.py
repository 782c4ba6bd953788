"""XLSX: cells as they are shown, merged cells, and pictures in or over cells."""

import posixpath
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element, iterparse, parse

from tabletop.decks.importers.file_tree import Source
from tabletop.decks.importers.number_formats import BUILT_IN, put_number
from tabletop.decks.importers.sheet import Cell, Sheet
from tabletop.wording.language import tr

_USUAL_ROW = 15.0  # points
_POINT = 12700  # in a drawing's units


def read(parts: dict[str, Source], tick: Callable[[], None]) -> list[Sheet]:
    return _Book(parts, tick).sheets()


class _Book:
    def __init__(self, parts: dict[str, Source], tick: Callable[[], None]) -> None:
        self._parts, self._tick = parts, tick
        self._book = self._tree("xl/workbook.xml")
        self._from_1904 = any(one.get("date1904") in ("1", "true") for one in self._book.iterfind("{*}workbookPr"))
        self._strings = [_string(one) for one in self._stream("xl/sharedstrings.xml", "si")]
        styles = self._tree("xl/styles.xml")
        own = {int(one.attrib["numFmtId"]): one.get("formatCode", "") for one in styles.iterfind("{*}numFmts/*")}
        codes = BUILT_IN | own
        self._formats = [codes.get(int(one.get("numFmtId", 0)), "?") for one in styles.iterfind("{*}cellXfs/*")]
        self._in_cells = self._pictures_in_cells()

    def sheets(self) -> list[Sheet]:
        links, listed = self._links("xl/workbook.xml"), self._book.findall("{*}sheets/*")
        if not listed:
            raise ValueError("not a workbook")
        visible = (one for one in listed if one.get("state", "visible") == "visible")
        return [self._sheet(one.get("name", ""), links[_attribute(one, "id")]) for one in visible]

    def _sheet(self, name: str, part: str) -> Sheet:
        if part not in self._parts:
            raise ValueError("a sheet is missing")
        sheet, row, heights, merged = Sheet(name), -1, {}, []
        for element in self._stream(part, "row", "mergeCell"):
            if span := element.get("ref"):
                merged.append((_position(span.partition(":")[0]), _position(span.rpartition(":")[2])))
                continue
            row, column = int(element.get("r", row + 2)) - 1, -1
            heights[row] = float(element.get("ht", _USUAL_ROW))
            for cell in element:
                column = _position(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
                if len(cell):
                    self._cell(sheet, row, column, cell)
        for drawing in self._links(part, "/drawing").values():
            links = self._links(drawing)
            for anchor in self._tree(drawing):
                blip, corner = anchor.find(".//{*}blip"), anchor.find("{*}from")
                if blip is not None and (picture := self._parts.get(links.get(_attribute(blip, "embed"), ""))):
                    if corner is None:
                        sheet.notes.append(tr("A picture that is tied to no cell is left out."))
                    else:
                        column = int(corner.findtext("{*}col", "0"))
                        sheet.place(_own_row(anchor, corner, heights), column, picture)
        for first, last in merged:
            self._tick()
            sheet.merge(first, last)
        return sheet

    def _cell(self, sheet: Sheet, row: int, column: int, cell: Element) -> None:
        kind, value, formula = cell.get("t", "n"), cell.findtext("{*}v", ""), cell.find("{*}f")
        if picture := self._in_cells.get(cell.get("vm", "")):
            sheet.place(row, column, picture)
        elif formula is not None and (link := re.match(r'(?:_xlfn\.)?IMAGE\("([^"]+)"', formula.text or "")):
            sheet.put(row, column, link[1])
        elif kind == "inlineStr":
            sheet.put(row, column, "".join(map(_string, cell.iterfind("{*}is"))))
        elif not value:
            if formula is not None and kind != "str":
                sheet.remark(row, column, tr("The formula has no value yet. Open the spreadsheet and save it again."))
        elif kind == "n":
            style = int(cell.get("s", 0))
            code = self._formats[style] if style < len(self._formats) else "General"
            put_number(sheet, row, column, float(value), code, self._from_1904)
        elif kind == "b":
            sheet.put(row, column, "TRUE" if value in ("1", "true") else "FALSE")
        else:
            sheet.put(row, column, self._strings[int(value)] if kind == "s" else _unescaped(value))

    def _pictures_in_cells(self) -> dict[str, Source]:
        """By a cell's `vm`. Excel's "Place in Cell" leads from it through four lists to the file."""
        metadata, links = self._tree("xl/metadata.xml"), self._links("xl/richdata/richvaluerel.xml")
        blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk//{*}rvb")
        values = self._tree("xl/richdata/rdrichvalue.xml")
        structures = self._tree("xl/richdata/rdrichvaluestructure.xml")
        files = self._tree("xl/richdata/richvaluerel.xml")
        found = {}
        for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
            with suppress(LookupError, ValueError):  # a share price or a map, not a picture
                value = values[int(blocks[int(record.attrib["v"])].attrib["i"])]
                keys = [key.get("n") for key in structures[int(value.attrib["s"])]]
                file = files[int(value.findall("{*}v")[keys.index("_rvRel:LocalImageIdentifier")].text or "")]
                found[str(number)] = self._parts[links[_attribute(file, "id")]]
        return found

    def _links(self, part: str, kind: str = "") -> dict[str, str]:
        folder, name = posixpath.split(part)
        return {
            link.attrib["Id"]: posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/").casefold()
            for link in self._tree(f"{folder}/_rels/{name}.rels")
            if link.get("Type", "").endswith(kind)
        }

    def _tree(self, part: str) -> Element:
        if part not in self._parts:
            return Element("")
        with self._parts[part].opened() as file:
            return parse(file).getroot()

    def _stream(self, part: str, *tags: str) -> Iterator[Element]:
        if part in self._parts:
            with self._parts[part].opened() as file:
                for _, element in iterparse(file):
                    if element.tag.rpartition("}")[2] in tags:
                        self._tick()
                        yield element
                        element.clear()


def _attribute(element: Element, name: str) -> str:
    """In whichever namespace: Strict XLSX has its own."""
    return next((value for key, value in element.items() if key.endswith("}" + name)), "")


def _string(element: Element) -> str:
    return _unescaped("".join(one.text or "" for one in (*element.iterfind("{*}t"), *element.iterfind("{*}r/{*}t"))))


def _unescaped(text: str) -> str:
    return re.sub(r"_x([0-9A-Fa-f]{4})_", lambda match: chr(int(match[1], 16)), text)


def _position(name: str) -> Cell:
    letters = name.rstrip("0123456789").upper()[:4]
    column = sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters)))
    return int(name[len(letters) :]) - 1, max(0, column - 1)


def _own_row(anchor: Element, corner: Element, heights: dict[int, float]) -> int:
    """A picture that was placed by hand often starts a little above its row."""
    row, offset = int(corner.findtext("{*}row", "0")), int(corner.findtext("{*}rowOff", "0")) / _POINT
    ends_below = int(anchor.findtext("{*}to/{*}row", str(row + 1))) > row
    return row + (ends_below and offset > 0.6 * heights.get(row, _USUAL_ROW))
