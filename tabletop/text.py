"""Players' words: plain text in bold, italic and struck runs, never markup."""

import html
import re
import unicodedata
from collections.abc import Iterable

from msgspec import Struct, structs

# Control characters, direction overrides and isolates, and non-characters. Joiners stay: emoji need them.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ufffc\ufffe\uffff]")
_SURROGATE = re.compile("[\ud800-\udfff]")
# Letters and marks that are drawn as nothing: fillers, the blank Braille cell and variation selectors.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U0001d159\U000e0100-\U000e01ef]"
)
_BREAK = re.compile("\r\n?|[\u2028\u2029]")
_BLANK_LINES = re.compile(r"\n(?:[ \t]*\n){2,}")


def sanitize(text: str) -> str:
    if text.isprintable() and "\ufffc" not in text:
        return text
    return _BLANK_LINES.sub("\n\n", encodable(_UNSAFE.sub("", _BREAK.sub("\n", text))))


def encodable(text: str) -> str:
    """Half an emoji, as left by cutting UTF-16 in the wrong place, cannot be sent or saved."""
    return _SURROGATE.sub("\ufffd", text)


def visible(text: str) -> str:
    """Without spaces, and whatever else leaves no ink."""
    return "".join(c for c in _BLANK.sub("", sanitize(text)) if not c.isspace() and unicodedata.category(c) != "Cf")


def leaves_ink(text: str) -> bool:
    """An accent with no letter under it does not count."""
    return any(not unicodedata.category(letter).startswith("M") for letter in visible(text))


def one_line(text: str) -> str:
    return " ".join(sanitize(text).split())


class Run(Struct, omit_defaults=True):
    text: str = ""
    bold: bool = False
    italic: bool = False
    strike: bool = False

    def __post_init__(self) -> None:
        self.text = sanitize(self.text)


Text = tuple[Run, ...]


def words(text: str) -> Text:
    return (Run(text),) if text else ()


def plain(text: Iterable[Run]) -> str:
    return "".join(run.text for run in text)


def clipped(text: Text, most: int) -> Text:
    kept = []
    for run in text:
        if most <= 0:
            break
        if run.text:
            kept.append(run if len(run.text) <= most else structs.replace(run, text=run.text[:most]))
            most -= len(run.text)
    return tuple(kept)


def ending(text: Text, most: int) -> Text:
    kept = []
    for run in reversed(text):
        if most <= 0:
            break
        if run.text:
            kept.append(run if len(run.text) <= most else structs.replace(run, text=run.text[-most:]))
            most -= len(run.text)
    return tuple(reversed(kept))


def as_html(text: Iterable[Run]) -> str:
    """Escaped, for an element styled `white-space: pre-wrap`."""
    parts = []
    for run in text:
        part = html.escape(run.text).replace("\n", "<br>")
        for tag, wanted in (("b", run.bold), ("i", run.italic), ("s", run.strike)):
            if wanted:
                part = f"<{tag}>{part}</{tag}>"
        parts.append(part)
    return "".join(parts)
