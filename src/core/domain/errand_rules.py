"""What makes a topic's errand one that cannot work, found when the file is read."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from core.domain.calls import CONTACT, FORMATS, PHONE, PLACEHOLDER, SELF_DECLARED, Call, names_in
from core.domain.strict import nearest

if TYPE_CHECKING:
    from core.domain.instance import Instance, Topic


def check_errand(topic: "Topic", instance: "Instance") -> None:
    """Raises ValueError."""
    try:
        if topic.call:
            _check_parts(topic, topic.call, instance)
            _check_placeholders(topic, topic.call, instance)
        elif topic.confirm or topic.not_found:
            raise ValueError("'confirm' and 'not_found' belong to a topic with a 'call'")
    except ValueError as error:
        raise ValueError(f"topic '{topic.name}': {error}") from None


def _check_parts(topic: "Topic", call: Call, instance: "Instance") -> None:
    if call.connection not in instance.connections:
        known = ", ".join(instance.connections) or "none"
        raise ValueError(f"no connection is named '{call.connection}'; 'connections' has {known}")
    if not topic.answer:
        raise ValueError("a call needs an 'answer'")
    if call.acts and not topic.confirm:
        raise ValueError(f"a {call.method} needs 'confirm', or 'read: true' if it changes nothing")
    if topic.confirm and not call.acts:
        raise ValueError("a lookup is not confirmed; remove 'confirm', or give the action's 'method'")


def _check_placeholders(topic: "Topic", call: Call, instance: "Instance") -> None:
    given = [
        *(field.name for field in topic.fields),
        PHONE,
        *SELF_DECLARED,
        *(CONTACT + name for name in instance.contact_fields),
    ]
    _known("call", call.texts, given)
    _known("confirm", [topic.confirm or ""], given)
    _known("not_found", [topic.not_found or ""], given)
    _known("answer", topic.answer, [*given, *call.values])
    needed = {n for text in (call.path, topic.confirm or "", *topic.answer) for n in names_in(text)}
    for field in topic.fields:
        if not field.required and field.name in needed - set(call.values):
            raise ValueError(f"'{field.name}' is optional, so it may go only in 'query' or 'json'")


def _known(where: str, texts: Iterable[str], names: Collection[str]) -> None:
    for name, shape in (found for text in texts for found in PLACEHOLDER.findall(text)):
        if name not in names:
            raise ValueError(f"{where}: nothing fills {{{name}}}; did you mean {{{nearest(name, names)}}}?")
        if shape and shape not in FORMATS:
            raise ValueError(f"{where}: '{shape}' is no format; there are {', '.join(FORMATS)}")
