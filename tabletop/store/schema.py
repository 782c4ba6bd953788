"""The database's tables. A change here needs a migration and a fixture: see docs/formats.md."""

from sqlalchemy import (
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

# Every migration, oldest first. Knowing them here keeps Alembic out of an ordinary start.
REVISIONS = ("0001",)

metadata = MetaData()

# Alembic's own, and so no part of `metadata`.
version = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))

# One row for each place that this computer has had at a table.
places = Table(
    "places",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Column("you", Text, nullable=False),
    Column("joined", Integer, nullable=False),  # at which entry
    Column("host", Text, nullable=False),
    Column("port", Integer, nullable=False),
    Column("draft", Text, nullable=False),
    Column("closed", Boolean, nullable=False),
    Column("visited", Float, nullable=False),
    sqlite_autoincrement=True,
)

entries = Table(
    "entries",
    metadata,
    Column("place", ForeignKey("places.id"), primary_key=True),
    Column("n", Integer, primary_key=True),
    Column("round", Integer, nullable=False),
    Column("kind", Text, nullable=False),  # of its first event
    Column("entry", Text, nullable=False),
    Column("private", Text),  # the host's alone
    Index("entries_by_round", "place", "round", "kind", "n"),
)

rounds = Table(
    "rounds",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("place", ForeignKey("places.id"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("deleted", Boolean, nullable=False),
    UniqueConstraint("place", "number", name="one_round_per_number"),
    sqlite_autoincrement=True,
)

decks = Table(
    "decks",
    metadata,
    Column("place", ForeignKey("places.id"), primary_key=True),
    Column("hash", Text, primary_key=True),
    Column("cards", Text, nullable=False),
)

# From the card room, by a card's permanent id.
card_notes = Table(
    "card_notes",
    metadata,
    Column("card", Text, primary_key=True),
    Column("favourite", Boolean, nullable=False),
    Column("note", Text, nullable=False),
)

card_excuses = Table(
    "card_excuses",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("card", Text, nullable=False),
    Column("mission", Text, nullable=False),
    Column("excuse", Text, nullable=False),
    Column("at", Float, nullable=False),
)
