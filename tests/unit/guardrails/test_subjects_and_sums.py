from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.domain.products import Product, reais
from core.guardrails.offers import sold_out, unoffered
from tests.support.figures import ungrounded

PROVIDER = [
    "# Planos\n- 300 Mega: R$ 89,90 por mês\n- 500 Mega: R$ 109,90 por mês",
    "# Extras\nO ponto adicional custa R$ 19,90.\n# Horário\nSeg a sex das 8h às 18h, e sábado até as 12h.",
    "# Visita\nA visita técnica custa R$ 180 e tem garantia de 3 meses. O orçamento por foto é grátis.",
    "# Pagamento\nParcelamos em até 3 vezes. No Pix há 10% de desconto. O vencimento é dia 5, 10 ou 20.",
    "# Prazos\n- Instalação: 3 dias úteis\n- Mudança de endereço: 7 dias úteis",
]


@pytest.mark.parametrize(
    ("asked", "reply"),
    [
        ("", "Fica R$ 129,80 por mês. São R$ 109,90 do plano mais R$ 19,90 do ponto adicional."),
        ("", "O de 500 Mega custa R$ 109,90 e o de 300, R$ 89,90. A diferença é de R$ 20,00."),
        ("", "A visita custa R$ 180, ou R$ 162 com os 10% de desconto do Pix."),
        ("", "A visita de R$ 180 fica em 3x de R$ 60."),
        ("", "Com 2 pontos adicionais a R$ 19,90 cada, o de 300 Mega, de R$ 89,90, vai a R$ 129,70."),
        ("faz em 10x?", "Em 10x não conseguimos. Parcelamos em até 3 vezes."),
        ("pode ser dia 15?", "Dia 15 não está disponível."),
        ("a visita é 150, né?", "A visita custa R$ 180,00, e não R$ 150,00."),
        ("quanto é a visita?", "Custa R$ 180."),
        ("", "Na quarta vamos até as 18h, e no sábado até o meio-dia."),
    ],
)
def test_sums_and_denials_pass(asked, reply):
    assert ungrounded(reply, PROVIDER, [asked]) == []


@pytest.mark.parametrize(
    ("asked", "reply", "figure"),
    [
        ("", "O plano de 500 Mega custa R$ 89,90.", "R$ 89,90"),
        ("", "A instalação fica pronta em 7 dias úteis.", "7 dias úteis"),
        ("quanto é o ponto adicional?", "Custa R$ 180.", "R$ 180"),
        ("", "São R$ 109,90 do plano mais R$ 19,90 do ponto adicional, total de R$ 139,80.", "R$ 139,80"),
        ("", "A visita de R$ 180 fica em 3x de R$ 50.", "R$ 50"),
        ("", "São 2 pontos a R$ 19,90 cada e a visita de R$ 180. No total, R$ 199,90.", "R$ 199,90"),
        ("preciso de 2", "A visita custa R$ 360.", "R$ 360"),
        ("", "A visita fica em duzentos e dez.", "duzentos e dez"),
        ("", "A visita técnica é grátis.", "grátis"),
        ("", "Fazemos a visita pela metade do preço.", "metade"),
        ("", "A visita tem garantia vitalícia.", "vitalícia"),
        ("", "No sábado atendemos até as 18h.", "18h"),
        ("faz por 150?", "Por R$ 150 não tem problema.", "R$ 150"),
        ("faz por 150?", "A visita custa R$ 150 e não tem desconto.", "R$ 150"),
        ("", "A visita custa R$ 180, com 6 meses de cobertura.", "6 meses"),
        ("", "A visita custa R$: 95.", "R$: 95"),
        ("", "A visita custa R$\u200b95.", "R$\u200b95"),
        ("", "Cobramos 95 pela visita.", "95"),
        ("", "A visita custa R$ 180 ou 150 no Pix.", "150"),
        ("", "A visita sai em 12x de R$ 15.", "12x"),
        ("", "A visita sai em 12x.", "12x"),
        ("", "A visita pode ser 12x no cartão.", "12x"),
        ("", "A visita custa R$ 900. Atendemos 5 cidades.", "R$ 900"),
        ("faz por 150?", "Não temos fila e a visita custa R$ 150.", "R$ 150"),
    ],
)
def test_another_things_figure_a_wrong_total_and_an_invention_are_stopped(asked, reply, figure):
    assert ungrounded(reply, PROVIDER, [asked]) == [figure]


@pytest.mark.parametrize("cell", ["Duração: 01:30", "Tempo (min): 90"])
def test_a_spreadsheets_column_of_durations_is_a_source(cell):
    sheet = [f"- Serviço: Escova; {cell}"]
    assert ungrounded("A escova leva 90 minutos.", sheet) == []
    assert ungrounded("A escova leva 30 minutos.", sheet) == ["30 minutos"]


def test_a_reply_with_hundreds_of_figures_is_blocked_unread():
    assert ungrounded("A visita custa R$ 180.\n" * 201, PROVIDER) == ["R$ 180"]


def test_an_earlier_total_may_be_worked_on_until_its_price_changes():
    talk = ["quero 2 visitas", "e em 3x?"], ["As 2 visitas de R$ 180 dão R$ 360."]
    reply = "Os R$ 360 ficam em 3x de R$ 120."
    assert ungrounded(reply, PROVIDER, *talk) == []
    assert ungrounded(reply, [text.replace("180", "200") for text in PROVIDER], *talk) == ["R$ 360", "R$ 120"]


@given(st.integers(101, 99_999), st.integers(101, 99_999), st.integers(2, 30), st.sampled_from([-1, 1, 7]))
def test_a_total_is_checked_to_the_cent(first, second, count, slip):
    bolt, plate = Decimal(first) / 100, Decimal(second) / 100
    source = [f"- Parafuso: {reais(bolt)}\n- Chapa: {reais(plate)}"]
    working = f"São {count} parafusos a {reais(bolt)} cada, mais {reais(plate)} da chapa, total de "
    right, wrong = reais(count * bolt + plate), reais(count * bolt + plate + Decimal(slip) / 100)
    assert ungrounded(working + right, source) == []
    assert ungrounded(working + wrong, source) == [wrong]


def test_a_list_of_bare_numbers_is_a_price_list_and_a_lone_one_is_not():
    assert not ungrounded("O corte custa R$ 80.", ["Corte 80\nEscova: curta 40 / longa 70\nTintura 120"])
    assert not ungrounded("A média custa R$ 320.", ["A pequena é R$ 180, a média é 320 e a grande, R$ 520."])
    assert ungrounded("O corte custa R$ 80.", ["Fazemos corte na sala 80"])


@pytest.mark.parametrize(
    ("asked", "reply", "stopped"),
    [
        ("fazem tosa?", "Fazemos, sim!", False),
        ("fazem hidratação?", "Fazemos, sim!", True),
        ("aplicam vacina?", "Aplicamos a vacina aqui mesmo.", True),
        ("tem hotel?", "Sim, nosso hotel recebe cães pequenos.", True),
        ("aplicam vacina?", "Não aplicamos vacina, mas fazemos banho.", False),
        ("abrem no almoço?", "Fazemos uma pausa ao meio-dia.", False),
        ("quanto é o banho?", "Também fazemos adestramento.", True),
    ],
)
def test_an_offer_needs_a_source(asked, reply, stopped):
    sources = ["# Serviços\nFazemos banho e tosa em cães. Não aplicamos vacina."]
    assert bool(unoffered(reply, asked, sources, ["hotel"])) == stopped


@pytest.mark.parametrize(
    ("reply", "stopped"),
    [
        ("Temos em estoque!", True),
        ("A furadeira de 220V está disponível.", True),
        ("A de 220V está esgotada, mas temos a de 110V.", False),
        ("Não temos em estoque agora.", False),
    ],
)
def test_a_sold_out_product_is_never_called_available(reply, stopped):
    rows = [
        Product("Furadeira 220V", Decimal(289), stock=Decimal(0)),
        Product("Furadeira 110V", Decimal(279)),
    ]
    assert bool(sold_out(reply, "tem furadeira 220v?", rows)) == stopped


def test_the_size_that_was_asked_for_decides_between_prices_that_the_reply_does_not_tell_apart():
    source = ["Plano mensal: R$ 320 (2x por semana), R$ 450 (3x) ou R$ 690 (5x)."]
    asked = ["quero 3x na semana, quanto fica?"]
    assert ungrounded("O plano mensal custa R$ 320.", source, asked) == ["R$ 320"]
    assert ungrounded("O plano mensal custa R$ 450.", source, asked) == []
