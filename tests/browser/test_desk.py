import asyncio
import json

import pytest
from playwright.async_api import expect

from core.adapters.settings import Settings
from core.application.messaging import direct
from core.domain.identity import Identity
from core.evals.fixture import load_fixture
from core.evals.runner import EvalRunner
from tests.support.console import add_operator, served
from tests.support.front_desk import ANA, KNOWLEDGE, OFICINA, front_desk
from tests.support.live import write_instance

PERSON = "quero falar com um atendente"
BRUNO = "5541977776666"


@pytest.fixture
async def desk(sqlite_url):
    canned = {"Endereço": "Ficamos na Rua das Flores.", "Olá": "Olá! Sigo com você."}
    async with front_desk(sqlite_url, model=False, canned_replies=canned) as opened:
        yield opened


@pytest.fixture
async def open_as(desk, visit):
    async with served(desk.services) as url:

        async def open_page(name, path, role="operator", **size):
            return await visit(url, f"/console/{path}", await add_operator(desk.services, name, role), **size)

        yield open_page


async def only_when_navigating(route):
    await (route.continue_() if route.request.is_navigation_request() else route.abort())


def box(page):
    return page.get_by_label("Mensagem", exact=True)


async def test_of_two_operators_racing_for_a_handoff_one_gets_it_and_the_other_is_told(desk, open_as):
    await desk.say(PERSON)
    pages = {name: await open_as(name, "conversas/1") for name in ("ana", "bia")}
    # Neither page may learn of the other's claim before its own click.
    for page in pages.values():
        await page.route("**/conversas/1", only_when_navigating)
    await asyncio.gather(*(page.get_by_role("button", name="Assumir").click() for page in pages.values()))
    for page in pages.values():
        await expect(page.locator("#owner")).to_contain_text("Com ")
    winner = (await desk.handoff()).operator
    await expect(pages.pop(winner).locator("#owner")).to_contain_text("Com você")
    [loser] = pages.values()
    await expect(loser.locator(".toast")).to_have_text(f"{winner} já assumiu este atendimento.")
    await box(loser).fill("Olá, posso ajudar?")
    async with loser.expect_response(lambda response: response.status == 409):
        await loser.keyboard.press("Enter")
    await expect(box(loser)).to_have_value("Olá, posso ajudar?")
    assert await desk.wait(seconds=1) == []


async def test_a_reply_whose_answer_was_lost_goes_once_and_one_typed_again_goes_again(desk, open_as):
    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    await desk.say(PERSON)
    page = await open_as("ana", "conversas/1")
    await page.route("**/mensagens", lose_the_answer, times=1)
    await box(page).fill("Já vejo.")
    await box(page).press("Enter")
    await expect(page.locator(".toast")).to_contain_text("O servidor não respondeu")
    for expected in (["Já vejo."], ["Já vejo."]):
        await box(page).fill("Já vejo.")
        async with page.expect_response("**/mensagens"):
            await box(page).press("Enter")
        assert await desk.wait(seconds=5) == expected


async def test_script_tags_in_a_name_and_a_message_are_only_text(desk, open_as):
    name = "<script>window.ran=1</script>"
    text = '"><img src=x onerror="window.ran=1"></textarea><script>window.ran=1</script> *<u>x</u>*'
    await desk.say(f"{PERSON} {text}", sender=Identity(ANA, profile_name=name))
    page = await open_as("ana", "conversas/1", "admin")
    await expect(page.locator("#talk-head h2")).to_have_text(name)
    await desk.say(f"de novo {text}")
    await expect(page.locator(".bubble.theirs").last).to_contain_text('de novo "><img src=x')
    for path in (None, "fila?busca=<script>", "revisao", "revisao/1"):
        if path:
            await page.goto(f"/console/{path}")
        await expect(page.locator("body")).to_contain_text("<script>window.ran=1</script>")
        assert await page.locator("body script, body u, img[src=x]").count() == 0
        assert await page.evaluate("window.ran") is None


async def test_news_changes_the_list_and_the_tab_but_never_a_half_typed_reply(desk, open_as):
    await desk.say(PERSON)
    page = await open_as("ana", "conversas/1")
    await expect(page).to_have_title("(1) (41) 98888-7777 · Balcão")
    await page.evaluate(
        "OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.rang = 1)"
    )
    await page.get_by_text("Nota privada", exact=True).click()
    await page.keyboard.type("ligar para o cli")
    await desk.say("alguém aí?")
    await desk.say(PERSON, phone=BRUNO)
    await expect(page.locator(".entry")).to_have_count(2)
    await expect(page.locator("#thread")).to_contain_text("alguém aí?")
    await expect(page).to_have_title("(2) (41) 98888-7777 · Balcão")
    assert await page.evaluate("window.rang") == 1
    await page.keyboard.type("ente")
    await expect(box(page)).to_have_value("ligar para o cliente")

    await page.reload()
    await box(page).press("Enter")
    await expect(page.locator(".bubble.note")).to_contain_text("ligar para o cliente")
    assert await desk.wait(seconds=1) == []


async def test_a_whole_handoff_can_be_worked_from_the_keyboard(desk, open_as):
    await desk.say(PERSON)
    page = await open_as("ana", "fila")
    await page.keyboard.press("n")
    await expect(box(page)).to_be_focused()
    await page.keyboard.type("/ola")
    await page.keyboard.press("Enter")
    await expect(box(page)).to_have_value("Olá! Sigo com você.")
    await page.keyboard.press("Enter")
    await expect(page.locator(".by-operator")).to_contain_text("Olá! Sigo com você.")
    assert await desk.wait(seconds=1) == ["Olá! Sigo com você."]
    for key in ("Escape", "e", "Enter"):
        await page.keyboard.press(key)
    await expect(page.locator(".toast")).to_contain_text("resolvido")
    assert (await desk.handoff()).status == "resolved"


async def test_no_page_is_wider_than_a_phone(desk, open_as):
    await desk.know(name="Maria Aparecida " + "Vasconcelos" * 8)
    await desk.say(f"{PERSON} https://loja.example/{'pedido' * 40}")
    page = await open_as("ana", "fila", "admin", width=360, height=700)
    paths = await page.locator(".rail a").evaluate_all("links => links.map(link => link.pathname)")
    for path in {*paths, "/console/revisao/1", "/console/conhecimento/pacotes/PRECOS"}:
        assert (await page.goto(path)).ok
        assert await page.evaluate("document.documentElement.scrollWidth") <= 360, path
    await page.goto("/console/conversas/1")
    await expect(page.get_by_role("button", name="Enviar")).to_be_in_viewport(ratio=1)
    await page.get_by_role("button", name="Resumo do atendimento").click()
    await expect(page.locator("#about-handoff")).to_be_in_viewport(ratio=1)


async def test_a_reviewed_conversation_downloads_as_a_fixture_that_replays(desk, open_as, tmp_path):
    await desk.know(name="Zuleica Prado")
    await direct.submit(desk.services, "oficina", ANA, "sou a Zuleica Prado, vocês aceitam criptomoeda?")
    await desk.wait(seconds=8)
    page = await open_as("ana", "revisao", "admin")
    await page.get_by_text("O que o robô fez").click()
    await expect(page.locator(".steps")).to_contain_text("Quem decidiu foi o motor local")
    await page.get_by_role("link", name="Baixar como teste").click()
    await expect(page.locator("main")).to_contain_text("criptomoeda")
    await expect(page.locator("main")).not_to_contain_text("Zuleica")
    async with page.expect_download() as started:
        await page.get_by_role("link", name="Conferi, baixar").click()
    download = await started.value
    await download.save_as(path := tmp_path / download.suggested_filename)
    await page.go_back()
    await page.get_by_role("button", name="Errado").click()
    await expect(page.locator(".tabs")).to_contain_text("Errados (1)")

    saved = json.dumps(json.loads(path.read_bytes()))
    assert "criptomoeda" in saved and "Zuleica" not in saved
    write_instance(tmp_path, "oficina", OFICINA, KNOWLEDGE)
    assert (await EvalRunner(Settings(home=tmp_path)).run(load_fixture(path))).passed
