"""A newcomer's first minute, on the real `balcao demo`."""

import re

from playwright.async_api import expect

from tests.support.live import eventually, running


async def test_a_newcomer_chats_in_one_tab_and_answers_the_handoff_in_another(tmp_path, visit):
    async with running(tmp_path, arguments=("demo",)) as demo:
        printed = await eventually(lambda: re.search(r"user (\w+), password (\w+)", demo.log))
        queue = await visit(demo.url, "/")
        await queue.get_by_label("Usuário").fill(printed[1])
        await queue.get_by_label("Senha").fill(printed[2])
        await queue.get_by_role("button", name="Entrar").click()
        await expect(queue.locator(".entry", has_text="Cancelamento")).to_contain_text("%")
        waiting = await queue.locator(".entry").count()

        chat = await queue.context.new_page()
        await chat.goto("/console/simulador?empresa=conecta")
        for text, answer in [
            ("me manda o boleto", re.compile(r"\d{5}")),
            ("quero mudar o dia do vencimento", "qual dia"),
            ("dia 15", "Mudo seu vencimento para o dia 15?"),
            ("sim", "O código da troca é"),
            ("quero contratar internet para minha casa", "Qual plano"),
            ("500 mega", "bairro"),
            ("Centro", "protocolo"),
        ]:
            await chat.get_by_label("Mensagem", exact=True).fill(text)
            await chat.keyboard.press("Enter")
            await expect(chat.locator(".bubble.theirs").last).to_contain_text(answer)
        await expect(chat.locator(".trace summary").last).to_contain_text("Na fila")
        await expect(chat.locator(".trace summary").nth(-3)).to_contain_text("s=1")

        await expect(queue).to_have_title(f"({waiting + 1}) Fila · Balcão")
        await queue.locator(".entry", has_text="Cliente do simulador").click()
        await expect(queue.locator("#about-subject")).to_contain_text("500 Mega")
        await queue.get_by_label("Mensagem", exact=True).fill("Olá! Instalamos amanhã.")
        await queue.keyboard.press("Enter")
        await expect(chat.locator(".bubble.theirs").last).to_contain_text("Olá! Instalamos amanhã.")
        await queue.get_by_role("button", name="Resolver").click()
        await expect(queue).to_have_title(f"({waiting}) Fila · Balcão")
        assert await demo.stop() == 0
    assert not list(tmp_path.glob("*.db"))
