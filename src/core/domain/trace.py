"""What is kept of a turn, for the review, the dashboard and the export to a fixture."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from core.domain.actions import Action
from core.domain.memory import Memory
from core.domain.states import Engine, HandoffReason, Intent


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class ToolTrace(_Part):
    name: str
    args: dict[str, Any]
    result: dict[str, Any] = Field(default_factory=dict)


class CallTrace(_Part):
    agent: str
    engine: Engine
    raw: str = ""  # The model's answer, or the local engine's text.
    failure: str | None = None  # Why the model's answer was not used,
    rejected: str | None = None  # and what it wrote, if anything.
    prompt: str | None = None
    tools: list[ToolTrace] = Field(default_factory=list)  # That the model called, with no result yet.
    repair: bool = False  # It was asked for after a blocked reply.


class Checks(_Part):
    contract: str | None = None
    promise: str | None = None
    ungrounded: list[str] = Field(default_factory=list)
    repaired: bool = False  # The model mended what was `ungrounded`.
    empty: bool = False
    tone: list[str] = Field(default_factory=list)


class Start(_Part):
    """What was known before the session's first turn, which a replay has to start from."""

    name: str | None = None
    company: str | None = None
    opted_out: bool = False
    fields: dict[str, str] = Field(default_factory=dict)  # Those that a form or a model may use.
    segment: str | None = None
    data: dict[str, Any] = Field(default_factory=dict)
    memory: Memory = Field(default_factory=Memory)
    settings: dict[str, Any] = Field(default_factory=dict)


class Trace(_Part):
    messages: list[int] = Field(default_factory=list)
    acts: list[str] = Field(default_factory=list)
    policy: str | None = None
    calls: list[CallTrace] = Field(default_factory=list)
    action: Action | None = None
    tools: list[ToolTrace] = Field(default_factory=list)
    checks: Checks = Field(default_factory=Checks)
    segment: str | None = None
    intent: Intent | None = None
    data: dict[str, Any] = Field(default_factory=dict)
    handoff_reason: HandoffReason | None = None
    knowledge: dict[str, str] = Field(default_factory=dict)  # Each package in context, with its version.
    revision: int | None = None
    ms: float | None = None
    notice: int | None = None
    muted: bool = False
    performs: str | None = None  # The action that it confirmed.
    start: Start | None = None

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)
