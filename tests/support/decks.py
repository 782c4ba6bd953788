"""Photos, archives and spreadsheets, as cameras and office programs write them."""

import io
import struct
import zipfile
from contextlib import closing
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QColor, QImage

from tabletop.decks.importers.import_job import Import
from tabletop.decks.importers.plan import Choices

SAMPLES = Path(__file__).parents[1] / "decks" / "samples"
RED, GREEN, BLUE, YELLOW = COLOURS = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
DRAWING = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>'


def encoded(image, kind="jpeg"):
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    assert image.save(buffer, kind)
    return bytes(buffer.data().data())


def plain_image(number=0, size=(40, 30)):
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor.fromHsv(number * 23 % 360, 255, 255 - number // 16 * 8))
    return image


def photo(number=0, size=(40, 30), kind="jpeg"):
    """Each number has a colour of its own."""
    return encoded(plain_image(number, size), kind)


def from_a_camera(jpeg, orientation, note=b"Taken at home"):
    """With Exif that holds an orientation and a note, and with the note again as a comment."""
    fields = struct.pack(">HHIHH", 0x112, 3, 1, orientation, 0) + struct.pack(">HHII", 0x10E, 2, len(note), 38)
    exif = b"Exif\0\0MM\0*" + struct.pack(">IH", 8, 2) + fields + bytes(4) + note
    segments = (
        b"\xff" + kind + struct.pack(">H", len(body) + 2) + body for kind, body in ((b"\xe1", exif), (b"\xfe", note))
    )
    return jpeg[:2] + b"".join(segments) + jpeg[2:]


def scan(colours, columns=3, rows=3, margin=0, gap=0):
    """A white sheet with a card of 100×140 pixels for each colour."""
    size = (2 * margin + columns * (100 + gap) - gap, 2 * margin + rows * (140 + gap) - gap)
    sheet = Image.new("RGB", size, "white")
    for cell, colour in enumerate(colours):
        left, top = margin + cell % columns * (100 + gap), margin + cell // columns * (140 + gap)
        sheet.paste(colour, (left, top, left + 100, top + 140))
    sheet.save(file := io.BytesIO(), "png")
    return file.getvalue()


def colour_of(file):
    """The one colour, of the eight pure ones, that fills it but for a rim of three pixels."""
    with Image.open(file) as image:
        inner = image.convert("RGB").crop((3, 3, image.width - 3, image.height - 3))
    ((_, colour),) = inner.point(lambda level: 255 * (level > 127)).getcolors()
    return colour


def folder_of(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def zip_of(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def album(folder, count):
    return folder_of(folder, {f"photo {number}.jpg": photo(number) for number in range(1, count + 1)})


def xlsx(*rows, **more_sheets):
    import openpyxl

    book = openpyxl.Workbook()
    for name, cells in {"Cards": rows, **more_sheets}.items():
        sheet = book.create_sheet(name)
        for row in cells:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods(*rows):
    from odf import opendocument, table, text

    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Cards")
    for values in rows:
        sheet.addElement(row := table.TableRow())
        for value in values or [""]:
            row.addElement(cell := table.TableCell(valuetype="string"))
            cell.addElement(text.P(text=value))
    book.spreadsheet.addElement(sheet)
    book.write(file := io.BytesIO())
    return file.getvalue()


def read(*paths, **choices):
    """The finished import, with nothing kept."""
    with closing(Import(choices=Choices(**choices))) as job:
        job.read(paths)
    return job


def put_on(shelf, path):
    with closing(Import()) as job:
        job.read([path])
        with job.keeping(shelf.pictures):
            return shelf.add(job.deck)


def words(deck):
    return [(card.read("en").title, card.read("en").text) for card in deck.cards]


def titles(deck):
    return [title for title, _ in words(deck)]


def files_under(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
