"""Who may ask for what, beside the moves. Requests are checked here, and so are the offers that lead to them."""

from tabletop.host.connection import Connection
from tabletop.host.ports import Refusal, require
from tabletop.host.roster import Roster
from tabletop.protocol import limits
from tabletop.protocol import requests as r
from tabletop.protocol.reasons import Reason
from tabletop.rules.house import FEWEST_GOBLINS
from tabletop.rules.moves import LORD, Do, Move, Why

CHAIRS_MOVES = (Do.BENCH, Do.SEAT, Do.ADJOURN)


def allows(roster: Roster, asker: Connection, request: r.Request) -> bool:
    try:
        check(roster, asker, request)
    except Refusal:
        return False
    return True


def check(roster: Roster, asker: Connection, request: r.Request) -> None:
    """Raises `Refusal`. What the player typed is checked where it is used."""
    table, me = roster.table, asker.player
    match request:
        case r.Say() | r.Leave() | r.Watch():
            pass  # first, since every view asks
        case r.HostRequest():
            lent = isinstance(request, r.StandIn | r.Kick | r.ReplaceLord | r.EndRound)
            require(roster.keeps_order(asker) if lent else asker.host, Reason.NOT_THE_HOST)
            _for_the_host(roster, me, request)
        case r.Prepare() | r.AddBot() | r.RemoveBot() | r.Start() | r.Crown():
            require(roster.presides(asker), Why.NOT_YOUR_MOVE)
            # No bot hurries people out of their awards.
            require(not (table.evening_ended and (asker.bot_for or table.players[me].bot)), Reason.NOT_NOW)
            _between_rounds(roster, request)
        case r.EndEvening():
            require(roster.presides(asker) or roster.keeps_order(asker), Why.NOT_YOUR_MOVE)
            require(table.playing is None and table.setup is not None, Reason.NOT_NOW)
            require(request.ended != bool(table.evening_ended), Why.NOTHING_TO_DO)
        case r.Frown() | r.Vote():
            require(table.playing and request.question == table.question != "", Reason.STALE)
            require(isinstance(request, r.Vote) == bool(table.playing and table.playing.pleading), Reason.STALE)
            require(me in roster.voters and not asker.bot_for, Why.NOT_YOUR_MOVE)
        case r.Explain(post=post):
            require(table.playing and table.tally.unexplained and table.tally.unexplained[0] == post, Reason.STALE)
            require(table.tally.moves[post].by == me, Why.NOT_YOUR_MOVE)
        case r.MakeCard() | r.WriteMission():
            # At any time, so that a drawing is not lost to a round that began meanwhile.
            require(table.handmade.allowed, Reason.MAKING_IS_OFF)
            require(not (asker.bot_for or table.players[me].bot), Why.NOT_YOUR_MOVE)
        case r.Discard(post=post):
            require(post in table.handmade.made, Why.NOTHING_TO_DO)
            require(asker.host or table.handmade.made[post].by == me, Reason.NOT_THE_HOST)
        case r.Hide():
            require(roster.keeps_order(asker) or me == table.lord, Why.NOT_YOUR_MOVE)
        case r.Relieve(player=player):
            require(roster.keeps_order(asker) or (me == table.lord and player != me), Why.NOT_YOUR_MOVE)
            _absent_player(roster, player, request.bot)
        case r.SettleClaim(player=player, seat=seat):
            require(roster.keeps_order(asker) or me in (table.lord, table.claims.get(player)), Why.NOT_YOUR_MOVE)
            require(player in table.claims and seat in ("", table.claims[player]), Reason.STALE)
            if seat:
                _seat_can_move(roster, seat, player, even_if_here=seat == me)
        case r.Claim(seat=seat) if seat:
            _seat_can_move(roster, seat, me, even_if_here=roster.namesakes.get(me) == seat)
        case r.Play() if table.is_playing(me) and not asker.bot_for:
            chairs = roster.chairs(asker) and all(step.do in CHAIRS_MOVES for step in request.moves)
            require(chairs or not table.players[me].watching, Why.NOT_SEATED)
        case r.Rename():
            require(not table.is_playing(me), Reason.NOT_NOW)
        case r.Applaud(post=post):
            require(post in table.tally.moves and post not in table.tally.hidden, Reason.STALE)
            require(table.tally.moves[post].by != me, Reason.OWN_POST)
            require(me not in table.tally.applause.get(post, ()), Why.NOTHING_TO_DO)


def check_candidate(roster: Roster, player: str) -> None:
    """That this player could be given a part."""
    require(roster.table.wants_to_play(player), Reason.NO_SUCH_PLAYER)
    require(player not in roster.table.claims, Reason.CLAIM_PENDING)
    require(roster.can_draw(player), Reason.CANNOT_DRAW)


def _between_rounds(roster: Roster, request: r.Request) -> None:
    table = roster.table
    require(table.playing is None and (table.round is None or isinstance(request, r.Crown)), Reason.NOT_NOW)
    match request:
        case r.Crown():
            require(request.round == table.round_number, Reason.STALE)
            if table.has_a_council:
                require(table.round is not None and not request.player, Reason.NOT_NOW)
            else:
                check_candidate(roster, request.player)
        case r.AddBot():
            require(sum(map(roster.is_here, roster.lineup)) < limits.GOBLINS, Why.TABLE_FULL)
        case r.RemoveBot(player=player):
            require(not table.has_gone(player) and table.is_host_bot(player), Reason.NO_SUCH_PLAYER)
        case r.Start():
            require(request.round == table.round_number + 1, Reason.STALE)
            require(len(roster.lineup) >= FEWEST_GOBLINS, Why.TOO_FEW_GOBLINS)
            require(roster.can_draw(table.lord), Reason.CANNOT_DRAW)
            if table.has_a_council:
                require(len(roster.councillors) >= limits.COUNCIL_PEOPLE, Reason.TOO_FEW_PEOPLE)


def _for_the_host(roster: Roster, me: str, request: r.HostRequest) -> None:
    table = roster.table
    match request:
        case r.ChooseDecks():
            require(table.round is None, Reason.NOT_NOW)
        case r.AllowMaking():
            require(request.allowed != table.handmade.allowed, Why.NOTHING_TO_DO)
        case r.Lock():
            require(request.locked != table.locked, Why.NOTHING_TO_DO)
        case r.Kick(player=player):
            require(player != me and (player in roster.listed or table.wants_to_play(player)), Reason.NO_SUCH_PLAYER)
            require(player not in roster.people or not roster.people[player].host, Reason.NO_SUCH_PLAYER)
            require(player not in table.kicked, Why.NOTHING_TO_DO)
        case r.Trust(player=player):
            require(player != me and player in roster.listed and not table.players[player].bot, Reason.NO_SUCH_PLAYER)
        case r.StandIn():
            _absent_player(roster, request.player, bot=True)
        case r.GiveSeat():
            _seat_can_move(roster, request.seat, request.to, even_if_here=request.seat == me)
        case r.ReplaceLord() | r.EndRound():
            require(table.playing, Reason.NOT_NOW)
            require(not roster.is_here(table.lord) or table.players[table.lord].bot, Reason.NOT_AWAY)
            if isinstance(request, r.EndRound):
                require(request.round == table.round_number, Reason.STALE)
                return
            require(table.lord not in (request.player, ""), Reason.NO_SUCH_PLAYER)
            check_candidate(roster, request.player)
            require(not table.is_playing(request.player), Reason.ALREADY_PLAYING)


def _absent_player(roster: Roster, player: str, bot: bool) -> None:
    table, round = roster.table, roster.table.playing
    if round is None or not table.is_playing(player):
        raise Refusal(Reason.NOT_NOW)
    require(not roster.is_here(player), Reason.NOT_AWAY)
    if bot:
        require(player not in table.stand_ins, Why.NOTHING_TO_DO)
    elif why := table.rules.refusal(round, Move(LORD, Do.BENCH, player)):
        raise Refusal(why)


def _seat_can_move(roster: Roster, seat: str, to: str, even_if_here: bool = False) -> None:
    table = roster.table
    require(seat != to and seat in table.players and seat not in table.kicked, Reason.NO_SUCH_PLAYER)
    require(not table.is_host_bot(seat) and not table.players[seat].watching, Reason.NO_SUCH_PLAYER)
    require(to in roster.people and not roster.people[to].local, Reason.NO_SUCH_PLAYER)
    require(even_if_here or not roster.is_here(seat), Reason.NOT_AWAY)
    # One who holds a hand of their own would then know two.
    require(to != table.lord and not table.holds_a_hand(to), Reason.ALREADY_PLAYING)
