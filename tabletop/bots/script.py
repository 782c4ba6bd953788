"""The bots' lines as they are kept in resources/bots. docs/bots.md says how to write one."""

from functools import cache

import msgspec

from tabletop.resources import resource

LANGUAGES = ("en", "ru")

Words = dict[str, str]  # the same thing in each language
Lines = dict[str, tuple[Words, ...]]  # by occasion; each is a `string.Template`


class Vocabulary(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    names: tuple[str, ...]  # they take the characters in turn
    starters: tuple[str, ...]
    letters: str  # a pattern that tells this language's text from the other's
    stop_words: str
    dark_lord: str  # a pattern that finds the lines which make no sense before a Council
    quoted: str  # how a title stands in for a detail
    pictured: str  # what does so in a story about a card without words


class Script(msgspec.Struct, frozen=True):
    goblin: Lines  # for any character
    characters: dict[str, Lines]
    lord: Lines


@cache
def vocabulary(language: str) -> Vocabulary:
    """That language's, else the English one."""
    name = language if language in LANGUAGES else "en"
    return msgspec.json.decode(resource("bots", f"{name}.json").read_bytes(), type=Vocabulary)


@cache
def load_script() -> Script:
    parts = {part: resource("bots", f"{part}.json").read_bytes() for part in Script.__struct_fields__}
    return msgspec.convert({part: msgspec.json.decode(data) for part, data in parts.items()}, Script)


def clip(text: str, limit: int) -> str:
    """The text on one line, fit to stand inside a sentence."""
    text = " ".join(text.split())
    if len(text) > limit:
        return text[:limit].rsplit(" ", 1)[0].rstrip(".,;:…") + "…"
    return text if text.endswith("..") else text.removesuffix(".")
