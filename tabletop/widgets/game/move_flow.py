"""Carries an offer through to a move: the warning, the question for its words, and the sending."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal, Slot

from tabletop.protocol.requests import Step
from tabletop.protocol.view import View
from tabletop.rules.moves import Do, Mode, Why
from tabletop.rules.offers import TELL_AND_BLAME, Offer
from tabletop.text import words
from tabletop.widgets.game.draft import Hint, PostDraft
from tabletop.widgets.game.question import Choice, Question
from tabletop.widgets.game.table_state import Answered, TableState
from tabletop.widgets.qml_types import qml_model
from tabletop.wording.language import tr
from tabletop.wording.reasons import sentence


@qml_model
class MoveFlow(QObject):
    changed = Signal()
    asked = Signal()  # a question has come up, and wants the keyboard
    wants_words = Signal()  # the composer does

    def __init__(self, state: TableState, draft: PostDraft) -> None:
        super().__init__(state)
        self.question: Question | None = None
        self.kept_words: dict[str, str] = {}
        self._state, self._draft = state, draft

    @property
    def _view(self) -> View:
        return self._state.view

    @Slot(int)
    def answer(self, index: int) -> None:
        question = self.question
        if question is not None and not question.busy and 0 <= index < len(question.choices):
            question.choices[index].action(self.kept_words.get(question.topic, ""))

    @Slot()
    def dismiss(self) -> None:
        self.question = None
        self.changed.emit()

    def _ask(self, question: Question) -> None:
        self.question = question
        self.changed.emit()
        self.asked.emit()

    def _make(self, offer: Offer, hint: Hint | None = None) -> None:
        self.dismiss()
        if offer.why is not None:
            self._state.explain(offer.why)
            return
        draft = self._draft
        cards = {Do.TELL: len(draft.waiting) + 1, TELL_AND_BLAME: len(draft.waiting), Do.INTERRUPT: 1}.get(offer.do, 0)
        if offer.glare_after == cards:
            self._warn(offer, lambda: self._go_ahead(offer, hint))
        else:
            self._go_ahead(offer, hint)

    def _warn(self, offer: Offer, go_ahead: Callable[[], None]) -> None:
        def anyway(_: str) -> None:
            self.dismiss()
            go_ahead()

        if offer.do == Do.INTERRUPT:
            text = tr("This is your last hint, and an empty hand earns a glare at once.")
        else:
            text = tr(
                "No new hints come after the very first turn. With an empty hand, you get a glare when you blame."
            )
        self._ask(
            Question(
                tr("This will cost you a glare"), [Choice(tr("Do it anyway"), anyway, "danger")], text, cautious=True
            )
        )

    def _go_ahead(self, offer: Offer, hint: Hint | None) -> None:
        written, name = self._view.mode == Mode.WRITTEN, self._view.name_of(offer.goblin)
        match offer.do:
            case Do.TELL if hint is not None and hint in self._draft.hand:
                self._tell(hint, written, offer.most_cards)
            case Do.INTERRUPT if hint is not None:
                self._send(offer, hints=[hint])
                if written:
                    self.wants_words.emit()
            case Do.BLAME | "tell_and_blame" if written:
                self._ask_what_they_did(offer, name)
            case Do.DEMAND if written:
                title = tr("Demand an explanation from {name}").format(name=name)
                self._ask_for_words(offer, title, tr("What must they explain?"), tr("Demand"))
            case Do.SUMMON if self._draft.has_words:
                self._draft.send(offer=offer)
            case Do.ADJOURN:
                self._confirm(
                    offer, tr("End the round?"), tr("It ends here, with nobody executed."), tr("End the round")
                )
            case Do.CONCEDE:
                text = tr("Your turn ends, and you get a glare and new cards.")
                self._confirm(offer, tr("Out of excuses?"), text, tr("Concede"))
            case Do.SWAP:
                text = tr("You get as many new ones. You may do this once a round.")
                self._confirm(offer, tr("Swap all your hints?"), text, tr("Swap hints"))
            case Do.TELL | Do.INTERRUPT:
                self._state.explain(Why.CARD_NOT_HELD)
            case _:
                self._send(offer)

    def _confirm(self, offer: Offer, title: str, text: str, caption: str) -> None:
        choice = Choice(caption, lambda _: self._send(offer), "danger")
        self._ask(Question(title, [choice], text, cautious=True, expired=lambda: self._view.offer(offer.do).why))

    def _tell(self, hint: Hint, written: bool, most: int) -> None:
        draft = self._draft
        if draft.sending and not written:
            return
        draft.put_down(hint, most)
        if hint.number in self._view.retold:
            self._state.remarked.emit(tr("This hint was told before: it needs new facts."))
        if written:
            self.wants_words.emit()
            return

        def answered(why: str | None) -> None:
            draft.take_back(hint)
            self._state.explain(why)

        draft.send(answered=answered)

    def _story_waits(self) -> bool:
        return self._view.mode == Mode.WRITTEN and (bool(self._draft.waiting) or self._draft.has_words)

    def _ask_what_they_did(self, offer: Offer, name: str) -> None:
        if self._story_waits():
            self.wants_words.emit()  # brings it into sight
        if self._draft.waiting and not self._draft.has_words:
            self._state.remarked.emit(tr("First write the story of the hint on the table."))
            return
        title = tr("You blame {name}. What did they do?").format(name=name)
        note = tr("The story that you have written is sent with it.") if self._story_waits() else ""
        self._ask_for_words(offer, title, tr("It was all their fault, because…"), tr("Blame"), text=note)

    def _ask_for_words(self, offer: Offer, title: str, placeholder: str, caption: str, text: str = "") -> None:
        choice = Choice(caption, lambda said: self._send(offer, said), "danger")
        topic = f"{Do.BLAME if offer.do == TELL_AND_BLAME else offer.do} {offer.goblin}"
        self._ask(Question(title, [choice], text, topic, placeholder))

    def _send(self, offer: Offer, said: str = "", hints: Sequence[Hint] = ()) -> None:
        do = Do.BLAME if offer.do == TELL_AND_BLAME else Do(offer.do)
        step = Step(do, offer.goblin, tuple(hint.number for hint in hints), words(said.strip()), offer.aim)
        step.action = offer.actions[0] if len(offer.actions) == 1 else ""
        draft = self._draft
        with_story = do is Do.BLAME and self._story_waits()
        if with_story and draft.sending:
            return

        if with_story:
            draft.send([step], self._awaiting_answer())
        else:
            draft.play([step], self._awaiting_answer(), hints)

    def _awaiting_answer(self) -> Answered:
        """The question stays up, with its words, until the host has accepted them."""
        question = self.question

        def answered(why: str | None) -> None:
            if question is None or question is not self.question:
                self._state.explain(why)
            elif why is not None:
                question.complaint, question.busy = sentence(why), False
                self.changed.emit()
            else:
                self.dismiss()
            if why is None and question is not None:
                self.kept_words.pop(question.topic, None)

        if question is not None:
            question.busy = True
            self.changed.emit()
        return answered
