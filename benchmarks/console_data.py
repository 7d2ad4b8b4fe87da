"""A month of invented conversations, written straight into the tables."""

import random
from collections import defaultdict
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from core.domain import priority
from core.domain.trace import Trace
from core.store import tables

INSTANCE = "conecta"
DAYS = 30
TURNS = 4  # And a last exchange with no turn of its own, which makes ten messages a session.

_ORDER = ("contacts", "aliases", "sessions", "leads", "turns", "messages", "handoffs", "demands")
_BATCH = 2000
_NAMES = ("Ana", "Bruno", "Carla", "Diego", "Elisa", "Fábio", "Gabriela", "Heitor", "Íris", "João", "Lúcia")
_SURNAMES = ("Almeida", "Barros", "Cardoso", "Duarte", "Esteves", "Freitas", "Guimarães", "Lima", "Moraes")
_EXCHANGES = (
    (
        "Boa tarde, quanto custa o plano de 500 mega?",
        "O plano de 500 Mega inclui o roteador. Quer contratar?",
    ),
    ("vocês instalam no sábado?", "Não tenho essa informação. Quer falar com uma pessoa da equipe?"),
    ("minha internet está caindo toda hora", "Sinto muito. Você já reiniciou o roteador?"),
    ("como troco a senha do wifi", "Abra o aplicativo Conecta e toque em Minha rede."),
)
_REASONS = {
    "qualificacao_concluida": 9,
    "pedido_cliente": 7,
    "reclamacao": 4,
    "incerteza": 3,
    "cancelamento": 2,
}
_FLAGS = {None: 880, "unanswered": 45, "asked_for_person": 40, "frustrated": 20, "blocked": 10, "loop": 5}
_VERDICTS = {"asked_for_person": "human-request", "frustrated": "frustrated", "loop": "loop"}


def fill(engine: sa.Engine, sessions: int, now: datetime, queued: int) -> None:
    """The newest `queued` sessions are waiting for a person. The tables must be empty."""
    chance = random.Random(sessions)
    moments = sorted(now - timedelta(days=DAYS - 1) * chance.random() for _ in range(sessions - queued))
    moments += [now - timedelta(seconds=10 * (queued - number)) for number in range(queued)]
    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN")  # Or else each row is a commit of its own.
        for first in range(0, sessions, _BATCH):
            batch: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
            for index in range(first, min(first + _BATCH, sessions)):
                _conversation(batch, chance, index + 1, moments[index], index >= sessions - queued)
            for name in _ORDER:
                if batch[name]:
                    connection.execute(tables.metadata.tables[name].insert(), batch[name])


def _conversation(
    batch: defaultdict[str, list[dict[str, Any]]], chance: random.Random, key: int, at: datetime, queued: bool
) -> None:
    own = {"instance": INSTANCE, "created_at": at}
    name, phone = f"{chance.choice(_NAMES)} {chance.choice(_SURNAMES)}", f"55119{80_000_000 + key}"
    reach = {"channel": "api", "address": phone, "last_inbound_at": at}
    batch["contacts"].append({"id": key, "name": name, "phone": phone, "session_id": key, **own, **reach})
    batch["aliases"].append({"instance": INSTANCE, "alias": f"phone:{phone}", "contact_id": key})
    reason = _pick(chance, _REASONS) if queued or chance.random() < 0.3 else None
    endings = {"resolved": 17, "withdrawn": 2, "idle": 1}
    outcome = _pick(chance, endings if reason else {"self_served": 11, "abandoned": 8, "out_of_scope": 1})
    partial = outcome == "abandoned" and chance.random() < 0.2
    lead = "qualified" if reason == "qualificacao_concluida" else "partial" if partial else None
    closed_at = None if queued else at + timedelta(hours=1)
    rated = outcome == "resolved" and not queued and chance.random() < 0.4
    data = {"nome": name, "plano": "500 Mega"} | ({} if partial else {"bairro": "Centro"})
    if lead:
        form = {"segment": "RESIDENCIAL", "status": lead, "data": data}
        batch["leads"].append({**own, **form, "session_id": key, "updated_at": at})
    batch["sessions"].append(
        {
            **own,
            "id": key,
            "contact_id": key,
            "state": "HANDOFF_PENDING" if queued else "CLOSED",
            "segment": "RESIDENCIAL",
            "data": data,
            "memory": {"introduced": True, "recent_packages": ["PLANOS", "SUPORTE"]},
            "updated_at": at,
            "closed_at": closed_at,
            "outcome": None if queued else outcome,
            "rating": _pick(chance, {5: 10, 4: 5, 3: 2, 2: 1, 1: 1}) if rated else None,
        }
    )
    for number in range(TURNS + 1):
        turn_id = (key - 1) * TURNS + number + 1 if number < TURNS else None
        question, answer = chance.choice(_EXCHANGES)
        if turn_id:
            batch["turns"].append({"id": turn_id, "session_id": key, **own, **_turn(chance, answer)})
        shared = {
            **own,
            "contact_id": key,
            "session_id": key,
            "turn_id": turn_id,
            "kind": "text",
            "sent_at": at,
        }
        author = "operator" if reason and not queued and not turn_id else "bot"
        batch["messages"] += [
            {**shared, "direction": "INBOUND", "author": "customer", "text": question, "status": "received"},
            {**shared, "direction": "OUTBOUND", "author": author, "text": answer, "status": "read"},
        ]
    if reason:
        answered = (
            None if queued or outcome != "resolved" else at + timedelta(minutes=chance.expovariate(0.1))
        )
        batch["handoffs"].append(
            {
                **own,
                "contact_id": key,
                "session_id": key,
                "reason": reason,
                "status": "pending" if queued else outcome.replace("idle", "expired"),
                "protocol": f"{at:%y%m%d}{key:04d}",
                "team": "vendas" if lead else chance.choice(("suporte", "atendimento", "retencao")),
                "base_priority": 20,
                "rank": priority.rank(20, at),
                "summary": f"{name} escreveu: {question}",
                "sla_due_at": at + timedelta(minutes=30),
                "answered_at": answered,
                "closed_at": closed_at,
            }
        )
    elif outcome == "out_of_scope":
        service = _pick(chance, {"TV por assinatura": 6, "plano de celular": 3, "conserto de computador": 1})
        batch["demands"].append({**own, "session_id": key, "service": service})


def _turn(chance: random.Random, answer: str) -> dict[str, Any]:
    flag, fallback = _pick(chance, _FLAGS), chance.random() < 0.02
    engine = None if flag in _VERDICTS else "local" if fallback else "llm"
    call = {"agent": "triagem", "engine": engine, "raw": f'{{"s":5}}{answer}', "prompt": "0123456789ab"}
    known = dict.fromkeys(("PLANOS", "SUPORTE", "COMPANY_INFO"), "0123456789ab")
    return {
        "state_before": "TRIAGE",
        "state_after": "TRIAGE",
        "verdict": _VERDICTS.get(flag),
        "engine": engine,
        "fallback": engine == "local",
        "success": flag in (None, "asked_for_person"),
        "flags": flag,
        "replies": 1,
        "input_tokens": chance.randrange(1500, 2500) if engine == "llm" else 0,
        "output_tokens": chance.randrange(20, 90) if engine == "llm" else 0,
        "trace": Trace(calls=[call] if engine else [], knowledge=known, revision=5, ms=812.4),
    }


def _pick(chance: random.Random, weights: dict[Any, int]) -> Any:
    return chance.choices(list(weights), list(weights.values()))[0]
