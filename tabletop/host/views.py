"""Builds each seat's view by listing what that seat may see."""

from collections.abc import Mapping

from msgspec import structs

from tabletop.host.connection import Connection
from tabletop.host.lobby import Lobby
from tabletop.host.table import Table
from tabletop.protocol import view
from tabletop.protocol.view import Offer, Seat, View, Writing
from tabletop.rules.moves import LORD, Do
from tabletop.rules.offers import offers
from tabletop.rules.refusals import moment_refusal

_CARDS_OF_A_STORY_SHOWN = 6

Seated = Mapping[str, Connection]


def is_away(table: Table, seated: Seated, player: str) -> bool:
    return player in table.stand_ins or (player not in seated and not table.is_host_bot(player))


def presides(table: Table, seated: Seated, connection: Connection) -> bool:
    """Between rounds the host acts for a Dark Lord who is a bot or away, so that the table never waits for good."""
    if connection.player == table.lord:
        return True
    return connection.host and (table.players[table.lord].bot or is_away(table, seated, table.lord))


def listed(table: Table, seated: Seated) -> list[str]:
    """Those whom the round needs, those who are expected, and everyone who is listening."""
    return [
        p.id
        for p in table.players.values()
        if p.id == table.lord
        or table.is_playing(p.id)
        or (table.is_present(p.id) and not p.watching)
        or (p.id in seated and not seated[p.id].bot_for)
    ]


def shown_writing(table: Table, connection: Connection) -> Writing | None:
    """A draft is shown only while its writer has the floor, and only with cards that they could play."""
    round, writing, player = table.playing, connection.writing, connection.player
    if round is None or writing is None or not (writing.cards or writing.text or writing.hidden):
        return None
    if all(moment_refusal(round, player, do) for do in (Do.TELL, Do.PLEAD)):
        return None
    hand = list(round.goblins[player].hand) if player == round.speaker and round.pleading is None else []
    cards = []
    for card in writing.cards:
        if card in hand:
            hand.remove(card)
            cards.append(card)
    if writing.hidden:
        return Writing(player, count=len(cards), hidden=True)
    return Writing(player, tuple(cards), len(cards), writing.text)


def public_view(table: Table, lobby: Lobby, seated: Seated, addresses: tuple[str, ...], date: float) -> View:
    """What everyone at the table sees."""
    lineup = table.lineup() if table.round is None else []
    shared = View(
        you="",
        name=table.name,
        code=table.code,
        addresses=addresses,
        locked=table.locked,
        seats=tuple(_seat(table, seated, player, lineup) for player in listed(table, seated)),
        lord=table.lord,
        round=table.round_number,
        mode=lobby.mode,
        mission=lobby.mission,
        decks=lobby.decks,
        deck_size=len(lobby.deck.cards),
    )
    round, setup = table.round, table.setup
    if round is None or setup is None:
        return shared
    return structs.replace(
        shared,
        phase=round.phase,
        mode=setup.mode,
        mission=setup.mission,
        deck=setup.deck,
        deck_size=setup.deck_size,
        speaker=round.speaker or "",
        turn=round.turn,
        clock=table.clock(date),
        clock_runs=table.clock_runs,
        first_circle=not round.circle_complete,
        silence=round.silence,
        teller=round.story.teller if round.story else "",
        story=round.story.cards[-_CARDS_OF_A_STORY_SHOWN:] if round.story else (),
        pleading=round.pleading or "",
        executed=round.executed or "",
        waited_longest=round.waited_longest() or "",
        writing=tuple(writing for c in seated.values() if (writing := shown_writing(table, c))),
    )


def own_view(public: View, table: Table, seated: Seated, connection: Connection) -> View:
    """The public view, and what is this seat's alone."""
    player, round = connection.player, table.round
    mine = structs.replace(public, you=player, host=connection.host, presides=presides(table, seated, connection))
    if round is None:
        return mine
    if player == table.lord:
        candidates = table.candidates()
        found = offers(round, LORD, [newcomer for newcomer in candidates if newcomer not in round.goblins])
        # Those who have gone home cannot be seated again, which the rules cannot know.
        found = [o for o in found if not (o.do == Do.SEAT and o.why is None and o.goblin not in candidates)]
    else:
        found = offers(round, player)
        if player in round.goblins:
            mine.hand = round.goblins[player].hand
            mine.retold = tuple(card for card in mine.hand if card in round.told)
    mine.offers = tuple(
        Offer(o.do, o.goblin, o.card, o.why, o.aim, o.needs_words, o.free, o.glare_after) for o in found
    )
    return mine


def _seat(table: Table, seated: Seated, player: str, lineup: list[str]) -> Seat:
    claims = seated[player].claims if player in seated else ""
    seat = Seat(
        table.players[player],
        view.GOBLIN_ROLE if player in lineup else view.WATCHER_ROLE,
        away=is_away(table, seated, player),
        stand_in=player in table.stand_ins,
        claims=claims if claims and is_away(table, seated, claims) else "",
    )
    if player == table.lord:
        seat.role = view.LORD_ROLE
    elif table.round is not None and (goblin := table.round.goblins.get(player)):
        seat.role = view.GOBLIN_ROLE if goblin.seated else view.BENCHED_ROLE
        seat.hints, seat.token, seat.owes = len(goblin.hand), goblin.token, goblin.owes or ""
        seat.glares, seat.pardons, seat.has_told = goblin.glares, goblin.pardons, goblin.has_told
    return seat
