"""The actions that customers confirm, and each contact's recent lookups that found nothing."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("contacts", sa.Column("recent_misses", sa.JSON(), nullable=True))
    op.create_table(
        "actions",
        sa.Column("id", ID, nullable=False),
        sa.Column("instance", sa.Text(), nullable=False),
        sa.Column("contact_id", ID, nullable=False),
        sa.Column("session_id", ID, nullable=False),
        sa.Column("turn_id", ID, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("args", sa.JSON(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("agent", sa.Text(), nullable=True),
        sa.Column("channel", sa.Text(), nullable=True),
        sa.Column("address", sa.Text(), nullable=True),
        sa.Column("due_at", sa.Double(), nullable=True),
        sa.Column("outcome_id", ID, nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_actions"),
        sa.ForeignKeyConstraint(
            ["contact_id"], ["contacts.id"], name="fk_actions_contact_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["session_id"], ["sessions.id"], name="fk_actions_session_id", ondelete="CASCADE"
        ),
        sqlite_autoincrement=True,
    )
    for column in ("contact_id", "session_id", "due_at"):
        op.create_index(f"ix_actions_{column}", "actions", [column])
