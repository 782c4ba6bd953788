"""Shows each rule's tip the first time that the rule comes up."""

from PySide6.QtWidgets import QFrame, QWidget

from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.parts import label, picture, row, tool_button
from tabletop.wording.help import TIPS
from tabletop.wording.language import tr


class Tips(QFrame):
    def __init__(self, state: TableState, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("tips")
        self._state = state
        self._shown = ""
        self._text = label(look="advice")
        close = tool_button("×", tr("Got it"), tip=False)
        close.clicked.connect(self._done)
        self.setProperty("look", "tip")
        self.setLayout(row(picture("bulb", 24), self._text, close, margin=6, grow=self._text))
        state.changed.connect(self._refresh)
        self._refresh()

    def _done(self) -> None:
        context = self._state.context
        context.change(tips_seen=[*context.settings.tips_seen, self._shown])
        self._shown = ""
        self._refresh()

    def _refresh(self) -> None:
        seen = self._state.context.settings.tips_seen
        due = next((tip for tip in self._state.view.tips if tip in TIPS and tip not in seen), "")
        if self._shown and self._shown != due:
            self._done()  # its moment has passed, or a more pressing one has come
            return
        self._shown = due
        self._text.setText(tr(TIPS[due]) if due else "")
        self.setVisible(bool(due))
