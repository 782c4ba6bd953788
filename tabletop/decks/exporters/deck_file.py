"""Writes a `.deck` file."""

import io
import zipfile
from pathlib import Path

import msgspec

from tabletop.decks import photos
from tabletop.decks.built_in import drawing_of
from tabletop.decks.custom_deck import CustomDeck, at, check_mission_lengths, check_missions
from tabletop.decks.deck_format import FORMAT, INDEX, VERSION, FiledCard, FiledWords, Index
from tabletop.decks.exporters.faces import picture_of
from tabletop.decks.shelf import Shelf
from tabletop.files import write_whole


def export(shelf: Shelf, id: str, deck: CustomDeck, path: Path) -> None:
    """The same deck always gives the same bytes. Built-in cards leave as copies, with raster pictures."""
    check_missions(len(deck.missions))
    check_mission_lengths(deck.missions)
    cards, pictures = [], {}
    for number, card in enumerate(deck.cards, 1):
        name, card_id, file = None, card.id, picture_of(shelf.pictures, number, card)
        if drawing_of(card) and file is not None:
            card_id, name = f"copy/{card.id.partition('/')[2]}", f"pictures/{card.picture}.jpg"
            with at(file):
                pictures[name] = photos.from_built_in_art(file.read_bytes())
        elif file is not None:
            name = f"pictures/{file.name}"
            with at(file):
                pictures[name] = file.read_bytes()
        cards.append(FiledCard(card_id, msgspec.convert(card.words, dict[str, FiledWords], from_attributes=True), name))
    index = msgspec.json.format(msgspec.json.encode(Index(FORMAT, VERSION, deck.name, cards, deck.missions, id)))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(zipfile.ZipInfo(INDEX), index, zipfile.ZIP_DEFLATED)
        for name, data in pictures.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    with at(path):
        write_whole(path.absolute(), packed.getvalue())
