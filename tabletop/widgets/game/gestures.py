"""Turns drags, clicks and keys into moves. What is allowed is only ever looked up in the host's offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from msgspec import structs
from PySide6.QtCore import Signal, Slot

from tabletop.protocol.view import LOBBY, LORD_ROLE
from tabletop.rules.moves import Do, Why
from tabletop.rules.offers import TELL_AND_BLAME, Offer
from tabletop.rules.piles import EITHER, PASS, kind_of
from tabletop.rules.round import Phase
from tabletop.widgets.game.draft import Hint, PostDraft
from tabletop.widgets.game.in_force import card_of
from tabletop.widgets.game.question import Choice, Question
from tabletop.widgets.game.records import Extra
from tabletop.widgets.game.table_asks import TableAsks
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.qml_types import qml_model
from tabletop.wording.language import tr

TABLE = "table"  # as a target; the others are players' ids
HINT = "hint"
MORE = "more"  # the menu of housekeeping
_HINT_WANTED = (Why.PLAY_A_HINT_FIRST, Why.ONE_MORE_HINT)


@dataclass(frozen=True)
class Held:
    """What is being dragged, or was picked up with a click or a key."""

    kind: str  # `HINT`, an action card's key, or the move that it makes
    hint: Hint | None = None

    @property
    def action(self) -> str:
        return card_of(self.kind)


def _paid_with(action: str, offer: Offer) -> Offer:
    """The very card that was played is the one to be spent."""
    return structs.replace(offer, actions=(action,)) if action and offer.actions else offer


@qml_model
class Gestures(TableAsks):
    aiming = Signal()  # something was picked up by key or button, and the keyboard goes to its targets

    def __init__(self, state: TableState, draft: PostDraft) -> None:
        super().__init__(state, draft)
        self.held: Held | None = None
        self._moment = (0, "")
        draft.changed.connect(self._follow_the_table)

    def targets(self) -> dict[str, Offer]:
        """Where what is held may land. With nothing held, whom a plain click would summon."""
        held = self.held or Held(Do.SUMMON)
        places = [TABLE, *(seat.player.id for seat in self._view.goblins)]
        offers = {place: self._offer(held, place) for place in places}
        return {place: offer for place, offer in offers.items() if offer is not None and offer.why is None}

    def blame_offer(self, goblin: str) -> Offer:
        return self._view.offer(TELL_AND_BLAME if self._draft.waiting else Do.BLAME, goblin)

    @Slot(str, int)
    def pick_up(self, kind: str, key: int = 0) -> None:
        hint = self._draft.hint(key) if kind == HINT else None
        self.held = Held(kind, hint) if kind != HINT or hint else None
        self.changed.emit()

    @Slot(str, int, result=bool)
    def choose(self, kind: str, key: int = 0) -> bool:
        """Pick up by click or key. If it has nowhere to go, say why instead."""
        if kind == HINT and self._answer_with_hint(key):
            return False
        before = self.held
        self.pick_up(kind, key)
        held = self.held
        if held is not None and held != before and self.targets():
            self.question = None
            self.changed.emit()
            return True
        self.put_down()
        if held is not None and held != before:
            others = [seat.player.id for seat in self._view.goblins if seat.player.id != self._view.you]
            others.sort(key=lambda other: other != self._view.speaker)
            offer = self._offer(held, TABLE if held.hint else next(iter(others), ""))
            self._state.explain(offer.why if offer else None)
        return False

    def _answer_with_hint(self, key: int) -> bool:
        """A question that asks for a hint may be answered from the hand itself."""
        hint, choices = self._draft.hint(key), self.question.choices if self.question else ()
        for place, choice in enumerate(choices):
            if hint and choice.face and choice.face.number == hint.number:
                self.answer(place)
                return True
        return False

    @Slot()
    def put_down(self) -> None:
        self.held = None
        self.changed.emit()

    @Slot(str, result=bool)
    def drop(self, target: str) -> bool:
        """Whether it landed. An empty target is nowhere in particular."""
        held = self.held
        self.put_down()
        if held is None:
            return False
        offer = self._offer(held, target) if target else None
        if held.hint in self._draft.waiting and held.hint and target in ("", TABLE):
            if not target:
                self._draft.take_back(held.hint)
        elif offer is None:
            self._state.remarked.emit(self.guidance(held))
        elif offer.why is not None:
            self._state.explain(offer.why)
        elif held.action and offer.do == Do.INTERRUPT:
            self._ask_which_hint(target, held.action)
            return True
        else:
            self._make(_paid_with(held.action, offer), held.hint)
            return True
        return False

    def guidance(self, held: Held) -> str:
        if held.hint:
            return tr("A hint goes on the table to tell, or onto the last teller to interrupt.")
        return tr("Now pick a goblin.") if self.held else tr("That goes onto a goblin.")

    @Slot(str)
    def tap(self, target: str) -> None:
        view = self._view
        if self.held is not None:
            self.drop(target)
        elif target == TABLE:
            return
        elif any(offer.player == target for offer in view.may("crown")):
            self._ask(self._about(target, [Choice(tr("Make Dark Lord"), lambda _: self.crown(target), "primary")]))
        elif view.offer(Do.SUMMON, target).why is None:
            self._make(view.offer(Do.SUMMON, target))
        elif view.role == LORD_ROLE:
            captions = {Do.GLARE: tr("Glare"), Do.DEMAND: tr("Demand"), Do.BENCH: tr("Bench")}
            self._ask(
                self._about(target, [self._choice(text, view.offer(do, target)) for do, text in captions.items()])
            )
        elif (blame := self.blame_offer(target)).why is None:
            self._ask(self._about(target, [self._choice(tr("Blame"), blame)]))
        elif target == view.speaker and view.may("frown"):
            self._ask(self._about(target, [Choice(tr("Frown"), self._frown_from_menu, "danger")]))

    def _frown_from_menu(self, said: str) -> None:
        self.dismiss()
        if self._view.may("frown"):
            self.frown()

    @Slot(int)
    def play_hint(self, key: int) -> None:
        """Straight to the table, or back from it."""
        hint = self._draft.hint(key)
        if hint in self._draft.waiting and hint:
            self._draft.take_back(hint)
        elif not self._answer_with_hint(key):
            self.pick_up(HINT, key)
            self.drop(TABLE)

    def send_words(self) -> None:
        """A story that leads to a blame needs a hint, and newcomers often type before they put one down."""
        draft, view = self._draft, self._view
        me, offer = view.seat(view.you), draft.offer()
        wants_a_hint = view.offer(Do.BLAME).why in _HINT_WANTED and me is not None and not me.owes
        if offer.why or draft.waiting or draft.sending or not draft.has_words or not wants_a_hint:
            draft.send()
            return

        def tell(hint: Hint | None, said: str) -> None:
            self.dismiss()
            if hint is not None:
                self._make(view.offer(Do.TELL, card=hint.number), hint)
            if self.question is None and (hint is None or hint in draft.waiting):
                draft.send()
                self.wants_words.emit()

        choices = [Choice("", partial(tell, hint), face=self._state.face(hint.number)) for hint in draft.hand]
        self._ask(
            Question(
                tr("Which hint is your story about?"),
                [*choices, Choice(tr("None yet"), partial(tell, None))],
                cautious=True,
            )
        )

    @Slot()
    def interrupt(self) -> None:
        """Offer the hints that could interrupt, as the token and its key do."""
        view = self._view
        offers = sorted(view.open_offers(Do.INTERRUPT), key=lambda offer: (offer.goblin != view.teller, not offer.free))
        if offers:
            self._ask_which_hint(offers[0].goblin)
        else:
            self._state.explain(view.offer(Do.INTERRUPT, view.teller, view.hand[0] if view.hand else 0).why)

    def _ask_which_hint(self, goblin: str, action: str = "") -> None:
        view = self._view
        offers = sorted((o for o in view.open_offers(Do.INTERRUPT) if o.goblin == goblin), key=lambda o: not o.free)
        choices = [self._choice(tr("Free") if offer.free else "", _paid_with(action, offer)) for offer in offers]
        title = tr("Interrupt {name} with which hint?").format(name=view.name_of(goblin))
        self._ask(Question(title, choices, expired=lambda: self._view.offer(Do.INTERRUPT, goblin, offers[0].card).why))

    def playable_kinds(self) -> set[str]:
        """Of the action cards in hand."""
        blames = (self.blame_offer(seat.player.id) for seat in self._view.goblins)
        return {kind for o in (*blames, *self._view.open_offers(Do.INTERRUPT)) if o.why is None for kind in o.actions}

    @property
    def must_concede(self) -> bool:
        return self._view.offer(Do.BLAME).why == Why.NO_ACTION

    def extras(self) -> tuple[Extra, ...]:
        view, found = self._view, []
        if view.open_offers(Do.SEAT) and any(seat.waiting for seat in view.seats):
            found.append(Extra(Do.SEAT.value, tr("Seat"), "primary"))
        if view.open_offers(Do.SWAP):
            found.append(Extra(Do.SWAP.value, tr("Swap hints")))
        if view.open_offers(Do.CONCEDE) and not self.must_concede:
            found.append(Extra(Do.CONCEDE.value, tr("Concede"), "quiet"))
        if self._housekeeping():
            found.append(Extra(MORE, tr("More…"), "quiet"))
        return tuple(found)

    def _housekeeping(self) -> list[Choice]:
        captions = {Do.BENCH: tr("Bench a goblin"), Do.SEAT: tr("Seat a player"), Do.ADJOURN: tr("Adjourn")}
        if not any(self._view.open_offers(do) for do in captions):
            return []
        return [Choice(caption, partial(self._command_from_menu, do)) for do, caption in captions.items()]

    def _command_from_menu(self, do: str, said: str) -> None:
        self.dismiss()
        self.command(do)

    def command(self, do: str) -> None:
        """A seal or a button that makes a move."""
        view = self._view
        if do in (Do.GLARE, Do.DEMAND, Do.BENCH):
            if self.choose(do):
                self.aiming.emit()
        elif do == MORE:
            self._ask(Question(tr("Running the table"), self._housekeeping()))
        elif do != Do.SEAT:
            self._make(view.offer(do))
        elif offers := view.open_offers(Do.SEAT):
            self._ask(Question(tr("Who gets a seat?"), [self._choice(view.name_of(o.goblin), o) for o in offers[:12]]))
        elif any(offer.do == Do.SEAT and offer.why == Why.TABLE_FULL for offer in view.offers):
            self._state.explain(Why.TABLE_FULL)
        else:
            self._state.remarked.emit(tr("Nobody is waiting for a seat."))

    @Slot()
    def dismiss(self) -> None:
        self.held = None
        super().dismiss()

    def _ask(self, question: Question) -> None:
        self.held = None
        super()._ask(question)

    def _offer(self, held: Held, target: str) -> Offer | None:
        view = self._view
        if held.hint is not None:
            do, goblin = (Do.TELL, "") if target == TABLE else (Do.INTERRUPT, target)
            return view.offer(do, goblin, held.hint.number)
        if target == TABLE:
            return None
        if kind := kind_of(held.action):
            if kind == PASS or (kind == EITHER and view.speaker == view.you):
                return self.blame_offer(target)
            return view.offer(Do.INTERRUPT, target, view.hand[0] if view.hand else 0)
        return self.blame_offer(target) if held.kind == Do.BLAME else view.offer(held.kind, target)

    def _choice(self, caption: str, offer: Offer) -> Choice:
        hint = next((hint for hint in self._draft.hand if hint.number == offer.card), None)
        return Choice(caption, lambda _: self._make(offer, hint), face=self._state.face(offer.card) if hint else None)

    def _about(self, player: str, choices: Sequence[Choice]) -> Question:
        return Question(self._view.name_of(player), choices)

    def _follow_the_table(self) -> None:
        view = self._view
        moment = (view.round, view.phase if view.phase in (LOBBY, Phase.OVER) else view.role)
        if moment != self._moment:
            self._moment, self.question, self.held = moment, None, None
            self.kept_words.clear()
        if self.question is not None and (why := self.question.expired()):
            self.question = None
            self._state.explain(why)
        if self.held is not None and self.held.hint is not None and self.held.hint not in self._draft.hand:
            self.held = None
        if self.held is not None and self.held.action and self.held.action not in view.actions:
            self.held = None
        self.changed.emit()
