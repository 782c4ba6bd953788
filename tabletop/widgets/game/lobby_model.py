"""What `lobby/Lobby.qml` binds to and calls."""

from PySide6.QtCore import Property, QObject, QTimer, Signal, Slot

from tabletop.protocol import requests
from tabletop.protocol.view import HERE, LOBBY, LORD_ROLE, WATCHER_ROLE, Seat
from tabletop.widgets.game.invitation import hosts_here, invitation, is_offline, may_flip
from tabletop.widgets.game.mission_draft import MissionDraft
from tabletop.widgets.game.records import WayIn
from tabletop.widgets.game.table_choices import TableChoices
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.keyed_list_model import KeyedListModel
from tabletop.widgets.parts import portrait_art
from tabletop.widgets.qml_types import Record, qml_model, record_property
from tabletop.wording.language import tr
from tabletop.wording.prompts import presence, prompt_line

_LONELY_AFTER_MS = 45_000


class LobbyGoblin(Record, frozen=True):
    key: str
    name: str
    portrait: str
    tag: str
    you: bool
    absent: bool


class LobbyStanding(Record, frozen=True):
    name: str
    portrait: str
    executions: int
    glares: int
    spoken: str


class LobbyScene(Record, frozen=True):
    throne: str = "lord-looming"
    lord: str = ""
    lord_key: str = ""
    no_mission: str = ""
    prompt: str = ""
    watchers: str = ""
    invitation: WayIn = WayIn()
    way_in: str = ""
    warns: bool = False  # `way_in` says why nobody can come
    lonely: bool = False
    hosts: bool = False
    may_flip: bool = False
    presides: bool = False
    may_start: bool = False
    may_add_bot: bool = False
    may_end: bool = False
    make: str = ""  # the caption, for one who may make cards or look after them
    standings: tuple[LobbyStanding, ...] = ()


@qml_model
class LobbyModel(QObject):
    sceneChanged = Signal()
    chosen = Signal(str)
    deedsWanted = Signal(str, int, int)  # about whom, and where

    def __init__(self, state: TableState, choices: TableChoices, parent: QObject) -> None:
        super().__init__(parent)
        self._state, self._choices = state, choices
        self._scene = LobbyScene()
        self._goblins, self._plaques = KeyedListModel(self), KeyedListModel(self)
        self._mission = MissionDraft(state, self)
        self.lonely = QTimer(self, singleShot=True, interval=_LONELY_AFTER_MS)
        self.lonely.timeout.connect(self._refresh)
        self.lonely.start()
        state.changed.connect(self._refresh)
        self._refresh()

    scene = record_property(LobbyScene, lambda self: self._scene, sceneChanged)
    mission = Property(MissionDraft, lambda self: self._mission, constant=True)
    goblins = Property(QObject, lambda self: self._goblins, constant=True)
    plaques = Property(QObject, lambda self: self._plaques, constant=True)

    @Slot(str)
    def choose(self, name: str) -> None:
        self.chosen.emit(name)

    @Slot(str, int, int)
    def offerDeeds(self, player: str, x: int, y: int) -> None:
        self.deedsWanted.emit(player, x, y)

    @Slot()
    def start(self) -> None:
        self._mission.share_and_ask(requests.Start(self._state.view.round + 1))

    @Slot()
    def _refresh(self) -> None:
        if self._state.view.phase != LOBBY:
            return
        self._goblins.show([self._figure(seat) for seat in self._state.view.goblins])
        self._plaques.show(self._choices.plaques())
        if (scene := self._survey()) != self._scene:
            self._scene = scene
            self.sceneChanged.emit()

    def _tag(self, seat: Seat) -> str:
        return tr("you") if seat.player.id == self._state.view.you else presence(seat)

    def _figure(self, seat: Seat) -> LobbyGoblin:
        player, you = seat.player, seat.player.id == self._state.view.you
        return LobbyGoblin(
            player.id, player.name, portrait_art(player.portrait), self._tag(seat), you, seat.presence != HERE
        )

    def _survey(self) -> LobbyScene:
        view = self._state.view
        lord = next((seat for seat in view.seats if seat.role == LORD_ROLE), None)
        watchers = ", ".join(seat.player.name for seat in view.seats if seat.role == WATCHER_ROLE)
        warning = tr("The table is locked.") if view.locked else ""
        if view.host and is_offline(self._state):
            warning = warning or tr("No network: only this computer can join.")
        alone = all(seat.player.bot or seat.player.id == view.you for seat in view.seats)
        if lonely := view.host and alone and not self.lonely.isActive():
            warning = warning or tr("Join the same Wi-Fi, turn mobile data off, and scan with the Camera app.")
        make = tr("Our own cards: {count}").format(count=view.cards_made) if view.cards_made else tr("Make a card")
        return LobbyScene(
            throne="lord-looming" if lord else "council",
            lord=" · ".join(filter(None, (lord.player.name, self._tag(lord)))) if lord else tr("The Council"),
            lord_key=lord.player.id if lord else "",
            no_mission=tr("What were the goblins sent to do?")
            if view.presides
            else tr("The mission is still a secret…"),
            prompt=prompt_line(view, view.prompt),
            watchers=watchers and tr("Watching: {names}").format(names=watchers),
            invitation=invitation(self._state),
            way_in=warning or tr("Scan with a phone, or open in any browser:"),
            warns=bool(warning),
            lonely=lonely,
            hosts=hosts_here(self._state),
            may_flip=may_flip(self._state),
            presides=view.presides,
            may_start=bool(view.may("start")),
            may_add_bot=bool(view.may("add_bot")),
            may_end=bool(view.may("end_evening")),
            make=make if view.may("make_card") or view.host else "",
            standings=self._standings(),
        )

    def _standings(self) -> tuple[LobbyStanding, ...]:
        players, spoken = self._state.transcript.players, tr("{name}. Executions: {executions}. Glares: {glares}.")
        worst_first = sorted(self._state.view.tallies, key=lambda shame: (-shame.executions, -shame.glares))
        return tuple(
            LobbyStanding(
                player.name,
                portrait_art(player.portrait, 3 if shame.executions else 0),
                shame.executions,
                shame.glares,
                spoken.format(name=player.name, executions=shame.executions, glares=shame.glares),
            )
            for shame in worst_first
            if (player := players.get(shame.player))
        )
