"""Which encoding a text file or an archive's file names are in."""

import codecs
import re

from charset_normalizer import from_bytes

from tabletop.decks.custom_deck import DeckError
from tabletop.wording.language import tr

TEXT_BYTES = 5 * 1000 * 1000  # twice what the fullest deck takes in UTF-16

# Each pair is the Russian code page and the Western one.
WINDOWS = ("cp1251", "cp1252")
DOS = ("cp866", "cp850")

_UTF16 = ("utf_16", "utf_16_le", "utf_16_be")
_RUSSIAN_WORD = re.compile(r"(?<![^\W\d_])[а-яё]{2,}(?![^\W\d_])", re.IGNORECASE)


def encoding_of(data: bytes, code_pages: tuple[str, str]) -> str:
    """The library judges by statistics, and a deck may be a few words. So what is certain is settled first."""
    candidates: tuple[str, ...] = code_pages
    high_halves = data.count(0) + data.count(4)  # of Latin and Cyrillic letters in UTF-16
    if 4 * high_halves > len(data) or data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        candidates = _UTF16
    elif data.decode("utf-8", "ignore").encode() == data:
        return "utf-8"
    elif _RUSSIAN_WORD.search(data.decode(code_pages[0], "replace")):  # no Western word is all accents
        return code_pages[0]
    # No reading is thrown out for looking messy: the best one wins.
    guess = from_bytes(data, cp_isolation=list(candidates), threshold=10, preemptive_behaviour=False).best()
    return guess.encoding if guess else "utf-8"


def decode(data: bytes) -> str:
    try:
        text = data.decode(encoding_of(data, WINDOWS))
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise DeckError(tr("This is not a text file. Save it as UTF-8 text or CSV."))
    return text.removeprefix("\ufeff")
