"""The three-panel example, the rules, and the other pages of the Help menu."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLabel, QWidget

from tabletop import __version__
from tabletop.resources import resource
from tabletop.widgets.context import Context
from tabletop.widgets.parts import STRETCH, Part, column, dialog, fit_to_screen, frame, label, picture, row, scrolling
from tabletop.wording import diagnosis
from tabletop.wording.help import EXAMPLE, RULES
from tabletop.wording.language import tr

_PANEL_PICTURE = QSize(105, 84)


def example(side_by_side: bool = True) -> QBoxLayout:
    panels = (row if side_by_side else column)(spacing=10)
    for file, title, words in EXAMPLE:
        scene = QLabel()
        scene.setPixmap(QIcon(str(resource(file))).pixmap(_PANEL_PICTURE, scene.devicePixelRatioF()))
        body = row(scene, text := label(tr(words), "quiet"), grow=text)
        panels.addWidget(frame(column(label(tr(title), "subheading"), body, spacing=4, margin=10), "panel"), 1)
    return panels


def _keys() -> QGridLayout:
    grid = QGridLayout()
    grid.setColumnStretch(1, 1)
    keys = {
        "Tab, ← →": tr("Move between cards, goblins and buttons"),
        "Enter": tr("Pick up a card, put it down, or send your words"),
        "Esc": tr("Put it back"),
        "Ctrl+1, 2, 3": tr("Put that hint on the table, or take it back"),
        "F2": tr("Wait a Minute!"),
        "F3": tr("Blame"),
        "F4": tr("Glare"),
        "F6": tr("Switch between the table and your words"),
        "Shift+Enter": tr("A new line"),
    }
    for place, (key, purpose) in enumerate(keys.items()):
        grid.addWidget(label(key, "strong", wrap=False), place, 0)
        grid.addWidget(label(purpose), place, 1)
    return grid


def show_rules(parent: QWidget) -> None:
    parts: list[Part] = [example()]
    for title, text in RULES:
        parts += [6, label(tr(title), "subheading"), label(tr(text))]
    page = QWidget()
    page.setLayout(column(*parts, 6, label(tr("Keys"), "subheading"), _keys(), STRETCH, spacing=4, margin=4))
    scroll = scrolling(page)
    rules = dialog(parent, tr("How to play"), scroll, modal=False)
    rules.setObjectName("rules")
    fit_to_screen(rules, 940, 660)
    scroll.setFocus()


def show_connection_steps(parent: QWidget, context: Context) -> None:
    def examine() -> None:
        from tabletop.widgets.doctor import show_doctor

        show_doctor(parent, context, None)

    steps = [label(f"{number}. {step}") for number, step in enumerate(diagnosis.nobody_connects_steps(), 1)]
    choices = [(tr("Close"), None, "primary"), (tr("Check the network"), examine, "")]
    dialog(parent, tr("Nobody can connect?"), *steps, choices=choices, modal=False, width=680)


def show_about(parent: QWidget) -> None:
    credit = tr(
        "An unofficial fan implementation, with original cards, of Aye, Dark Overlord! by Fabrizio Bonifacio, "
        "Massimiliano Enrico, Chiara Ferlito and Riccardo Crosa."
    )
    licence = tr("Version {version}. Free software under the MIT licence. It uses Qt under the LGPL.")
    small_print = label(licence.format(version=__version__), "quiet")
    dialog(parent, tr("Yes, Dark Lord!"), picture("icon", 96), label(credit), small_print)
