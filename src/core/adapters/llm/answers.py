"""A LangChain message as a completion."""

from typing import TYPE_CHECKING

from core.adapters.llm.failures import Failure, too_long
from core.domain.actions import ToolCall
from core.ports import Completion

if TYPE_CHECKING:
    from langchain_core.messages import AIMessage

MAX_WRITTEN = 100_000  # Characters, of text and tool calls together.


def completion_of(answer: "AIMessage") -> Completion:
    if answer.additional_kwargs.get("refusal"):
        raise Failure("refusal", explanation="o modelo se recusou a responder", outage=False)
    if len(answer.text) + len(str(answer.tool_calls)) > MAX_WRITTEN:
        raise too_long()
    calls = tuple(ToolCall(call["name"], call["args"]) for call in answer.tool_calls)
    if answer.invalid_tool_calls and not calls:
        raise Failure("unreadable tool call", explanation="a consulta veio malformada", outage=False)
    if not answer.text.strip() and not calls:
        raise Failure("empty answer", explanation="a resposta veio vazia", outage=False)
    usage = answer.usage_metadata
    return Completion(
        str(answer.text), usage["input_tokens"] if usage else 0, usage["output_tokens"] if usage else 0, calls
    )
