"""Runs a model file on valid profiles with NumPy alone."""

import math
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from core.churn.model_file import ModelFile
from core.churn.schema import Profile, input_categories, input_value

Floats: TypeAlias = NDArray[np.float64]
Inputs: TypeAlias = NDArray[np.float32]


class Forest:
    def __init__(self, model: ModelFile) -> None:
        self._model = model
        self.starts: list[int] = []  # Each used feature's first input column.
        self._hot: dict[tuple[str, str], int] = {}
        self._width = 0
        for feature in model.profile.used:
            self.starts.append(self._width)
            categories = input_categories(feature) if feature.kind == "category" else []
            self._hot |= {(feature.name, value): self._width + at for at, value in enumerate(categories)}
            self._width += len(categories) or 1

        def joined(name: str) -> NDArray[Any]:
            return np.concatenate([getattr(tree, name) for tree in model.trees])

        # All trees share one array of nodes, and a leaf is its own child, so they descend in step.
        sizes = [len(tree.values) for tree in model.trees]
        self._roots = np.cumsum([0, *sizes[:-1]])
        self._leaf = joined("children_left") < 0
        nodes, offsets = np.arange(sum(sizes)), np.repeat(self._roots, sizes)
        self._left = np.where(self._leaf, nodes, joined("children_left") + offsets)
        self._right = np.where(self._leaf, nodes, joined("children_right") + offsets)
        self._columns = np.where(self._leaf, 0, joined("features"))
        self._thresholds, self._values = joined("thresholds"), joined("values")

    def encode(self, profiles: Sequence[Profile]) -> Inputs:
        # Single precision, as scikit-learn's trees use: a value on a split then falls on the same side.
        inputs = np.zeros((len(profiles), self._width), dtype=np.float32)
        for row, profile in zip(inputs, profiles, strict=True):
            for feature, start in zip(self._model.profile.used, self.starts, strict=True):
                value = input_value(feature, profile)
                if isinstance(value, str):
                    row[self._hot[feature.name, value]] = 1
                else:
                    scaling = self._model.scaling[feature.name]
                    row[start] = (
                        (scaling.median if math.isnan(value) else value) - scaling.mean
                    ) / scaling.scale
        return inputs

    def log_odds(self, inputs: Inputs) -> Floats:
        rows = np.arange(len(inputs))[:, None]
        nodes = np.tile(self._roots, (len(inputs), 1))
        while not self._leaf[nodes].all():
            goes_left = inputs[rows, self._columns[nodes]] <= self._thresholds[nodes]
            nodes = np.where(goes_left, self._left[nodes], self._right[nodes])
        total: Floats = self._model.base_offset + self._values[nodes].sum(axis=1)
        return total

    def probabilities(self, inputs: Inputs) -> Floats:
        chances: Floats = np.exp(-np.logaddexp(0, -self.log_odds(inputs)))
        return chances
