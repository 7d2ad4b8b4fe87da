"""How much each business feature moved a prediction."""

import threading
from typing import Any, Literal

import numpy as np
import structlog

from core.churn.forest import Floats, Forest, Inputs
from core.churn.model_file import ModelFile

log = structlog.get_logger()

Method = Literal["shap", "global_importance"]


def tree_explainer(model: ModelFile) -> Any:
    import shap  # Seconds and hundreds of megabytes, so only when a model is really used.

    trees = [
        {name: np.array(array) for name, array in tree}
        | {"children_default": np.array(tree.children_left), "values": np.array(tree.values)[:, None]}
        for tree in model.trees
    ]
    return shap.TreeExplainer(
        {
            "trees": trees,
            "base_offset": model.base_offset,
            "input_dtype": np.float32,
            "tree_output": "log_odds",
        }
    )


class Explainer:
    def __init__(self, model: ModelFile, forest: Forest) -> None:
        self._model = model
        self._starts = forest.starts
        self._lock = threading.Lock()
        self._tried = False
        self._shap: Any = None

    def warm(self) -> None:
        with self._lock:
            if self._tried:
                return
            self._tried = True  # An import that failed would fail again, slowly, on every request.
            try:
                self._shap = tree_explainer(self._model)
            except Exception:
                log.exception("SHAP did not load; churn factors will come from global importance")

    def contributions(self, inputs: Inputs) -> tuple[Floats, Method]:
        """A row for each input and a column for each used feature, with one-hot columns summed back."""
        self.warm()
        if self._shap is not None:
            try:
                values = self._shap.shap_values(inputs, check_additivity=False)
                if not np.isfinite(values).all():
                    raise ValueError("SHAP returned values that are not finite")
                return np.add.reduceat(values, self._starts, axis=1), "shap"
            except Exception:
                log.exception("SHAP failed; using global importance")
        # The size is the feature's share of the model; the sign is how such values went in training.
        lean = np.add.reduceat(inputs * np.array(self._model.trend), self._starts, axis=1)
        shares = np.array([self._model.importance[feature.name] for feature in self._model.profile.used])
        return np.where(lean > 0, shares, -shares), "global_importance"
