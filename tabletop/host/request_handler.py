"""Decides each request: either a refusal, or the entries to write. It changes nothing that is saved."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tabletop.host import admission, views
from tabletop.host.connection import Connection
from tabletop.host.lobby import Lobby
from tabletop.host.ports import BotPool, Journal, Refusal
from tabletop.host.table import Table
from tabletop.protocol import journal, limits, requests, wire
from tabletop.protocol.journal import Event, Private, Setup
from tabletop.protocol.reasons import Reason
from tabletop.rules import moves
from tabletop.rules.moves import LORD, Die, Do, Move, Why
from tabletop.rules.offers import aim
from tabletop.rules.play import deal, play, replay
from tabletop.rules.refusals import refusal
from tabletop.rules.round import FEWEST_GOBLINS, Round
from tabletop.text import Text, plain


@dataclass
class PendingEntry:
    """An entry that has no number yet."""

    events: Sequence[Event]
    private: Private = field(default_factory=Private)


def note(kind: str, by: str = "", goblin: str = "") -> PendingEntry:
    return PendingEntry([Event(kind, by, goblin)])


def require(condition: object, why: str) -> None:
    if not condition:
        raise Refusal(why)


@dataclass
class RequestHandler:
    table: Table
    lobby: Lobby
    seated: views.Seated
    journal: Journal
    bots: BotPool
    die: Die

    def decide(self, asker: Connection, request: requests.Request) -> list[PendingEntry]:
        if isinstance(request, requests.HostRequest):
            require(asker.host, Reason.NOT_THE_HOST)
            return self._for_the_host(asker.player, request)
        table, me = self.table, asker.player
        match request:
            case requests.Play():
                return self._play(me, request)
            case requests.Say(text=text):
                require(plain(_checked(text)).strip(), Why.TEXT_NEEDED)
                return [PendingEntry([Event(journal.SAY, me, text=text)])]
            case requests.Applaud(post=post):
                require(post in table.posts, Reason.STALE)
                require(table.posts[post] != me, Reason.OWN_POST)
                require((me, post) not in table.applause, Why.NOTHING_TO_DO)
                return [PendingEntry([Event(journal.APPLAUSE, me, table.posts[post], post=post)])]
            case requests.Rename(name=name, portrait=portrait):
                require(not table.is_playing(me), Reason.NOT_NOW)
                old, name = table.players[me], admission.distinct_name(table, admission.checked_name(name), me)
                player = journal.Player(me, name, portrait, old.bot, old.phone, old.watching)
                return [PendingEntry([Event(journal.RENAMED, me, player=player)])]
            case requests.Claim(seat=seat):
                if seat:
                    self._check_seat_can_move(seat, me, from_host=False)
                asker.claims = seat
                return []
            case requests.Leave():
                return [] if me in table.left else [note(journal.LEFT, me, me), *self._succession(me)]
        require(views.presides(table, self.seated, asker), Why.NOT_YOUR_MOVE)
        return self._between_rounds(me, request)

    def _play(self, me: str, request: requests.Play) -> list[PendingEntry]:
        round = self.table.round
        if round is None or request.round != self.table.round_number:
            raise Refusal(Why.ROUND_OVER)
        steps = request.moves
        require(len(steps) == 1 or [step.do for step in steps] == [Do.TELL, Do.BLAME], Reason.UNKNOWN_REQUEST)
        pendings = []
        for step in steps:
            move = Move(LORD if me == self.table.lord else me, step.do, step.goblin, step.cards, plain(step.text))
            if why := refusal(round, move):
                raise Refusal(why)
            require(step.aim == aim(round, step.do, step.goblin, bool(step.cards)), Reason.STALE)
            require(step.do is not Do.SEAT or step.goblin in self.table.candidates(), Reason.NO_SUCH_PLAYER)
            outcome = replay(round, move, self.die)
            pendings.append(self._pending(outcome.events, me, _checked(step.text) if move.has_words else ()))
            round = outcome.round
        return pendings

    def _between_rounds(self, me: str, request: requests.Request) -> list[PendingEntry]:
        table, lobby = self.table, self.lobby
        require(table.playing is None, Reason.NOT_NOW)
        if isinstance(request, requests.Crown):
            require(request.round == table.round_number, Reason.STALE)
            heirs = [*table.candidates(), table.lord]
            require(request.player in heirs and table.is_present(request.player), Reason.NO_SUCH_PLAYER)
            return [note(journal.CROWNED, me, request.player)]
        require(table.round is None, Reason.NOT_NOW)
        match request:
            case requests.Prepare(mode=mode, mission=mission, roll=roll):
                if roll:
                    lobby.roll_mission()
                elif mission is not None:
                    lobby.write_mission(mission)
                lobby.mode = mode or lobby.mode
                return []
            case requests.AddBot():
                require(len(table.lineup()) < limits.GOBLINS, Why.TABLE_FULL)
                worn = [player.name for player in table.players.values() if table.is_present(player.id)]
                bot = admission.newcomer(table, min(self.bots.names(), key=worn.count), bot=True)
                return [PendingEntry([Event(journal.JOINED, bot.id, player=bot)])]
            case requests.RemoveBot(player=player):
                require(table.is_present(player) and table.is_host_bot(player), Reason.NO_SUCH_PLAYER)
                return [note(journal.LEFT, me, player), *self._succession(player)]
            case requests.Start():
                require(request.round == table.round_number + 1, Reason.STALE)
                return [self._start()]
        raise Refusal(Reason.UNKNOWN_REQUEST)

    def _start(self) -> PendingEntry:
        table, lobby = self.table, self.lobby
        goblins = tuple(table.lineup())
        require(len(goblins) >= FEWEST_GOBLINS, Why.TOO_FEW_GOBLINS)
        lobby.choose_decks(lobby.decks)  # they may have been edited since they were chosen
        if not lobby.mission:
            lobby.roll_mission()
        cards = lobby.deck.cards
        setup = Setup(table.lord, goblins, lobby.mode, lobby.mission, wire.deck_hash(cards), len(cards))
        self.journal.freeze(setup.deck, cards)
        rolls = self._pending(deal(lobby.mode, len(cards), goblins, self.die).events, table.lord).events
        return PendingEntry([Event(journal.ROUND, table.lord, setup=setup), *rolls], Private(decks=lobby.decks))

    def _for_the_host(self, me: str, request: requests.HostRequest) -> list[PendingEntry]:
        table = self.table
        match request:
            case requests.ChooseDecks(decks=decks):
                require(table.round is None, Reason.NOT_NOW)
                self.lobby.choose_decks(decks)
                return []
            case requests.Lock(locked=locked):
                require(locked != table.locked, Why.NOTHING_TO_DO)
                return [note(journal.LOCKED if locked else journal.UNLOCKED, me)]
            case requests.NewCode():
                return [
                    PendingEntry([Event(journal.NEW_CODE, me)], Private(code=admission.new_code(unlike=table.code)))
                ]
            case requests.Kick(player=player):
                require(player != me and player in views.listed(table, self.seated), Reason.NO_SUCH_PLAYER)
                require(player not in table.kicked, Why.NOTHING_TO_DO)
                return [note(journal.KICKED, me, player), *self._fill_in_for(player, me), *self._succession(player)]
            case requests.StandIn(player=player):
                require(table.playing and table.is_playing(player), Reason.NOT_NOW)
                require(views.is_away(table, self.seated, player), Reason.NOT_AWAY)
                require(player not in table.stand_ins, Why.NOTHING_TO_DO)
                return [note(journal.STAND_IN, me, player)]
            case requests.GiveSeat(seat=seat, to=to):
                self._check_seat_can_move(seat, to, from_host=seat == me)
                return [note(journal.SEAT_GIVEN, to, seat)]
            case requests.ReplaceLord(player=player):
                self._round_with_no_lord()
                require(player in table.candidates(), Reason.NO_SUCH_PLAYER)
                require(not table.is_playing(player), Reason.ALREADY_PLAYING)
                return [note(journal.LORD_REPLACED, me, player)]
            case requests.EndRound():
                round = self._round_with_no_lord()
                require(request.round == table.round_number, Reason.STALE)
                return [self._pending(play(round, Move(LORD, Do.ADJOURN), self.die).events, me)]
        raise Refusal(Reason.UNKNOWN_REQUEST)

    def _round_with_no_lord(self) -> Round:
        table = self.table
        if table.playing is None:
            raise Refusal(Reason.NOT_NOW)
        require(views.is_away(table, self.seated, table.lord) or table.players[table.lord].bot, Reason.NOT_AWAY)
        return table.playing

    def _check_seat_can_move(self, seat: str, to: str, from_host: bool) -> None:
        table = self.table
        require(seat != to and seat in table.secrets.values() and seat not in table.kicked, Reason.NO_SUCH_PLAYER)
        require(not table.players[seat].watching, Reason.NO_SUCH_PLAYER)
        require(to in self.seated and not self.seated[to].local, Reason.NO_SUCH_PLAYER)
        require(from_host or views.is_away(table, self.seated, seat), Reason.NOT_AWAY)
        # One who holds a hand of their own would then know two.
        require(to != table.lord and not (table.round and to in table.round.goblins), Reason.ALREADY_PLAYING)

    def _fill_in_for(self, player: str, me: str) -> list[PendingEntry]:
        """A kicked goblin is benched. Where that cannot be, a bot takes the seat."""
        round = self.table.round
        if round is None or not self.table.is_playing(player):
            return []
        benched = play(round, Move(LORD, Do.BENCH, player), self.die)
        return [note(journal.STAND_IN, me, player) if benched.why else self._pending(benched.events, me)]

    def _succession(self, leaver: str) -> list[PendingEntry]:
        """In the lobby, a Dark Lord who goes is succeeded at once: by the host if possible."""
        table = self.table
        if leaver != table.lord or table.round is not None:
            return []
        hosts = [player for player, connection in self.seated.items() if connection.host]
        heirs = sorted(table.candidates(), key=lambda p: (p not in hosts, table.players[p].bot, p not in self.seated))
        return [note(journal.CROWNED, leaver, heir) for heir in heirs[:1]]

    def _pending(self, events: Sequence[moves.Event], me: str, text: Text = ()) -> PendingEntry:
        return PendingEntry(
            [
                Event(
                    str(event.kind),
                    by=(self.table.lord if index else me) if event.by else "",
                    goblin=event.goblin,
                    cards=event.cards,
                    count=len(event.cards) if event.kind == moves.ROLL else 0,
                    text=() if index else text,
                    level=event.level,
                    automatic=event.automatic,
                    free=event.free,
                    retold=event.retold,
                    undone=str(event.undone),
                )
                for index, event in enumerate(events)
            ]
        )


def _checked(text: Text) -> Text:
    require(len(plain(text)) <= limits.POST, Reason.POST_TOO_LONG)
    return text
