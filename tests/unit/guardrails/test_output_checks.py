import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.guardrails.grounding import ungrounded
from core.guardrails.promises import broken_promise
from core.guardrails.tone import MelToneGuard


def test_each_unsupported_figure_is_quoted_once_as_written():
    reply = "São *R$ 99,90* em Três dias, com 10%. Repito: R$ 99,90, em dez dias."
    assert ungrounded(reply, ["Prazo: 10 dias."]) == ["R$ 99,90", "Três dias", "10%"]


@pytest.mark.parametrize("figure", ["R$ 10", "15%", "2 dias"])
def test_the_customer_cannot_supply_a_price_a_percentage_or_a_deadline(figure):
    assert ungrounded(f"Isso, {figure}.", [], [f"é {figure}, né?"]) == [figure]
    assert ungrounded(f"Isso, {figure}.", [f"É {figure}."]) == []


@given(st.integers(1, 99_999_99), st.integers(2, 500))
def test_a_price_matches_by_value_and_multiplies_by_the_customers_quantity(cents, quantity):
    def grouped(amount):
        return f"R$ {amount // 100:,}".replace(",", ".") + f",{amount % 100:02d}"

    source = [f"Custa {cents // 100},{cents % 100:02d} reais."]
    assert ungrounded(grouped(cents), source) == []
    assert ungrounded(grouped(cents + 1), source) == [grouped(cents + 1)]
    assert ungrounded(grouped(cents * quantity), source, [f"são {quantity} amostras"]) == []
    assert ungrounded(grouped(cents * quantity), source) != []


def test_a_handoff_excuses_a_transfer_but_not_claimed_work():
    assert broken_promise("Certo. Vou te transferir.", handing_off=False) == "Vou te transferir."
    assert broken_promise("Certo. Vou te transferir.", handing_off=True) is None
    assert broken_promise("Cancelei o plano. Vou te transferir.", handing_off=True) == "Cancelei o plano."


@pytest.mark.parametrize(
    ("text", "violation"),
    [
        ("oi " * 15, None),
        ("oi " * 16, "16 words"),
        ("oi " * 10 + "\n" + "oi " * 10, None),
        ("oi " * 10 + "fim. " + "oi " * 10, None),
        ("oi " * 8 + "1.200,50 " + "oi " * 8, "17 words"),
        ("oi " * 8 + "Dra. Ana " + "oi " * 8, "18 words"),
        ("oi " * 8 + "https://a.example.com/b?c " + "oi " * 8, "17 words"),
        ("Oi 👨‍👩‍👧", None),
        ("Oi 🇧🇷", None),
        ("Oi 👍🏽", None),
        ("Oi 🇧🇷🇧🇷", "2 emoji"),
        ("Oi ❤️ 😊", "2 emoji"),
        ("Outrossim, aguarde.", "outrossim"),
    ],
)
def test_tone(text, violation):
    violations = MelToneGuard().check(text)
    assert [violation in found for found in violations if violation] == [True] * len(violations)
    assert len(violations) == (violation is not None)


@pytest.mark.parametrize("claim", ["ISO 15001:2015", "NBR 7199", "Lei 8.078", "CRECI 12345", "RDC nº 302"])
def test_a_certificate_or_a_licence_needs_a_source(claim):
    assert ungrounded(f"Seguimos a {claim}.", ["Somos um laboratório."])
    assert not ungrounded(f"Seguimos a {claim}.", [f"Temos {claim} desde a fundação."])
