from datetime import date

import pytest

from core.churn.contact_rows import ContactRow, read_contacts
from core.domain.contact_fields import ContactField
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


@pytest.mark.parametrize(
    "columns",
    [
        {"Nº Celular": "41999990001"},
        {"Celular (com DDD)": "41999990001", "Celular do vendedor": "41999990002"},
        {"Celular ou WhatsApp": "41999990001", "Número": "1200"},
        {"Contato": "(41) 99999-0001"},
        {"DDD": "041", "Telefone": "9 9999-0001"},
        {"DDD": "11", "Telefone": "(41) 99999-0001"},
    ],
    ids=" and ".join,
)
def test_a_phone_is_found_under_the_headers_that_people_type(save, columns):
    table = read_contacts(save([["Nome", *columns], ["Ana", *columns.values()]]))
    assert table.rows == (ContactRow(2, "5541999990001", "Ana", None, None),)


def test_a_name_with_decomposed_accents_is_stored_as_typed(save):
    table = read_contacts(save([["nome", "tel"], ["Joa\u0303o", "41999990001"]]))
    assert table.rows[0].name == "João"


def test_a_contact_column_is_a_phone_or_a_name_and_never_both(save):
    assert read_contacts(save([["Contato"], ["41999990001"]])).rows[0].name is None
    with pytest.raises(InvalidInput, match="no phone column"):
        read_contacts(save([["Contato", "Celular do vendedor"], ["Ana", "41999990002"]]))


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


@pytest.mark.parametrize(
    ("header", "row", "phone"),
    [
        (
            "First Name;Last Name;Phone 1 - Label;Phone 1 - Value",
            "Caio;Brandão;Mobile;(41) 3300-0002 ::: (41) 99100-0002",
            "5541991000002",
        ),
        (
            "Name;Given Name;Family Name;Phone 1 - Type;Phone 1 - Value;Phone 2 - Type;Phone 2 - Value",
            "Caio Brandão;Caio;Brandão;Home;+55 41 3300-0002;Mobile;+55 (041) 99100-0002",
            "5541991000002",
        ),
        (
            "First Name;Middle Name;Last Name;Business Fax;Business Phone;Home Phone;Mobile Phone",
            "Caio;;Brandão;(41) 3300-0009;;(41) 3300-0002;",
            "554133000002",
        ),
        (
            "Nome;Segundo nome;Sobrenome;Telefone comercial;Telefone celular",
            "Caio;;Brandão;(41) 3300-0002;41 99100‑0002",
            "5541991000002",
        ),
        ("Nome;Sobrenome;Celular;Telefone", "Caio Brandão;Brandão;;41991000002", "5541991000002"),
        ("Nome;Celular;Telefone", "Caio Brandão;não tem;41 3300-0002", "554133000002"),
        ("Nome;WhatsApp;Telefone", "Caio Brandão;Sim;41991000002", "5541991000002"),
        ("Nome;WhatsApp;Celular", "Caio Brandão;41 3300-0002;41991000002", "554133000002"),
        ("Nome;WhatsApp;Número", "Caio Brandão;Não;41991000002", "5541991000002"),
        ("Nome;Rua;numero;Fone", "Caio Brandão;XV;1200;41 3300-0002 / 41 99100-0002", "5541991000002"),
        ("Nome;Telefone", "Caio Brandão;+52 55 5100 0071", "5215551000071"),
    ],
)
def test_an_address_books_row_gives_the_whole_name_and_the_best_phone(save, header, row, phone):
    table = read_contacts(save([header.split(";"), row.split(";")]))
    assert (table.rows, table.problems) == ((ContactRow(2, phone, "Caio Brandão", None, None),), ())


def test_a_mistyped_mobile_is_not_passed_over_for_a_landline(save):
    table = read_contacts(save([["Telefone", "Celular"], ["41 3300-0002", "41 99100-00022"]]))
    assert not table.rows and [(problem.line, problem.column) for problem in table.problems] == [
        (2, "Celular")
    ]


@pytest.mark.parametrize("name", ["t.csv", "t.xlsx"])
def test_a_total_is_no_contact_but_a_company_may_be_named_so(save, name):
    rows = [
        ["Nome", "Telefone", "Saldo"],
        ["Total", "(41) 99100-0001", 10],
        ["Total Pneus", 41991000002, 5],
        ["Subtotal", "", 15],
        ["TOTAL GERAL:", 83982000003, "R$ 15,00"],
    ]
    table = read_contacts(save(rows, name))
    assert ([row.name for row in table.rows], table.totals) == (["Total", "Total Pneus"], (4, 5))
    assert not table.problems


def test_fields_are_found_by_name_or_label_and_a_long_value_is_refused(save, telco):
    labels = {"contract": "Contrato", "vencimento": "Vence em", "aluguel": "Aluguel"}
    rows = [
        ["Celular", "Nome", "CONTRACT", "Vence em", "Aluguel", "Senha"],
        ["41991000001", "Ana", 4471, date(2026, 5, 4), 1500.5, "abacaxi"],
        ["41991000002", "Rui", "", "", "", ""],
        ["41991000003", "x" * 30_000, "y" * 201, "", "", ""],
    ]
    fields = {name: ContactField(label=label) for name, label in labels.items()}
    table = read_contacts(save(rows, "t.xlsx"), fields=fields, predictor=telco)
    assert [row.fields for row in table.rows] == [
        {"contract": "4471", "vencimento": "04/05/2026", "aluguel": "1500,5"},
        {},
    ]
    assert list(map(str, table.problems)) == [
        "line 4, column Nome: 30,000 characters, over the limit of 200",
        "line 4, column CONTRACT: 201 characters, over the limit of 200",
    ]
    assert table.unused_columns == ("Senha",)
