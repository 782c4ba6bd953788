"""The Wi-Fi's name and password, which go into a QR code on this computer's screens and nowhere else."""

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from tabletop.widgets.game.table_state import TableState, Wifi
from tabletop.widgets.parts import STRETCH, button, dialog, label, named, row, show_if_any
from tabletop.wording.language import tr

_NAME_BYTES = 32
_SHORTEST_PASSWORD, _LONGEST_PASSWORD = 8, 64  # WPA's


def wifi_text(wifi: Wifi) -> str:
    """What a phone's camera takes for a network to join."""
    from segno.helpers import make_wifi_data

    return make_wifi_data(wifi.name, wifi.password or None, "WPA" if wifi.password else "nopass")


def _fault(wifi: Wifi) -> str:
    if not wifi.name.strip():
        return tr("Type the network's name, exactly as a phone lists it.")
    if len(wifi.name.encode()) > _NAME_BYTES:
        return tr("No Wi-Fi network has so long a name.")
    if wifi.password and not _SHORTEST_PASSWORD <= len(wifi.password) <= _LONGEST_PASSWORD:
        return tr("A Wi-Fi password has 8 to 64 characters. Leave it empty if the network is open.")
    return ""


def ask_for_wifi(parent: QWidget, state: TableState) -> None:
    def save() -> None:
        wifi = Wifi(*(field.text().strip("\r\n") for field in (name, password)))
        show_if_any(trouble, _fault(wifi))
        if not trouble.text():
            finish(wifi)

    def finish(wifi: Wifi | None) -> None:
        shown.accept()
        state.show_wifi(wifi)

    before = state.wifi or Wifi("", "")
    name = named(QLineEdit(before.name), "wifi-name", tr("Network name"))
    password = named(QLineEdit(before.password), "wifi-password", tr("Password"))
    password.setEchoMode(QLineEdit.EchoMode.Password)
    reveal = named(QCheckBox(tr("Show the password")), "wifi-reveal")
    reveal.toggled.connect(lambda on: password.setEchoMode(QLineEdit.EchoMode["Normal" if on else "Password"]))
    promise = tr(
        "Guests scan it to join your Wi-Fi without typing. Anyone who sees the code can read the password. "
        "The game never sends or saves it, and forgets it when the table closes."
    )
    trouble = label("\n", "trouble", name="wifi-trouble")
    remove = [button(tr("Remove the code"), lambda: finish(None), "quiet", "wifi-remove")] if state.wifi else []
    add = button(tr("Show the code"), save, "primary", "wifi-show")
    fields = (label(name.accessibleName(), "quiet"), name, label(password.accessibleName(), "quiet"), password, reveal)
    shown = dialog(
        parent,
        tr("Wi-Fi code"),
        label(promise),
        *fields,
        row(add, *remove, STRETCH),
        trouble,
        STRETCH,
        choices=[(tr("Cancel"), None, "")],
        width=540,
    )
    trouble.hide()  # only now, so that the dialog has room for it
    add.setDefault(True)
    name.setFocus()
