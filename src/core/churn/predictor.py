"""The one source of a churn probability, its causes and the action to take."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from core.churn.explain import Explainer
from core.churn.forest import Forest
from core.churn.model_file import ModelFile, model_path, read_model
from core.churn.schema import Feature, Profile, Schema, Value
from core.domain.errors import InvalidInput
from core.domain.strict import nearest
from core.tables.cells import name_key

FACTORS = 5
NO_ACTION = "Nenhuma ação do playbook se aplica. Ouça o cliente e acompanhe o caso."


class Predictor:
    """Implements ChurnPredictor. Threads may share it."""

    def __init__(self, model: ModelFile, playbook: Mapping[str, str] | None = None) -> None:
        self.model = model
        # Replaced whole, never merged: a business must not be told to make another one's offers.
        self._playbook = checked_playbook(model.profile, playbook or model.playbook)
        self._forest = Forest(model)
        self._explainer = Explainer(model, self._forest)

    def warm(self) -> None:
        """Loads SHAP now, so that the first prediction does not wait for it. Never raises."""
        self._explainer.warm()

    def validate_customer(self, profile: Mapping[str, Any]) -> dict[str, Any]:
        return self.model.profile.validate_profile(profile)

    def predict_churn(self, profile: Mapping[str, Any]) -> dict[str, Any]:
        return self.predict_valid([self.validate_customer(profile)])[0]

    def predict_valid(self, profiles: Sequence[Profile]) -> list[dict[str, Any]]:
        """For profiles that came out of `validate_customer`."""
        model, used = self.model, self.model.profile.used
        inputs = self._forest.encode(profiles)
        contributions, method = self._explainer.contributions(inputs)
        strongest = np.argsort(-np.abs(contributions), axis=1, kind="stable")[:, :FACTORS].tolist()
        chances = self._forest.probabilities(inputs).round(4).tolist()
        results = []
        for profile, chance, row, top in zip(
            profiles, chances, contributions.tolist(), strongest, strict=True
        ):
            factors = [_factor(used[at], profile[used[at].name], row[at]) for at in top]
            raising = (factor["feature"] for factor in factors if factor["direction"] == "aumenta")
            results.append(
                {
                    "probability": chance,
                    "risk_band": risk_band(chance, model.threshold, model.high_from),
                    "threshold": model.threshold,
                    "base_rate": model.base_rate,
                    "factors": factors,
                    "action": next(
                        (self._playbook[name] for name in raising if name in self._playbook), NO_ACTION
                    ),
                    "explained_by": method,
                    "notice": model.notice,
                }
            )
        return results

    def describe(self) -> dict[str, Any]:
        shown = {"name", "label", "kind", "categories", "min", "max", "required"}
        features = [feature for feature in self.model.profile.features if feature.used]
        return {
            "notice": self.model.notice,
            "features": [feature.model_dump(mode="json", include=shown) for feature in features],
            "example": dict(self.model.example),
        }


def load_predictor(model: str, folder: Path, playbook: Mapping[str, str]) -> Predictor:
    """`model` is "telco" or a path from `folder`. Raises InvalidInput."""
    return Predictor(read_model(model_path(model, folder)), playbook)


def risk_band(probability: float, threshold: float, high_from: float) -> str:
    return "alto" if probability >= high_from else "medio" if probability >= threshold else "baixo"


def checked_playbook(schema: Schema, playbook: Mapping[str, str]) -> dict[str, str]:
    names = {name_key(feature.name): feature.name for feature in schema.used}
    for key in playbook:
        if name_key(key) not in names:
            raise InvalidInput(
                f"playbook: '{key}' is not a feature that the churn model uses; did you mean "
                f"'{nearest(key, names.values())}'? It uses {', '.join(names.values())}"
            )
    return {names[name_key(key)]: action for key, action in playbook.items()}


def _factor(feature: Feature, value: Value, contribution: float) -> dict[str, Any]:
    direction = "aumenta" if contribution > 0 else "reduz"
    return {
        "feature": feature.name,
        "value": value,
        "direction": direction,
        "contribution": round(contribution, 4),
        "label": feature.label,
        "text": f"{feature.label}: {feature.say(value)} ({direction} o risco)",
    }
