"""Cases that last for days, who is at the desk, and the console's answered forms."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
COLUMNS = {
    "answered_by": sa.Text,
    "closed_by": sa.Text,
    "reply_due_at": sa.Double,
    "assignable_at": sa.Double,
    "assigned_until": sa.Double,
    "aside_since": sa.Double,
    "aside_until": sa.Double,
    "aside_reason": sa.Text,
    "aside_seconds": sa.Double,
    "alert": sa.Text,
}
TIMERS = {
    "reply_due_at": "reply_due_at IS NOT NULL AND escalated_at IS NULL",
    **{name: f"{name} IS NOT NULL" for name in ("assignable_at", "assigned_until", "aside_until")},
}
FIRST_TO_WRITE = """
    SELECT author_name FROM messages
    WHERE messages.session_id = handoffs.session_id AND direction = 'OUTBOUND'
      AND author IN ('operator', 'phone') AND messages.created_at >= handoffs.answered_at
    ORDER BY messages.id LIMIT 1
"""
LAST_TO_CLOSE = """
    SELECT actor FROM audit WHERE target = 'handoff:' || handoffs.id AND action IN ('resolve', 'return')
    ORDER BY audit.id DESC LIMIT 1
"""


def upgrade() -> None:
    _handoffs()
    op.create_table(
        "tags",
        *_owned("tags", "session"),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("instance", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("session_id", "name", name="pk_tags"),
    )
    op.create_index("ix_tags_instance_name", "tags", ["instance", "name"])
    op.create_table(
        "notified",
        *_owned("notified", "notice"),
        *_owned("notified", "session"),
        sa.PrimaryKeyConstraint("notice_id", "session_id", name="pk_notified"),
    )
    op.create_index("ix_notified_session_id", "notified", ["session_id"])
    op.execute(
        "INSERT INTO notified (notice_id, session_id)"
        " SELECT notice_id, id FROM sessions WHERE notice_id IN (SELECT id FROM notices)"
    )
    op.create_table(
        "presence",
        *_owned("presence", "operator"),
        sa.Column("present_until", sa.Double(), nullable=False),
        sa.Column("away", sa.Boolean(), nullable=False),
        sa.Column("teams", sa.JSON()),
        sa.Column("assigned_at", sa.Double()),
        sa.PrimaryKeyConstraint("operator_id", name="pk_presence"),
    )
    op.create_table(
        "submissions",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("answer", sa.JSON()),
        sa.PrimaryKeyConstraint("digest", name="pk_submissions"),
    )


def _handoffs() -> None:
    for name, kind in COLUMNS.items():
        op.add_column("handoffs", sa.Column(name, kind()))
    op.execute(
        "UPDATE handoffs SET reply_due_at = sla_due_at WHERE closed_at IS NULL AND answered_at IS NULL"
    )
    op.execute(f"UPDATE handoffs SET answered_by = ({FIRST_TO_WRITE}) WHERE answered_at IS NOT NULL")
    # Without an index, each handoff would read the whole trail.
    op.create_index("ix_audit_upgrade", "audit", ["target"])
    op.execute(
        f"UPDATE handoffs SET closed_by = COALESCE(({LAST_TO_CLOSE}), operator)"
        " WHERE status IN ('resolved', 'returned')"
    )
    op.drop_index("ix_audit_upgrade", "audit")
    op.drop_index("ix_handoffs_unanswered", "handoffs")
    for name, condition in TIMERS.items():
        where = sa.text(condition)
        op.create_index(f"ix_handoffs_{name}", "handoffs", [name], sqlite_where=where, postgresql_where=where)


def _owned(table: str, owner: str) -> tuple[sa.Column[int], sa.ForeignKeyConstraint]:
    key = f"{owner}_id"
    return sa.Column(key, ID, nullable=False, autoincrement=False), sa.ForeignKeyConstraint(
        [key], [f"{owner}s.id"], name=f"fk_{table}_{key}", ondelete="CASCADE"
    )
