"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "places",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("you", sa.Text, nullable=False),
        sa.Column("joined", sa.Integer, nullable=False),
        sa.Column("host", sa.Text, nullable=False),
        sa.Column("port", sa.Integer, nullable=False),
        sa.Column("draft", sa.Text, nullable=False),
        sa.Column("closed", sa.Boolean, nullable=False),
        sa.Column("visited", sa.Float, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "entries",
        sa.Column("place", sa.Integer, sa.ForeignKey("places.id"), primary_key=True),
        sa.Column("n", sa.Integer, primary_key=True),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("entry", sa.Text, nullable=False),
        sa.Column("private", sa.Text),
    )
    op.create_index("entries_by_round", "entries", ["place", "round", "kind", "n"])
    op.create_table(
        "rounds",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("place", sa.Integer, sa.ForeignKey("places.id"), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("deleted", sa.Boolean, nullable=False),
        sa.UniqueConstraint("place", "number", name="one_round_per_number"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "decks",
        sa.Column("place", sa.Integer, sa.ForeignKey("places.id"), primary_key=True),
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("cards", sa.Text, nullable=False),
    )
    op.create_table(
        "card_notes",
        sa.Column("card", sa.Text, primary_key=True),
        sa.Column("favourite", sa.Boolean, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
    )
    op.create_table(
        "card_excuses",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("card", sa.Text, nullable=False),
        sa.Column("mission", sa.Text, nullable=False),
        sa.Column("excuse", sa.Text, nullable=False),
        sa.Column("at", sa.Float, nullable=False),
    )
