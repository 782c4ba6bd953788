"""Where a post is typed, with bold, italic and strike and nothing else."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFont, QInputMethodEvent, QKeyEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QSizePolicy, QTextEdit, QToolButton, QWidget

from tabletop.protocol import limits
from tabletop.text import Run, Text, ending, plain
from tabletop.widgets.parts import STRETCH, button, column, label, row, show_if_any, tool_button
from tabletop.wording.language import tr

# Each with the letter on the same key of a Russian keyboard.
_STYLE_KEYS = {"bold": "BИ", "italic": "IШ", "strike": "SЫ"}
_COUNT_FROM = limits.POST - 400


def _format(bold: bool | None = None, italic: bool | None = None, strike: bool | None = None) -> QTextCharFormat:
    format = QTextCharFormat()
    if bold is not None:
        format.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    if italic is not None:
        format.setFontItalic(italic)
    if strike is not None:
        format.setFontStrikeOut(strike)
    return format


def _styles(format: QTextCharFormat) -> dict[str, bool]:
    return {
        "bold": format.fontWeight() > QFont.Weight.Normal,
        "italic": format.fontItalic(),
        "strike": format.fontStrikeOut(),
    }


class _Sheet(QTextEdit):
    entered = Signal()
    style_key = Signal(str)

    def __init__(self) -> None:
        super().__init__(acceptRichText=False, tabChangesFocus=True)
        self._composing = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        """It grows with the words, and leaves the rest of the pane to the story."""
        line = self.fontMetrics().lineSpacing()
        words = min(max(round(self.document().size().height()), 2 * line + 8), 5 * line + 8)
        return QSize(0, words + 2 * self.frameWidth())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        modifiers = event.modifiers()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not modifiers & Qt.KeyboardModifier.ShiftModifier:
            # During composition, Enter belongs to the input method.
            if not self._composing and not event.isAutoRepeat():
                self.entered.emit()
            return
        if modifiers == Qt.KeyboardModifier.ControlModifier:
            for style, letters in _STYLE_KEYS.items():
                if event.key() in map(ord, letters):
                    self.style_key.emit(style)
                    return
        super().keyPressEvent(event)


class Composer(QWidget):
    edited = Signal()

    def __init__(self, name: str, send: Callable[[], object], *extras: QWidget) -> None:
        super().__init__()
        self.sheet = _Sheet()
        self.sheet.setObjectName(name)
        self.send_button = button("", send, name=f"{name}-send")
        self._count = label(look="ink", wrap=False)
        self._toggles = {
            "bold": self._toggle("bold", tr("B"), tr("Bold (Ctrl+B)"), "font-weight: bold"),
            "italic": self._toggle("italic", tr("I"), tr("Italic (Ctrl+I)"), "font-weight: normal; font-style: italic"),
            "strike": self._toggle("strike", tr("S"), tr("Strike out (Ctrl+S)"), "text-decoration: line-through"),
        }
        tools = row(*self._toggles.values(), *extras, STRETCH, self.send_button, spacing=0)
        self.setLayout(column(self.sheet, self._count, tools, spacing=6))
        self._count.hide()
        self.setFocusProxy(self.sheet)
        self.sheet.entered.connect(self.send_button.click)
        self.sheet.style_key.connect(self._press_toggle)
        self.sheet.currentCharFormatChanged.connect(self._show_styles)
        self.sheet.textChanged.connect(self._edited)

    def text(self) -> Text:
        runs: list[Run] = []

        def add(text: str, styles: dict[str, bool]) -> None:
            if runs and styles == {style: getattr(runs[-1], style) for style in styles}:
                text = runs.pop().text + text
            runs.append(Run(text, **styles))

        block = self.sheet.document().begin()
        while block.isValid():
            if block.blockNumber():
                add("\n", _styles(block.charFormat()))
            for part in block.begin():  # type: ignore[attr-defined]  # the stub lacks what PySide adds
                add(part.fragment().text(), _styles(part.fragment().charFormat()))
            block = block.next()
        return tuple(run for run in runs if run.text)

    def set_text(self, text: Text) -> None:
        self.sheet.clear()
        for run in text:
            self.sheet.textCursor().insertText(run.text, _format(run.bold, run.italic, run.strike))

    def remove(self, sent: str) -> None:
        """Take away what was sent, and keep whatever has been typed since."""
        runs = self.text()
        if not sent or not plain(runs).startswith(sent):
            return
        rest = ending(runs, len(plain(runs)) - len(sent))
        self.set_text(rest)
        self.sheet.moveCursor(QTextCursor.MoveOperation.End)
        if not rest:
            self.sheet.setCurrentCharFormat(QTextCharFormat())

    def _toggle(self, style: str, letter: str, purpose: str, css: str) -> QToolButton:
        toggle = tool_button(letter, purpose, style)
        toggle.setCheckable(True)
        toggle.setStyleSheet(f"QToolButton {{ {css} }}")
        toggle.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        toggle.clicked.connect(lambda on: self.sheet.mergeCurrentCharFormat(_format(**{style: on})))
        return toggle

    def _press_toggle(self, style: str) -> None:
        self._toggles[style].click()

    def _show_styles(self, format: QTextCharFormat) -> None:
        for style, on in _styles(format).items():
            self._toggles[style].setChecked(on)

    def _edited(self) -> None:
        length = len(self.sheet.toPlainText())
        show_if_any(self._count, f"{length}/{limits.POST}" if length > _COUNT_FROM else "")
        self.edited.emit()
