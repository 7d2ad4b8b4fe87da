"""A message that changes after it arrived: edited, deleted, or readable at last. The contact is locked."""

from dataclasses import dataclass, replace
from typing import Any

from core.application.desk import lifecycle
from core.domain.memory import LONGEST_REQUEST, AwaitingField, Memory
from core.domain.messages import InboundMessage, Kind, Revision, Status
from core.domain.records import Contact, Message
from core.domain.text import MAX_TEXT, shorten, words
from core.guardrails.secrets import mask_secrets
from core.language.rewording import is_reworded
from core.store import conversations, rows
from core.store.database import Tx


@dataclass(frozen=True)
class Sequel:
    """The row that follows a message which had already been read."""

    text: str
    needs_turn: bool
    extra: dict[str, Any]  # `was` is the version before, and `noted` the fields that its turn filled.


def revise(tx: Tx, contact: Contact, original: Message, change: Revision) -> Sequel | None:
    """A message that is still waiting changes in place, and any draft that read it is discarded."""
    deletes, text = change.kind is Kind.REVOKE, mask_secrets(change.text[:MAX_TEXT])
    before = original.detail("latest") or original.text
    at, last_at = change.sent_at and change.sent_at.timestamp(), original.detail("revised_at")
    is_old_news = text in ("", before) or bool(at and last_at and at < last_at)
    if original.detail("deleted") or original.kind is Kind.REVOKE or (is_old_news and not deletes):
        return None
    extra = {**(original.extra or {}), **({"deleted": True} if deletes else {"revised_at": at})}
    changes: dict[str, Any] = {"status": Status.SUPERSEDED} if deletes else {}
    _restate_request(tx, original, before, "" if deletes else text)
    tx.announce("message", contact, original.session_id)
    lifecycle.touch(tx, contact)
    if original.status is Status.WAITING:
        changes = changes or {"text": text, "extra": extra | {"was": before}}
        rows.messages.update(tx, original, **{"extra": extra} | changes)
        return None
    rows.messages.update(tx, original, extra=extra if deletes else extra | {"latest": text}, **changes)
    unread = _take_back_unread(tx, original)
    for edit in _edits_of(tx, original) if deletes else ():
        rows.messages.update(
            tx, edit, status=Status.SUPERSEDED, extra={**(edit.extra or {}), "deleted": True}
        )
    sequel = _sequel(tx, contact, original, unread.detail("was") if unread else before, text)
    return sequel if sequel.needs_turn or not deletes else None


def _restate_request(tx: Tx, original: Message, before: str, text: str) -> None:
    """The briefing quotes it as what the customer wants."""
    session, said = rows.sessions.get(tx, original.session_id), shorten(before, LONGEST_REQUEST)
    if said in (requests := session.memory.get("requests", ())):
        now = (shorten(text, LONGEST_REQUEST) if request == said else request for request in requests)
        rows.sessions.update(tx, session, memory={**session.memory, "requests": list(filter(None, now))})


def _edits_of(tx: Tx, original: Message) -> list[Message]:
    return [edit for edit in conversations.edits_after(tx, original) if edit.detail("revises") == original.id]


def _take_back_unread(tx: Tx, original: Message) -> Message | None:
    for message in _edits_of(tx, original):
        if message.status is Status.WAITING:
            return rows.messages.update(tx, message, status=Status.SUPERSEDED)
    return None


def _sequel(tx: Tx, contact: Contact, original: Message, before: str, text: str) -> Sequel:
    extra: dict[str, Any] = {"revises": original.id, "was": before}
    if original.turn_id is None or original.session_id != contact.session_id or words(before) == words(text):
        return Sequel(text, False, extra)
    if noted := conversations.values_noted(tx, original.session_id, original.turn_id):
        return Sequel(text, True, extra | {"noted": noted})
    # A slip that is mended earns no second answer, unless the first one stumbled on it.
    is_news = bool(text) and original.kind in (Kind.TEXT, Kind.EDIT) and _is_the_last(tx, original)
    return Sequel(text, is_news and (is_reworded(before, text) or _was_misread(tx, original)), extra)


def _is_the_last(tx: Tx, original: Message) -> bool:
    last = rows.messages.find(tx, conversations.last_inbound_id(tx, original.session_id))
    return last is not None and original.id in (last.id, last.detail("revises"))


def _was_misread(tx: Tx, original: Message) -> bool:
    memory = Memory.model_validate(rows.sessions.get(tx, original.session_id).memory)
    missed = isinstance(memory.awaiting, AwaitingField) and memory.awaiting.misses
    return bool(missed or memory.doubts or conversations.turn(tx, original.turn_id or 0).flags)


def in_place_of(tx: Tx, contact: Contact, first: Message, inbound: InboundMessage) -> InboundMessage | None:
    """What to store when an id comes again: None, unless the first copy only stood in for this one."""
    overtaken = first.kind is Kind.EDIT and inbound.media is not None  # By the edit of its caption.
    if first.detail("deleted") or inbound.kind is Kind.UNSUPPORTED:
        return None
    if not (overtaken or first.kind in (Kind.UNSUPPORTED, Kind.WELCOME)) or inbound.kind is first.kind:
        return None
    if first.status is Status.WAITING:
        rows.messages.delete(tx, first.id)
    else:
        rows.messages.update(tx, first, external_id=None)
    lifecycle.touch(tx, contact)
    return replace(inbound, text=first.text) if overtaken else inbound
