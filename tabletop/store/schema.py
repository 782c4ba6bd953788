"""The database's tables. A change here needs a migration and a fixture: see docs/formats.md."""

import sqlalchemy as sa

# Every migration, oldest first. Knowing them here keeps Alembic out of an ordinary start.
REVISIONS = ("0001",)

metadata = sa.MetaData()

# Alembic's own, and so no part of `metadata`.
version = sa.Table("alembic_version", sa.MetaData(), sa.Column("version_num", sa.String(32), primary_key=True))

# One row for each place that this computer has had at a table.
places = sa.Table(
    "places",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("table_id", sa.Text, nullable=False),
    sa.Column("role", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("secret", sa.Text, nullable=False),
    sa.Column("you", sa.Text, nullable=False),
    sa.Column("joined", sa.Integer, nullable=False),  # at which entry
    sa.Column("host", sa.Text, nullable=False),
    sa.Column("port", sa.Integer, nullable=False),
    sa.Column("draft", sa.Text, nullable=False),
    sa.Column("closed", sa.Boolean, nullable=False),
    sa.Column("visited", sa.Float, nullable=False),
    sqlite_autoincrement=True,
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("place", sa.ForeignKey("places.id"), primary_key=True),
    sa.Column("n", sa.Integer, primary_key=True),
    sa.Column("round", sa.Integer, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),  # of its first event
    sa.Column("entry", sa.Text, nullable=False),
    sa.Column("private", sa.Text),  # the host's alone
    sa.Index("entries_by_round", "place", "round", "kind", "n"),
)

rounds = sa.Table(
    "rounds",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("place", sa.ForeignKey("places.id"), nullable=False),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("deleted", sa.Boolean, nullable=False),
    sa.UniqueConstraint("place", "number", name="one_round_per_number"),
    sqlite_autoincrement=True,
)

decks = sa.Table(
    "decks",
    metadata,
    sa.Column("place", sa.ForeignKey("places.id"), primary_key=True),
    sa.Column("hash", sa.Text, primary_key=True),
    sa.Column("cards", sa.Text, nullable=False),
)

# From the card room, by a card's permanent id.
card_notes = sa.Table(
    "card_notes",
    metadata,
    sa.Column("card", sa.Text, primary_key=True),
    sa.Column("favourite", sa.Boolean, nullable=False),
    sa.Column("note", sa.Text, nullable=False),
)

card_excuses = sa.Table(
    "card_excuses",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("card", sa.Text, nullable=False),
    sa.Column("mission", sa.Text, nullable=False),
    sa.Column("excuse", sa.Text, nullable=False),
    sa.Column("at", sa.Float, nullable=False),
)
