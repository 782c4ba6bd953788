"""The editor's small dialogs. None has an event loop of its own."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QWidget

from tabletop.decks import deck_format, photos
from tabletop.decks.custom_deck import DeckError
from tabletop.decks.importers import plan
from tabletop.lifetime import discard_when_closed
from tabletop.widgets.parts import dialog, inform, label
from tabletop.wording.language import tr

_Mode = QFileDialog.FileMode


def choose_picture(parent: QWidget, chosen: Callable[[Path], object]) -> None:
    kinds = _kinds(tr("Pictures"), photos.SUFFIXES)
    _chooser(parent, tr("A picture for the card"), _Mode.ExistingFile, kinds, lambda paths: chosen(paths[0])).open()


def choose_scans(parent: QWidget, chosen: Callable[[list[Path]], object]) -> None:
    _chooser(parent, tr("Sheets of cards"), _Mode.ExistingFiles, _kinds(tr("Pictures"), photos.SUFFIXES), chosen).open()


def choose_files(parent: QWidget, chosen: Callable[[list[Path]], object]) -> None:
    kinds = _kinds(tr("Pictures, tables and decks"), plan.SUFFIXES)
    _chooser(parent, tr("Import cards"), _Mode.ExistingFiles, kinds, chosen).open()


def choose_folder(parent: QWidget, chosen: Callable[[list[Path]], object]) -> None:
    _chooser(parent, tr("Import cards"), _Mode.Directory, "", chosen).open()


def choose_export(parent: QWidget, name: str, chosen: Callable[[Path], object]) -> None:
    kinds = _kinds(tr("Decks"), [deck_format.SUFFIX])
    chooser = _chooser(parent, tr("Export the deck"), _Mode.AnyFile, kinds, lambda paths: chosen(paths[0]))
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(deck_format.SUFFIX)
    chooser.setDirectory(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    chooser.selectFile(name + deck_format.SUFFIX)
    chooser.open()


def ask_for_lines(parent: QWidget, text: str, changed: Callable[[str], object], chosen: Callable[[], object]) -> None:
    field = QPlainTextEdit(text, tabChangesFocus=True)
    field.setPlaceholderText(tr("The boss's parrot\nLast Friday\nA very long meeting"))
    field.setAccessibleName(tr("A list of cards"))
    field.setMinimumSize(480, 260)
    field.textChanged.connect(lambda: changed(field.toPlainText()))
    about = label(tr("Type or paste one card on each line."), "quiet")
    choices = [(tr("Show the cards"), chosen, "primary"), (tr("Cancel"), None, "")]
    dialog(parent, tr("A list of cards"), about, field, choices=choices)
    field.setFocus()


def report(parent: QWidget, title: str) -> Callable[[BaseException], None]:
    """For work in the background that may raise `DeckError`."""

    def failed(error: BaseException) -> None:
        if not isinstance(error, DeckError):
            raise error
        inform(parent, title, str(error))

    return failed


def _kinds(name: str, suffixes: Iterable[str]) -> str:
    return f"{name} ({' '.join(f'*{suffix} *{suffix.upper()}' for suffix in suffixes)})"


def _chooser(
    parent: QWidget, title: str, mode: QFileDialog.FileMode, kinds: str, chosen: Callable[[list[Path]], object]
) -> QFileDialog:
    chooser = QFileDialog(parent, title, "", kinds)
    discard_when_closed(chooser)
    chooser.setOption(QFileDialog.Option.HideNameFilterDetails)
    chooser.setFileMode(mode)
    chooser.accepted.connect(lambda: chosen([Path(name) for name in chooser.selectedFiles()]))
    return chooser
