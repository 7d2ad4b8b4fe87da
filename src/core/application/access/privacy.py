"""A customer's rights under the LGPD: a copy of their data, its erasure, and a limit on keeping it."""

import json
from base64 import b64encode
from collections.abc import AsyncIterator
from datetime import timedelta
from typing import Any

from core.application.business.current import Business
from core.application.services import Services
from core.domain.messages import Kind
from core.ports import Change
from core.store import files, journal, marks, personal, rows
from core.store.database import Tx
from core.store.ledger import Fact

FLUSH_SECONDS = 30


def export_contact(tx: Tx, contact_id: int, actor: str) -> dict[str, Any]:
    """The customer's copy. It has none of the business's settings, and only counts the private notes."""
    contact = rows.contacts.get(tx, contact_id, lock=True)
    journal.audit(tx, contact.instance, actor, "export_contact", f"contact:{contact_id}")
    export = personal.dump(tx, contact_id)
    export["contact"]["refuses_marketing"] = marks.refuses_marketing(tx, contact)
    messages = [message for message in export["messages"] if message["kind"] != Kind.NOTE]
    for turn in export["turns"]:
        (turn["trace"].get("start") or {}).pop("settings", None)
    for event in export["events"]:
        del event["url"], event["error"]  # The receiver's address may hold its token.
    return export | {"messages": messages, "notes_to_review": len(export["messages"]) - len(messages)}


async def as_json(services: Services, export: dict[str, Any]) -> AsyncIterator[bytes]:
    """An export in pieces, with each file's bytes as `content`, in base64."""
    text = (
        json.dumps(export | {"media": []} if "media" in export else export, ensure_ascii=False, indent=2)
        + "\n"
    )
    before, opening, after = text.partition('\n  "media": [')
    yield (before + opening).encode()
    for number, row in enumerate(export.get("media", ())):
        described = json.dumps(row, ensure_ascii=False).removesuffix("}")
        yield f'{"," if number else ""}\n    {described}, "content": "'.encode()
        if file := await services.database.read(files.find, row["message_id"]):
            async for part in files.stream(services.database, file):
                yield b64encode(part)
        yield b'"}'
    yield after.encode()


def export_notes(tx: Tx, contact_id: int, actor: str) -> dict[str, Any]:
    """They may name other people, so a person chooses which of them the customer gets."""
    contact = rows.contacts.get(tx, contact_id)
    journal.audit(tx, contact.instance, actor, "export_contact", f"contact:{contact_id}")
    items = [
        {"created_at": note.created_at.isoformat(), "author": note.author_name, "text": note.text}
        for note in personal.notes(tx, contact_id)
    ]
    return {"items": items, "next": None}


async def erase_contact(services: Services, contact_id: int, actor: str) -> bool:
    """False if a backup still keeps the rows in SQLite's files, from where housekeeping will clear them."""
    await services.database.write(_erase, contact_id, actor)
    return await services.database.flush_log(FLUSH_SECONDS)


def _erase(tx: Tx, contact_id: int, actor: str) -> None:
    contact = rows.contacts.get(tx, contact_id, lock=True)
    marks.add(tx, Fact.ERASED, marks.names_of(tx, contact))
    marks.add(tx, Fact.ERASED_MESSAGE, personal.message_ids(tx, contact_id))
    if contact.opted_out:
        marks.note_consent(tx, contact, opted_out=True)
    rows.contacts.delete(tx, contact_id)
    journal.audit(tx, contact.instance, actor, "erase_contact", f"contact:{contact_id}")
    tx.changes.append(Change(contact.instance, "queue", contact_id))


async def apply_retention(services: Services, business: Business) -> None:
    days = business.instance.retention_days
    if days is None:
        return
    cutoff = services.database.clock() - timedelta(days=days)
    while await services.database.write_behind(personal.forget_batch, business.id, cutoff):
        pass
