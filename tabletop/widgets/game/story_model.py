"""The story, the discussion and the dice as lists for QML. A row is worded only when it is shown."""

from bisect import bisect_right
from collections.abc import Collection, Sequence

from PySide6.QtCore import QObject, QPointF, Signal, Slot

from tabletop.client.transcript import Post, Section
from tabletop.protocol.cards import in_language
from tabletop.protocol.events import Explained, RoundBegan, Said
from tabletop.protocol.requests import Applaud
from tabletop.rules.moves import GOBLIN_MOVES
from tabletop.text import as_html, plain, words
from tabletop.widgets.game.in_force import action_look
from tabletop.widgets.game.records import ActionLook, PostRow
from tabletop.widgets.game.story_menu import has_menu
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.parts import portrait_art
from tabletop.widgets.qml_types import qml_model
from tabletop.widgets.quick import LabelledFace
from tabletop.widgets.row_model import ROOT, Index, RowModel
from tabletop.wording.language import language, tr
from tabletop.wording.story import card_label, footnote, heading


def _leads(post: Post) -> bool:
    """Rather than following from a move in the same entry."""
    return post.is_move or isinstance(post.event, Said | Explained)


@qml_model
class StoryModel(RowModel):
    arrived = Signal(int)  # how many things other players have just said
    menu_wanted = Signal(object, QPointF)  # for a post, at a place in the view

    def __init__(self, state: TableState, section: Section, parent: QObject) -> None:
        super().__init__(parent)
        self._state, self._section = state, section
        self._posts: list[Post] = []
        self._row_of: dict[int, int] = {}
        self._open: set[tuple[int, int]] = set()
        self._may_hide = bool(state.view.may("hide"))
        state.story_reset.connect(self._reset)
        state.story_grew.connect(self._add)
        state.story_shed.connect(self._shed)
        state.applause_changed.connect(self._redraw_posts)
        state.hushed.connect(self._hush)
        state.changed.connect(self._follow_the_right_to_hide)
        state.pictured.connect(self._redraw_all)
        self._add(state.posts, False)

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self._posts)

    def record(self, row: int) -> PostRow:
        state, post = self._state, self._posts[row]
        players, tally, is_roll = state.transcript.players, state.transcript.tally, post.section is Section.DICE
        setup = post.event.setup if isinstance(post.event, RoundBegan) else None
        text, title = (
            words(in_language(setup.mission, language()) or "") if setup else post.text_in(language()),
            heading(post, players),
        )
        if is_roll:
            title = tr("Round {round}: your new hints").format(round=post.round)
        author = players.get(post.by) if post.kind in (*GOBLIN_MOVES, Said.kind) else None
        faces = [state.face(number, post.round) for number in post.cards]
        return PostRow(
            kind=post.kind,
            heading=title,
            html=as_html(text),
            spoken=f"{title}. {plain(text)}",
            footnote=tr("The words are hidden.")
            if post.n in state.transcript.hidden and _leads(post)
            else footnote(post),
            action=action_look(post.action) if post.action else ActionLook(),
            level=post.level,
            by_council=not post.by,
            portrait=portrait_art(author.portrait) if author else "",
            cards=tuple(
                LabelledFace(face, card_label(face.number, face.title, face.text), (row, place) in self._open)
                for place, face in enumerate(faces)
            ),
            applaudable=post.is_move and post.n in state.applaudable,
            claps=tally.applause_for(post.n) if post.is_move else 0,
            clapped=state.view.you in tally.applause.get(post.n, ()),
            has_menu=has_menu(state, post),
        )

    @Slot(int, int)
    def toggle(self, row: int, card: int) -> None:
        self._open ^= {(row, card)}
        self._redraw(row)

    @Slot(int)
    def applaud(self, row: int) -> None:
        if (post := self._posts[row].n) in self._state.applaudable:
            self._state.ask(Applaud(post))

    @Slot(int, QPointF)
    def openMenu(self, row: int, at: QPointF) -> None:
        if has_menu(self._state, self._posts[row]):
            self.menu_wanted.emit(self._posts[row], at)

    @Slot(object, bool)
    def _add(self, posts: Sequence[Post], live: bool) -> None:
        if new := [post for post in posts if post.section is self._section]:
            self.beginInsertRows(ROOT, len(self._posts), len(self._posts) + len(new) - 1)
            for post in new:
                self._row_of.setdefault(post.n, len(self._posts))
                self._posts.append(post)
            self.endInsertRows()
        if live and (said := sum(bool(post.text) and post.by != self._state.view.you for post in new)):
            self.arrived.emit(said)

    @Slot(int)
    def _shed(self, round: int) -> None:
        if count := bisect_right(self._posts, round, key=lambda post: post.round):
            self.beginRemoveRows(ROOT, 0, count - 1)
            del self._posts[:count]
            self._row_of = {n: row - count for n, row in self._row_of.items() if row >= count}
            self._open = {(row - count, card) for row, card in self._open if row >= count}
            self.endRemoveRows()

    @Slot(object)
    def _redraw_posts(self, posts: Collection[int]) -> None:
        for post in self._row_of.keys() & posts:
            self._redraw(self._row_of[post])

    @Slot(object)
    def _hush(self, posts: Collection[int]) -> None:
        for row in (self._row_of[n] for n in self._row_of.keys() & posts):
            self._posts[row] = self._posts[row].without_words()
            self._redraw(row)

    @Slot()
    def _follow_the_right_to_hide(self) -> None:
        if self._may_hide != bool(self._state.view.may("hide")):
            self._may_hide = not self._may_hide
            self._redraw_all()

    @Slot()
    def _reset(self) -> None:
        self.beginResetModel()
        self._posts, self._row_of, self._open = [], {}, set()
        self.endResetModel()

    @Slot()
    def _redraw_all(self) -> None:
        if self._posts:
            self.dataChanged.emit(self.index(0), self.index(len(self._posts) - 1))

    def _redraw(self, row: int) -> None:
        self.dataChanged.emit(self.index(row), self.index(row))
