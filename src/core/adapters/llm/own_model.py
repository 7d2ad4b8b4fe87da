"""Any LangChain chat model that an engineer brings. Its retries and parameters are its own."""

import asyncio
import inspect
import json
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any

import structlog
from langchain_core.language_models import BaseChatModel, LangSmithParams, LanguageModelLike
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from pydantic import PrivateAttr

from core.adapters.llm.answers import completion_of
from core.adapters.llm.breaker import Breaker
from core.adapters.llm.failures import ABOUT_A_SCHEMA, Failure, RequestRefused, unfinished
from core.adapters.llm.refusals import SCHEMA, SCHEMA_NAME, Refusals
from core.adapters.llm.settings import ModelSettings
from core.application.turn import unseen
from core.ports import Completion

log = structlog.get_logger(__name__)

# Each vendor has its own key, and its own word for an answer that was cut short.
_ENDINGS = ("finish_reason", "stop_reason", "stopReason", "done_reason", "status")
_CUT_SHORT = (
    "length",
    "max_tokens",
    "content_filter",
    "safety",
    "recitation",
    "refusal",
    "incomplete",
    "insufficient",
    "error",
    "abort",
)
_ALERTS = {
    **dict.fromkeys((401, 403), "O servidor do modelo recusou a chave. Confira o modelo dado ao Balcao."),
    402: "A conta do modelo está sem crédito. Recarregue-a.",
    404: "O modelo não existe ou foi desativado. Confira o modelo dado ao Balcao.",
}


class OwnModel:
    def __init__(
        self, model: LanguageModelLike, settings: ModelSettings, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._model: Any = model
        self._timeout = settings.timeout
        self._breaker = Breaker(clock)
        self._slots = asyncio.Semaphore(settings.concurrency)
        self._refusals = Refusals(clock)
        self._blocks = getattr(type(model), "_agenerate", None) is BaseChatModel._agenerate
        self._traced = _Traced(name=type(model).__name__, cache=False, disable_streaming=True)
        self._traced._ask = self._ask
        self._traced._about = model._get_ls_params() if isinstance(model, BaseChatModel) else {}

    def refuses(self, parameter: str) -> bool:
        return parameter in self._refusals

    async def complete(
        self,
        messages: Sequence[BaseMessage],
        schema: Mapping[str, Any] | None = None,
        tools: Sequence[Mapping[str, Any]] = (),
    ) -> Completion:
        self._breaker.refuse_if_open()
        offered = [{"type": "function", "function": tool} for tool in tools]
        ask = partial(self._traced.ainvoke, list(messages), tools=offered)
        async with self._slots:
            with self._breaker.call():
                return completion_of(await self._refusals.ask(ask, {SCHEMA: schema} if schema else {}))

    async def _ask(
        self, messages: list[BaseMessage], tools: list[Any], response_format: Mapping[str, Any] | None = None
    ) -> AIMessage:
        try:
            bound = self._bound(tools, response_format)
            async with asyncio.timeout(self._timeout):
                if self._blocks:
                    return _message(await unseen.in_a_thread(lambda: bound.invoke(messages)))
                return _message(await unseen.in_a_task(lambda: bound.ainvoke(messages)))
        except Failure:
            raise
        except Exception as error:
            failure = _failure(error)
        # Out here it has no context, which a tracer would print.
        raise failure

    def _bound(self, tools: list[Any], schema: Mapping[str, Any] | None) -> Any:
        """Our prompts state the format in words too, so a model that lacks either feature still answers."""
        model = self._model
        if tools:
            try:
                return model.bind_tools(tools)
            except (NotImplementedError, AttributeError):
                log.warning("the model has no bind_tools, so it is offered none", model=self._traced.name)
        elif schema:
            titled = {"title": SCHEMA_NAME, "description": "A resposta ao cliente.", **schema}
            try:
                takes = inspect.signature(model.with_structured_output).parameters
                strict = {"strict": True} if "strict" in takes else {}
                return model.with_structured_output(titled, include_raw=True, **strict)
            except (NotImplementedError, AttributeError, TypeError, ValueError):
                self._refusals.remember(SCHEMA)
        return model


class _Traced(BaseChatModel):
    """The run that tracers see: the real one's prompt, answer and tokens, and its error in our words."""

    _ask: Callable[..., Awaitable[AIMessage]] = PrivateAttr()
    _about: LangSmithParams = PrivateAttr()

    @property
    def _llm_type(self) -> str:
        return self._about.get("ls_provider", "chat")

    @property
    def _identifying_params(self) -> dict[str, Any]:
        return {"model": self._about.get("ls_model_name", self.name)}

    def _get_ls_params(self, stop: list[str] | None = None, **_: Any) -> LangSmithParams:
        return self._about.copy()

    def _generate(self, *_: Any, **__: Any) -> ChatResult:
        raise NotImplementedError("a turn is asynchronous")

    async def _agenerate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **options: Any
    ) -> ChatResult:
        return ChatResult(generations=[ChatGeneration(message=await self._ask(messages, **options))])


def _message(answer: Any) -> AIMessage:
    """The raw one, since LangChain's parser would mend JSON that was cut short."""
    message = answer["raw"] if isinstance(answer, dict) else answer
    if not isinstance(message, AIMessage):
        raise Failure("not a chat model", "O modelo dado ao Balcao não é um modelo de chat do LangChain.")
    for ending in (str(message.response_metadata.get(key)).lower() for key in _ENDINGS):
        if any(word in ending for word in _CUT_SHORT):
            raise unfinished(ending)
    for call in message.tool_calls if isinstance(answer, dict) else ():
        if call["name"] == SCHEMA_NAME:
            text = json.dumps(call["args"], ensure_ascii=False)
            return AIMessage(text, usage_metadata=message.usage_metadata)
    return message


def _failure(error: Exception) -> Failure:
    """Only its type and status are kept, because its message may quote the key."""
    kind = type(error).__name__
    if "timeout" in kind.lower():
        return Failure("timeout", explanation="o servidor não respondeu a tempo")
    if "FinishReason" in kind:
        return unfinished(kind)
    holders = (error, getattr(error, "response", None), error.__cause__)
    codes = (getattr(holder, name, None) for holder in holders for name in ("status_code", "code"))
    status = next((code for code in codes if isinstance(code, int)), None)
    cause = f"HTTP {status} {kind}" if status else kind
    if status in (400, 422, 501):
        return RequestRefused(cause, SCHEMA if ABOUT_A_SCHEMA.search(str(error)) else "", said="")
    return Failure(cause, _ALERTS.get(status or 0), explanation="o modelo deu erro")
