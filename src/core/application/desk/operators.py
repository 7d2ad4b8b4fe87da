"""What an operator does to a conversation. Each function is one transaction: run it with `Database.write`."""

import re
from dataclasses import dataclass, replace

from core.application.business.catalog import Catalog
from core.application.business.current import Business
from core.application.desk import handoffs, lifecycle
from core.application.messaging import outbox, receipts
from core.application.outbound import checks
from core.domain.errors import Conflict, InvalidInput, NotFound
from core.domain.labels import named
from core.domain.messages import MAX_MEDIA_BYTES, Author, Direction, Kind, MediaFile, Status
from core.domain.records import Contact, Handoff, Message, Session
from core.domain.states import Alert, HandoffStatus, Outcome, SessionState
from core.domain.text import MAX_TEXT, storable
from core.domain.versions import require_current, version_of
from core.ports import JobKind
from core.store import conversations, journal, rows
from core.store.database import Tx

API_OPERATOR = "api"


@dataclass(frozen=True)
class Conversation:
    """Read under the contact's lock."""

    business: Business
    contact: Contact
    session: Session


def claim(tx: Tx, catalog: Catalog, handoff_id: int, operator: str) -> Handoff:
    conversation, handoff = locked_handoff(tx, catalog, handoff_id, operator)
    if handoff.status is HandoffStatus.CLAIMED:
        return handoff
    audit(tx, handoff, operator, "claim")
    return _give(tx, conversation, operator)[1]


def take_over(tx: Tx, catalog: Catalog, session_id: int, operator: str) -> Handoff:
    """Takes a conversation from the bot, or reopens one that has ended."""
    conversation = locked_session(tx, catalog, session_id)
    if conversation.session.id != conversation.contact.session_id:
        raise Conflict("Este cliente tem uma conversa mais recente.")
    if handoff := conversations.open_handoff(tx, session_id):
        return claim(tx, catalog, handoff.id, operator)
    conversation, handoff = _give(tx, conversation, operator)
    handoffs.mirror_opening(tx, conversation.business, conversation.contact, handoff)
    audit(tx, handoff, operator, "take_over")
    return handoff


def reply(
    tx: Tx, catalog: Catalog, handoff_id: int, operator: str | None, text: str, file: MediaFile | None = None
) -> list[Message]:
    """Replying to a pending handoff claims it. With no `operator`, it speaks for whoever has it."""
    text = checked_text(text, may_be_empty=file is not None)
    if file and not 0 < file.size <= MAX_MEDIA_BYTES:
        raise InvalidInput(f"O arquivo está vazio ou passa de {MAX_MEDIA_BYTES // 2**20} MB.")
    conversation, handoff = locked_handoff(tx, catalog, handoff_id, operator)
    name = operator or handoff.operator or API_OPERATOR
    if handoff.status is HandoffStatus.PENDING:
        conversation, handoff = _give(tx, conversation, name)
    elif handoff.operator is None:  # Set aside with no owner, and a reply does not end a wait.
        rows.handoffs.update(tx, handoff, operator=name, claimed_at=handoff.claimed_at or tx.now)
    business, contact, session = conversation.business, conversation.contact, conversation.session
    lifecycle.person_spoke(tx, business, contact, session)
    audit(tx, handoff, name, "reply")
    text = signed(business, name, text)
    return outbox.send(tx, business, contact, session.id, Author.OPERATOR, text, file=file, author_name=name)


def signed(business: Business, operator: str, text: str) -> str:
    wanted = business.instance.sign_replies and text and operator != API_OPERATOR
    return signature(operator) + text if wanted else text


def signature(operator: str) -> str:
    """An account such as ana.lima@loja.com signs as Ana Lima."""
    names = re.sub(r"[._*~]", " ", operator.partition("@")[0]).split()
    name = " ".join(names)
    return f"*{name.title() if name.islower() else name}:*\n" if name else ""


def note_opened(tx: Tx, catalog: Catalog, handoff_id: int, operator: str) -> None:
    """Its owner has seen that it reached them."""
    _, handoff = locked(tx, catalog, handoff_id)
    if handoff.operator == operator:
        rows.handoffs.update(tx, handoff, alert=None)


def add_note(tx: Tx, catalog: Catalog, session_id: int, operator: str, text: str) -> Message:
    conversation = locked_session(tx, catalog, session_id)
    return outbox.log(tx, conversation.contact, session_id, checked_text(text), note_by=operator)


def transfer(
    tx: Tx,
    catalog: Catalog,
    handoff_id: int,
    by: str,
    team: str | None = None,
    operator: str | None = None,
    based_on: str | None = None,
) -> Handoff:
    """To a person, who then has it, or back to the queue for a team. Anyone may, since people go home."""
    conversation, handoff = locked_handoff(tx, catalog, handoff_id, None)
    business, contact = conversation.business, conversation.contact
    require_same_hands(handoff, based_on)
    if team and team not in business.instance.team_names():
        raise InvalidInput(f"Não há equipe chamada {team[:60]!r}.")
    team = team or handoff.team
    audit(tx, handoff, by, "transfer")
    line = f"{by} transferiu a conversa para {operator or named(team)}."
    deed = {"action": "transfer", "team": team, "to": operator}
    outbox.log(tx, contact, handoff.session_id, line, extra=deed)
    outbox.command(
        tx, business, contact, handoff.session_id, Kind.DESK_OPEN, team=team, priority=handoff.base_priority
    )
    if operator:
        *_, handoff = lifecycle.give_to_person(
            tx, business, contact, conversation.session, operator, asked=False
        )
        alert = None if operator == by else Alert.TRANSFERRED
        return rows.handoffs.update(tx, handoff, alert=alert, **handoffs.moved_to(handoff, team, tx.now))
    lifecycle.touch(tx, contact)
    lifecycle.move(tx, business, conversation.session, SessionState.HANDOFF_PENDING)
    return handoffs.hand_to_team(tx, business, handoff, team)


def form_version(handoff: Handoff) -> str:
    """Of whose hands it is in, for the forms that change that."""
    return version_of(handoff.operator, handoff.team, handoff.aside_until)


def require_same_hands(handoff: Handoff, based_on: str | None) -> None:
    where = f"com {handoff.operator}" if handoff.operator else f"na fila de {named(handoff.team)}"
    now = f"Agora ele está {'aguardando, ' * bool(handoff.aside_until)}{where}."
    require_current(based_on, form_version(handoff), "este atendimento", now=now)


def return_to_bot(
    tx: Tx, catalog: Catalog, handoff_id: int, operator: str | None, seen: int | None = None
) -> Handoff:
    conversation, handoff = locked_handoff(tx, catalog, handoff_id, operator, HandoffStatus.RETURNED)
    if handoff.closed_at:
        return handoff
    require_read(tx, handoff, seen)
    business, contact, session = conversation.business, conversation.contact, conversation.session
    name = operator or API_OPERATOR
    audit(tx, handoff, name, "return")
    outbox.log(tx, contact, session.id, f"{name} devolveu a conversa ao robô.", extra={"action": "return"})
    outbox.command(tx, business, contact, session.id, Kind.DESK_RETURN)
    return lifecycle.give_to_bot(tx, business, contact, session, handoff, name)


def resolve(
    tx: Tx, catalog: Catalog, handoff_id: int, operator: str | None, seen: int | None = None
) -> Handoff:
    conversation, handoff = locked_handoff(tx, catalog, handoff_id, operator, HandoffStatus.RESOLVED)
    if handoff.closed_at:
        return handoff
    require_read(tx, handoff, seen)
    business, contact, session = conversation.business, conversation.contact, conversation.session
    audit(tx, handoff, operator or API_OPERATOR, "resolve")
    wanted = business.instance.survey and handoff.answered_at is not None and not contact.opted_out
    if wanted and outbox.window_is_open(business, contact, tx.now):
        outbox.send(tx, business, contact, session.id, Author.SYSTEM, business.instance.texts.survey)
        session = rows.sessions.update(tx, session, memory={**session.memory, "survey_open": True})
    close_resolved(tx, Conversation(business, contact, session), operator or API_OPERATOR)
    return rows.handoffs.get(tx, handoff_id)


def close_resolved(tx: Tx, conversation: Conversation, operator: str) -> None:
    business, contact, session = conversation.business, conversation.contact, conversation.session
    outbox.cancel_bot_sends(tx, contact.id)
    outbox.log(tx, contact, session.id, f"{operator} resolveu a conversa.", extra={"action": "resolve"})
    outbox.command(tx, business, contact, session.id, Kind.DESK_RESOLVE)
    contact = lifecycle.touch(tx, contact)
    lifecycle.close(tx, business, contact, session, Outcome.RESOLVED, HandoffStatus.RESOLVED, operator)


def resend(tx: Tx, message_id: int, operator: str) -> Message:
    """Only a person decides to repeat a send that may have arrived, so it goes out as theirs."""
    contact, message = _undelivered(tx, message_id)
    if message.status is Status.HELD:
        raise Conflict("Esta mensagem sai sozinha quando o cliente responder.")
    if message.is_scheduled:
        contact = _route_for_resending(tx, contact, message)
    journal.audit(tx, message.instance, operator, "resend", f"message:{message.id}")
    if message.author is Author.BOT:
        message = rows.messages.update(tx, message, author=Author.OPERATOR, author_name=operator)
    if message.is_invitation:
        outbox.note_invitation(tx, contact, failed=False)
    return outbox.requeue(tx, contact, message)


def _route_for_resending(tx: Tx, contact: Contact, scheduled: Message) -> Contact:
    """The contact on the channel that was asked for. Refused now, or it would vanish from the list unsent."""
    row = rows.outbound.find(tx, scheduled.detail("outbound"))
    if reason := checks.unwelcome(tx, contact, row) if row else checks.TOO_LATE:
        raise Conflict(f"Não foi reenviada. {reason}")
    if not scheduled.text:
        raise Conflict("O modelo desta mensagem mudou ou não existe mais. Escreva pela página do contato.")
    if contact.channel == scheduled.channel:
        return contact
    if not scheduled.address:
        raise Conflict(checks.UNREACHABLE)
    return replace(contact, channel=scheduled.channel, address=scheduled.address)


def dismiss_send(tx: Tx, message_id: int, operator: str) -> Message:
    """Takes a failed or unknown send off the list, or withdraws one that has not left."""
    contact, message = _undelivered(tx, message_id, Status.PENDING)
    journal.audit(tx, message.instance, operator, "dismiss_send", f"message:{message.id}")
    status = Status.CANCELLED if message.status in (Status.HELD, Status.PENDING) else message.status
    if message.is_invitation and status is Status.CANCELLED:
        outbox.note_invitation(tx, contact, failed=True)
    tx.wake(JobKind.SEND, contact.id)
    message = rows.messages.update(tx, message, status=status, due_at=None, error=None)
    if status is Status.CANCELLED:
        lifecycle.reply_withdrawn(tx, message.session_id)
    return message


def checked_text(text: str, *, may_be_empty: bool = False) -> str:
    if len(text) > MAX_TEXT:
        raise InvalidInput("O texto passa de 10.000 caracteres.")
    if not text.strip() and not may_be_empty:
        raise InvalidInput("O texto está vazio.")
    return storable(text).replace("\r\n", "\n").strip()


def locked_session(tx: Tx, catalog: Catalog, session_id: int) -> Conversation:
    contact = rows.contacts.get(tx, rows.sessions.get(tx, session_id).contact_id, lock=True)
    return Conversation(catalog[contact.instance], contact, rows.sessions.get(tx, session_id))


def locked(tx: Tx, catalog: Catalog, handoff_id: int) -> tuple[Conversation, Handoff]:
    conversation = locked_session(tx, catalog, rows.handoffs.get(tx, handoff_id).session_id)
    return conversation, rows.handoffs.get(tx, handoff_id)


def locked_handoff(
    tx: Tx, catalog: Catalog, handoff_id: int, operator: str | None, repeat_of: HandoffStatus | None = None
) -> tuple[Conversation, Handoff]:
    """One that is open, and no colleague's. `repeat_of` lets a request that is sent twice succeed twice."""
    conversation, handoff = locked(tx, catalog, handoff_id)
    if handoff.closed_at and handoff.status is not repeat_of:
        raise Conflict("Este atendimento já foi encerrado.")
    if operator and not handoff.closed_at and handoff.operator not in (None, operator):
        raise Conflict(f"{handoff.operator} já assumiu este atendimento.")
    return conversation, handoff


def require_read(tx: Tx, handoff: Handoff, seen: int | None) -> None:
    """`seen` is the customer's last message on the operator's page, where there is a page."""
    if seen is not None and conversations.last_inbound_id(tx, handoff.session_id) > seen:
        raise Conflict("O cliente escreveu de novo. Leia a nova mensagem antes de continuar.")


def _give(tx: Tx, conversation: Conversation, operator: str) -> tuple[Conversation, Handoff]:
    business = conversation.business
    contact, session, handoff = lifecycle.give_to_person(
        tx, business, conversation.contact, conversation.session, operator
    )
    return Conversation(business, contact, session), handoff


def _undelivered(tx: Tx, message_id: int, *also: Status) -> tuple[Contact, Message]:
    found = receipts.locked(tx, rows.messages.get(tx, message_id))
    if found is None or found[1].direction is Direction.INBOUND:
        raise NotFound(f"no sent message has the id {message_id}")
    if found[1].status not in (Status.FAILED, Status.UNKNOWN, Status.HELD, *also):
        raise Conflict("Esta mensagem já foi enviada ou está a caminho.")
    tx.announce("message", found[0], found[1].session_id)
    return found


def audit(tx: Tx, handoff: Handoff, actor: str, action: str) -> None:
    journal.audit(tx, handoff.instance, actor, action, f"handoff:{handoff.id}")
