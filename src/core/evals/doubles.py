"""The parts that a replay swaps: the model, the gateway and, to make them fail, the tools."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any
from uuid import uuid4

from langchain_core.messages import BaseMessage
from pydantic import ValidationError

from core.agents.spec import Tool
from core.application.turn.tools import OURS
from core.domain.actions import ToolCall
from core.domain.channels import Template, TemplatedSettings
from core.domain.messages import GatewayEvent, MediaFile, MediaRef, Outgoing
from core.evals.comparison import Difference, shown
from core.evals.fixture import Channel
from core.evals.steps import ModelReply, Step
from core.ports import Completion, Finding, MediaUnavailable, ModelUnavailable, WebhookRequest


class InjectedFault(Exception):
    """A failure that the fixture asked for."""


class ScriptedModel:
    """A call past the end of the script fails like an outage, and is counted."""

    def __init__(self, replies: Iterable[ModelReply] = ()) -> None:
        self.unused = deque(replies)
        self.calls = 0

    async def complete(
        self,
        messages: Sequence[BaseMessage],
        schema: Mapping[str, Any] | None = None,
        tools: Sequence[Mapping[str, Any]] = (),
    ) -> Completion:
        self.calls += 1
        reply = self.unused.popleft() if self.unused else ModelReply(error="outage")
        if reply.error:
            raise ModelUnavailable(reply.error)
        return Completion(
            reply.text or "", calls=tuple(ToolCall(call.tool, call.args) for call in reply.calls)
        )


class ScriptedTools:
    """Gives the results that a step scripts. With a scripted model, an engineer's tool never runs."""

    def __init__(self, step: Step, *, runs_their_tools: bool) -> None:
        self._step, self._runs_their_tools = step, runs_their_tools
        self.problems: list[Difference] = []

    async def __call__(self, tool: Tool, turn: Any, args: Mapping[str, Any]) -> Any:
        step, ours = self._step, tool in OURS
        if tool.name in step.fail:
            raise InjectedFault
        calls = (c for reply in step.llm for c in reply.calls if (c.tool, c.args) == (tool.name, args))
        results = [call.result for call in calls if "result" in call.model_fields_set]
        results += [step.tool_results[tool.name]] if tool.name in step.tool_results else []
        if results:
            # A call that is scripted to fail may be a recording of a model's wrong arguments.
            if not ours and not (isinstance(results[0], dict) and results[0].get("error")):
                self.problems += _misfits(tool, args)
            return results[0]
        if tool.run and not tool.acts and (self._runs_their_tools or ours):
            return await tool.run(turn, args)
        self.problems.append(Difference("tool_results", f"a result for {tool.name}", "none"))
        raise InjectedFault


def _misfits(tool: Tool, args: Mapping[str, Any]) -> Iterator[Difference]:
    key, names = f"{tool.name}.args", list(tool.parameters.get("properties", ()))
    if not tool.parameters.get("additionalProperties") and (stray := [n for n in args if n not in names]):
        yield Difference(key, f"only {shown(names)}", shown(stray))
    for name in tool.parameters.get("required", ()):
        if name not in args:
            yield Difference(f"{key}.{name}", "a value", "none")
    try:
        if tool.arguments:
            tool.arguments.model_validate(args)
    except ValidationError as error:
        for fault in error.errors():
            if fault["type"] != "missing" or len(fault["loc"]) > 1:
                where = ".".join(map(str, (key, *fault["loc"])))
                yield Difference(where, f"a valid value ({fault['msg']})", shown(fault["input"]))


class ReplayGateway:
    """Accepts every send and has no webhook. The outbox's rows are the record of what went out."""

    text_limit = 4096
    takes_markdown = False
    acknowledgement = ("text/plain", b"")

    def __init__(self, channel: Channel) -> None:
        self.has_window, self.has_desk = channel.window, channel.desk
        self.settings = TemplatedSettings(template=Template(name="replay") if channel.template else None)

    def handshake(self, request: WebhookRequest) -> str | None:
        return None

    def verify(self, request: WebhookRequest) -> bool:
        return False

    def parse(self, request: WebhookRequest) -> list[GatewayEvent]:
        return []

    def address_for(self, phone: str) -> str:
        return phone

    def file_objection(self, file: MediaFile) -> str | None:
        return None

    async def send(self, message: Outgoing) -> str | None:
        return uuid4().hex

    async def show_typing(self, address: str, external_id: str) -> None:
        return None

    async def fetch_media(self, media: MediaRef, limit: int) -> MediaFile:
        raise MediaUnavailable("Uma reprodução não guarda arquivos.")

    async def check_templates(self, templates: Sequence[Template]) -> list[Finding]:
        return []

    async def check(self) -> list[Finding]:
        return []
