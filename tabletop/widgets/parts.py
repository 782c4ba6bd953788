"""Themed building blocks. Qt guesses at HTML and at `&` mnemonics; these show text as it was typed."""

import html
from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMainWindow,
    QPushButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from tabletop.lifetime import discard, discard_when_closed
from tabletop.resources import art_file
from tabletop.widgets.double_clicks import guard_against_double_clicks
from tabletop.widgets.theme import scaled
from tabletop.wording.language import tr

W = TypeVar("W", bound=QWidget)
Box = TypeVar("Box", bound=QBoxLayout)

_FRAME = QSize(16, 40)  # room for the title bar, which a window's size leaves out

STRETCH = None
Part = QWidget | QLayout | int | None
"""In a row or a column, a number is a gap and `STRETCH`, or the part given as `grow`, takes up the slack."""

Choice = tuple[str, Callable[[], object] | None, str]
"""A dialog's button: its caption, its action and its look."""


def literal(text: str) -> str:
    """For a button, a tab or a menu item."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""


def art(name: str) -> QIcon:
    return QIcon(str(art_file(name)))


def portrait_art(portrait: int, fright: int = 0) -> str:
    return f"goblins/{portrait:02}-{min(fright, 3)}"


def label(text: str = "", look: str = "", wrap: bool = True, centred: bool = False, name: str = "") -> QLabel:
    made = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setText(text)
    made.setObjectName(name)
    made.setProperty("look", look)
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def prose(text: str = "", look: str = "", name: str = "") -> QLabel:
    """A long word is cut off rather than let widen the panel."""
    made = label(text, look, name=name)
    made.setMinimumWidth(1)
    return made


def show_if_any(shown: QLabel, text: str) -> None:
    shown.setText(text)
    shown.setVisible(bool(text))


def change_look(widget: QWidget, look: str) -> None:
    if widget.property("look") != look:
        widget.setProperty("look", look)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)


def picture(name: str, width: int, height: int | None = None) -> QLabel:
    made = QLabel()
    made.setPixmap(art(name).pixmap(QSize(scaled(width), scaled(height or width)), made.devicePixelRatioF()))
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def button(text: str, action: Callable[[], object] | None = None, look: str = "", name: str = "") -> QPushButton:
    made = QPushButton(literal(text))
    made.setObjectName(name)
    made.setProperty("look", look)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setAutoDefault(True)  # Enter presses the focused button, outside dialogs too
    if action is not None:
        made.clicked.connect(lambda: action())
    return made


def tool_button(text: str, spoken: str, name: str = "", tip: bool = True) -> QToolButton:
    """A small one, on parchment. A click leaves the cursor where it was."""
    made = named(QToolButton(), name, spoken)
    made.setText(text)
    made.setProperty("look", "ink")
    made.setToolTip(tooltip(spoken if tip else ""))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return made


def _filled(box: Box, parts: Sequence[Part], spacing: int, margin: int, grow: Part) -> Box:
    box.setSpacing(scaled(spacing))
    box.setContentsMargins(*[scaled(margin)] * 4)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, int):
            box.addSpacing(scaled(part))
        elif isinstance(part, QLayout):
            box.addLayout(part, int(part is grow))
        else:
            box.addWidget(part, int(part is grow))
    return box


def row(*parts: Part, spacing: int = 8, margin: int = 0, grow: Part = None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin, grow)


def column(*parts: Part, spacing: int = 8, margin: int = 0, grow: Part = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin, grow)


def frame(layout: QLayout, look: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("look", look)
    made.setLayout(layout)
    return made


def named(widget: W, name: str, spoken: str = "") -> W:
    """`spoken` is what a screen reader calls it."""
    widget.setObjectName(name)
    widget.setAccessibleName(spoken)
    return widget


def scrolling(widget: QWidget) -> QScrollArea:
    made = QScrollArea(widgetResizable=True, alignment=Qt.AlignmentFlag.AlignCenter)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    made.setWidget(widget)
    return made


def room_on_screen(window: QWidget) -> QSize:
    return window.screen().availableSize() - _FRAME


def fit_to_screen(window: QWidget, width: int, height: int) -> None:
    window.resize(QSize(scaled(width), scaled(height)).boundedTo(room_on_screen(window)))


def replace_page(window: QMainWindow, page: QWidget) -> None:
    if old := window.centralWidget():
        old.hide()
        discard(old)  # by the event loop, and not under its own button's click
    window.setCentralWidget(page)


def dialog(
    parent: QWidget,
    title: str,
    *parts: Part,
    choices: Sequence[Choice] = (),
    modal: bool = True,
    width: int = 480,
    height: int = 0,
) -> QDialog:
    """Shown at once, with no event loop of its own. Any choice closes it; the first is the default.

    What the screen has no room for scrolls.
    """
    made = QDialog(parent)
    made.setWindowTitle(title)
    discard_when_closed(made)
    buttons = []
    for caption, action, look in choices or [(tr("Close"), None, "primary")]:
        buttons.append(button(caption, made.accept, look))
        if action is not None:
            buttons[-1].clicked.connect(lambda _=False, action=action: action())
    body = frame(column(*parts, spacing=12))
    scroll = scrolling(body)
    made.setLayout(
        layout := column(label(title, "heading"), scroll, row(STRETCH, *buttons), spacing=12, margin=20, grow=scroll)
    )
    made.ensurePolished()
    room, margins = room_on_screen(made), 2 * layout.contentsMargins().left()
    wide = min(
        room.width(), max(scaled(width), body.minimumSizeHint().width() + margins, made.minimumSizeHint().width())
    )
    scroll.setFixedHeight(body.heightForWidth(wide - margins) if body.hasHeightForWidth() else body.sizeHint().height())
    made.resize(wide, min(room.height(), scaled(height) or layout.totalHeightForWidth(wide)))
    scroll.setMinimumHeight(0)
    scroll.setMaximumHeight(room.height())
    buttons[0].setDefault(True)
    guard_against_double_clicks(made)
    if modal:
        made.open()
    else:
        made.show()
    return made


def inform(parent: QWidget, title: str, text: str) -> QDialog:
    return dialog(parent, title, label(text))


def confirm(parent: QWidget, title: str, text: str, caption: str, action: Callable[[], object]) -> QDialog:
    """For what cannot be undone, so Enter keeps things as they are."""
    return dialog(parent, title, label(text), choices=[(tr("Cancel"), None, ""), (caption, action, "danger")])
