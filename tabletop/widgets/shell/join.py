"""The page where a guest picks a table, or types its address, and gives the join code."""

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QHideEvent, QRegularExpressionValidator, QShowEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidget, QListWidgetItem

from tabletop.client.notices import Parted
from tabletop.net.discovery import Finder
from tabletop.protocol import limits
from tabletop.protocol.address import Address, read_address
from tabletop.protocol.reasons import Reason
from tabletop.session.launch_options import JoinOptions
from tabletop.widgets.context import Context
from tabletop.widgets.doctor import show_doctor
from tabletop.widgets.identity import Identity
from tabletop.widgets.parts import STRETCH, art, button, label, named, row, show_if_any
from tabletop.widgets.shell.backdrop import Backdrop
from tabletop.wording.language import tr
from tabletop.wording.reasons import sentence

_TABLE_ID = Qt.ItemDataRole.UserRole
_NOT_THE_NETWORKS_FAULT = (Reason.WRONG_CODE, Reason.TOO_MANY_TRIES, Reason.LOCKED, Reason.KICKED, Reason.FULL)


class JoinPage(Backdrop):
    submitted = Signal(object)  # a `JoinOptions`
    left = Signal()

    def __init__(self, context: Context, options: JoinOptions | None = None) -> None:
        super().__init__()
        self._context = context
        options = options or JoinOptions(addresses=())
        self._eager = bool(options.code) and not options.addresses  # take the first table that answers
        self._tried: Address | None = None
        self._finder = Finder(self)
        self._finder.changed.connect(self._list_tables)
        self._identity = Identity(context, options.name or context.settings.name, context.settings.portrait)
        self._tables = named(QListWidget(), "tables", tr("Tables on this network"))
        self._tables.itemClicked.connect(self._picked)
        self._tables.itemActivated.connect(self._picked)
        self._search = label(tr("Looking for tables on this network…"), "quiet")
        self._address = named(QLineEdit(), "address", tr("Or type or paste the host's address"))
        self._address.setPlaceholderText(self._address.accessibleName())
        self._address.textEdited.connect(self._typed)
        self._code = named(QLineEdit(placeholderText="0000"), "code", tr("Join code"))
        self._code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        digits = QRegularExpression(f"[0-9]{{0,{limits.CODE_DIGITS}}}")
        self._code.setValidator(QRegularExpressionValidator(digits, self))
        self._code.setProperty("look", "code")
        self._watch = named(QCheckBox(tr("Only watch, as the big screen")), "watch")
        self.message = label(look="trouble")
        self._why = button(tr("Find out why"), lambda: show_doctor(self, context, self._tried), "quiet", "why")
        self._join = button(tr("Join"), self.submit, "grand", "knock")
        for field in (self._address, self._code, self._identity.field):
            field.returnPressed.connect(self.submit)
        self._address.setText(str(options.addresses[0]) if options.addresses else "")
        self._code.setText(options.code)
        self._watch.setChecked(options.watch)
        self.set_controls(
            label(tr("Join a table"), "heading"),
            self._identity,
            self._search,
            self._tables,
            self._address,
            row(label(tr("Join code"), "large", wrap=False), self._code),
            self._watch,
            self.message,
            row(button(tr("Back"), self.left.emit, name="back"), self._why, STRETCH, self._join),
            grow=self._tables,
        )
        self._say("")
        self.setFocusProxy(self._code if self._identity.field.text() else self._identity.field)

    def showEvent(self, event: QShowEvent) -> None:
        self._finder.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._finder.stop()

    def submit(self) -> None:
        if not self._join.isEnabled():
            return
        name, watch = self._identity.name(), self._watch.isChecked()
        addresses = self._chosen()
        if not addresses:
            return
        if not name and not watch:
            self._say(sentence(Reason.NAME_NEEDED))
            self._identity.field.setFocus()
            return
        self._tried, self._eager = addresses[0], False
        self._say("")
        self._join.setEnabled(False)
        self._join.setText(tr("Knocking…"))
        code = self._code.text() or addresses[0].code
        name = tr("Big screen") if watch else name
        options = JoinOptions(name=name, portrait=self._identity.portrait, code=code, addresses=addresses, watch=watch)
        self.submitted.emit(options)

    def turned_away(self, parted: Parted) -> None:
        self._join.setEnabled(True)
        self._join.setText(tr("Join"))
        no_code = parted.why == Reason.WRONG_CODE and not self._code.text()
        reminder = tr("Enter the four digits shown on the host's screen.")
        self._say(reminder if no_code else sentence(parted.why, parted.detail))
        self._why.setVisible(parted.why not in _NOT_THE_NETWORKS_FAULT)
        if parted.why == Reason.WRONG_CODE:
            self._code.setFocus()
            self._code.selectAll()

    def _chosen(self) -> tuple[Address, ...]:
        if typed := self._address.text().strip():
            if address := read_address(typed):
                return (address,)
            self._say(tr("That is not an address. It looks like 192.168.1.5 or 192.168.1.5:47713."))
        elif picked := self._tables.selectedItems():
            return next(found.addresses for found in self._finder.tables if found.table == picked[0].data(_TABLE_ID))
        else:
            self._say(tr("Pick a table from the list.") if self._tables.count() else sentence(Reason.NO_TABLE_FOUND))
            self._why.setVisible(not self._tables.count())
        return ()

    def _say(self, text: str) -> None:
        show_if_any(self.message, text)
        self._why.hide()

    def _list_tables(self) -> None:
        picked = [item.data(_TABLE_ID) for item in self._tables.selectedItems()]
        self._tables.clear()
        for found in self._finder.tables:
            heads = tr("players: {count}").format(count=found.heads)
            item = QListWidgetItem(art("lord"), f"{found.name}\n{heads} · {found.addresses[0]}", self._tables)
            item.setData(_TABLE_ID, found.table)
            if found.table in picked or (len(self._finder.tables) == 1 and not self._address.text()):
                self._tables.setCurrentItem(item)
        looking = tr("Looking for tables on this network…")
        self._search.setText(tr("Tables on this network") if self._tables.count() else looking)
        if self._eager and self._tables.count() == 1:
            self.submit()

    def _picked(self) -> None:
        self._address.clear()
        self._code.setFocus()

    def _typed(self, text: str) -> None:
        self._tables.clearSelection()
        if (address := read_address(text)) and address.code:
            self._code.setText(address.code)
