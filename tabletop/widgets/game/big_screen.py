"""The table for a TV or a projector: everything that the room may see, and no hand."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QHideEvent, QKeyEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from tabletop.lifetime import discard_when_closed, later
from tabletop.session.awake import StayAwake
from tabletop.widgets.game.screen_model import ScreenModel
from tabletop.widgets.game.table_model import TableModel
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.parts import column, label
from tabletop.wording.language import tr

_NOTE_MS = 5000


class BigScreen(QWidget):
    def __init__(self, state: TableState, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.model = ScreenModel(state, self)
        self.table = state.context.quick.view("stage/Show.qml", table=TableModel(state, self), model=self.model)
        self.table.setAccessibleName(tr("Big screen"))
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(column(self.table))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._awake = awake = StayAwake(display=True)
        self.destroyed.connect(lambda: awake.release())

    def open_beside(self, window: QWidget) -> None:
        """Full screen, on another monitor if there is one."""
        self.setWindowFlag(Qt.WindowType.Window)
        discard_when_closed(self)
        self.setWindowTitle(tr("Big screen: Esc closes it, and a double click makes it a window"))
        screen = next((other for other in QGuiApplication.screens() if other is not window.screen()), window.screen())
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.showFullScreen()
        # Full screen has no title bar to read it in.
        note = label(self.windowTitle(), "trouble", wrap=False)
        note.setParent(self)
        note.adjustSize()
        note.move(12, 12)
        note.show()
        later(_NOTE_MS, note, note.hide)

    def showEvent(self, event: QShowEvent) -> None:
        self._awake.hold()

    def hideEvent(self, event: QHideEvent) -> None:
        self._awake.release()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isWindow():
            self.close()
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.window().setWindowState(self.window().windowState() ^ Qt.WindowState.WindowFullScreen)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.table.unload()
