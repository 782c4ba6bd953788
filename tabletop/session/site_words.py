"""What the phone page says and how much it may send, taken from the desktop's own tables and catalogue."""

import re
import xml.etree.ElementTree as ET
from collections.abc import Iterable, Mapping
from functools import cache

import msgspec

from tabletop.bots.voice import plea_starters, sentence_starters
from tabletop.client.transcript import DISCUSSED
from tabletop.palette import PAINTS, Colour
from tabletop.protocol import limits
from tabletop.protocol.reasons import PASSING
from tabletop.resources import resource
from tabletop.rules.house import FEWEST_GOBLINS, HAND_SIZES, House
from tabletop.wording import awards, choices, drawing, help, prompts, reasons, story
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

    plain = [one for one in help.LESSONS if {"forum", "lord"}.issuperset(one.needs)]

    def each(texts: Iterable[str]) -> list[str]:
        return [known.get(text, text) for text in texts]

    def translated(table: Mapping[str, str]) -> dict[str, str]:
        return dict(zip(map(str, table), each(table.values()), strict=True))

    def choosable(table: Mapping[str, tuple[str, str, str]]) -> dict[str, dict[str, str]]:
        return {
            id: {"icon": icon, "title": known.get(title, title), "text": known.get(text, text)}
            for id, (icon, title, text) in table.items()
        }

    return msgspec.json.encode(
        {
            "languages": LANGUAGES,
            "phrases": {source: text for source, text in known.items() if source in used},
            "reasons": {why: text.format(**reasons.FIGURES) for why, text in translated(reasons.SENTENCES).items()},
            "headings": translated(story.HEADINGS),
            "with_an_action": translated(story.WITH_AN_ACTION),
            "by_the_council": translated(story.BY_THE_COUNCIL),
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
            "lords_example": [[f"/{picture}", *each(texts)] for picture, *texts in help.LORDS_EXAMPLE],
            "lords_moves": [each(move) for move in help.LORDS_MOVES],
            # As the first release served it.
            "rules": [
                [title, " ".join(each(one.text for one in plain if one.title == source)).format(hand=House().hand)]
                for source, title in {one.title: known.get(one.title, one.title) for one in plain}.items()
            ],
            "lessons": [[*each((one.title, one.text)), *one.needs] for one in help.LESSONS],
            "rule_sets": choosable(choices.RULE_SETS),
            "lengths": choosable(choices.LENGTHS),
            "modes": choosable(choices.MODES),
            "house_rules": choosable(choices.HOUSE_RULES),
            "hand_sizes": list(HAND_SIZES),
            "usual_hand": House().hand,
            "titles": translated(awards.TITLES),
            "citations": translated(awards.CITATIONS),
            "ends": msgspec.json.decode(resource("art", "ends", "ends.json").read_bytes()),
            "end_moves": msgspec.json.decode(resource("art", "ends", "moves.json").read_bytes()),
            "paints": [list(paint) for paint in zip(PAINTS, each(drawing.PAINT_NAMES), strict=True)],
            "tools": [{**tool._asdict(), "name": known.get(tool.name, tool.name)} for tool in drawing.TOOLS],
            "easel": {"width": drawing.WIDTH, "height": drawing.HEIGHT, "ink": Colour.INK, "paper": Colour.PARCHMENT},
            "starters": sentence_starters(language),
            "plea_starters": plea_starters(language),
            "fewest_goblins": FEWEST_GOBLINS,
            "passing": sorted(PASSING),
            "limits": {name: value for name, value in vars(limits).items() if name.isupper()},
        }
    )
