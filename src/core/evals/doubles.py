"""The parts that a replay swaps: the model, the gateway and, to make them fail, the tools."""

from collections import deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any
from uuid import uuid4

from langchain_core.messages import BaseMessage

from core.application.business.current import Business
from core.application.turn.toolbox import Toolbox
from core.domain.channels import Template, TemplatedSettings
from core.domain.messages import GatewayEvent, MediaFile, MediaRef, Outgoing
from core.evals.fixture import Channel
from core.evals.steps import ModelReply
from core.ports import Completion, Finding, MediaUnavailable, ModelUnavailable, WebhookRequest


class InjectedFault(Exception):
    """A failure that the fixture asked for."""


class ScriptedModel:
    """A call past the end of the script fails like an outage, and is counted."""

    def __init__(self, replies: Iterable[ModelReply] = ()) -> None:
        self.unused = deque(replies)
        self.calls = 0

    async def complete(
        self, messages: Sequence[BaseMessage], schema: Mapping[str, Any] | None = None
    ) -> Completion:
        self.calls += 1
        reply = self.unused.popleft() if self.unused else ModelReply(error="outage")
        if reply.text is None:
            raise ModelUnavailable(str(reply.error))
        return Completion(reply.text)


class FailingToolbox(Toolbox):
    def __init__(self, failing: Collection[str]) -> None:
        self._failing = failing

    async def get_packages(self, business: Business, ids: Sequence[str]) -> dict[str, Any]:
        if "get_packages" in self._failing:
            raise InjectedFault
        return await super().get_packages(business, ids)

    async def predict_churn(self, business: Business, profile: Mapping[str, Any] | None) -> dict[str, Any]:
        if "predict_churn" in self._failing:
            raise InjectedFault
        return await super().predict_churn(business, profile)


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

    async def send(self, message: Outgoing) -> str | None:
        return uuid4().hex

    async def show_typing(self, address: str, external_id: str) -> None:
        return None

    async def fetch_media(self, media: MediaRef, limit: int) -> MediaFile:
        raise MediaUnavailable("Uma reprodução não guarda arquivos.")

    async def check(self) -> list[Finding]:
        return []
