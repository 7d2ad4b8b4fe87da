"""Timers. Due times are rows, so a restart or a lost job delays work and never drops it."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import sqlalchemy as sa
import structlog

from core.application.access.privacy import apply_retention
from core.application.business.catalog import Catalog
from core.application.business.current import Business
from core.application.desk import handoffs, lifecycle
from core.application.messaging import events, outbox
from core.application.messaging.echoes import retry_parked
from core.application.services import Services
from core.domain.channels import EventType
from core.domain.states import TURN_SUCCESS_ALARM
from core.ports import Job, JobKind
from core.store import configuration, journal, parking, rows, tables
from core.store.database import Row, Tx

log = structlog.get_logger(__name__)

_BATCH = 200
_ALARM_WINDOW = timedelta(hours=24)
_ALARM_MIN_TURNS = 20


@dataclass(frozen=True)
class _Due:
    jobs: list[Job]
    idle_contacts: list[int]
    late_handoffs: list[int]
    parked: list[Row]
    revisions: dict[str, int]


async def sweep(services: Services) -> list[Job]:
    """Applies the timers that have run out, and returns the jobs that are due."""
    database, catalog = services.database, services.catalog
    due = await database.read(_find_due, list(catalog.installed))
    await catalog.refresh(due.revisions)
    work: list[tuple[Any, ...]] = [(_expire, catalog, contact_id) for contact_id in due.idle_contacts]
    work += [(_escalate, handoff_id) for handoff_id in due.late_handoffs]
    work += [(retry_parked, catalog[row.instance], row) for row in due.parked if row.instance in catalog]
    for function, *arguments in work:
        try:
            await database.write_behind(function, *arguments)
        except Exception:
            # One bad row must not stop every other contact's work.
            log.exception("timer failed", timer=function.__name__)
    return due.jobs


async def housekeeping(services: Services) -> None:
    """What is worth doing every few minutes."""
    await services.database.write_behind(parking.forget_old)
    for business in services.catalog:
        turns, successes = await services.database.read(_recent_success, business.id)
        if turns >= _ALARM_MIN_TURNS and successes / turns < TURN_SUCCESS_ALARM:
            await services.database.write_behind(_raise_alarm, business, turns, successes)
        await apply_retention(services, business)


def _find_due(tx: Tx, instances: list[str]) -> _Due:
    def keys(table: sa.Table, key: str, due: str, *conditions: Any, most: int | None = None) -> list[int]:
        query = sa.select(table.c[key], table.c.instance).where(table.c[due] <= tx.now, *conditions)
        # Filtered here, because an instance test in SQL would draw the planner away from the due index.
        found = tx.execute(query.order_by(table.c[due]))
        return list(dict.fromkeys(value for value, instance in found if instance in instances))[:most]

    h = tables.handoffs.c
    unanswered = (h.closed_at.is_(None), h.answered_at.is_(None), h.escalated_at.is_(None))
    sources = (
        (JobKind.SEND, tables.messages, "contact_id"),
        (JobKind.TURN, tables.contacts, "id"),
        (JobKind.EVENT, tables.events, "id"),
    )
    return _Due(
        [Job(kind, key, tx.now) for kind, table, column in sources for key in keys(table, column, "due_at")],
        keys(tables.sessions, "contact_id", "expires_at", most=_BATCH),
        keys(tables.handoffs, "id", "sla_due_at", *unanswered, most=_BATCH),
        parking.overlooked(tx),
        configuration.revisions(tx),
    )


def _expire(tx: Tx, catalog: Catalog, contact_id: int) -> None:
    if contact := rows.contacts.find(tx, contact_id, lock=True):
        lifecycle.latest_session(tx, catalog[contact.instance], contact)


def _escalate(tx: Tx, handoff_id: int) -> None:
    contact = rows.contacts.get(tx, rows.handoffs.get(tx, handoff_id).contact_id, lock=True)
    handoff = rows.handoffs.get(tx, handoff_id)
    if not (handoff.closed_at or handoff.answered_at or handoff.escalated_at):
        handoffs.escalate(tx, handoff)
        outbox.log(tx, contact, handoff.session_id, "O prazo de resposta venceu, e a prioridade subiu.")


def _recent_success(tx: Tx, instance: str) -> tuple[int, int]:
    t = tables.turns.c
    query = sa.select(sa.func.count(t.success), sa.func.count().filter(t.success)).where(
        t.instance == instance, t.created_at > tx.now - _ALARM_WINDOW, ~t.simulated
    )
    turns, successes = tx.execute(query).one()
    return turns, successes


def _raise_alarm(tx: Tx, business: Business, turns: int, successes: int) -> None:
    rate = successes / turns
    message = f"Só {rate:.0%} dos turnos das últimas 24 horas deram certo. Veja a revisão."
    if journal.alert(tx, business.id, "quality", message, repeat_after=_ALARM_WINDOW):
        facts = {"turn_success": round(rate, 3), "turns": turns, "threshold": TURN_SUCCESS_ALARM}
        events.emit(tx, business, EventType.QUALITY_ALARM, None, None, **facts)
