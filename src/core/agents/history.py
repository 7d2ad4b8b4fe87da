"""The conversation as a model is sent it: roles that alternate, and earlier replies in the answer's form.

A model copies the form of what it seems to have said, so a plain reply here teaches it to drop the JSON.
"""

import json
from itertools import groupby

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage

from core.agents.spec import AgentSpec
from core.agents.view import Line, View
from core.domain.messages import Author

_STARTED_BY_US = "[Início da conversa]"
_BY_A_PERSON = "[Pessoa da equipe]"


def conversation(view: View, agent: AgentSpec) -> list[BaseMessage]:
    lines = [*view.history, *(Line(Author.CUSTOMER, text) for text in (*view.about, *view.messages))]
    # Mistral's and Gemma's templates refuse two messages of one role in a row, or a reply that comes first.
    if not lines or lines[0].author is not Author.CUSTOMER:
        lines.insert(0, Line(Author.CUSTOMER, _STARTED_BY_US))
    messages: list[BaseMessage] = []
    for by_customer, neighbours in groupby(lines, lambda line: line.author is Author.CUSTOMER):
        run = list(neighbours)
        text = "\n".join(f"{_BY_A_PERSON} {x.text}" if x.author is Author.OPERATOR else x.text for x in run)
        header = next((line.header for line in reversed(run) if line.header), {})
        messages.append(
            HumanMessage(text) if by_customer else AIMessage(agent.as_written(header, text, view))
        )
    for number, use in enumerate(view.tools) if agent.tools else ():
        call_id = f"call{number:05d}"  # Mistral takes only nine letters or digits.
        messages.append(AIMessage("", tool_calls=[{"name": use.name, "args": use.args, "id": call_id}]))
        messages.append(ToolMessage(json.dumps(use.result, ensure_ascii=False), tool_call_id=call_id))
    return messages
