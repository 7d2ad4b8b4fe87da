"""The desk as it is really used: beside a colleague, on a slow link, from a stale page and by keyboard.

Starting Chromium costs more than a scene does, so each test plays several.
"""

import asyncio

import pytest
from playwright.async_api import expect

from core.application.desk import operators
from tests.support.console import add_operator, served
from tests.support.front_desk import ANA, front_desk
from tests.support.live import eventually

PERSON = "quero falar com um atendente"
BRUNO, CAIO = "5541977776666", "5511966665555"


@pytest.fixture
async def desk(sqlite_url):
    async with front_desk(sqlite_url, model=False, teams={"retencao": {"assign": True}}) as opened:
        yield opened


@pytest.fixture
async def open_as(desk, visit):
    async with served(desk.services) as url:

        async def open_page(name, path, **size):
            return await visit(url, f"/console/{path}", await add_operator(desk.services, name), **size)

        yield open_page


def box(page):
    return page.get_by_label("Mensagem", exact=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def owners(desk):
    return [(handoff.status, handoff.operator) for handoff in await desk.all("handoffs")]


async def test_no_click_repeated_and_nothing_typed_acts_by_accident(desk, open_as):
    for phone in (ANA, BRUNO, CAIO):
        await desk.say(PERSON, phone=phone)
    page = await open_as("ana", "fila")
    clicks = []

    async def answer_only_the_second(route):
        # On a slow link the server hears both clicks, and the browser waits only for the last.
        clicks.append(await route.fetch(max_redirects=0))
        if len(clicks) == 2:
            await route.fulfill(response=clicks[1])

    await page.route("**/proximo", answer_only_the_second)
    await page.evaluate(
        "void (new BroadcastChannel('test').onmessage = () => document.getElementById('key-n').click())"
    )
    other_tab = await page.context.new_page()
    await other_tab.goto("/console/static/logo.svg")
    for count in (1, 2):
        await other_tab.evaluate("new BroadcastChannel('test').postMessage('')")
        await eventually(lambda count=count: len(clicks) == count)
    await other_tab.close()
    await expect(page.locator("#owner")).to_contain_text("Com você")
    before = [("claimed", "ana"), ("pending", None), ("pending", None)]
    await expect(box(page)).to_be_focused()
    # On a fast link the second click finds the next page, where the button is in the same place.
    await button(page, "Próximo").hover()
    await page.mouse.down(click_count=2)
    await page.mouse.up(click_count=2)
    await button(page, "Minhas equipes").click()
    assert len(clicks) == 2 and await owners(desk) == before
    await page.keyboard.press("Space")
    await expect(page.get_by_role("checkbox", name="Retenção")).not_to_be_checked()
    await page.keyboard.press("Escape")
    await expect(page.locator("[name=equipes]")).to_be_checked()

    for text in ("Bom dia", "Eu vou", "e aí", "não sei", "tudo bem", "já vejo", "pode ser", "Gostou?", "ok"):
        await box(page).fill("")
        await page.keyboard.press("Escape")
        await page.keyboard.type(text)
        await expect(box(page)).to_have_value(text)
    for key in ("Escape", "B", "Backspace", " "):
        await page.keyboard.press(key)
    await expect(box(page)).to_have_value("ok ")
    assert await owners(desk) == before

    await desk.act(operators.claim, 2, "ana")
    await desk.act(operators.claim, 3, "ana")
    await expect(page.locator(".entry")).to_have_count(3)
    await box(page).fill("")
    for key in ("Escape", "j", "j"):
        await page.keyboard.press(key)
    await desk.say("cadê vocês?", phone=CAIO)
    await desk.act(operators.reply, 3, "ana", "Um minuto.")
    await expect(page.locator("#s3")).to_contain_text("Um minuto.")
    await expect(page.locator("#s3 a")).to_be_focused()
    await expect(box(page)).to_have_value("")
    await page.keyboard.press("Enter")
    await expect(page.locator("#thread")).to_contain_text("cadê vocês?")


async def test_nothing_is_lost_or_closed_unread_on_the_way_out(desk, open_as):
    await desk.say(PERSON)
    await desk.act(operators.claim, 1, "ana")
    page = await open_as("ana", "conversas/1", width=375, height=700)
    await page.evaluate("performance.now = () => 0")  # However slow this machine is, no time to read passes.
    await desk.say("e quero cancelar")
    await expect(page.locator("#thread")).to_contain_text("e quero cancelar")
    await expect(button(page, "Resolver").get_by_text("Resolver")).to_be_visible()
    await button(page, "Resolver").click()
    await expect(page.locator(".toast")).to_contain_text("O cliente escreveu de novo")

    arrived = asyncio.Event()

    async def slowly(route):
        await arrived.wait()
        await route.continue_()

    await page.route("**/mensagens", slowly)
    file = {"name": "laudo.pdf", "mimeType": "application/pdf", "buffer": b"%PDF" * 1000}
    await page.get_by_label("Anexar um arquivo").set_input_files(file)
    await button(page, "Enviar").click()
    await expect(page.locator("#upload")).to_contain_text("Enviando laudo.pdf")
    await button(page, "Resolver").click()
    await expect(page.locator(".toast")).to_contain_text("Terminando de enviar")
    assert await owners(desk) == [("claimed", "ana")]
    arrived.set()
    await expect(page.locator(".toast")).to_contain_text("resolvido")
    toast, next_one = [
        await item.bounding_box() for item in (page.locator(".toast"), button(page, "Próximo"))
    ]
    assert toast["y"] > next_one["y"] + next_one["height"]
    await page.unroute("**/mensagens")  # A route turns the browser's cache off.
    await desk.wait()
    assert desk.gateway.sent[-1].file.filename == "laudo.pdf"

    await desk.wait(hours=25)
    handoff = await desk.act(operators.take_over, 1, "ana")
    await desk.act(operators.reply, handoff.id, "ana", "O estorno sai na sexta.")
    await page.goto("/console/conversas/2")
    questions = []
    page.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.accept())[1])
    await button(page, "Resolver").click()
    await expect(page.locator(".toast")).to_contain_text("resolvido")
    assert len(questions) == 1 and "ainda não recebeu" in questions[0]
    assert "O estorno sai na sexta." in await desk.say(PERSON)
    await page.goto("/console/conversas/3")
    await expect(page.locator("#thread")).to_contain_text("O estorno sai na sexta.")


async def test_two_operators_share_a_case_that_takes_days(desk, open_as):
    for text in ("preciso revisar os caminhões da empresa", "12", "pesados"):
        await desk.say(text)
    ana, bia = await open_as("ana", "conversas/1"), await open_as("bia", "conversas/1")
    await button(bia, "Transferir").click()
    await button(ana, "Assumir").click()
    await expect(bia.locator("#owner")).to_contain_text("Com ana")
    await bia.locator("#transfer .primary").click()
    await expect(bia.locator(".toast")).to_contain_text("Agora ele está com ana")
    assert await owners(desk) == [("claimed", "ana")]

    for page, value in ((ana, "21"), (bia, "30")):
        await button(page, "Corrigir").click()
        await page.get_by_label("Veículos").fill(value)
    for page, said in ((ana, "Dados corrigidos"), (bia, "Nada foi salvo")):
        await button(page, "Salvar a correção").click()
        await expect(page.locator(".toast")).to_contain_text(said)
    await button(bia, "Corrigir").click()
    await expect(bia.get_by_label("Veículos")).to_have_value("30")
    await button(bia, "Descartar").click()
    await expect(bia.get_by_label("Veículos")).to_have_value("21")
    await bia.goto("/console/fila")

    await button(ana, "Transferir").click()
    await ana.get_by_label("Para").select_option("pessoa:bia")
    await ana.locator("#transfer .primary").click()
    await expect(bia.locator(".call")).to_contain_text("transferida para você")
    await bia.locator(".call a").click()
    await expect(bia.locator("#thread")).to_contain_text("ana transferiu a conversa para bia")
    await expect(bia.locator("#thread")).not_to_contain_text("bia assumiu")
    await expect(box(bia)).to_be_focused()
    for key in ("Escape", "g", "Enter"):
        await bia.keyboard.press(key)
    await bia.keyboard.type("a peça")
    await bia.keyboard.press("Enter")
    await expect(bia.locator(".toast")).to_contain_text("A conversa volta amanhã às 9h")
    await bia.get_by_role("link", name="Aguardando 1").click()
    await expect(bia.locator("#s1")).to_contain_text("a peça")
    await expect(bia).to_have_title("Fila · Balcão")
    assert await desk.say("a peça chegou?") == []
    await expect(bia.locator(".call")).to_contain_text("escreveu enquanto a conversa aguardava")

    await button(ana, "Ficar ausente").click()
    await expect(ana.locator("#presence .badge")).to_have_text("Ausente")
    await desk.say("quero cancelar meu contrato", phone=BRUNO)
    await expect(bia.locator(".call")).to_have_count(2)
    assert await owners(desk) == [("claimed", "bia")] * 2
