"""The mission as it is being typed in the lobby. The others see it after each pause."""

from PySide6.QtCore import Property, QObject, QTimer, Signal, Slot

from tabletop.protocol import requests
from tabletop.protocol.view import LOBBY
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.qml_types import qml_model

_SHARE_AFTER_MS = 400


@qml_model
class MissionDraft(QObject):
    replaced = Signal()

    def __init__(self, state: TableState, parent: QObject) -> None:
        super().__init__(parent)
        self._state = state
        self._text = self._heard = ""
        self._unanswered = 0
        self._typing = QTimer(self, singleShot=True, interval=_SHARE_AFTER_MS)
        self._typing.timeout.connect(self._share)
        state.changed.connect(self._follow)
        self._follow()

    text = Property(str, lambda self: self._text, notify=replaced)

    @Slot(str)
    def edit(self, text: str) -> None:
        self._text = text
        self._typing.start()

    @Slot()
    def roll(self) -> None:
        self._typing.stop()
        self._heard = ""
        self._state.ask(requests.Prepare(roll=True))

    def share_and_ask(self, request: requests.Request) -> None:
        if self._text.strip() == self._state.mission.strip():
            self._state.ask(request)
        else:
            self._share(then=request)

    def _share(self, then: requests.Request | None = None) -> None:
        def answered(why: str | None) -> None:
            self._unanswered -= 1
            self._state.explain(why)
            if why is None and then is not None:
                self._state.ask(then)

        self._typing.stop()
        self._unanswered += 1
        self._state.ask(requests.Prepare(mission=self._text), answered)

    @Slot()
    def _follow(self) -> None:
        """What is being typed is never overwritten by its own echo."""
        mission = self._state.mission if self._state.view.phase == LOBBY else ""
        if mission != self._heard and not self._typing.isActive() and not self._unanswered:
            self._heard = mission
            if mission != self._text.strip():
                self._text = mission
                self.replaced.emit()
