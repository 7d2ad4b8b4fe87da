"""Which of the values that a model proposes go into the form, and which question comes next."""

from collections.abc import Mapping

from core.agents.local.numbers import quantities
from core.agents.request import AgentRequest
from core.domain.forms import NOT_INFORMED, Value, accepted, missing_fields
from core.domain.instance import CONTACT_FIELDS, FormField
from core.domain.messages import Author
from core.domain.text import fold, words

_STEM = 4  # Letters that a word shares with its plural, its diminutive or its abbreviation.
_RECENT = 1000


def new_values(proposed: object, request: AgentRequest) -> dict[str, Value]:
    """A model repeats what is stored, and fills what it has yet to ask with inventions or NOT_INFORMED."""
    asked = just_asked(request)
    said = ". ".join(request.customer_texts)
    values: dict[str, Value] = {}
    for name, value in accepted(request.fields, proposed).items():
        if value == NOT_INFORMED or fold(str(value)) == fold(str(request.data.get(name))):
            continue
        if asked and asked.name == name:
            given = True  # An answer may be reworded, as "a de barro" is "cerâmica".
        elif name in CONTACT_FIELDS:
            given = set(words(str(value))) <= set(words(said))
        else:
            # So may a correction, and that field is never asked again.
            given = name in request.data or _comes_from(value, said)
        if given:
            values[name] = value
    return values


def _comes_from(value: Value, said: str) -> bool:
    if not isinstance(value, str):
        # The reader of numbers takes only so much at once.
        return any(quantity.value == value for quantity in quantities(said[-_RECENT:], articles=True))
    own = words(value)
    telling = [word for word in own if len(word) > 2] or own
    return bool({word[:_STEM] for word in telling} & {word[:_STEM] for word in words(said)})


def next_question(data: Mapping[str, Value], request: AgentRequest) -> FormField | None:
    """An optional field is asked once, on the way, and never holds the form open."""
    known = {**request.data, **data}
    if not missing_fields(request.fields, known):
        return None
    said = "\n".join(line.text for line in request.history if line.author is Author.BOT)
    return next(f for f in request.fields if f.name not in known and (f.required or not _asks(said, f)))


def just_asked(request: AgentRequest) -> FormField | None:
    if request.opens_form:
        return None
    waiting = [field for field in request.fields if field.name not in request.data]
    last = next((line.text for line in reversed(request.history) if line.author is Author.BOT), "")
    in_its_words = [field for field in waiting if _asks(last, field)]
    return next(iter(in_its_words or missing_fields(waiting, {})), None)


def _asks(text: str, field: FormField) -> bool:
    """By its words, since a question's markup changes on the way out."""
    return " ".join(words(field.question)) in " ".join(words(text))
