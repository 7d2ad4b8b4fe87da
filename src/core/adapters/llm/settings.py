"""How to reach the model."""

from dataclasses import dataclass, field
from typing import Literal

from yarl import URL

OPENAI_URL = "https://api.openai.com/v1"


@dataclass(frozen=True)
class Prices:
    """Of a million tokens, in whichever currency the vendor bills."""

    input: float
    output: float

    def cost(self, input_tokens: int, output_tokens: int) -> float:
        return (self.input * input_tokens + self.output * output_tokens) / 1_000_000


@dataclass(frozen=True)
class ModelSettings:
    """A parameter that is None is left out of the request. One that is "auto" is chosen for the model."""

    api_key: str | None = field(default=None, repr=False)
    base_url: str | None = None
    model: str = "gpt-6-luna"
    temperature: float | Literal["auto"] | None = "auto"
    timeout: float = 20  # For each attempt.
    reasoning_effort: str | None = "auto"
    concurrency: int = 64
    transcription_model: str | None = None
    transcription_base_url: str | None = None
    transcription_api_key: str | None = field(default=None, repr=False)

    @property
    def chat_url(self) -> str:
        return (self.base_url or OPENAI_URL).rstrip("/")

    @property
    def transcription_url(self) -> str:
        return (self.transcription_base_url or self.chat_url).rstrip("/")

    @property
    def transcription_key(self) -> str | None:
        """The chat's key never goes to another server."""
        same_server = URL(self.transcription_url).origin() == URL(self.chat_url).origin()
        return self.transcription_api_key or (self.api_key if same_server else None)
