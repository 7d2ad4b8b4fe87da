"""Scheduled messages through the API, and writing first from a contact's page."""

import httpx
import pytest

from core.adapters.settings import Settings
from core.application.outbound import checks
from core.web.app import create_app
from tests.integration.application.test_outbound import REMINDER, TEMPLATES, TEXT, ask
from tests.support.console import add_other_instance, console, hidden, text_of
from tests.support.front_desk import ANA, front_desk

OUTBOUND = "/api/v1/instances/oficina/outbound"
FILLED = {"canal": "meta", "modelo": "lembrete", "variavel.nome": "Ana", "variavel.quando": "sexta"}


@pytest.fixture
async def desk(sqlite_url):
    async with front_desk(sqlite_url, model=False, templates=TEMPLATES) as opened:
        yield opened


@pytest.fixture
async def api(desk):
    transport = httpx.ASGITransport(create_app(desk.services, Settings(api_token="t")))
    headers = {"Authorization": "Bearer t"}
    async with httpx.AsyncClient(transport=transport, base_url="http://api.test", headers=headers) as client:
        yield client


async def test_the_same_key_returns_the_first(desk, api):
    body = {"contact": "(41) 98888-7777", "key": 7, "send_at": "2026-03-10T11:00:00-03:00", **REMINDER}
    first, again = [await api.post(OUTBOUND, json=body) for _ in range(2)]
    assert (first.status_code, first.json()["status"], again.json()) == (202, "scheduled", first.json())
    assert await desk.wait(minutes=59) == [] and len(await desk.wait(minutes=1)) == 1
    path = f"/api/v1/outbound/{first.json()['id']}"
    assert (await api.get(path)).json() == first.json() | {"status": "sent"}
    assert (await api.delete(path)).status_code == 409
    assert (await api.delete(f"{path}0")).status_code == 404


async def test_a_request_that_cannot_work_is_refused_with_its_cause(desk, api):
    for change, cause in [
        ({"text": None}, "give 'text'"),
        ({"template": "lembret"}, "seria 'lembrete'"),
        ({"template": "lembrete", "variables": {"nome": "Ana", "quando": " "}}, "quando"),
        ({"template": "retomar", "variables": {"nome": "Ana"}}, "não tem a variável"),
        ({"send_at": "2026-03-11T10:00:00"}, "timezone"),
        ({"send_at": "9999-12-31T23:59:59-03:00"}, "two years"),
        ({"channel": "twilio"}, "has meta"),
        ({"contact": "98888-7777"}, "area code"),
        ({"text": "a " * 3000}, "4,096"),
        ({"purpose": "follow_up"}, "utility"),
    ]:
        answer = await api.post(OUTBOUND, json={"contact": ANA, "key": "k", "text": TEXT} | change)
        assert answer.status_code == 422 and cause in answer.text, change
    assert await desk.all("contacts") == []


async def opened(client, contact):
    path = f"/console/contatos/{contact.id}"
    page = await client.get(path)
    return f"{path}/conversa", {name: hidden(page, name, 'id="start"') for name in ("versao", "envio")}


async def test_an_operator_writes_first_once_and_gets_the_answer(desk):
    contact = await desk.know(name="Ana")
    async with console(desk.services, "olga") as olga, console(desk.services, "rui", app=olga.app) as rui:
        (path, hers), (_, his) = await opened(olga, contact), await opened(rui, contact)
        refused = await olga.post(path, hers | {"canal": "meta", "texto": "Bom dia"})
        assert "só entrega um modelo" in text_of(refused) and "Bom dia" in text_of(refused)
        for _ in range(2):
            assert "Oi Ana, até sexta!" in text_of(await olga.post(path, hers | FILLED))
        late = await rui.post(path, his | FILLED)
        assert late.status_code == 409 and "está com olga" in text_of(late)
    await desk.wait()
    assert [sent.variables for sent in desk.gateway.sent] == [{"1": "Ana", "2": "sexta"}]
    assert await desk.say("pode ser") == [] and (await desk.handoff()).operator == "olga"


async def test_inside_the_window_an_operator_writes_freely(desk):
    await desk.say("oi")
    async with console(desk.services) as ana:
        path, form = await opened(ana, await desk.contact())
        await ana.post(path, form | {"canal": "meta", "texto": TEXT})
    assert await desk.wait() == [TEXT] and (await desk.session()).state == "HUMAN_ACTIVE"


async def test_an_operator_cannot_write_first_to_whoever_opted_out(desk):
    async with console(desk.services) as ana:
        path, form = await opened(ana, await desk.know())
        await desk.know(opted_out=True)
        assert checks.OPTED_OUT in text_of(await ana.post(path, form | FILLED))
    assert await desk.all("messages") == []


async def test_only_the_instances_own_operators_call_a_message_off(desk):
    await add_other_instance(desk, "outra")
    path = f"/console/agendadas/{await ask(desk)}/cancelar"
    async with (
        console(desk.services) as ana,
        console(desk.services, "rui", instances=["outra"], app=ana.app) as rui,
    ):
        assert (await rui.post(path)).status_code in (403, 404)
        assert (await desk.all("outbound"))[0].status == "scheduled"
        assert "Cancelada" in text_of(await ana.post(path))
    assert await desk.wait() == []
