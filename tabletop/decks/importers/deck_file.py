"""Reads the `deck.json` of a `.deck` file."""

import msgspec

from tabletop.decks.custom_deck import DeckError, check_count
from tabletop.decks.deck_format import FORMAT, VERSION, Index
from tabletop.decks.importers.text_encoding import decode
from tabletop.protocol.cards import STANDARD_DECK
from tabletop.wording.language import tr


class _Stamp(msgspec.Struct):
    format: str = ""
    version: int = 0


def read_index(data: bytes) -> Index:
    text = decode(data)
    try:
        stamp = msgspec.json.decode(text, type=_Stamp)
        if stamp.format != FORMAT or stamp.version < 1:
            raise DeckError(tr("This is not a deck of this game."))
        if stamp.version > VERSION:
            raise DeckError(tr("This deck was saved by a newer version of the game. Update the game to open it."))
        index = msgspec.json.decode(text, type=Index)
    except (ValueError, RecursionError) as error:
        raise DeckError(tr("The deck file is damaged ({error}).").format(error=error)) from error
    check_count(len(index.cards))
    seen = set()
    for number, card in enumerate(index.cards, 1):
        if card.id in seen or card.id.startswith(f"{STANDARD_DECK}/"):
            raise DeckError(tr("Card {number} has an id that belongs to another card.").format(number=number))
        seen.add(card.id)
    return index
