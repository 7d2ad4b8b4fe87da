import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.tables import brazilian
from core.tables.cells import category_key, decimal_mark, parse_number, text_of


@pytest.mark.parametrize(
    ("cell", "number"),
    [
        ("29.85", 29.85),
        ("29,85", 29.85),
        ("R$ 1.889,50", 1889.5),
        ("R$\xa01.889", 1889),
        ("1,889.50", 1889.5),
        ("1 889,5", 1889.5),
        ("1.234.567", 1234567),
        ("0,125", 0.125),
        ("-R$ 12,00", -12),
        ("(12,00)", -12),
        ("12,5-", -12.5),
        ("−3", -3),
        ("12,5%", 0.125),
        ("1,5E+03", 1500),
        ('="42"', 42),
        ("'42", 42),
        (1.234, 1.234),
    ],
)
def test_a_number_is_read_however_it_is_spelled(cell, number):
    assert parse_number(cell) == number


@pytest.mark.parametrize(
    "cell", ["abc", "1,2,3", "12 meses", "inf", "1e999", "1_000", "", "--1", True, 10**400]
)
def test_anything_else_is_no_number(cell):
    with pytest.raises(ValueError, match="not a number"):
        parse_number(cell)


def test_three_digits_after_the_only_mark_are_never_guessed():
    with pytest.raises(ValueError, match=r"ambiguous: it may be 1234 or 1\.234"):
        parse_number("1.234")
    assert parse_number("1.234", decimal_mark(["1.234", "29,9"])) == 1234
    assert parse_number("1.234", decimal_mark(["1.234", "29.9"])) == 1.234
    assert decimal_mark(["29,9", "29.9"]) is None


@given(st.integers(-(10**11), 10**11))
def test_money_survives_either_convention(cents):
    assert (
        parse_number(f"R$ {brazilian.number(cents / 100, 2)}")
        == parse_number(f"{cents / 100:,.2f}")
        == cents / 100
    )


@pytest.mark.parametrize(
    "spellings",
    [
        ("Yes", "SIM", "s", "true", "VERDADEIRO", 1, 1.0, True),
        ("Família", " familia ", "FAMÍLIA."),
        ("", "N/A", None),
    ],
)
def test_spellings_of_one_category_agree(spellings):
    assert len(set(map(category_key, spellings))) == 1
    assert category_key(spellings[0]) != category_key("Não")


def test_text_loses_what_cannot_be_seen_and_keeps_joined_emoji():
    assert text_of("\ufeff\x1b[32mAna\x1b[0m\u200b\n👩\u200d🔧 ") == "Ana 👩\u200d🔧"


def test_the_accounting_formats_dash_is_zero():
    assert parse_number(" R$ -   ") == 0
