"""A story as Markdown, BBCode or the tags of dm.am. None can carry a picture, so a card's spoiler holds its words."""

import html
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path

from tabletop.chronicle.evening_document import EveningDocument
from tabletop.chronicle.line import Hint
from tabletop.chronicle.story_document import INKS, Captions, Culprit, Look, Passage, StoryDocument
from tabletop.text import Run, Text, one_line, words


class _Markup(ABC):
    brackets: tuple[str, str]  # around a tag

    def write(self, document: StoryDocument | EveningDocument) -> bytes:
        blocks = self._round(document, 1) if isinstance(document, StoryDocument) else self._evening(document)
        return ("\n\n".join(blocks) + "\n").encode()

    def _evening(self, evening: EveningDocument) -> Iterator[str]:
        captions = Captions()
        yield self.title(evening.title, 1)
        yield self.text(words(f"{captions.game} · {evening.byline}\n{evening.cast}"))
        if evening.awards:
            yield self.title(captions.awards, 2)
            yield self.bullets([f"{award.title} — {award.name}. {award.citation}" for award in evening.awards])
        yield self.title(captions.standings, 2)
        yield self._hall(captions.standings_columns, evening.standings)
        yield self.title(captions.top, 2)
        yield from map(self.passage, evening.top) if evening.top else [self.text(words(captions.no_applause))]
        for story in evening.rounds:
            yield from self._round(story, 2)

    def _round(self, document: StoryDocument, level: int) -> Iterator[str]:
        captions = Captions()
        game = f"{captions.game} · " if level == 1 else ""
        yield self.title(one_line(document.mission), level)
        yield self.text(words(game + "\n".join(document.credits)))
        yield self.title(captions.story, level + 1)
        yield from map(self.passage, document.story)
        yield self.title(document.ending, level + 1)
        if document.scene.caption:
            yield self.text((Run(document.scene.caption, italic=True),))
        if document.best:
            yield self.title(captions.best, level + 1)
            yield self.passage(document.best)
        if document.blames:
            yield self.title(captions.blames, level + 1)
            yield self.bullets(document.blames)
        if level == 1:
            yield self.title(captions.hall, 2)
            yield self._hall(captions.shame_columns, document.hall)

    def _hall(self, columns: Sequence[tuple[str, Path]], hall: Sequence[Culprit]) -> str:
        heads = [Captions().goblin, *(caption for caption, _ in columns)]
        return self.table(heads, [[culprit.name, *map(str, culprit.figures)] for culprit in hall])

    def text(self, text: Text) -> str:
        """Styles close at each line's end, so that none spans two paragraphs."""
        return "".join("\n".join(self._styled(line, run) for line in run.text.split("\n")) for run in text)

    def _styled(self, line: str, run: Run) -> str:
        line, (left, right) = self.escape(line), self.brackets
        for tag, wanted in (("b", run.bold), ("i", run.italic), ("s", run.strike)):
            if wanted and line.strip():
                line = f"{left}{tag}{right}{line}{left}/{tag}{right}"
        return line

    def notes(self, passage: Passage) -> str:
        return self.text((Run(passage.notes, italic=True),))

    @abstractmethod
    def escape(self, line: str) -> str: ...

    @abstractmethod
    def title(self, title: str, level: int) -> str: ...

    @abstractmethod
    def passage(self, passage: Passage) -> str: ...

    @abstractmethod
    def bullets(self, items: list[str]) -> str: ...

    @abstractmethod
    def table(self, heads: list[str], rows: list[list[str]]) -> str: ...


class Markdown(_Markup):
    """CommonMark, with GitHub's tables. Styles are tags, because asterisks fail beside punctuation and spaces."""

    brackets = ("<", ">")
    _SIGNS = re.compile(r"[\\`*_\[\]#|~$^]|:(?=//)|(?<=www)\.")
    _BLOCK_START = re.compile(r"^(\d+(?=[.)])|(?=[-+=:]))", re.MULTILINE)
    _INDENT = re.compile(r"^[ \t]+", re.MULTILINE)

    def escape(self, line: str) -> str:
        return self._SIGNS.sub(r"\\\g<0>", html.escape(line, quote=False))

    def text(self, text: Text) -> str:
        # Only now are the lines whole: "1" and ". Run" may have come in different runs.
        lines = self._BLOCK_START.sub(r"\1\\", self._INDENT.sub("", super().text(text).strip()))
        return re.sub(r"(?<=.)\n(?=.)", "  \n", lines)

    def title(self, title: str, level: int) -> str:
        return f"{'#' * level} {self.escape(title)}"

    def passage(self, passage: Passage) -> str:
        stress = "*" if passage.look is Look.ASIDE else "**"
        lines = [stress + self.escape(passage.heading.strip()) + stress, self.text(passage.text), self.notes(passage)]
        block = "\n\n".join(["  \n".join(filter(None, lines)), *map(self._spoiler, passage.hints)])
        return block if INKS[passage.look].paper == "transparent" else re.sub("^", "> ", block, flags=re.MULTILINE)

    def _spoiler(self, hint: Hint) -> str:
        # On one line: Markdown leaves an HTML block alone only up to the first blank line.
        text = html.escape(hint.text or hint.label).replace("\n", "<br>")
        return f"<details><summary>{html.escape(hint.label)}</summary><i>{text}</i></details>"

    def bullets(self, items: list[str]) -> str:
        return "\n".join(f"- {self.text(words(item))}" for item in items)

    def table(self, heads: list[str], rows: list[list[str]]) -> str:
        head, *body = (f"| {' | '.join(map(self.escape, row))} |" for row in (heads, *rows))
        return "\n".join([head, "|:--|" + "--:|" * (len(heads) - 1), *body])


class BBCode(_Markup):
    """Only the tags that nearly every forum has, so no tables."""

    brackets = ("[", "]")

    def escape(self, line: str) -> str:
        # Forums share no way to escape a bracket, so it becomes its full-width twin.
        return line.replace("[", "［").replace("]", "］")

    def title(self, title: str, level: int) -> str:
        return f"[b]{self.escape(title)}[/b]" if level != 2 else f"[b][u]{self.escape(title)}[/u][/b]"

    def passage(self, passage: Passage) -> str:
        heading = self.escape(passage.heading)
        heading = f"[i]{heading}[/i]" if passage.look is Look.ASIDE else f"[b]{self._inked(heading, passage.look)}[/b]"
        lines = [heading, self.text(passage.text), self.notes(passage), *map(self._spoiler, passage.hints)]
        return "\n".join(filter(None, lines))

    def _inked(self, heading: str, look: Look) -> str:
        # A glare's own gold is for a dark ground.
        return f"[color={INKS[Look.LORD if look is Look.WRATH else look].heading}]{heading}[/color]"

    def _spoiler(self, hint: Hint) -> str:
        label = self.escape(hint.label).replace('"', "”").replace("\\", "＼")
        return f'[spoiler="{label}"]{self.text((Run(hint.text or hint.label, italic=True),))}[/spoiler]'

    def bullets(self, items: list[str]) -> str:
        return "\n".join(["[list]", *(f"[*]{self.escape(item)}" for item in items), "[/list]"])

    def table(self, heads: list[str], rows: list[list[str]]) -> str:
        def figures(row: list[str]) -> str:
            return ", ".join(f"{head.lower()}: {figure}" for head, figure in zip(heads[1:], row[1:], strict=True))

        return self.bullets([f"{row[0]} — {figures(row)}" for row in rows])


class DmCode(BBCode):
    """For the forum dm.am, which has no colours, shows tags that it does not know, and drops a spoiler's title."""

    def _inked(self, heading: str, look: Look) -> str:
        return heading

    def _spoiler(self, hint: Hint) -> str:
        name = f"[b]{self.escape(hint.label)}[/b]"
        return f"{name}\n[spoiler]{self.text((Run(hint.text, italic=True),))}[/spoiler]" if hint.text else name

    def bullets(self, items: list[str]) -> str:
        # On one line, because the forum turns every line break into a gap.
        return "".join(["[ul]", *(f"[li]{self.escape(item)}[/li]" for item in items), "[/ul]"])
