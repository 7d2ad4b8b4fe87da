"""Outage notices, and the one reply that goes to everyone who got one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import datetime, timedelta

from core.application.business.catalog import Catalog
from core.application.business.current import Business, digest
from core.application.desk import lifecycle, operators
from core.application.messaging import outbox
from core.application.services import Services
from core.domain.errors import Conflict, InvalidInput
from core.domain.memory import Form, Memory
from core.domain.messages import Author, Status
from core.domain.priority import is_precious
from core.domain.records import Notice
from core.domain.states import HandoffReason, HandoffStatus
from core.language.acts import FILLER, Act
from core.language.reader import read
from core.language.terms import keys, subjects
from core.store import configuration, conversations, journal, outages, rows
from core.store.database import Tx

MAX_MINUTES = 7 * 24 * 60
MAX_EXAMPLES = 50

# These say how a customer came to the queue, and nothing of what they want.
_WITHOUT_A_SUBJECT = (HandoffReason.PEDIDO_CLIENTE, HandoffReason.CLIENTE_FRUSTRADO, HandoffReason.LOOP)
_MESSAGES_READ = 30


@dataclass(frozen=True)
class BulkResult:
    sent: int
    held: int  # Their 24-hour window has closed.
    resolved: int
    left_open: int  # A colleague has them, or they are about something else too.
    opted_out: int = 0  # They asked for no more notices, so they were sent nothing.
    repeated: int = 0  # They had been sent this text already.


async def post_notice(
    services: Services, instance: str, author: str, text: str, examples: Sequence[str], minutes: float
) -> Notice:
    phrases = [operators.checked_text(example) for example in examples if example.strip()]
    if not 0 < len(phrases) <= MAX_EXAMPLES:
        raise InvalidInput(f"Dê de 1 a {MAX_EXAMPLES} exemplos de como os clientes descrevem o problema.")
    if not 0 < minutes <= MAX_MINUTES:
        raise InvalidInput("Um aviso dura no máximo sete dias.")
    values = (services.catalog[instance].id, author, operators.checked_text(text), phrases, minutes)
    notice = await services.database.write(_post, *values)
    await services.catalog.refresh()
    return notice


def _post(tx: Tx, instance: str, author: str, text: str, examples: list[str], minutes: float) -> Notice:
    times = {"created_at": tx.now, "expires_at": tx.now + timedelta(minutes=minutes)}
    notice = rows.notices.add(tx, instance=instance, author=author, text=text, examples=examples, **times)
    journal.audit(tx, instance, author, "post_notice", f"notice:{notice.id}")
    configuration.changed(tx, instance)
    return notice


def end_notice(tx: Tx, notice_id: int, operator: str) -> Notice:
    notice = rows.notices.get(tx, notice_id)
    journal.audit(tx, notice.instance, operator, "end_notice", f"notice:{notice.id}")
    configuration.changed(tx, notice.instance)
    return rows.notices.update(tx, notice, expires_at=min(notice.expires_at, tx.now))


async def reply_to_all(
    services: Services, notice_id: int, operator: str, text: str, *, expected: int, resolve: bool
) -> BulkResult:
    """`expected` is the count that the operator confirmed. Repeating the same text sends nothing again."""
    database = services.database
    text = operators.checked_text(text, may_be_empty=resolve)
    notice = await database.read(rows.notices.get, notice_id)
    session_ids = await database.read(outages.tagged_sessions, notice_id)
    if len(session_ids) != expected:
        raise Conflict(f"Agora são {len(session_ids)} clientes, e não {expected}. Confirme de novo.")
    await database.write(journal.audit, notice.instance, operator, "bulk_reply", f"notice:{notice_id}")
    if resolve:
        await database.write(end_notice, notice_id, operator)
        await services.catalog.refresh()
    totals: Counter[str] = Counter()
    next_slot: dict[str | None, datetime] = {}
    for session_id in session_ids:
        arguments = (services.catalog, notice, session_id, operator, text, resolve, next_slot)
        outcomes, next_slot = await database.write_behind(_reply_to_one, *arguments)
        totals.update(outcomes)
    return BulkResult(**{field.name: totals[field.name] for field in fields(BulkResult)})


def _reply_to_one(
    tx: Tx,
    catalog: Catalog,
    notice: Notice,
    session_id: int,
    operator: str,
    text: str,
    resolve: bool,
    next_slot: dict[str | None, datetime],
) -> tuple[list[str], dict[str | None, datetime]]:
    if rows.sessions.find(tx, session_id) is None:
        return [], next_slot
    conversation = operators.locked_session(tx, catalog, session_id)
    business, contact, session = conversation.business, conversation.contact, conversation.session
    outcomes, already = [], session.memory.get("bulk_replies", [])
    if text and contact.opted_out:
        outcomes.append("opted_out")
    elif text and digest(text) in already:
        outcomes.append("repeated")
    elif text:
        at = max(next_slot.get(contact.channel, tx.now), tx.now)
        if gateway := business.gateway(contact.channel):
            next_slot = next_slot | {
                contact.channel: at + timedelta(seconds=1 / gateway.settings.sends_per_second)
            }
        words = operators.signed(business, operator, text)
        sent = outbox.send(
            tx, business, contact, session.id, Author.OPERATOR, words, at=at, author_name=operator
        )
        outcomes.append("held" if sent[0].status is Status.HELD else "sent")
        contact = lifecycle.touch(tx, contact)
        session = rows.sessions.update(
            tx, session, memory={**session.memory, "bulk_replies": [*already, digest(text)]}
        )
    if resolve and not session.state.is_final:
        if not _is_only_about(tx, notice, operators.Conversation(business, contact, session), operator):
            outcomes.append("left_open")
        else:
            operators.close_resolved(tx, operators.Conversation(business, contact, session), operator)
            outcomes.append("resolved")
    return outcomes, next_slot


def _is_only_about(tx: Tx, notice: Notice, conversation: operators.Conversation, operator: str) -> bool:
    """In doubt it stays open: an operator closes one in a click, and nobody reopens a lost one."""
    session, memory = conversation.session, Memory.model_validate(conversation.session.memory)
    handoff, form = conversations.open_handoff(tx, session.id), memory.form
    if handoff and (handoff.operator not in (None, operator) or handoff.status is HandoffStatus.WAITING):
        return False
    if memory.forms or (
        form and not (memory.reported_fault and _is_its_repair(conversation.business, notice, form))
    ):
        return False
    if form and (handoff is None or handoff.reason is HandoffReason.QUALIFICACAO_CONCLUIDA):
        return True
    if handoff is None:
        return not is_precious(None, session.intent, None)
    said = [
        m.text for m in conversations.history(tx, session.id, _MESSAGES_READ) if m.author is Author.CUSTOMER
    ]
    matter = read(said).but(*FILLER, Act.PERSON, Act.NUDGE, Act.TIME)
    noticed = keys(" ".join([notice.text, *notice.examples]))
    return handoff.reason in _WITHOUT_A_SUBJECT and subjects(matter.text) <= noticed


def _is_its_repair(business: Business, notice: Notice, form: Form) -> bool:
    """Whether this is the form that the notice's own examples would have opened."""
    matches = (business.skills.subjects.match(read([example])).likely for example in notice.examples)
    firsts = (next((option.key for option in found if option.kind != "notice"), None) for found in matches)
    return (form.topic or form.segment) in firsts
