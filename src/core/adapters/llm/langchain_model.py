"""The ChatOpenAI that we call. Importing it takes over a second."""

from typing import Any

from langchain_core.outputs import ChatResult
from langchain_openai import ChatOpenAI
from pydantic import PrivateAttr

from core.adapters.llm.failures import Service
from core.adapters.llm.sdk import as_failures, client_options, http_client


class DiscreetChatOpenAI(ChatOpenAI):
    """Translates an error before any tracer is shown it, since a server may quote the key."""

    _service: Service = PrivateAttr()

    @classmethod
    def of(cls, service: Service) -> "DiscreetChatOpenAI":
        llm = cls(
            model=service.model,
            http_async_client=http_client(service),
            use_responses_api=False,
            disable_streaming=True,
            cache=False,
            **client_options(service),
        )
        llm._service = service
        return llm

    async def _agenerate(self, *arguments: Any, **options: Any) -> ChatResult:
        async with as_failures(self._service):
            return await super()._agenerate(*arguments, **options)
