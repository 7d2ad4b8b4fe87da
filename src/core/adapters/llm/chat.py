"""The chat model, through the client that LangChain's ChatOpenAI builds, on any Chat Completions server."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import aiohttp

from core.adapters.gateways.payload import Node
from core.adapters.llm.breaker import Breaker
from core.adapters.llm.failures import Failure, Service, with_one_retry
from core.adapters.llm.model_check import check_model
from core.adapters.llm.settings import ModelSettings
from core.ports import Completion, Finding

if TYPE_CHECKING:
    from langchain_core.messages import BaseMessage
    from langchain_openai import ChatOpenAI

_UNFINISHED = ("length", "content_filter", "tool_calls", "function_call", "error")


class OpenAIChat:
    def __init__(self, settings: ModelSettings, clock: Callable[[], float] = time.monotonic) -> None:
        self.settings = settings
        self._service = Service(settings.model, "BALCAO_LLM_MODEL", "OPENAI_API_KEY", "OPENAI_BASE_URL")
        self._breaker = Breaker(clock)
        self._slots = asyncio.Semaphore(settings.concurrency)
        self._starting = asyncio.Lock()
        self._llm: ChatOpenAI | None = None

    async def start(self) -> None:
        await self._client()

    async def close(self) -> None:
        async with self._starting:
            llm, self._llm = self._llm, None
        if llm:
            await llm.root_async_client.close()

    async def check(self) -> list[Finding]:
        settings = self.settings
        async with aiohttp.ClientSession(trust_env=True) as http:
            return [
                await check_model(http, settings.chat_url, settings.api_key, self._service, settings.timeout)
            ]

    async def complete(self, messages: "Sequence[BaseMessage]") -> Completion:
        self._breaker.refuse_if_open()
        llm = self._llm or await self._client()
        body = _request(llm, messages)
        # The time-out starts once a slot is free: our own queue says nothing about the server.
        async with self._slots:
            with self._breaker.call():
                return await with_one_retry(lambda: self._attempt(llm, body))

    async def _client(self) -> "ChatOpenAI":
        async with self._starting:
            if self._llm is None:
                self._llm = await asyncio.to_thread(_build, self.settings)
            return self._llm

    async def _attempt(self, llm: "ChatOpenAI", body: dict[str, Any]) -> Completion:
        import openai

        # `ainvoke` costs three times the CPU, in callbacks, typed models and a hop to a thread.
        # No cause is chained: a server may quote the key in its error.
        try:
            async with asyncio.timeout(self.settings.timeout):
                answer = await llm.root_async_client.post("/chat/completions", body=body, cast_to=bytes)
        except TimeoutError:
            raise Failure("timeout", retry=True, wait=0) from None
        except openai.APIStatusError as error:
            reply, key = error.response, self.settings.api_key
            raise self._service.failure(reply.status_code, reply.content, reply.headers, key) from None
        except (openai.APIError, aiohttp.ClientError):
            raise Failure("connection failed", retry=True) from None
        except ValueError:
            alert = (
                "A chave ou o endereço tem caracteres inválidos. Confira OPENAI_API_KEY e OPENAI_BASE_URL."
            )
            raise Failure("invalid request", alert) from None
        return _completion(Node.load(answer))


def _request(llm: "ChatOpenAI", messages: "Sequence[BaseMessage]") -> dict[str, Any]:
    from langchain_core.messages import convert_to_openai_messages

    body = {"model": llm.model_name, "temperature": llm.temperature, "reasoning_effort": llm.reasoning_effort}
    given = {name: value for name, value in body.items() if value is not None}
    return given | {"messages": convert_to_openai_messages(messages)}


def _completion(answer: Node) -> Completion:
    if not (choice := answer["choices"].first):
        raise Failure("unreadable answer", retry=True)
    if choice["message"]["refusal"]:
        raise Failure("refusal", outage=False)
    if (finish := choice["finish_reason"].text) in _UNFINISHED:
        raise Failure(f"finish_reason {finish}", outage=False)
    # Some compatible servers give the content as a list of parts.
    content = choice["message"]["content"]
    text = content.text or "".join(part["text"].text for part in content if part["type"].text == "text")
    if not text.strip():
        raise Failure("empty answer", outage=False)
    usage = answer["usage"]
    return Completion(text, usage["prompt_tokens"].integer or 0, usage["completion_tokens"].integer or 0)


def _build(settings: ModelSettings) -> "ChatOpenAI":
    """Slow, since the imports take over a second: call it in a thread."""
    import anyio
    import openai
    from langchain_openai import ChatOpenAI
    from pydantic import SecretStr

    anyio.run(anyio.sleep, 0)  # Loads the client's backend, which the first call would import on the loop.
    return ChatOpenAI(
        model=settings.model,
        base_url=settings.chat_url,
        api_key=SecretStr(
            settings.api_key or "none"
        ),  # The client insists on one; a local server ignores it.
        temperature=settings.temperature,
        reasoning_effort=settings.reasoning_effort,
        max_retries=0,
        http_async_client=openai.DefaultAioHttpClient(follow_redirects=False),
    )
