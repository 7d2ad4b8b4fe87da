"""The chat model, called through LangChain, on any Chat Completions server."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import aiohttp

from core.adapters.llm.answers import completion_of
from core.adapters.llm.breaker import Breaker
from core.adapters.llm.failures import Failure, RequestRefused, Service, unfinished
from core.adapters.llm.model_check import check_model
from core.adapters.llm.refusals import SCHEMA, SCHEMA_NAME, Refusals
from core.adapters.llm.settings import ModelSettings
from core.ports import Completion, Finding

if TYPE_CHECKING:
    from langchain_core.messages import AIMessage, BaseMessage
    from langchain_openai import ChatOpenAI

    from core.adapters.llm.parameters import Parameters

# Together ends with "eos", and TGI with "eos_token". Some servers give no reason at all.
_NORMAL_FINISH = (None, "", "stop", "eos", "eos_token", "end_turn", "stop_sequence", "tool_calls")
_SETTING_OF = {"temperature": "BALCAO_LLM_TEMPERATURE", "reasoning_effort": "BALCAO_LLM_REASONING_EFFORT"}


class OpenAIChat:
    def __init__(self, settings: ModelSettings, clock: Callable[[], float] = time.monotonic) -> None:
        self.settings = settings
        self._service = Service(
            settings.model,
            settings.chat_url,
            settings.api_key,
            settings.timeout,
            "BALCAO_LLM_MODEL",
            "OPENAI_API_KEY",
            "OPENAI_BASE_URL",
        )
        self._breaker = Breaker(clock)
        self._slots = asyncio.Semaphore(settings.concurrency)
        self._starting = asyncio.Lock()
        self._built: tuple[ChatOpenAI, Parameters] | None = None
        self._refusals = Refusals(clock)

    async def start(self) -> None:
        await self._client()

    async def close(self) -> None:
        async with self._starting:
            built, self._built = self._built, None
        if built:
            await built[0].root_async_client.close()

    async def check(self) -> list[Finding]:
        async with aiohttp.ClientSession(trust_env=True) as http:
            return [await check_model(http, self._service)]

    def refuses(self, parameter: str) -> bool:
        return parameter in self._refusals

    async def complete(
        self,
        messages: "Sequence[BaseMessage]",
        schema: Mapping[str, Any] | None = None,
        tools: Sequence[Mapping[str, Any]] = (),
    ) -> Completion:
        self._service.refuse_unsendable_key()
        self._breaker.refuse_if_open()
        llm, parameters = self._built or await self._client()
        preferred = dict(parameters.preferred)
        if schema:
            described = {"name": SCHEMA_NAME, "strict": True, "schema": schema}
            preferred[SCHEMA] = {"type": "json_schema", "json_schema": described}
        required = dict(parameters.required)
        if tools:
            required["tools"] = [{"type": "function", "function": tool} for tool in tools]
        # The time-out starts once a slot is free: our own queue says nothing about the server.
        async with self._slots:
            with self._breaker.call():
                return _completion(await self._ask(llm, messages, required, preferred))

    async def _ask(
        self,
        llm: "ChatOpenAI",
        messages: "Sequence[BaseMessage]",
        required: dict[str, Any],
        preferred: dict[str, Any],
    ) -> "AIMessage":
        try:
            return await self._refusals.ask(
                partial(llm.ainvoke, list(messages), **required), preferred, required
            )
        except RequestRefused as refusal:
            if not (named := next(filter(refusal.names, required), None)):
                raise
            setting = _SETTING_OF.get(named)
            fix = f"Apague {setting} ou mude o seu valor." if setting else "Use um modelo que o aceite."
            alert = f"O modelo {self.settings.model} recusou o parâmetro {named}. {fix}"
            raise Failure(refusal.cause, alert) from None

    async def _client(self) -> "tuple[ChatOpenAI, Parameters]":
        async with self._starting:
            if self._built is None:
                self._built = await asyncio.to_thread(self._build)
            return self._built

    def _build(self) -> "tuple[ChatOpenAI, Parameters]":
        from core.adapters.llm.langchain_model import DiscreetChatOpenAI
        from core.adapters.llm.parameters import parameters_for

        return DiscreetChatOpenAI.of(self._service), parameters_for(self.settings)


def _completion(answer: "AIMessage") -> Completion:
    if (finish := answer.response_metadata.get("finish_reason")) not in _NORMAL_FINISH:
        raise unfinished(finish)
    return completion_of(answer)
