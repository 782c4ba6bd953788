"""What `Table.qml` binds to and calls."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Property, QObject, Signal, Slot

from tabletop.protocol.journal import Entry
from tabletop.protocol.view import GOBLIN_ROLE, LORD_ROLE
from tabletop.rules.moves import Do
from tabletop.rules.round import Phase
from tabletop.widgets.game import scene
from tabletop.widgets.game.gestures import HINT, TABLE, Gestures
from tabletop.widgets.game.invitation import invitation
from tabletop.widgets.game.keyed import KeyedModel, Row
from tabletop.widgets.game.pen import Pen
from tabletop.widgets.game.sitting import Sitting
from tabletop.widgets.parts import portrait_art
from tabletop.wording.language import tr
from tabletop.wording.prompts import announcement, prompt
from tabletop.wording.reasons import sentence

_MAP: Any = "QVariantMap"
_MOMENTS = (Do.SUMMON, Do.BLAME, Do.INTERRUPT, Do.GLARE, Do.PARDON, Do.DEMAND)


class TableModel(QObject):
    """Without a pen and gestures it serves the big screen, and then holds no hand at all."""

    stateChanged = Signal()
    wordsChanged = Signal()
    questionChanged = Signal()
    finaleChanged = Signal()
    moment = Signal(_MAP)
    asked = Signal()
    aimRequested = Signal()

    def __init__(
        self, sitting: Sitting, parent: QObject, pen: Pen | None = None, gestures: Gestures | None = None
    ) -> None:
        super().__init__(parent)
        self._sitting, self._pen, self._gestures = sitting, pen, gestures
        self._seats, self._hand, self._stage = KeyedModel(self), KeyedModel(self), KeyedModel(self)
        self._maps: dict[str, Row] = {"state": {}, "words": {}, "question": {}, "finale": {}}
        if gestures is None:
            sitting.changed.connect(self.refresh)
        else:
            gestures.changed.connect(self.refresh)
            gestures.asked.connect(self.asked)
        sitting.writing_changed.connect(self._refresh_words)
        sitting.pictured.connect(self.refresh)
        sitting.story_grew.connect(self._dramatise)
        sitting.context.restyled.connect(self.refresh)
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
        sitting, gestures = self._sitting, self._gestures
        targets = gestures.targets() if gestures else {}
        self._set("finale", scene.finale(sitting) if sitting.view.phase == Phase.OVER else {})
        self._set("state", self._state(TABLE in targets))
        self._seats.show(scene.seats(sitting, targets, mine=gestures is not None))
        self._hand.show(self._hints())
        self._set("question", self._question())
        self._refresh_words()

    @Slot(result=float)
    def clock(self) -> float:
        return self._sitting.clock()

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
        if self._pen:
            self._pen.send()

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
        mine = self._pen is not None
        self._stage.show(scene.stage(self._sitting, mine, len(self._pen.waiting) if self._pen else 0))
        self._set("words", scene.latest_words(self._sitting, mine))

    def _state(self, table_is_target: bool) -> Row:
        sitting, view, pen, gestures = self._sitting, self._sitting.view, self._pen, self._gestures
        lord, pleader = view.seat(view.lord), view.seat(view.pleading)
        state: Row = {
            "phase": view.phase,
            "role": "screen",
            "mission": sitting.mission,
            "lord": " · ".join(filter(None, (lord.player.name, scene.presence(lord)))) if lord else "",
            "turn": view.turn,
            "clockRuns": view.clock_runs and sitting.lost is None,
            "silence": view.silence and view.phase != Phase.OVER,
            "pleading": view.pleading,
            "pleaderPortrait": portrait_art(pleader.player.portrait, pleader.glares) if pleader else "",
            "onlookers": scene.onlookers(view),
            "prompt": announcement(view),
            "held": "",
            "waiting": 0,
            "open": [],
            "invitation": invitation(view) if gestures is None and view.addresses else {},
        }
        if pen is None or gestures is None:
            return state
        me, held = view.seat(view.you), gestures.held
        last_move = next((entry for entry in reversed(sitting.round_entries) if entry.is_move), None)
        pleaded = last_move is not None and last_move.events[0].kind == Do.PLEAD
        can_blame = any(gestures.blame_offer(seat.player.id).why is None for seat in view.goblins)
        open_moves = {offer.do for offer in view.offers if offer.why is None} | ({Do.BLAME} if can_blame else set())
        if sitting.lost is not None and sitting.lost.for_good:
            line = sentence(sitting.lost.why)
        else:
            line = gestures.guidance(held) if held else prompt(view, bool(pen.waiting), pleaded)
        return state | {
            "role": view.role if view.role in (LORD_ROLE, GOBLIN_ROLE) else "watcher",
            "prompt": line,
            "urgent": view.you in (view.speaker, view.pleading) or bool(me and me.owes),
            "presides": view.presides,
            "pleads": view.pleading == view.you and view.mode == "spoken",
            "held": f"{HINT}{held.hint.key}" if held and held.hint else str(held.kind) if held else "",
            "waiting": len(pen.waiting),
            "token": bool(me and me.token),
            "open": sorted(map(str, open_moves)),
            "tableTarget": table_is_target,
            "canTell": any(view.offer(Do.TELL, card=h.number).why is None for h in pen.hand if h not in pen.waiting),
            "glareLevel": min(3, 1 + next((s.glares for s in view.goblins if s.player.id == view.speaker), 0)),
        }

    def _hints(self) -> list[Row]:
        pen, view = self._pen, self._sitting.view
        if pen is None or view.role != GOBLIN_ROLE:
            return []
        free = {offer.card for offer in view.open_offers(Do.INTERRUPT) if offer.free}
        held = [hint for hint in pen.hand if hint not in pen.waiting]
        return [
            {
                "key": hint.key,
                "face": self._sitting.face(hint.number),
                "rolled": hint.rolled,
                "waits": hint in pen.waiting,
                "place": (pen.waiting if hint in pen.waiting else held).index(hint),
                "fan": len(held),
                "ribbon": tr("free interruption!")
                if hint.number in free
                else tr("told before")
                if hint.number in view.retold
                else "",
                "free": hint.number in free,
            }
            for hint in pen.hand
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
    def _dramatise(self, entries: Sequence[Entry], live: bool) -> None:
        for event in (event for entry in entries if live for event in entry.events if event.kind in _MOMENTS):
            moment: dict[str, Any] = {"kind": event.kind, "by": event.by, "goblin": event.goblin, "level": event.level}
            self.moment.emit(moment)
