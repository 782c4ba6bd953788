"""What the phone page says and how much it may send, taken from the desktop's own tables and catalogue."""

import re
import xml.etree.ElementTree as ET
from collections.abc import Iterable, Mapping
from functools import cache

import msgspec

from tabletop.bots.voice import plea_starters, sentence_starters
from tabletop.client.transcript import DISCUSSED
from tabletop.protocol import limits
from tabletop.protocol.reasons import PASSING
from tabletop.resources import resource
from tabletop.rules.round import FEWEST_GOBLINS
from tabletop.wording import help, prompts, reasons, story
from tabletop.wording.language import LANGUAGES


@cache
def _catalogue(language: str) -> dict[str, str]:
    messages = () if language == "en" else ET.parse(resource("i18n", f"{language}.ts")).iter("message")
    return {m.findtext("source", ""): text for m in messages if (text := m.findtext("translation"))}


def in_every_language(sentence: str) -> dict[str, str]:
    return {language: _catalogue(language).get(sentence, sentence) for language in LANGUAGES}


@cache
def page_words(language: str) -> bytes:
    """JSON. It does not go through `tr`, because a phone's language need not be the host's."""
    known = _catalogue(language)
    page = "".join(module.read_text("utf-8") for module in resource("web").rglob("*.mjs"))
    used = set(re.findall(r'qsTr\(\s*"([^"]+)"', page))

    def each(texts: Iterable[str]) -> list[str]:
        return [known.get(text, text) for text in texts]

    def translated(table: Mapping[str, str]) -> dict[str, str]:
        return dict(zip(map(str, table), each(table.values()), strict=True))

    return msgspec.json.encode(
        {
            "languages": LANGUAGES,
            "phrases": {source: text for source, text in known.items() if source in used},
            "reasons": {why: text.format(**reasons.FIGURES) for why, text in translated(reasons.SENTENCES).items()},
            "headings": translated(story.HEADINGS),
            "discussed": [event.kind for event in DISCUSSED],
            "glares": each(story.GLARES),
            "taken_back": translated(story.TAKEN_BACK),
            "footnotes": translated(story.FOOTNOTES),
            "prompts": translated(prompts.PROMPTS | prompts.TOUCH_PROMPTS),
            "decisions": translated(prompts.DECISIONS),
            "captions": translated(prompts.CAPTIONS),
            "presences": translated(prompts.PRESENCES),
            "example": [[f"/{picture}", *each(texts)] for picture, *texts in help.EXAMPLE],
            "tips": translated(help.TIPS),
            "rules": [
                each((one.title, one.text))
                for one in help.LESSONS
                if {*one.needs} <= {"forum", "lord"} and "{" not in one.text
            ],
            "starters": sentence_starters(language),
            "plea_starters": plea_starters(language),
            "fewest_goblins": FEWEST_GOBLINS,
            "passing": sorted(PASSING),
            "limits": {name: value for name, value in vars(limits).items() if name.isupper()},
        }
    )
