from core.application.business import editing
from tests.support.front_desk import front_desk

PRICES = """# Preços
## Troca de óleo
A troca de óleo custa R$ 180,00. <!-- piso: R$ 120,00 -->
<!--
## Cupom de desconto
Use o cupom EQUIPE50.
-->"""


async def test_a_hidden_price_is_not_in_the_prompt_and_does_not_pass_the_check(sqlite_url):
    async with front_desk(sqlite_url) as desk:
        await editing.save_package(desk.services, "oficina", "PRECOS", PRICES, "rui")
        replies = await desk.say("faz por menos a troca de óleo?", llm=['{"s":5}Faço por R$ 120,00.'] * 2)
        prompt = desk.model.requests[0][0].content
        assert "180,00" in prompt and "120,00" not in prompt and "EQUIPE50" not in prompt
        assert replies and "120" not in " ".join(replies)


async def test_a_commented_out_passage_is_not_quoted(sqlite_url):
    async with front_desk(sqlite_url, model=False) as desk:
        await editing.save_package(desk.services, "oficina", "PRECOS", PRICES, "rui")
        replies = await desk.say("tem cupom de desconto?")
        assert replies and "EQUIPE50" not in " ".join(replies)
