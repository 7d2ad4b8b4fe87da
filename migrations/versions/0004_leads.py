"""Leads become rows, and a session's memory says what its last reply is waiting for."""

from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

from core.domain.first_release import upgraded_memory

revision = "0004"
down_revision = "0003"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
BATCH = 1000
sessions = sa.table(
    "sessions",
    *map(sa.column, ("id", "contact_id", "instance", "state", "segment", "lead", "created_at", "updated_at")),
    sa.column("simulated", sa.Boolean),
    sa.column("data", sa.JSON),
    sa.column("memory", sa.JSON),
)
contacts = sa.table("contacts", *map(sa.column, ("id", "name", "company")))
turns = sa.table("turns", sa.column("id"), sa.column("trace", sa.JSON))


def upgrade() -> None:
    leads = op.create_table(
        "leads",
        sa.Column("id", ID, nullable=False),
        sa.Column("instance", sa.Text(), nullable=False),
        sa.Column("session_id", ID, nullable=False),
        sa.Column("segment", sa.Text()),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("data", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("updated_at", sa.Double(), nullable=False),
        sa.Column("simulated", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_leads"),
        sa.ForeignKeyConstraint(
            ["session_id"], ["sessions.id"], name="fk_leads_session_id", ondelete="CASCADE"
        ),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_leads_session_id", "leads", ["session_id"])
    op.create_index("ix_leads_instance_created_at", "leads", ["instance", "created_at"])
    for session in _each(sessions):
        _carry_session(session, leads)
    for turn in _each(turns, sa.cast(turns.c.trace, sa.Text).like('%"start"%')):
        start = turn.trace.get("start", {})
        if "memory" in start or "segment" in start:
            segment = start.get("segment")
            start["memory"] = upgraded_memory(start.get("memory", {}), segment, in_form=bool(segment))
            op.get_bind().execute(turns.update().where(turns.c.id == turn.id), {"trace": turn.trace})
    op.execute("ALTER TABLE sessions DROP COLUMN lead")


def _carry_session(session: Any, leads: sa.Table) -> None:
    def add(segment: str | None, status: str, data: dict[str, Any]) -> int:
        shared = {key: getattr(session, key) for key in ("instance", "created_at", "updated_at", "simulated")}
        row = {"session_id": session.id, "segment": segment, "status": status, "data": data, **shared}
        return op.get_bind().execute(leads.insert(), row).inserted_primary_key[0]

    # Forms that a change of subject had set aside.
    for entry in session.memory.get("archive", []):
        if entry["data"]:
            add(entry["segment"], "partial", entry["data"])
    in_form = session.state == "QUALIFYING" or (session.state == "CLOSED" and session.lead == "partial")
    keeps_form = in_form or (session.lead and session.state != "TRIAGE")
    memory = upgraded_memory(session.memory, session.segment if keeps_form else None, in_form=in_form)
    if session.lead:
        lead_id = add(session.segment, session.lead, session.data)
        done = session.lead == "qualified"
        # A form that is open beside a qualified lead is a second request, which must not overwrite it.
        if "segment" in memory.get("form", {}) and not (done and in_form):
            memory["form"] |= {"lead_id": lead_id, "done": done}
    _carry_name(session)
    if memory != session.memory:
        op.get_bind().execute(sessions.update().where(sessions.c.id == session.id), {"memory": memory})


def _carry_name(session: Any) -> None:
    """Until a form opened, a name was only in the local engine's notes."""
    notes = session.memory.get("local_notes", {})
    for key in ("name", "company"):
        if notes.get(key) and session.state == "TRIAGE":
            lacking = contacts.update().where(contacts.c.id == session.contact_id, contacts.c[key].is_(None))
            op.get_bind().execute(lacking, {key: notes[key]})


def _each(table: sa.TableClause, *conditions: Any) -> Iterator[Any]:
    last = 0
    query = table.select().where(*conditions).order_by(table.c.id).limit(BATCH)
    while rows := op.get_bind().execute(query.where(table.c.id > last)).all():
        yield from rows
        last = rows[-1].id
