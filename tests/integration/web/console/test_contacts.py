"""Contatos, and the same customers through the API."""

import re

import pytest

from core.adapters.settings import Settings
from core.application.access import privacy
from core.web.app import create_app
from tests.support.console import Client, console, hidden, text_of
from tests.support.front_desk import ANA, front_desk

FIELDS = {"contrato": {"label": "Contrato"}, "endereço": {}}
ON_FILE = {"contrato": "LOC-4471", "endereço": "Rua São João, 45"}
CAIO = "5541991000002"
API = "/api/v1/instances/oficina/contacts"


@pytest.fixture
async def desk(sqlite_url):
    async with front_desk(sqlite_url, model=False, contact_fields=FIELDS, retention_days=8) as opened:
        await opened.know(CAIO, name="Caio Brandão", company="Pão & Cia", fields=ON_FILE)
        yield opened


def api(services):
    client = Client(create_app(services, Settings(api_token="um-token")))
    client.headers["Authorization"] = "Bearer um-token"
    return client


async def test_anyone_is_found_by_name_company_phone_or_field(database_url):
    searches = {
        "": [2, 1],
        "brandao": [1],
        "caio PÃO": [1],
        "(41) 9100\u20110002": [1],
        "0002": [1],
        "loc-4471": [1],
        "sao joao": [1],
        "contrato": [],
        "caio prado": [],
        "%": [],
        "[": [],
    }
    async with front_desk(database_url, model=False, contact_fields=FIELDS) as desk:
        await desk.know(CAIO, name="Caio Brandão", company="Pão & Cia", fields=ON_FILE)
        await desk.know(name="Ana Prado")
        async with console(desk.services) as ana:
            await ana.post("/console/simulador", {"texto": "oi"})
            for typed, expected in searches.items():
                page = await ana.get("/console/contatos", params={"busca": typed})
                assert list(map(int, re.findall(r'href="/console/contatos/(\d+)"', page.text))) == expected, (
                    typed
                )


async def test_someone_who_never_wrote_is_exported_and_erased(desk, admin):
    assert "Nunca escreveu" in text_of(await admin.get("/console/contatos/1"))
    assert (await admin.post("/console/contatos/1/exportar")).json()["contact"]["fields"] == ON_FILE
    page = await admin.post("/console/contatos/1/apagar")
    assert "foram apagados" in text_of(page) and "Ainda não há contatos" in text_of(page)
    assert [row.action for row in await desk.all("audit")][-2:] == ["export_contact", "erase_contact"]


async def test_the_file_shows_conversations_and_leads_and_its_fields_stand_beside_them(desk, ana):
    for text in ("preciso revisar os caminhões da empresa", "12", "pesados"):
        await desk.say(text, phone=CAIO)
    page = text_of(await ana.get("/console/contatos/1"))
    assert f"protocolo {(await desk.handoff()).protocol}" in page and "Veículos: 12" in page
    assert "Apagar tudo" not in page
    conversation = await ana.get("/console/conversas/1")
    assert "Contrato LOC-4471 Endereço Rua São João, 45" in text_of(conversation)
    form = {"versao": hidden(conversation, "versao", 'id="customer-form"'), "campo.contrato": " LOC-9 "}
    await ana.post("/console/conversas/1/cliente", form | {"campo.endereço": ""})
    stale = await ana.post("/console/contatos/1", form | {"campo.contrato": "LOC-1"})
    assert stale.status_code == 409 and "Contrato: LOC-9" in text_of(stale)
    assert (await desk.contact(CAIO)).fields == {"contrato": "LOC-9"}


async def test_adding_a_known_phone_opens_its_contact_and_changes_nothing(desk, ana):
    page = await ana.post("/console/contatos", {"telefone": "41 9100-0002", "nome": "Outro"})
    assert page.url.path == "/console/contatos/1" and (await desk.contact(CAIO)).name == "Caio Brandão"
    page = await ana.post("/console/contatos", {"telefone": "98888-7777", "nome": "Ana"})
    assert page.status_code == 422 and "com DDD" in text_of(page) and 'value="Ana"' in page.text
    await ana.post("/console/contatos", {"telefone": "(41) 98888-7777", "nome": "Ana"})
    assert (await desk.contact()).name == "Ana"


async def test_the_api_lists_contacts_and_merges_their_fields(desk):
    async with api(desk.services) as crm:
        assert (await crm.put(f"{API}/{ANA}", json={"name": "Ana"})).json()["fields"] == {}
        saved = await crm.put(f"{API}/{CAIO}", json={"fields": {"contrato": 7}})
        assert saved.json()["fields"] == ON_FILE | {"contrato": "7"}
        wrong = await crm.put(f"{API}/{CAIO}", json={"name": "Rui", "fields": {"contarto": "8"}})
        assert wrong.status_code == 422 and "did you mean 'contrato'" in wrong.text
        await crm.put(f"{API}/{CAIO}", json={"fields": {"endereço": None}})
        first = (await crm.get(API, params={"limit": 1})).json()
        second = (await crm.get(API, params={"limit": 1, "cursor": first["next"]})).json()
        assert [(c["name"], c["fields"]) for c in first["items"] + second["items"]] == [
            ("Ana", {}),
            ("Caio Brandão", {"contrato": "7"}),
        ]
        assert second["next"] is None
        assert (await crm.put(f"{API}/{CAIO}", json={"fields": None})).json()["fields"] == {}


async def test_retention_keeps_a_contact_that_has_fields(desk):
    for phone in (CAIO, ANA):
        await desk.say("quanto custa o alinhamento?", phone=phone)
    for days in (2, 9):
        await desk.wait(days=days)
    await privacy.apply_retention(desk.services, desk.catalog["oficina"])
    assert ([row.fields for row in await desk.all("contacts")], await desk.all("sessions")) == ([ON_FILE], [])
