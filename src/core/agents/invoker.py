"""Asks the model, and the local engine when the model gives no usable answer."""

from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from pathlib import Path

from langchain_core.messages import SystemMessage

from core.agents.budget import fitted
from core.agents.history import conversation
from core.agents.masking import masked_view, restored
from core.agents.parser import MAX_ANSWER
from core.agents.spec import AgentSpec
from core.agents.view import View
from core.domain.actions import ContractError, Decision, ToolCall
from core.domain.effects import Step
from core.domain.instance import Instance
from core.domain.states import Engine
from core.ports import ChatModel, Completion, ModelUnavailable

# Every file that holds words for a model, and every setting that they quote.
_TEMPLATES = (
    "answer_form.py",
    "budget.py",
    "custom.py",
    "history.py",
    "prompt_sections.py",
    "rules.py",
    "*/answers.py",
    "*/system_prompt.py",
)
_QUOTED = {
    "name",
    "agent_name",
    "audience",
    "instructions",
    "business_hours",
    "strategic_companies",
    "contact_fields",
    "segments",
    "topics",
    "out_of_scope",
    "urgent",
}
_KEPT_OF_A_REJECTED = MAX_ANSWER + 1  # Enough for a replay to reject it again.


@dataclass(frozen=True)
class AgentCall:
    """One answer, with what the trace keeps of how it came about."""

    agent: AgentSpec
    view: View
    engine: Engine
    decision: Decision | ContractError
    raw: str
    failure: ModelUnavailable | None = None  # Why the model's answer was not used.
    rejected: str | None = None  # What it wrote, if it wrote anything.
    prompt_version: str | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    tool_calls: tuple[ToolCall, ...] = ()
    by_code: bool = False  # No engine was needed.

    def step(self) -> tuple[Decision, Step]:
        """Raises ContractError."""
        if isinstance(self.decision, ContractError):
            raise self.decision
        return self.decision, self.agent.dispatch(self.decision, self.view)


class AgentInvokerImpl:
    def __init__(self, model: ChatModel | None) -> None:
        self._model = model

    async def invoke(self, agent: AgentSpec, view: View, documents: dict[str, str]) -> AgentCall:
        """`documents` holds the session's tokens for CPF, CNPJ and card numbers, and gains new ones."""
        if decision := agent.by_code(view):
            return AgentCall(agent, view, Engine.LOCAL, decision, decision.text, by_code=True)
        if self._model is None:
            return _local(agent, view)
        masked = fitted(agent, masked_view(view, documents))
        view = replace(view, passages=masked.passages)
        messages = [SystemMessage(self._build_system_prompt(agent, masked)), *conversation(masked, agent)]
        offered = [
            {"name": t.name, "description": t.description, "parameters": t.parameters} for t in agent.tools
        ]
        try:
            completion = restored(
                await self._model.complete(messages, agent.schema(masked), offered), documents
            )
        except ModelUnavailable as error:
            return replace(_local(agent, view), failure=error)
        return replace(
            _read(completion, agent, view),
            prompt_version=prompt_version(agent, view.instance),
            input_tokens=completion.input_tokens,
            output_tokens=completion.output_tokens,
            tool_calls=completion.calls,
        )

    def _build_system_prompt(self, agent: AgentSpec, view: View) -> str:
        return agent.prompt(view)


def prompt_version(agent: AgentSpec, instance: Instance) -> str:
    """Of the templates and of what the business put in them. Knowledge has versions of its own."""
    parts = [_templates(), agent.name, agent.words, instance.model_dump_json(include=_QUOTED)]
    return sha256("\n".join(parts).encode()).hexdigest()[:12]


@cache
def _templates() -> str:
    files = sorted(file for pattern in _TEMPLATES for file in Path(__file__).parent.glob(pattern))
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def _local(agent: AgentSpec, view: View) -> AgentCall:
    decision = agent.local(view)
    return AgentCall(agent, view, Engine.LOCAL, decision, decision.text)


def _read(completion: Completion, agent: AgentSpec, view: View) -> AgentCall:
    raw = completion.text
    try:
        return AgentCall(agent, view, Engine.LLM, agent.parse(completion, view), raw)
    except ContractError as error:
        return AgentCall(agent, view, Engine.LLM, error, raw)
    except ModelUnavailable as error:
        return replace(_local(agent, view), failure=error, rejected=raw[:_KEPT_OF_A_REJECTED])
