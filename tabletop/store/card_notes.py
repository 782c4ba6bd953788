"""What a player records about a card, by its permanent id. Apart from the queries, so as to load no SQLAlchemy."""

from msgspec import Struct


class Favourite(Struct, frozen=True):
    card: str
    favourite: bool


class Note(Struct, frozen=True):
    card: str
    text: str


class Excuse(Struct, frozen=True):
    card: str
    mission: str
    text: str
    at: float


class StruckOut(Struct, frozen=True):
    excuse: Excuse


CardNote = Favourite | Note | Excuse | StruckOut
