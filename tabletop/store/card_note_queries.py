"""The card room's favourites, notes and excuses in the database."""

from collections.abc import Iterable

from sqlalchemy import delete, select
from sqlalchemy.dialects.sqlite import insert

from tabletop.store.card_notes import CardNote, Excuse, Favourite, Note, StruckOut
from tabletop.store.database import Database
from tabletop.store.schema import card_excuses, card_notes


def read_card_notes(database: Database) -> list[CardNote]:
    notes: list[CardNote] = []
    for row in database.sql.execute(select(card_notes)):
        notes += [Favourite(row.card, row.favourite), Note(row.card, row.note)]
    excuses = database.sql.execute(select(card_excuses).order_by(card_excuses.c.id))
    return notes + [Excuse(row.card, row.mission, row.excuse, row.at) for row in excuses]


def save_card_notes(database: Database, notes: Iterable[CardNote]) -> None:
    """All of them or none. Raises `NotSaved`."""
    with database.writing() as sql:

        def mark(card: str, **column: object) -> None:
            # Only the one column, so that a second program's change to the other stands.
            row = insert(card_notes).values({"card": card, "favourite": False, "note": ""} | column)
            sql.execute(row.on_conflict_do_update(index_elements=["card"], set_=column))

        for card_note in notes:
            match card_note:
                case Favourite(card, favourite):
                    mark(card, favourite=favourite)
                case Note(card, text):
                    mark(card, note=text)
                case Excuse(card, mission, text, at):
                    sql.execute(insert(card_excuses).values(card=card, mission=mission, excuse=text, at=at))
                case StruckOut(excuse):
                    sql.execute(delete(card_excuses).filter_by(card=excuse.card, excuse=excuse.text, at=excuse.at))
