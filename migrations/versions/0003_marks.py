"""Marks that outlast an erasure, and a deadline for held replies."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
THREE_DAYS = 3 * 24 * 3600


def upgrade() -> None:
    op.create_table(
        "marks",
        sa.Column("id", ID, nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("fact", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_marks"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_marks_digest", "marks", ["digest"])
    op.create_table(
        "mark_key",
        sa.Column("id", ID, nullable=False, autoincrement=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_mark_key"),
    )
    op.execute(f"UPDATE messages SET due_at = created_at + {THREE_DAYS} WHERE status = 'held'")
