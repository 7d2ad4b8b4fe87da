"""The fitted numbers, which `python -m scripts.weights` learns from the corpus."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.language.lexicon import DATA

FILE = DATA / "weights.npz"
Array = NDArray[np.float32]


@dataclass(frozen=True)
class Linear:
    """Named features to a calibrated chance for each label."""

    labels: Sequence[str]
    rows: Mapping[str, int]
    weights: Array
    bias: Array

    def chances(self, features: Mapping[str, float]) -> dict[str, float]:
        known = [name for name in features if name in self.rows]
        scores = np.array([features[name] for name in known]) @ self.weights[[self.rows[n] for n in known]]
        odds = np.exp(scores + self.bias - np.max(scores + self.bias))
        return dict(zip(self.labels, (odds / odds.sum()).tolist(), strict=True))


@dataclass(frozen=True)
class Network:
    """Rows of measures to the chance that each row is a match, through one hidden layer."""

    hidden: Array
    hidden_bias: Array
    output: Array
    output_bias: Array

    def chances(self, rows: Array) -> list[float]:
        scores = np.maximum(rows @ self.hidden + self.hidden_bias, 0) @ self.output + self.output_bias
        return list((1 / (1 + np.exp(-np.clip(scores.ravel(), -30, 30)))).tolist())


@dataclass(frozen=True)
class Readers:
    gaps: Linear
    acts: Linear
    roles: Linear
    common: frozenset[str]  # Words that turn up in many batches of the corpus, and so belong to no one trade.


@cache
def stored() -> dict[str, Any]:
    with np.load(FILE) as file:
        return dict(file)


@cache
def readers() -> Readers:
    return Readers(_linear("gaps"), _linear("acts"), _linear("roles"), frozenset(_names("common")))


@cache
def network(name: str) -> Network:
    return Network(*(stored()[f"{name}.{part}"] for part in Network.__dataclass_fields__))


def _names(key: str) -> list[str]:
    return str(stored()[key].tobytes().decode()).split("\n")


def _linear(name: str) -> Linear:
    rows = {feature: row for row, feature in enumerate(_names(f"{name}.features"))}
    weights = stored()[f"{name}.weights"].astype(np.float32) * stored()[f"{name}.step"]
    return Linear(_names(f"{name}.labels"), rows, weights, stored()[f"{name}.bias"])
