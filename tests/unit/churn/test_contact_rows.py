import pytest

from core.churn.contact_rows import ContactRow, read_contacts
from core.domain.errors import InvalidInput
from core.resources import SAMPLE_INSTANCES


def test_the_sample_subscribers_cover_every_band(telco):
    table = read_contacts(SAMPLE_INSTANCES / "conecta" / "contacts.csv", predictor=telco)
    assert not table.problems and not table.unused_columns
    bands = {row.phone: row.profile and telco.predict_churn(row.profile)["risk_band"] for row in table.rows}
    assert [bands[f"554199999000{n}"] for n in (1, 2, 3, 7)] == ["alto", "medio", "baixo", None]


@pytest.mark.parametrize(
    ("header", "phone", "name"),
    [
        (["Telefone", "Nome", "Empresa"], "(41) 99999-0001", "t.csv"),
        (["phone_number", "Full Name", "COMPANY"], "+55 41 9999-0001", "t.csv"),
        (["Celular", "Cliente", "Razão Social"], "5541999990001.0", "t.csv"),
        (["WhatsApp", "Nome completo", "Organização"], 5541999990001, "t.xlsx"),
    ],
)
def test_usual_headers_and_phones_are_understood(save, header, phone, name):
    table = read_contacts(save([["Clientes"], [*header, "plano"], [phone, " Ana ", "", "ouro"]], name))
    assert table.rows == (ContactRow(3, "5541999990001", "Ana", None, None),)


@pytest.mark.parametrize(
    ("phone", "name", "cause"),
    [
        ("5,54199E+12", "t.csv", "last digits are lost"),
        ("5.542e+12", "t.csv", "last digits are lost"),
        (5541990000000, "t.xlsx", "last digits are lost"),
        ("41 9999-0001", "t.csv", "already on line 2"),
        ("99999-0002", "t.csv", "no area code"),
        ("(41) 99911-00077", "t.csv", "not a Brazilian phone"),
        ("123.456.789-09", "t.csv", "not a Brazilian phone"),
        ("ligar à tarde", "t.csv", "is not a phone"),
        ("", "t.csv", "required"),
    ],
)
def test_a_bad_phone_is_reported_by_line_and_column(save, phone, name, cause):
    table = read_contacts(save([["Fone", "nome"], ["5541999990001", "Ana"], [phone, "Rui"]], name))
    [problem] = table.problems
    assert (problem.line, problem.column, [row.name for row in table.rows]) == (3, "Fone", ["Ana"])
    assert cause in problem.message


def test_profiles_are_validated_and_other_columns_are_named(save, telco, subscriber):
    typed, bad = subscriber | {"MonthlyCharges": "R$ 84,90"}, subscriber | {"Contract": "eterno"}
    rows = [
        ["telefone", "cidade", *map(str.lower, subscriber)],
        ["41999990001", "Curitiba", *typed.values()],
        ["41999990002", "Curitiba", *bad.values()],
    ]
    table = read_contacts(save(rows, delimiter=";"), predictor=telco)
    assert [row.profile for row in table.rows] == [subscriber]
    assert [(problem.line, problem.column) for problem in table.problems] == [(3, "contract")]
    assert table.unused_columns == ("cidade",)


def test_a_plain_list_needs_no_profile_but_half_a_profile_is_refused(save, telco):
    assert read_contacts(save([["tel"], ["41999990001"]]), predictor=telco).rows[0].profile is None
    with pytest.raises(InvalidInput, match="needs the columns Partner"):
        read_contacts(save([["tel", "tenure"], ["41999990001", "3"]]), predictor=telco)


def test_a_file_without_phones_says_what_to_call_them(save):
    with pytest.raises(InvalidInput, match=r"no phone column.*The columns are nome, email"):
        read_contacts(save([["nome", "email"], ["Ana", "ana@example.com"]]))
