"""The business's own facts about a customer, such as a contract or an address."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, StringConstraints, field_validator

from core.domain.labels import named
from core.domain.strict import StrictModel
from core.domain.text import fold

MAX_DETAIL = 200  # Characters of a name, a company or a field.
_BUILT_IN = ("nome", "empresa", "name", "company", "phone")


class ContactField(StrictModel):
    label: Annotated[str, StringConstraints(strip_whitespace=True, max_length=60)] = ""
    model: bool = False  # Whether a hosted model may be told it.
    confirm: Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)] | None = None

    @field_validator("confirm")
    @classmethod
    def _shows_the_value(cls, text: str | None) -> str | None:
        if text is not None and ("{value}" not in text or {"{", "}"} & set(text.replace("{value}", ""))):
            raise ValueError('needs {value} and takes no other placeholder, as in "É na {value}?"')
        return text


def _labelled(fields: dict[str, ContactField]) -> dict[str, ContactField]:
    if taken := [name for name in fields if fold(name) in _BUILT_IN]:
        raise ValueError(f"every contact already has '{taken[0]}'; remove it, or choose another name")
    return {
        name: field if field.label else field.model_copy(update={"label": named(name)})
        for name, field in fields.items()
    }


_FieldName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
ContactFields = Annotated[dict[_FieldName, ContactField], AfterValidator(_labelled)]


def declared(fields: Mapping[str, ContactField], stored: Mapping[str, Any] | None) -> dict[str, str]:
    """In the file's order. What it no longer names stays stored, and is neither shown nor used."""
    return {name: stored[name] for name in fields if stored and name in stored}


def for_the_model(fields: Mapping[str, ContactField], stored: Mapping[str, Any] | None) -> dict[str, str]:
    return {name: value for name, value in declared(fields, stored).items() if fields[name].model}
