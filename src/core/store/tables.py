"""The schema. A change here needs a migration; a test compares the two."""

from typing import Any

import sqlalchemy as sa

from core.domain.messages import Author, Direction, Kind, Status
from core.domain.outbound import OutboundStatus, Purpose
from core.domain.records import ActionStatus, LeadStatus
from core.domain.states import (
    Alert,
    Engine,
    HandoffReason,
    HandoffStatus,
    Intent,
    Outcome,
    SessionState,
    Verdict,
)
from core.store.column_types import Id, Json, Moment, Named, Traced
from core.store.ledger import Fact

# A planner only picks a partial index for a query that spells out its condition, with no parameter.
OUTBOUND = "direction = 'OUTBOUND'"

metadata = sa.MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)


def _table(name: str, *parts: Any) -> sa.Table:
    # Without autoincrement SQLite would give an erased contact's id to the next one.
    return sa.Table(name, metadata, sa.Column("id", Id, primary_key=True), *parts, sqlite_autoincrement=True)


def _required(name: str, kind: Any = sa.Text, default: Any = None) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, default=default)


def _key(name: str, kind: Any = sa.Text) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True)


def _owner(name: str, *, index: bool = True, **options: Any) -> sa.Column[Any]:
    """Deleting the owner deletes this row, which is what makes erasing a contact complete."""
    target = sa.ForeignKey(f"{name}s.id", ondelete="CASCADE")
    return sa.Column(f"{name}_id", Id, target, index=index, **{"nullable": False, **options})


def _partial(name: str, *columns: str, where: str, unique: bool = False) -> sa.Index:
    return sa.Index(
        name, *columns, unique=unique, sqlite_where=sa.text(where), postgresql_where=sa.text(where)
    )


# Conversations

contacts = _table(
    "contacts",
    _required("instance"),
    _required("created_at", Moment),
    _required("simulated", sa.Boolean, False),
    sa.Column("name", sa.Text),
    sa.Column("company", sa.Text),
    sa.Column("profile_name", sa.Text),
    sa.Column("phone", sa.Text),
    sa.Column("profile", Json),
    _required("never_bot", sa.Boolean, False),
    _required("opted_out", sa.Boolean, False),
    sa.Column("channel", sa.Text),
    sa.Column("address", sa.Text),
    sa.Column("last_inbound_at", Moment),
    sa.Column("session_id", Id),
    _required("version", sa.Integer, 0),
    sa.Column("due_at", Moment),
    sa.Column("waiting_since", Moment),
    _required("attempts", sa.Integer, 0),
    _required("supersedes", sa.Integer, 0),
    sa.Column("recent_replies", Json),
    sa.Column("fields", Json),
    sa.Column("recent_misses", Json),
    sa.Index(None, "instance", "id"),
    _partial("ix_contacts_due", "due_at", where="due_at IS NOT NULL"),
)

aliases = sa.Table("aliases", metadata, _key("instance"), _key("alias"), _owner("contact"))

sessions = _table(
    "sessions",
    _required("instance"),
    _owner("contact"),
    _required("state", Named(SessionState)),
    _required("data", Json),
    _required("memory", Json),
    _required("created_at", Moment),
    _required("updated_at", Moment),
    _required("simulated", sa.Boolean, False),
    sa.Column("segment", sa.Text),
    sa.Column("intent", Named(Intent)),
    sa.Column("notice_id", Id),
    sa.Column("expires_at", Moment),
    sa.Column("closed_at", Moment),
    sa.Column("outcome", Named(Outcome)),
    sa.Column("rating", sa.Integer),
    sa.Index(None, "instance", "created_at"),
    _partial("ix_sessions_expiring", "expires_at", where="expires_at IS NOT NULL"),
    _partial("ix_sessions_tagged", "notice_id", where="notice_id IS NOT NULL"),
    _partial("ix_sessions_one_open", "contact_id", where="closed_at IS NULL", unique=True),
)

messages = _table(
    "messages",
    _required("instance"),
    _owner("contact", index=False),
    _owner("session", index=False),
    _required("direction", Named(Direction)),
    _required("author", Named(Author)),
    _required("kind", Named(Kind)),
    _required("text"),
    _required("status", Named(Status)),
    _required("sent_at", Moment),
    _required("created_at", Moment),
    sa.Column("author_name", sa.Text),
    sa.Column("channel", sa.Text),
    sa.Column("address", sa.Text),
    sa.Column("external_id", sa.Text),
    sa.Column("ref", sa.Text),
    sa.Column("turn_id", Id),
    sa.Column("due_at", Moment),
    _required("attempts", sa.Integer, 0),
    sa.Column("error", sa.Text),
    sa.Column("extra", Json),
    sa.UniqueConstraint("instance", "channel", "external_id"),
    sa.Index(None, "session_id", "id"),
    sa.Index(None, "contact_id", "status"),
    _partial("ix_messages_due", "due_at", where="due_at IS NOT NULL"),
    _partial("ix_messages_undelivered", "instance", "id", where="error IS NOT NULL"),
    _partial("ix_messages_sent", "instance", "created_at", "author", "status", "contact_id", where=OUTBOUND),
)

media = sa.Table(
    "media",
    metadata,
    _owner("message", index=False, primary_key=True),
    _required("mime"),
    sa.Column("filename", sa.Text),
)

media_parts = sa.Table(
    "media_parts",
    metadata,
    _owner("message", index=False, primary_key=True),
    _key("number", sa.Integer),
    _required("content", sa.LargeBinary),
)

# Receipts and echoes that arrived before the send call told us the message's id.
parked = _table(
    "parked",
    _required("instance"),
    _required("channel"),
    _required("external_id"),
    _owner("contact", nullable=True),
    _required("is_echo", sa.Boolean),
    _required("event", Json),
    _required("created_at", Moment),
    sa.Index(None, "external_id"),
)

turns = _table(
    "turns",
    _required("instance"),
    _owner("session"),
    _required("created_at", Moment),
    _required("simulated", sa.Boolean, False),
    _required("superseded", sa.Boolean, False),
    _required("state_before", Named(SessionState)),
    _required("state_after", Named(SessionState)),
    sa.Column("verdict", Named(Verdict)),
    sa.Column("engine", Named(Engine)),
    _required("fallback", sa.Boolean, False),
    sa.Column("success", sa.Boolean),  # Null where the bot had nothing to do.
    sa.Column("flags", sa.Text),  # Space-separated; null when there is nothing to review.
    _required("replies", sa.Integer, 0),
    _required("input_tokens", sa.Integer, 0),
    _required("output_tokens", sa.Integer, 0),
    _required("trace", Traced),
    sa.Column("review", sa.Text),
    sa.Column("reviewed_by", sa.Text),
    # It holds all that the dashboard counts, which spares it reading every trace.
    sa.Index(
        "ix_turns_figures",
        *("instance", "created_at", "simulated", "superseded", "success", "engine", "fallback"),
        *("verdict", "flags", "input_tokens", "output_tokens"),
    ),
    _partial("ix_turns_flagged", "instance", "id", where="flags IS NOT NULL"),
)

handoffs = _table(
    "handoffs",
    _required("instance"),
    _owner("contact"),
    _owner("session"),
    _required("reason", Named(HandoffReason)),
    _required("status", Named(HandoffStatus)),
    _required("protocol"),
    _required("team"),
    _required("base_priority", sa.Integer),
    _required("rank", sa.Double),
    _required("summary"),
    _required("created_at", Moment),
    _required("sla_due_at", Moment),
    _required("simulated", sa.Boolean, False),
    sa.Column("topic", sa.Text),
    sa.Column("churn", Json),
    sa.Column("operator", sa.Text),
    sa.Column("claimed_at", Moment),
    sa.Column("answered_at", Moment),
    sa.Column("escalated_at", Moment),
    sa.Column("closed_at", Moment),
    sa.Column("answered_by", sa.Text),
    sa.Column("closed_by", sa.Text),
    sa.Column("reply_due_at", Moment),
    sa.Column("assignable_at", Moment),
    sa.Column("assigned_until", Moment),
    sa.Column("aside_since", Moment),
    sa.Column("aside_until", Moment),
    sa.Column("aside_reason", sa.Text),
    sa.Column("aside_seconds", sa.Double),
    sa.Column("alert", Named(Alert)),
    sa.Column("first_team", sa.Text),
    sa.Column("answered_unasked", sa.Boolean),
    sa.Index(None, "instance", "status", "rank"),
    sa.Index(None, "instance", "created_at"),
    sa.Index(None, "protocol"),
    _partial("ix_handoffs_one_open", "session_id", where="closed_at IS NULL", unique=True),
    _partial(
        "ix_handoffs_reply_due_at", "reply_due_at", where="reply_due_at IS NOT NULL AND escalated_at IS NULL"
    ),
    *(
        _partial(f"ix_handoffs_{name}", name, where=f"{name} IS NOT NULL")
        for name in ("assignable_at", "assigned_until", "aside_until")
    ),
)

tags = sa.Table(
    "tags",
    metadata,
    _owner("session", index=False, primary_key=True),
    _key("name"),
    _required("instance"),
    sa.Index(None, "instance", "name"),
)

leads = _table(
    "leads",
    _required("instance"),
    _owner("session"),
    sa.Column("segment", sa.Text),
    _required("status", Named(LeadStatus)),
    _required("data", Json),
    _required("created_at", Moment),
    _required("updated_at", Moment),
    _required("simulated", sa.Boolean, False),
    sa.Index(None, "instance", "created_at"),
)

demands = _table(
    "demands",
    _required("instance"),
    _owner("session"),
    _required("service"),
    _required("created_at", Moment),
    _required("simulated", sa.Boolean, False),
    sa.Index(None, "instance", "id"),
)

# What a customer confirmed. It has a due time until its outcome is known.
actions = _table(
    "actions",
    _required("instance"),
    _owner("contact"),
    _owner("session"),
    _required("turn_id", Id),
    _required("name"),
    _required("args", Json),
    _required("key"),
    _required("status", Named(ActionStatus)),
    _required("created_at", Moment),
    sa.Column("agent", sa.Text),
    sa.Column("channel", sa.Text),
    sa.Column("address", sa.Text),
    sa.Column("due_at", Moment, index=True),
    sa.Column("outcome_id", Id),
)

# Messages that the business starts. One becomes a row of `messages` when it falls due and may still go.
outbound = _table(
    "outbound",
    _required("instance"),
    _owner("contact"),
    _required("purpose", Named(Purpose)),
    _required("channel"),
    _required("status", Named(OutboundStatus)),
    _required("created_at", Moment),
    _required("send_at", Moment),
    sa.Column("key", sa.Text),
    sa.Column("text", sa.Text),
    sa.Column("template", sa.Text),
    sa.Column("variables", Json),
    sa.Column("session_id", Id),
    sa.Column("due_at", Moment),
    sa.Column("slot_at", Moment),
    sa.Column("message_id", Id),
    sa.Column("reason", sa.Text),
    sa.UniqueConstraint("key", "instance"),
    _partial("ix_outbound_due", "due_at", "id", "instance", "channel", "purpose", where="due_at IS NOT NULL"),
    _partial("ix_outbound_slots", "instance", "channel", "slot_at", where="slot_at IS NOT NULL"),
)

# Events on their way to a CRM. A delivered one is deleted; one that we gave up on has no due time.
events = _table(
    "events",
    _required("instance"),
    _owner("contact", nullable=True),
    _required("ref"),
    _required("url"),
    _required("body"),
    _required("created_at", Moment),
    sa.Column("due_at", Moment, index=True),
    _required("attempts", sa.Integer, 0),
    sa.Column("error", sa.Text),
)

analyses = _table(
    "analyses",
    sa.Column("instance", sa.Text),
    _owner("contact", nullable=True),
    _required("created_at", Moment),
    _required("trace", Json),
)

# Keyed hashes of what was erased, opted out or removed. They have no owner, so they outlive it.
marks = _table(
    "marks",
    _required("created_at", Moment),
    _required("fact", Named(Fact)),
    _required("digest"),
    sa.Index(None, "digest"),
)

mark_key = sa.Table(
    "mark_key", metadata, sa.Column("id", Id, primary_key=True, autoincrement=False), _required("secret")
)

# What can be changed while running. Every change raises the instance's revision.

instances = sa.Table(
    "instances", metadata, _key("id"), _required("revision", sa.Integer, 0), _required("overrides", Json)
)

packages = sa.Table(
    "packages",
    metadata,
    _key("instance"),
    _key("id"),
    _required("content"),
    _required("active", sa.Boolean, True),
    sa.Column("file_digest", sa.Text),  # Of the file as last imported, to tell a console edit from it.
    _required("updated_at", Moment),
)

package_revisions = _table(
    "package_revisions",
    _required("instance"),
    _required("package_id"),
    _required("content"),
    _required("active", sa.Boolean, True),
    _required("author"),
    _required("created_at", Moment),
    sa.Index(None, "instance", "package_id"),
)

product_lists = _table(
    "product_lists",
    _required("instance"),
    _required("is_preview", sa.Boolean),  # The latest of the others is live.
    _required("source"),
    _required("author"),
    _required("created_at", Moment),
    _required("name"),
    _required("digest"),
    sa.Column("file_digest", sa.Text),  # Of the file as last read, to tell whether it has changed since.
    _required("row_count", sa.Integer),
    _required("notes", Json),
    _required("content"),
    sa.Index(None, "instance"),
)

notices = _table(
    "notices",
    _required("instance"),
    _required("text"),
    _required("examples", Json),
    _required("author"),
    _required("created_at", Moment),
    _required("expires_at", Moment),
)

notified = sa.Table(
    "notified", metadata, _owner("notice", index=False, primary_key=True), _owner("session", primary_key=True)
)

alerts = sa.Table(
    "alerts", metadata, _key("instance"), _key("key"), _required("message"), _required("raised_at", Moment)
)

# The metrics' counters, summed over every process. `labels` is a JSON list.
totals = sa.Table("totals", metadata, _key("name"), _key("labels"), _required("value", sa.Double))

# The console's accounts

operators = _table(
    "operators",
    sa.Column("username", sa.Text, nullable=False, unique=True),
    _required("password_hash"),
    _required("role"),
    sa.Column("instances", Json),  # Null is all of them.
    _required("active", sa.Boolean, True),
    _required("created_at", Moment),
)

logins = sa.Table(
    "logins",
    metadata,
    _key("token_digest"),
    _owner("operator"),
    _required("created_at", Moment),
    _required("expires_at", Moment),
)

presence = sa.Table(
    "presence",
    metadata,
    _owner("operator", index=False, primary_key=True),
    _required("present_until", Moment),  # An open page keeps moving it.
    _required("away", sa.Boolean, False),
    sa.Column("teams", Json),  # Whose conversations they are assigned. Null is every team's.
    sa.Column("assigned_at", Moment),
)

# Forms that were sent, so that a repeat gets the first one's answer. It has none while that is under way.
submissions = sa.Table(
    "submissions", metadata, _key("digest"), _required("created_at", Moment), sa.Column("answer", Json)
)

# Who did what. It names rows by id and never quotes a customer, so it can outlive an erasure.
audit = _table(
    "audit",
    sa.Column("instance", sa.Text),
    _required("actor"),
    _required("action"),
    _required("target"),
    _required("created_at", Moment),
)
