"""A turn's trace, told step by step in Portuguese."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from core.application.replay.people import OUR_TOOLS
from core.application.turn.draft import GAVE_UP
from core.domain.labels import INTENTS, REASONS, named
from core.domain.states import SessionState
from core.domain.summary import fields_line
from core.domain.trace import Checks, Trace
from core.store.database import Row
from core.web.console import labels
from core.web.console.tone import in_portuguese

_GUARDED = (SessionState.TRIAGE, SessionState.QUALIFYING, SessionState.HANDOFF_PENDING)
_UNGUARDED = ("silent_handoff", GAVE_UP)


@dataclass(frozen=True)
class Step:
    title: str
    text: str
    quoted: str | None = None
    trouble: bool = False


def story(turn: Row) -> list[Step]:
    return [*_before(turn), *_agents(turn.trace), *_checks(turn.trace.checks), *_result(turn)]


def _before(turn: Row) -> Iterator[Step]:
    if turn.verdict:
        yield Step("Proteção", f"Detectou: {labels.VERDICTS[turn.verdict].lower()}.", trouble=True)
    elif turn.trace.policy in _UNGUARDED or turn.trace.muted or turn.state_before not in _GUARDED:
        yield Step("Proteção", "Não foi consultada neste turno.")
    else:
        yield Step("Proteção", "Nada a apontar.")
    if policy := turn.trace.policy:
        yield Step("Regra fixa", labels.POLICIES.get(policy, "Uma regra do sistema respondeu."))


def _agents(trace: Trace) -> Iterator[Step]:
    calls = trace.calls
    if calls:
        packages = ", ".join(trace.knowledge)
        yield Step("Conhecimento", f"Pacotes à mão: {packages}." if packages else "Nenhum pacote à mão.")
    for call in calls:
        if call.repair:
            said = "Não veio uma resposta utilizável." if call.failure else "O modelo escreveu de novo."
            yield Step("Segunda tentativa", said, call.raw or None, trouble=bool(call.failure))
            continue
        if failure := call.failure:
            why = labels.MODEL_FAILURES.get(failure, failure)
            text = f"Não deu uma resposta utilizável ({why}). O motor local assumiu."
            yield Step("Modelo de linguagem", text, call.rejected, trouble=True)
        yield Step(
            labels.AGENTS.get(call.agent, call.agent),
            f"Quem decidiu foi o {labels.ENGINES[call.engine]}.",
            call.raw or None,
        )
    for tool in trace.tools:
        yield _tool(tool.name, tool.args, tool.result)
    if action := trace.action:
        yield Step("Decisão", f"{labels.ACTIONS[action].capitalize()} (s={action}).")


def _tool(name: str, arguments: Mapping[str, Any], result: Mapping[str, Any]) -> Step:
    if name not in OUR_TOOLS:
        called = f"Chamada com {fields_line(arguments) or 'nenhum argumento'}."
        if not result.get("error"):
            found = fields_line({key: value for key, value in result.items() if key != "found"})
            return Step(
                f"Ferramenta {name}",
                f"{called} {'Encontrou:' if result.get('found') else 'Nada encontrado.'}",
                found or None,
            )
        title, text = f"Ferramenta {name}", called
    elif name == "find_products" and result.get("found"):
        text = "Encontrou:" if result.get("exact") else "Não encontrou tudo o que foi pedido. Mostrou:"
        return Step("Produtos", text, "\n".join(result.get("products", ())))
    elif name == "find_products":
        title, text = "Produtos", "Nenhum produto responde a esta mensagem."
    elif name == "get_packages":
        title, text = "Consulta", f"Pediu {', '.join(arguments['ids']) or 'uma lista vazia'}."
        if missing := result.get("missing"):
            text += f" Não existem: {', '.join(missing)}."
    else:
        known = result.get("found")
        title, text = "Risco de churn", f"{result['probability']:.0%}." if known else "Sem perfil do cliente."
    if result.get("error"):
        return Step(title, "A ferramenta falhou.", trouble=True)
    return Step(title, text, trouble=bool(result.get("missing")))


def _checks(checks: Checks) -> Iterator[Step]:
    if figures := checks.ungrounded:
        title = "Resposta corrigida" if checks.repaired else "Resposta barrada"
        yield Step(
            title, "Citava dados que as fontes não confirmam:", "\n".join(figures), not checks.repaired
        )
    if promise := checks.promise:
        yield Step("Resposta barrada", "Prometia algo que o robô não faz:", promise, True)
    if contract := checks.contract:
        yield Step("Resposta inválida", "O cabeçalho não segue o contrato:", contract, True)
    if checks.empty:
        yield Step("Resposta vazia", "Um texto fixo saiu no lugar.", trouble=True)
    for violation in checks.tone:
        yield Step("Tom", in_portuguese(violation))


def _result(turn: Row) -> Iterator[Step]:
    trace = turn.trace
    understood = {"segmento": trace.segment and named(trace.segment), "intenção": INTENTS.get(trace.intent)}
    facts = [f"{named(name)}: {value}" for name, value in (understood | trace.data).items() if value]
    if facts:
        yield Step("Entendeu", "; ".join(facts))
    if reason := trace.handoff_reason:
        yield Step("Resultado", f"Transferiu para a equipe. Motivo: {REASONS[reason].lower()}.")
    elif turn.state_after is turn.state_before:
        yield Step("Resultado", f"A conversa seguiu {labels.WHEREABOUTS[turn.state_after]}.")
    else:
        yield Step("Resultado", f"A conversa agora está {labels.WHEREABOUTS[turn.state_after]}.")
