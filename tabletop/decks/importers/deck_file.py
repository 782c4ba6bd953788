"""Reads the `deck.json` of a `.deck` file."""

import json
import re

import msgspec

from tabletop.decks.custom_deck import DeckError, check_count, check_mission_lengths, check_missions
from tabletop.decks.deck_format import FORMAT, VERSION, Index
from tabletop.protocol.cards import BUILT_IN_DECKS
from tabletop.wording.language import tr

_PAST_A_LIMIT = re.compile(r"Expected `(\w+)` of length <= (\d+) - at (`key` in )?`\$\.(\w+)\[(\d+)\](.*)`")


class _Stamp(msgspec.Struct):
    format: str = ""
    version: int = 0


class _Skipped(msgspec.Struct, gc=False):
    pass


class _Outline(msgspec.Struct):
    """Counted before any is decoded."""

    cards: list[_Skipped] = []
    missions: list[_Skipped] = []


def read_index(data: bytes) -> Index:
    try:
        text = data.decode(json.detect_encoding(data))  # JSON is Unicode, so there is nothing to guess
        stamp = msgspec.json.decode(text, type=_Stamp)
        if stamp.format != FORMAT or stamp.version < 1:
            raise DeckError(tr("This is not a deck of this game."))
        if stamp.version > VERSION:
            raise DeckError(tr("This deck was saved by a newer version of the game. Update the game to open it."))
        outline = msgspec.json.decode(text, type=_Outline)
        check_count(len(outline.cards))
        check_missions(len(outline.missions))
        index = msgspec.json.decode(text, type=Index)
    except UnicodeError as error:
        raise DeckError(tr("The deck file is not in UTF-8. Save it again as UTF-8.")) from error
    except (ValueError, RecursionError) as error:
        raise DeckError(_cause(error)) from error
    check_mission_lengths(index.missions)
    seen = set()
    for number, card in enumerate(index.cards, 1):
        if card.id in seen or card.id.startswith(tuple(f"{deck}/" for deck in BUILT_IN_DECKS)):
            raise DeckError(tr("Card {number} has an id that belongs to another card.").format(number=number))
        seen.add(card.id)
    return index


def _cause(error: Exception) -> str:
    if (past := _PAST_A_LIMIT.fullmatch(str(error))) is None:
        return tr("The deck file is damaged ({error}).").format(error=error)
    kind, most, key, among, index, path = past.groups()
    if key:
        sentence = tr("A language's code has more than {most} characters.")
    elif kind == "object":
        sentence = tr("There are more than {most} languages.")
    elif kind == "array":
        sentence = tr("“{field}” has more than {most} lines.")
    else:
        sentence = tr("“{field}” has more than {most} characters.")
    place = (tr("card {number}") if among == "cards" else tr("mission {number}")).format(number=int(index) + 1)
    return f"{place}: {sentence.format(most=most, field=path.rpartition('.')[2].partition('[')[0])}"
