"""Which of the values that a model proposes go into the form, and which question comes next."""

from collections.abc import Mapping

from core.agents.local.numbers import quantities
from core.agents.request import AgentRequest
from core.domain.forms import NOT_INFORMED, Value, accepted, missing_fields
from core.domain.instance import CONTACT_FIELDS, FormField
from core.domain.messages import Author
from core.domain.text import words

_STEM = 4  # Letters that a word shares with its plural, its diminutive or its abbreviation.


def new_values(proposed: object, request: AgentRequest) -> dict[str, Value]:
    """A model repeats what is stored, and fills what it has yet to ask with inventions or NOT_INFORMED."""
    asked = just_asked(request)
    now = " ".join(request.messages)
    ever = " ".join([*(line.text for line in request.history if line.author is Author.CUSTOMER), now])
    values: dict[str, Value] = {}
    for name, value in accepted(request.fields, proposed).items():
        stored = request.data.get(name)
        if value == NOT_INFORMED or words(str(value)) == words(str(stored)):
            continue
        said = ever if stored is None else now
        if name in CONTACT_FIELDS:
            given = set(words(str(value))) <= set(words(said))
        else:
            # An answer may be reworded, as "a de barro" is "cerâmica".
            given = (asked is not None and asked.name == name) or _comes_from(value, said)
        if given:
            values[name] = value
    return values


def _comes_from(value: Value, said: str) -> bool:
    if not isinstance(value, str):
        return bool(quantities(said))
    own = words(value)
    telling = [word for word in own if len(word) > 2] or own
    return bool({word[:_STEM] for word in telling} & {word[:_STEM] for word in words(said)})


def next_question(data: Mapping[str, Value], request: AgentRequest) -> FormField | None:
    """An optional field is asked once, on the way, and never holds the form open."""
    known = {**request.data, **data}
    if not missing_fields(request.fields, known):
        return None
    said = "\n".join(line.text for line in request.history if line.author is Author.BOT)
    return next(f for f in request.fields if f.name not in known and (f.required or f.question not in said))


def just_asked(request: AgentRequest) -> FormField | None:
    if request.opens_form:
        return None
    waiting = [field for field in request.fields if field.name not in request.data]
    last = next((line.text for line in reversed(request.history) if line.author is Author.BOT), "")
    in_its_words = [field for field in waiting if field.question in last]
    return next(iter(in_its_words or missing_fields(waiting, {})), None)
