"""What floats over the page: a banner for what needs a decision, and a passing word. Neither moves anything."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton, QWidget

from tabletop.lifetime import discard
from tabletop.widgets.game.players import Deed, deeds
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.parts import button, label, row
from tabletop.wording.language import tr
from tabletop.wording.prompts import decision_line
from tabletop.wording.reasons import sentence

_MS_TO_READ_A_LETTER = 55
_SHORTEST_MS = 2500
_WIDEST = 620
_ABOVE_THE_PROMPT = 0.075


class _Floating(QFrame):
    def __init__(self, over: QWidget, look: str) -> None:
        super().__init__(over)
        self.text = label(look="strong")
        self._over = over
        self._buttons = row()
        self._row = row(self.text, self._buttons, margin=10)
        self._row.setStretch(0, 1)
        self.setLayout(self._row)
        self.setProperty("look", look)
        self.hide()
        over.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self._place()
        return False

    def _say(self, text: str) -> None:
        self.text.setText(text)
        self._place()
        self.show()
        self.raise_()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def _place(self) -> None:
        self.ensurePolished()
        self._row.invalidate()
        beside = sum(part.sizeHint().width() + self._row.spacing() for part in self.findChildren(QPushButton))
        wanted = self.text.fontMetrics().horizontalAdvance(self.text.text()) + 36
        room, across, down = self._room(), QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        # Long captions go under the words, and in a small window under each other.
        self._row.setDirection(down if beside > room * 0.7 else across)
        self._buttons.setDirection(down if beside > room else across)
        width = min(min(wanted, _WIDEST) + beside, room)
        self.resize(width, self._row.totalHeightForWidth(width))
        self.move(self._corner())

    def _room(self) -> int:
        return self._over.width() - 20

    def _corner(self) -> QPoint:
        raise NotImplementedError


class Remark(_Floating):
    def __init__(self, state: TableState, over: QWidget) -> None:
        super().__init__(over, "remark")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        state.remarked.connect(self._show)

    def _show(self, text: str) -> None:
        self._say(text)
        self._timer.start(max(_SHORTEST_MS, len(text) * _MS_TO_READ_A_LETTER))

    def _corner(self) -> QPoint:
        foot = round(self._over.height() * (1 - _ABOVE_THE_PROMPT))
        return QPoint((self._over.width() - self.width()) // 2, foot - self.height())


class Banner(_Floating):
    """It keeps to the story pane, where it hides no goblin, as far as its words let it."""

    def __init__(
        self,
        state: TableState,
        over: QWidget,
        pane: QWidget,
        show_players: Callable[[], object],
        leave: Callable[[], object],
    ) -> None:
        super().__init__(over, "banner")
        self._pane = pane
        pane.installEventFilter(self)
        self._state, self._show_players, self._leave = state, show_players, leave
        self._waved_away: set[str] = set()
        self._shown: tuple[str, object] = ("", None)
        state.changed.connect(self._refresh)
        self._refresh()

    def _room(self) -> int:
        if not self._pane.isVisibleTo(self._over):
            return super()._room()
        widest = max(
            [self.text.minimumSizeHint().width(), *(b.sizeHint().width() for b in self.findChildren(QPushButton))]
        )
        return min(super()._room(), max(self._pane.width() - 12, widest + 24))

    def _corner(self) -> QPoint:
        top = self._pane.y() if self._pane.isVisibleTo(self._over) else 0
        return QPoint(self._over.width() - self.width() - 6, max(0, min(top + 6, self._over.height() - self.height())))

    def _refresh(self) -> None:
        matters = dict(self._matters())
        self._waved_away &= matters.keys()
        text = next((text for text in matters if text and text not in self._waved_away), "")
        shown = (text, [decision.offers for decision in self._state.view.decisions if text])
        if shown == self._shown:
            return
        self._shown = shown
        for old in self.findChildren(QPushButton):
            old.setParent(None)
            discard(old)
        if not text:
            self.hide()
            return
        for caption, deed in matters[text]:
            choice = button(caption, deed)
            choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._buttons.addWidget(choice)
            choice.show()
        self._say(text)

    def _wave_away(self) -> None:
        self._waved_away.add(self._shown[0])
        self._refresh()

    def _matters(self) -> Sequence[tuple[str, Sequence[Deed]]]:
        state, view = self._state, self._state.view
        if (lost := state.lost) is not None:
            if lost.for_good:
                return [(sentence(lost.why, lost.detail), [(tr("Back to the start"), self._leave)])]
            return [
                (tr("The link to the host is lost. Your seat is safe: reconnecting…"), [(tr("Leave"), self._leave)])
            ]
        matters = []
        for decision in view.decisions:
            choices = deeds(state, decision.offers, self.window())
            if decision.player != view.you or not choices:
                choices.append((tr("Not now") if choices else tr("Got it"), self._wave_away))
            if view.host and decision.player == view.lord != view.you:
                choices.insert(-1, (tr("More…"), self._show_players))
            matters.append((decision_line(view, decision), choices))
        return matters
