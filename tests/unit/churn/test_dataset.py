import pytest

from core.churn.columns import classify
from core.churn.dataset import build_dataset
from core.churn.notes import Remark
from core.churn.training import input_table
from core.domain.errors import InvalidInput
from core.tables import brazilian
from core.tables.reading import read_table


@pytest.fixture
def dataset(save):
    def dataset(rows, target="cancelou", name="t.csv", delimiter=",", **options):
        return build_dataset(read_table(save(rows, name, delimiter), expected=[target]), target, **options)

    return dataset


def with_column(rows, name, value):
    return [(*rows[0], name), *((*row, value(at, row[-1] == "Yes")) for at, row in enumerate(rows[1:]))]


def test_the_schema_is_inferred_and_ids_and_dates_are_left_out(dataset, gym):
    data = dataset(gym)
    assert [(feature.name, feature.kind, feature.required) for feature in data.schema.features] == [
        ("plano", "category", True),
        ("visitas", "number", True),
        ("gasto", "number", False),
        ("usa_app", "category", True),
    ]
    assert {note.column: note.remark for note in data.notes} == {
        "matrícula": Remark.IDENTIFIER,
        "nome": Remark.IDENTIFIER,
        "início": Remark.DATE,
    }
    assert data.left == [row[-1] == "Yes" for row in gym[1:]]


@pytest.mark.parametrize(
    ("name", "cell", "expected"),
    [
        ("linha", lambda n: n, Remark.IDENTIFIER),
        ("doc", lambda n: 10**10 + n * 7919, Remark.IDENTIFIER),
        ("customerId", lambda n: n // 2 * 31, Remark.IDENTIFIER),
        ("chave", lambda n: f"K-{n}", Remark.IDENTIFIER),
        ("cidade", lambda n: f"Cidade {n % 70}", Remark.TOO_VARIED),
        ("data_adesao", lambda n: 45000 + n % 90, Remark.DATE),
        ("país", lambda n: "BR", Remark.CONSTANT),
        ("receita", lambda n: 45000 + n * 37, True),
        ("gasto_telefone", lambda n: n * 1.5, True),
        ("data_gb", lambda n: n % 90, True),
        ("telefone", lambda n: ["Sim", "Não"][n % 2], False),
        ("filhos", lambda n: ["0", "1", "2", "3 ou mais"][n % 4], False),
    ],
)
def test_a_column_is_a_number_a_category_or_left_out(name, cell, expected):
    assert classify(name, [str(cell(n)) for n in range(200)]) is expected


@pytest.mark.parametrize("name", ["excel.csv", "excel.xlsx"])
def test_a_brazilian_export_gives_the_same_inputs_as_a_clean_file(dataset, gym, name):
    answers = {"Yes": "Sim", "No": "NÃO"}
    rows = [["Clientes de 2025"], [], [column.upper() for column in gym[0]]]
    for *start, plan, visits, spent, app, left in gym[1:]:
        money = spent and (
            float(spent) if name.endswith("xlsx") else f"R$ {brazilian.number(float(spent), 2)}"
        )
        rows += [[*start, plan, visits, money, answers[app], answers[left]], []]
    clean, saved = dataset(gym), dataset(rows, name=name, delimiter=";")
    translated = (
        str(input_table(clean.schema, clean.profiles).tolist()).replace("Yes", "Sim").replace("No", "NÃO")
    )
    assert str(input_table(saved.schema, saved.profiles).tolist()) == translated
    assert saved.left == clean.left


def test_bad_rows_stop_training_unless_they_are_knowingly_skipped(dataset, gym):
    rows = [list(row) for row in gym]
    rows[4][4], rows[6][7] = "muitas", "talvez"
    rows[8].append("sobrou")
    with pytest.raises(
        InvalidInput, match=r"(?s)--skip-bad-rows.*line 5, column visitas: 'muitas' is not a number"
    ):
        dataset(rows)
    data = dataset(rows, skip_bad_rows=True)
    assert [(p.line, p.column) for p in data.skipped] == [(5, "visitas"), (7, "cancelou"), (9, "cancelou")]
    assert len(data.left) == len(gym) - 4


def test_a_column_that_leaves_its_decimal_mark_open_needs_the_option(dataset, gym):
    rows = with_column([(row[3], row[7]) for row in gym], "saldo", lambda at, left: f"1.{at:03}")
    with pytest.raises(InvalidInput, match=r"line 2, column saldo: '1\.000' is ambiguous.*--decimal"):
        dataset(rows)
    assert dataset(rows, decimal=",").profiles[5]["saldo"] == 1005
    assert dataset(rows, decimal=".").profiles[5]["saldo"] == 1.005


@pytest.mark.parametrize(
    ("name", "gone", "stayed", "needs_positive"),
    [
        ("status", "Cancelado", "Ativo", False),
        ("saiu", "1", "0", False),
        ("inativo", "Sim", "Não", False),
        ("grupo", "A", "B", True),
        ("cliente_ativo", "Não", "Sim", True),
        ("Continua cliente?", "Não", "Sim", True),
        ("não cancelou", "Não", "Sim", True),
        ("status", "0", "1", True),
        ("alvo", "1", "0", False),
    ],
)
def test_who_left_is_understood_or_asked(dataset, gym, name, gone, stayed, needs_positive):
    rows = with_column(gym, name, lambda at, left: gone if left else stayed)
    if needs_positive:
        with pytest.raises(InvalidInput, match="--positive"):
            dataset(rows, name)
    data = dataset(rows, name, positive=gone if needs_positive else None)
    assert data.left == [row[-1] == "Yes" for row in gym[1:]]


@pytest.mark.parametrize(
    ("size", "options", "cause"),
    [
        (None, {"target": "cancelado"}, "did you mean 'cancelou'"),
        (None, {"target": "plano"}, "must hold two values"),
        (None, {"ignore": ["plano", "visitas", "gasto", "usa_app"]}, "no column is left"),
        (15, {}, "at least 10 of each"),
    ],
)
def test_a_table_that_cannot_train_says_why(dataset, gym, size, options, cause):
    with pytest.raises(InvalidInput, match=cause):
        dataset(gym[:size], **options)


@pytest.mark.parametrize(
    "value",
    [
        lambda at, left: ["preço", "mudança"][at % 2] if left else "",
        lambda at, left: "preço" if left and at % 2 else "",
        lambda at, left: 70 + at % 30 if left else at % 69,
        lambda at, left: 50.5 + at if left else "",
    ],
    ids=["reason", "reason-for-some", "score", "fee-of-leavers"],
)
def test_only_the_leaking_column_is_left_out(dataset, gym, value):
    data = dataset(with_column(gym, "extra", value))
    assert [note.column for note in data.notes if note.remark is Remark.LEAK] == ["extra"]
    assert data.schema.used == dataset(gym).schema.used


@pytest.mark.parametrize(
    ("name", "values", "remark"),
    [
        ("Religião", ["A", "B"], Remark.SENSITIVE),
        ("grupo", ["Católica", "Evangélica", "Outra"], Remark.SENSITIVE),
        ("idade", [20, 35, 50], Remark.SENSITIVE),
        ("temDiabetes", ["sim", "não"], Remark.SENSITIVE),
        ("motivo_cancelamento", ["preço", "", "", ""], Remark.LEAK),
        ("cidade", ["Lapa", "Irati"], None),
        ("idade_da_conta", [1, 2, 3], None),
        ("aulas_canceladas", [0, 1, 2], None),
    ],
)
def test_a_sensitive_or_telling_column_stays_out_unless_named(dataset, gym, name, values, remark):
    rows = with_column(gym, name, lambda at, left: values[at % len(values)])
    data = dataset(rows)
    assert {note.column: note.remark for note in data.notes}.get(name) is remark
    assert (name in data.profiles[0]) is (remark is None)
    assert name in dataset(rows, include=[name]).profiles[0]
