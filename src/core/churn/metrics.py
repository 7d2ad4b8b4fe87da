"""Judges out-of-fold probabilities, and draws the risk bands from them."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import average_precision_score, brier_score_loss, roc_auc_score

from core.churn.forest import Floats

Outcomes: TypeAlias = NDArray[np.bool_]

BINS = 10


class Group(NamedTuple):
    customers: int
    predicted: float
    observed: float


def group(left: Outcomes, chances: Floats) -> Group:
    return Group(len(left), float(chances.mean()), float(left.mean())) if len(left) else Group(0, 0, 0)


def calibration(left: Outcomes, chances: Floats) -> list[Group]:
    """Ten bins of equal width, without the empty ones."""
    bins = np.minimum((chances * BINS).astype(int), BINS - 1)
    return [group(left[bins == at], chances[bins == at]) for at in np.unique(bins)]


def deciles(left: Outcomes, chances: Floats) -> list[Group]:
    """Tenths of the base, riskiest first."""
    return [
        group(left[rows], chances[rows]) for rows in np.array_split(np.argsort(-chances, kind="stable"), 10)
    ]


def measure(left: Outcomes, chances: Floats) -> dict[str, float]:
    gaps = sum(part.customers * abs(part.predicted - part.observed) for part in calibration(left, chances))
    return {
        "roc_auc": float(roc_auc_score(left, chances)),
        "pr_auc": float(average_precision_score(left, chances)),
        "brier": float(brier_score_loss(left, chances)),
        "calibration_error": gaps / len(left),
        "top_decile_lift": deciles(left, chances)[0].observed / float(left.mean()),
    }


def at_threshold(left: Outcomes, chances: Floats, threshold: float) -> dict[str, float]:
    flagged = chances >= threshold
    caught, raised, gone = int((flagged & left).sum()), int(flagged.sum()), int(left.sum())
    return {"precision": caught / max(raised, 1), "recall": caught / gone, "f1": 2 * caught / (raised + gone)}


def choose_bands(left: Outcomes, chances: Floats) -> tuple[float, float]:
    """The threshold has the best F1, in steps of 0.01. "alto" is the riskier half of those past it."""
    grid = np.arange(1, 100) / 100
    scores = np.array([at_threshold(left, chances, cut)["f1"] for cut in grid])
    best = grid[scores == scores.max()]
    threshold = float(best[len(best) // 2])  # Among ties, the one farthest from both kinds of mistake.
    flagged = chances[chances >= threshold]
    return threshold, max(threshold, int(np.median(flagged) * 100) / 100) if len(flagged) else threshold
