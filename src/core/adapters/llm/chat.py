"""The chat model, through LangChain's ChatOpenAI on any Chat Completions server."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import aiohttp

from core.adapters.llm.breaker import Breaker
from core.adapters.llm.failures import Failure, Service, with_one_retry
from core.adapters.llm.model_check import check_model
from core.adapters.llm.settings import ModelSettings
from core.ports import Completion, Finding

if TYPE_CHECKING:
    from langchain_core.messages import AIMessage, BaseMessage
    from langchain_openai import ChatOpenAI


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
        # The time-out starts once a slot is free: our own queue says nothing about the server.
        async with self._slots:
            with self._breaker.call():
                return await with_one_retry(lambda: self._attempt(llm, messages))

    async def _client(self) -> "ChatOpenAI":
        async with self._starting:
            if self._llm is None:
                self._llm = await asyncio.to_thread(_build, self.settings)
            return self._llm

    async def _attempt(self, llm: "ChatOpenAI", messages: "Sequence[BaseMessage]") -> Completion:
        import openai
        from langsmith import tracing_context

        # No cause is chained: a server may quote the key in its error.
        try:
            async with asyncio.timeout(self.settings.timeout):
                with tracing_context(enabled=False):
                    answer = await llm.ainvoke(messages, {"callbacks": []})
        except TimeoutError:
            raise Failure("timeout", retry=True, wait=0) from None
        except openai.APIStatusError as error:
            reply = error.response
            raise self._service.failure(
                reply.status_code, reply.content, reply.headers, self.settings.api_key
            ) from None
        except (openai.APIConnectionError, aiohttp.ClientError):
            raise Failure("connection failed", retry=True) from None
        except Exception as error:
            # LangChain raises many kinds for a 200 that is no completion; none may cost the turn.
            raise Failure(f"unreadable answer ({type(error).__name__})", retry=True) from None
        return _completion(answer)


def _completion(answer: "AIMessage") -> Completion:
    finish = answer.response_metadata.get("finish_reason")
    if answer.additional_kwargs.get("refusal"):
        raise Failure("refusal", outage=False)
    if finish in ("length", "content_filter", "tool_calls", "function_call"):
        raise Failure(f"finish_reason {finish}", outage=False)
    if not (text := str(answer.text)).strip():
        raise Failure("empty answer", outage=False)
    usage = answer.usage_metadata
    return Completion(text, usage["input_tokens"], usage["output_tokens"]) if usage else Completion(text)


def _build(settings: ModelSettings) -> "ChatOpenAI":
    """Slow, since the imports take over a second: call it in a thread."""
    import openai
    from langchain_openai import ChatOpenAI
    from langsmith import tracing_context  # noqa: F401  (Loaded here so that the first call does not.)
    from pydantic import SecretStr

    return ChatOpenAI(
        model=settings.model,
        base_url=settings.chat_url,
        api_key=SecretStr(
            settings.api_key or "none"
        ),  # The client insists on one; a local server ignores it.
        temperature=settings.temperature,
        reasoning_effort=settings.reasoning_effort,
        max_retries=0,
        use_responses_api=False,
        disable_streaming=True,
        http_async_client=openai.DefaultAioHttpClient(follow_redirects=False),
    )
