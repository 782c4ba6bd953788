"""The deck that comes with the game: `NN-name.json` and `NN-name.svg` for each card."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec

from tabletop.protocol.cards import STANDARD_DECK, Card, CardWords, Deck
from tabletop.resources import resource


@cache
def standard_pictures() -> dict[str, Path]:
    """By card id. These are the only pictures ever drawn as SVG."""
    files = sorted(resource("cards").glob("[0-9]*.json"))
    return {f"{STANDARD_DECK}/{file.stem.partition('-')[2]}": file.with_suffix(".svg") for file in files}


@cache
def standard_missions() -> tuple[dict[str, str], ...]:
    return msgspec.json.decode(resource("cards", "missions.json").read_bytes(), type=tuple[dict[str, str], ...])


@cache
def standard_deck() -> Deck:
    decoder = msgspec.json.Decoder(dict[str, CardWords])
    cards = (
        Card(id, decoder.decode(svg.with_suffix(".json").read_bytes()), hashlib.sha256(svg.read_bytes()).hexdigest())
        for id, svg in standard_pictures().items()
    )
    return Deck(tuple(cards), standard_missions())
