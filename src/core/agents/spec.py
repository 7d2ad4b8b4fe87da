"""An agent, declared. Triagem, Qualificação and an engineer's own are all made of these parts."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ValidationError

from core.agents.view import View
from core.domain.actions import Decision
from core.domain.effects import Step
from core.ports import Completion


@dataclass(frozen=True)
class Tool:
    """A turn is a draft that may be thrown away and run again, so a tool must be safe to repeat."""

    name: str
    description: str
    parameters: Mapping[str, Any]  # A JSON Schema.
    # Takes the turn and the arguments. None is "not found". With no `run`, `parse` handles it.
    run: Callable[[Any, Mapping[str, Any]], Awaitable[Any]] | None = None
    private: bool = False  # No model sees its result, so no tracer does.
    arguments: type[BaseModel] | None = None  # Validates a call that a replay answers without running it.
    acts: bool = False  # It has an effect, so it runs only after a yes, and never inside a turn.

    def takes(self, args: Mapping[str, Any]) -> bool:
        try:
            if self.arguments:
                self.arguments.model_validate(args)
        except ValidationError:
            return False
        return set(args) <= set(self.parameters.get("properties", args))


@dataclass(frozen=True)
class AgentSpec:
    name: str
    prompt: Callable[[View], str]
    schema: Callable[[View], Mapping[str, Any] | None]
    as_written: Callable[[Mapping[str, Any], str, View], str]  # An earlier reply, in the answer's form.
    parse: Callable[[Completion, View], Decision]  # Raises ModelUnavailable or ContractError.
    local: Callable[[View], Decision]  # The same decision, with no model.
    dispatch: Callable[[Decision, View], Step]
    tools: tuple[Tool, ...] = ()  # Offered to the model as tool calls.
    words: str = ""  # What its prompt holds that is neither in our templates nor in instance.yaml.
    own_size: int = 0  # Characters of an engineer's prompt.
    uses: tuple[Tool, ...] = ()  # Those that its dispatcher calls, which no model is offered.
    by_code: Callable[[View], Decision | None] = lambda view: None  # What needs no model.
