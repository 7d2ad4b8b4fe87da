"""How to reach the model."""

from dataclasses import dataclass, field

OPENAI_URL = "https://api.openai.com/v1"


@dataclass(frozen=True)
class ModelSettings:
    """A parameter that is None is left out of the request."""

    api_key: str | None = field(default=None, repr=False)
    base_url: str | None = None
    model: str = "gpt-4o-mini"
    temperature: float | None = 0.2
    timeout: float = 20  # For each attempt.
    reasoning_effort: str | None = None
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
        return self.transcription_api_key or self.api_key
