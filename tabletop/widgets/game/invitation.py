"""How to join: the code, the addresses and the QR code."""

import base64
from functools import lru_cache

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QPixmap
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QWidget

from tabletop.net.adapters import loopback_only
from tabletop.palette import Colour
from tabletop.protocol.address import join_link
from tabletop.session.launch_options import HostOptions
from tabletop.widgets.game.records import WayIn
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.game.wifi import ask_for_wifi, wifi_text
from tabletop.widgets.parts import (
    STRETCH,
    button,
    column,
    dialog,
    label,
    named,
    prose,
    room_on_screen,
    row,
    show_if_any,
)
from tabletop.widgets.theme import scaled
from tabletop.wording.language import tr
from tabletop.wording.prompts import prompt_line

_QR_PIXELS = 300
_WIFI_PIXELS = 170


@lru_cache(maxsize=4)
def _qr(text: str) -> str:
    """A PNG's data URI, one pixel to a module."""
    import segno

    # Left to itself, segno writes Cyrillic in Shift JIS.
    code = segno.make_qr(text, error="m", mode="byte", encoding="utf-8")
    return code.png_data_uri(border=3, dark=Colour.INK, light=Colour.PAPER)


def is_offline(state: TableState) -> bool:
    return any(address.startswith("127.") for address in state.view.addresses[:1])


def hosts_here(state: TableState) -> bool:
    return isinstance(state.table_thread.options, HostOptions)


def may_flip(state: TableState) -> bool:
    return hosts_here(state) and len(state.view.addresses) > 1


def invitation(state: TableState) -> WayIn:
    """With no network there is no QR code, since it would lead a phone to itself."""
    view, wifi = state.view, state.wifi
    if not view.addresses:
        return WayIn()
    return WayIn(
        qr="" if is_offline(state) and not loopback_only() else _qr(join_link(view.addresses[0], view.code)),
        address=view.addresses[0],
        code=view.code,
        wifi_qr=_qr(wifi_text(wifi)) if wifi else "",
        wifi=wifi.name if wifi else "",
    )


def announcement(state: TableState) -> str:
    """The big screen's line, which must not send anyone to a QR code that is not there."""
    view = state.view
    if view.announcement and view.announcement.code == "scan":
        if view.locked:
            return tr("The table is locked.")
        if not invitation(state).qr:
            return tr("No network: only this computer can join.") if view.addresses else ""
    return prompt_line(view, view.announcement)


def _paint(shown: QLabel, uri: str, pixels: int) -> None:
    shown.setVisible(bool(uri))
    if uri:
        qr = QPixmap()
        qr.loadFromData(base64.b64decode(uri.partition(",")[2]))
        ratio = shown.devicePixelRatioF()
        side = qr.width() * max(2, round(scaled(pixels) * ratio / qr.width()))  # whole pixels to a module
        qr = qr.scaled(side, side)
        qr.setDevicePixelRatio(ratio)
        shown.setPixmap(qr)


def show_invitation(parent: QWidget, state: TableState) -> None:
    dialog(parent, tr("Join this table"), _Invitation(state), modal=False, width=700)


class _Invitation(QFrame):
    def __init__(self, state: TableState) -> None:
        super().__init__()
        self._state = state
        self._shown = WayIn()
        self._qr = named(QLabel(), "qr", tr("QR code to join from a phone"))
        self._wifi_qr = named(QLabel(), "wifi-qr", tr("QR code to join the Wi-Fi"))
        self._wifi_name = prose(look="quiet")
        self._code = label(look="code", wrap=False, name="code")
        self._address = label(look="large", wrap=False)
        self._others = label(look="quiet")
        self._address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._flip = button(tr("Show another address"), state.table_thread.show_next_address, "quiet", "flip")
        self._wifi = button(tr("Wi-Fi code…"), lambda: ask_for_wifi(self, state), "quiet", "wifi")
        words = column(
            STRETCH,
            label(tr("Join code"), "quiet"),
            self._code,
            label(tr("Scan with a phone, or open in any browser:"), "quiet"),
            self._address,
            self._others,
            row(button(tr("Copy link"), self._copy, "quiet"), self._wifi, STRETCH),
            row(self._flip, STRETCH),
            STRETCH,
            spacing=4,
        )
        self.setLayout(
            row(self._qr, words, column(STRETCH, self._wifi_qr, self._wifi_name, STRETCH), spacing=14, grow=words)
        )
        state.changed.connect(self._refresh)
        self._refresh()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(join_link(self._shown.address, self._shown.code))
        self._state.remarked.emit(tr("The link is copied."))

    def _refresh(self) -> None:
        view = self._state.view
        if not view.addresses:
            return
        self._code.setText(view.code)
        self._address.setText(view.addresses[0])
        others = tr("Or: {addresses}").format(addresses=", ".join(view.addresses[1:])) if view.addresses[1:] else ""
        if view.host and is_offline(self._state):
            others = tr("No network: only this computer can join.")
        show_if_any(self._others, tr("The table is locked.") if view.locked else others)
        self._flip.setVisible(may_flip(self._state))
        self._wifi.setVisible(hosts_here(self._state))
        if (way_in := invitation(self._state)) != self._shown:
            self._shown = way_in
            _paint(self._qr, way_in.qr, _QR_PIXELS)
            _paint(self._wifi_qr, way_in.wifi_qr, _WIFI_PIXELS)
            show_if_any(self._wifi_name, way_in.wifi and tr("Wi-Fi: {name}").format(name=way_in.wifi))
            if self.isVisible():  # a new dialog is sized to fit
                QTimer.singleShot(0, self, self._make_room)

    def _make_room(self) -> None:
        window = self.window()
        wanted = window.size() + (self.minimumSizeHint() - self._room()).expandedTo(QSize(0, 0))
        window.resize(wanted.boundedTo(room_on_screen(window)))
        screen, frame = window.screen().availableGeometry(), window.frameGeometry()
        if not screen.contains(frame):
            frame.moveCenter(screen.center())
            window.move(frame.topLeft())

    def _room(self) -> QSize:
        scroll = self.window().findChild(QScrollArea)
        return scroll.maximumViewportSize() if scroll else self.size()
