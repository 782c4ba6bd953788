"""One stay at a table, from knocking to leaving: the state that outlives the pages that show it."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Slot
from PySide6.QtWidgets import QApplication, QWidget

from tabletop.client.transcript import Post
from tabletop.lifetime import discard
from tabletop.protocol.view import GOBLIN_ROLE, LOBBY, LORD_ROLE
from tabletop.rules.moves import Do
from tabletop.session.table_thread import TableThread
from tabletop.widgets.context import Context
from tabletop.widgets.game.draft import PostDraft
from tabletop.widgets.game.gestures import Gestures
from tabletop.widgets.game.sounds import Sounds
from tabletop.widgets.game.soundtrack import Soundtrack
from tabletop.widgets.game.table_state import TableState
from tabletop.wording.choices import RULE_SETS, house_rules_in_force
from tabletop.wording.language import tr

_CALLS_FOR_ATTENTION = (Do.SUMMON, Do.BLAME, Do.INTERRUPT, Do.DEMAND, Do.GLARE)


class GameSession(QObject):
    def __init__(self, context: Context, table_thread: TableThread, sounds: Sounds, window: QWidget) -> None:
        super().__init__(window)
        self.state = TableState(context, table_thread, self)
        self.draft = PostDraft(self.state)
        self.gestures = Gestures(self.state, self.draft)
        self.soundtrack = Soundtrack(self.state, sounds.play)
        self._window = window
        self.state.story_grew.connect(self._react)

    @property
    def in_a_round(self) -> bool:
        view = self.state.view
        return view.in_play and view.role in (GOBLIN_ROLE, LORD_ROLE) and not self.state.big_screen

    @property
    def is_being_dealt(self) -> bool:
        """Practice passes through the lobby by itself, too fast for it to be worth showing."""
        return self.state.practice and not self.state.view.round

    def status(self) -> str:
        view = self.state.view
        rules = [tr(RULE_SETS[view.rules][1])] if view.rules in RULE_SETS else []
        if house_rules_in_force(view.house) or view.house.patience:
            rules.append(tr("house rules: F1"))
        parts = (
            *((tr("Round {round}").format(round=view.round), *rules) if view.phase != LOBBY else ()),
            tr("join code {code}").format(code=view.code) if view.addresses else "",
        )
        return "  ·  ".join(filter(None, parts))

    def cost_of_leaving(self) -> str:
        """Empty when nobody would mind."""
        state, view = self.state, self.state.view
        if state.practice or (state.lost is not None and state.lost.for_good):
            return ""
        if view.host and view.cards_made:
            return tr("The table closes for everyone. To keep your guests' cards, first open Game → Our own cards.")
        if view.host and any(seat.player.id != view.you and not seat.player.bot for seat in view.seats):
            return tr("The table closes for everyone, and your guests are told. An unfinished round can be resumed.")
        return (
            tr("The round goes on without you. To come back to your seat, join the table again.")
            if self.in_a_round and not view.host
            else ""
        )

    def end(self, for_good: bool) -> None:
        if self.state.view.you:
            self.draft.keep()
        self.state.table_thread.stop(for_good)
        discard(self)

    @Slot(object, bool)
    def _react(self, posts: Sequence[Post], live: bool) -> None:
        if not live:
            return
        you = self.state.view.you
        if any(post.goblin == you and post.kind in _CALLS_FOR_ATTENTION for post in posts):
            QApplication.alert(self._window)
