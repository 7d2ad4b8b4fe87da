import csv
import re

import pytest
from openpyxl import load_workbook
from typer.testing import CliRunner

from core.churn.predictor import load_predictor
from core.cli.churn import app
from core.domain.errors import InvalidInput
from core.tables.reading import read_table
from tests.support.front_desk import OFICINA
from tests.support.live import write_instance


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def written(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


@pytest.fixture(scope="module")
def home(tmp_path_factory, gym):
    folder = tmp_path_factory.mktemp("gym")
    with (folder / "gym.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("<script>id</script>", *gym[0][1:]), *gym[1:]])
    (folder / "gym.yaml").write_text(
        "columns: {visitas: {label: Visitas no mês}}\nplaybook: {visitas: Convide}", "utf-8"
    )
    options = ["--target", "Cancelou", "--dictionary", folder / "gym.yaml", "--out", folder / "gym.json"]
    assert run("train", folder / "gym.csv", *options).exit_code == 0
    return folder


def test_a_business_gets_a_model_of_its_own_columns(home):
    predictor = load_predictor("gym.json", home, {})
    absent = predictor.predict_churn({"plano": "mensal", "visitas": 0, "usa_app": "sim"})
    regular = predictor.predict_churn({"plano": "anual", "visitas": 19, "usa_app": "sim"})
    assert absent["probability"] > 0.7 > 0.2 > regular["probability"]
    assert absent["factors"][0]["text"] == "Visitas no mês: 0 (aumenta o risco)"
    assert (absent["action"], absent["notice"]) == ("Convide", None)
    assert "Pessoa" not in (home / "gym.json").read_text(encoding="utf-8")


def test_the_report_is_whole_self_contained_and_escaped(home):
    page = (home / "gym.html").read_text(encoding="utf-8")
    for part in ("Curva ROC", "Calibração", "Lift", "Importância", "Regressão logística", "&lt;script&gt;"):
        assert part in page
    assert not re.search(r"<script|<link|src=|href=|url\(|\bnan\b", page)


@pytest.mark.parametrize("kept", [3, 4], ids=["categories-only", "numbers-only"])
def test_a_leak_that_is_named_is_warned_of_on_the_terminal_and_in_the_report(save, gym, tmp_path, kept):
    leak = {3: {"Yes": "preço", "No": ""}, 4: {"Yes": "150", "No": "20"}}[kept]
    rows = [(row[kept], leak.get(row[-1], "multa"), row[-1]) for row in gym[:61]]
    result = run(
        "train", save(rows), "--target", "cancelou", "--include", "multa", "--out", tmp_path / "m.json"
    )
    assert "column 'multa' is used, as asked" in result.stderr
    assert "“multa” foi usada" in (tmp_path / "m.html").read_text(encoding="utf-8")


def test_a_reason_for_cancelling_does_not_make_every_active_customer_safe(save, gym, tmp_path):
    reasons = {"cancelou": "motivo_cancelamento", "Yes": "preço", "No": ""}
    history = save([(*row, reasons[row[-1]]) for row in gym])
    result = run("train", history, "--target", "cancelou", "--out", tmp_path / "m.json")
    assert "column 'motivo_cancelamento' left out" in result.stderr
    active = save([(*row, reasons[row[-1]]) for row in gym if row[-1] != "Yes"], "ativos.csv")
    run("score", active, "--model", tmp_path / "m.json", "--out", tmp_path / "out.csv")
    assert {row["risk_band"] for row in written(tmp_path / "out.csv")} == {"alto", "medio", "baixo"}


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_a_demonstration_score_says_so_in_a_file_that_only_its_owner_reads(save, subscriber, tmp_path, name):
    out = tmp_path / name
    out.touch()
    out.chmod(0o644)
    run("score", save([subscriber, subscriber.values()]), "--out", out)
    table = read_table(out, expected=["notice"])
    assert "Modelo de demonstração" in table.cells(table.find("notice"))[0]
    assert out.stat().st_mode & 0o777 == 0o600


def test_scoring_ranks_every_row_and_keeps_its_columns(home, save, gym, tmp_path):
    result = run("score", save(gym), "--model", home / "gym.json", "--out", tmp_path / "out.csv")
    rows, predictor = written(tmp_path / "out.csv"), load_predictor("gym.json", home, {})
    assert result.exit_code == 0
    assert list(rows[0]) == [*gym[0], "probability", "risk_band", "factors", "action"]
    assert sorted(tuple(row.values())[:8] for row in rows) == sorted(gym[1:])
    chances = [float(row["probability"]) for row in rows]
    assert chances == sorted(chances, reverse=True)
    assert chances == [
        predictor.predict_churn({n: row[n] for n in gym[0][3:7]})["probability"] for row in rows
    ]


def test_a_brazilian_export_scores_the_same_and_comes_back_in_its_own_form(save, telco, subscriber, tmp_path):
    typed = subscriber | {"Partner": "Não", "MonthlyCharges": "R$ 84,90", "TotalCharges": "424,5"}
    path = save([["Base"], [name.upper() for name in typed], list(typed.values())], "b.csv", ";", "cp1252")
    result = run("score", path, "--encoding", "cp1252", "--out", tmp_path / "out.csv")
    expected = telco.predict_churn(subscriber)["probability"]
    assert written(tmp_path / "out.csv", ";")[0]["probability"] == str(expected).replace(".", ",")
    assert "operadora fictícia" in result.stdout
    run("score", path, "--encoding", "cp1252", "--out", tmp_path / "out.xlsx")
    header, row = load_workbook(tmp_path / "out.xlsx").active.values
    assert row[header.index("probability")] == expected


def test_a_bad_row_is_reported_and_stays_in_the_output(save, subscriber, tmp_path):
    bad = subscriber | {"tenure": "=1+1"}
    result = run(
        "score", save([subscriber, bad.values(), subscriber.values()]), "--out", tmp_path / "out.csv"
    )
    scored, refused = written(tmp_path / "out.csv")
    assert result.exit_code == 1
    assert refused["problem"] == "line 2, column tenure: '=1+1' is not a number"
    assert refused["problem"] in result.stderr
    assert (scored["risk_band"], refused["probability"], refused["tenure"]) == ("alto", "", "'=1+1")


def test_scoring_a_ranking_again_keeps_the_earlier_figures(save, subscriber, tmp_path):
    run(
        "score",
        save([[*subscriber, "probability"], [*subscriber.values(), "0.1"]]),
        "--out",
        tmp_path / "out.csv",
    )
    [row] = written(tmp_path / "out.csv")
    assert row["previous_probability"] == "0.1" != row["probability"]


def test_scoring_refuses_a_missing_column_and_never_overwrites_its_input(save, gym, tmp_path):
    path = save(gym)
    with pytest.raises(InvalidInput, match=r"needs the columns Partner.*the file has matrícula"):
        run("score", path, "--out", tmp_path / "out.csv")
    with pytest.raises(InvalidInput, match="choose another name"):
        run("score", path, "--out", path)
    assert list(tmp_path.iterdir()) == [path]


def test_score_suggests_what_the_instances_playbook_does(home, tmp_path, monkeypatch):
    churn = {"model": str(home / "gym.json"), "playbook": {"visitas": "Ligue hoje"}}
    write_instance(tmp_path, "academia", OFICINA | {"churn": churn})
    write_instance(tmp_path, "oficina", OFICINA)
    monkeypatch.setenv("BALCAO_HOME", str(tmp_path))
    for chosen in (["--instance", "academia"], ["--model", home / "gym.json"]):
        assert run("score", home / "gym.csv", *chosen, "--out", tmp_path / "risco.csv").exit_code == 0
        assert written(tmp_path / "risco.csv")[0]["action"] == "Ligue hoje"
    with pytest.raises(InvalidInput, match="oficina has no churn model"):
        run("score", home / "gym.csv", "--instance", "oficina", "--out", tmp_path / "risco.csv")
