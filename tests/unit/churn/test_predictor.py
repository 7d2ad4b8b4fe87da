import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.churn import explain
from core.churn.model_file import BUNDLED
from core.churn.predictor import NO_ACTION, load_predictor, risk_band
from core.domain.errors import InvalidInput, InvalidProfile

LOYAL = {"tenure": 65, "Contract": "Two year", "InternetService": "DSL", "TotalCharges": 5500}


def test_a_new_monthly_customer_is_at_risk_and_a_loyal_one_is_not(telco, subscriber):
    new, loyal = telco.predict_churn(subscriber), telco.predict_churn(subscriber | LOYAL)
    assert (new["risk_band"], loyal["risk_band"]) == ("alto", "baixo")
    assert "Contrato: mensal (aumenta o risco)" in [factor["text"] for factor in new["factors"]]
    assert "Contrato: dois anos (reduz o risco)" in [factor["text"] for factor in loyal["factors"]]
    sizes = [abs(factor["contribution"]) for factor in new["factors"]]
    assert len(sizes) == 5 and sizes == sorted(sizes, reverse=True)
    assert new["explained_by"] == "shap" and "fictícia" in new["notice"]
    assert json.loads(json.dumps(new)) == new


def test_a_band_starts_at_its_own_limit():
    assert [risk_band(p, 0.3, 0.6) for p in (0.29, 0.3, 0.59, 0.6)] == ["baixo", "medio", "medio", "alto"]


@pytest.mark.parametrize(
    "change",
    [
        {"customerID": "0001-A", "Churn": "Yes", "gender": "Female", "SeniorCitizen": 1},
        {"gender": "Male", "SeniorCitizen": False},
        {"Contract": "mensal", "Partner": "NÃO", "PhoneService": True, "MonthlyCharges": "R$ 84,90"},
        {"TotalCharges": " "},
    ],
    ids=["id-target-and-traits", "other-traits", "portuguese", "total-is-estimated"],
)
def test_what_must_not_matter_does_not(telco, subscriber, change):
    assert telco.predict_churn(subscriber | change) == telco.predict_churn(subscriber)


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("Contract", "Lifetime", "not one of: Month-to-month, One year, Two year"),
        ("Contract", None, "required"),
        ("Contract", ["One year"], "single category"),
        ("tenure", -1, "outside the range 0 to 360"),
        ("tenure", True, "not a number"),
        ("MonthlyCharges", 1e6, "outside the range"),
        ("MonthlyCharges", float("nan"), "not a number"),
        ("gender", "x", "not one of"),
        ("SeniorCitizen", 2, "not one of"),
        ("TotalCharge", 10, "did you mean 'TotalCharges'"),
    ],
)
def test_a_bad_field_is_named(telco, subscriber, field, value, cause):
    with pytest.raises(InvalidProfile) as raised:
        telco.predict_churn(subscriber | {field: value})
    assert list(raised.value.problems) == [field]
    assert cause in raised.value.problems[field]


@given(st.data())
def test_any_value_gives_a_prediction_or_names_its_field(telco, data):
    described = telco.describe()
    name = data.draw(st.sampled_from([feature["name"] for feature in described["features"]]))
    value = data.draw(
        st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.lists(st.none())
    )
    try:
        clean = telco.validate_customer(described["example"] | {name: value})
    except InvalidProfile as error:
        assert list(error.problems) == [name]
    else:
        assert telco.validate_customer(clean) == clean
        assert 0 < telco.predict_churn(clean)["probability"] < 1


def test_the_description_builds_a_form_without_the_unused_traits(telco):
    features = {feature["name"]: feature for feature in telco.describe()["features"]}
    assert len(features) == 17 and not {"gender", "SeniorCitizen"} & set(features)
    assert {"value": "Fiber optic", "label": "fibra óptica"} in features["InternetService"]["categories"]
    assert features["tenure"] == {
        "name": "tenure",
        "label": "Tempo como cliente",
        "kind": "number",
        "categories": [],
        "min": 0,
        "max": 360,
        "required": True,
    }


def test_the_action_follows_the_strongest_rising_factor_with_an_entry(subscriber):
    predictor = load_predictor("telco", Path(), {"InternetService": "Visita", "contract": "Anual"})
    assert predictor.predict_churn(subscriber)["action"] == "Anual"
    assert predictor.predict_churn(subscriber | {"Contract": "Two year"})["action"] == "Visita"
    assert predictor.predict_churn(subscriber | LOYAL)["action"] == NO_ACTION


@pytest.mark.parametrize(
    ("key", "cause"), [("Contrato", "did you mean 'Contract'"), ("gender", "not a feature")]
)
def test_a_playbook_key_must_be_a_feature_in_use(key, cause):
    with pytest.raises(InvalidInput, match=cause):
        load_predictor("telco", Path(), {key: "Ligue"})


def test_without_shap_the_number_stands_and_the_factors_are_global(telco, subscriber, monkeypatch):
    expected = telco.predict_churn(subscriber)["probability"]
    monkeypatch.setitem(sys.modules, "shap", None)
    predictor = load_predictor("telco", Path(), {})
    new, loyal = predictor.predict_churn(subscriber), predictor.predict_churn(subscriber | LOYAL)
    assert (new["probability"], new["explained_by"]) == (expected, "global_importance")
    for result, direction in ((new, "aumenta"), (loyal, "reduz")):
        strongest = [(factor["feature"], factor["direction"]) for factor in result["factors"][:2]]
        assert strongest == [("Contract", direction), ("tenure", direction)]


def test_threads_share_one_explainer_and_get_their_own_results(telco, subscriber, monkeypatch):
    profiles = [subscriber | {"tenure": months} for months in range(40)]
    expected = [telco.predict_churn(profile) for profile in profiles]
    built, build = [], explain.tree_explainer
    monkeypatch.setattr(explain, "tree_explainer", lambda model: built.append(model) or build(model))
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(load_predictor("telco", Path(), {}).predict_churn, profiles)) == expected
    assert len(built) == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda model: model.pop("trees"),
        lambda model: model.update(format="balcao-churn/2"),
        lambda model: model["scaling"].pop("tenure"),
        lambda model: model["trees"][0]["values"].pop(),
        lambda model: model["trees"][0]["features"].__setitem__(0, 999),
        lambda model: model["trees"][0]["children_left"].__setitem__(0, 999),
        lambda model: model["trees"][0]["children_left"].__setitem__(1, 0),
    ],
    ids=["no-trees", "newer-format", "no-scaling", "short-array", "bad-column", "bad-child", "cycle"],
)
def test_a_damaged_model_is_refused_before_it_runs(tmp_path, damage):
    model = json.loads(BUNDLED.read_text(encoding="utf-8"))
    damage(model)
    (tmp_path / "m.json").write_text(json.dumps(model))
    with pytest.raises(InvalidInput, match=r"(?s)m\.json.*balcao churn train"):
        load_predictor("m.json", tmp_path, {})


@pytest.mark.parametrize("content", [None, b"", b"[]", b"\x80\x04pickle"])
def test_a_missing_or_foreign_file_is_refused(tmp_path, content):
    if content is not None:
        (tmp_path / "m.json").write_bytes(content)
    with pytest.raises(InvalidInput, match="balcao churn train"):
        load_predictor("m.json", tmp_path, {})


def test_loading_and_validating_import_nothing_heavy():
    script = """
import sys, pathlib, core.cli.churn, core.churn.contact_rows
from core.churn.predictor import load_predictor
predictor = load_predictor("telco", pathlib.Path(), {})
predictor.validate_customer(predictor.describe()["example"])
print(sorted({"shap", "sklearn", "pandas", "openpyxl"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
