"""How a round ended, as records for QML: the loser's comic end, who blamed whom, and the best line."""

from functools import cache

import msgspec
from msgspec import structs

from tabletop.chronicle.ends import FACE, end_for
from tabletop.client.transcript import Post
from tabletop.protocol.cards import in_language
from tabletop.protocol.view import Summary
from tabletop.resources import resource
from tabletop.rules.moves import GOBLIN_MOVES, Do
from tabletop.rules.round import LAST_GLARE
from tabletop.text import as_html, clipped, plain, words
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.parts import portrait_art
from tabletop.widgets.qml_types import Record
from tabletop.wording.language import language, tr
from tabletop.wording.story import heading

_QUOTED = 280  # characters; the story has the rest


class Pose(Record, frozen=True):
    """Where a layer is at one point of the scene, from 0 to 1, measured from where it is drawn."""

    at: float
    x: float = 0
    y: float = 0
    turn: float = 0
    scale: float = 1
    opacity: float = 1
    rush: bool = False  # it gathers speed on the way here, as a falling thing does


class Cutout(Record, frozen=True):
    """One layer of an end, on a canvas of 800 by 450."""

    art: str
    x: float = 0
    y: float = 0
    width: float = 800
    height: float = 450
    turn: float = 0
    poses: tuple[Pose, ...] = ()


class End(Record, frozen=True):
    title: str = ""
    caption: str = ""
    layers: tuple[Cutout, ...] = ()


class Quote(Record, frozen=True):
    heading: str = ""
    html: str = ""
    picture: str = ""  # of its card
    portrait: str = ""
    applause: int = 0


class WebGoblin(Record, frozen=True):
    name: str
    portrait: str


class WebArrow(Record, frozen=True):
    start: int  # a place among the goblins
    end: int
    count: int


class Heir(Record, frozen=True):
    id: str
    caption: str


class Ending(Record, frozen=True):
    title: str = ""
    end: End = End()  # with no layers, the round was adjourned
    words: Quote = Quote()
    goblins: tuple[WebGoblin, ...] = ()
    blames: tuple[WebArrow, ...] = ()
    heirs: tuple[Heir, ...] = ()
    next_round: bool = False  # a Council has no heir
    end_evening: bool = False


@cache
def _moves() -> dict[str, dict[str, tuple[Pose, ...]]]:
    """By end, and then by layer."""
    saved = resource("art", "ends", "moves.json").read_bytes()
    return msgspec.json.decode(saved, type=dict[str, dict[str, tuple[Pose, ...]]])


def comic_end(state: TableState, goblin: str, round: int, verdict: int) -> End:
    drawn, loser = end_for(round, verdict), state.transcript.players.get(goblin)
    if loser is None:
        return End()
    at, moves = drawn.face, _moves().get(drawn.id, {})
    face = Cutout(portrait_art(loser.portrait, LAST_GLARE), at.x, at.y, at.size, at.size, at.turn)
    layers = (
        structs.replace(face if name == FACE else Cutout(f"ends/{name}"), poses=moves.get(name, ()))
        for name in drawn.layers
    )
    return End(
        tr("{goblin} is executed").format(goblin=loser.name),
        in_language(drawn.caption, language()) or "",
        tuple(layers),
    )


def judge(post: Post) -> str:
    """The picture of whoever made one of the Dark Lord's moves."""
    return "lord" if post.by else "council"


def quote(state: TableState, post: Post, title: str, applause: int = 0) -> Quote:
    """A story that was told aloud is known by its cards."""
    author, faces = state.transcript.players.get(post.by), [state.face(number, post.round) for number in post.cards]
    text = post.text_in(language()) or words(", ".join(face.title for face in faces))
    return Quote(
        heading=title,
        html=as_html(clipped(text, _QUOTED)) + ("…" if len(plain(text)) > _QUOTED else ""),
        picture=faces[0].picture if faces else "",
        portrait=portrait_art(author.portrait) if author and post.kind in GOBLIN_MOVES else judge(post),
        applause=applause,
    )


def ending(state: TableState) -> Ending:
    view, summary = state.view, state.view.summary or Summary()
    involved = {player for grudge in summary.grudges for player in (grudge.by, grudge.goblin)}
    goblins = [seat.player for seat in view.goblins if seat.player.id in involved]
    seated = {seat.player.id for seat in view.goblins}
    places = {player.id: place for place, player in enumerate(goblins)}
    heirs = [offer.player for offer in view.may("crown")]
    others = [heir for heir in heirs[1:] if heir not in seated or heir == view.you]  # the rest have a seat to click

    def caption(player: str) -> str:
        if player == view.you:
            return tr("I shall rule")
        return tr("Crown {name}").format(name=view.name_of(player))

    end = comic_end(state, view.executed, view.round, summary.verdict)
    verdict = state.transcript.move(summary.verdict)
    skull = heading(verdict, state.transcript.players) if verdict and verdict.action else ""
    return Ending(
        title=skull or end.title or tr("Adjourned"),
        end=end,
        words=_parting_words(state, summary),
        goblins=tuple(WebGoblin(player.name, portrait_art(player.portrait)) for player in goblins),
        blames=tuple(
            WebArrow(places[grudge.by], places[grudge.goblin], grudge.count)
            for grudge in summary.grudges
            if grudge.by in places and grudge.goblin in places
        ),
        heirs=tuple(Heir(id, caption(id)) for id in (heirs[:1] + others)[:4]),
        next_round=bool(view.may("next_round")),
        end_evening=bool(view.may("end_evening")),
    )


def _parting_words(state: TableState, summary: Summary) -> Quote:
    if (loved := state.transcript.move(summary.best_loved)) and (loved.text or loved.cards):
        author = state.transcript.players.get(loved.by)
        title = tr("Best-loved line: {name}").format(name=author.name if author else "")
        return quote(state, loved, title, summary.applause)
    if (last := state.transcript.move(summary.last_words)) and last.text:
        return quote(state, last, tr("Famous last words") if last.kind == Do.PLEAD else tr("The Dark Lord"))
    return Quote()
