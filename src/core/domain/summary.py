"""The briefing that an operator reads first. No model writes any of it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from core.domain import labels
from core.domain.memory import Lookup, Memory
from core.domain.messages import Author, Direction
from core.domain.records import Contact, Message, Session
from core.domain.states import HandoffReason
from core.domain.text import shorten

_LAST_MESSAGES = 5
_SPEAKERS = {Author.CUSTOMER: "Cliente", Author.BOT: "Robô"}


def summarise(
    contact: Contact, session: Session, reason: HandoffReason, topic: str | None, messages: Sequence[Message]
) -> str:
    company, memory = contact.company or session.data.get("empresa_detectada"), Memory(**session.memory)
    who = dict.fromkeys(part for part in (contact.display_name, company, contact.phone) if part)
    lines = [
        f"Cliente: {' · '.join(who)}",
        f"Motivo: {labels.REASONS[reason]}{f' ({labels.named(topic)})' if topic else ''}",
        *(f"Pedido: {request}" for request in memory.requests),
        *(f"Pedido anterior: {form}" for form in memory.forms),
        *_products(memory),
        *_subject(session),
        *map(call_line, memory.lookups),
    ]
    if messages := [message for message in messages if message.direction is not Direction.INTERNAL]:
        lines += ["Últimas mensagens:", *(f"- {_line(m, 200)}" for m in messages[-_LAST_MESSAGES:])]
    return "\n".join(lines)


def call_line(made: Lookup) -> str:
    values, given = shorten(fields_line(made.result), 300), shorten(fields_line(made.args), 200)
    cause = f" ({made.cause.rstrip('.')})" if made.cause else ""
    outcome = {
        "found": f"feita. {values}".strip() if made.acted else values,
        "not_found": "nada encontrado para este cliente",
        "failed": f"não foi feita{cause}" if made.acted else f"falhou{cause}",
        "unknown": f"não se sabe se foi feita{cause}. Confira no sistema antes de repetir",
        "simulated": "só simulada",
    }[made.outcome]
    return f"{'Ação' if made.acted else 'Consulta'} {made.tool}{f' ({given})' if given else ''}: {outcome}"


def recap(session: Session, messages: Sequence[Message]) -> str:
    """A number that was cut short is dropped, since half a document would not be masked."""
    lines = (re.sub(r"[\d ./-]+…(?=\]|$)", "…", _line(message, 120)) for message in messages[-4:])
    return " | ".join([*_subject(session), *lines])


def fields_line(data: Mapping[str, Any]) -> str:
    return "; ".join(f"{name.replace('_', ' ')}: {value}" for name, value in data.items())


def shown_value(value: object) -> str:
    """Any JSON value, whole, as a customer reads it."""
    if isinstance(value, Mapping):
        return fields_line({name: shown_value(item) for name, item in value.items()})
    if isinstance(value, list):
        return ", ".join(map(shown_value, value))
    if value is None or isinstance(value, bool):
        return {None: "não informado", True: "sim", False: "não"}[value]
    return str(value).replace(".", ",") if isinstance(value, float) else str(value)


def _products(memory: Memory) -> list[str]:
    return [f"Produtos: {memory.products.brief}"] if memory.products and memory.products.brief else []


def _subject(session: Session) -> list[str]:
    facts = {
        "Segmento": session.segment,
        "Intenção": session.intent and labels.INTENTS[session.intent],
        "Dados": fields_line(session.data),
    }
    return [f"{name}: {value}" for name, value in facts.items() if value]


def _line(message: Message, limit: int) -> str:
    speaker = _SPEAKERS.get(message.author, "Equipe")
    about = "".join(f"[{shorten(line, limit)}] " for line in labels.pointed_at(message))
    return f"{speaker}: {about}{shorten(labels.described(message.kind, message.text), limit)}"
