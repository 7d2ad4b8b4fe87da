import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.domain.knowledge import Package, tidied
from core.guardrails.markup import to_whatsapp
from core.knowledge.passages import Passage, passages_of, readable, title_of
from tests.support.figures import ungrounded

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
    assert passages_of(package) == (Passage("P", "Óleo", "Custa R$ 180,00.", ("Preços",)),)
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
    "<th rowspan=2 colspan=3>",
    "<p hidden>",
    "<s>",
    "R$ 1",
    "<sup>90",
    "%%",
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


@pytest.mark.parametrize(
    ("written", "said", "never"),
    [
        ("R$ 349<sup>90</sup>.", "R$ 349,90.", "R$ 34.990"),
        ('<span class="price">R$ 89<span class="cents">90</span></span>', "R$ 89,90", "R$ 8.990"),
        ("**R$ 1.089**<small>90</small>", "**R$ 1.089,90**", "R$ 1.089"),
        ("R$ 79<sup>,90</sup> ou R$ 69,<sup>90</sup>", "R$ 79,90 ou R$ 69,90", "R$ 69"),
        ("R$ 30<sup>1</sup> por m<sup>2</sup>", "R$ 30¹ por m²", "R$ 301"),
        ('R$ 30,00<sup><a href="#n">12</a></sup>', "R$ 30,00¹²", "R$ 30,12"),
        ("R$ 30[1](#nota)", "R$ 30 1", "R$ 301"),
        ("<span>R$ 30</span><span>2</span> vezes", "R$ 30 2 vezes", "R$ 302"),
        ("R$ 30<!-- nota -->2 vezes", "R$ 30 2 vezes", "R$ 302"),
        ("De ~~R$ 150,00~~ por R$ 99,90", "De ~~R$ 150,00~~ por R$ 99,90", "R$ 150,00"),
        ("De ~R$ 150,00~ por R$ 99,90", "De ~R$ 150,00~ por R$ 99,90", "R$ 150,00"),
        ('<span style="text-decoration:line-through">R$ 200</span> R$ 150', "~~R$ 200~~ R$ 150", "R$ 200"),
        ("<del><bdi>R$</bdi>89<sup>90</sup></del> R$ 70", "~~R$89,90~~ R$ 70", "R$ 89,90"),
        ("<del>R$ 10\n\nR$ 20</del> R$ 5", "~~R$ 10~~\n\n~~R$ 20~~ R$ 5", "R$ 20"),
        ('<ul><li style="TEXT-DECORATION: line-through">R$ 9<li>R$ 8</ul>', "- ~~R$ 9~~\n- R$ 8", "R$ 9"),
    ],
)
def test_markup_makes_no_price_that_is_not_charged(written, said, never):
    assert read(f"## Preço\n{written}") == [("Preço", said)]
    source = [readable(Package("P", written))]
    assert ungrounded(said, source) == ungrounded(to_whatsapp(said), source) == []
    assert ungrounded(f"Custa {never}.", source) == [never]


def test_a_heading_keeps_what_is_struck_out_and_a_rough_figure_is_not():
    source = [readable(Package("P", "## Óleo <s>R$ 90</s> R$ 80\nLeva de ~30 minutos a ~2 horas."))]
    assert ungrounded("Era ~R$ 70~, é R$ 90 ou R$ 80, em 30 minutos.", source) == ["R$ 70", "R$ 90"]


@pytest.mark.parametrize(
    ("rows", "lines"),
    [
        (
            '<tr><th>Peça<th>Tipo<th>Preço<tr><td rowspan="2">Mola<td>Frente<td>R$ 4\n\n<tr><td>Trás<td>R$ 3',
            ["- Peça: Mola; Tipo: Frente; Preço: R$ 4", "- Peça: Mola; Tipo: Trás; Preço: R$ 3"],
        ),
        (
            "<tr><th>Item<th>P<th>M<th>G</tr>\n\n<tr><th colspan=4>Cães"
            "<tr><td>Banho<td colspan=2>R$ 4<td rowspan=0>R$ 6<tr><td>Tosa<td>R$ 5",
            ["Cães", "- Item: Banho; P / M: R$ 4; G: R$ 6", "- Item: Tosa; P: R$ 5; G: R$ 6"],
        ),
        (
            "<tr><th rowspan=2>Item<th colspan=2>Preço<th rowspan=2>Taxa<tr><th>P<th>G"
            "<tr><td>Banho<td>R$ 4<td>R$ 6<td>R$ 1<tr hidden><td>Custo<td>R$ 2",
            ["- Item: Banho; Preço P: R$ 4; Preço G: R$ 6; Taxa: R$ 1"],
        ),
    ],
    ids=["rows", "columns", "two-rows-of-names"],
)
def test_a_merged_cell_moves_no_value_to_another_column(rows, lines):
    assert read(f"## Preços\n<table>{rows}</table>") == [("Preços", "\n".join(lines))]


@pytest.mark.parametrize(
    "hidden",
    [
        "\n[//]: # (SEGREDO (ou menos) R$ 30)",
        '\n[nota]: <> "SEGREDO\nSEGREDO"',
        " [//]: # (SEGREDO)",
        " %% SEGREDO <!-- %%",
        "\n%%\n## SEGREDO\n\nSEGREDO\n%%",
        ' <span style="color:red; DISPLAY: none">SEGREDO</span>',
        "\n<div hidden>\n\n<div>SEGREDO</div>\n\n## SEGREDO\nSEGREDO\n</div>",
        "\n<aside style='visibility:hidden'><p>SEGREDO</aside>",
        "\n<style>\n\nSEGREDO {}\n</style>",
        '<img hidden src="https://loja.example/SEGREDO">',
    ],
)
def test_a_hidden_note_goes_and_what_follows_it_stays(hidden):
    package = Package("P", f"## Óleo\nCusta R$ 180,00.{hidden}\nSó hoje.")
    assert readable(package) == "# Óleo\nCusta R$ 180,00.\nSó hoje."


def test_what_only_looks_hidden_is_read():
    text = 'Dá 10%% de desconto.\n<span aria-hidden="true" style="overflow:hidden">Só hoje.</span>'
    assert read(text) == [("P", "Dá 10%% de desconto.\nSó hoje.")]


def test_a_passage_knows_the_headings_over_it():
    markdown = "# Planos\nFibra.\n## Casa\n### 300\nA\n### 500\nB\n## Empresa\n### 300\nC\n# Outro\nD"
    found = passages_of(Package("P", markdown))
    assert [passage.above for passage in found] == [
        (),
        ("Planos", "Casa"),
        ("Planos", "Casa"),
        ("Planos", "Empresa"),
        (),
    ]
    assert [passage.repeat for passage in found] == [0, 0, 0, 1, 0]


@pytest.mark.parametrize("between", ["\n\n", "\n", " ", ""])
def test_a_long_text_is_cut_into_pieces_that_lose_nothing(between):
    sentences = [f"O item {n} custa R$ {n},90." for n in range(400)]
    pieces = [passage.text for passage in passages_of(Package("P", between.join(sentences)))]
    assert max(map(len, pieces)) <= 1_200
    assert "".join("".join(pieces).split()) == "".join("".join(sentences).split())
    assert not between or all(piece.endswith(",90.") for piece in pieces)
