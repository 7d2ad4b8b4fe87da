"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "alerts",
        sa.Column("instance", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("message", sa.Text(), nullable=False),
        sa.Column("raised_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("instance", "key", name="pk_alerts"),
    )
    op.create_table(
        "audit",
        sa.Column("id", ID, nullable=False),
        sa.Column("instance", sa.Text()),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("target", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_audit"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "contacts",
        sa.Column("id", ID, nullable=False),
        sa.Column("instance", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("simulated", sa.Boolean(), nullable=False),
        sa.Column("name", sa.Text()),
        sa.Column("company", sa.Text()),
        sa.Column("profile_name", sa.Text()),
        sa.Column("phone", sa.Text()),
        sa.Column("profile", sa.JSON()),
        sa.Column("never_bot", sa.Boolean(), nullable=False),
        sa.Column("opted_out", sa.Boolean(), nullable=False),
        sa.Column("channel", sa.Text()),
        sa.Column("address", sa.Text()),
        sa.Column("last_inbound_at", sa.Double()),
        sa.Column("session_id", ID),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.Column("waiting_since", sa.Double()),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("supersedes", sa.Integer(), nullable=False),
        sa.Column("recent_replies", sa.JSON()),
        sa.PrimaryKeyConstraint("id", name="pk_contacts"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "ix_contacts_due",
        "contacts",
        ["due_at"],
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_table(
        "instances",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("overrides", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_instances"),
    )
    op.create_table(
        "notices",
        sa.Column("id", ID, nullable=False),
        sa.Column("instance", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("examples", sa.JSON(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_notices"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "operators",
        sa.Column("id", ID, nullable=False),
        sa.Column("username", sa.Text(), nullable=False),
        sa.Column("password_hash", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("instances", sa.JSON()),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_operators"),
        sa.UniqueConstraint("username", name="uq_operators_username"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "package_revisions",
        sa.Column("id", ID, nullable=False),
        sa.Column("instance", sa.Text(), nullable=False),
        sa.Column("package_id", sa.Text(), nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_package_revisions"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "ix_package_revisions_instance_package_id", "package_revisions", ["instance", "package_id"]
    )
    op.create_table(
        "packages",
        sa.Column("instance", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.Column("file_digest", sa.Text()),
        sa.Column("updated_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("instance", "id", name="pk_packages"),
    )
    op.create_table(
        "totals",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("labels", sa.Text(), nullable=False),
        sa.Column("value", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("name", "labels", name="pk_totals"),
    )
    op.create_table(
        "aliases",
        sa.Column("instance", sa.Text(), nullable=False),
        sa.Column("alias", sa.Text(), nullable=False),
        sa.Column("contact_id", ID, nullable=False),
        sa.ForeignKeyConstraint(
            ["contact_id"], ["contacts.id"], name="fk_aliases_contact_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("instance", "alias", name="pk_aliases"),
    )
    op.create_index("ix_aliases_contact_id", "aliases", ["contact_id"])
    op.create_table(
        "analyses",
        sa.Column("id", ID, nullable=False),
        sa.Column("instance", sa.Text()),
        sa.Column("contact_id", ID),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("trace", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["contact_id"], ["contacts.id"], name="fk_analyses_contact_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_analyses"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_analyses_contact_id", "analyses", ["contact_id"])
    op.create_table(
        "events",
        sa.Column("id", ID, nullable=False),
        sa.Column("instance", sa.Text(), nullable=False),
        sa.Column("contact_id", ID),
        sa.Column("ref", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("error", sa.Text()),
        sa.ForeignKeyConstraint(
            ["contact_id"], ["contacts.id"], name="fk_events_contact_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_events"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_events_contact_id", "events", ["contact_id"])
    op.create_index("ix_events_due_at", "events", ["due_at"])
    op.create_table(
        "logins",
        sa.Column("token_digest", sa.Text(), nullable=False),
        sa.Column("operator_id", ID, nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["operator_id"], ["operators.id"], name="fk_logins_operator_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("token_digest", name="pk_logins"),
    )
    op.create_index("ix_logins_operator_id", "logins", ["operator_id"])
    op.create_table(
        "parked",
        sa.Column("id", ID, nullable=False),
        sa.Column("instance", sa.Text(), nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("external_id", sa.Text(), nullable=False),
        sa.Column("contact_id", ID),
        sa.Column("is_echo", sa.Boolean(), nullable=False),
        sa.Column("event", sa.JSON(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["contact_id"], ["contacts.id"], name="fk_parked_contact_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_parked"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_parked_contact_id", "parked", ["contact_id"])
    op.create_index("ix_parked_external_id", "parked", ["external_id"])
    op.create_table(
        "sessions",
        sa.Column("id", ID, nullable=False),
        sa.Column("instance", sa.Text(), nullable=False),
        sa.Column("contact_id", ID, nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.Column("memory", sa.JSON(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("updated_at", sa.Double(), nullable=False),
        sa.Column("simulated", sa.Boolean(), nullable=False),
        sa.Column("segment", sa.Text()),
        sa.Column("intent", sa.Text()),
        sa.Column("lead", sa.Text()),
        sa.Column("notice_id", ID),
        sa.Column("expires_at", sa.Double()),
        sa.Column("closed_at", sa.Double()),
        sa.Column("outcome", sa.Text()),
        sa.Column("rating", sa.Integer()),
        sa.ForeignKeyConstraint(
            ["contact_id"], ["contacts.id"], name="fk_sessions_contact_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_sessions"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_sessions_contact_id", "sessions", ["contact_id"])
    op.create_index(
        "ix_sessions_expiring",
        "sessions",
        ["expires_at"],
        sqlite_where=sa.text("expires_at IS NOT NULL"),
        postgresql_where=sa.text("expires_at IS NOT NULL"),
    )
    op.create_index("ix_sessions_instance_created_at", "sessions", ["instance", "created_at"])
    op.create_index(
        "ix_sessions_one_open",
        "sessions",
        ["contact_id"],
        unique=True,
        sqlite_where=sa.text("closed_at IS NULL"),
        postgresql_where=sa.text("closed_at IS NULL"),
    )
    op.create_index(
        "ix_sessions_tagged",
        "sessions",
        ["notice_id"],
        sqlite_where=sa.text("notice_id IS NOT NULL"),
        postgresql_where=sa.text("notice_id IS NOT NULL"),
    )
    op.create_table(
        "demands",
        sa.Column("id", ID, nullable=False),
        sa.Column("instance", sa.Text(), nullable=False),
        sa.Column("session_id", ID, nullable=False),
        sa.Column("service", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("simulated", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["session_id"], ["sessions.id"], name="fk_demands_session_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_demands"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_demands_instance_id", "demands", ["instance", "id"])
    op.create_index("ix_demands_session_id", "demands", ["session_id"])
    op.create_table(
        "handoffs",
        sa.Column("id", ID, nullable=False),
        sa.Column("instance", sa.Text(), nullable=False),
        sa.Column("contact_id", ID, nullable=False),
        sa.Column("session_id", ID, nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("protocol", sa.Text(), nullable=False),
        sa.Column("team", sa.Text(), nullable=False),
        sa.Column("base_priority", sa.Integer(), nullable=False),
        sa.Column("rank", sa.Double(), nullable=False),
        sa.Column("summary", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("sla_due_at", sa.Double(), nullable=False),
        sa.Column("simulated", sa.Boolean(), nullable=False),
        sa.Column("topic", sa.Text()),
        sa.Column("churn", sa.JSON()),
        sa.Column("operator", sa.Text()),
        sa.Column("claimed_at", sa.Double()),
        sa.Column("answered_at", sa.Double()),
        sa.Column("escalated_at", sa.Double()),
        sa.Column("closed_at", sa.Double()),
        sa.ForeignKeyConstraint(
            ["contact_id"], ["contacts.id"], name="fk_handoffs_contact_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["session_id"], ["sessions.id"], name="fk_handoffs_session_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_handoffs"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_handoffs_contact_id", "handoffs", ["contact_id"])
    op.create_index("ix_handoffs_instance_created_at", "handoffs", ["instance", "created_at"])
    op.create_index("ix_handoffs_instance_status_rank", "handoffs", ["instance", "status", "rank"])
    op.create_index(
        "ix_handoffs_one_open",
        "handoffs",
        ["session_id"],
        unique=True,
        sqlite_where=sa.text("closed_at IS NULL"),
        postgresql_where=sa.text("closed_at IS NULL"),
    )
    op.create_index("ix_handoffs_protocol", "handoffs", ["protocol"])
    op.create_index("ix_handoffs_session_id", "handoffs", ["session_id"])
    op.create_index(
        "ix_handoffs_unanswered",
        "handoffs",
        ["sla_due_at"],
        sqlite_where=sa.text("closed_at IS NULL AND answered_at IS NULL AND escalated_at IS NULL"),
        postgresql_where=sa.text("closed_at IS NULL AND answered_at IS NULL AND escalated_at IS NULL"),
    )
    op.create_table(
        "messages",
        sa.Column("id", ID, nullable=False),
        sa.Column("instance", sa.Text(), nullable=False),
        sa.Column("contact_id", ID, nullable=False),
        sa.Column("session_id", ID, nullable=False),
        sa.Column("direction", sa.Text(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("sent_at", sa.Double(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("author_name", sa.Text()),
        sa.Column("channel", sa.Text()),
        sa.Column("address", sa.Text()),
        sa.Column("external_id", sa.Text()),
        sa.Column("ref", sa.Text()),
        sa.Column("turn_id", ID),
        sa.Column("due_at", sa.Double()),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("error", sa.Text()),
        sa.Column("extra", sa.JSON()),
        sa.ForeignKeyConstraint(
            ["contact_id"], ["contacts.id"], name="fk_messages_contact_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["session_id"], ["sessions.id"], name="fk_messages_session_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_messages"),
        sa.UniqueConstraint(
            "instance", "channel", "external_id", name="uq_messages_instance_channel_external_id"
        ),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_messages_contact_id_status", "messages", ["contact_id", "status"])
    op.create_index(
        "ix_messages_due",
        "messages",
        ["due_at"],
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_index(
        "ix_messages_sent",
        "messages",
        ["instance", "created_at", "author", "status", "contact_id"],
        sqlite_where=sa.text("direction = 'OUTBOUND'"),
        postgresql_where=sa.text("direction = 'OUTBOUND'"),
    )
    op.create_index("ix_messages_session_id_id", "messages", ["session_id", "id"])
    op.create_index(
        "ix_messages_undelivered",
        "messages",
        ["instance", "id"],
        sqlite_where=sa.text("error IS NOT NULL"),
        postgresql_where=sa.text("error IS NOT NULL"),
    )
    op.create_table(
        "turns",
        sa.Column("id", ID, nullable=False),
        sa.Column("instance", sa.Text(), nullable=False),
        sa.Column("session_id", ID, nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("simulated", sa.Boolean(), nullable=False),
        sa.Column("superseded", sa.Boolean(), nullable=False),
        sa.Column("state_before", sa.Text(), nullable=False),
        sa.Column("state_after", sa.Text(), nullable=False),
        sa.Column("verdict", sa.Text()),
        sa.Column("engine", sa.Text()),
        sa.Column("fallback", sa.Boolean(), nullable=False),
        sa.Column("success", sa.Boolean()),
        sa.Column("flags", sa.Text()),
        sa.Column("replies", sa.Integer(), nullable=False),
        sa.Column("input_tokens", sa.Integer(), nullable=False),
        sa.Column("output_tokens", sa.Integer(), nullable=False),
        sa.Column("trace", sa.JSON(), nullable=False),
        sa.Column("review", sa.Text()),
        sa.Column("reviewed_by", sa.Text()),
        sa.ForeignKeyConstraint(
            ["session_id"], ["sessions.id"], name="fk_turns_session_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_turns"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "ix_turns_figures",
        "turns",
        [
            "instance",
            "created_at",
            "simulated",
            "superseded",
            "success",
            "engine",
            "fallback",
            "verdict",
            "flags",
            "input_tokens",
            "output_tokens",
        ],
    )
    op.create_index(
        "ix_turns_flagged",
        "turns",
        ["instance", "id"],
        sqlite_where=sa.text("flags IS NOT NULL"),
        postgresql_where=sa.text("flags IS NOT NULL"),
    )
    op.create_index("ix_turns_session_id", "turns", ["session_id"])
    op.create_table(
        "media",
        sa.Column("message_id", ID, nullable=False),
        sa.Column("mime", sa.Text(), nullable=False),
        sa.Column("filename", sa.Text()),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["message_id"], ["messages.id"], name="fk_media_message_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("message_id", name="pk_media"),
    )
