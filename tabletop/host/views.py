"""Builds each seat's view by listing what that seat may see."""

from collections.abc import Callable
from copy import copy
from functools import partial

from msgspec import structs

from tabletop.host.connection import Connection
from tabletop.host.council import Council
from tabletop.host.decisions import decisions
from tabletop.host.lobby import Lobby
from tabletop.host.permissions import CHAIRS_MOVES, allows
from tabletop.host.roster import Roster
from tabletop.host.table import Table
from tabletop.protocol import limits, prompts, view
from tabletop.protocol.events import Mission
from tabletop.protocol.table_offers import table_offers
from tabletop.protocol.view import Ceremony, Piles, Poll, Seat, View, Writing
from tabletop.rules.house import FEWEST_GOBLINS, in_force
from tabletop.rules.moves import LORD, Do
from tabletop.rules.offers import Offer
from tabletop.rules.round import Round

_CARDS_OF_A_STORY_SHOWN = 6


def shown_writing(table: Table, connection: Connection) -> Writing | None:
    """A draft is shown only while its writer has the floor, and only with cards that they could play."""
    round, writing, player = table.playing, connection.writing, connection.player
    if round is None or writing is None or not (writing.cards or writing.text or writing.hidden):
        return None
    if all(table.rules.moment_refusal(round, player, do) for do in (Do.TELL, Do.PLEAD)):
        return None
    hand = list(round.goblins[player].hand) if player == round.speaker and round.pleading is None else []
    cards = []
    for card in writing.cards:
        if card in hand:
            hand.remove(card)
            cards.append(card)
    if writing.hidden:
        return Writing(player, count=len(cards), hidden=True)
    return Writing(player, tuple(cards), len(cards), writing.text, versions=writing.versions)


def public_view(
    roster: Roster,
    lobby: Lobby,
    addresses: tuple[str, ...],
    now: float,
    poll: Poll | None = None,
    ceremony: Ceremony | None = None,
) -> View:
    """What everyone at the table sees."""
    table = roster.table
    shared = View(
        you="",
        name=table.name,
        code=table.code,
        addresses=addresses,
        locked=table.locked,
        seats=tuple(_seat(roster, player) for player in roster.listed),
        lord=table.lord,
        round=table.round_number,
        mode=table.choices.mode,
        rules=table.rules_id,
        house=in_force(table.choices.house, table.choices.length, max(len(roster.lineup), FEWEST_GOBLINS)),
        length=table.choices.length,
        suggests_fresh=not (table.round or table.choices.house.fresh) and len(lobby.deck.cards) < limits.SMALL_DECK,
        ceremony=ceremony,
        cards_made=sum(bool(made.card) for made in table.handmade.made.values()) * table.handmade.allowed,
        mission=table.choices.mission,
        decks=table.choices.decks,
        deck_size=len(lobby.deck.cards),
        tallies=() if table.playing else tuple(s for s in table.tally.hall_of_shame() if s.player in roster.listed),
    )
    round, setup = table.round, table.setup
    if round is not None and setup is not None:
        shared = structs.replace(
            shared,
            phase=round.phase,
            mode=setup.mode,
            mission=setup.mission,
            deck=setup.deck,
            deck_size=setup.deck_size,
            speaker=round.speaker or "",
            turn=round.turn,
            house=round.house,
            blames=round.blames,
            piles=_piles(round),
            council=poll,
            clock=table.clock(now),
            clock_runs=table.clock_runs,
            first_circle=not round.circle_complete,
            silence=round.silence,
            teller=round.story.teller if round.story else "",
            story=round.story.cards[-_CARDS_OF_A_STORY_SHOWN:] if round.story else (),
            pleading=round.pleading or "",
            pleaded=round.pleading is not None and round.pleaded,
            executed=round.executed or "",
            waited_longest=round.waited_longest() or "",
            writing=tuple(writing for c in roster.connections if (writing := shown_writing(table, c))),
            summary=table.tally.summary() if round.over else None,
        )
    shared.announcement = prompts.announcement(shared)
    return shared


def own_view(
    public: View, roster: Roster, council: Council, connection: Connection, use_a_browser: Callable[[], Mission]
) -> View:
    """The public view, and what is this seat's alone."""
    table, player = roster.table, connection.player
    mine = copy(public)
    mine.you, mine.host, mine.presides = player, connection.host, roster.presides(connection)
    if not (draws := table.needed_to_play.issubset(connection.draws)):
        mine.mission = use_a_browser()  # the one line that every release shows
    if table.round is not None:
        plays = connection.bot_for or (draws and not table.players[player].watching)
        _add_hand_and_moves(mine, player if plays else "", roster, table.round)
        if roster.chairs(connection):
            mine.offers += tuple(offer for offer in _lords_offers(roster, table.round) if offer.do in CHAIRS_MOVES)
    if not (table.playing and table.is_playing(player)):
        mine.made = tuple(made for made in table.handmade.made.values() if connection.host or made.by == player)
    if mine.council and not connection.bot_for:
        mine.council = council.poll(player)
    posts, glare = table.tally.open_to_applause(player), table.tally.unexplained
    mine.table_offers = table_offers(mine, posts, partial(allows, roster, connection), glare)
    mine.prompt, mine.tips = prompts.prompt(mine), prompts.tips(mine)
    mine.decisions = tuple(decisions(roster, connection, mine))
    return mine


def _add_hand_and_moves(mine: View, player: str, roster: Roster, round: Round) -> None:
    is_lord = player == mine.lord != ""
    mine.offers = _lords_offers(roster, round) if is_lord else tuple(roster.table.rules.offers(round, player))
    if player in round.goblins:
        mine.hand, mine.actions = round.goblins[player].hand, round.goblins[player].actions
        mine.retold = tuple(card for card in mine.hand if card in round.told)


def _lords_offers(roster: Roster, round: Round) -> tuple[Offer, ...]:
    candidates = roster.candidates
    found = roster.table.rules.offers(round, LORD, [player for player in candidates if player not in round.goblins])
    # Those who have gone home cannot be seated again, which the rules cannot know.
    return tuple(o for o in found if not (o.do == Do.SEAT and o.why is None and o.goblin not in candidates))


def _piles(round: Round) -> Piles | None:
    if (hints := round.hint_pile) is None:
        return None
    piles = Piles(len(hints.left), hints.discarded(round.hints_held))
    if (actions := round.action_pile) is not None:
        piles.actions, piles.action_discards = len(actions.left), actions.discarded(round.actions_held)
    return piles


def _seat(roster: Roster, player: str) -> Seat:
    table, claims = roster.table, roster.table.claims.get(player, "")
    seat = Seat(
        table.players[player],
        view.GOBLIN_ROLE if player in roster.lineup else view.WATCHER_ROLE,
        roster.presence[player],
        away=not roster.is_here(player),
        stand_in=player in table.stand_ins,
        claims="" if roster.is_here(claims) else claims,
        waiting=player in roster.waiting,
        trusted=player in table.trusted,
    )
    if player == table.lord:
        seat.role = view.LORD_ROLE
    elif table.round is not None and (goblin := table.round.goblins.get(player)):
        seat.role = view.GOBLIN_ROLE if goblin.seated else view.BENCHED_ROLE
        seat.hints, seat.token, seat.owes = len(goblin.hand), goblin.token, goblin.owes or ""
        seat.token &= table.rules.has_tokens
        seat.actions, seat.swapped = len(goblin.actions), goblin.swapped
        seat.glares, seat.pardons, seat.has_told = goblin.glares, goblin.pardons, goblin.has_told
    return seat
