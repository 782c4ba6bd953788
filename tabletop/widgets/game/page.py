"""The window's page while at a table: the lobby or the table, and the story pane beside it."""

from collections.abc import Callable

from PySide6.QtCore import QMetaObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QSplitter, QStackedWidget, QWidget
from shiboken6 import isValid

from tabletop.lifetime import later
from tabletop.protocol import requests
from tabletop.protocol.view import LOBBY
from tabletop.rules.moves import Do
from tabletop.widgets.digit_keys import control_digit
from tabletop.widgets.double_clicks import GUARDED
from tabletop.widgets.game.awards import AwardsPage
from tabletop.widgets.game.big_screen import BigScreen
from tabletop.widgets.game.draft import PostDraft
from tabletop.widgets.game.gestures import Gestures
from tabletop.widgets.game.invitation import show_invitation
from tabletop.widgets.game.lobby import Lobby
from tabletop.widgets.game.notices import Banner, Remark
from tabletop.widgets.game.players import Roster
from tabletop.widgets.game.story_pane import StoryPane
from tabletop.widgets.game.studio import show_studio
from tabletop.widgets.game.table_model import TableModel
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.parts import STRETCH, button, column, dialog, label, named, row, scrolling
from tabletop.widgets.quick import QuickView, take_turns
from tabletop.wording.language import tr

VIEWS = ("table/Table.qml", "story/Pages.qml")  # they name models that importing this module registers
_TABLE_SHARE, _STORY_SHARE = 74, 26
_LOBBY_SETTLES_MS = 600
_FEW_GOBLINS = 5


class GamePage(QWidget):
    """Holds no state of its own, so it is simply made anew when the language changes."""

    def __init__(
        self, state: TableState, draft: PostDraft, gestures: Gestures, leave: Callable[[], object], window: QWidget
    ) -> None:
        # The large parts are made inside their parents: each move to another has the style sheet applied again.
        super().__init__(window)
        splitter = QSplitter(self, childrenCollapsible=False, handleWidth=4)
        room = QWidget(splitter)
        self.state, self.draft, self.gestures = state, draft, gestures
        self.model = TableModel(state, self, draft, gestures)
        self.table = state.context.quick.view("table/Table.qml", table=self.model)
        self.table.setAccessibleName(tr("Table"))
        self.story = StoryPane(state, draft, gestures.send_words, splitter)
        self._question_clicked_on: object = None
        self.lobby: Lobby | None = None
        self.awards: AwardsPage | None = None
        self.screen_view: BigScreen | None = None
        self._stack = QStackedWidget()
        self._stack.addWidget(self.table)
        room.setLayout(column(self._stack))
        room.setMinimumWidth(460)
        self.remark = Remark(state, room)
        self._play = button(tr("Join the game"), lambda: state.ask(requests.Watch(False)), "quiet", "play")
        self._play.setParent(room)
        self._play.move(8, 8)

        splitter.addWidget(room)
        splitter.addWidget(self.story)
        splitter.setSizes([_TABLE_SHARE * 100, _STORY_SHARE * 100])
        self.setLayout(column(splitter))
        self.setFocusProxy(self.table)
        self.banner = Banner(state, self, self.story.pages, self.show_players, leave)

        self.table.takes_key_first = self._take_key
        self.table.pressed.connect(self._note_the_question)
        gestures.wants_words.connect(self.story.write_story)
        gestures.asked.connect(self._focus_table)
        self.model.aimRequested.connect(self._focus_table)
        gestures.changed.connect(self._guard_the_table)
        draft.hidden_words.connect(self.story.write_story)
        state.changed.connect(self._follow_the_phase)
        self._guard_the_table()
        self._follow_the_phase()
        self._load_in_turns()
        later(_LOBBY_SETTLES_MS, self, self._lay_the_table)

    def unload(self) -> None:
        for view in self.findChildren(QuickView):
            view.unload()

    def play_hint(self, place: int) -> None:
        if place < len(self.draft.hand):
            self.gestures.play_hint(self.draft.hand[place].key)

    def aim(self, move: str) -> None:
        if move == Do.GLARE and self.state.view.council:
            self.gestures.frown()
        elif self.gestures.choose(move):
            self.model.aimRequested.emit()

    def swap_focus(self) -> None:
        shown = self._stack.currentWidget() or self.table
        if shown.hasFocus():
            self.story.write_story()
        elif shown is not self.table:
            shown.setFocus(Qt.FocusReason.OtherFocusReason)
        else:
            self._focus_table()
            QMetaObject.invokeMethod(self.table.rootObject(), "focusFirst")

    def show_invitation(self) -> None:
        show_invitation(self, self.state)

    def show_studio(self) -> None:
        show_studio(self.state, self)

    def show_players(self) -> None:
        state = self.state
        scroll = scrolling(Roster(state))
        scroll.setMinimumSize(600, 270)
        controls = []
        if state.view.host and not state.practice:
            lock = named(QCheckBox(tr("Lock the table")), "lock")
            lock.setChecked(state.view.locked)
            lock.clicked.connect(lambda locked: state.ask(requests.Lock(locked)))
            new_code = button(tr("Change the join code"), self._change_code, "quiet", "new-code")
            controls = [row(lock, STRETCH, new_code)]
        hint = label(tr("Click a player to see what can be done."), "quiet")
        dialog(self, tr("Players"), hint, scroll, *controls, modal=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """It gets here only on a layout where the menu's shortcut does not match."""
        if not (digit := control_digit(event)):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.play_hint(digit - 1)

    def _note_the_question(self) -> None:
        self._question_clicked_on = self.gestures.question
        self._guard_the_table()

    def _take_key(self, event: QKeyEvent) -> bool:
        """A letter typed at the table belongs to the story. It never plays a card."""
        if control_digit(event):
            self.keyPressEvent(event)
            return True
        typed = event.text()
        question = self.gestures.question
        if not typed or not typed.isprintable() or (question is not None and question.topic):
            return False
        if typed == " " and not self.table.rootObject().property("unfocused"):
            return False
        if question is not None:
            self.gestures.dismiss()
        self.story.write_story()
        QApplication.sendEvent(self.story.composer.sheet, event)
        return True

    def _load_in_turns(self) -> None:
        """The room first, so that its pictures are drawn while the story is made."""
        steps: list[Callable[[], object]] = []
        for view in (*self._stack.findChildren(QuickView), self.story.pages):
            if view.isVisibleTo(self):
                view.waits_its_turn = True
                steps.append(view.load)
        if self.table.waits_its_turn and len(self.state.view.goblins) > _FEW_GOBLINS:
            self.table.give("seated", False)
            steps.insert(1, lambda: self.table.give("seated", True))
        QTimer.singleShot(0, self, lambda: take_turns(steps, self))  # the page is first painted in a turn of its own

    def _lay_the_table(self) -> None:
        """Behind the lobby, so that the first round begins with no pause."""
        if self.table.isHidden() and not self.state.big_screen:
            self.table.resize(self._stack.size())
            self.table.load()

    def _change_code(self) -> None:
        def answered(why: str | None) -> None:
            self.state.explain(why)
            if why is None and isValid(self):
                self.show_invitation()

        self.state.ask(requests.NewCode(), answered)

    def _guard_the_table(self) -> None:
        """A double click plays a hint, and selects a word in a question that was there before it began."""
        held, question = self.gestures.held, self.gestures.question
        selects = (
            question is not None and question is self._question_clicked_on and question.topic and not question.busy
        )
        self.table.setProperty(GUARDED, not (selects or (held and held.hint)))

    def _focus_table(self) -> None:
        self.table.setFocus(Qt.FocusReason.OtherFocusReason)

    def _follow_the_phase(self) -> None:
        state = self.state
        shown: QWidget = self.table
        if state.big_screen:
            shown = self.screen_view = self.screen_view or BigScreen(state)
        elif state.view.ceremony:
            shown = self.awards = self.awards or AwardsPage(state)
        elif state.view.phase == LOBBY:
            shown = self.lobby = self.lobby or Lobby(state, self.show_players)
        self.story.setHidden(state.big_screen)
        self._play.adjustSize()
        self._play.setVisible(bool(state.view.may("play")))
        if shown is not self._stack.currentWidget():
            if self._stack.indexOf(shown) < 0:
                self._stack.addWidget(shown)
            focused = self.window().focusWidget()
            had_focus = focused is not None and self._stack.isAncestorOf(focused)
            self._stack.setCurrentWidget(shown)
            self.setFocusProxy(self.story.chat if shown is self.lobby and not state.view.presides else shown)
            if had_focus:
                self.setFocus()
