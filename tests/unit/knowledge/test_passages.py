import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.domain.knowledge import Package, tidied
from core.knowledge.passages import Passage, passages_of, readable, title_of

CLEAN = "# Preços\n\n## Óleo\nCusta R$ 180,00.\nFica pronto hoje.\n\n## Vocês abrem sábado?\nSim."


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", " \r\n"),
        CLEAN.replace(" ", "\xa0"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace("## ", "##"),
        "Preços\n===\n\nÓleo\n----\nCusta R$ 180,00.\nFica pronto hoje.\n\nVocês abrem sábado?\n---\nSim.\n",
    ],
    ids=["windows", "no-break-spaces", "decomposed-accents", "no-space", "underlined"],
)
def test_a_package_as_people_save_it_reads_as_the_clean_one(saved):
    assert tidied(saved) == CLEAN


def read(markdown):
    return [(passage.heading, passage.text) for passage in passages_of(Package("P", tidied(markdown)))]


@pytest.mark.parametrize(
    "hidden",
    [
        "\n\n<!--\n## Cupom da equipe\nUse SEGREDO.\n-->",
        " <!-- piso SEGREDO -->",
        " <!-- nota\n\n## Cupom\n\nSEGREDO -->",
        "\n<!-- antigo <!-- nota --> SEGREDO -->",
        "\n\n    <!-- SEGREDO -->",
        "\n<!-- " + "longo " * 1000 + "SEGREDO -->",
        "\n<!– SEGREDO –>",
        "\n<!-- sem fim\n\n## SEGREDO\nx",
        "\n\n[//]: # (SEGREDO)",
    ],
    ids=["heading", "inline", "paragraphs", "nested", "indented", "long", "dashes", "open", "reference"],
)
def test_a_comment_is_in_no_passage_and_no_prompt(hidden):
    package = Package("P", f"# Preços\n## Óleo\nCusta R$ 180,00.{hidden}")
    assert passages_of(package) == (Passage("P", "Óleo", "Custa R$ 180,00."),)
    assert readable(package) == "# Preços\n\n## Óleo\nCusta R$ 180,00."


def test_the_title_is_the_first_heading_in_sight_or_else_the_id():
    assert title_of(Package("P", "<!--\n# Rascunho\n-->\n# **Preços**")) == "Preços"
    assert read("Só um texto.") == [("P", "Só um texto.")]


def test_a_help_centres_export_reads_as_plain_text():
    exported = (
        "---\ndescription: Ajuda\n---\n\n"
        '## Trocas <a href="#h_01ab" id="h_01ab"></a>\n\n'
        '{% hint style="info" %}\nEm até&nbsp;7 dias.&#x20;\n{% endhint %}\n\n'
        "Veja [as regras](../regras.md) e [o site](https://loja.example/ação?a=1&copy=2).\n\n"
        "<h2>Frete</h2><p>É <b>grátis</b>.</p><ol><li>Peça<li>Espere</ol>"
    )
    assert read(exported) == [
        ("Trocas", "Em até 7 dias.\n\nVeja as regras e o site: https://loja.example/ação?a=1&copy=2."),
        ("Frete", "É **grátis**.\n1. Peça\n2. Espere"),
    ]


@pytest.mark.parametrize(
    "faq",
    [
        "## Q: Entregam?\nA: Sim.",
        "## Entregam?\n\n**R:** Sim.",
        "# FAQ\nP: Entregam?\nR: Sim.",
        "# FAQ\n\n**Pergunta: Entregam?**\n\n**Resposta**: Sim.",
    ],
)
def test_a_faq_loses_its_labels(faq):
    assert read(faq) == [("Entregam?", "Sim.")]


@pytest.mark.parametrize(
    "table",
    [
        "| Porte | Básico | Completo |\n|---|---|---|\n<!-- | Mini | R$ 1 | | -->\n"
        "| Grande | | R$ 75,00 |\nSó hoje.",
        "<table><tr><th>Porte</th><th>Básico</th><th>Completo</th></tr>\n"
        "<tr><td>Grande</td><td></td><td>R$ 75,00</td></tr></table>Só hoje.",
    ],
    ids=["markdown", "html"],
)
def test_each_value_of_a_table_stands_beside_its_columns_name(table):
    assert read(f"## Banho\n{table}") == [("Banho", "- Porte: Grande; Completo: R$ 75,00\nSó hoje.")]


@pytest.mark.parametrize(
    "text",
    [
        "A: R$ 10\nB: R$ 20",
        "P: R$ 30\nM: R$ 40",
        "Mande <seu nome> e *o pedido* --> pronto, 2 < 3 & _só_.",
        "Traga:\n- RG\n  - ou CNH\n- CPF\n\n3. Assine\n4. Pague",
        "Pix: 00020126***6304 ou a_b_c@loja.example\n#promo",
    ],
)
def test_what_only_looks_like_markup_stays_as_written(text):
    assert read(f"## Quanto custa?\n{text}") == [("Quanto custa?", text)]


def test_a_sentence_above_a_rule_is_no_heading():
    assert read("# Preços\n\nCusta R$ 10.\n---\nSó hoje.") == [("Preços", "Custa R$ 10.\n\nSó hoje.")]


_PIECES = [
    "<b>" * 80,
    "</p>",
    "<table>",
    "<tr>",
    "<td>",
    "<h2>",
    "<ul>",
    "<li>",
    "# ",
    "> ",
    "- ",
    "\n",
    "\r",
]


@given(st.lists(st.sampled_from([*_PIECES, "|a|b|\n|-|-|\n", "x", "P: a?\nR: ", "```", "-->", "&#0;"])))
def test_any_markup_is_read(pieces):
    assert "\0" not in readable(Package("P", "".join(pieces)))
