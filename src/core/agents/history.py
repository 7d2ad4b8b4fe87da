"""The conversation as a model is sent it: roles that alternate, and earlier replies in the answer's form.

A model copies the form of what it seems to have said, so a plain reply here teaches it to drop the JSON.
"""

import json
from collections.abc import Callable
from itertools import groupby
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage

from core.agents.answer_form import Header
from core.agents.request import AgentRequest, Line
from core.domain.messages import Author

AsWritten = Callable[[Header, str, AgentRequest], dict[str, Any]]

_STARTED_BY_US = "[Início da conversa]"
_BY_A_PERSON = "[Pessoa da equipe]"


def conversation(request: AgentRequest, as_written: AsWritten) -> list[BaseMessage]:
    lines = [*request.history, *(Line(Author.CUSTOMER, text) for text in request.messages)]
    # Mistral's and Gemma's templates refuse two messages of one role in a row, or a reply that comes first.
    if not lines or lines[0].author is not Author.CUSTOMER:
        lines.insert(0, Line(Author.CUSTOMER, _STARTED_BY_US))
    messages: list[BaseMessage] = []
    for by_customer, neighbours in groupby(lines, lambda line: line.author is Author.CUSTOMER):
        run = list(neighbours)
        text = "\n".join(f"{_BY_A_PERSON} {x.text}" if x.author is Author.OPERATOR else x.text for x in run)
        if by_customer:
            messages.append(HumanMessage(text))
            continue
        header = next((line.header for line in reversed(run) if line.header), {})
        messages.append(AIMessage(json.dumps(as_written(header, text, request), ensure_ascii=False)))
    return messages
