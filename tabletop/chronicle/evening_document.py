"""All the rounds at one table, under the evening's awards, its standings and its best lines."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.chronicle.line import name_of, portrait_of
from tabletop.chronicle.story_document import Culprit, Passage, StoryDocument, culprits, date_of, tell
from tabletop.client.awards import ceremony
from tabletop.decks.pictures import Pictures
from tabletop.protocol.events import Joined, Player
from tabletop.protocol.journal import Entry
from tabletop.protocol.view import Award
from tabletop.resources import art_file
from tabletop.wording import awards
from tabletop.wording.language import tr

if TYPE_CHECKING:
    from tabletop.store.archive import SavedRound

TOP_LINES = 10


@dataclass(frozen=True)
class Honour:
    name: str
    portrait: Path
    trophy: Path
    title: str
    citation: str


@dataclass(frozen=True)
class EveningDocument:
    title: str
    byline: str
    cast: str
    awards: list[Honour]
    standings: list[Culprit]  # their figures follow `Captions.standings_columns`
    top: list[Passage]  # the best first, each with its place in its heading
    rounds: list[StoryDocument]


def tell_evening(rounds: Sequence["SavedRound"], pictures: Pictures) -> EveningDocument:
    """`rounds` are oldest first, and there is at least one."""
    told, first, players = [tell(saved, pictures) for saved in rounds], rounds[0].label, rounds[-1].players
    entries = [entry for saved in rounds for entry in saved.entries]
    # The first lobby, where most players arrive, belongs to no round.
    arrivals = [Entry(0, 0, 0, (Joined(id, player),)) for id, player in players.items()]
    hall, gala = culprits(entries, players), ceremony([*arrivals, *entries], len(entries))
    applause = Counter[str]()
    for line in gala.lines:
        applause[line.by] += line.applause
    quotable = {passage.n: (passage, story) for story in told for passage in story.story if passage.line}
    best = [quotable[line.post] for line in gala.lines if line.post in quotable][:TOP_LINES]
    cast = dict.fromkeys([*(saved.label.setup.lord for saved in rounds), *(culprit.id for culprit in hall)])
    return EveningDocument(
        title=tr("An evening of excuses"),
        byline=date_of(first.began) + " · " + tr("Rounds: {count}").format(count=len(rounds)),
        cast=", ".join(players[id].name for id in cast if id in players),
        awards=[_honour(award, players) for award in gala.awards],
        standings=[replace(culprit, figures=(*culprit.figures, applause[culprit.id])) for culprit in hall],
        top=[_ranked(place, *pair) for place, pair in enumerate(best, 1)],
        rounds=[replace(story, best=None) for story in told],  # the top lines have said it
    )


def _honour(award: Award, players: Mapping[str, Player]) -> Honour:
    named = partial(name_of, players)
    face, trophy = portrait_of(players, award.player), art_file(f"awards/{award.title}")
    return Honour(named(award.player), face, trophy, awards.title(award), awards.citation(award, named))


def _ranked(place: int, passage: Passage, story: StoryDocument) -> Passage:
    where = f"{story.name}: {story.short_mission}."
    return replace(passage, heading=f"{place}. {passage.heading}", footnote=where, action=None)
