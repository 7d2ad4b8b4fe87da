"""Finds columns that give the answer away, such as a reason for cancelling."""

from collections.abc import Sequence

import numpy as np
from sklearn.metrics import roc_auc_score

from core.churn.metrics import Outcomes
from core.churn.schema import Feature, Profile, Schema, Value

TELLING_AUC = 0.95


def find_leaks(schema: Schema, profiles: Sequence[Profile], left: Sequence[bool]) -> list[str]:
    return [
        feature.name
        for feature in schema.used
        if _tells(feature, [profile[feature.name] for profile in profiles], np.array(left))
    ]


def _tells(feature: Feature, values: list[Value], left: Outcomes) -> bool:
    filled = left[[value is not None for value in values]]
    if len(filled) >= 10 and filled.all():
        return True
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
