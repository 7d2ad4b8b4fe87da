"""An operator starts a conversation from a contact's page."""

from datetime import timedelta

from playwright.async_api import expect

from tests.integration.application.test_outbound import TEMPLATES, TEXT, ask
from tests.support.console import add_operator, served
from tests.support.front_desk import front_desk


async def test_a_template_is_filled_in_on_a_phone_and_a_double_click_sends_it_once(sqlite_url, visit):
    async with front_desk(sqlite_url, model=False, templates=TEMPLATES) as desk, served(desk.services) as url:
        contact = await desk.know(name="Ana Prado")
        await ask(desk, after=timedelta(days=3), text=TEXT)
        page = await visit(
            url, f"/console/contatos/{contact.id}", await add_operator(desk.services), width=375
        )
        await page.locator("summary", has_text="Lembrete").click()
        form = page.locator("#start-meta-lembrete")
        await form.get_by_label("Nome").fill("Ana")
        await form.get_by_label("Quando").fill("sexta")
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        await form.get_by_role("button").dblclick()
        await expect(page.locator(".bubble", has_text="Oi Ana, até sexta!")).to_have_count(1)
        assert await desk.wait() == ["Oi Ana, até sexta!"]
