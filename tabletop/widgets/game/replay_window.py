"""A saved round on the real table or the big screen, with pause, step, speed and a slider."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSignalBlocker, Qt, QTimer, Slot
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QSlider, QWidget

from tabletop.client.transcript import Section
from tabletop.host.replay import Replay
from tabletop.lifetime import discard, discard_when_closed
from tabletop.rules.actions import ACTION_CARDS
from tabletop.session.launch_options import JoinOptions
from tabletop.session.table_thread import TableThread
from tabletop.widgets.context import Context
from tabletop.widgets.game.big_screen import BigScreen
from tabletop.widgets.game.sounds import Sounds
from tabletop.widgets.game.soundtrack import Soundtrack
from tabletop.widgets.game.story_menu import show_menu
from tabletop.widgets.game.story_model import StoryModel
from tabletop.widgets.game.table_model import TableModel
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.parts import button, column, fit_to_screen, label, named, row
from tabletop.widgets.quick import QuickView
from tabletop.wording.language import tr

if TYPE_CHECKING:
    from tabletop.store.archive import SavedRound

SPEEDS = (0.5, 1.0, 1.5, 2.0, 4.0)
_TABLE_SHARE, _STORY_SHARE = 72, 28
_SLIDING_MS = 40  # a dragged slider is followed no more often than this


def open_replay(context: Context, saved: "SavedRound", parent: QWidget) -> "ReplayWindow":
    """It takes the place of any replay that this window has open."""
    for other in parent.window().children():
        if isinstance(other, ReplayWindow):
            other.close()
    window = ReplayWindow(context, saved, parent.window())
    discard_when_closed(window)
    fit_to_screen(window, 1280, 760)
    window.show()
    window.play()
    return window


class _EndedTable(TableThread):
    """It never had a thread, and so hears no request."""

    def __init__(self, parent: QObject) -> None:
        QObject.__init__(self, parent)
        self.options, self._stopped = JoinOptions(addresses=()), True

    def wait(self) -> None: ...


class ReplayWindow(QWidget):
    def __init__(self, context: Context, saved: "SavedRound", parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.replay = Replay(saved.label.setup, saved.entries, saved.players.values(), saved.cards, saved.label.you)
        self.state = TableState(context, _EndedTable(self), self)
        self.playing = False
        self._sounds = Sounds(self)
        context.finishing.connect(self._sounds.finish)
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(self._play_on)
        self._sliding = QTimer(self, singleShot=True, interval=_SLIDING_MS)

        self._back = button("", lambda: self.step(-1), "quiet", "step-back")
        self._toggle = button("", self.toggle, "primary", "play")
        self._forward = button("", lambda: self.step(1), "quiet", "step-forward")
        self._switch = button("", self.switch_view, name="switch-view")
        self._place = label(wrap=False, name="place")
        self.slider = named(QSlider(Qt.Orientation.Horizontal), "slider")
        self.slider.setMaximum(self.replay.last)
        self.slider.valueChanged.connect(self._slid)
        self._sliding.timeout.connect(lambda: self.go_to(self.slider.value()))
        self.speed = named(QComboBox(), "speed")
        self.speed.addItems([f"×{self.locale().toString(speed)}" for speed in SPEEDS])
        self.speed.setCurrentIndex(SPEEDS.index(1.0))
        self.speed.currentIndexChanged.connect(self._wait_for_the_next)
        parts = (self._back, self._toggle, self._forward, self.slider, self._place, self.speed, self._switch)
        keys: dict[str, Callable[[], object]] = {
            "Space": self.toggle,
            "Left": lambda: self.step(-1),
            "Right": lambda: self.step(1),
            "F11": lambda: self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen),
            "Esc": self.close,
        }
        for key, action in keys.items():
            QShortcut(QKeySequence(key), self).activated.connect(action)

        self.shown = QWidget()
        self._column = column(self.shown, row(*parts, margin=8, grow=self.slider), spacing=0, grow=self.shown)
        self.setLayout(self._column)
        self.go_to(0)
        self._show(self._table())
        self._toggle.setFocus()
        Soundtrack(self.state, self._sounds.play)
        self.state.suspense.changed.connect(self._catch_up)
        context.restyled.connect(self._refresh)

    def play(self) -> None:
        if self._shown_step == self.replay.last:
            self.go_to(0)
        self.playing = self._shown_step < self.replay.last
        self._wait_for_the_next()
        self._refresh()

    def pause(self) -> None:
        self.playing = False
        self._wait_for_the_next()
        self._refresh()

    def toggle(self) -> None:
        (self.pause if self.playing else self.play)()

    def step(self, by: int) -> None:
        self.pause()
        if by > 0 and self.state.suspense.verdict is not None:
            self.state.suspense.end()
        else:
            self.go_to(self.replay.step + by)
        if isinstance(self.shown, BigScreen):
            self.shown.model.recital.skip()

    def go_to(self, step: int) -> None:
        if notices := self.replay.go_to(step):
            self.state.suspense.end()
        for notice in notices:
            self.state.suspense.hear(notice)
        self._catch_up()

    def switch_view(self) -> None:
        self._show(self._table() if isinstance(self.shown, BigScreen) else BigScreen(self.state))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.pause()
        self.state.suspense.blockSignals(True)
        self._unload()
        self._sounds.finish()

    def _table(self) -> QWidget:
        both, quick = QWidget(), self.state.context.quick
        table = quick.view("table/Table.qml", table=TableModel(self.state, both))
        story = quick.view("stage/Script.qml", story=(posts := StoryModel(self.state, Section.STORY, both)))
        posts.menu_wanted.connect(lambda post, at: show_menu(self.state, post, both, story.mapToGlobal(at.toPoint())))
        both.setLayout(layout := row(table, story, spacing=0))
        layout.setStretch(0, _TABLE_SHARE)
        layout.setStretch(1, _STORY_SHARE)
        return both

    def _show(self, shown: QWidget) -> None:
        self._unload()
        self._column.replaceWidget(self.shown, shown)
        self.shown.hide()
        discard(self.shown)
        self.shown = shown
        self._wait_for_the_next()
        self._refresh()

    def _unload(self) -> None:
        for view in self.shown.findChildren(QuickView):
            view.unload()

    @property
    def _shown_step(self) -> int:
        """While a pardon's card turns the controls stay behind, since the round's last step would mean a skull."""
        return self.replay.step - (self.state.suspense.verdict is not None)

    @Slot()
    def _catch_up(self) -> None:
        self.playing = self.playing and self._shown_step < self.replay.last
        with QSignalBlocker(self.slider):
            self.slider.setValue(self._shown_step)
        self._wait_for_the_next()
        self._refresh()

    @Slot()
    def _slid(self) -> None:
        if self.slider.value() != self._shown_step and not self._sliding.isActive():
            self._sliding.start()

    @Slot()
    def _wait_for_the_next(self) -> None:
        speed = SPEEDS[self.speed.currentIndex()]
        if isinstance(self.shown, BigScreen):
            self.shown.model.recital.pace = speed
        if self.playing and self.state.suspense.verdict is None:
            self._next.start(round(1000 * self.replay.seconds / speed))
        else:
            self._next.stop()

    @Slot()
    def _play_on(self) -> None:
        if self.slider.isSliderDown() or (isinstance(self.shown, BigScreen) and self.shown.model.recital.speaks):
            self._next.start(_SLIDING_MS)
        else:
            self.go_to(self.replay.step + 1)

    @Slot()
    def _refresh(self) -> None:
        step, last = self._shown_step, self.replay.last
        self.setWindowTitle(tr("Replay: {mission}").format(mission=self.state.mission))
        self._back.setText(tr("Step back"))
        self._forward.setText(tr("Step on"))
        self._toggle.setText(tr("Pause") if self.playing else tr("Again") if 0 < step == last else tr("Watch"))
        self._switch.setText(tr("Table") if isinstance(self.shown, BigScreen) else tr("Big screen"))
        # With action cards, the count of steps that are left would tell how a plea ends.
        self._place.setText(str(step) if self.state.view.rules == ACTION_CARDS else f"{step} / {last}")
        self._place.setMinimumWidth(self._place.fontMetrics().horizontalAdvance(f"{last} / {last} "))
        self.slider.setAccessibleName(tr("Place in the round"))
        self.speed.setAccessibleName(tr("Speed"))
