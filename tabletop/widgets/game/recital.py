"""Posts take the big screen one at a time, and each stays until the room has read it or heard it."""

import re
from collections import deque
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from tabletop.client.paging import pages, reading_seconds
from tabletop.client.transcript import Post
from tabletop.protocol.events import Explained, RoundBegan
from tabletop.rules.moves import Do
from tabletop.text import Text, plain
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.game.voice import Voice
from tabletop.wording.language import language

_MOST_WAITING = 6  # past this the oldest is passed over, or the screen would never catch up with the table
_HURRY = 0.25  # faster, for each post that waits
_VOICE_PATIENCE = 3  # times a page's reading, for a voice that never says that it has finished
_CARDS = 3
_LORDS_PITCH = -1.0
_PITCHES = (0.4, -0.3, 0.9, 0.1, 0.65, -0.55, 0.25, 1.0, -0.15, 0.8, -0.45, 0.5)  # by seat; neighbours are far apart
_CYRILLIC, _LATIN = re.compile("[а-яё]", re.IGNORECASE), re.compile("[a-z]", re.IGNORECASE)


def language_of(words: str) -> str:
    return "ru" if len(_CYRILLIC.findall(words)) > len(_LATIN.findall(words)) else "en"


class Recital(QObject):
    changed = Signal()

    def __init__(self, state: TableState, parent: QObject) -> None:
        super().__init__(parent)
        self.post: Post | None = None
        self.pages: list[Text] = [()]
        self.page = 0
        self.cards: tuple[int, ...] = ()  # of the story, which stay in sight while it is answered
        self.read = True  # every page has been shown, and no post waits
        self.pace = 1.0
        self.teller = ""
        self._state = state
        self._waiting: deque[Post] = deque(maxlen=_MOST_WAITING)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.turn_the_page)
        self._voice, self.speaks = Voice.of(state.context), False
        self._voice.finished.connect(self._heard)
        self.destroyed.connect(partial(self._voice.hush, id(self)))
        state.story_grew.connect(self._take)
        state.story_reset.connect(self._clear)
        state.hushed.connect(self._take_down_the_hidden)
        state.context.restyled.connect(self._reword)
        state.context.settings_changed.connect(self._follow_settings)
        self._follow_settings()
        self._take([post for post in state.posts if post.round == state.view.round], live=False)

    @Slot()
    def turn_the_page(self) -> None:
        if self.page + 1 < len(self.pages):
            self.page += 1
        elif self._waiting:
            self._begin(self._waiting.popleft())
        else:
            self.page, self.read = 0, True  # and round again, for whoever looked up late
        self._show()

    def skip(self) -> None:
        """To the latest post."""
        if self._waiting:
            while self._waiting:
                self._begin(self._waiting.popleft())
            self._show()

    @Slot(object, bool)
    def _take(self, posts: Sequence[Post], live: bool) -> None:
        for post in posts:
            if post.kind in (RoundBegan.kind, Do.PARDON, Do.EXECUTE, Do.ADJOURN):
                self._clear()
            if not ((post.is_move or post.kind == Explained.kind) and self._has_something_to_show(post)):
                continue
            if live and not self.read:
                self._waiting.append(post)
                continue
            self._begin(post)
            self.read = not live
            if live:
                self._show()
        if not live:
            self._waiting.clear()
            self.read = True
            self._show()

    @Slot()
    def _clear(self) -> None:
        self._waiting.clear()
        self.post, self.pages, self.page, self.cards, self.read = None, [()], 0, (), True
        self._show()

    @Slot()
    def _take_down_the_hidden(self) -> None:
        self._waiting = deque(filter(self._has_something_to_show, self._waiting), _MOST_WAITING)
        if self.post and self.post.n in self._state.transcript.hidden and any(self.pages):
            self.pages, self.page = [()], 0
            self.turn_the_page()

    @Slot()
    def _reword(self) -> None:
        if self.post and (worded := self._pages_of(self.post)) != self.pages:
            self.pages, self.page = worded, 0
            self._show()

    def _pages_of(self, post: Post) -> list[Text]:
        return ([] if post.n in self._state.transcript.hidden else pages(post.text_in(language()))) or [()]

    def _has_something_to_show(self, post: Post) -> bool:
        return bool(post.cards) or any(self._pages_of(post))

    def _begin(self, post: Post) -> None:
        if post.cards:
            earlier = self.cards if post.kind == Do.TELL and post.by == self.teller else ()
            self.cards, self.teller = (earlier + post.cards)[-_CARDS:], post.by
        self.post, self.pages, self.page = post, self._pages_of(post), 0

    def _show(self) -> None:
        page = self.pages[self.page]
        self.speaks = self._read_aloud(page)
        if not self.speaks:
            self._voice.hush(id(self))
        hurry = 1 / _VOICE_PATIENCE if self.speaks else self.pace * (1 + _HURRY * len(self._waiting))
        if self.read and len(self.pages) == 1:
            self._timer.stop()
        else:
            self._timer.start(round(1000 * reading_seconds(page) / hurry))
        self.changed.emit()

    def _read_aloud(self, page: Text) -> bool:
        post, settings, view = self.post, self._state.context.settings, self._state.view
        if post is None or self.read or not page or not settings.read_aloud or settings.mute:
            return False
        seats = [seat.player.id for seat in view.goblins]
        pitch = _PITCHES[seats.index(post.by) % len(_PITCHES)] if post.by in seats else _LORDS_PITCH
        # An engine may take angle brackets for its own markup.
        words = re.sub("[<>]", " ", plain(page))
        return self._voice.say(id(self), words, language_of(plain(post.text_in(language()))), pitch)

    @Slot()
    def _heard(self) -> None:
        if self.speaks:
            self.turn_the_page()

    @Slot()
    def _follow_settings(self) -> None:
        settings = self._state.context.settings
        if settings.read_aloud:
            self._voice.look()
        if self.speaks and (settings.mute or not settings.read_aloud):
            self._show()
