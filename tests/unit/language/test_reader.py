"""The learned reader, and the rules beside it."""

import subprocess
import sys
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.language import weights
from core.language.acts import Setting
from core.language.dates import days_in
from core.language.numbers import counts
from core.language.options import named_option, placed_option
from core.language.reader import read
from scripts import corpus

TUESDAY = date(2026, 3, 10)
TYPED = st.lists(
    st.sampled_from([*"0123456789/,.?*\n", "dia ", "mil ", " de março", "um ", "não ", "💥", "ß", "²", "٣"])
)


def test_the_weights_are_those_of_the_corpus():
    assert weights.stored()["digest"].tobytes().decode() == corpus.digest(), "run: python -m scripts.weights"
    taught = [m for m in list(corpus.messages())[::25] if m.setting is not Setting.OPENING]
    same = [
        [c.act for c in read([m.text], m.setting, m.question)] == [act for _, act in m.clauses]
        for m in taught
    ]
    assert sum(same) > 0.85 * len(same)


def test_reading_fits_nothing_and_imports_no_scikit_learn():
    code = "import sys; from core.language.reader import read; read(['oi']); print('sklearn' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@given(st.text(max_size=80) | TYPED.map("".join), st.sampled_from(Setting))
def test_any_text_is_read_into_its_own_words_with_chances_that_sum_to_one(text, setting):
    for clause in read([text], setting, "Qual é a cidade?"):
        assert clause.text in text and sum(clause.chances.values()) == pytest.approx(1)
        assert all(value in clause.text for value in clause.values)
    assert all(count.value >= 0 for count in counts(text))
    assert all(isinstance(day, date) for day in days_in(text, TUESDAY))


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("15 mil", [15000]),
        ("duas dúzias", [24]),
        ("de 20 a 30", [30]),
        ("1,5", [1.5]),
        ("dia 12/03 às 14h", []),
    ],
)
def test_counts(text, values):
    assert [count.value for count in counts(text)] == values


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("amanhã", "03-11"),
        ("terça", "03-17"),
        ("sexta da semana que vem", "03-20"),
        ("dia 5", "04-05"),
        ("31/02", None),
        ("segunda via", None),
    ],
)
def test_days(text, day):
    assert [f"{found:%m-%d}" for found in days_in(text, TUESDAY)] == ([day] if day else [])


@pytest.mark.parametrize(
    ("text", "options", "picked"),
    [
        ("o de quinhentos", ["300 Mega", "500 Mega"], "500 Mega"),
        ("mega", ["300 Mega", "500 Mega"], None),
        ("2", ["leves", "pesados"], "pesados"),
        ("2", ["2 quartos", "3 quartos"], "2 quartos"),
        ("uns 30", ["Até 10", "De 11 a 50", "Mais de 50"], "De 11 a 50"),
        ("depois das 14h", ["Manhã", "Tarde"], "Tarde"),
        ("não tenho logo", ["Bordado", "Sem logo"], "Sem logo"),
        ("tenho a logo em foto", ["Bordado", "Sem logo"], None),
        ("pode ser com glúten", ["Com glúten", "Sem glúten"], "Com glúten"),
        ("no débito", ["Pix", "Cartão"], "Cartão"),
    ],
)
def test_options(text, options, picked):
    assert (placed_option(text, options) or named_option(text, options)) == picked


@pytest.mark.parametrize(
    "text", ["tem q deixar caução? sou pessoa fisica", "obrigada, Ana! bom fim de semana"]
)
def test_a_legal_status_or_somebody_thanked_is_not_the_customers_name(text):
    assert [clause.name for clause in read([text]) if clause.name] == []


@pytest.mark.parametrize(
    ("text", "clauses"),
    [("bom dia, tem furadeira?", 2), ("bom dia, tem skol?", 2), ("bom dia, tudo bem?", 1)],
)
def test_a_greeting_hides_no_question(text, clauses):
    said = read([text])
    assert (said[0].act.value, len(said)) == ("hello", clauses)
