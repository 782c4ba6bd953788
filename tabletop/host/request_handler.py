"""Turns each request into the entries to write, or a refusal. It changes nothing but the Council's ballots."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import structs

from tabletop.host import admission, choices, permissions
from tabletop.host.connection import Connection
from tabletop.host.council import Council
from tabletop.host.lobby import Lobby
from tabletop.host.ports import BotPool, Journal, Refusal, require
from tabletop.host.quotations import quotations_of
from tabletop.host.roster import Roster
from tabletop.protocol import events as t
from tabletop.protocol import limits, wire
from tabletop.protocol import requests as r
from tabletop.protocol.cards import ANY_LANGUAGE, SIGNED, Card, CardWords, new_card_id
from tabletop.protocol.journal import Private
from tabletop.protocol.reasons import Reason
from tabletop.rules.dealer import Dealer
from tabletop.rules.events import Benched, Interrupted, Moved, Told, Versions
from tabletop.rules.house import Length, in_force
from tabletop.rules.moves import LORD, Die, Do, Move, Why
from tabletop.rules.offers import aim
from tabletop.rules.play import Outcome
from tabletop.text import Text, leaves_ink, one_line, plain, sanitize


@dataclass
class PendingEntry:
    """An entry that has no number yet."""

    events: Sequence[t.AnyEvent]
    private: Private = field(default_factory=Private)


def entries(*events: t.AnyEvent) -> list[PendingEntry]:
    return [PendingEntry([event]) for event in events]


class RequestHandler:
    def __init__(
        self,
        roster: Roster,
        lobby: Lobby,
        council: Council,
        journal: Journal,
        bots: BotPool,
        die: Die,
        stock_reasons: Sequence[Versions],
    ) -> None:
        self._roster, self._table, self._lobby = roster, roster.table, lobby
        self._journal, self._bots, self._die = journal, bots, die
        self._council = council
        # A glare's stock reason is known by its words, so the other languages are the host's and never a guest's.
        self._reasons = {plain(text): versions for versions in stock_reasons for text in versions.values()}

    @property
    def _dealer(self) -> Dealer:
        return Dealer(self._die, self._table.handmade.favoured)

    def decide(self, asker: Connection, request: r.Request, picture: str = "") -> list[PendingEntry]:
        """`picture` is the hash of a new card's. Without it, such a request is only checked."""
        permissions.check(self._roster, asker, request)
        table, me = self._table, asker.player
        match request:
            case r.Play():
                return self._play(asker, request)
            case r.Say(text=text):
                require(plain(_checked(text)).strip(), Why.TEXT_NEEDED)
                return entries(t.Said(me, text=text, versions=self._versions(asker, request.versions)))
            case r.Explain(post=post, text=text) if table.tally.unexplained:
                require(plain(_checked(text)).strip(), Why.TEXT_NEEDED)
                versions = self._reasons.get(plain(text), {})
                return entries(t.Explained(me, table.tally.unexplained[1], post, text=text, versions=versions))
            case r.Hide(post=post):
                require(post in table.worded, Why.NOTHING_TO_DO)
                return entries(*(t.Hidden(me, n) for n in (post, *quotations_of(post, self._journal))))
            case r.MakeCard():
                require(leaves_ink(title := one_line(request.title)), Reason.TITLE_NEEDED)
                require(len(title) <= limits.CARD_TITLE, Reason.TITLE_TOO_LONG)
                table.handmade.check_room(me, for_a_card=True)
                signed = {ANY_LANGUAGE: CardWords(title, SIGNED + table.players[me].name)}
                return entries(t.CardMade(me, Card(new_card_id(), signed, picture or None)))
            case r.WriteMission():
                require(leaves_ink(mission := sanitize(request.mission).strip()), Why.TEXT_NEEDED)
                require(len(mission) <= limits.MISSION, Reason.MISSION_TOO_LONG)
                table.handmade.check_room(me, for_a_card=False)
                return entries(t.MissionWritten(me, {ANY_LANGUAGE: mission}))
            case r.Discard():
                return entries(t.Discarded(me, request.post))
            case r.AllowMaking():
                return entries(t.MakingAllowed(me, request.allowed))
            case r.Frown():
                self._council.cast(me, Do.GLARE if request.frown else "")
                return []
            case r.Vote():
                self._council.cast(me, Do.EXECUTE if request.execute else Do.PARDON)
                return []
            case r.EndEvening():
                return entries(t.EveningEnded(me) if request.ended else t.PlayedOn(me))
            case r.Applaud(post=post):
                return entries(t.Applauded(me, table.tally.moves[post].by, post))
            case r.Rename(name=name, portrait=portrait):
                player = structs.replace(table.players[me], name=admission.checked_name(name), portrait=portrait)
                return entries(admission.named(t.Renamed, self._roster, player))
            case r.Claim(seat=seat):
                unchanged = seat == table.claims.get(me, "") and me not in table.wanted
                return [] if unchanged else entries(t.Claimed(me, seat))
            case r.SettleClaim(player=player, seat=seat):
                return _give(me, seat, player, asker.host and seat == me) if seat else entries(t.Claimed(player))
            case r.GiveSeat():
                return _give(me, request.seat, request.to, request.trusted)
            case r.Trust():
                return entries(t.Trusted(me, request.player, request.trusted))
            case r.Leave():
                return [] if me in table.left else entries(t.Left(me, me), *self._succession(me))
            case r.Watch():
                return self.come_back(me, request.watch)
            case r.Relieve(player=player, bot=False):
                return [self._for_the_lord(me, Do.BENCH, player)]
            case r.Relieve() | r.StandIn():
                return entries(t.StoodIn(me, request.player))
            case r.Prepare():
                return self._prepare(me, request)
            case r.ChooseDecks():
                return self.choose(me, decks=request.decks)
            case r.AddBot():
                worn = [table.players[player].name for player in self._roster.listed]
                joined = admission.newcomer(self._roster, min(self._bots.names(), key=worn.count), bot=True)
                return entries(structs.replace(joined, wanted=""))
            case r.RemoveBot(player=player):
                return entries(t.Left(me, player), *self._succession(player))
            case r.Start():
                return [self._start()]
            case r.Crown():
                return entries(t.Crowned(me, request.player))
            case r.Lock():
                return entries(t.Locked(me) if request.locked else t.Unlocked(me))
            case r.NewCode():
                return [PendingEntry([t.CodeChanged(me)], Private(code=admission.new_code(unlike=table.code)))]
            case r.Kick(player=player):
                return entries(t.Kicked(me, player), *self._succession(player)) + self._fill_in_for(player, me)
            case r.ReplaceLord():
                return entries(t.LordReplaced(me, request.player))
            case r.EndRound():
                return [self._for_the_lord(me, Do.ADJOURN)]
        raise Refusal(Reason.UNKNOWN_REQUEST)

    def council_move(self) -> list[PendingEntry]:
        """The next one that is due, if any."""
        round, move = self._table.playing, self._council.move_due()
        if round is None or move is None or self._table.rules.refusal(round, move):
            return []
        return [self._signed(self._table.rules.decide(round, move, self._dealer), "")]

    def come_back(self, me: str, watching: bool) -> list[PendingEntry]:
        """To play or to watch, and under a name that nobody has taken meanwhile."""
        table, old = self._table, self._table.players[me]
        renamed = admission.named(t.Renamed, self._roster, structs.replace(old, watching=watching))
        pending = entries(renamed) if renamed.player != old else []
        if me in table.left or (me in table.stand_ins and not watching):
            pending += entries(t.Returned(me, me))
        if watching and (me in table.left or not old.watching):
            pending += entries(*self._succession(me)) + self._fill_in_for(me, me)
        return pending

    def choose(self, me: str, **changes: Any) -> list[PendingEntry]:
        """Change some of the lobby's choices."""
        if "decks" in changes:
            self._lobby.mix(changes["decks"])
        old = self._table.choices
        return [] if (new := choices.changed(old, **changes)) == old else entries(structs.replace(new, by=me))

    def _play(self, asker: Connection, request: r.Play) -> list[PendingEntry]:
        me = asker.player
        table, round, dos = self._table, self._table.round, [step.do for step in request.moves]
        if round is None or request.round != table.round_number:
            raise Refusal(Why.ROUND_OVER)
        require(dos == [Do.TELL, Do.BLAME] or (len(dos) == 1 and dos[0] in list(Do)), Reason.UNKNOWN_REQUEST)
        pending = []
        for step in request.moves:
            as_lord = me == table.lord or (self._roster.chairs(asker) and step.do in permissions.CHAIRS_MOVES)
            move = Move(LORD if as_lord else me, Do(step.do), step.goblin, step.cards, plain(step.text), step.action)
            if why := table.rules.refusal(round, move):
                raise Refusal(why)
            require(step.aim == aim(round, move.do, move.goblin, bool(move.cards)), Reason.STALE)
            if move.do is Do.SEAT:
                require(move.goblin != table.lord, Reason.NO_SUCH_PLAYER)
                permissions.check_candidate(self._roster, move.goblin)
            text = _checked(step.text) if move.has_words and move.do is not Do.SWAP else ()
            outcome = table.rules.decide(round, move, self._dealer)
            round = outcome.round
            pending.append(self._signed(outcome, me, text, self._versions(asker, step.versions) if text else None))
        return pending

    def _versions(self, asker: Connection, versions: Versions) -> Versions:
        """A person could say one thing to the Dark Lord and another to the table."""
        is_bot = asker.bot_for or self._table.players[asker.player].bot
        return {language: _checked(text) for language, text in versions.items() if is_bot and text}

    def _prepare(self, me: str, request: r.Prepare) -> list[PendingEntry]:
        old = self._table.choices
        mode, rules, mission = request.mode or old.mode, request.rules or old.rules, old.mission
        if request.roll:
            mission = self._lobby.roll_mission(self._die)
        elif request.mission is not None:
            require(len(text := request.mission.strip()) <= limits.MISSION, Reason.MISSION_TOO_LONG)
            mission = {ANY_LANGUAGE: text} if text else {}
        return self.choose(me, mode=mode, rules=rules, mission=mission, length=request.length, house=request.house)

    def _start(self) -> PendingEntry:
        table, chosen = self._table, self._table.choices
        cards = self._lobby.mix(chosen.decks).cards
        made = table.handmade.cards_to_mix_into(cards)
        favoured = [number for number, post in enumerate(made, len(cards) + 1) if table.handmade.is_new(post)]
        cards += tuple(made.values())
        mission, goblins = chosen.mission or self._lobby.roll_mission(self._die), tuple(self._roster.lineup)
        deck, house = wire.deck_hash(cards), in_force(chosen.house, chosen.length, len(goblins))
        setup = t.Setup(table.lord, goblins, chosen.mode, mission, deck, len(cards), chosen.rules, house)
        self._journal.freeze(deck, cards)
        dealt = table.rules.deal(
            setup.round(), Dealer(self._die, favoured), choices.hint_pile(table, self._journal, cards)
        )
        private = Private(
            decks=chosen.decks, length="" if chosen.length == Length.ENDLESS else chosen.length, made=tuple(made)
        )
        return PendingEntry([t.RoundBegan(table.lord, setup), *dealt.events], private)

    def _fill_in_for(self, player: str, me: str) -> list[PendingEntry]:
        """A goblin who is gone for good is benched. Where that cannot be, a bot takes the seat."""
        round = self._table.playing
        if round is None or not self._table.is_playing(player):
            return []
        if self._table.rules.refusal(round, Move(LORD, Do.BENCH, player)):
            return entries(t.StoodIn(me, player))
        return [self._for_the_lord(me, Do.BENCH, player)]

    def _succession(self, leaver: str) -> list[t.Crowned]:
        """In the lobby, a Dark Lord who goes is succeeded at once: by the host if possible."""
        table, roster = self._table, self._roster
        if leaver != table.lord or table.round is not None:
            return []
        hosts = [player for player, connection in roster.people.items() if connection.host]
        heirs = sorted(roster.candidates, key=lambda p: (p not in hosts, table.players[p].bot, not roster.is_here(p)))
        return [t.Crowned(leaver, heir) for heir in heirs[:1]]

    def _for_the_lord(self, me: str, do: Do, goblin: str = "") -> PendingEntry:
        """A move of the Dark Lord's that is made for someone who is not there."""
        assert self._table.round is not None
        outcome = self._table.rules.decide(self._table.round, Move(LORD, do, goblin), self._dealer)
        return self._signed(outcome, me, absent=True)

    def _signed(
        self, outcome: Outcome, me: str, text: Text = (), versions: Versions | None = None, absent: bool = False
    ) -> PendingEntry:
        """The rules know the Dark Lord only by his title, and words only as plain text."""
        lead, *rest = outcome.events
        assert isinstance(lead, Moved)
        lead = structs.replace(lead, by=me, text=text, versions=versions or {})
        if isinstance(lead, Benched):
            lead.absent = absent or not self._roster.is_here(lead.goblin)
        elif isinstance(lead, Told | Interrupted):
            lead.credit = ", ".join(self._table.players[p].name for p in self._table.handmade.makers_of(lead.cards))
        lord = self._table.lord
        return PendingEntry([lead, *(structs.replace(e, by=lord) if isinstance(e, Moved) else e for e in rest)])


def _give(me: str, seat: str, to: str, trusted: bool) -> list[PendingEntry]:
    return entries(t.SeatGiven(to, seat), *[t.Trusted(me, seat, True)] * trusted)


def _checked(text: Text) -> Text:
    require(len(plain(text)) <= limits.POST, Reason.POST_TOO_LONG)
    return text
