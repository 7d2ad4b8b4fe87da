"""The profile that a model accepts, which its training data defines."""

import math
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal, Self, TypeAlias

from pydantic import FiniteFloat, model_validator

from core.domain.errors import InvalidProfile
from core.domain.strict import StrictModel, nearest
from core.domain.text import shorten, storable
from core.tables import brazilian
from core.tables.cells import NO, YES, category_key, is_blank, name_key, parse_number, quoted

Value: TypeAlias = str | float | None
Profile: TypeAlias = dict[str, Value]

NOT_GIVEN = "não informado"
ANSWER_LABELS = {YES: "sim", NO: "não"}


class Category(StrictModel):
    value: str
    label: str


class Feature(StrictModel):
    name: str
    label: str
    kind: Literal["number", "category"]
    used: bool = True
    required: bool = True
    categories: tuple[Category, ...] = ()
    min: FiniteFloat | None = None
    max: FiniteFloat | None = None
    unit: str | tuple[str, str] | None = None  # "R$", a word, or a word's singular and plural.
    estimate: tuple[str, ...] = ()  # A blank is the product of these features.

    @cached_property
    def _spellings(self) -> dict[str, str]:
        labels = {category_key(category.label): category.value for category in self.categories}
        return labels | {category_key(category.value): category.value for category in self.categories}

    @cached_property
    def _labels(self) -> dict[Value, str]:
        return {category.value: category.label for category in self.categories}

    def parse(self, cell: object) -> Value:
        """Raises ValueError with the cause."""
        if isinstance(cell, str) and cell in self._labels:
            return cell
        if not isinstance(cell, str | int | float | None):
            raise ValueError(f"should be a single {self.kind}, not a {type(cell).__name__}")
        if is_blank(cell):
            if self.required:
                raise ValueError("a value is required")
            return None
        if self.kind == "category":
            if (value := self._spellings.get(category_key(cell))) is None:
                options = ", ".join(category.value for category in self.categories)
                raise ValueError(f"{quoted(cell)} is not one of: {options}")
            return value
        number = parse_number(cell)
        low, high = -math.inf if self.min is None else self.min, math.inf if self.max is None else self.max
        if not low <= number <= high:
            raise ValueError(f"{number:.10g} is outside the range {low:.10g} to {high:.10g}")
        return int(number) if number.is_integer() else number

    def say(self, value: Value) -> str:
        """The value in plain Portuguese."""
        if value is None:
            return NOT_GIVEN
        if isinstance(value, str):
            return self._labels[value]
        if self.unit == "R$":
            return brazilian.money(value)
        unit = self.unit[value != 1] if isinstance(self.unit, tuple) else self.unit
        return f"{brazilian.number(value)} {unit}" if unit else brazilian.number(value)


class Schema(StrictModel):
    features: tuple[Feature, ...]
    passed_over: tuple[
        str, ...
    ] = ()  # Columns that a profile may carry and that are not read: ids, the target.

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if not self.used or len(self.by_key) < len(self.features):
            raise ValueError("needs at least one feature in use, and no two of one name")
        sure = {feature.name for feature in self.used if feature.kind == "number" and feature.required}
        for feature in self.features:
            if (feature.kind == "category") != bool(feature.categories):
                raise ValueError(f"{feature.name}: only a category has categories, and it must have some")
            if not sure.issuperset(feature.estimate):
                raise ValueError(f"{feature.name}: 'estimate' may only name numbers that are never blank")
        return self

    @cached_property
    def by_key(self) -> dict[str, Feature]:
        return {name_key(feature.name): feature for feature in self.features}

    @cached_property
    def used(self) -> tuple[Feature, ...]:
        """In the order of the model's inputs, which the order of a file's columns does not change."""
        used = (feature for feature in self.features if feature.used)
        return tuple(sorted(used, key=lambda feature: (feature.kind != "number", name_key(feature.name))))

    def validate_profile(self, profile: Mapping[str, Any]) -> Profile:
        """Raises InvalidProfile with every bad field at once."""
        problems: dict[str, str] = {}
        given: dict[str, object] = {}
        for name, cell in profile.items():
            if (feature := self.by_key.get(key := name_key(str(name)))) is not None:
                if feature.name in given:
                    problems[feature.name] = "given twice"
                given[feature.name] = cell
            elif key not in map(name_key, self.passed_over) and len(problems) < 20:
                shown = storable(shorten(str(name), 60))
                hint = nearest(shown, (feature.name for feature in self.features))
                problems[shown] = f"unknown field; did you mean '{hint}'?"
        clean: Profile = {}
        for feature in self.features:
            try:
                if feature.used or feature.name in given:
                    clean[feature.name] = feature.parse(given.get(feature.name))
            except ValueError as error:
                problems[feature.name] = str(error)
        if problems:
            raise InvalidProfile(problems)
        return clean


def input_value(feature: Feature, profile: Mapping[str, Any]) -> str | float:
    """What the model is given: a blank is a category of its own, an estimate, or NaN for the median."""
    value: Value = profile[feature.name]
    if value is not None:
        return value
    if feature.kind == "category":
        return ""
    return math.prod(profile[name] for name in feature.estimate) if feature.estimate else math.nan


def input_categories(feature: Feature) -> list[str]:
    """One for each of the feature's one-hot columns."""
    return [category.value for category in feature.categories] + ([] if feature.required else [""])
