"""How a table was read, for the player to put right: its encoding, its row of headings and which column is what."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QWidget

from tabletop.decks.importers import card_rows, columns, text_encoding
from tabletop.decks.importers.columns import Layout, Role
from tabletop.decks.importers.plan import Choices, Plan
from tabletop.decks.importers.sheet import Sheet
from tabletop.lifetime import discard
from tabletop.text import one_line
from tabletop.widgets import parts
from tabletop.widgets.editor.fields import number_field
from tabletop.widgets.parts import STRETCH, column, label, named, prose, row
from tabletop.widgets.theme import scaled
from tabletop.wording.language import QT_TR_NOOP, tr

_ENCODINGS = {
    "utf_8": QT_TR_NOOP("Unicode"),
    "utf_16": QT_TR_NOOP("Unicode"),
    "cp1251": QT_TR_NOOP("Cyrillic"),
    "koi8_r": QT_TR_NOOP("Cyrillic"),
    "cp866": QT_TR_NOOP("Cyrillic"),
    "mac_cyrillic": QT_TR_NOOP("Cyrillic"),
    "cp1252": QT_TR_NOOP("Western European"),
    "mac_roman": QT_TR_NOOP("Western European"),
    "cp1250": QT_TR_NOOP("Central European"),
    "cp1257": QT_TR_NOOP("Baltic"),
    "cp1253": QT_TR_NOOP("Greek"),
    "cp1254": QT_TR_NOOP("Turkish"),
    "cp1255": QT_TR_NOOP("Hebrew"),
    "cp1256": QT_TR_NOOP("Arabic"),
    "cp932": QT_TR_NOOP("Japanese"),
    "gb18030": QT_TR_NOOP("Chinese"),
    "cp949": QT_TR_NOOP("Korean"),
    "utf_16_le": QT_TR_NOOP("Unicode"),
    "utf_16_be": QT_TR_NOOP("Unicode"),
}
_ROLES = (None, *Role)
_MOST_COLUMNS = 60


class ReadingPanel(QFrame):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "panel")
        self.choices = Choices()
        self._sheets: list[tuple[Sheet, Layout]] = []
        self._listed: object = None  # what the column boxes were made for
        self._boxes: dict[int, QComboBox] = {}
        self._encoding = _box("encoding", tr("Encoding"))
        for name, script in _ENCODINGS.items():
            self._encoding.addItem(f"{text_encoding.label(name)} · {tr(script)}", name)
        self._encoding.activated.connect(lambda: self._choose(encoding=self._encoding.currentData(), layouts={}))
        self._sheet = _box("sheet", tr("Sheet"))
        self._sheet.activated.connect(self._show_sheet)
        self._header = named(number_field(0, 1), "header", tr("Row of headings"))
        self._header.setSpecialValueText(tr("none"))
        self._header.valueChanged.connect(self._move_header)
        self.outside = named(QCheckBox(), "outside")
        self.outside.toggled.connect(lambda on: self._choose(outside_pictures=on))
        self._rows = [
            parts.frame(row(label(one.accessibleName(), wrap=False), one, grow=one))
            for one in (self._encoding, self._sheet, self._header)
        ]
        self._columns = parts.scrolling(QWidget())
        self.setLayout(column(*self._rows, self._columns, margin=12, grow=self._columns))
        self.setFixedWidth(scaled(410))

    def follow(self, plan: Plan) -> None:
        self._sheets = list(plan.sheets)
        self._encoding.setCurrentIndex(self._encoding.findData(plan.encoding))
        chosen = max(0, self._sheet.currentIndex())
        self._sheet.clear()
        self._sheet.addItems([one_line(sheet.name) or str(n) for n, (sheet, _) in enumerate(self._sheets, 1)])
        self._sheet.setCurrentIndex(min(chosen, len(self._sheets) - 1))
        for part, wanted in zip(self._rows, (plan.encoding, len(self._sheets) > 1, self._sheets), strict=True):
            part.setVisible(bool(wanted))
        self.outside.setVisible(bool(plan.outside_pictures) or self.outside.isChecked())
        if not self.outside.isChecked():
            sentence = tr("Use the pictures that lie outside the table's folder ({count})")
            self.outside.setText(sentence.format(count=plan.outside_pictures))
        if self._sheets:
            self._show_sheet()
        else:
            self._list_columns([])
        self.setVisible(bool(plan.encoding or self._sheets))

    def _show_sheet(self) -> None:
        sheet, layout = self._sheets[self._sheet.currentIndex()]
        with QSignalBlocker(self._header):
            self._header.setMaximum(max(sheet.rows) + 1)
            self._header.setValue(0 if layout.header is None else layout.header + 1)
        contents = columns.contents(sheet, layout.header)
        listed = [
            (at, card_rows.column_name(sheet, layout, at), one_line(" · ".join(cell[:44] for cell in cells[:3]))[:44])
            for place, (at, cells) in enumerate(contents.items())
            if place < _MOST_COLUMNS or at in layout.roles
        ]
        if listed != self._listed:  # or the box that was just used would lose the keyboard
            self._list_columns(listed)
        for at, box in self._boxes.items():
            box.setCurrentIndex(_ROLES.index(layout.roles.get(at)))

    def _list_columns(self, listed: list[tuple[int, str, str]]) -> None:
        self._listed, self._boxes, lines = listed, {}, []
        for at, name, sample in listed:
            box = self._boxes[at] = _box(f"column_{at}", name)
            box.addItems([card_rows.role_name(role) if role else tr("Leave out") for role in _ROLES])
            box.activated.connect(partial(self._give_role, at))
            words = column(prose(name, "strong"), prose(sample, "quiet"), spacing=0)
            lines.append(row(words, box, grow=words))
        old = self._columns.takeWidget()
        old.setParent(self)
        old.hide()
        discard(old)
        self._columns.setWidget(parts.frame(column(*lines, STRETCH, spacing=10)))
        previous: QWidget = self._header
        for box in self._boxes.values():
            QWidget.setTabOrder(previous, previous := box)

    def _give_role(self, at: int, index: int) -> None:
        """A card has one title and one picture. Several columns may add up to its text, or hold missions."""
        layout, role = self._sheets[self._sheet.currentIndex()][1], _ROLES[index]
        only_one = role if role in (Role.TITLE, Role.PICTURE) else None
        roles = {other: was for other, was in layout.roles.items() if other != at and was is not only_one}
        self._lay(Layout(layout.header, roles | ({at: role} if role else {})))

    def _move_header(self, number: int) -> None:
        sheet, layout = self._sheets[self._sheet.currentIndex()]
        header = number - 1 if number else None
        self._lay(
            replace(columns.under(sheet, header) if layout.guessed or not layout.roles else layout, header=header)
        )

    def _lay(self, layout: Layout) -> None:
        place = self._sheet.currentIndex()
        self._sheets[place] = (self._sheets[place][0], layout)
        self._choose(layouts={**self.choices.layouts, place: layout})

    def _choose(self, **changes: Any) -> None:
        self.choices = replace(self.choices, **changes)
        self.changed.emit()


class _Box(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the wheel scrolls the list of columns, and must change none of them


def _box(name: str, spoken: str) -> QComboBox:
    box = named(_Box(minimumContentsLength=8), name, spoken)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box
