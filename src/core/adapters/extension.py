"""What an engineer adds in Python."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from core.agents.custom import Agent
from core.domain.errors import InvalidInput
from core.domain.instance import Instance

if TYPE_CHECKING:
    from langchain_core.callbacks import BaseCallbackHandler
    from langchain_core.language_models import LanguageModelLike


@dataclass(frozen=True)
class Extension:
    model: "LanguageModelLike | None" = None
    agents: Sequence[Agent] = ()
    callbacks: "Sequence[BaseCallbackHandler]" = ()

    def __post_init__(self) -> None:
        # Only a type is named, since the value may be a key.
        if self.model is not None and (isinstance(self.model, type) or not hasattr(self.model, "ainvoke")):
            raise TypeError(
                f"model: should be a LangChain chat model, such as ChatOpenAI(), not {_kind(self.model)}"
            )
        _check_list("agents", self.agents, Agent)
        if self.callbacks:
            from langchain_core.callbacks import BaseCallbackHandler

            _check_list("callbacks", self.callbacks, BaseCallbackHandler)
        names = [agent.name for agent in self.agents]
        if twice := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"agents: two are named '{twice[0]}'")

    def check_serves(self, instance_id: str, instance: Instance) -> None:
        known = [agent.name for agent in self.agents]
        for name, segment in instance.segments.items():
            if segment.agent and segment.agent not in known:
                fix = "give it to Balcao(agents=[...]), and for a command set BALCAO_APP=module:attribute"
                raise InvalidInput(
                    f"instances/{instance_id}/instance.yaml: segments.{name}.agent: no agent is named "
                    f"'{segment.agent}'; {'there are: ' + ', '.join(known) if known else fix}"
                )


def _check_list(name: str, given: object, kind: type) -> None:
    if not isinstance(given, list | tuple):
        raise TypeError(f"{name}: should be a list, not {_kind(given)}")
    for item in given:
        if not isinstance(item, kind):
            raise TypeError(f"{name}: each should be an instance of {kind.__name__}, not {_kind(item)}")


def _kind(value: object) -> str:
    return f"the class {value.__name__}" if isinstance(value, type) else type(value).__name__


NO_EXTENSION = Extension()
