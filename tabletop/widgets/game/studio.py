"""The window in which a player makes cards and missions, and the host looks through everyone's."""

from collections.abc import Callable

from PySide6.QtCore import QDate, QLocale, QSize, Qt, Slot
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QListWidget, QListWidgetItem, QWidget
from shiboken6 import isValid

from tabletop.decks.custom_deck import CustomDeck
from tabletop.lifetime import discard_when_closed
from tabletop.protocol import limits, requests
from tabletop.protocol.cards import in_language
from tabletop.protocol.view import Made
from tabletop.widgets.double_clicks import guard_against_double_clicks
from tabletop.widgets.game.sketch import Sketch, as_file
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.parts import (
    STRETCH,
    art,
    button,
    change_look,
    column,
    fit_to_screen,
    frame,
    label,
    named,
    prose,
    row,
)
from tabletop.widgets.theme import scaled
from tabletop.wording.language import language, tr
from tabletop.wording.reasons import sentence


def show_studio(state: TableState, parent: QWidget) -> None:
    studio = parent.window().findChild(Studio)
    studio = studio if studio is not None and studio.isVisible() else Studio(state, parent.window())
    studio.show()
    studio.raise_()
    studio.activateWindow()


class Studio(QDialog):
    def __init__(self, state: TableState, parent: QWidget) -> None:
        from tabletop.widgets.game.easel import Easel  # with the importers, which a table has no other use for

        super().__init__(parent)
        self.setWindowTitle(tr("Our own cards"))
        discard_when_closed(self)
        guard_against_double_clicks(self)
        self._state, self._sketch = state, state.findChild(Sketch) or Sketch(state)
        self._shown: list[Made] = []
        self._kept: tuple[Made, ...] = ()
        self._sending = False
        self.easel = Easel(state.context, self._sketch)
        self._title = self._field("title", tr("The card's title"), limits.CARD_TITLE, self._send_card)
        self._mission = self._field("mission", tr("A mission that went wrong"), limits.MISSION, self._send_mission)
        self._send = button(tr("Into the deck"), self._send_card, "primary", "send-card")
        self._add = button(tr("Add"), self._send_mission, name="send-mission")
        self._note = prose(tr("Cards are mixed into the next round, and stay a surprise until then."), "quiet", "note")
        self._list = named(QListWidget(), "made", tr("Made"))
        self._list.setIconSize(QSize(scaled(75), scaled(60)))
        self._list.setWordWrap(True)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.currentRowChanged.connect(self._follow)
        self._remove = button(tr("Throw away"), self._discard, "quiet", "remove")
        self._keep = button(tr("Keep as a deck"), self._keep_as_a_deck, "quiet", "keep")
        self._everyones = named(QCheckBox(tr("Show everyone's (spoils the surprise)")), "everyones")
        self._everyones.clicked.connect(self._follow)
        self._allowed = named(QCheckBox(tr("Play with guests' cards and missions")), "allowed")
        self._allowed.clicked.connect(lambda allowed: state.ask(requests.AllowMaking(allowed)))
        side = frame(
            column(
                row(self._title, self._send),
                row(self._mission, self._add),
                self._note,
                self._list,
                self._everyones,
                self._allowed,
                row(self._remove, self._keep, STRETCH, button(tr("Close"), self.accept, name="close")),
                spacing=6,
                grow=self._list,
            )
        )
        side.setFixedWidth(max(scaled(390), side.minimumSizeHint().width()))
        heading = label(self.windowTitle(), "heading", wrap=False)
        self.setLayout(
            row(left := column(heading, self.easel, grow=self.easel), side, spacing=14, margin=14, grow=left)
        )
        state.changed.connect(self._follow)
        state.pictured.connect(self._fill_the_list)
        state.destroyed.connect(self.close)
        self._follow()
        fit_to_screen(self, 1060, 640)
        self._title.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter in a field sends that field alone, and presses no default button.
        if not isinstance(self.focusWidget(), QLineEdit) or event.key() == Qt.Key.Key_Escape:
            super().keyPressEvent(event)

    def _field(self, name: str, caption: str, most: int, send: Callable[[], None]) -> QLineEdit:
        field = named(QLineEdit(getattr(self._sketch, name), placeholderText=caption, maxLength=most), name, caption)
        field.textEdited.connect(lambda text: setattr(self._sketch, name, text))
        field.returnPressed.connect(send)
        return field

    @Slot()
    def _follow(self) -> None:
        view = self._state.view
        is_on = bool(view.may("forbid_making") or view.may("make_card"))
        self._allowed.setChecked(is_on)
        for part in (self._everyones, self._allowed, self._keep):
            part.setVisible(view.host)
        for part in (self._send, self._add):
            part.setEnabled(not self._sending)
        self._keep.setEnabled(view.made not in ((), self._kept))
        shown = [made for made in view.made if made.by == view.you or self._everyones.isChecked()]
        if shown != self._shown:
            self._shown = shown
            self._fill_the_list()
        self._remove.setEnabled(self._list.currentRow() >= 0)

    @Slot()
    def _fill_the_list(self) -> None:
        state = self._state
        self._list.clear()
        for made in self._shown:
            words = made.card.read(language()).title if made.card else in_language(made.mission, language())
            file = made.card and state.context.shelf.pictures.of(made.card)
            maker = state.transcript.players.get(made.by)
            signed = f"{words}\n— {maker.name}" if maker and made.by != state.view.you else f"{words}"
            self._list.addItem(QListWidgetItem(QIcon(str(file)) if file else art("scroll"), signed))

    def _send_card(self) -> None:
        sketch, title, image = self._sketch, self._sketch.title, self._sketch.image.copy()

        def spend() -> None:
            if (sketch.title, sketch.image) == (title, image):  # or the next one has been begun
                sketch.clear()

        if sketch.is_blank:
            self._tell(tr("Draw something first, or take a photo."), "trouble")
        else:
            self._ask(requests.MakeCard(title), spend, as_file(image))

    def _send_mission(self) -> None:
        sketch, mission = self._sketch, self._sketch.mission

        def spend() -> None:
            if sketch.mission == mission:
                sketch.mission = ""

        self._ask(requests.WriteMission(mission), spend)

    def _ask(self, request: requests.Request, spend: Callable[[], None], picture: bytes = b"") -> None:
        def answered(why: str | None) -> None:
            if why is None:
                spend()
            if not isValid(self):
                self._state.explain(why)
                return
            self._sending = False
            self._title.setText(self._sketch.title)
            self._mission.setText(self._sketch.mission)
            self._tell(*((sentence(why), "trouble") if why else (tr("It is in. Make another?"), "quiet")))
            self._follow()

        if not self._sending:
            self._sending = True
            self._follow()
            self._state.ask(request, answered, picture)

    def _discard(self) -> None:
        self._state.ask(requests.Discard(self._shown[self._list.currentRow()].post))

    def _keep_as_a_deck(self) -> None:
        from tabletop.widgets.editor.choosers import report

        context, made = self._state.context, self._state.view.made
        name = tr("Our cards, {date}").format(date=QLocale(language()).toString(QDate.currentDate(), "d MMMM yyyy"))
        deck = CustomDeck(name, tuple(m.card for m in made if m.card), tuple(m.mission for m in made if m.mission))

        def kept(id: str) -> None:
            self._kept = made
            self._tell(tr("Kept among your decks as “{name}”.").format(name=name), "quiet")
            self._follow()
            context.decks_changed.emit()

        context.in_background(lambda: context.shelf.add(deck), self, kept, report(self, tr("Keep as a deck")))

    def _tell(self, text: str, look: str) -> None:
        self._note.setText(text)
        change_look(self._note, look)
