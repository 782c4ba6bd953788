"""Printing a deck, from the editor or the card room: the choices, where to save, and the wait."""

import re
from collections.abc import Callable
from concurrent.futures import CancelledError
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtCore import QLocale, QStandardPaths, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QFileDialog, QProgressBar, QRadioButton, QWidget

from tabletop.decks.custom_deck import CustomDeck, DeckError
from tabletop.decks.exporters import pdf, tts
from tabletop.lifetime import discard_when_closed
from tabletop.widgets import parts
from tabletop.widgets.context import Context
from tabletop.wording.language import tr

_Export = Callable[[Callable[[int, int], object]], object]


def ask_how_to_print(context: Context, parent: QWidget, deck: CustomDeck) -> None:
    a4 = parts.named(QRadioButton(tr("A4 paper")), "a4")
    letter = parts.named(QRadioButton(tr("US Letter paper")), "letter")
    simulator = parts.named(QRadioButton(tr("Sheets for Tabletop Simulator")), "tts")
    backs = parts.named(QCheckBox(tr("Card backs, for printing on both sides")), "backs")
    kit = parts.named(QCheckBox(tr("Glares, tokens, action cards, rules and missions")), "kit")
    american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    (letter if american else a4).setChecked(True)
    for box in (backs, kit):
        simulator.toggled.connect(box.setDisabled)
    pictures = context.shelf.pictures

    def save() -> None:
        printing = pdf.Printing("letter" if letter.isChecked() else "a4", backs.isChecked(), kit.isChecked())

        def on_paper(path: Path) -> None:
            advice = tr("Print it at actual size (100%), and cut along the marks.")
            if printing.backs:
                advice += " " + tr("Choose two-sided printing, flipped on the long edge.")
            work = partial(pdf.export, pictures, deck, path, printing)
            _run(context, parent, work, partial(_saved, parent, path, advice, tr("Open the file"), path))

        def as_sheets(path: Path) -> None:
            advice = tr(
                "Copy this file into Tabletop Simulator's “Saves/Saved Objects” folder, and leave the pictures where "
                "they are. To play online, choose “Upload All” in its Cloud Manager."
            )
            work = partial(tts.export, pictures, deck, path)
            _run(context, parent, work, partial(_saved, parent, path, advice, tr("Open the folder"), path.parent))

        if simulator.isChecked():
            _ask_where(parent, deck.name, "Tabletop Simulator", ".json", as_sheets)
        else:
            _ask_where(parent, deck.name, "PDF", ".pdf", on_paper)

    about = tr("“{name}” (cards: {count}). On paper they are poker size, nine to a page.")
    parts.dialog(
        parent,
        tr("Print the deck"),
        parts.prose(about.format(name=deck.name, count=len(deck.cards)), "quiet"),
        parts.column(a4, letter, simulator, spacing=0),
        parts.column(backs, kit, spacing=0),
        choices=[(tr("Save…"), save, "primary"), (tr("Cancel"), None, "")],
    )


def _ask_where(parent: QWidget, name: str, kind: str, suffix: str, chosen: Callable[[Path], object]) -> None:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    chooser = QFileDialog(parent, tr("Print the deck"), folder, f"{kind} (*{suffix})")
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.setDefaultSuffix(suffix)
    chooser.selectFile((" ".join(re.findall(r"\w+", name)) or "deck") + suffix)
    discard_when_closed(chooser)
    chooser.accepted.connect(lambda: chosen(Path(chooser.selectedFiles()[0])))
    chooser.open()


def _run(context: Context, parent: QWidget, export: _Export, saved: Callable[[], object]) -> None:
    bar = parts.named(QProgressBar(textVisible=False), "progress", tr("Laying out the cards…"))
    waiting = parts.dialog(parent, tr("Laying out the cards…"), bar, choices=[(tr("Cancel"), None, "")])
    called_off, percent = Event(), 0
    for ending in (waiting.finished, waiting.destroyed):
        ending.connect(lambda: called_off.set(), Qt.ConnectionType.DirectConnection)
    context.finishing.connect(waiting.reject)
    ticks = QTimer(waiting, interval=100)
    ticks.timeout.connect(lambda: bar.setValue(percent))
    ticks.start()

    def progress(done: int, total: int) -> None:
        nonlocal percent
        percent = 100 * done // total
        if called_off.is_set():
            raise CancelledError

    def finished(_: object) -> None:
        waiting.accept()
        saved()

    def failed(error: BaseException) -> None:
        waiting.reject()
        if isinstance(error, DeckError):
            parts.inform(parent, tr("The deck was not exported"), str(error))
        elif not isinstance(error, CancelledError):
            raise error

    context.in_background(partial(export, progress), waiting, finished, failed, long=True)


def _saved(parent: QWidget, path: Path, advice: str, caption: str, to_open: Path) -> None:
    show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(to_open))
    choices = [(caption, show, "primary"), (tr("Close"), None, "")]
    parts.dialog(parent, tr("The file is saved"), parts.prose(str(path), "quiet"), parts.label(advice), choices=choices)
