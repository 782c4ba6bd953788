"""What it makes sense for a seat to do beside its moves. The host offers those of them that it would allow."""

from collections.abc import Callable, Iterator, Sequence

import msgspec

from tabletop.protocol import requests as r
from tabletop.protocol.view import DOZING, GOBLIN_ROLE, HERE, LOBBY, LORD_ROLE, WATCHER_ROLE, Seat, TableOffer, View

_Proposal = tuple[str, r.Request, str, str]  # an offer's do, request, player and other


def table_offer(do: str, request: r.Request, player: str = "", other: str = "") -> TableOffer:
    fields = msgspec.to_builtins(request)
    del fields["id"]
    return TableOffer(do, fields, player, other)


def request_of(offer: TableOffer) -> r.Request:
    request: r.Request = msgspec.convert(offer.request, r.AnyRequest)
    return request


def table_offers(
    view: View, posts: Sequence[int], allowed: Callable[[r.Request], bool], glare: tuple[int, str] | None = None
) -> tuple[TableOffer, ...]:
    """`posts` are those that the seat may applaud. `glare` is the entry and the goblin of one that has no reason."""
    proposals = [*_proposals(view), *([("explain", r.Explain(glare[0]), glare[1], "")] if glare else [])]
    found = [table_offer(*proposal) for proposal in proposals if allowed(proposal[1])]
    return (*found, TableOffer("applaud", {"type": "applaud"}, posts=tuple(posts))) if posts else tuple(found)


def _proposals(view: View) -> Iterator[_Proposal]:
    you, me = view.you, view.seat(view.you)
    if me is None:
        return
    yield "say", r.Say(), "", ""
    yield "leave", r.Leave(), "", ""
    if not _is_playing(view, me):
        yield "rename", r.Rename(me.player.name, me.player.portrait), you, ""
    if not (view.in_play and _is_playing(view, me)):
        yield "make_card", r.MakeCard(), "", ""
        yield "write_mission", r.WriteMission(), "", ""
    yield "play" if me.player.watching else "watch", r.Watch(not me.player.watching), you, ""
    if _holds_no_hand(view, me) and not view.host:
        for seat in view.seats:
            if seat.presence != HERE and not (seat.player.bot or seat.player.watching) and me.claims != seat.player.id:
                yield "claim", r.Claim(seat.player.id), seat.player.id, ""
    if (poll := view.council) and view.pleading:
        yield "vote_pardon", r.Vote(poll.question), "", ""
        yield "vote_execute", r.Vote(poll.question, execute=True), "", ""
    elif poll:
        yield "unfrown" if poll.frowning else "frown", r.Frown(poll.question, not poll.frowning), "", ""
    if view.host or me.trusted or me.role == LORD_ROLE:
        yield "hide", r.Hide(), "", ""
    if (view.presides or view.host or me.trusted) and not view.in_play:
        yield "play_on" if view.ceremony else "end_evening", r.EndEvening(not view.ceremony), "", ""
    if view.presides and not view.in_play:
        yield from _between_rounds(view)
    if view.in_play and (view.host or me.trusted or me.role == LORD_ROLE):
        for seat in view.seats:
            if seat.presence != HERE and _is_playing(view, seat):
                yield "bench", r.Relieve(seat.player.id), seat.player.id, ""
                yield "stand_in", r.Relieve(seat.player.id, bot=True), seat.player.id, ""
    if view.host or me.trusted:
        yield from _for_the_host(view)


def _between_rounds(view: View) -> Iterator[_Proposal]:
    lobby = view.phase == LOBBY
    if view.house.council and not lobby:
        yield "next_round", r.Crown(view.round), "", ""
    # 25: the heir to suggest comes first.
    heirs = (s for s in view.seats if s.presence in (HERE, DOZING) and not s.player.watching)
    for seat in sorted(heirs, key=lambda s: (s.player.id != view.executed, s.away, s.role != LORD_ROLE, s.player.bot)):
        if not (view.house.council or (lobby and seat.role == LORD_ROLE)):
            yield "crown", r.Crown(view.round, seat.player.id), seat.player.id, ""
        if lobby and seat.player.bot:
            yield "remove_bot", r.RemoveBot(seat.player.id), seat.player.id, ""
    if lobby:
        yield "prepare", r.Prepare(), "", ""
        yield "add_bot", r.AddBot(), "", ""
        yield "start", r.Start(view.round + 1), "", ""


def _for_the_host(view: View) -> Iterator[_Proposal]:
    yield "unlock" if view.locked else "lock", r.Lock(not view.locked), "", ""
    yield "allow_making", r.AllowMaking(True), "", ""
    yield "forbid_making", r.AllowMaking(False), "", ""
    yield "new_code", r.NewCode(), "", ""
    yield "choose_decks", r.ChooseDecks(view.decks), "", ""
    free = [s.player for s in view.seats if s.presence == HERE and not s.player.watching and not _is_playing(view, s)]
    for seat in view.seats:
        id, own = seat.player.id, seat.player.id == view.you
        if seat.role == LORD_ROLE and view.in_play:
            yield from (("replace_lord", r.ReplaceLord(heir.id), id, heir.id) for heir in free)
            yield "end_round", r.EndRound(view.round), id, ""
        for taker in (player for player in free if not player.bot) if own or seat.presence != HERE else ():
            yield "move_seat" if own else "give_seat", r.GiveSeat(id, taker.id, own), id, taker.id
        yield "distrust" if seat.trusted else "trust", r.Trust(id, not seat.trusted), id, ""
        yield "kick", r.Kick(id), id, ""


def _is_playing(view: View, seat: Seat) -> bool:
    return view.phase != LOBBY and seat.role in (GOBLIN_ROLE, LORD_ROLE)


def _holds_no_hand(view: View, seat: Seat) -> bool:
    return seat.role == WATCHER_ROLE or (seat.role == GOBLIN_ROLE and view.phase == LOBBY)
