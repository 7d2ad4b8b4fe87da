"""An optional YAML file that says what a table cannot: labels, units, ranges and a default playbook."""

from pathlib import Path
from typing import Any

from pydantic import Field, FiniteFloat, ValidationError

from core.domain.errors import InvalidInput
from core.domain.strict import StrictModel, explain
from core.files.text import read_text
from core.files.yaml_text import parse_yaml


class Column(StrictModel):
    label: str | None = None
    values: dict[str, str] = Field(default_factory=dict)  # A label for each category.
    unit: str | tuple[str, str] | None = None
    min: FiniteFloat | None = None
    max: FiniteFloat | None = None
    estimate: tuple[str, ...] = ()
    use: bool = True


class Dictionary(StrictModel):
    notice: str | None = None
    columns: dict[str, Column] = Field(default_factory=dict)
    playbook: dict[str, str] = Field(default_factory=dict)
    example: dict[str, Any] = Field(default_factory=dict)


def read_dictionary(path: Path) -> Dictionary:
    try:
        return Dictionary.model_validate(parse_yaml(path, read_text(path)) or {})
    except ValidationError as error:
        raise InvalidInput(explain(path, error)) from None
