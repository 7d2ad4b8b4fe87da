"""Documents and private fields become tokens on the way to a model or a tracer, and come back after."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from core.agents.view import Blocked, Line, View
from core.domain.actions import ToolCall
from core.domain.contact_fields import for_the_model
from core.domain.messages import Author
from core.domain.text import storable
from core.guardrails.personal_data import mask_documents, mask_withheld, restore_documents
from core.ports import Completion

_DOCUMENT = re.compile(r"\b(?:\d{11}|\d{14})\b")


def rewritten(value: Any, change: Callable[[str], str]) -> Any:
    """Every key, text and number in a JSON value."""
    if isinstance(value, Mapping):
        return {change(str(name)): rewritten(item, change) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(rewritten(item, change) for item in value)
    changed = change(str(value))
    return value if changed == str(value) else changed


def masked(value: Any, documents: dict[str, str], *, theirs: bool = False) -> Any:
    """`theirs` says that it is in the customer's own words."""
    return rewritten(
        value, lambda text: mask_documents(mask_withheld(text, documents, theirs=theirs), documents)
    )


def _masked_line(line: Line, documents: dict[str, str]) -> Line:
    # A header's codes must stay as they are, even where a field's value is "2".
    header = {
        key: value if key == "s" else masked(value, documents, theirs=key != "data")
        for key, value in line.header.items()
    }
    return replace(
        line, text=masked(line.text, documents, theirs=line.author is Author.CUSTOMER), header=header
    )


def masked_view(view: View, documents: dict[str, str]) -> View:
    """All that came from the customer or a tool. The business's own CNPJ, in a package, stays.

    `reading` is left as it is, so a prompt may use its acts and never its words.
    """

    def mask(value: Any) -> Any:
        return masked(value, documents)

    if any(field.type in ("cpf", "cnpj") for field in view.fields) and not (
        view.asked and view.asked.type == "phone"
    ):
        # In such a form a bare run is a document, even one that is mistyped or looks like a phone.
        for run in _DOCUMENT.findall(" ".join(view.messages)):
            mask(f"{'cpf' if len(run) == 11 else 'cnpj'} {run}")
    memory = view.memory
    lookups = [
        found.model_copy(update=mask({"result": found.result, "args": found.args}))
        for found in memory.lookups
    ]
    return replace(
        view,
        history=tuple(_masked_line(line, documents) for line in view.history),
        messages=masked(view.messages, documents, theirs=True),
        about=masked(view.about, documents, theirs=True),
        data=mask(view.data),
        customer_phone=None,
        customer_name=mask(view.customer_name),
        customer_company=mask(view.customer_company),
        customer_fields=masked(
            for_the_model(view.instance.contact_fields, view.customer_fields), documents, theirs=True
        ),
        blocked=view.blocked and Blocked(mask(view.blocked.reply), mask(view.blocked.lacking)),
        already_said=mask(view.already_said),
        memory=memory.model_copy(update={"recap": mask(memory.recap), "lookups": lookups}),
        tools=tuple(
            use.model_copy(update=mask({"args": use.args, "result": use.result})) for use in view.tools
        ),
    )


def restored(completion: Completion, documents: dict[str, str]) -> Completion:
    def restore(text: str) -> str:
        return restore_documents(storable(text), documents)

    calls = tuple(ToolCall(storable(call.name), rewritten(call.args, restore)) for call in completion.calls)
    return replace(completion, text=restore(completion.text), calls=calls)
