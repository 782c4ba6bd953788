"""All the rounds at one table, under the evening's standings and its best lines."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from tabletop.chronicle.story_document import Culprit, Passage, StoryDocument, culprits, date_of, tell
from tabletop.decks.pictures import Pictures
from tabletop.protocol.events import Applauded
from tabletop.wording.language import tr

if TYPE_CHECKING:
    from tabletop.store.archive import SavedRound

TOP_LINES = 10


@dataclass(frozen=True)
class EveningDocument:
    title: str
    byline: str
    cast: str
    standings: list[Culprit]  # their figures follow `Captions.standings_columns`
    top: list[Passage]  # the best first, each with its place in its heading
    rounds: list[StoryDocument]


def tell_evening(rounds: Sequence["SavedRound"], pictures: Pictures) -> EveningDocument:
    """`rounds` are oldest first, and there is at least one."""
    told, first, players = [tell(saved, pictures) for saved in rounds], rounds[0].label, rounds[-1].players
    entries = [entry for saved in rounds for entry in saved.entries]
    hall = culprits(entries, players)
    applause = Counter(entry.lead.goblin for entry in entries if isinstance(entry.lead, Applauded))
    loved = [(passage, story) for story in told for passage in story.story if passage.applause and passage.line]
    loved.sort(key=lambda pair: (-pair[0].applause, not pair[0].text))
    cast = dict.fromkeys([*(saved.label.setup.lord for saved in rounds), *(culprit.id for culprit in hall)])
    return EveningDocument(
        title=tr("An evening of excuses"),
        byline=date_of(first.began) + " · " + tr("Rounds: {count}").format(count=len(rounds)),
        cast=", ".join(players[id].name for id in cast if id in players),
        standings=[replace(culprit, figures=(*culprit.figures, applause[culprit.id])) for culprit in hall],
        top=[_ranked(place, *pair) for place, pair in enumerate(loved[:TOP_LINES], 1)],
        rounds=[replace(story, best=None) for story in told],  # the top lines have said it
    )


def _ranked(place: int, passage: Passage, story: StoryDocument) -> Passage:
    return replace(passage, heading=f"{place}. {passage.heading}", footnote=f"{story.name}: {story.short_mission}.")
