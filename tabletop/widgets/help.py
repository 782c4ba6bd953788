"""The three-panel example, the rules, and the other pages of the Help menu."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLabel, QScrollArea, QWidget

from tabletop import __version__
from tabletop.protocol.view import View
from tabletop.resources import resource
from tabletop.rules.actions import ACTION_CARDS
from tabletop.rules.house import House
from tabletop.rules.round import FORUM
from tabletop.widgets.context import Context
from tabletop.widgets.parts import STRETCH, Part, column, dialog, label, picture, row
from tabletop.widgets.sheet import Sheet
from tabletop.widgets.theme import scaled
from tabletop.wording import diagnosis
from tabletop.wording.choices import RULE_SETS
from tabletop.wording.help import EXAMPLE, HOUSEKEEPING, LORDS_EXAMPLE, LORDS_MOVES, lessons
from tabletop.wording.language import tr


def _example(panels: Sequence[tuple[str, str, str]]) -> QBoxLayout:
    strip, size = row(spacing=14), QSize(scaled(175), scaled(140))
    for file, title, words in panels:
        scene = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        scene.setPixmap(QIcon(str(resource(file))).pixmap(size, scene.devicePixelRatioF()))
        scene.setFixedHeight(size.height())
        caption = label(tr(title), "subheading", centred=True)
        strip.addLayout(column(scene, caption, label(tr(words), centred=True), STRETCH, spacing=2), 1)
    return strip


def _moves(moves: Sequence[tuple[str, str]]) -> QGridLayout:
    grid = QGridLayout()
    for place, (move, purpose) in enumerate(moves):
        line, half = place % 3, place // 3
        grid.addWidget(label(tr(move), "strong", wrap=False), line, 2 * half)
        grid.addWidget(label(tr(purpose), "quiet"), line, 2 * half + 1)
        grid.setColumnStretch(2 * half + 1, 1)
    return grid


def show_lesson(page: QWidget, as_goblin: bool, start: Callable[[], object]) -> None:
    parts = [_example(EXAMPLE)] if as_goblin else [_example(LORDS_EXAMPLE), _moves(LORDS_MOVES)]
    Sheet(page, tr("How to play"), *parts, done=tr("Start the round"), width=860).accepted.connect(start)


def _keys(view: View | None) -> QGridLayout:
    grid = QGridLayout()
    grid.setColumnStretch(1, 1)
    keys = {
        "Tab, ← →": tr("Move between cards, goblins and buttons"),
        "Enter": tr("Pick up a card, put it down, or send your words"),
        "Esc": tr("Put it back"),
        "Ctrl+1…5": tr("Put that hint on the table, or take it back"),
        "F2": tr("Freeze!") if view and view.rules == ACTION_CARDS else tr("Wait a Minute!"),
        "F3": tr("Blame"),
        "F4": tr("Glare, or frown in a Council"),
        "F5": tr("Applaud"),
        "F6": tr("Switch between the table and your words"),
        "Shift+Enter": tr("A new line"),
    }
    for place, (key, purpose) in enumerate(keys.items()):
        grid.addWidget(label(key, "strong", wrap=False), place, 0)
        grid.addWidget(label(purpose), place, 1)
    return grid


def _paragraphs(taught: Mapping[str, str]) -> list[Part]:
    return [part for title, text in taught.items() for part in (6, label(title, "subheading"), label(text))]


def show_rules(parent: QWidget, view: View | None) -> None:
    """At a table, those in force. Away from one, the forum rules and how action cards differ."""
    parts: list[Part] = [_example(EXAMPLE)]
    if view is None:
        forum = lessons(FORUM, House())
        actions = {title: text for title, text in lessons(ACTION_CARDS, House()).items() if text != forum.get(title)}
        for name, taught in ((FORUM, forum), (ACTION_CARDS, actions)):
            parts += [12, label(tr(RULE_SETS[name][1]), "heading"), *_paragraphs(taught)]
    else:
        parts += _paragraphs(lessons(view.rules, view.house))
    if view is None or not view.house.council:
        parts += [6, label(tr("The Dark Lord's other moves"), "subheading"), _moves(LORDS_MOVES)]
    else:
        parts += [6, label(tr("The host's moves"), "subheading"), _moves(HOUSEKEEPING)]
    parts += [6, label(tr("Keys"), "subheading"), _keys(view)]
    rules = dialog(parent, tr("How to play"), column(*parts, spacing=4), modal=False, width=900, height=700)
    rules.setObjectName("rules")
    for scroll in rules.findChildren(QScrollArea):
        scroll.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        scroll.setFocus()


def show_connection_steps(parent: QWidget, context: Context, add_wifi: Callable[[], object]) -> None:
    def examine() -> None:
        from tabletop.widgets.doctor import show_doctor

        show_doctor(parent, context, None)

    steps = [label(f"{number}. {step}") for number, step in enumerate(diagnosis.nobody_connects_steps(), 1)]
    choices = [
        (tr("Close"), None, "primary"),
        (tr("Wi-Fi code…"), add_wifi, ""),
        (tr("Check the network"), examine, ""),
    ]
    dialog(parent, tr("Nobody can connect?"), *steps, choices=choices, modal=False, width=680)


def show_about(parent: QWidget) -> None:
    credit = tr(
        "An unofficial fan implementation, with original cards, of Aye, Dark Overlord! by Fabrizio Bonifacio, "
        "Massimiliano Enrico, Chiara Ferlito and Riccardo Crosa."
    )
    licence = tr("Version {version}. Free software under the MIT licence. It uses Qt under the LGPL.")
    small_print = label(licence.format(version=__version__), "quiet")
    dialog(parent, tr("Yes, Dark Lord!"), picture("icon", 96), label(credit), small_print)
