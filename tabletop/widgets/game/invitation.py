"""How to join: the code, the addresses and the QR code."""

import base64
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPixmap
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from tabletop.palette import Colour
from tabletop.protocol.address import join_link
from tabletop.protocol.view import View
from tabletop.widgets.game.records import WayIn
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.parts import STRETCH, button, column, dialog, label, named, row, show_if_any
from tabletop.widgets.theme import scaled
from tabletop.wording.language import tr

_QR_PIXELS = 300


@lru_cache(maxsize=4)
def _qr_png(link: str) -> str:
    """In base 64, one pixel to a module."""
    import segno

    uri = segno.make_qr(link, error="m").png_data_uri(border=3, dark=Colour.INK, light=Colour.PAPER)
    return uri.partition(",")[2]


def invitation(view: View) -> WayIn:
    link = join_link(view.addresses[0], view.code)
    return WayIn(qr=f"data:image/png;base64,{_qr_png(link)}", address=view.addresses[0], code=view.code)


def show_invitation(parent: QWidget, state: TableState) -> None:
    dialog(parent, tr("Join this table"), _Invitation(state), modal=False, width=700)


class _Invitation(QFrame):
    def __init__(self, state: TableState) -> None:
        super().__init__()
        self._state = state
        self._link = ""
        self._qr = named(QLabel(), "qr", tr("QR code to join from a phone"))
        self._code = label(look="code", wrap=False, name="code")
        self._address = label(look="large", wrap=False)
        self._others = label(look="quiet")
        self._address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        words = column(
            STRETCH,
            label(tr("Join code"), "quiet"),
            self._code,
            label(tr("Scan with a phone, or open in any browser:"), "quiet"),
            self._address,
            self._others,
            row(button(tr("Copy link"), self._copy, "quiet"), STRETCH),
            STRETCH,
            spacing=4,
        )
        self.setLayout(row(self._qr, words, spacing=14))
        state.changed.connect(self._refresh)
        self._refresh()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._link)
        self._state.remarked.emit(tr("The link is copied."))

    def _refresh(self) -> None:
        view = self._state.view
        if not view.addresses:
            return
        self._code.setText(view.code)
        self._address.setText(view.addresses[0])
        others = tr("Or: {addresses}").format(addresses=", ".join(view.addresses[1:])) if view.addresses[1:] else ""
        if view.host and view.addresses[0].startswith("127."):
            others = tr("No network: only this computer can join.")
        show_if_any(self._others, tr("The table is locked.") if view.locked else others)
        if (link := join_link(view.addresses[0], view.code)) != self._link:
            self._link, qr = link, QPixmap()
            qr.loadFromData(base64.b64decode(_qr_png(link)))
            ratio = self.devicePixelRatioF()
            side = qr.width() * max(2, round(scaled(_QR_PIXELS) * ratio / qr.width()))  # whole pixels to a module
            qr = qr.scaled(side, side)
            qr.setDevicePixelRatio(ratio)
            self._qr.setPixmap(qr)
