"""The network check, as a dialog."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QScrollArea, QWidget

from tabletop.lifetime import discard
from tabletop.net.doctor import NetworkCheck
from tabletop.protocol.address import Address, read_address
from tabletop.protocol.findings import Finding
from tabletop.widgets import parts
from tabletop.widgets.context import Context
from tabletop.wording.diagnosis import captions, describe


def show_doctor(parent: QWidget, context: Context, address: Address | None) -> QDialog:
    """Checks the way to this address, or with none, this computer and every table that answers."""
    check = _NetworkCheck(address)
    dialog = parts.dialog(parent, captions().title, check)
    scale = min(context.settings.text_size, 140) / 100
    dialog.resize(round(680 * scale), round(480 * scale))
    check.examine()
    return dialog


class _NetworkCheck(QWidget):
    def __init__(self, address: Address | None) -> None:
        super().__init__()
        self._captions = said = captions()
        self._check: NetworkCheck | None = None
        self._address = QLineEdit(str(address or ""), placeholderText=said.address)
        self._address.setAccessibleName(said.address)
        self._address.setObjectName("address")
        self._again = parts.button(said.check, self.examine, name="check")
        self._findings = QScrollArea(widgetResizable=True)
        self._findings.setAccessibleName(said.title)
        self.setLayout(parts.column(self._findings, parts.row(self._address, self._again), spacing=12))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter in the address would otherwise go on to the dialog, and close it.
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.examine()
        else:
            super().keyPressEvent(event)

    def examine(self) -> None:
        if self._check is not None:
            self._check.finished.disconnect(self._report)
            discard(self._check)
            self._check = None
        typed = self._address.text().strip()
        address = read_address(typed)
        if typed and address is None:
            self._show([parts.label(self._captions.bad_address, "trouble")])
            return
        self._show([_note(parts.portrait_art(0, 1), "", self._captions.checking, "")])
        self._check = NetworkCheck(address, self)
        self._check.finished.connect(self._report)

    def _report(self, findings: list[Finding]) -> None:
        said = self._captions
        self._show(
            [
                _note(parts.portrait_art(0), said.good, *describe(finding))
                if finding.good
                else _note("skull", said.bad, *describe(finding))
                for finding in sorted(findings, key=lambda finding: finding.good)
            ]
        )

    def _show(self, notes: list[QWidget]) -> None:
        self._findings.setWidget(parts.frame(parts.column(*notes, parts.STRETCH)))


def _note(art: str, verdict: str, found: str, advice: str) -> QWidget:
    mark = parts.picture(art, 48)
    mark.setAccessibleName(verdict)
    words = parts.column(parts.label(found, "strong"), *([parts.label(advice)] if advice else []), spacing=4)
    row = parts.row(mark, words, spacing=12, margin=12)
    row.setStretch(1, 1)
    return parts.frame(row, "panel")
