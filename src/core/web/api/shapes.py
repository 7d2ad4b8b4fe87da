"""Types that several routes share."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from fastapi import Query
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    FiniteFloat,
    StringConstraints,
    model_validator,
)

from core.domain.text import MAX_TEXT, storable

_Item = TypeVar("_Item")
_Row = TypeVar("_Row")

_STORABLE = BeforeValidator(lambda value: storable(value) if isinstance(value, str) else value)

Text = Annotated[str, StringConstraints(max_length=MAX_TEXT, pattern=r"\S"), _STORABLE]
OptionalText = Annotated[str, StringConstraints(max_length=MAX_TEXT), _STORABLE]
Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200), _STORABLE]
Filter = Annotated[str, StringConstraints(max_length=200), _STORABLE]
_Cell = Annotated[str, StringConstraints(max_length=1000), _STORABLE] | int | FiniteFloat | bool | None
Profile = Annotated[dict[Filter, _Cell], Field(max_length=500)]
Limit = Annotated[int, Query(ge=1, le=200)]
IdCursor = Annotated[str, Query(pattern=r"^[0-9]{0,18}$", description="The previous page's `next`")]

DEFAULT_LIMIT = 50
_MAX_DEPTH = 20


def _admit_numbers(schema: dict[str, Any]) -> None:
    if schema.get("type") == "string" and "enum" not in schema:
        schema["type"] = ["string", "number"]
    inner = (schema.get("items"), schema.get("additionalProperties"), *schema.get("anyOf", ()))
    for part in (*inner, *schema.get("properties", {}).values()):
        if isinstance(part, dict):
            _admit_numbers(part)


class Body(BaseModel):
    # Automation tools often send a phone or an id as a number.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, json_schema_extra=_admit_numbers)

    # Each bad value costs far more to report than to send, so they are counted before any is checked.
    most_values: ClassVar[int] = 20_000

    @model_validator(mode="before")
    @classmethod
    def _bounded(cls, given: Any) -> Any:
        left = cls.most_values

        def cleaned(value: Any, depth: int) -> Any:
            nonlocal left
            if not isinstance(value, dict | list):
                return storable(value) if isinstance(value, str) else value
            if (left := left - len(value)) < 0:
                raise ValueError(f"the body holds more than the limit of {cls.most_values:,} values")
            if depth > _MAX_DEPTH:
                raise ValueError(f"the body is nested past the limit of {_MAX_DEPTH} levels")
            if isinstance(value, list):
                return [cleaned(item, depth + 1) for item in value]
            return {cleaned(key, depth): cleaned(item, depth + 1) for key, item in value.items()}

        return cleaned(given, 1)


class View(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    @classmethod
    def of(cls, record: object, **derived: Any) -> Self:
        return cls(
            **{name: getattr(record, name) for name in cls.model_fields if name not in derived}, **derived
        )


class Problem(BaseModel):
    detail: str | list[dict[str, Any]]


class Page(BaseModel, Generic[_Item]):
    items: list[_Item]
    next: str | None


def paged(
    rows: Sequence[_Row], limit: int, view: Callable[[_Row], _Item], cursor: Callable[[_Row], object]
) -> Page[_Item]:
    """`rows` was fetched with one to spare, which tells whether there is a next page."""
    following = str(cursor(rows[limit - 1])) if len(rows) > limit else None
    return Page(items=[view(row) for row in rows[:limit]], next=following)
