"""The post in the making: its words, and the hints that wait on the table for them.

Words belong to one kind of move in one round, and are sent only while they are on the screen.
"""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal

from tabletop.client.notices import Unsent
from tabletop.client.transcript import Post
from tabletop.protocol.events import RoundBegan
from tabletop.protocol.reasons import Reason
from tabletop.protocol.requests import Draft, Play, Step
from tabletop.protocol.view import LOBBY, LORD_ROLE
from tabletop.rules.events import Rolled
from tabletop.rules.moves import Do, Why
from tabletop.rules.offers import Offer
from tabletop.text import Text, plain
from tabletop.widgets.game.table_state import Answered, TableState
from tabletop.wording.language import tr

_KEEP_AFTER_MS = 700


@dataclass(frozen=True)
class Hint:
    """One card in the hand. The key tells two of the same number apart."""

    key: int
    number: int
    rolled: bool = False  # just now, before the player's eyes


class PostDraft(QObject):
    changed = Signal()
    restored = Signal()  # `text` was set from outside the composer
    hidden_words = Signal()  # they would go with a move, and must be seen first
    sent = Signal(str)  # these words were accepted, and can leave the composer

    def __init__(self, state: TableState) -> None:
        super().__init__(state)
        self.text: Text = ()
        self.hand: list[Hint] = []
        self.waiting: list[Hint] = []
        self.sending = False
        self.on_screen = True
        self._state = state
        self._keys = itertools.count(1)
        self._shown: Draft | None = None
        self._restored_cards: Sequence[int] = ()
        self._played: Sequence[Hint] = ()
        self._topic = ""
        self._aside: dict[str, Text] = {}  # words for the round's other topics
        self._read = 0  # the last entry looked at
        self._keeping = QTimer(self, singleShot=True, interval=_KEEP_AFTER_MS)
        self._keeping.timeout.connect(self.keep)
        state.changed.connect(self._follow_the_hand)
        state.draft_restored.connect(self._restore)
        state.context.settings_changed.connect(self._show)

    @property
    def has_words(self) -> bool:
        return bool(plain(self.text).strip())

    def hint(self, key: int) -> Hint | None:
        return next((hint for hint in self.hand if hint.key == key), None)

    def offer(self) -> Offer:
        """What sending would be now."""
        view = self._state.view
        if view.role == LORD_ROLE:
            return view.offer(Do.REMARK)
        if view.pleading == view.you:
            return view.offer(Do.PLEAD)
        return view.offer(Do.TELL, card=self.waiting[0].number if self.waiting else 0)

    def write(self, text: Text) -> None:
        if text != self.text:
            self.text = text
            self._edited()

    def put_down(self, hint: Hint, most: int = 0) -> None:
        """Past the most that a post may play, it takes the place of the oldest."""
        self.waiting = [*self.waiting, hint][-most:]
        self._edited()
        self.changed.emit()

    def take_back(self, hint: Hint) -> None:
        if hint in self.waiting and not self.sending:
            self.waiting.remove(hint)
            self._edited()
            self.changed.emit()

    def send(
        self,
        then: Sequence[Step] = (),
        answered: Answered | None = None,
        offer: Offer | None = None,
    ) -> None:
        """Nothing leaves the composer or the table until the host has accepted it."""
        offer = offer or self.offer()
        cards = tuple(hint.number for hint in self.waiting) if offer.do == Do.TELL else ()
        step = Step(Do(offer.do), offer.goblin, cards, self.text if self.has_words else (), offer.aim)
        answer = answered or self._state.explain
        if self.sending:
            return
        if why := offer.why or (Why.TEXT_NEEDED if offer.needs_words and not step.text else None):
            answer(why)
            return
        if step.text and not self.on_screen:
            self.hidden_words.emit()
            answer(Reason.WORDS_UNSEEN)
            return

        def finish(why: str | None) -> None:
            self.sending = False
            if why is None:
                if step.cards:
                    self.waiting = [hint for hint in self.waiting if hint not in played]
                self.sent.emit(plain(step.text))
                self.keep()
            else:
                self.changed.emit()
            answer(why)

        played = list(self.waiting) if step.cards else []
        self.sending = True
        self.play([step, *then], finish, played)
        self.changed.emit()

    def play(self, steps: Sequence[Step], answered: Answered, hints: Sequence[Hint] = ()) -> None:
        def finish(why: str | None) -> None:
            self._shown = None  # a move withdraws the draft
            if why is None:
                self._played = hints
            else:
                self._show()
            answered(why)

        self._state.ask(Play(self._state.view.round, tuple(steps)), finish)

    def keep(self) -> None:
        self._keeping.stop()
        cards = tuple(hint.number for hint in self.waiting)
        self._state.table_thread.keep_draft(Unsent(cards, self.text, self._topic, dict(self._aside)))

    def _edited(self) -> None:
        self._keeping.start()
        self._show()

    def _show(self) -> None:
        """Words leave this computer only while their writer has the floor, and only if they are not hidden."""
        offer, draft = self.offer(), Draft()
        if offer.why is None and offer.do != Do.REMARK and (self.waiting or self.has_words):
            hidden = self._state.context.settings.hide_typing
            cards = tuple(hint.number for hint in self.waiting)
            draft = Draft(cards, self.text if self.has_words and not hidden else (), hidden)
        if draft != self._shown:
            self._shown = draft
            self._state.show_draft(draft)

    def _restore(self, kept: Unsent) -> None:
        self._restored_cards, self.text, self._topic, self._aside = kept.cards, kept.text, kept.topic, kept.aside
        self.restored.emit()

    def _follow_the_hand(self) -> None:
        view, fresh = self._state.view, self._unread()
        mine = [post.kind for post in fresh if post.goblin == view.you]
        glared, rolled = Do.GLARE in mine, Rolled.kind in mine
        new_round = any(post.kind == RoundBegan.kind for post in fresh)
        kept = [] if glared or new_round else [hint for hint in self.hand if hint not in self._played]
        unmatched = list(view.hand)
        self.hand, self._played = [], ()
        for hint in kept:
            if hint.number in unmatched:
                unmatched.remove(hint.number)
                self.hand.append(hint)
        self.hand += [Hint(next(self._keys), number, rolled) for number in unmatched]

        still_waiting = [hint for hint in self.waiting if hint in self.hand and view.speaker == view.you]
        if glared and len(still_waiting) < len(self.waiting):
            self._state.remarked.emit(
                tr("The glare burnt your hints. Your words are kept: put down a new hint for them.")
            )
        self.waiting = still_waiting
        if view.you:
            for number in self._restored_cards if view.speaker == view.you else ():
                self.waiting += [hint for hint in self.hand if hint.number == number and hint not in self.waiting][:1]
            self._restored_cards = ()
            self._follow_the_topic()
        self._show()
        self.changed.emit()

    def _follow_the_topic(self) -> None:
        view = self._state.view
        round = f" {view.round + (view.phase == LOBBY)}"
        old, self._topic = self._topic, self.offer().do + round
        if old in ("", self._topic):
            return
        if self.has_words and view.pleading == view.you:
            self._state.remarked.emit(tr("Your story is put aside until after the plea."))
        kept = self._aside | {old: self.text}
        self._aside = {topic: text for topic, text in kept.items() if text and topic.endswith(round)}
        self.text = self._aside.pop(self._topic, ())
        self.restored.emit()
        self._keeping.start()

    def _unread(self) -> list[Post]:
        posts = self._state.posts
        fresh = list(itertools.takewhile(lambda post: post.n > self._read, reversed(posts)))
        self._read = posts[-1].n if posts else 0
        return fresh
