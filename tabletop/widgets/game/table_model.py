"""What `Table.qml` binds to and calls."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Property, QObject, Signal, Slot

from tabletop.client.transcript import Post
from tabletop.protocol.view import GOBLIN_ROLE, LORD_ROLE
from tabletop.rules.moves import Do
from tabletop.rules.round import Phase
from tabletop.widgets.game import scene
from tabletop.widgets.game.draft import PostDraft
from tabletop.widgets.game.gestures import HINT, TABLE, Gestures
from tabletop.widgets.game.invitation import invitation
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.keyed_list_model import KeyedListModel, Row
from tabletop.widgets.parts import portrait_art
from tabletop.wording.language import tr
from tabletop.wording.prompts import presence, prompt_line
from tabletop.wording.reasons import sentence

_MAP: Any = "QVariantMap"
_MOMENTS = (Do.SUMMON, Do.BLAME, Do.INTERRUPT, Do.GLARE, Do.PARDON, Do.DEMAND)


class TableModel(QObject):
    """Without a draft and gestures it serves the big screen, and then holds no hand at all."""

    stateChanged = Signal()
    wordsChanged = Signal()
    questionChanged = Signal()
    finaleChanged = Signal()
    moment = Signal(_MAP)
    asked = Signal()
    aimRequested = Signal()

    def __init__(
        self, state: TableState, parent: QObject, draft: PostDraft | None = None, gestures: Gestures | None = None
    ) -> None:
        super().__init__(parent)
        self._state, self._draft, self._gestures = state, draft, gestures
        self._seats, self._hand, self._stage = KeyedListModel(self), KeyedListModel(self), KeyedListModel(self)
        self._maps: dict[str, Row] = {"state": {}, "words": {}, "question": {}, "finale": {}}
        if gestures is None:
            state.changed.connect(self.refresh)
        else:
            gestures.changed.connect(self.refresh)
            gestures.asked.connect(self.asked)
        state.writing_changed.connect(self._refresh_words)
        state.pictured.connect(self.refresh)
        state.story_grew.connect(self._dramatise)
        state.context.restyled.connect(self.refresh)
        self.refresh()

    state = Property(_MAP, lambda self: self._maps["state"], notify=stateChanged)
    words = Property(_MAP, lambda self: self._maps["words"], notify=wordsChanged)
    question = Property(_MAP, lambda self: self._maps["question"], notify=questionChanged)
    finale = Property(_MAP, lambda self: self._maps["finale"], notify=finaleChanged)
    seats = Property(QObject, lambda self: self._seats, constant=True)
    hand = Property(QObject, lambda self: self._hand, constant=True)
    stage = Property(QObject, lambda self: self._stage, constant=True)

    @Slot()
    def refresh(self) -> None:
        state, gestures = self._state, self._gestures
        targets = gestures.targets() if gestures else {}
        self._set("finale", scene.finale(state) if state.view.phase == Phase.OVER else {})
        self._set("state", self._state_map(TABLE in targets))
        self._seats.show(scene.seats(state, targets, mine=gestures is not None))
        self._hand.show(self._hints())
        self._set("question", self._question())
        self._refresh_words()

    @Slot(result=float)
    def clock(self) -> float:
        return self._state.clock()

    @Slot(str, int)
    def pickUp(self, kind: str, key: int) -> None:
        if self._gestures:
            self._gestures.pick_up(kind, key)

    @Slot(str, int, result=bool)
    def choose(self, kind: str, key: int) -> bool:
        return self._gestures is not None and self._gestures.choose(kind, key)

    @Slot(str, result=bool)
    def drop(self, target: str) -> bool:
        return self._gestures is not None and self._gestures.drop(target)

    @Slot(str)
    def tap(self, target: str) -> None:
        if self._gestures:
            self._gestures.tap(target)

    @Slot(int)
    def playHint(self, key: int) -> None:
        if self._gestures:
            self._gestures.play_hint(key)

    @Slot()
    def interrupt(self) -> None:
        if self._gestures:
            self._gestures.interrupt()

    @Slot(str)
    def command(self, do: str) -> None:
        if self._gestures:
            self._gestures.command(Do(do))
            if self._gestures.held:
                self.aimRequested.emit()

    @Slot()
    def plead(self) -> None:
        if self._draft:
            self._draft.send()

    @Slot(str)
    def crown(self, player: str) -> None:
        if self._gestures:
            self._gestures.crown(player)

    @Slot(str)
    def keepWords(self, words: str) -> None:
        if self._gestures and self._gestures.question:
            self._gestures.kept_words[self._gestures.question.topic] = words

    @Slot(result=str)
    def keptWords(self) -> str:
        gestures = self._gestures
        return gestures.kept_words.get(gestures.question.topic, "") if gestures and gestures.question else ""

    @Slot(int)
    def answer(self, index: int) -> None:
        if self._gestures:
            self._gestures.answer(index)

    @Slot()
    def dismiss(self) -> None:
        if self._gestures:
            self._gestures.dismiss()

    @Slot()
    def putDown(self) -> None:
        if self._gestures:
            self._gestures.put_down()

    def _set(self, name: str, value: Row) -> None:
        if value != self._maps[name]:
            self._maps[name] = value
            getattr(self, f"{name}Changed").emit()

    @Slot()
    def _refresh_words(self) -> None:
        mine = self._draft is not None
        self._stage.show(scene.stage(self._state, mine, len(self._draft.waiting) if self._draft else 0))
        self._set("words", scene.latest_words(self._state, mine))

    def _state_map(self, table_is_target: bool) -> Row:
        state, view, draft, gestures = self._state, self._state.view, self._draft, self._gestures
        lord, pleader = view.seat(view.lord), view.seat(view.pleading)
        closed = sentence(state.lost.why) if state.lost is not None and state.lost.for_good else ""
        shown: Row = {
            "phase": view.phase,
            "role": "screen",
            "mission": state.mission,
            "lord": " · ".join(filter(None, (lord.player.name, presence(lord)))) if lord else "",
            "turn": view.turn,
            "clockRuns": view.clock_runs and state.lost is None,
            "silence": view.silence and view.phase != Phase.OVER,
            "pleading": view.pleading,
            "pleaderPortrait": portrait_art(pleader.player.portrait, pleader.glares) if pleader else "",
            "onlookers": scene.onlookers(view),
            "prompt": closed or prompt_line(view, view.announcement),
            "held": "",
            "waiting": 0,
            "open": [],
            "invitation": invitation(view) if gestures is None and view.addresses else {},
        }
        if draft is None or gestures is None:
            return shown
        me, held = view.seat(view.you), gestures.held
        can_blame = any(gestures.blame_offer(seat.player.id).why is None for seat in view.goblins)
        open_moves = {offer.do for offer in view.offers if offer.why is None} | ({Do.BLAME} if can_blame else set())
        line = closed or (gestures.guidance(held) if held else prompt_line(view, view.prompt, bool(draft.waiting)))
        return shown | {
            "role": view.role if view.role in (LORD_ROLE, GOBLIN_ROLE) else "watcher",
            "prompt": line,
            "urgent": view.you in (view.speaker, view.pleading) or bool(me and me.owes),
            "presides": view.presides,
            "pleads": view.pleading == view.you and view.mode == "spoken",
            "held": f"{HINT}{held.hint.key}" if held and held.hint else str(held.kind) if held else "",
            "waiting": len(draft.waiting),
            "token": bool(me and me.token),
            "open": sorted(map(str, open_moves)),
            "tableTarget": table_is_target,
            "canTell": any(
                view.offer(Do.TELL, card=h.number).why is None for h in draft.hand if h not in draft.waiting
            ),
            "glareLevel": min(3, 1 + next((s.glares for s in view.goblins if s.player.id == view.speaker), 0)),
        }

    def _hints(self) -> list[Row]:
        draft, view = self._draft, self._state.view
        if draft is None or view.role != GOBLIN_ROLE:
            return []
        free = {offer.card for offer in view.open_offers(Do.INTERRUPT) if offer.free}
        held = [hint for hint in draft.hand if hint not in draft.waiting]
        return [
            {
                "key": hint.key,
                "face": self._state.face(hint.number),
                "rolled": hint.rolled,
                "waits": hint in draft.waiting,
                "place": (draft.waiting if hint in draft.waiting else held).index(hint),
                "fan": len(held),
                "ribbon": tr("free interruption!")
                if hint.number in free
                else tr("told before")
                if hint.number in view.retold
                else "",
                "free": hint.number in free,
            }
            for hint in draft.hand
        ]

    def _question(self) -> Row:
        question = self._gestures.question if self._gestures else None
        if question is None:
            return {}
        return {
            "title": question.title,
            "text": question.text,
            "placeholder": question.placeholder,
            "suggestions": list(question.suggestions),
            "cautious": question.cautious,
            "complaint": question.complaint,
            "choices": [
                {"place": place, "caption": c.caption, "look": c.look, "face": c.face or {}}
                for place, c in enumerate(question.choices)
            ],
        }

    @Slot(object, bool)
    def _dramatise(self, posts: Sequence[Post], live: bool) -> None:
        for post in (post for post in posts if live and post.kind in _MOMENTS):
            self.moment.emit({"kind": post.kind, "by": post.by, "goblin": post.goblin, "level": post.level})
