"""What `Table.qml` binds to and calls."""

from collections.abc import Sequence

from msgspec import structs
from PySide6.QtCore import Property, QObject, QTimer, Signal, Slot

from tabletop.client.transcript import Post
from tabletop.protocol.view import GOBLIN_ROLE, LORD_ROLE, Poll
from tabletop.rules.actions import ACTION_CARDS
from tabletop.rules.moves import Do, Mode
from tabletop.rules.round import Phase
from tabletop.widgets.game import in_force, scene
from tabletop.widgets.game.draft import PostDraft
from tabletop.widgets.game.ending import Ending, ending
from tabletop.widgets.game.gestures import HINT, TABLE, Gestures
from tabletop.widgets.game.invitation import announcement, invitation
from tabletop.widgets.game.records import Answer, Asking, Clocks, HintRow, Scene, Utterance, WayIn
from tabletop.widgets.game.show import ShowModel
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.keyed_list_model import KeyedListModel
from tabletop.widgets.parts import portrait_art
from tabletop.widgets.qml_types import Record, qml_model, record_property
from tabletop.widgets.quick import Face
from tabletop.wording.language import tr
from tabletop.wording.prompts import presence, prompt_line
from tabletop.wording.reasons import sentence

_MOMENTS = (Do.SUMMON, Do.BLAME, Do.INTERRUPT, Do.GLARE, Do.PARDON, Do.DEMAND)
_TICK_MS = 250


@qml_model
class TableModel(QObject):
    """Without a draft and gestures it serves the big screen, and then holds no hand at all."""

    stateChanged = Signal()
    wordsChanged = Signal()
    questionChanged = Signal()
    finaleChanged = Signal()
    clocksChanged = Signal()
    moment = Signal(str, str, str, int)  # its kind, by whom, at whom, and a glare's level
    asked = Signal()
    aimRequested = Signal()

    def __init__(
        self, state: TableState, parent: QObject, draft: PostDraft | None = None, gestures: Gestures | None = None
    ) -> None:
        super().__init__(parent)
        self._state, self._draft, self._gestures = state, draft, gestures
        self._seats, self._hand, self._stage = KeyedListModel(self), KeyedListModel(self), KeyedListModel(self)
        self._actions = KeyedListModel(self)
        self._show = ShowModel(state, self)
        self.shown: dict[str, Record] = {}
        if gestures is None:
            state.changed.connect(self.refresh)
        else:
            gestures.changed.connect(self.refresh)
            gestures.asked.connect(self.asked)
            gestures.aiming.connect(self.aimRequested)
        state.writing_changed.connect(self._refresh_words)
        state.pictured.connect(self.refresh)
        state.story_grew.connect(self._dramatise)
        state.context.restyled.connect(self.refresh)
        self._ticking = QTimer(self, interval=_TICK_MS)
        self._ticking.timeout.connect(self._tick)
        self.refresh()

    state = record_property(Scene, lambda self: self.shown["state"], stateChanged)
    words = record_property(Utterance, lambda self: self.shown["words"], wordsChanged)
    question = record_property(Asking, lambda self: self.shown["question"], questionChanged)
    finale = record_property(Ending, lambda self: self.shown["finale"], finaleChanged)
    clocks = record_property(Clocks, lambda self: self.shown["clocks"], clocksChanged)
    gestures = Property(Gestures, lambda self: self._gestures, constant=True)
    show = Property(ShowModel, lambda self: self._show, constant=True)
    seats = Property(QObject, lambda self: self._seats, constant=True)
    hand = Property(QObject, lambda self: self._hand, constant=True)
    actions = Property(QObject, lambda self: self._actions, constant=True)
    stage = Property(QObject, lambda self: self._stage, constant=True)

    @Slot()
    def refresh(self) -> None:
        state, gestures = self._state, self._gestures
        targets = gestures.targets() if gestures else {}
        self._set("finale", ending(state) if state.view.phase == Phase.OVER else Ending())
        self._set("state", self._scene(TABLE in targets))
        self._seats.show(scene.seats(state, targets, mine=gestures is not None))
        self._hand.show(self._hints())
        playing = gestures is not None and state.view.role == GOBLIN_ROLE and state.view.in_play
        self._actions.show(in_force.actions(state.view, gestures.playable_kinds()) if gestures and playing else [])
        self._set("question", self._question())
        self._refresh_words()
        self._tick()

    @Slot()
    def _tick(self) -> None:
        state = self._state
        self._set("clocks", clocks := Clocks(int(state.clock()), state.vote_seconds()))
        if state.lost is not None or not (state.view.clock_runs or clocks.vote):
            self._ticking.stop()
        elif not self._ticking.isActive():
            self._ticking.start()

    @Slot(str)
    def command(self, do: str) -> None:
        if self._gestures:
            self._gestures.command(do)

    @Slot(str)
    def accept(self, do: str) -> None:
        for offer in self._state.view.may(do):
            self._state.accept(offer)

    @Slot()
    def plead(self) -> None:
        if self._draft:
            self._draft.send()

    @Slot(str)
    def keepWords(self, words: str) -> None:
        if self._gestures and self._gestures.question:
            self._gestures.kept_words[self._gestures.question.topic] = words

    @Slot(result=str)
    def keptWords(self) -> str:
        gestures = self._gestures
        return gestures.kept_words.get(gestures.question.topic, "") if gestures and gestures.question else ""

    def _set(self, name: str, value: Record) -> None:
        if value != self.shown.get(name):
            self.shown[name] = value
            getattr(self, f"{name}Changed").emit()

    @Slot()
    def _refresh_words(self) -> None:
        mine = self._draft is not None
        self._stage.show(scene.stage(self._state, mine, len(self._draft.waiting) if self._draft else 0))
        self._set("words", scene.latest_words(self._state, mine))

    def _scene(self, table_is_target: bool) -> Scene:
        state, view, draft, gestures = self._state, self._state.view, self._draft, self._gestures
        lord, pleader = view.seat(view.lord), view.seat(view.pleading)
        closed = sentence(state.lost.why) if state.lost is not None and state.lost.for_good else ""
        floor = view.speaker if view.in_play and not (view.pleading or view.silence) else ""
        poll = view.council or Poll()
        shown = Scene(
            phase=view.phase,
            mission=state.mission,
            lord=" · ".join(filter(None, (lord.player.name, presence(lord)))) if lord else "",
            silence=view.silence and view.phase != Phase.OVER,
            spoken=view.mode == Mode.SPOKEN,
            lit=next((place for place, seat in enumerate(view.goblins) if seat.player.id == floor), -1),
            pleader_portrait=portrait_art(pleader.player.portrait, pleader.glares) if pleader else "",
            onlookers=scene.onlookers(view),
            prompt=closed or announcement(state),
            invitation=invitation(self._state) if gestures is None else WayIn(),
            in_force=in_force.decree(view),
            action_cards=view.rules == ACTION_CARDS,
            council=view.house.council,
            piles=in_force.piles(view),
            patience=in_force.patience(view),
            poll=in_force.council(view),
            countdown=view.house.countdown,
        )
        if draft is None or gestures is None:
            return shown
        me, held, last = view.seat(view.you), gestures.held, state.last_line
        can_blame = any(gestures.blame_offer(seat.player.id).why is None for seat in view.goblins)
        open_moves = {offer.do for offer in view.offers if offer.why is None} | ({Do.BLAME} if can_blame else set())
        open_moves |= {offer.do for offer in view.table_offers}
        line = closed or (gestures.guidance(held) if held else prompt_line(view, view.prompt, bool(draft.waiting)))
        return structs.replace(
            shown,
            role=view.role if view.role in (LORD_ROLE, GOBLIN_ROLE) else "watcher",
            prompt=line,
            urgent=view.you in (view.speaker, view.pleading) or bool(me and me.owes),
            presides=view.presides,
            speaks=view.speaker == view.you,
            pleads=view.pleading == view.you and view.mode == Mode.SPOKEN,
            held=f"{HINT}{held.hint.key}" if held and held.hint else str(held.kind) if held else "",
            waiting=len(draft.waiting),
            token=bool(me and me.token),
            open=tuple(sorted(map(str, open_moves))),
            table_target=table_is_target,
            can_tell=any(view.offer(Do.TELL, card=h.number).why is None for h in draft.hand if h not in draft.waiting),
            glare_level=min(3, 1 + next((s.glares for s in view.goblins if s.player.id == view.speaker), 0)),
            applaudable=last is not None and last.n in state.applaudable,
            clapped=last is not None and view.you in state.transcript.tally.applause.get(last.n, ()),
            free_blame=any(gestures.blame_offer(seat.player.id).free for seat in view.goblins),
            must_concede=gestures.must_concede,
            frowning=poll.frowning,
            vote=poll.vote,
            reasons=gestures.fresh_reasons(),
            extras=gestures.extras(),
        )

    def _hints(self) -> list[HintRow]:
        draft, view = self._draft, self._state.view
        if draft is None or view.role != GOBLIN_ROLE:
            return []
        free = {offer.card for offer in view.open_offers(Do.INTERRUPT) if offer.free}
        held = [hint for hint in draft.hand if hint not in draft.waiting]
        return [
            HintRow(
                key=hint.key,
                face=self._state.face(hint.number),
                rolled=hint.rolled,
                waits=hint in draft.waiting,
                place=(draft.waiting if hint in draft.waiting else held).index(hint),
                fan=len(held),
                ribbon=tr("free interruption!")
                if hint.number in free
                else tr("told before")
                if hint.number in view.retold
                else "",
                free=hint.number in free,
            )
            for hint in draft.hand
        ]

    def _question(self) -> Asking:
        question = self._gestures.question if self._gestures else None
        if question is None:
            return Asking()
        answers = [Answer(place, c.caption, c.look, c.face or Face()) for place, c in enumerate(question.choices)]
        return Asking(
            title=question.title,
            text=question.text,
            placeholder=question.placeholder,
            suggestions=tuple(question.suggestions),
            cautious=question.cautious,
            complaint=question.complaint,
            cards=tuple(answer for answer in answers if answer.face.number),
            buttons=tuple(answer for answer in answers if not answer.face.number),
        )

    @Slot(object, bool)
    def _dramatise(self, posts: Sequence[Post], live: bool) -> None:
        for post in (post for post in posts if live and post.kind in _MOMENTS):
            self.moment.emit(post.kind, post.by, post.goblin, post.level)
