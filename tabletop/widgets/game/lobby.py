"""Between rounds: who is here, how to join, and what the Dark Lord chooses."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QVBoxLayout, QWidget

from tabletop.lifetime import discard_when_closed
from tabletop.protocol import limits, requests
from tabletop.protocol.view import LOBBY
from tabletop.rules.moves import Mode
from tabletop.widgets.game.invitation import Invitation
from tabletop.widgets.game.players import Roster
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.help import example, show_connection_steps
from tabletop.widgets.parts import STRETCH, art, button, column, frame, label, literal, named, row, scrolling
from tabletop.wording.language import tr
from tabletop.wording.prompts import prompt_line

if TYPE_CHECKING:
    from tabletop.decks.shelf import DeckLabel

_SHARE_MISSION_AFTER_MS = 400
_LARGEST_TEXT_SIDE_BY_SIDE = 115
_LONELY_AFTER_MS = 45_000


class Lobby(QWidget):
    def __init__(self, state: TableState) -> None:
        super().__init__()
        self._state = state
        self._mission_shown = ""
        self._unanswered = 0
        self._typing = QTimer(self, singleShot=True, interval=_SHARE_MISSION_AFTER_MS)
        self._typing.timeout.connect(self._share_mission)
        self.lonely = QTimer(self, singleShot=True, interval=_LONELY_AFTER_MS)
        self.lonely.timeout.connect(self._refresh)
        self.lonely.start()

        self._heads = label(look="heading")
        self._add_bot = button(tr("Add a bot"), lambda: state.ask(requests.AddBot()), "quiet", "add-bot")
        self._add_bot.setIcon(art("robot"))
        self._nobody = button(
            tr("Nobody can connect?"), lambda: show_connection_steps(self, state.context), "danger", "nobody"
        )
        heads = row(self._heads, self._add_bot)
        heads.setStretch(0, 1)
        company = column(heads, Roster(state), STRETCH, margin=12)
        # Larger text leaves no room for panels side by side.
        side_by_side = state.context.settings.text_size <= _LARGEST_TEXT_SIDE_BY_SIDE
        top = (row if side_by_side else column)(spacing=10)
        if not state.practice:
            top.addWidget(frame(column(Invitation(state, 140), self._nobody, margin=12), "panel"), 4)
        top.addWidget(frame(company, "panel"), 5)

        page = QWidget()
        page.setLayout(
            column(top, frame(self._choices_layout(), "panel"), example(side_by_side), spacing=10, margin=10)
        )
        if side_by_side:
            page.setMaximumSize(1400, 900)
        scroll = scrolling(page)
        self._prompt = named(label(look="large"), "prompt")
        self._start = button(tr("Start the round"), self._start_round, "grand", "start")
        foot = row(self._prompt, self._start, margin=8)
        foot.setStretch(0, 1)
        foot.setContentsMargins(16, 8, 10, 8)
        self.setLayout(column(scroll, frame(foot, "bar"), spacing=0))
        self.setFocusProxy(self._mission)
        state.changed.connect(self._refresh)
        self._refresh()

    def _choices_layout(self) -> QVBoxLayout:
        state = self._state
        self._mission = named(QLineEdit(), "mission", tr("Mission"))
        self._mission.textEdited.connect(lambda: self._typing.start())
        self._roll = button(tr("Roll one"), self._roll_mission, name="roll")
        self._roll.setIcon(art("die"))
        self._modes = {
            Mode.WRITTEN: button(tr("Written"), lambda: self._choose_mode(Mode.WRITTEN), "quiet", "written"),
            Mode.SPOKEN: button(tr("Spoken"), lambda: self._choose_mode(Mode.SPOKEN), "quiet", "spoken"),
        }
        for choice in self._modes.values():
            choice.setCheckable(True)
        self._mode_means = label(look="quiet")
        self._decks = button("", self._offer_decks, "quiet", "decks")
        second = row(*self._modes.values(), self._mode_means, self._decks)
        second.setStretch(2, 1)
        state.context.decks_changed.connect(self._reread_decks)
        return column(row(label(tr("Mission"), "heading", wrap=False), self._mission, self._roll), second, margin=12)

    def _refresh(self) -> None:
        state, view = self._state, self._state.view
        if view.phase != LOBBY:
            return
        self._heads.setText(tr("Goblins: {count} of {most}").format(count=len(view.goblins), most=limits.GOBLINS))
        self._prompt.setText(prompt_line(view, view.prompt))
        for control in (self._add_bot, self._roll, self._start):
            control.setVisible(view.presides)
        self._add_bot.setEnabled(bool(view.may("add_bot")))
        self._start.setEnabled(bool(view.may("start")))
        alone = all(seat.player.bot or seat.player.id == view.you for seat in view.seats)
        self._nobody.setVisible(view.host and alone and not state.practice and not self.lonely.isActive())
        for mode, choice in self._modes.items():
            choice.setChecked(mode == view.mode)
            choice.setVisible(view.presides or mode == view.mode)
        written = view.mode == Mode.WRITTEN
        self._mode_means.setText(
            tr("Everyone types their excuses.") if written else tr("Excuses are told aloud in the room.")
        )
        self._decks.setText(tr("Cards: {count}").format(count=view.deck_size) + (" ▾" if view.host else ""))
        self._decks.setEnabled(bool(view.may("choose_decks")))
        self._mission.setReadOnly(not view.presides)
        self._mission.setFocusPolicy(Qt.FocusPolicy.StrongFocus if view.presides else Qt.FocusPolicy.TabFocus)
        self._mission.setPlaceholderText(
            tr("What were the goblins sent to do?") if view.presides else tr("The Dark Lord is thinking of one…")
        )
        # What is being typed is never overwritten by its own echo.
        if state.mission != self._mission_shown and not self._typing.isActive() and not self._unanswered:
            self._mission_shown = state.mission
            if state.mission != self._mission.text().strip():
                self._mission.setText(state.mission)
                self._mission.setCursorPosition(0)

    def _share_mission(self, then: requests.Request | None = None) -> None:
        def answered(why: str | None) -> None:
            self._unanswered -= 1
            self._state.explain(why)
            if why is None and then is not None:
                self._state.ask(then)

        self._typing.stop()
        self._unanswered += 1
        self._state.ask(requests.Prepare(mission=self._mission.text()), answered)

    def _roll_mission(self) -> None:
        self._typing.stop()
        self._mission_shown = ""
        self._state.ask(requests.Prepare(roll=True))

    def _choose_mode(self, mode: Mode) -> None:
        self._refresh()
        self._state.ask(requests.Prepare(mode))
        if self._state.view.presides:
            self._state.context.change(spoken=mode is Mode.SPOKEN)

    def _start_round(self) -> None:
        start = requests.Start(self._state.view.round + 1)
        if self._mission.text().strip() == self._state.mission.strip():
            self._state.ask(start)
        else:
            self._share_mission(then=start)

    def hideEvent(self, event: QHideEvent) -> None:
        if self._state.view.phase != LOBBY:
            self._mission.clear()
            self._mission_shown = ""

    def _offer_decks(self) -> None:
        context = self._state.context
        context.in_background(context.shelf.labels, self, self._show_decks)

    def _show_decks(self, labels: "list[DeckLabel]") -> None:
        chosen = self._state.view.decks
        menu = QMenu(self)
        discard_when_closed(menu)
        for deck in labels:
            action = menu.addAction(literal(f"{deck.name} ({deck.cards})"))
            action.setCheckable(True)
            action.setChecked(deck.id in chosen)
            mix = tuple(other.id for other in labels if (other.id in chosen) != (other is deck))
            action.triggered.connect(lambda _=False, mix=mix: self._state.ask(requests.ChooseDecks(mix or chosen)))
        menu.addSeparator()
        menu.addAction(tr("Tick several to mix them. Make your own under Cards.")).setEnabled(False)
        menu.popup(self._decks.mapToGlobal(self._decks.rect().bottomLeft()))

    def _reread_decks(self) -> None:
        view = self._state.view
        if view.host and view.phase == LOBBY:
            self._state.ask(requests.ChooseDecks(view.decks))
