from playwright.async_api import expect

from tests.support.console import PASSWORD, add_operator, served
from tests.support.front_desk import front_desk


async def test_an_operator_works_in_a_console_that_is_mounted_under_a_prefix(sqlite_url, visit):
    async with front_desk(sqlite_url, model=False) as desk, served(desk.services, prefix="/bot") as url:
        await add_operator(desk.services)
        page = await visit(url, f"{url}/")
        answers = []
        page.on("response", lambda response: answers.append((response.url, response.status)))
        await page.get_by_label("Usuário").fill("ana")
        await page.get_by_label("Senha").fill(PASSWORD)
        async with page.expect_response(f"{url}/console/eventos"):
            await page.keyboard.press("Enter")

        await desk.say("quero falar com um atendente")
        await expect(page.locator("#waiting-count")).to_have_text("1")
        await page.locator("a.entry").click()
        await page.get_by_label("Mensagem", exact=True).fill("Olá, sou a Ana.")
        await page.keyboard.press("Enter")
        await expect(page.locator("#owner")).to_contain_text("Com você")
        await desk.say("que bom, obrigado")
        await expect(page.locator(".thread")).to_contain_text("que bom, obrigado")
        async with page.expect_response(f"{url}/console/novidades"):
            await page.get_by_role("link", name="Avisos").click()

        assert [(to, status) for to, status in answers if status >= 400 or not to.startswith(url)] == []
