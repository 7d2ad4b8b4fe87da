from playwright.async_api import expect

from core.application.business import editing
from tests.support.console import add_operator, served
from tests.support.front_desk import front_desk


async def test_a_draft_that_comes_back_after_a_colleague_saved_overwrites_nothing(sqlite_url, visit):
    async with front_desk(sqlite_url, model=False) as desk, served(desk.services) as url:
        token = await add_operator(desk.services, "chefe", "admin")
        page = await visit(url, "/console/conhecimento/pacotes/PRECOS", token)
        text = page.locator("[name=conteudo]")
        await text.fill("# Preços\nMeu rascunho.")
        await page.locator("a[href*=versoes]").click()
        await expect(page.get_by_text("Texto inteiro")).to_be_visible()
        await editing.save_package(desk.services, "oficina", "PRECOS", "# Preços\nR$ 99,00.", "bia")
        await page.go_back()
        await expect(text).to_have_value("# Preços\nMeu rascunho.")
        await page.get_by_role("button", name="Salvar").click()
        await expect(page.get_by_role("alert")).to_contain_text("Nada foi salvo")
        await expect(page.locator(".changes .good")).to_have_text("+R$ 99,00.")
        assert "99,00" in desk.catalog["oficina"].packages["PRECOS"].content
        await page.go_back()
        await expect(page.get_by_role("alert")).to_have_count(0)
        await expect(text).to_have_value("# Preços\nMeu rascunho.")
