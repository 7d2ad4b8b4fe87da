"""Voice notes to text, through any OpenAI-compatible transcription endpoint."""

import asyncio
import time
from collections.abc import Callable
from typing import IO, TYPE_CHECKING, Any

import aiohttp

from core.adapters.gateways.file_types import bare_type
from core.adapters.llm.breaker import Breaker
from core.adapters.llm.failures import Service
from core.adapters.llm.model_check import check_model
from core.adapters.llm.settings import ModelSettings
from core.domain.messages import MediaFile
from core.ports import FAILURES_TO_ALERT, Finding, ModelUnavailable

if TYPE_CHECKING:
    from openai import AsyncOpenAI

# Servers tell the format from the file's name. A voice note is Ogg, whatever a gateway calls it.
_EXTENSIONS = {
    "aac": "aac",
    "amr": "amr",
    "flac": "flac",
    "m4a": "m4a",
    "mp3": "mp3",
    "mp4": "m4a",
    "mpeg": "mp3",
    "wav": "wav",
    "webm": "webm",
}
# It takes a list of languages, and neither of these formats. Other servers decode them.
_GPT_TRANSCRIBE = "gpt-transcribe"
_UNLISTED = ("aac", "amr")


class OpenAITranscriber:
    def __init__(self, settings: ModelSettings, clock: Callable[[], float] = time.monotonic) -> None:
        self._breaker = Breaker(clock)
        self._slots = asyncio.Semaphore(settings.concurrency)
        self._starting = asyncio.Lock()
        self._failures = 0
        self._sdk: AsyncOpenAI | None = None
        apart = settings.transcription_url != settings.chat_url
        own_key = apart or settings.transcription_key != settings.api_key
        self._service = Service(
            settings.transcription_model or "",
            settings.transcription_url,
            settings.transcription_key,
            settings.timeout,
            "BALCAO_TRANSCRIPTION_MODEL",
            "BALCAO_TRANSCRIPTION_API_KEY" if own_key else "OPENAI_API_KEY",
            "BALCAO_TRANSCRIPTION_BASE_URL" if apart else "OPENAI_BASE_URL",
        )

    async def close(self) -> None:
        async with self._starting:
            sdk, self._sdk = self._sdk, None
        if sdk:
            await sdk.close()

    async def check(self) -> list[Finding]:
        async with aiohttp.ClientSession(trust_env=True) as http:
            return [await check_model(http, self._service)]

    async def transcribe(self, audio: MediaFile) -> str:
        service, mime = self._service, bare_type(audio.mime)
        extension = _EXTENSIONS.get(mime.partition("/")[2].removeprefix("x-"), "ogg")
        language: dict[str, Any] = {"language": "pt"}
        if service.model.startswith(_GPT_TRANSCRIBE):
            if extension in _UNLISTED:
                raise ModelUnavailable(f"{service.model} does not take {extension}")
            language = {"languages": ["pt"]}
        service.refuse_unsendable_key()
        try:
            async with self._slots:
                with self._breaker.call():
                    text = await self._ask((f"audio.{extension}", audio.rewound(), mime), language)
        except ModelUnavailable as failure:
            self._failures += 1
            if self._failures >= FAILURES_TO_ALERT and not failure.alert:
                failure.alert = f"A transcrição de áudios está falhando. Última causa: {failure.explained}."
            raise
        self._failures = 0
        if not text:
            raise ModelUnavailable("no speech")
        return text

    async def _ask(self, file: tuple[str, IO[bytes], str], language: dict[str, Any]) -> str:
        async with self._starting:
            sdk = self._sdk = self._sdk or await asyncio.to_thread(_build, self._service)
        from core.adapters.llm.sdk import as_failures

        async with as_failures(self._service):
            options = {"model": self._service.model, "response_format": "json", **language}
            text: str = (await sdk.audio.transcriptions.create(file=file, **options)).text.strip()
        return text


def _build(service: Service) -> "AsyncOpenAI":
    from openai import AsyncOpenAI

    from core.adapters.llm.sdk import client_options, http_client

    sdk = AsyncOpenAI(http_client=http_client(service), **client_options(service))
    _ = sdk.audio.transcriptions  # Imported on first use, which would be on the loop.
    return sdk
