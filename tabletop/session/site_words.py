"""What the phone page says and how much it may send, taken from the desktop's own tables and catalogues."""

import xml.etree.ElementTree as ET
from collections.abc import Iterable, Mapping
from functools import cache

import msgspec

from tabletop.bots.voice import sentence_starters
from tabletop.protocol import limits
from tabletop.protocol.reasons import PASSING
from tabletop.resources import resource
from tabletop.rules.round import FEWEST_GOBLINS
from tabletop.wording import help, reasons, story
from tabletop.wording.language import LANGUAGES


def _catalogues(pattern: str) -> dict[str, str]:
    messages = (m for path in sorted(resource("i18n").glob(pattern)) for m in ET.parse(path).iter("message"))
    return {m.findtext("source", ""): text for m in messages if (text := m.findtext("translation"))}


@cache
def page_words(language: str) -> bytes:
    """JSON. It does not go through `tr`, because a phone's language need not be the host's."""
    known = _catalogues(f"*_{language}.ts")

    def each(texts: Iterable[str]) -> list[str]:
        return [known.get(text, text) for text in texts]

    def translated(table: Mapping[str, str]) -> dict[str, str]:
        return dict(zip(map(str, table), each(table.values()), strict=True))

    return msgspec.json.encode(
        {
            "languages": LANGUAGES,
            "phrases": _catalogues(f"web_{language}.ts"),
            "reasons": {why: text.format(**reasons.FIGURES) for why, text in translated(reasons.SENTENCES).items()},
            "headings": translated(story.HEADINGS),
            "glares": each(story.GLARES),
            "taken_back": translated(story.TAKEN_BACK),
            "example": [[f"/{picture}", *each(texts)] for picture, *texts in help.EXAMPLE],
            "tips": translated(help.TIPS),
            "rules": [each(section) for section in help.RULES],
            "starters": sentence_starters(language),
            "fewest_goblins": FEWEST_GOBLINS,
            "passing": sorted(PASSING),
            "limits": {name: value for name, value in vars(limits).items() if name.isupper()},
        }
    )
