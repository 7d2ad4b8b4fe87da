"""Asks the model, and the local engine when the model gives no usable answer."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage

from core.agents.local.engine import LocalEngine
from core.agents.parser import is_stuck, parse_reply
from core.agents.prompt_sections import quoted
from core.agents.qualificacao.system_prompt import build_qualificacao_system_prompt
from core.agents.request import AgentRequest, LocalAnswer
from core.agents.triagem.system_prompt import build_triagem_system_prompt
from core.domain.actions import AgentReply
from core.domain.hours import DAY_NAMES
from core.domain.messages import Author
from core.domain.states import AgentName, Engine
from core.domain.text import storable
from core.guardrails.personal_data import has_token, mask_documents, restore_documents
from core.ports import ChatModel, ModelUnavailable

_PER_TURN_HEADINGS = ("## Pacotes carregados", "## Situação atual")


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
        prompt = self._build_system_prompt(_masked(request, documents))
        try:
            completion = await self._model.complete(_conversation(prompt, request, documents))
        except ModelUnavailable as error:
            return replace(self.invoke_local(request), failure=error)
        raw = restore_documents(storable(completion.text), documents)
        reply = parse_reply(raw)
        flaw = _flaw(reply, raw)
        if reply and not flaw:
            call = AgentCall(request.agent, Engine.LLM, reply, raw)
        else:
            call = replace(self.invoke_local(request), failure=ModelUnavailable(flaw), rejected=raw)
        return replace(
            call,
            prompt_version=_version(prompt),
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
            "injected_packages": [(package.id, package.content) for package in request.injected_packages],
            "introduce": request.introduce,
            "situation": _situation(request),
        }
        if request.agent is AgentName.TRIAGEM:
            return build_triagem_system_prompt(cliente_conhecido=bool(request.customer_name), **common)
        return build_qualificacao_system_prompt(segment=request.segment, data=request.data, **common)


def _flaw(reply: AgentReply | None, raw: str) -> str:
    if reply is None:
        return "no_header"
    if is_stuck(reply.text):
        return "repetition"
    # A token that is still there after restoring stands for a document that nobody gave.
    return "unknown_token" if has_token(raw) else ""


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
            "A mudança de assunto já foi confirmada. Trate agora do assunto novo, sem s=97 nem s=98."
        )
    return [*lines, *(f"Resultado de get_packages: {note}" for note in request.tool_notes)]


def _masked(request: AgentRequest, documents: dict[str, str]) -> AgentRequest:
    """The customer's values that go into the prompt. The business's own CNPJ, in a package, stays."""

    def mask(value: Any) -> Any:
        masked = mask_documents(str(value), documents)
        return value if masked == str(value) else masked

    return replace(
        request,
        data={name: mask(value) for name, value in request.data.items()},
        customer_name=mask(request.customer_name),
        customer_company=mask(request.customer_company),
        recap=mask(request.recap),
    )


def _conversation(prompt: str, request: AgentRequest, documents: dict[str, str]) -> list[BaseMessage]:
    messages: list[BaseMessage] = [SystemMessage(prompt)]
    for line in request.history:
        text = mask_documents(line.text, documents)
        if line.author is Author.CUSTOMER:
            messages.append(HumanMessage(text))
        else:
            messages.append(AIMessage(text if line.author is Author.BOT else f"[Pessoa da equipe] {text}"))
    return [*messages, *(HumanMessage(mask_documents(text, documents)) for text in request.messages)]


def _version(prompt: str) -> str:
    for heading in _PER_TURN_HEADINGS:
        prompt = prompt.partition(heading)[0]
    return sha256(prompt.encode()).hexdigest()[:12]
