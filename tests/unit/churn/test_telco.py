"""The bundled model, against the file that it was trained on."""

import hashlib
from pathlib import Path

import numpy as np
import pytest
from sklearn.calibration import calibration_curve

from core.churn.dataset import build_dataset
from core.churn.dictionary import read_dictionary
from core.churn.explain import Explainer, tree_explainer
from core.churn.forest import Forest
from core.churn.model_file import BUNDLED
from core.churn.training import input_table, train
from core.tables.reading import read_table

DATA_CARD = Path(__file__).parents[3] / "data" / "DATA_CARD.md"


@pytest.fixture(scope="module")
def source(shared_data):
    return shared_data / "telco" / "Telco-Customer-Churn.csv"


@pytest.fixture(scope="module")
def trained(source):
    dictionary = read_dictionary(BUNDLED.with_suffix(".yaml"))
    return train(
        build_dataset(read_table(source, expected=["Churn"]), "Churn", dictionary=dictionary), dictionary
    )


def test_out_of_fold_metrics_meet_their_targets(trained):
    metrics = trained.model.metrics
    assert metrics["rows"] == 7043
    assert 0.845 <= metrics["roc_auc"] < 0.86  # Any higher, and the target has leaked.
    assert metrics["brier"] <= 0.136
    assert metrics["calibration_error"] <= 0.02
    assert not [note for note in trained.notes if note.is_warning]


def test_calibration_error_agrees_with_scikit_learns_curve(trained):
    observed, predicted = calibration_curve(trained.data.left, trained.chances, n_bins=10)
    sizes = np.histogram(trained.chances, bins=10, range=(0, 1))[0]
    expected = np.average(abs(observed - predicted), weights=sizes[sizes > 0])
    assert trained.model.metrics["calibration_error"] == pytest.approx(expected, abs=1e-4)


def test_the_json_model_equals_the_fitted_pipeline_on_every_row(trained, tmp_path):
    trained.model.save(tmp_path / "m.json")
    forest = Forest(type(trained.model).model_validate_json((tmp_path / "m.json").read_bytes()))
    expected = trained.pipeline.predict_proba(input_table(trained.data.schema, trained.data.profiles))[:, 1]
    np.testing.assert_allclose(
        forest.probabilities(forest.encode(trained.data.profiles)), expected, atol=1e-12
    )


def test_factors_add_up_to_the_log_odds_on_every_row(trained):
    forest = Forest(trained.model)
    factors, method = Explainer(trained.model, forest).contributions(forest.encode(trained.data.profiles))
    expected = trained.pipeline.decision_function(input_table(trained.data.schema, trained.data.profiles))
    assert (method, factors.shape) == ("shap", (7043, 17))
    np.testing.assert_allclose(
        factors.sum(axis=1) + tree_explainer(trained.model).expected_value, expected, atol=1e-9
    )


def test_the_bundled_model_is_what_the_data_card_rebuilds(trained, telco):
    bundled, rebuilt = telco.model, trained.model
    for part in ("profile", "playbook", "notice", "example"):
        assert getattr(bundled, part) == getattr(rebuilt, part)
    # Another version of scikit-learn may break ties between splits another way.
    forest = Forest(bundled)
    inputs = forest.encode(trained.data.profiles)
    assert abs(forest.probabilities(inputs) - Forest(rebuilt).probabilities(inputs)).mean() < 0.01


def test_the_data_card_states_the_file_and_the_bundled_metrics(source, telco):
    card = DATA_CARD.read_text(encoding="utf-8")
    assert hashlib.sha256(source.read_bytes()).hexdigest() in card
    metrics = telco.model.metrics
    for name in ("roc_auc", "pr_auc", "brier", "calibration_error", "top_decile_lift"):
        assert f"| {metrics[name]:.3f} | {metrics[f'baseline_{name}']:.3f} |" in card
