import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.agents.local.fields import read_field
from core.domain.forms import NOT_INFORMED, accepted
from core.domain.instance import FormField

NUMBER = FormField(name="amostras", question="Quantas amostras são?", type="number")
EMAIL = FormField(name="email", question="Qual é o seu e-mail?", type="email")
CITY = FormField(name="cidade", question="Em qual cidade?")
DOCUMENT = FormField(name="documento", question="Qual é o CPF do titular?")


def choice(*options):
    return FormField(name="opcao", question="Qual?", type="choice", options=options)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("30", 30),
        ("umas 30", 30),
        ("vinte e três", 23),
        ("vinte e uma", 21),
        ("só uma", 1),
        ("uma amostra", 1),
        ("meia dúzia", 6),
        ("1.200", 1200),
        ("2,5", 2.5),
        ("2 mil e 500", 2500),
        ("de 20 a 30", 30),
        ("12 amostras de 3 talhões", 12),
        ("40, pra entregar dia 12/05", 40),
        ("não sei, acho que umas 15", 15),
        ("nenhuma", 0),
        ("não sei", NOT_INFORMED),
        ("n faço ideia", NOT_INFORMED),
        ("um momento", None),
        ("tenho uma dúvida", None),
        ("te falo na segunda", None),
        ("várias", None),
    ],
)
def test_numbers_as_people_type_them(text, value):
    assert read_field(NUMBER, text) == value


@pytest.mark.parametrize(
    ("options", "text", "value"),
    [
        (("leves", "pesados"), "2", "pesados"),
        (("leves", "pesados"), "a primeira", "leves"),
        (("leves", "pesados"), "opção 1", "leves"),
        (("leves", "pesados"), "PESADO", "pesados"),
        (("leves", "pesados"), "pezados", "pesados"),
        (("leves", "pesados"), "não são leves, são pesados", "pesados"),
        (("leves", "pesados"), "leves e pesados", None),
        (("leves", "pesados"), "3", None),
        (("leves", "pesados"), "tanto faz", NOT_INFORMED),
        (("300 Mega", "500 Mega", "1 Giga"), "o de quinhentos", "500 Mega"),
        (("300 Mega", "500 Mega", "1 Giga"), "1", "300 Mega"),
        (("300 Mega", "500 Mega", "1 Giga"), "mega", None),
        (("2 quartos", "3 quartos"), "2", "2 quartos"),
        (("Segunda", "Quarta", "Sexta"), "na segunda", "Segunda"),
        (("Segunda", "Quarta", "Sexta"), "sexta-feira", "Sexta"),
        (("Até 10", "11 a 50", "Mais de 50"), "uns 30", "11 a 50"),
        (("Sim", "Não"), "já fiz", "Sim"),
        (("Sim", "Não"), "ainda não", "Não"),
        (("Sim", "Não"), "não sei", NOT_INFORMED),
        (("Sim", "Não", "Não sei"), "não sei", "Não sei"),
    ],
)
def test_choices_by_label_position_or_meaning(options, text, value):
    assert read_field(choice(*options), text) == value


@pytest.mark.parametrize(
    ("field", "text", "value"),
    [
        (EMAIL, "manda pra Ana@Sitio.example.", "ana@sitio.example"),
        (EMAIL, "ana arroba sitio ponto example", "ana@sitio.example"),
        (EMAIL, "ana@sitio", None),
        (EMAIL, "não tenho", NOT_INFORMED),
        (CITY, "moro em Ponta Grossa", "Ponta Grossa"),
        (CITY, "São Paulo", "São Paulo"),
        (CITY, "é em são josé", "são josé"),
        (CITY, "bom dia", None),
        (CITY, "como assim", None),
        (CITY, "👍", None),
        (DOCUMENT, "123.456.789-09", "123.456.789-09"),
        (DOCUMENT, "do meu marido", None),
    ],
)
def test_text_and_email(field, text, value):
    assert read_field(field, text) == value


@given(
    st.sampled_from([NUMBER, EMAIL, CITY, choice("Até 10", "Sim", "Não", "👍")]),
    st.text() | st.text("0123456789.,k umil"),
)
def test_whatever_is_read_is_a_value_that_the_form_accepts(field, text):
    value = read_field(field, text)
    assert value is None or accepted([field], {field.name: value}) == {field.name: value}
