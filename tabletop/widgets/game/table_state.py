"""What this window knows of its table. Every pane reads from here, and asks through here."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from msgspec import structs
from PySide6.QtCore import QObject, Signal, Slot

from tabletop.client.notices import Admitted, Answer, News, Notice, Parted, Pictured, Placed, Trouble, Unsent
from tabletop.client.transcript import ROUNDS_KEPT, Post, Transcript
from tabletop.protocol.cards import Card, in_language
from tabletop.protocol.events import Applauded, Hidden
from tabletop.protocol.requests import Draft, Request, Say
from tabletop.protocol.table_offers import request_of
from tabletop.protocol.view import TableOffer, View, Writing
from tabletop.session.launch_options import HostOptions, JoinOptions
from tabletop.session.table_thread import TableThread
from tabletop.text import Text, plain
from tabletop.widgets.context import Context
from tabletop.widgets.game.suspense import Suspense
from tabletop.widgets.quick import Face, card_face
from tabletop.wording.language import language
from tabletop.wording.reasons import sentence

Answered = Callable[[str | None], object]
"""Called with the reason for a refusal, or with None."""


@dataclass(frozen=True)
class Wifi:
    name: str
    password: str = field(repr=False)


class TableState(QObject):
    changed = Signal()  # the view, or the link
    writing_changed = Signal()
    story_reset = Signal()
    story_grew = Signal(object, bool)  # the posts, and whether they are happening now
    story_shed = Signal(int)  # its rounds up to this one
    applause_changed = Signal(object)  # the numbers of those posts
    hushed = Signal(object)  # the numbers of posts whose words have just been hidden
    pictured = Signal()
    draft_restored = Signal(object)
    said = Signal(str)  # these words have reached the discussion
    remarked = Signal(str)  # a passing word for the player
    troubled = Signal(str)
    ended = Signal(object)  # `Parted`, for good

    def __init__(self, context: Context, table_thread: TableThread, parent: QObject) -> None:
        super().__init__(parent)
        self.context, self.table_thread = context, table_thread
        self.view = View(you="")
        self.lost: Parted | None = None
        self.wifi: Wifi | None = None
        self.place = 0  # in the chronicle
        self.transcript = Transcript()
        self.posts: list[Post] = []
        self.applaudable: set[int] = set()
        self.writing: dict[str, Writing] = {}
        self._seen_at = 0.0
        self._decks: dict[str, tuple[Card, ...]] = {}
        self._waiting: dict[str, Answered] = {}
        self._requests = 0
        self._saying = False
        self._run = f"{time.time_ns():x}"  # so that ids differ from those of an earlier run in this seat
        self.suspense = Suspense(self)
        self.suspense.passed.connect(self.hear)
        table_thread.heard.connect(self.suspense.hear)

    @property
    def practice(self) -> bool:
        return isinstance(self.table_thread.options, HostOptions) and self.table_thread.options.practice

    @property
    def big_screen(self) -> bool:
        """Whether this program only shows the table to the room."""
        me = self.view.seat(self.view.you)
        return (
            me.player.watching
            if me
            else isinstance(self.table_thread.options, JoinOptions) and self.table_thread.options.watch
        )

    @property
    def mission(self) -> str:
        return in_language(self.view.mission, language()) or ""

    @property
    def last_line(self) -> Post | None:
        """The latest words or cards, which the big button applauds."""
        return next((move for move in reversed(self.transcript.moves) if move.text or move.cards), None)

    def clock(self) -> float:
        return self.view.clock + (time.monotonic() - self._seen_at if self.view.clock_runs else 0.0)

    def vote_seconds(self) -> int:
        """Until the Council's vote closes, once someone has voted."""
        left = self.view.council.seconds_left if self.view.council else None
        return max(0, (left or 0) - int(time.monotonic() - self._seen_at))

    def face(self, number: int, round: int | None = None) -> Face:
        cards = self.deck(round)
        card = cards[number - 1] if 0 < number <= len(cards) else Card("", {})
        return card_face(number, card, self.context.shelf.pictures.of(card))

    def deck(self, round: int | None = None) -> tuple[Card, ...]:
        return self._decks.get(self.view.deck if round is None else self.transcript.decks.get(round, ""), ())

    def ask(self, request: Request, answered: Answered | None = None, picture: bytes = b"") -> None:
        """Without `answered`, a refusal is simply shown. The answer may come after the page that asked has gone."""
        if self.lost is not None and self.lost.for_good:
            (answered or self.explain)(self.lost.why)
            return
        self._requests += 1
        request.id = f"{self._run}-{self._requests}"
        self._waiting[request.id] = answered or self.explain
        self.table_thread.ask(request, picture)

    def say(self, text: Text) -> None:
        def answered(why: str | None) -> None:
            self._saying = False
            self.explain(why)
            if why is None:
                self.said.emit(plain(text))

        if not self._saying:
            self._saying = True
            self.ask(Say(text), answered)

    def accept(self, offer: TableOffer, answered: Answered | None = None, **given: object) -> None:
        """`given` is whatever the player typed or picked."""
        self.ask(structs.replace(request_of(offer), **given), answered)

    def show_draft(self, draft: Draft) -> None:
        self.table_thread.show_draft(draft)
        # The host does not echo it, and this computer's big screen must show it too.
        self.hear(
            Writing(self.view.you, () if draft.hidden else draft.cards, len(draft.cards), draft.text, draft.hidden)
        )

    def show_wifi(self, wifi: Wifi | None) -> None:
        self.wifi = wifi
        self.changed.emit()

    def explain(self, why: str | None) -> None:
        if why is not None:
            self.remarked.emit(sentence(why))

    @Slot(object)
    def hear(self, notice: Notice) -> None:
        match notice:
            case Admitted(afresh=True):
                self.transcript, self.posts = Transcript(), []
                self.story_reset.emit()
            case News():
                self._read(notice)
            case Writing():
                self.writing.pop(notice.player, None)
                if notice.text or notice.count or notice.hidden:
                    self.writing[notice.player] = notice
                self.writing_changed.emit()
            case Answer(id=id, why=why) if id in self._waiting:
                self._waiting.pop(id)(why)
            case Parted():
                self.lost = notice
                if notice.for_good:
                    nothing: dict[str, Any] = dict.fromkeys(("offers", "table_offers", "decisions", "addresses"), ())
                    self.view = structs.replace(self.view, presides=False, host=False, **nothing)
                self.changed.emit()
                if notice.for_good:
                    self.ended.emit(notice)
            case Trouble(why=why, detail=detail):
                self.troubled.emit(sentence(why, detail))
            case Unsent():
                self.draft_restored.emit(notice)
            case Placed(place=place):
                self.place = place
            case Pictured():
                self.pictured.emit()

    def _read(self, news: News) -> None:
        self._decks.update(news.decks)
        posts, could_applaud = self.transcript.add(news.entries), self.applaudable
        self.posts += posts
        if hidden := {entry.lead.post for entry in news.entries if isinstance(entry.lead, Hidden)}:
            self.posts = [post.without_words() if post.n in hidden else post for post in self.posts]
            self.hushed.emit(hidden)
        if news.view is not None:
            self.view, self.lost = news.view, None
            if not news.amended:
                self._seen_at, self.writing = time.monotonic(), {each.player: each for each in news.view.writing}
            self.applaudable = {post for offer in news.view.may("applaud") for post in offer.posts}
        applauded = {entry.lead.post for entry in news.entries if isinstance(entry.lead, Applauded)}
        self.applause_changed.emit(applauded | (could_applaud ^ self.applaudable))
        # The story first: a page made in answer to `changed` reads `posts` for itself.
        if posts:
            self.story_grew.emit(posts, news.live)
            if self.posts[0].round <= (gone := posts[-1].round - ROUNDS_KEPT) and gone > 0:
                self.posts = [post for post in self.posts if post.round > gone]
                self.story_shed.emit(gone)
        if news.view is not None:
            self.changed.emit()
