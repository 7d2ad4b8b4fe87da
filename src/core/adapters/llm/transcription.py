"""Voice notes to text, through any OpenAI-compatible transcription endpoint."""

import asyncio
import time
from collections.abc import Callable

import aiohttp

from core.adapters.gateways.content import bare_type
from core.adapters.gateways.http import exchange
from core.adapters.llm.breaker import Breaker
from core.adapters.llm.failures import Failure, Service, with_one_retry
from core.adapters.llm.model_check import bearer, check_model
from core.adapters.llm.settings import ModelSettings
from core.domain.messages import MediaFile
from core.ports import Finding, ModelUnavailable, SendFailed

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


class OpenAITranscriber:
    def __init__(
        self,
        settings: ModelSettings,
        http: aiohttp.ClientSession,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.settings = settings
        self._http = http
        self._breaker = Breaker(clock)
        self._slots = asyncio.Semaphore(settings.concurrency)
        apart = settings.transcription_url != settings.chat_url
        own_key = apart or settings.transcription_key != settings.api_key
        self._service = Service(
            settings.transcription_model or "",
            "BALCAO_TRANSCRIPTION_MODEL",
            "BALCAO_TRANSCRIPTION_API_KEY" if own_key else "OPENAI_API_KEY",
            "BALCAO_TRANSCRIPTION_BASE_URL" if apart else "OPENAI_BASE_URL",
        )

    async def transcribe(self, audio: MediaFile) -> str:
        if not self._service.model:
            raise ModelUnavailable("no transcription model")
        async with self._slots:
            with self._breaker.call():
                return await with_one_retry(lambda: self._attempt(audio))

    async def check(self) -> list[Finding]:
        settings = self.settings
        if not self._service.model:
            return []
        url, key = settings.transcription_url, settings.transcription_key
        return [await check_model(self._http, url, key, self._service, settings.timeout)]

    async def _attempt(self, audio: MediaFile) -> str:
        mime, key = bare_type(audio.mime), self.settings.transcription_key
        extension = _EXTENSIONS.get(mime.partition("/")[2].removeprefix("x-"), "ogg")
        form = aiohttp.FormData({"model": self._service.model, "language": "pt", "response_format": "json"})
        form.add_field("file", audio.content, content_type=mime, filename=f"audio.{extension}")
        url = f"{self.settings.transcription_url}/audio/transcriptions"
        try:
            reply = await exchange(
                self._http,
                "Transcrição",
                "POST",
                url,
                timeout=self.settings.timeout,
                headers=bearer(key),
                data=form,
            )
        except SendFailed as failure:
            raise Failure(str(failure), retry=True) from None
        if not reply.ok:
            raise self._service.failure(reply.status, reply.body, reply.headers, key)
        if not isinstance(text := reply.json["text"].value, str):
            raise self._service.unreadable()
        if not text.strip():
            raise Failure("no speech", outage=False)
        return text.strip()
