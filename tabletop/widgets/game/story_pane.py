"""The pane beside the table: story, discussion and dice, a tip for newcomers, and the composers."""

import random
from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTabBar, QToolButton, QWidget

from tabletop.client.transcript import Post, Section
from tabletop.palette import Colour
from tabletop.protocol.view import GOBLIN_ROLE, LOBBY, LORD_ROLE
from tabletop.resources import resource
from tabletop.rules.moves import Do, Mode
from tabletop.text import plain
from tabletop.widgets.game.composer import Composer
from tabletop.widgets.game.draft import PostDraft
from tabletop.widgets.game.records import Comic, Panel
from tabletop.widgets.game.story_menu import show_menu
from tabletop.widgets.game.story_model import StoryModel
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.game.tips import Tips
from tabletop.widgets.parts import art, button, change_look, column, frame, row, tool_button
from tabletop.widgets.quick import file_url
from tabletop.wording.help import EXAMPLE, LORDS_EXAMPLE, is_newcomer
from tabletop.wording.language import language, tr

STORY, DISCUSSION, DICE = range(3)


def _example(state: TableState) -> Comic:
    if not is_newcomer(state.context.settings.tips_seen):
        return Comic()
    panels = LORDS_EXAMPLE if state.view.role == LORD_ROLE else EXAMPLE
    return Comic(tuple(Panel(file_url(resource(file)), tr(title), tr(words)) for file, title, words in panels))


class StoryPane(QWidget):
    def __init__(self, state: TableState, draft: PostDraft, send: Callable[[], object], parent: QWidget) -> None:
        super().__init__(parent)
        self._state, self._draft = state, draft
        self._unread = [0, 0, 0]
        self._in_lobby: bool | None = None
        self._starter = self._role = ""
        self._pen_turn: int | None = None  # the turn in which the composer was called up at a spoken table
        models = [StoryModel(state, section, self) for section in Section]
        self.pages = state.context.quick.view(
            "story/Pages.qml", story=models[0], discussion=models[1], dice=models[2], example=_example(state)
        )
        self.pages.setClearColor(QColor(Colour.PARCHMENT))
        self.pages.setAccessibleName(tr("Story"))
        self.pages.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # opening a spoiler leaves the cursor in the composer

        self.tabs = QTabBar(
            drawBase=False, expanding=False, usesScrollButtons=False, elideMode=Qt.TextElideMode.ElideRight
        )
        for _ in models:
            self.tabs.addTab("")
        self._idea = self._tool("bulb", tr("Stuck? Get a few words to start with"))
        self._idea.clicked.connect(self._suggest)
        self._hide = self._tool("peek", tr("Hide my card and words until I send them"))
        self._hide.setCheckable(True)
        self._hide.setChecked(state.context.settings.hide_typing)
        self._hide.clicked.connect(lambda on: state.context.change(hide_typing=on))
        self.composer = Composer("story", send, self._idea, self._hide)
        self.chat = Composer("discussion", self._say)
        self.chat.send_button.setText(tr("Say"))
        self._caption(self.chat, tr("Out of character"))
        self._pen = button(tr("Write something…"), self.write_story, "idle", "pen")

        head = frame(row(self.tabs), "beam")
        foot = frame(column(Tips(state, self), self.composer, self.chat, self._pen, margin=8), "parchment")
        self.setLayout(column(head, self.pages, foot, spacing=0, grow=self.pages))
        self.setObjectName("story-pane")

        self._restore()
        self.composer.edited.connect(self._write)
        self.tabs.currentChanged.connect(self._turn_page)
        models[STORY].arrived.connect(lambda count: self._count_unread(STORY, count))
        models[DISCUSSION].arrived.connect(lambda count: self._count_unread(DISCUSSION, count))
        for model in models:
            model.menu_wanted.connect(self._show_menu)
        state.said.connect(self.chat.remove)
        draft.sent.connect(self.composer.remove)
        draft.restored.connect(self._restore)
        draft.changed.connect(self._refresh)
        self._refresh()
        self._turn_page()

    def write_story(self) -> None:
        self._pen_turn = self._state.view.turn
        self.tabs.setCurrentIndex(STORY)
        self._show_composer()
        self.composer.setFocus()

    def _show_composer(self) -> None:
        """A spoken table has none until someone starts to write, and a watcher has nothing to write in the story."""
        view, chatting = self._state.view, self.tabs.currentIndex() == DISCUSSION
        writes = view.mode == Mode.WRITTEN and view.role in (GOBLIN_ROLE, LORD_ROLE)
        wanted = writes or self._draft.has_words or self._pen_turn == view.turn
        self.chat.setVisible(chatting)
        self.composer.setVisible(wanted and not chatting)
        self._pen.setVisible(not wanted and not chatting and view.role in (GOBLIN_ROLE, LORD_ROLE))

    def _show_menu(self, post: Post, at: QPointF) -> None:
        show_menu(self._state, post, self, self.pages.mapToGlobal(at.toPoint()))

    def _tool(self, icon: str, purpose: str) -> QToolButton:
        tool = tool_button("", purpose, icon)
        tool.setIcon(art(icon))
        return tool

    def _caption(self, composer: Composer, text: str) -> None:
        composer.sheet.setPlaceholderText(text)
        composer.sheet.setAccessibleName(text)

    def _write(self) -> None:
        self._draft.write(self.composer.text())

    def _restore(self) -> None:
        self.composer.set_text(self._draft.text)

    def _refresh(self) -> None:
        view, offer = self._state.view, self._draft.offer()
        me = view.seat(view.you)
        if offer.do == Do.REMARK:
            caption, invitation = tr("Remark"), tr("Address your servants")
        elif offer.do == Do.PLEAD:
            caption, invitation = tr("Beg"), tr("Beg for your life")
        elif me and me.owes and not self._draft.waiting:
            caption, invitation = tr("Answer"), tr("What really happened?")
        elif offer.why is None:
            caption, invitation = tr("Tell it"), tr("Your excuse")
        else:
            caption, invitation = tr("Tell it"), tr("Prepare an excuse in secret")
        send = self.composer.send_button
        send.setText(caption)
        change_look(send, "primary" if offer.why is None else "idle")
        self._caption(self.composer, invitation)
        for tool in (self._idea, self._hide):
            tool.setVisible(view.role == GOBLIN_ROLE)
        self._follow_the_phase(view.phase == LOBBY)
        self._show_composer()

    def _follow_the_phase(self, in_lobby: bool) -> None:
        """The lobby talks and the table tells, but a page is never turned under someone who is writing."""
        writing = self.chat if self.tabs.currentIndex() == DISCUSSION else self.composer
        if in_lobby != self._in_lobby and not (writing.text() and writing.sheet.hasFocus()):
            self.tabs.setCurrentIndex(DISCUSSION if in_lobby else STORY)
        if (in_lobby, role := self._state.view.role) != (self._in_lobby, self._role):
            self.pages.give("example", _example(self._state))
            self.pages.give("inLobby", in_lobby)
        self._in_lobby, self._role = in_lobby, role

    def _turn_page(self) -> None:
        page = self.tabs.currentIndex()
        had_focus = self.composer.sheet.hasFocus() or self.chat.sheet.hasFocus()
        self.pages.give("page", page)
        shown = self.chat if page == DISCUSSION else self.composer
        self._show_composer()
        self._draft.on_screen = shown is self.composer
        if had_focus:
            shown.setFocus()
        self._count_unread(page, 0)

    def _count_unread(self, page: int, count: int) -> None:
        self._unread[page] = 0 if page == self.tabs.currentIndex() else self._unread[page] + count
        for index, name in enumerate((tr("Story"), tr("Chat"), tr("My cards"))):
            self.tabs.setTabText(index, f"{name} ({self._unread[index]})" if self._unread[index] else name)

    def _say(self) -> None:
        self._state.say(self.chat.text())

    def _suggest(self) -> None:
        from tabletop.bots.voice import plea_starters, sentence_starters

        # Asking again swaps a starter that has not been built on.
        if plain(self.composer.text()) == self._starter:
            self.composer.set_text(())
        starters = plea_starters if self._draft.offer().do == Do.PLEAD else sentence_starters
        others = [starter for starter in starters(language()) if starter != self._starter]
        self._starter = random.choice(others)
        self.composer.sheet.insertPlainText(self._starter)
        self.composer.setFocus()
