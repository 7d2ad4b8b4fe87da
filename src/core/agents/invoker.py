"""Asks the model, and the local engine when the model gives no usable answer."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any

from langchain_core.messages import SystemMessage

from core.agents.answer_form import WANT
from core.agents.history import conversation
from core.agents.local.engine import LocalEngine
from core.agents.parser import MAX_ANSWER, is_stuck, parse_reply
from core.agents.prompt_sections import quoted
from core.agents.qualificacao import answers as qualificacao
from core.agents.qualificacao.system_prompt import build_qualificacao_system_prompt
from core.agents.request import AgentRequest, LocalAnswer
from core.agents.triagem import answers as triagem
from core.agents.triagem.system_prompt import build_triagem_system_prompt
from core.domain.actions import AgentReply
from core.domain.hours import DAY_NAMES
from core.domain.states import AgentName, Engine
from core.domain.text import storable
from core.guardrails.personal_data import has_token, mask_documents, restore_documents
from core.knowledge.passages import readable
from core.ports import ChatModel, ModelUnavailable

_ANSWERS = {AgentName.TRIAGEM: triagem, AgentName.QUALIFICACAO: qualificacao}
# Every file that holds words for the model.
_TEMPLATE = (
    "answer_form.py",
    "history.py",
    "invoker.py",
    "prompt_sections.py",
    "rules.py",
    "{agent}/answers.py",
    "{agent}/system_prompt.py",
)
_ANY_MOMENT = datetime(2026, 1, 1, tzinfo=UTC)
_KEPT_OF_A_REJECTED = MAX_ANSWER + 1  # Enough for a replay to reject it again.
_FLAWS = {
    "unreadable": "a resposta não veio no formato pedido",
    "empty answer": "a resposta veio sem texto",
    "repetition": "a resposta repete a mesma frase sem parar",
    "unknown_token": "a resposta cita um documento que o cliente não deu",
}


@dataclass(frozen=True)
class AgentCall:
    """One answer, with what the trace keeps of how it came about."""

    agent: AgentName
    engine: Engine
    reply: AgentReply
    raw: str
    local: LocalAnswer | None = None
    failure: ModelUnavailable | None = None  # Why the model's answer was not used.
    rejected: str | None = None  # What it wrote, if it wrote anything.
    prompt_version: str | None = None
    input_tokens: int = 0
    output_tokens: int = 0


class AgentInvokerImpl:
    def __init__(self, model: ChatModel | None, local: LocalEngine) -> None:
        self._model = model
        self._local = local

    async def invoke(self, request: AgentRequest, documents: dict[str, str]) -> AgentCall:
        """`documents` holds the session's tokens for CPF, CNPJ and card numbers, and gains new ones."""
        if self._model is None:
            return self.invoke_local(request)
        answers, masked = _ANSWERS[request.agent], _masked(request, documents)
        messages = [
            SystemMessage(self._build_system_prompt(masked)),
            *conversation(masked, answers.as_written),
        ]
        try:
            completion = await self._model.complete(messages, answers.schema(masked))
        except ModelUnavailable as error:
            return replace(self.invoke_local(request), failure=error)
        raw = restore_documents(storable(completion.text), documents)
        try:
            call = AgentCall(request.agent, Engine.LLM, _read(raw, request), raw)
        except ModelUnavailable as error:
            call = replace(self.invoke_local(request), failure=error, rejected=raw[:_KEPT_OF_A_REJECTED])
        return replace(
            call,
            prompt_version=self._version(request),
            input_tokens=completion.input_tokens,
            output_tokens=completion.output_tokens,
        )

    def invoke_local(self, request: AgentRequest) -> AgentCall:
        answer = self._local.answer(request)
        # Knowledge that looks like a header is unusable text, which the empty header turns into a handoff.
        reply = parse_reply(answer.raw) or AgentReply({})
        return AgentCall(request.agent, Engine.LOCAL, reply, answer.raw, local=answer)

    def _build_system_prompt(self, request: AgentRequest) -> str:
        instance = request.instance
        common: dict[str, Any] = {
            "agent_name": instance.agent_name,
            "instance": instance,
            "business_hours": instance.schedule().is_open(request.now),
            "cliente_nome": request.customer_name,
            "available_packages": request.available_packages,
            "injected_packages": [(package.id, readable(package)) for package in request.injected_packages],
            "situation": _situation(request),
        }
        if request.agent is AgentName.TRIAGEM:
            return build_triagem_system_prompt(cliente_conhecido=bool(request.customer_name), **common)
        return build_qualificacao_system_prompt(segment=request.segment, data=request.data, **common)

    def _version(self, request: AgentRequest) -> str:
        """Of the template and of what the business put in it. Knowledge has versions of its own."""
        bare = AgentRequest(request.agent, request.instance, _ANY_MOMENT, (), segment=request.segment)
        parts = [_template_digest(request.agent), self._build_system_prompt(bare)]
        return sha256("\n".join(parts).encode()).hexdigest()[:12]


@cache
def _template_digest(agent: AgentName) -> str:
    sources = (files(__package__).joinpath(name.format(agent=agent)).read_bytes() for name in _TEMPLATE)
    return sha256(b"".join(sources)).hexdigest()


def _read(raw: str, request: AgentRequest) -> AgentReply:
    """Raises ModelUnavailable when the answer must not reach a customer."""
    written = parse_reply(raw)
    if written is None:
        raise _flaw("unreadable")
    reply = _ANSWERS[request.agent].decision(written, request) if WANT in written.header else written
    if reply is None:
        raise _flaw("empty answer")
    if is_stuck(reply.text):
        raise _flaw("repetition")
    # A token that is still there after restoring stands for a document that nobody gave.
    if has_token(f"{reply.header} {reply.text}"):
        raise _flaw("unknown_token")
    return reply


def _flaw(cause: str) -> ModelUnavailable:
    return ModelUnavailable(cause, explanation=_FLAWS[cause])


def _situation(request: AgentRequest) -> list[str]:
    today = request.now.astimezone(request.instance.schedule().zone)
    lines = [f"Hoje é {DAY_NAMES[today.weekday()]}, {today:%d/%m/%Y}."]
    if request.customer_company:
        lines.append(f"Empresa do cliente: {quoted(request.customer_company)}.")
    if request.recap:
        lines.append(f"Resumo da conversa anterior, só para contexto: {quoted(request.recap, 800)}")
    if request.has_attachment:
        lines.append("O cliente enviou um arquivo, que você não consegue ver. A equipe consegue.")
    if request.subject_changed:
        lines.append(
            "O cliente confirmou que deixou o pedido anterior. Trate do assunto novo que ele trouxe."
        )
    if request.opens_form:
        lines.append("O formulário começa agora. Anote o que o cliente já disse, em qualquer mensagem.")
    return [*lines, *(f"Resultado da consulta: {note}" for note in request.tool_notes)]


def _masked(request: AgentRequest, documents: dict[str, str]) -> AgentRequest:
    """All that came from the customer. The business's own CNPJ, in a package, stays."""

    def mask(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {name: mask(item) for name, item in value.items()}
        masked = mask_documents(str(value), documents)
        return value if masked == str(value) else masked

    return replace(
        request,
        data=mask(request.data),
        customer_name=mask(request.customer_name),
        customer_company=mask(request.customer_company),
        recap=mask(request.recap),
        history=tuple(replace(x, text=mask(x.text), header=mask(x.header)) for x in request.history),
        messages=tuple(map(mask, request.messages)),
    )
