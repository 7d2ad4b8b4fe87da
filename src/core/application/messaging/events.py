"""Events for a CRM: stored with the change that they describe, and posted afterwards."""

import json
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from core.application.business.current import Business
from core.application.services import Services
from core.domain.channels import EventType
from core.domain.messages import Remedy
from core.domain.records import Contact
from core.ports import SendFailed
from core.store import event_queue, journal
from core.store.database import Row, Tx

# Seconds between tries: about a day in all.
RETRY_WAITS = (2, 5, 30, 120, 600, 1800, 7200, 18000, 57600)


def emit(
    tx: Tx, business: Business, kind: EventType, contact: Contact | None, session_id: int | None, **data: Any
) -> None:
    receivers = [receiver for receiver in business.instance.events if kind in receiver.types]
    if not receivers or (contact and contact.simulated):
        return
    about: dict[str, Any] = {"instance": business.id}
    if contact:
        who = {
            name: getattr(contact, name) for name in ("id", "name", "company", "phone", "channel", "address")
        }
        about |= {"session_id": session_id, "contact": who}
    body = json.dumps(
        {"type": kind, "timestamp": tx.now.isoformat(), "data": about | data}, ensure_ascii=False
    )
    for receiver in receivers:
        event_queue.add(tx, business.id, contact.id if contact else None, receiver.url, body)


async def post_event(services: Services, event_id: int) -> None:
    """At least once: the receiver tells a repeat by its `webhook-id`."""
    event = await services.database.write_behind(event_queue.lease, event_id)
    if event is None or services.event_sender is None:
        return
    receivers = services.catalog[event.instance].instance.events
    failure = None
    try:
        if receiver := next((item for item in receivers if item.url == event.url), None):
            await services.event_sender.post(receiver, event.ref, event.body)
        else:
            failure = SendFailed(Remedy.RETRY, "o destino não está mais configurado")
    except SendFailed as error:
        failure = error
    await services.database.write_behind(_settle, event, failure)


def _settle(tx: Tx, event: Row, failure: SendFailed | None) -> None:
    if failure is None:
        event_queue.delivered(tx, event.id)
        return
    due_at = None
    if failure.remedy is not Remedy.GIVE_UP and event.attempts <= len(RETRY_WAITS):
        wait = max(RETRY_WAITS[event.attempts - 1], min(failure.retry_after or 0, RETRY_WAITS[-1]))
        due_at = tx.now + timedelta(seconds=wait)
    if due_at is None or event.attempts >= len(RETRY_WAITS) // 2:
        host = urlsplit(event.url).hostname
        journal.alert(tx, event.instance, "events", f"Os eventos não estão chegando a {host}: {failure}")
    event_queue.failed(tx, event.id, str(failure), due_at)
