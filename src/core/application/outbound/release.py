"""Moves messages that have fallen due to the outbox, at their channel's pace.

The rest stay rows, so that a campaign neither crowds the outbox nor is checked long before it leaves.
"""

from datetime import datetime, timedelta
from math import ceil
from typing import Any

import structlog

from core.application.business.current import Business
from core.application.desk import lifecycle
from core.application.messaging import outbox
from core.application.outbound import checks, dialogue, follow_ups, requests, routes
from core.application.services import Services
from core.domain.errors import InvalidInput
from core.domain.memory import Memory
from core.domain.messages import Author, Kind, Status
from core.domain.outbound import Outbound, OutboundStatus, Purpose
from core.domain.records import Contact, Session
from core.ports import Job
from core.store import marks, outbound, rows
from core.store.clock_steps import SKEW
from core.store.database import Tx
from core.store.ledger import Fact

log = structlog.get_logger(__name__)

NO_TEMPLATE = (
    "O cliente não escreveu nas últimas 24 horas, e sem um modelo o WhatsApp não entrega a mensagem."
)
_NO_CHANNEL = "O canal desta mensagem não está mais configurado."

_AHEAD = timedelta(seconds=2)  # Longer than the time between two sweeps, so that the pace has no gaps.
_MOST_AT_ONCE = 200  # The other timers wait meanwhile.
# With this much on its way, the gateway is slow or down, and the rest are safer as rows.
_BACKLOG_SECONDS, _LEAST_BACKLOG = 5, 10


async def release(services: Services, business: Business, channel: str) -> list[Job]:
    """The sends that are due at once."""
    database, jobs = services.database, []
    for outbound_id in await database.read(_next, business, channel):
        try:
            started = await database.write_behind(_release_one, business, channel, outbound_id)
        except Exception:
            # One bad row must not stop the others.
            log.exception("release failed", outbound=outbound_id)
            continue
        if started is None:
            break
        jobs += started
    return jobs


def _next(tx: Tx, business: Business, channel: str) -> list[int]:
    room = _MOST_AT_ONCE
    if gateway := business.gateway(channel):
        backlog = max(ceil(gateway.settings.sends_per_second * _BACKLOG_SECONDS), _LEAST_BACKLOG)
        room = min(room, backlog - outbound.on_their_way(tx, business.id, channel))
    return outbound.next_due(tx, business.id, channel, room) if room > 0 else []


def _release_one(tx: Tx, business: Business, channel: str, outbound_id: int) -> list[Job] | None:
    """None when the channel has no slot soon."""
    slot = tx.now
    last = outbound.lock_pace(tx, business.id, channel, tx.now + _AHEAD + SKEW)
    if last and (gateway := business.gateway(channel)):
        slot = max(slot, last + timedelta(seconds=1 / gateway.settings.sends_per_second))
    if slot > tx.now + _AHEAD:
        return None
    contact, row = requests.locked(tx, outbound_id) or (None, None)
    if contact is None or row is None or row.due_at is None or row.due_at > tx.now:
        return []
    contact, _ = lifecycle.latest_session(tx, business, contact)
    called_off = marks.latest(tx, [Fact.CALLED_OFF], [(row.instance, row.key)])
    if called_off and called_off.created_at >= row.created_at:
        rows.outbound.update(tx, row, status=OutboundStatus.CANCELLED, due_at=None)
    elif reason := checks.objection(tx, business, contact, row):
        rows.outbound.update(tx, row, status=OutboundStatus.SKIPPED, reason=reason, due_at=None)
    elif until := dialogue.held_until(tx, contact):
        rows.outbound.update(tx, row, due_at=until)
    elif row.purpose is not Purpose.FOLLOW_UP or not follow_ups.postponed(tx, business, row):
        _to_the_outbox(tx, business, contact, row, slot)
    return [job for job in tx.jobs if job.at <= tx.now]


def _to_the_outbox(tx: Tx, business: Business, contact: Contact, row: Outbound, slot: datetime) -> None:
    content, problem = _content(tx, business, contact, row)
    if problem and row.purpose is Purpose.FOLLOW_UP:  # Nobody asked for it, so nobody has to mend it.
        rows.outbound.update(tx, row, status=OutboundStatus.SKIPPED, reason=problem, due_at=None)
        return
    there = routes.routed(business, contact, row.channel)
    if there and contact.channel is None:
        contact = rows.contacts.update(tx, contact, channel=there.channel, address=there.address)
    session = _session_for(tx, contact, row, arrives=not problem)
    if there is None or problem:
        content |= {"status": Status.FAILED, "error": problem}
        content |= {"channel": row.channel, "address": there and there.address}
        message = outbox.record(tx, contact, session.id, author=Author.SYSTEM, **content)
    else:
        message = outbox.queue(tx, business, there, session.id, slot, author=Author.SYSTEM, **content)
        if message.status is Status.SENT:  # With no gateway, it has left already.
            dialogue.lapse_question(tx, rows.contacts.get(tx, contact.id))
    rows.outbound.update(tx, row, due_at=None, message_id=message.id, slot_at=None if problem else slot)


def _content(
    tx: Tx, business: Business, contact: Contact, row: Outbound
) -> tuple[dict[str, Any], str | None]:
    """The message's columns, and why it cannot go, if so."""
    gateway, text, problem = business.gateway(row.channel), row.text or "", None
    extra: dict[str, Any] = {"outbound": row.id, "purpose": row.purpose.value}
    is_open = routes.takes_text(business, contact, row.channel, tx.now)
    if row.template:
        try:
            template = routes.template_named(business, row.template)
            values = template.checked(row.variables or {})
        except InvalidInput as error:  # The file has changed since.
            problem = None if text and is_open else str(error)
        else:
            text = text if text and is_open else template.written(values)
            extra |= template.filled(values) if gateway and gateway.has_window else {}
    as_template = "template" in extra and not (row.text and is_open)
    if gateway is None and row.channel not in outbox.GATEWAYLESS:
        problem = _NO_CHANNEL
    elif routes.routed(business, contact, row.channel) is None:
        problem = checks.UNREACHABLE
    elif not (is_open or as_template):
        problem = problem or NO_TEMPLATE
    return {"kind": Kind.TEMPLATE if as_template else Kind.TEXT, "text": text, "extra": extra}, problem


def _session_for(tx: Tx, contact: Contact, row: Outbound, *, arrives: bool) -> Session:
    session = rows.sessions.find(tx, contact.session_id)
    is_follow_up = row.purpose is Purpose.FOLLOW_UP
    if session is None or (session.state.is_final and not is_follow_up):
        return lifecycle.outreach_session(tx, contact, session)
    memory = Memory.model_validate(session.memory)
    if not (arrives and is_follow_up and memory.form):
        return session
    memory.form = memory.form.model_copy(update={"followed_up": True})
    lifecycle.touch(tx, contact)
    return rows.sessions.update(tx, session, memory=memory.stored())
