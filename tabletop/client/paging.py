"""A post in pages that a room can read, and how long each takes."""

import math
import re

from msgspec import structs

from tabletop.text import Text, plain

_LINE, _LINES = 46, 7  # characters, and lines of them: what fits the big screen in large letters
_LETTERS_A_SECOND = 16
_LOOKING_UP_SECONDS = 1.5
_BREAKS = (re.compile(r"[.!?…][\"'»”)]*\s+|\n"), re.compile(r"[,;:—]\s+"), re.compile(r"\s+"))  # the best first


def pages(text: Text) -> list[Text]:
    """They end with a sentence where they can, and together leave out nothing but the space between them."""
    letters, found = plain(text), []
    start, last = len(letters) - len(letters.lstrip()), len(letters.rstrip())
    while start < last:
        end = start + _page_length(letters[start:last])
        found.append(_between(text, start, len(letters[:end].rstrip())))
        start = len(letters) - len(letters[end:].lstrip())
    return found


def reading_seconds(page: Text) -> float:
    return _LOOKING_UP_SECONDS + len(plain(page)) / _LETTERS_A_SECOND


def _page_length(letters: str) -> int:
    room, lines = 0, _LINES
    for paragraph in letters.splitlines(keepends=True):
        room += min(len(paragraph), lines * _LINE)
        lines -= math.ceil(len(paragraph) / _LINE)
        if lines <= 0:
            break
    if room == len(letters):
        return room
    room = min(room, len(letters) * 2 // 3)  # or the last page would be a word or two
    ends = (match.end() for kind in _BREAKS for match in reversed(list(kind.finditer(letters, 0, room))))
    return next((end for end in ends if end > room // 2), room)


def _between(text: Text, start: int, end: int) -> Text:
    kept, at = [], 0
    for run in text:
        if part := run.text[max(0, start - at) : max(0, end - at)]:
            kept.append(structs.replace(run, text=part))
        at += len(run.text)
    return tuple(kept)
