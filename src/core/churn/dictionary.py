"""An optional YAML file that says what a table cannot: labels, units, ranges and a default playbook."""

from pathlib import Path
from typing import Any

import yaml
from pydantic import Field, FiniteFloat, ValidationError

from core.domain.errors import InvalidInput
from core.domain.strict import StrictModel, explain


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
        # BaseLoader keeps every scalar as text, so the categories Yes and No do not become booleans.
        return Dictionary.model_validate(yaml.load(path.read_bytes(), yaml.BaseLoader) or {})
    except OSError as error:
        raise InvalidInput(f"{path}: cannot be read: {error.strerror}") from None
    except yaml.YAMLError as error:
        raise InvalidInput(f"{path}: not valid UTF-8 YAML: {error}") from None
    except ValidationError as error:
        raise InvalidInput(explain(path, error)) from None
