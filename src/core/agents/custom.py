"""An engineer's own agent: a prompt and LangChain tools. It answers in plain text."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING

from core.agents import prompt_sections as sections
from core.agents.decisions import flaw, sound
from core.agents.parser import plain_text
from core.agents.rules import CONDUCT_WITH_TOOLS
from core.agents.spec import Tool
from core.agents.view import View
from core.domain.actions import Action, Decision
from core.domain.states import AgentName, HandoffReason
from core.ports import Completion

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

_NO_ARGUMENTS = {"type": "object", "properties": {}}
HAND_OFF = Tool(
    "chamar_pessoa",
    "Passa a conversa a uma pessoa da equipe: quando o cliente pede, ou quando você não consegue resolver.",
    _NO_ARGUMENTS,
)
GIVE_BACK = Tool(
    "voltar_para_triagem", "Devolve a conversa quando o cliente muda para outro assunto.", _NO_ARGUMENTS
)
_TAKEN = (HAND_OFF.name, GIVE_BACK.name, "get_packages", "predict_churn", "find_products", "model", "turn")
_NAME = re.compile(r"[A-Za-z][\w-]{0,63}", re.ASCII)
_TOOL_NAME = re.compile(r"[\w-]{1,64}", re.ASCII)
_MOST_AT_ONCE = 5
MAX_OWN_PROMPT = 100_000  # Characters.
_FORMAT = (
    'Se uma ferramenta der erro, diga ao cliente o texto de "friendly". Responda em texto simples, sem JSON.'
)


@dataclass(frozen=True)
class Customer:
    phone: str | None  # Digits, with the country code. None when WhatsApp hides it.
    name: str | None = None
    company: str | None = None
    fields: Mapping[str, str] = field(default_factory=dict)  # All of its `contact_fields`.


@dataclass(frozen=True)
class Context:
    """What a tool finds in `runtime.context`. The model can neither see nor change it."""

    customer: Customer
    instance: str = ""
    session_id: int = 0
    turn_key: str = ""  # The same in every run of one turn, so that a write can be made once.


@dataclass(frozen=True)
class Agent:
    """Serves each segment whose `agent` is its `name`."""

    name: str
    prompt: str
    _: KW_ONLY
    tools: "Sequence[BaseTool]" = ()
    actions: "Sequence[BaseTool]" = ()  # Tools with effects. Each runs once, after the customer's yes.

    def __post_init__(self) -> None:
        from langchain_core.tools import BaseTool

        if not _NAME.fullmatch(self.name) or self.name in tuple(AgentName):
            raise ValueError(
                f"'{self.name}' cannot name an agent: use letters, digits, _ or -, and no name of ours"
            )
        if not isinstance(self.prompt, str) or not self.prompt.strip():
            raise TypeError(f"{self.name}: the prompt should be a string that says what the agent does")
        if len(self.prompt) > MAX_OWN_PROMPT:
            raise ValueError(
                f"{self.name}: the prompt passes {MAX_OWN_PROMPT:,} characters; move its facts to knowledge/"
            )
        for kind, given in (("tools", self.tools), ("actions", self.actions)):
            if not isinstance(given, list | tuple):
                raise TypeError(f"{self.name}: {kind} should be a list")
        tools = [*self.tools, *self.actions]
        if stray := [tool for tool in tools if not isinstance(tool, BaseTool)]:
            raise TypeError(f"{self.name}: {stray[0]!r} is not a LangChain tool; decorate it with @tool")
        names = [tool.name for tool in tools]
        if odd := [name for name in names if not _TOOL_NAME.fullmatch(name)]:
            raise ValueError(f"{self.name}: models refuse a tool named '{odd[0]}'; use a-z, digits, _ or -")
        if taken := [name for name in names if name in _TAKEN or names.count(name) > 1]:
            raise ValueError(f"{self.name}: another tool is already named '{taken[0]}'")


def prompt(agent: Agent, view: View) -> str:
    earlier = (
        f"- {found.tool}: {json.dumps(found.result, ensure_ascii=False)}"
        for found in view.memory.lookups
        if found.outcome == "found"
    )
    return sections.joined(
        sections.fixed_part(view, CONDUCT_WITH_TOOLS),
        sections.section("Sua tarefa", [agent.prompt, _FORMAT]),
        sections.changing_part(view),
        sections.section("Consultas já feitas nesta conversa", earlier),
    )


def after_acting(actions: Sequence[Tool], view: View) -> Decision | None:
    """What is said of an action that has just succeeded, when no model words it."""
    done = any(use.name == tool.name and use.result.get("found") for use in view.tools for tool in actions)
    return Decision(Action.ANSWERED, view.texts.action_done) if done else None


def parse(completion: Completion, view: View) -> Decision:
    called = [call.name for call in completion.calls]
    if HAND_OFF.name in called:
        return Decision(Action.HAND_OFF, reason=HandoffReason.POS_VENDA)
    if GIVE_BACK.name in called:
        # Triagem has just sent it here, and would do so again.
        unsure = Decision(Action.HAND_OFF, reason=HandoffReason.INCERTEZA)
        return unsure if view.opens_form else Decision(Action.CHANGE_SUBJECT)
    if called:
        return sound(Decision(Action.FETCH, calls=completion.calls[:_MOST_AT_ONCE]))
    if not (text := plain_text(completion.text)):
        raise flaw("unreadable")
    return sound(Decision(Action.ANSWERED, text, written=True))
