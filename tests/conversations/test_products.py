"""Whole conversations with businesses that have products."""

import json
from dataclasses import replace
from decimal import Decimal
from random import Random

from core.application.turn.evidence import evidence_of, unsupported
from core.domain.products import Product, ProductList, reais
from core.domain.states import HandoffReason, SessionState
from tests.support.front_desk import TEXTS
from tests.support.shop import catalogue, shop, stock

DRILL = "Furadeira de impacto GSB 450 (cód. 1234): R$ 289,90; Marca: Bosch; Voltagem: 220V; Estoque: 4"


async def said(desk, text, **more):
    return "\n".join(await desk.say(text, **more))


def written(want, text="", subject=None):
    answer = {"intencao": want, "assunto": subject, "empresa": None, "servico_pedido": None}
    return json.dumps(answer | {"resposta": text, "sem_resposta": False})


def prompt(desk):
    return desk.model.requests[-1][0].content


async def test_from_a_question_to_an_order_that_the_team_can_read(sqlite_url):
    async with shop(sqlite_url, "ferragens") as desk:
        assert f"1. {DRILL}" in await said(desk, "bom dia, tem furadeira?")
        assert "TM500 (cód. 1240): R$ 179,00" in await said(desk, "o mais barato")
        assert "3 × R$ 179,00 = R$ 537,00" in await said(desk, "quanto fica 3 desse?")
        assert (await said(desk, "quero esse")).endswith("Em qual bairro é a entrega?")
        aside = await said(desk, "quanto custa o martelo?")
        assert "R$ 39,90" in aside and aside.endswith("Em qual bairro é a entrega?")
        await desk.say("Portão")
        assert (await desk.leads())[0][2] == {
            "produto": "3 × Furadeira TM500 (cód. 1240)",
            "bairro": "Portão",
        }

        assert "3. Tinta esmalte" in await said(desk, "tem tinta?")
        in_the_queue = await said(desk, "o segundo")
        assert "R$ 109,00" in in_the_queue and TEXTS.still_queued in in_the_queue
        assert [tool.name for tool in (await desk.all("turns"))[-1].trace.tools] == ["find_products"]


async def test_the_briefing_names_the_product_in_hand(sqlite_url):
    async with shop(sqlite_url, "roupas") as desk:
        await desk.say("quanto tá a camiseta branca?")
        await desk.say("quero falar com um atendente")
        assert (
            "Produtos: Camiseta básica (cód. CB-BM), Cor Branca, Tamanho M: R$ 49,90"
            in (await desk.handoff()).summary
        )


async def test_a_story_may_say_what_a_bare_question_asks_for(sqlite_url):
    async with shop(sqlite_url, "ferragens") as desk:
        assert "R$ 39,90" in await said(desk, "vi o martelo no anúncio, ainda tem?")


async def test_messages_that_only_mention_a_product_are_served_as_with_no_products(sqlite_url):
    messages = [
        "onde fica a loja?",
        "vocês entregam cimento?",
        "a serra tem garantia?",
        "comprei uma furadeira e veio quebrada",
        "quero consertar minha furadeira",
        "tenho uma serra, vocês entregam no centro?",
        "cadê meu pedido 1234?",
        "quero cancelar o pedido do cimento",
        "dá pra parcelar a betoneira no cartão?",
        "meu nome é Rosa",
    ]
    async with shop(sqlite_url, "ferragens") as desk:
        replies = []
        for start in (0, 50):
            replies.append(
                [
                    await said(desk, text, phone=f"55419888800{start + n:02}")
                    for n, text in enumerate(messages)
                ]
            )
            await stock(desk, ProductList())
    with_products, without = ([text.split("protocolo")[0] for text in each] for each in replies)
    assert with_products == without


async def test_a_forms_answer_stays_an_answer_and_a_pick_fills_its_field(sqlite_url):
    async with shop(sqlite_url, "ferragens") as desk:
        await desk.say("quero fazer um pedido")
        assert "R$" not in await said(desk, "furadeira bosch")
        assert (await desk.session()).data["produto"] == "furadeira bosch"

        other = "5541977776666"
        for text in ("quero fazer um pedido", "tem tinta?", "a segunda"):
            await desk.say(text, phone=other)
        assert (await desk.session(other)).data["produto"] == "Tinta acrílica branca 3,6L (cód. 3002)"


async def test_a_product_that_was_only_asked_about_fills_no_later_form(sqlite_url):
    async with shop(sqlite_url, "ferragens") as desk:
        await desk.say("quanto custa o martelo?")
        assert (await said(desk, "quero fazer um pedido")).endswith("Qual produto você quer?")


async def test_a_price_asked_of_something_else_is_not_the_last_products(sqlite_url):
    async with shop(sqlite_url, "ferragens") as desk:
        await desk.say("tem martelo?")
        for text in (
            "vocês afiam tesoura? quanto custa?",
            "a instalação tá inclusa nesse valor?",
            "pode ser sim",
        ):
            assert "Martelo" not in await said(desk, text)


async def test_another_product_is_no_yes_to_an_offer(sqlite_url):
    async with shop(sqlite_url, "pecas") as desk:
        assert (await said(desk, "quero o w712 53")).endswith(TEXTS.offer_order)
        assert "R$ 89,00" in await said(desk, "PD1483")
        assert (await desk.session()).state is SessionState.TRIAGE


async def test_what_is_missing_alike_or_sold_out_is_said_to_be(sqlite_url):
    async with shop(sqlite_url, "farmacia") as desk:
        assert TEXTS.products_alike in await said(desk, "tem dipirona 750mg?")
        assert TEXTS.product_sold_out in await said(desk, "tem losartana?")
        assert TEXTS.product_sold_out in await said(desk, "quero 2")
        assert TEXTS.product_short in await said(desk, "quero 30 caixas de ibuprofeno")
        assert TEXTS.product_not_found in await said(desk, "tem amoxicilina?")
        await desk.say("sim")
        assert ((await desk.handoff()).reason, await desk.leads()) == (HandoffReason.INCERTEZA, [])


async def test_whoever_asks_for_the_menu_is_told_its_sections_and_may_pick_one(sqlite_url):
    async with shop(sqlite_url, "cardapio") as desk:
        for number, text in enumerate(
            ("Qual o cardápio?", "me manda a tabela de preços", "o que vcs vendem?")
        ):
            assert "Temos: Lanches, Pizzas, Bebidas." in await said(desk, text, phone=f"554198888000{number}")
        await desk.say("tem catálogo?")
        assert "X-Bacon" in await said(desk, "lanches")
        assert "Calabresa" in await said(desk, "e o cardápio de pizzas?")
        await desk.say("tem x-salada?")
        assert (await said(desk, "vou querer")).endswith("Em qual bairro é a entrega?")


async def test_a_model_is_told_the_sections_of_the_menu(sqlite_url):
    async with shop(sqlite_url, "cardapio", model=True) as desk:
        reply = "Temos lanches, pizzas e bebidas. Qual você quer ver?"
        assert reply in await said(desk, "qual o cardápio?", llm=written("duvida", reply))
        assert "Lanches, Pizzas, Bebidas" in prompt(desk)


async def test_two_questions_get_two_answers(sqlite_url):
    async with shop(sqlite_url, "cardapio") as desk:
        reply = await said(desk, "quanto é o x-salada? e onde fica a loja?")
        assert "R$ 24,00" in reply and "Rua das Flores" in reply


async def test_a_follow_up_reads_the_list_as_it_now_stands(sqlite_url):
    async with shop(sqlite_url, "ferragens") as desk:
        await desk.say("tem martelo?")
        dearer = [replace(row, price=Decimal(50)) for row in reversed(catalogue("ferragens").rows)]
        await stock(desk, ProductList(tuple(dearer)))
        assert "2 × R$ 50,00 = R$ 100,00" in await said(desk, "quanto fica 2 desse?")


async def test_a_model_sees_only_the_rows_found_and_after_the_fixed_part(sqlite_url):
    async with shop(sqlite_url, "ferragens", model=True) as desk:
        await desk.say("onde fica a loja?", llm=written("duvida", "Na Rua das Flores, 10."))
        before = prompt(desk)
        reply = "A Furadeira de impacto GSB 450 de 220V custa R$ 289,90."
        assert reply in await said(desk, "quanto custa a furadeira bosch 220v?", llm=written("duvida", reply))
        fixed, _, rest = prompt(desk).partition("## Situação atual")
        assert before.startswith(fixed) and "Furadeira" not in before
        assert DRILL in rest
        assert not any(word in prompt(desk) for word in ("Cimento", "TM500", "171,15", "Distribuidora"))


async def test_a_model_orders_nothing_sold_out_and_declines_nothing_in_stock(sqlite_url):
    async with shop(sqlite_url, "farmacia", model=True) as desk:
        ordering = written("compra", subject="VENDAS")
        assert TEXTS.product_sold_out in await said(desk, "quero 2 caixas de losartana", llm=ordering)
        assert "R$ 18,40" in await said(desk, "tem ibuprofeno?", llm=written("nao_oferecemos"))
        assert (await desk.session()).state is SessionState.TRIAGE


async def test_wide_rows_take_at_most_3000_characters_of_a_prompt(sqlite_url):
    details = tuple((f"Coluna {n}", "texto comprido " * 19) for n in range(40))
    kinds = ["Vaso", "Prato", "Copo", "Jarra", "Panela", "Bule"]
    rows = [
        Product(f"{kind} {'grande ' * 20}{n}", Decimal(n), str(n) * 30, details=details)
        for kind in kinds
        for n in range(1, 9)
    ]
    async with shop(sqlite_url, "ferragens", model=True) as desk:
        await stock(desk, ProductList(tuple(rows)))
        for text in ("tem vaso?", f"quanto custa {', '.join(kinds)}?"):
            await desk.say(text, llm=written("duvida", "Qual você prefere?"))
            shown = prompt(desk)[prompt(desk).index("Produtos da lista") :]
            assert "Vaso" in shown and len(shown) <= 3000


async def test_a_models_sum_passes_and_its_offer_of_what_is_sold_out_does_not(sqlite_url):
    async with shop(sqlite_url, "farmacia", model=True) as desk:
        reply = "São 3 caixas de Ibuprofeno 600mg a R$ 18,40, e o total fica em R$ 55,20."
        assert reply in await said(desk, "quanto ficam 3 caixas de ibuprofeno?", llm=written("duvida", reply))
        assert "3 × R$ 18,40 = R$ 55,20" in prompt(desk)
        false = written("duvida", "Temos Losartana 50mg disponível por R$ 9,80.")
        assert "Temos Losartana" not in await said(desk, "tem losartana?", llm=[false, false])


async def test_among_3000_products_a_random_price_is_stopped_and_the_right_one_passes(sqlite_url):
    random = Random(7)
    things, brands = (
        ["Parafuso", "Bucha", "Broca", "Prego", "Arruela", "Porca"],
        ["Ciser", "Vonder", "Tramontina"],
    )
    rows = [
        Product(
            f"{things[n % 6]} {brands[n % 3]} {n // 6 + 1}mm", Decimal(random.randrange(100, 9_900, 10)) / 100
        )
        for n in range(3_000)
    ]
    async with shop(sqlite_url, "ferragens", model=True) as desk:
        await stock(desk, replace(catalogue("ferragens"), rows=tuple(rows)))
        skills, passed = desk.catalog["oficina"].skills, []
        for number, row in enumerate(random.sample(rows, 5)):
            right = f"O {row.name} custa {reais(row.price)}."
            asked = f"quanto custa o {row.name}?"
            assert right in await said(
                desk, asked, llm=written("preco", right), phone=f"554198888000{number}"
            )
            assert len(prompt(desk)) < 24_000
            shown = tuple(other for other in rows if other.line in prompt(desk))
            view = replace(skills.first_view(asked, desk.clock.now), products=shown)
            prices = [other.price for other in random.sample(rows, 20) if other.price != row.price]
            replies = (f"O {row.name} custa {reais(price)}." for price in prices)
            passed += [reply for reply in replies if not unsupported(reply, view, evidence_of(view, skills))]
    assert passed == []


async def test_a_second_thing_is_not_taken_for_the_customers_name(sqlite_url):
    rows = (Product("Barbante 6", Decimal(21)), Product("Agulha crochê 3,5mm", Decimal(9)))
    async with shop(sqlite_url, "ferragens") as desk:
        await stock(desk, ProductList(rows))
        reply = await said(desk, "quanto ta o barbante 6 e a agulha de croche 3,5")
        assert "R$ 21,00" in reply and "R$ 9,00" in reply
