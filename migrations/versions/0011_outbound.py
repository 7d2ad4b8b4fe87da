"""Messages that the business starts."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "outbound",
        sa.Column("id", ID, nullable=False),
        sa.Column("instance", sa.Text(), nullable=False),
        sa.Column("contact_id", ID, nullable=False),
        *(sa.Column(name, sa.Text(), nullable=False) for name in ("purpose", "channel", "status")),
        *(sa.Column(name, sa.Double(), nullable=False) for name in ("created_at", "send_at")),
        *(sa.Column(name, sa.Text()) for name in ("key", "text", "template")),
        sa.Column("variables", sa.JSON()),
        sa.Column("session_id", ID),
        *(sa.Column(name, sa.Double()) for name in ("due_at", "slot_at")),
        sa.Column("message_id", ID),
        sa.Column("reason", sa.Text()),
        sa.PrimaryKeyConstraint("id", name="pk_outbound"),
        sa.UniqueConstraint("key", "instance", name="uq_outbound_key_instance"),
        sa.ForeignKeyConstraint(
            ["contact_id"], ["contacts.id"], name="fk_outbound_contact_id", ondelete="CASCADE"
        ),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_outbound_contact_id", "outbound", ["contact_id"])
    for name, columns, moment in (
        ("ix_outbound_due", ["due_at", "id", "instance", "channel", "purpose"], "due_at"),
        ("ix_outbound_slots", ["instance", "channel", "slot_at"], "slot_at"),
    ):
        is_set = sa.text(f"{moment} IS NOT NULL")
        op.create_index(name, "outbound", columns, sqlite_where=is_set, postgresql_where=is_set)
