"""Timers. Due times are rows, so a restart or a lost job delays work and never drops it."""

import asyncio
from collections.abc import Callable
from datetime import timedelta
from itertools import chain
from typing import Concatenate, ParamSpec

import structlog

from core.application.access import stranded
from core.application.access.privacy import apply_retention
from core.application.business.catalog import Catalog
from core.application.business.current import Business
from core.application.desk import aside, assignment, handoffs, lifecycle
from core.application.messaging import events, outbox, receipts
from core.application.messaging.parked import retry_parked
from core.application.outbound.release import release
from core.application.services import Services
from core.domain.channels import EventType
from core.domain.messages import Direction, Status
from core.domain.states import TURN_SUCCESS_ALARM
from core.ports import Job
from core.store import clock_steps, journal, marks, measures, parking, presence, rows, submissions, timers
from core.store.database import Tx

log = structlog.get_logger(__name__)

_P = ParamSpec("_P")

_RESTORED = "Um backup foi restaurado. Confira se esta mensagem já foi respondida."
_ALARM_WINDOW = timedelta(hours=24)
_ALARM_MIN_TURNS = 20
_FLUSH_SECONDS = 5


async def sweep(services: Services) -> list[Job]:
    """Applies the timers that have run out, and returns the jobs that are due."""
    database, catalog = services.database, services.catalog

    async def apply(timer: Callable[Concatenate[Tx, _P], None], /, *args: _P.args, **kw: _P.kwargs) -> None:
        try:
            await database.write_behind(timer, *args, **kw)
        except Exception:
            # One bad row must not stop every other contact's work.
            log.exception("timer failed", timer=timer.__name__)

    if await database.read(clock_steps.any_stranded):
        log.warning("the clock was set back")
        await apply(clock_steps.bring_back)
    due = await database.read(timers.find_due, list(catalog.installed))
    await catalog.refresh(due.revisions)
    for message_id in due.stale_messages:
        await apply(_give_up, catalog, message_id)
    for contact_id in due.idle_contacts:
        await apply(_expire, catalog, contact_id)
    for handoff_id in due.woken_handoffs:
        await apply(aside.time_came, catalog, handoff_id)
    for handoff_id in due.late_handoffs:
        await apply(_escalate, handoff_id)
    for handoff_id in due.unanswered_assignments:
        await apply(assignment.take_back_if_unanswered, catalog, handoff_id)
    available = due.available
    for handoff in due.assignable:
        # Asked first without a lock, so that a queue that nobody can take costs no write.
        if assignment.choose(handoff, available, database.clock()):
            await apply(assignment.assign, catalog, handoff.id)
            available = await database.read(presence.available, list(catalog.installed))
    for row in due.parked:
        if row.instance in catalog:
            await apply(retry_parked, catalog[row.instance], row)
    released = [await release(services, catalog[instance], channel) for instance, channel in due.lanes]
    return [*due.jobs, *chain.from_iterable(released)]


async def housekeeping(services: Services) -> None:
    """What is worth doing every few minutes."""
    await services.database.write_behind(parking.forget_old)
    await services.database.write_behind(submissions.forget_old)
    if ledger := services.database.ledger:
        await asyncio.to_thread(ledger.catch_up, *await services.database.read(marks.everything))
    for business in services.catalog:
        turns, successes = await services.database.read(measures.recent_success, business.id, _ALARM_WINDOW)
        if turns >= _ALARM_MIN_TURNS and successes / turns < TURN_SUCCESS_ALARM:
            await services.database.write_behind(_raise_alarm, business, turns, successes)
        await apply_retention(services, business)
    await stranded.report(services)
    await services.database.flush_log(_FLUSH_SECONDS)  # After retention, or an erasure during a backup.


def _give_up(tx: Tx, catalog: Catalog, message_id: int) -> None:
    """Leaves to a person a reply that was held for too long, or a message that a restore set aside."""
    contact, message = receipts.locked(tx, rows.messages.get(tx, message_id)) or (None, None)
    if contact is None or message is None or message.due_at is None or message.due_at > tx.now:
        return
    if message.status is Status.HELD:
        outbox.expire(tx, contact, message)
    elif message.direction is Direction.INBOUND or message.detail("outcome"):
        rows.messages.update(tx, message, due_at=None)
        session = rows.sessions.get(tx, contact.session_id)
        lifecycle.silence_and_queue(tx, catalog[contact.instance], contact, session, _RESTORED)


def _expire(tx: Tx, catalog: Catalog, contact_id: int) -> None:
    if contact := rows.contacts.find(tx, contact_id, lock=True):
        lifecycle.latest_session(tx, catalog[contact.instance], contact)


def _escalate(tx: Tx, handoff_id: int) -> None:
    contact = rows.contacts.get(tx, rows.handoffs.get(tx, handoff_id).contact_id, lock=True)
    handoff = rows.handoffs.get(tx, handoff_id)
    if handoff.reply_due_at and handoff.reply_due_at <= tx.now and not handoff.escalated_at:
        handoffs.escalate(tx, handoff)
        outbox.log(tx, contact, handoff.session_id, "O prazo de resposta venceu, e a prioridade subiu.")


def _raise_alarm(tx: Tx, business: Business, turns: int, successes: int) -> None:
    rate = successes / turns
    message = f"Só {rate:.0%} dos turnos das últimas 24 horas deram certo. Veja a revisão."
    if journal.alert(tx, business.id, "quality", message, repeat_after=_ALARM_WINDOW):
        facts = {"turn_success": round(rate, 3), "turns": turns, "threshold": TURN_SUCCESS_ALARM}
        events.emit(tx, business, EventType.QUALITY_ALARM, None, None, **facts)
