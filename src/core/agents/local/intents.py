"""What a message is for, learnt once a process from the general phrases."""

import random
import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from core.agents.local.language import data_lines, groups, plain, stem, terms

_SLOT = re.compile(r"\{(\w+)\}")
_VARIANTS = 3
_LETTERS = 4
_LETTER_WEIGHT = 0.3
_SIGNAL_WEIGHT = 0.45
_fitting = threading.Lock()


class Purpose(StrEnum):
    """Finer than the header's intents. Each has a file in data/phrases."""

    SERVICE = "servico"
    QUESTION = "duvida"
    COMPLAINT = "reclamacao"
    BROKEN = "defeito"
    CANCEL = "cancelamento"
    STATUS = "status"
    PERSON = "humano"
    VAGUE = "vago"
    LEAVING = "despedida"
    WHO = "robo"


@dataclass(frozen=True)
class PurposeModel:
    """A fitted logistic regression, kept as bare weights: a call into scikit-learn costs more than a turn."""

    purposes: tuple[Purpose, ...]
    rows: dict[str, int]
    weights: NDArray[np.float64]
    bias: NDArray[np.float64]

    def chances(self, text: str) -> dict[Purpose, float]:
        known = [(self.rows[name], value) for name, value in _features(text).items() if name in self.rows]
        scores = self.bias + np.array([value for _, value in known]) @ self.weights[[row for row, _ in known]]
        odds = np.exp(scores - scores.max())
        return dict(zip(self.purposes, (odds / odds.sum()).tolist(), strict=True))


def signals(text: str, *names: str) -> bool:
    """Whether the text shows any of these signals of data/signals.txt."""
    return any(pattern.search(plain(text)) for name, pattern in _signals() if name in names)


def purpose_model() -> PurposeModel:
    with _fitting:
        return _fit()


@cache
def _fit() -> PurposeModel:
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression
    from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

    texts, labels = zip(*_examples(), strict=True)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform([_features(text) for text in texts])
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    with threadpool_limits(1):  # On a problem this small, threads only wait for each other.
        model = LogisticRegression(C=15, max_iter=200, tol=1e-3).fit(matrix, labels)
    purposes = tuple(Purpose(label) for label in model.classes_)
    return PurposeModel(
        purposes, vectorizer.vocabulary_, np.ascontiguousarray(model.coef_.T), model.intercept_
    )


def _examples() -> Iterator[tuple[str, str]]:
    slots, asides, chance = dict(groups("slots.txt")), dict(groups("asides.txt")), random.Random(0)
    for purpose in Purpose:
        for phrase in data_lines(f"phrases/{purpose}.txt"):
            for variant in range(_VARIANTS):
                text = _SLOT.sub(lambda slot: chance.choice(slots[slot[1]]), phrase)
                # People leave out the question mark as often as not, but "preciso de" needs it to ask.
                if variant == _VARIANTS - 1:
                    side = chance.choice(list(asides))
                    aside = chance.choice(asides[side])
                    text = f"{aside} {text}" if side == "before" else f"{text} {aside}"
                yield (
                    text.replace("?", "") if variant == 1 and not text.startswith("preciso") else text,
                    purpose.value,
                )


def _features(text: str) -> dict[str, float]:
    parts = ["0" if word.isdigit() else word for word in plain(text).split()]
    found = {f"~{piece}": _LETTER_WEIGHT for word in parts for piece in _pieces(word)}
    found |= dict.fromkeys(parts, 1.0)
    found |= {f"{first} {second}": 1.0 for first, second in pairwise(["^", *map(stem, parts), "$"])}
    found |= {f"={term.key}": 1.0 for term in terms(text)}
    length = sum(value * value for value in found.values()) ** 0.5
    # Signals are left out of the scaling, so that a long story does not drown them.
    shown = [f"!{name}" for name, pattern in _signals() if pattern.search(plain(text))] + ["?"] * (
        "?" in text
    )
    return {name: value / length for name, value in found.items()} | dict.fromkeys(shown, _SIGNAL_WEIGHT)


@cache
def _signals() -> list[tuple[str, re.Pattern[str]]]:
    lines = (line.partition(" ") for line in data_lines("signals.txt"))
    return [(name, re.compile(pattern)) for name, _, pattern in lines]


def _pieces(word: str) -> list[str]:
    """Runs of letters, which survive a typo or an unseen conjugation."""
    marked = f"<{word[:20]}>"
    return [marked[start : start + _LETTERS] for start in range(len(marked) - _LETTERS + 1)]
