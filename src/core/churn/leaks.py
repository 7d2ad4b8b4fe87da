"""Finds columns that give the answer away, such as a reason for cancelling."""

import numpy as np
from sklearn.metrics import roc_auc_score

from core.churn.dataset import Dataset
from core.churn.metrics import Outcomes
from core.churn.notes import Note, Remark
from core.churn.schema import Feature, Value

TELLING_AUC = 0.95


def find_leaks(data: Dataset) -> list[Note]:
    left = np.array(data.left)
    return [
        Note(feature.name, Remark.LEAK)
        for feature in data.schema.used
        if _tells(feature, [profile[feature.name] for profile in data.profiles], left)
    ]


def _tells(feature: Feature, values: list[Value], left: Outcomes) -> bool:
    if feature.kind == "number" and len(set(values)) > 10:
        numbers = np.array(values, dtype=float)
        edges = np.nanquantile(numbers, np.arange(1, 10) / 10)
        groups = np.where(np.isnan(numbers), 10, np.searchsorted(edges, numbers))
    else:
        groups = np.unique([str(value) for value in values], return_inverse=True)[1]
    sizes, gone = np.bincount(groups), np.bincount(groups, weights=left)
    # Smoothing keeps a column of many tiny groups from looking perfect.
    rates = (gone + 5 * left.mean()) / (sizes + 5)
    # A column filled in for only some leavers ranks poorly, yet everyone who has it is gone.
    certain = gone[(gone == sizes) & (sizes >= 10)].sum()
    return bool(roc_auc_score(left, rates[groups]) >= TELLING_AUC or certain >= max(30, 0.3 * left.sum()))
