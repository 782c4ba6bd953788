"""Taking a round, an evening or one line home, from the chronicle or from a table."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication, QImage, QPixmap
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from tabletop.chronicle.export import SUFFIXES, write_export
from tabletop.chronicle.line import Line
from tabletop.chronicle.line_picture import as_png, line_picture
from tabletop.chronicle.story_document import date_of, mission_of
from tabletop.lifetime import discard_when_closed
from tabletop.text import plain
from tabletop.widgets import parts
from tabletop.widgets.chronicle.errands import act
from tabletop.widgets.context import Context
from tabletop.wording.language import QT_TR_NOOP, tr

if TYPE_CHECKING:
    from tabletop.store.archive import RoundLabel
    from tabletop.widgets.chronicle.queries import Queries

_FORMATS = {
    "html": QT_TR_NOOP("Web page (HTML)"),
    "pdf": QT_TR_NOOP("For printing (PDF)"),
    "md": QT_TR_NOOP("Plain text (Markdown)"),
    "bbcode": QT_TR_NOOP("For a forum (BBCode)"),
    "dm": QT_TR_NOOP("For dm.am"),
}
_COPIES = {"bbcode": QT_TR_NOOP("Copy as BBCode"), "dm": QT_TR_NOOP("Copy for dm.am")}
_WORDS_IN_A_FILE_NAME = 50  # characters
_AROUND_A_PREVIEW = QSize(120, 170)  # the dialog's heading, buttons and frame

_last_folder: dict[QStandardPaths.StandardLocation, Path] = {}


@dataclass(frozen=True)
class Story:
    """A round or an evening."""

    name: str  # for its file
    written: Callable[["Queries", str], bytes]  # in a format


def round_story(label: "RoundLabel") -> Story:
    return Story(_file_name(label.began, mission_of(label)), lambda queries, format: queries.export(label.id, format))


def evening_story(place: int, began: float) -> Story:
    name = _file_name(began, tr("An evening of excuses"))
    return Story(name, lambda queries, format: queries.export_evening(place, format))


def fill_menu(menu: QMenu, context: Context, parent: QWidget, story: Callable[[], Story]) -> None:
    def offer(caption: str, take: Callable[[Context, QWidget, Story, str], None], format: str) -> None:
        menu.addAction(tr(caption)).triggered.connect(lambda: take(context, parent, story(), format))

    for format, caption in _FORMATS.items():
        offer(caption, _save, format)
    menu.addSeparator()
    for format, caption in _COPIES.items():
        offer(caption, _copy, format)


def offer_evening(context: Context, parent: QWidget, place: int) -> None:
    """Asks for a format, and then for a file."""

    def choose(format: str) -> None:
        dialog.accept()
        _save(context, parent, evening_story(place, time.time()), format)

    choices = (
        parts.button(tr(caption), partial(choose, format), "primary" if format == "html" else "", format)
        for format, caption in _FORMATS.items()
    )
    dialog = parts.dialog(parent, tr("Take the evening home"), *choices, choices=[(tr("Cancel"), None, "quiet")])


def offer_picture(context: Context, parent: QWidget, line: Line) -> None:
    """Shows the line as a picture, to copy or to save."""
    density, window = parent.devicePixelRatioF(), parent.window()
    room = window.size().boundedTo(parts.room_on_screen(window)) - _AROUND_A_PREVIEW * context.zoom

    def draw(_: "Queries") -> tuple[QImage, QImage]:
        image = line_picture(line)
        keep, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        return image, image.scaled(room * density, keep, smooth)

    def show(drawn: tuple[QImage, QImage]) -> None:
        image, small = drawn
        small.setDevicePixelRatio(density)
        preview = parts.named(parts.label(centred=True), "preview", f"{line.teller}: {plain(line.text)}")
        preview.setPixmap(QPixmap.fromImage(small))
        name = _file_name(time.time(), f"{line.teller} {plain(line.text)}") + ".png"
        folder = QStandardPaths.StandardLocation.PicturesLocation
        choices: list[parts.Choice] = [
            (tr("Copy the picture"), lambda: QGuiApplication.clipboard().setImage(image), "primary"),
            (tr("Save…"), partial(_ask_where, context, parent, folder, name, "PNG", lambda _: as_png(image)), ""),
            (tr("Close"), None, "quiet"),
        ]
        parts.dialog(parent, tr("Copy it, and paste it into any chat"), preview, choices=choices)

    act(context, parent, draw, show)


def _file_name(seconds: float, about: str) -> str:
    words = " ".join(re.findall(r"\w+", about))[:_WORDS_IN_A_FILE_NAME]
    return f"{date_of(seconds, 'yyyy-MM-dd')} {words}".strip()


def _save(context: Context, parent: QWidget, story: Story, format: str) -> None:
    folder, name = QStandardPaths.StandardLocation.DocumentsLocation, story.name + SUFFIXES[format]
    _ask_where(context, parent, folder, name, tr(_FORMATS[format]), lambda queries: story.written(queries, format))


def _copy(context: Context, parent: QWidget, story: Story, format: str) -> None:
    def copied(data: bytes) -> None:
        QGuiApplication.clipboard().setText(data.decode())
        parts.inform(parent, tr("The story is copied"), tr("Paste it into a forum post."))

    act(context, parent, lambda queries: story.written(queries, format), copied)


def _ask_where(
    context: Context,
    parent: QWidget,
    usual: QStandardPaths.StandardLocation,
    name: str,
    kind: str,
    contents: Callable[["Queries"], bytes],
) -> None:
    def save(file: str) -> None:
        path = Path(file)
        _last_folder[usual] = path.parent
        act(context, parent, lambda queries: write_export(path, contents(queries)), lambda _: saved(file))

    def saved(file: str) -> None:
        open_it = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(file))
        choices = [(tr("Close"), None, ""), (tr("Open the file"), open_it, "primary")]
        parts.dialog(parent, tr("The file is saved"), parts.label(str(Path(file))), choices=choices)

    folder, suffix = _last_folder.get(usual) or QStandardPaths.writableLocation(usual), Path(name).suffix
    dialog = QFileDialog(parent, tr("Take it home…"), str(folder), f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    discard_when_closed(dialog)
    dialog.fileSelected.connect(save)
    dialog.open()
