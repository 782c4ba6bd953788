"""What a seat asks of the table beside its moves: applause, the Council's frowns and votes, and a glare's reason."""

from PySide6.QtCore import Slot

from tabletop.protocol.requests import Applaud, Crown
from tabletop.protocol.view import TableOffer
from tabletop.text import words
from tabletop.widgets.game import in_force
from tabletop.widgets.game.move_flow import MoveFlow
from tabletop.widgets.game.question import Choice, Question
from tabletop.widgets.qml_types import qml_model
from tabletop.wording.glares import glare_reasons
from tabletop.wording.language import tr

_REASONS_WAIT = 2  # moves after a glare, for which its reasons lie ready


@qml_model
class TableAsks(MoveFlow):
    @Slot()
    def applaud(self) -> None:
        state, last = self._state, self._state.last_line
        if last is not None and last.n in state.applaudable:
            state.ask(Applaud(last.n))
        elif last is not None and last.by == self._view.you:
            state.remarked.emit(tr("Leave the applause to the others."))
        elif last is None or self._view.you not in state.transcript.tally.applause.get(last.n, ()):
            state.remarked.emit(tr("There is nothing to applaud just now."))

    @Slot(str)
    def crown(self, player: str) -> None:
        self.dismiss()
        self._state.ask(Crown(self._view.round, player))

    @Slot()
    def frown(self) -> None:
        """Or take the frown back."""
        if offer := self._table_offer("frown") or self._table_offer("unfrown"):
            self._state.accept(offer)
        else:
            self._state.remarked.emit(tr("There is nobody to frown at just now."))

    @Slot(str)
    def vote(self, verdict: str) -> None:
        if offer := self._table_offer(f"vote_{verdict}"):
            self._state.accept(offer)
        else:
            self._state.remarked.emit(tr("There is no plea for you to judge just now."))

    def fresh_reasons(self) -> tuple[str, ...]:
        """What may follow a glare that has just landed."""
        offer, recent = self._table_offer("explain"), self._state.transcript.moves[-1 - _REASONS_WAIT :]
        return glare_reasons() if offer and any(move.n == offer.request["post"] for move in recent) else ()

    @Slot(str)
    def give_reason(self, reason: str) -> None:
        if offer := self._table_offer("explain"):
            self._state.accept(offer, text=words(reason))

    @Slot()
    def ask_for_reason(self) -> None:
        if (offer := self._table_offer("explain")) is None:
            self._state.remarked.emit(tr("No glare is waiting for its reason."))
            return

        def give(said: str) -> None:
            self._state.accept(offer, self._awaiting_answer(), text=words(said.strip()))

        title = tr("Why the glare at {name}?").format(name=self._view.name_of(offer.player))
        choice = Choice(tr("Say why"), give, "danger")
        topic = f"explain {offer.request['post']}"
        self._ask(Question(title, [choice], "", topic, tr("Because I can."), glare_reasons()))

    @Slot()
    def show_rules(self) -> None:
        self._ask(Question(tr("The rules of this round"), [], in_force.explanation(self._view)))

    def _table_offer(self, do: str) -> TableOffer | None:
        return next(iter(self._view.may(do)), None)
