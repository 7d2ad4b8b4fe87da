"""The base of every file format that people write by hand."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from core.domain.errors import InvalidInput
from core.domain.text import shorten, words

_MOST_MISTAKES = 20  # In one message.


def nearest(name: str, valid: Iterable[str]) -> str:
    choices = {choice.lower(): choice for choice in valid}
    return next((choices[match] for match in get_close_matches(name[:99].lower(), choices, 1, cutoff=0)), "")


def refuse_two_spellings(source: object, what: str, names: Iterable[str]) -> None:
    """Names that differ only in case, accents or spacing were meant as one."""
    seen: dict[str, str] = {}
    for name in names:
        if (other := seen.setdefault(" ".join(words(name)) or name, name)) != name:
            raise InvalidInput(f"{source}: '{other}' and '{name}' would be two {what}; spell them alike")


class StrictModel(BaseModel):
    """Refuses an unknown key and names the nearest valid one."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys_only(cls, data: Any) -> Any:
        if isinstance(data, dict):
            valid = [field.alias or name for name, field in cls.model_fields.items()]
            if unknown := [str(key) for key in data if key not in valid]:
                hints = (
                    f"unknown key '{shorten(key, 60)}': did you mean '{nearest(key, valid)}'?"
                    for key in unknown[:_MOST_MISTAKES]
                )
                raise ValueError(" ".join(hints))
        return data


def explain(source: object, error: ValidationError) -> str:
    """One line for each mistake: the file, the key and what to do."""
    lines = [_line(detail) for detail in error.errors(include_url=False)[:_MOST_MISTAKES]]
    if (rest := error.error_count() - len(lines)) > 0:
        lines.append(f"and {rest:,} more")
    return "\n".join(f"{source}: {line}" for line in lines)


def _line(detail: ErrorDetails) -> str:
    key = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in detail["loc"]).lstrip(".")
    match detail["type"]:
        case "missing":
            fix = "this key is required; add it"
        case "tuple_type" | "list_type":
            fix = "should be a list, such as [a, b]"
        case "model_type" | "dict_type":
            fix = "should be a set of 'key: value' entries"
        case _:
            fix = detail["msg"].removeprefix("Value error, ")
    return f"{key}: {fix}" if key else fix
