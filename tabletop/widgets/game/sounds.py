"""The table's sounds. QtMultimedia is slow to load and may be unusable, so it lives on a thread of its own."""

import logging
from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QThread, QUrl, Signal, Slot

from tabletop.client.transcript import Post, Section
from tabletop.lifetime import discard
from tabletop.log import quieten_qt
from tabletop.resources import resource
from tabletop.rules.events import PatienceRanOut
from tabletop.rules.moves import Do

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

_SOUNDS: dict[str, str] = {
    Do.BLAME: "blame",
    Do.INTERRUPT: "interrupt",
    Do.SILENCE: "silence",
    Do.PLEAD: "plea",
    Do.PARDON: "pardon",
    Do.EXECUTE: "execute",
    Do.SWAP: "card",
    PatienceRanOut.kind: "patience",
}
_VOLUME = 0.7


def sounds_of(posts: Sequence[Post], you: str) -> list[str]:
    def sound(post: Post) -> str | None:
        if post.kind in (Do.SUMMON, Do.BLAME) and post.goblin == you:
            return "turn"
        if post.kind == Do.GLARE:
            return f"glare-{min(max(post.level, 1), 3)}"
        if post.section is Section.DICE:
            return "roll"
        return "card" if post.kind == Do.TELL and post.cards else _SOUNDS.get(post.kind)

    return list(dict.fromkeys(filter(None, map(sound, posts))))


class Sounds(QObject):
    _wanted = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = QThread(self)
        self._player: _SoundPlayer | None = None

    def play(self, name: str) -> None:
        if self._player is None:
            self._player = _SoundPlayer()
            self._player.moveToThread(self._thread)
            self._wanted.connect(self._player.play)
            self._thread.finished.connect(self._player.discard)
            self._thread.start()
        self._wanted.emit(name)

    def finish(self) -> None:
        self._thread.quit()
        self._thread.wait()


class _SoundPlayer(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._effects: dict[str, QSoundEffect] = {}
        self._unusable = False

    @Slot()
    def discard(self) -> None:
        discard(self)

    @Slot(str)
    def play(self, name: str) -> None:
        if self._unusable:
            return
        quieten_qt()
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError as error:
            self._unusable = True
            logging.getLogger(__name__).warning("Playing without sound: %s", error)
            return
        if not QMediaDevices.audioOutputs():
            return
        if name not in self._effects:
            self._effects[name] = effect = QSoundEffect(self)
            effect.setSource(QUrl.fromLocalFile(resource("sounds", f"{name}.wav")))
            effect.setVolume(_VOLUME)
        self._effects[name].play()
