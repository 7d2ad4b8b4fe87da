"""Fits the model, measures it out of fold and writes it down as a model file."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median_low
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.compose import ColumnTransformer
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from core.churn.dataset import Dataset
from core.churn.dictionary import Dictionary
from core.churn.forest import Floats
from core.churn.metrics import Outcomes, at_threshold, choose_bands, measure
from core.churn.model_file import ModelFile, Scaling, Tree
from core.churn.notes import Note, Remark
from core.churn.predictor import checked_playbook
from core.churn.schema import Profile, Schema, input_categories, input_value
from core.domain.errors import InvalidInput, InvalidProfile

FOLDS = 5
SEED = 0


@dataclass(frozen=True)
class Training:
    data: Dataset
    model: ModelFile
    pipeline: Pipeline  # Fitted on every row.
    chances: Floats  # Out of fold, as is the baseline.
    baseline: Floats
    notes: list[Note]


def input_table(schema: Schema, profiles: Sequence[Profile]) -> NDArray[np.object_]:
    return np.array([[input_value(f, profile) for f in schema.used] for profile in profiles], dtype=object)


def build_pipeline(schema: Schema, classifier: Any = None) -> Pipeline:
    numbers = [at for at, feature in enumerate(schema.used) if feature.kind == "number"]
    others = [at for at in range(len(schema.used)) if at not in numbers]
    scale = make_pipeline(SimpleImputer(strategy="median", keep_empty_features=True), StandardScaler())
    one_hot = OneHotEncoder(
        categories=[input_categories(schema.used[at]) for at in others], sparse_output=False
    )
    # Shallow trees and a slow rate keep the probabilities calibrated with no second step.
    boosting = GradientBoostingClassifier(
        n_estimators=200,
        learning_rate=0.04,
        max_depth=2,
        min_samples_leaf=5,
        subsample=0.8,
        random_state=SEED,
    )
    prepare = ColumnTransformer([("numbers", scale, numbers), ("categories", one_hot, others)])
    return Pipeline([("prepare", prepare), ("classify", boosting if classifier is None else classifier)])


def train(
    data: Dataset, dictionary: Dictionary | None = None, on_fit: Callable[[], object] = lambda: None
) -> Training:
    """`on_fit` is called after each of the FOLDS + 1 fits."""
    dictionary, schema = dictionary or Dictionary(), data.schema
    playbook = checked_playbook(schema, dictionary.playbook)
    example = _example(data, dictionary)
    inputs, left = input_table(schema, data.profiles), np.array(data.left)
    chances, baseline = np.empty(len(left)), np.empty(len(left))
    for seen, held in StratifiedKFold(FOLDS, shuffle=True, random_state=SEED).split(inputs, left):
        for found, classifier in ((chances, None), (baseline, LogisticRegression(max_iter=1000))):
            fitted = build_pipeline(schema, classifier).fit(inputs[seen], left[seen])
            found[held] = fitted.predict_proba(inputs[held])[:, 1]
        on_fit()
    pipeline = build_pipeline(schema).fit(inputs, left)
    on_fit()

    threshold, high_from = choose_bands(left, chances)
    metrics = {"rows": len(left)} | measure(left, chances) | at_threshold(left, chances, threshold)
    metrics |= {f"baseline_{name}": value for name, value in measure(left, baseline).items()}
    model = ModelFile(
        format="balcao-churn/1",
        notice=dictionary.notice,
        target=data.target,
        profile=schema,
        example=example,
        playbook=playbook,
        base_rate=round(float(left.mean()), 4),
        threshold=threshold,
        high_from=high_from,
        metrics={name: round(value, 4) for name, value in metrics.items()},
        importance=_importance(schema, pipeline),
        trend=_trend(pipeline["prepare"].transform(inputs), left),
        scaling=_scaling(schema, pipeline),
        base_offset=float(np.log(left.mean() / (1 - left.mean()))),
        trees=_trees(pipeline["classify"]),
    )
    notes: list[Note] = []
    if min(left.sum(), (~left).sum()) < 100:
        notes.append(Note(data.target, Remark.FEW))
    if metrics["roc_auc"] < 0.6:
        notes.append(Note(data.target, Remark.WEAK))
    return Training(data, model, pipeline, chances, baseline, notes + data.notes)


def _example(data: Dataset, dictionary: Dictionary) -> Profile:
    """The dictionary's, or each column's most usual value, which is no real customer."""
    example: dict[str, Any] = {}
    for feature in data.schema.used:
        values: list[Any] = [value for row in data.profiles if (value := row[feature.name]) is not None]
        if values:
            is_number = feature.kind == "number"
            example[feature.name] = median_low(values) if is_number else Counter(values).most_common(1)[0][0]
    try:
        return data.schema.validate_profile(dictionary.example or example)
    except InvalidProfile as error:
        raise InvalidInput(f"the dictionary's example: {error}") from None


def _importance(schema: Schema, pipeline: Pipeline) -> dict[str, float]:
    shares = iter(np.nan_to_num(pipeline["classify"].feature_importances_).clip(0, 1))
    widths = {f.name: 1 if f.kind == "number" else len(input_categories(f)) for f in schema.used}
    return {name: round(sum(float(next(shares)) for _ in range(width)), 4) for name, width in widths.items()}


def _trend(encoded: Floats, left: Outcomes) -> tuple[float, ...]:
    covariance = (left - left.mean()) @ encoded / len(left)
    spread = encoded.std(axis=0) * left.std()
    return tuple((covariance / np.where(spread > 0, spread, 1)).round(4).tolist())


def _scaling(schema: Schema, pipeline: Pipeline) -> dict[str, Scaling]:
    names = [feature.name for feature in schema.used if feature.kind == "number"]
    if not names:
        return {}
    imputer, scaler = pipeline["prepare"].named_transformers_["numbers"]
    fitted = zip(names, imputer.statistics_, scaler.mean_, scaler.scale_, strict=True)
    return {name: Scaling(median=median, mean=mean, scale=scale) for name, median, mean, scale in fitted}


def _trees(boosting: GradientBoostingClassifier) -> tuple[Tree, ...]:
    return tuple(
        Tree(
            children_left=tree.children_left.tolist(),
            children_right=tree.children_right.tolist(),
            features=tree.feature.tolist(),
            thresholds=tree.threshold.tolist(),
            values=(tree.value.ravel() * boosting.learning_rate).tolist(),
            node_sample_weight=tree.weighted_n_node_samples.tolist(),
        )
        for tree in (estimator.tree_ for estimator in boosting.estimators_[:, 0])
    )
