"""What lies on the table, as records for QML: seats, cards, the latest words and the finale."""

import itertools
from collections.abc import Mapping

from tabletop.protocol.events import Explained
from tabletop.protocol.view import BENCHED_ROLE, LOBBY, WATCHER_ROLE, Seat, View
from tabletop.rules.actions import ACTION_CARDS
from tabletop.rules.moves import Do
from tabletop.rules.offers import TELL_AND_BLAME, Offer
from tabletop.text import Text, as_html, clipped, plain
from tabletop.widgets.game.records import SeatRow, StageRow, Utterance
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.parts import portrait_art
from tabletop.widgets.quick import Face
from tabletop.wording.language import language, tr
from tabletop.wording.prompts import presence
from tabletop.wording.story import heading

_LATEST_WORDS = 280  # characters; the story pane has the rest
_CARDS_ON_THE_TABLE = 4
_HOUSEKEEPING = (Do.BENCH, Do.SEAT)


def target_caption(offer: Offer | None) -> str:
    if offer is None:
        return ""
    captions = {
        Do.SUMMON: tr("summon"),
        **dict.fromkeys((Do.BLAME, TELL_AND_BLAME), tr("blame for free") if offer.free else tr("blame")),
        Do.INTERRUPT: tr("interrupt for free") if offer.free else tr("interrupt"),
        Do.GLARE: tr("glare"),
        Do.DEMAND: tr("demand"),
        Do.BENCH: tr("bench"),
    }
    return captions.get(offer.do, "")


def seats(state: TableState, targets: Mapping[str, Offer], mine: bool) -> list[SeatRow]:
    """`mine`: the screen is this player's own, not the room's."""
    view = state.view
    return [_seat(state, seat, target_caption(targets.get(seat.player.id)), mine) for seat in view.goblins]


def _seat(state: TableState, seat: Seat, target: str, mine: bool) -> SeatRow:
    view, id = state.view, seat.player.id
    you = mine and id == view.you
    speaks = id == view.speaker and view.phase != "over" and not view.pleading
    status = ""
    if id == view.executed:
        status = tr("executed")
    elif id == view.pleading:
        status = tr("pleading")
    elif speaks:
        status = tr("your turn") if you else tr("speaking")
    elif seat.owes and view.phase != "over":
        status = tr("owes an answer")
    elif mine and view.you == view.lord and id == view.waited_longest and view.turn and view.phase != "over":
        status = tr("waited longest")
    token = tr("has the token") if seat.token else tr("no token")
    if view.rules == ACTION_CARDS:
        token = tr("action cards: {count}").format(count=seat.actions)
    facts = tr("glares: {glares} of 3, hints: {hints}").format(glares=seat.glares, hints=seat.hints)
    pardons = tr("pardons: {count}").format(count=seat.pardons) if seat.pardons else ""
    return SeatRow(
        key=id,
        name=seat.player.name,
        portrait=portrait_art(seat.player.portrait, seat.glares),
        you=you,
        dealt=view.phase != LOBBY,
        glares=seat.glares,
        pardons=seat.pardons,
        hints=seat.hints,
        actions=seat.actions,
        token=seat.token,
        speaks=speaks,
        pleads=id == view.pleading,
        executed=id == view.executed,
        owes=bool(seat.owes),
        lost=seat.missing,
        tag="" if status and not seat.away else tr("you") if you else presence(seat),
        status=status,
        target=target,
        spoken=", ".join(filter(None, (seat.player.name, status, facts, token, pardons, presence(seat), target))),
    )


def onlookers(view: View) -> str:
    lines = []
    for role, line in ((BENCHED_ROLE, tr("On the bench: {names}")), (WATCHER_ROLE, tr("Watching: {names}"))):
        if names := [seat.player.name for seat in view.seats if seat.role == role and not seat.player.watching]:
            lines.append(line.format(names=", ".join(names)))
    return " · ".join(lines)


def stage(state: TableState, mine: bool, own_waiting: int) -> list[StageRow]:
    """The last story's cards, then those that someone else has put down. A new teller clears the table."""
    view = state.view
    writing = state.writing.get(view.speaker) if not (mine and view.speaker == view.you) else None
    coming = writing.count if writing else own_waiting
    teller, story = view.teller, view.story
    if teller and not story:
        # An answer has no cards, and those that it answers stay in sight.
        teller, story = next(((m.by, m.cards) for m in reversed(state.transcript.moves) if m.cards), ("", ()))
    if coming and teller != view.speaker:
        story = ()
    faces = [(teller, state.face(number), False) for number in story]
    if writing is not None:
        hidden = [Face()] * writing.count
        faces += [(view.speaker, face, True) for face in (hidden if writing.hidden else map(state.face, writing.cards))]
    rows: list[StageRow] = []
    for player, face, waits in faces[-max(1, _CARDS_ON_THE_TABLE - own_waiting) :]:
        key = f"{player}/{face.number}"
        key += "+" * sum(row.key.rstrip("+") == key for row in rows)
        rows.append(StageRow(key, player, face, waits, own=mine and player == view.you))
    return rows


def latest_words(state: TableState, mine: bool) -> Utterance:
    """What is being typed, or else what was said last."""
    view = state.view
    writers = [w for w in state.writing.values() if not (mine and w.player == view.you)]
    if writers:
        writing = max(writers, key=lambda w: (w.player == view.speaker, bool(w.text)))
        who = tr("{name} is writing…").format(name=view.name_of(writing.player))
        return Utterance(who, as_html(writing.text_in(language())), "writing", writing.player)
    last = next((move for move in reversed(state.transcript.moves) if move.kind not in _HOUSEKEEPING), None)
    if last is None:
        return Utterance()
    recent = itertools.takewhile(lambda post: post.n > last.n, reversed(state.posts))
    if reason := next((post for post in recent if post.kind == Explained.kind), None):
        return Utterance(heading(reason, state.transcript.players), _shortened(reason.text), reason.kind, reason.by)
    tally, title = state.transcript.tally, heading(last, state.transcript.players)
    if last.kind == Do.TELL and not last.text:
        title = tr("{name} is explaining…").format(name=title)
    return Utterance(
        heading=title,
        html=_shortened(last.text_in(language())),
        kind=last.kind,
        by=last.by,
        claps=tally.applause_for(last.n),
    )


def _shortened(text: Text) -> str:
    return as_html(clipped(text, _LATEST_WORDS)) + ("…" if len(plain(text)) > _LATEST_WORDS else "")
