"""Bytes as text."""

from charset_normalizer import from_bytes

from tabletop.decks.custom_deck import DeckError
from tabletop.wording.language import tr

TEXT_BYTES = 5 * 1000 * 1000  # twice what the fullest deck takes in UTF-16

FILES = ("utf_8", "utf_16", "cp1251", "cp1252")
ZIP_NAMES = ("utf_8", "cp866", "cp850")


def guess(data: bytes, among: tuple[str, ...] = FILES) -> str:
    """No reading is thrown out for looking messy: the best one wins."""
    best = from_bytes(data, cp_isolation=list(among), threshold=10).best()
    return best.encoding if best else "utf_8"


def label(encoding: str) -> str:
    """As other programs name it."""
    return encoding.upper().replace("_", "-").replace("CP125", "Windows-125")


def decode(data: bytes, encoding: str) -> str:
    """In an encoding that a person chose, a letter that does not fit shows as �."""
    text = data.decode(encoding, "replace")
    if "\0" in text:
        sentence = tr("This is not a text file in {encoding}. Save it as UTF-8 text or CSV, or choose its encoding.")
        raise DeckError(sentence.format(encoding=label(encoding)))
    return text.removeprefix("\ufeff")
