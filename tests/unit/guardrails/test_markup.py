import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.guardrails.markup import split_message, to_whatsapp

PIX = "00020126360014BR.GOV.BCB.PIX0114+55119765432105802BR5909PET FELIZ6009SAO PAULO62070503***6304ABCD"
URL = "https://example.com/a__b__c?d=_e_f"


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("**Total**", "*Total*"),
        ("*Total* e _isto_", "*Total* e _isto_"),
        ("***muito*** ~~não~~ __sim__", "*_muito_* ~não~ *sim*"),
        ("[site](https://example.com/a_b)", "site: https://example.com/a_b"),
        ("[example.com](https://example.com)", "https://example.com"),
        ("## **Planos**\n* um\n+ dois\n\n---\n\nfim", "*Planos*\n- um\n- dois\n\nfim"),
        ("| Plano | Preço |\n|---|--:|\n| Básico | **R$ 10** |", "*Plano – Preço*\n- Básico – *R$ 10*"),
        (f"**{URL}** a__b__c@example.com", f"*{URL}* a__b__c@example.com"),
        (f"**Pix:** {PIX}", f"*Pix:* {PIX}"),
        ("`**x**` 2 ** 3 e #1", "`**x**` 2 ** 3 e #1"),
    ],
)
def test_markdown_becomes_whatsapp_markup(markdown, expected):
    assert to_whatsapp(markdown) == expected


@given(
    st.lists(st.sampled_from([*"*_~`#|-[]() \n", "**", "a", "b c", URL, "|---|"]), max_size=25).map("".join)
)
def test_converting_twice_changes_nothing(markdown):
    once = to_whatsapp(markdown)
    assert to_whatsapp(once) == once


@pytest.mark.parametrize(
    ("text", "limit", "parts"),
    [
        ("a" * 10, 10, ["a" * 10]),
        ("Um. Dois três.\n\nQuatro. Cinco.", 25, ["Um. Dois três.", "Quatro. Cinco."]),
        ("Uma frase. Outra frase aqui.", 20, ["Uma frase.", "Outra frase aqui."]),
        ("😀😀😀", 5, ["😀😀", "😀"]),
        (f"Pague com {PIX} hoje", len(PIX) + 2, ["Pague com", PIX, "hoje"]),
        (f"Veja:{URL}", len(URL), ["Veja:", URL]),
    ],
)
def test_a_long_message_is_cut_at_the_best_break(text, limit, parts):
    assert split_message(text, limit) == parts


@given(
    st.lists(st.sampled_from(["a", "é", "😀", " ", ". ", "\n", "\n\n", URL])).map("".join), st.integers(2, 60)
)
def test_every_part_fits_and_nothing_is_lost(text, limit):
    parts = split_message(text, limit)
    assert all(0 < len(part.encode("utf-16-le")) <= 2 * limit for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())
