"""The manager's screens, with a colleague, a slow link or only a keyboard."""

import asyncio
from pathlib import Path

from playwright.async_api import expect

from core.application.access import accounts
from core.application.desk import operators
from core.churn.predictor import load_predictor
from core.domain.accounts import Role
from tests.support.console import add_operator, served
from tests.support.front_desk import ANA, front_desk

FITS = "document.documentElement.scrollWidth <= innerWidth"
# The first click's request is carried out, and the second comes before its answer is shown.
TWICE = """async (form) => {
    const body = new URLSearchParams(new FormData(form));
    await fetch(form.action, { method: "POST", body, redirect: "manual" });
    form.requestSubmit();
}"""


async def test_forms_lose_neither_what_was_typed_nor_a_colleagues_change(sqlite_url, visit):
    async with front_desk(sqlite_url, model=False) as desk, served(desk.services) as url:
        await add_operator(desk.services, "bia")
        page = await visit(url, "/console/operadores", await add_operator(desk.services, "chefe", "admin"))
        card = page.locator("details", has_text="bia").first
        await card.locator("summary").click()
        await card.get_by_label("Papel").select_option("admin")
        await desk.database.write(accounts.change, None, "bia", Role.OPERATOR, None, False)
        await card.get_by_role("button", name="Salvar").click()
        await expect(page.get_by_role("alert")).to_contain_text(
            "Agora bia é operador, e a conta está suspensa"
        )
        await expect(card.get_by_label("Papel")).to_have_value("admin")
        await card.get_by_role("button", name="Salvar").click()
        await expect(page.get_by_text("Conta salva.")).to_be_visible()
        bia = await desk.database.read(accounts.get, None, "bia")
        assert (bia.role, bia.active) == (Role.ADMIN, False)

        await page.goto("/console/ajustes")
        await page.get_by_label("Empresas estratégicas").fill("Acme")
        await page.locator("#horario").get_by_label("Sábado").fill("8h às 6h")
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("alert")).to_contain_text("escreva 08:00-18:00")
        await page.locator("#horario").get_by_label("Sábado").fill("8hs às 12hs")
        await page.locator("#horario").evaluate(TWICE)
        await expect(page.get_by_text("Ajuste salvo")).to_be_visible()
        await expect(page.locator("#horario").get_by_label("Sábado")).to_have_value("08:00-12:00")
        await expect(page.get_by_label("Empresas estratégicas")).to_have_value("Acme")
        assert desk.catalog["oficina"].instance.strategic_companies == ("Transportes Aurora",)


async def test_a_phone_and_a_keyboard_reach_a_figures_customer_and_erase_them(sqlite_url, visit):
    settings = {"model": False, "contact_fields": {"contrato": {}}}
    async with front_desk(sqlite_url, **settings) as desk, served(desk.services) as url:
        profile = dict(load_predictor("telco", Path(), {}).model.example)
        await desk.know("5541991000002", name="Caio Brandão", profile=profile)
        await desk.know(name="Marina Teles", fields={"contrato": "LOC-4471"})
        await desk.say("quero falar com um atendente")
        await desk.wait(minutes=14)
        await desk.act(operators.reply, (await desk.handoff()).id, "bia", "Olá!")
        page = await visit(
            url, "/console/churn", await add_operator(desk.services, "chefe", "admin"), width=375
        )
        await page.get_by_label("Telefone", exact=True).fill(ANA)
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("alert")).to_contain_text("Marina Teles não tem um perfil")
        await expect(page.locator("#result")).to_have_count(0)

        await page.goto("/console/painel")
        assert await page.evaluate(FITS)
        await page.locator("#operadores").get_by_role("link", name="14 min").first.press("Enter")
        await expect(page.locator("#total")).to_have_text("1 atendimento")
        assert await page.evaluate(FITS)
        await page.get_by_role("link", name="Marina Teles").press("Enter")
        await page.wait_for_url("**/conversas/1")
        await page.set_viewport_size({"width": 1400, "height": 900})
        await expect(page.locator("#about-customer")).to_contain_text("LOC-4471")

        # The page learns that the conversation is gone before the erasure's own answer arrives.
        gone = asyncio.Queue()
        page.on("response", lambda response: response.status == 404 and gone.put_nowait(response))

        async def slowly(route):
            answer = await route.fetch(max_redirects=0)
            await asyncio.wait_for(gone.get(), 30)
            # Once it has asked again, it has dealt with the first answer.
            await desk.say("quero falar com um atendente", phone="5541991000002")
            await asyncio.wait_for(gone.get(), 30)
            await route.fulfill(response=answer)

        await page.route("**/apagar*", slowly)
        page.on("dialog", lambda question: question.accept())
        await page.locator("#about-customer").get_by_role("button", name="Editar").press("Enter")
        await page.get_by_role("button", name="Apagar tudo").press("Enter")
        await expect(page.get_by_text("Os dados do cliente foram apagados.")).to_be_visible()
        assert page.url.endswith("/console/fila")
        await page.get_by_role("link", name="Contatos").press("Enter")
        await expect(page.locator(".line-item")).to_have_count(1)
        await expect(page.locator(".line-item")).to_contain_text("Caio Brandão")
