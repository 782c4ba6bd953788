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
from tabletop.wording.diagnosis import describe
from tabletop.wording.language import tr


def show_doctor(parent: QWidget, context: Context, address: Address | None) -> QDialog:
    """Checks the way to this address, or with none, this computer and every table that answers."""
    check = _NetworkCheck(address)
    scale = min(context.settings.text_size, 140) / 100
    dialog = parts.dialog(parent, tr("Network check"), check, width=round(680 * scale), height=round(480 * scale))
    check.examine()
    return dialog


class _NetworkCheck(QWidget):
    def __init__(self, address: Address | None) -> None:
        super().__init__()
        self._check: NetworkCheck | None = None
        hint = tr("The address on the host's screen, if you know it")
        self._address = parts.named(QLineEdit(str(address or ""), placeholderText=hint), "address", hint)
        again = parts.button(tr("Check again"), self.examine, name="check")
        self._findings = parts.named(QScrollArea(widgetResizable=True), "", tr("Network check"))
        self.setLayout(parts.column(self._findings, parts.row(self._address, again), spacing=12))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter in the address would otherwise go on to the dialog, and close it.
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.examine()
        else:
            super().keyPressEvent(event)

    def examine(self) -> None:
        if self._check is not None:
            discard(self._check)
            self._check.finished.disconnect(self._report)
            self._check = None
        typed = self._address.text().strip()
        address = read_address(typed)
        if typed and address is None:
            sentence = tr("That is not an address. It looks like 192.168.1.5 or 192.168.1.5:47713.")
            self._show(parts.label(sentence, "trouble"))
            return
        waiting = tr("A goblin is crawling along the cables. This takes a few seconds…")
        self._show(_note(parts.portrait_art(0, 1), "", waiting, ""))
        self._check = NetworkCheck(address, self)
        self._check.finished.connect(self._report)

    def _report(self, findings: list[Finding]) -> None:
        marks = {True: (parts.portrait_art(0), tr("Fine")), False: ("skull", tr("Trouble"))}
        bad_first = sorted(findings, key=lambda finding: finding.good)
        self._show(*(_note(*marks[finding.good], *describe(finding)) for finding in bad_first))

    def _show(self, *notes: QWidget) -> None:
        self._findings.setWidget(parts.frame(parts.column(*notes, parts.STRETCH)))


def _note(art: str, verdict: str, found: str, advice: str) -> QWidget:
    mark = parts.named(parts.picture(art, 48), "", verdict)
    words = parts.column(parts.label(found, "strong"), *([parts.label(advice)] if advice else []), spacing=4)
    return parts.frame(parts.row(mark, words, spacing=12, margin=12, grow=words), "panel")
